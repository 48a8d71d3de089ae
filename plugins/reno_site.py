"""Lets `datasette .` give the site in a checkout where the package's entry point is not installed."""

from reno_memos.web import plugin

plugin.register()
