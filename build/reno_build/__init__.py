"""Builds reno.db from the catalog, the documents and the registry."""
