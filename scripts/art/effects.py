"""Particles. They are white, because the game tints them as it draws."""

from geometry import edges
from light import twinkle
from svg import Drawing


def spark():
    art = Drawing(128)
    art.glow(0j, 120, "#fff", 0.7)
    art.path(twinkle(0j, 90, 0.12, 45), "#fff", opacity=0.7)
    art.path(twinkle(0j, 186, 0.1), "#fff")
    return art


def shard():
    art = Drawing(128)
    outline = [24 - 172j, 92 - 22j, 52 + 104j, -34 + 172j, -90 + 14j]
    art.polygon(outline, "#fff", stroke="#fff", stroke_width=6)
    for (a, b), grey in zip(edges(outline), ("#e4e4e4", "#b0b0b0", "#c8c8c8", "#ececec", "#fff")):
        art.polygon([a, b, 6 - 8j], grey)
    return art


def sprites():
    return {"fx_spark": spark(), "fx_shard": shard()}
