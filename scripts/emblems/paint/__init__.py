"""A small raster painter: shapes, colours, a canvas, and relief under the gems' lamp."""
