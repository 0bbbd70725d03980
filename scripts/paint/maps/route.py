"""The way across each page. The painted path and the game's list of stops both come from here."""

import json
from functools import cached_property
from itertools import combinations

import numpy as np
from scipy import interpolate, spatial

from curves import points
from frame import COLUMNS, ROWS, WIDTH, X, Y
from toolkit.arrays import Field, as_field
from toolkit.interpolation import resize

# A page is the top of the frame. The rest is ground whose hills may rise into view.
PAGE_HEIGHT = 1080
# Seen at a tilt, a circle on the ground is this many times as wide as it is tall.
TILT = 1.5
# The game's markers need this much room between them, and must lie within these corners.
STOP_SPACING = 210
STOP_BOUNDS = (135, 165), (1785, 930)


class Route:
    def __init__(self, knots: str) -> None:
        """The knots are "x,y x,y ...", with a star before each that is a stop."""
        places = points(knots.replace("*", ""))
        self.stops = places[[knot.startswith("*") for knot in knots.split()]]
        self.line = _evenly(interpolate.CubicSpline(_run(places), places, bc_type="natural")(
            np.linspace(0, _run(places)[-1], 2000)))

    @cached_property
    def distance(self) -> Field:
        """How far over the ground each pixel is from the path."""
        return distance_from(self.line[::4])

    @cached_property
    def stop_distance(self) -> Field:
        return distance_from(self.stops)

    def paces(self, length: int) -> list[tuple[Field, Field]]:
        """Places along the path, each with a step of one unit over the ground to its right."""
        along = np.gradient(self.line, axis=0) * (1, TILT)
        across = along[:, ::-1] * (-1, 1 / TILT) / np.hypot(*along.T)[:, None]
        return list(zip(self.line[::length], as_field(across[::length])))


def _run(line: Field) -> Field:
    return as_field(np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))]))


def _evenly(line: Field) -> Field:
    """The same line, with one point for each unit of ground that it crosses."""
    run = _run(line * (1, TILT))
    return as_field([np.interp(np.arange(run[-1]), run, axis) for axis in line.T]).T


def distance_from(places: Field) -> Field:
    """Distance changes slowly, so a coarse grid is enough."""
    grid = np.dstack([resize(axis, ROWS // 4, COLUMNS // 4) for axis in (X, Y * TILT)])
    return resize(spatial.cKDTree(places * (1, TILT)).query(grid)[0], ROWS, COLUMNS)


ROUTES = {
    "cavern": Route(
        "-40,440 *170,390 320,425 *480,360 *780,380 860,490 *700,610 540,590 *350,650 350,810 "
        "*550,890 710,850 *890,890 1030,810 *1130,660 1270,730 *1400,880 1580,830 *1630,640 "
        "1800,690 1960,660"),
    "lagoon": Route(
        "-40,880 *170,820 320,890 *490,880 620,790 *650,640 640,500 *740,380 900,330 *1060,390 "
        "1060,530 *950,660 940,800 *1100,900 1260,870 *1420,900 1440,770 *1330,620 1460,590 "
        "*1650,690 1810,740 1960,700"),
    "desert": Route(
        "-40,690 *160,750 270,870 *440,900 590,850 *760,880 920,915 *1080,880 1190,770 "
        "*1090,650 940,660 *780,630 630,650 *480,550 570,420 *770,380 950,420 *1160,380 "
        "1330,470 1440,610 *1620,650 1790,620 1960,670"),
    "glacier": Route(
        "-40,720 *160,700 300,610 *390,440 540,380 *700,430 690,560 *580,690 590,830 *760,900 "
        "920,890 *1050,790 1010,650 *990,500 1110,400 *1290,420 1350,550 *1330,700 1430,860 "
        "*1660,860 1820,900 1960,870"),
    "forge": Route(
        "-40,400 *160,420 250,540 *170,700 210,860 *420,900 570,830 *620,660 590,520 *690,390 "
        "850,380 *980,480 930,630 *920,790 1050,900 *1230,880 1290,740 *1270,580 1420,620 "
        "*1600,800 1790,830 1960,770"),
    "observatory": Route(
        "-40,900 *170,830 330,860 *500,800 530,660 *370,520 400,370 *590,290 760,320 *890,430 "
        "840,570 *850,720 950,860 *1130,870 1230,740 *1180,560 1290,500 1390,640 *1430,820 "
        "1580,810 *1660,650 1820,700 1960,640"),
    "clockwork": Route(
        "-40,660 *160,660 290,590 *390,460 520,385 *670,375 810,400 *950,390 1090,380 *1230,450 "
        "1230,580 *1070,640 910,630 *740,640 600,700 590,830 *750,900 980,880 *1210,885 "
        "1420,860 *1650,790 1810,790 1960,770"),
    "skygarden": Route(
        "-40,770 *160,800 310,880 *480,860 570,760 *480,620 340,550 *330,400 480,320 *660,350 "
        "800,440 *850,590 850,740 *950,870 1130,890 *1290,820 1270,690 *1190,560 1270,470 "
        "1400,530 1450,640 1540,700 *1650,690 1660,630 1650,570"),
}


def _check(name: str, stops: Field) -> None:
    if min(np.hypot(*(a - b)) for a, b in combinations(stops, 2)) < STOP_SPACING:
        raise ValueError(f"two stops of the {name} map are too close for their markers")
    if (stops != np.clip(stops, *STOP_BOUNDS)).any():
        raise ValueError(f"a stop of the {name} map is too near the edge for its marker")


def stops_json() -> str:
    """Every page's stops as fractions of its width and height, one page a line."""
    lines = []
    for name, route in ROUTES.items():
        _check(name, route.stops)
        shares = np.round(route.stops / (WIDTH, PAGE_HEIGHT), 4).tolist()
        lines.append(f'  "{name}": {json.dumps(shares)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
