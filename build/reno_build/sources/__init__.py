"""Readers of what the build takes in: catalog, workbook and listing."""
