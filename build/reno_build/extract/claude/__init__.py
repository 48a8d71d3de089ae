"""Extraction under `--engine claude`."""
