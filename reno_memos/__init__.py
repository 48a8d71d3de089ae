"""Reasoning across the City of Reno's memos to the Mayor and Council."""

__version__ = "0.1.0"
