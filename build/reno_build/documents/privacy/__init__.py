"""Keeps private residents out of the database."""
