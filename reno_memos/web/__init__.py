"""What the Datasette plugins share."""
