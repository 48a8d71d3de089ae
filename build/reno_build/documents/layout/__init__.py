"""Reads a PDF's pages by where their words and rules lie."""
