"""Measurements of retrieval, answers, relations and the checker."""
