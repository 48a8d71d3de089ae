"""The site: a Datasette plugin, with its pages and guards."""
