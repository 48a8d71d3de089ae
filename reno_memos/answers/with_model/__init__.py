"""Answers that a language model phrases from our evidence, each claim checked before it is shown."""
