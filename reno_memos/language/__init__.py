"""Reads English, and knows nothing about any city."""
