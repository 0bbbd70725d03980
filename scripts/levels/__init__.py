"""Draws the pictures of the Journey's levels for the docs."""
