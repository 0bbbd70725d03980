"""Draws and measures the Journey's levels and the generator's, for the docs."""
