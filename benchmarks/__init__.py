"""Measures the site beside stock Datasette. See docs/speed.md."""
