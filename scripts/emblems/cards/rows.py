"""The duel: two rows face each other, and a gem from the near one wedges into the far one."""

from ..paint.canvas import Canvas
from ..paint.common_shapes import glint
from ..paint.files import gem
from ..paint.gradients import linear
from ..paint.lighting import hollow, solid
from ..paint.materials import BLUE, GOLD, INK, RED, SILVER, Material
from ..paint.shapes import EVERYWHERE, line, path
from .atmosphere import mist, motes
from .bursts import flash, shadow, shockwave, sparks
from .camera import Camera

FAR, NEAR = -1.15j, 1.05j
WEDGE = FAR + 0.36j
FAR_ROW = {-3: "blue", -2: "green", -1: "orange", 1: "orange", 2: "blue", 3: "green"}
NEAR_ROW = {-3: "orange", -2: "blue", -1: "green", 1: "orange", 2: "green", 3: "blue"}


def paint_arena(art: Canvas, camera: Camera) -> None:
    art.fill(EVERYWHERE, linear(-30 - 230j, 30 + 230j, "#48082c #8c1440 #281058 #0c38a0 #061448"))
    for cell in (complex(x, y) for x in range(-8, 9) for y in range(-7, 4) if (x + y) % 2):
        art.fill(camera.slab(cell, 0.97, 0.97, 0.06), "#08042058")
    art.blur(1.4)
    art.fill_screen(EVERYWHERE, mist("#a060ff38", 9, 170, 70))
    art.glow(camera.project(FAR) - 30j, art.width * 0.6, "#ff4030b0", 0.45)
    art.glow(camera.project(NEAR) + 70j, art.width * 0.6, "#1890ffe0", 0.45)


def paint_tray(art: Canvas, camera: Camera, place: complex, metal: Material,
               lining: Material) -> None:
    tray = camera.slab(place, 7.5, 1.16, 0.4)
    art.fill(tray.at(22j), "#040210c0", 9)
    solid(art, tray.at(11j), metal, 5, -0.26)
    solid(art, tray, metal, 5)
    hollow(art, camera.slab(place, 7.34, 1, 0.33), lining, 5, -0.38)
    for column in range(-3, 4):
        solid(art, camera.slab(place + column, 0.9, 0.84, 0.4), metal, 2, -0.1)
        hollow(art, camera.slab(place + column, 0.82, 0.76, 0.36), INK, 4, -0.1)


def paint_row(art: Canvas, camera: Camera, place: complex, row: dict[int, str],
              shove: float) -> None:
    """The shove tips gems away from the middle, the nearest most."""
    for column, colour in row.items():
        cell = place + column + 0.1 * shove / column
        size = camera.size(cell)
        pose = (camera.project(cell) - size * (0.14j + 0.12j * shove / abs(column)), size * 1.02,
                camera.turn * 0.6 + 20 * shove / column)
        shadow(art, gem(colour), *pose)
        art.stamp(gem(colour), *pose)


def paint_trail(art: Canvas, camera: Camera) -> None:
    start, end = camera.project(NEAR), camera.project(WEDGE)
    lean, length = camera.turn * 1.2, abs(end - start)
    trail = path("M-42,0 C-36,40 -18,80 0,112 C18,80 36,40 42,0 Z").stretched(1, length / 100)
    art.fill(trail.stretched(1.3, 1).at(end, lean), linear(end, start, "#20a0ff #1060ffc0"), 7)
    art.fill_screen(trail.stretched(0.85, 0.95).at(end, lean),
                    linear(end, start, "#e0ffff #50e0ff"), 4)
    streaks = line("M-30,20 L-18,74 M-10,30 L-6,100 M9,30 L6,90 M30,20 L20,64", 2.4)
    art.fill_screen(streaks.stretched(1, length / 100).at(end, lean), "#ffffff", 0.8)
    art.glow(start, 56, "#60e0ff", 0.6)
    sparks(art, end - 30j, 190, "#ffc050", 44)


def paint_wedge(art: Canvas, camera: Camera) -> None:
    """The blue gem flies point first, which makes a wedge of it."""
    end, lean, width = camera.project(WEDGE), camera.turn * 1.2, camera.unit * 1.36
    art.stamp(gem("blue"), end, width * 1.12, 180 + lean, blur=4, haze="#ffffff")
    art.stamp(gem("blue"), end, width, 180 + lean)
    for side in (-1, 1):
        glint(art, end + width * (0.3 * side - 0.2j) + side * lean * 0.7j, 22, "#ffe090")


def paint_duel(art: Canvas, camera: Camera) -> None:
    paint_arena(art, camera)
    paint_tray(art, camera, FAR, GOLD, RED)
    paint_tray(art, camera, NEAR, SILVER, BLUE)
    impact = camera.project(FAR)
    flash(art, impact - 10j, 190, "#ffa838")
    shockwave(art, impact, 150, "#ffd080a0", 0.55)
    paint_row(art, camera, FAR, FAR_ROW, 1)
    paint_row(art, camera, NEAR, NEAR_ROW, 0)
    paint_trail(art, camera)
    paint_wedge(art, camera)
    motes(art, "#ffc890", 60, 3.2)


def paint_close(art: Canvas) -> None:
    paint_duel(art, Camera(6j, 92, -7, 0.82, 0.07))


def paint_wide(art: Canvas) -> None:
    paint_duel(art, Camera(6j, 88, -5, 0.86, 0.085))
