"""Readers of what the build takes in: catalog, workbook, listing and documents."""
