"""The keyless engine: rules that read a question and compose cited claims."""
