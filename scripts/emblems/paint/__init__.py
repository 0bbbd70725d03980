"""A small raster painter: shapes, gradients, a canvas, and relief under the gems' lamp."""
