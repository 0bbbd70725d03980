"""Noise, blur, colour and the other arithmetic that paint, emblems and ornaments share.

Lengths here are in samples of an array. Each program converts from its own units.
"""
