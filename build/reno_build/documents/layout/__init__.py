"""Reads a page by where its words and rules lie: paragraphs, tables, labelled fields and running lines."""
