"""What stands between a visitor and Datasette: limits, the cache, and one whole build for each request."""
