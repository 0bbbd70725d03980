"""Colour ramps, from a stone's deepest shadow (tone 0) to its brightest flash (tone 1)."""

from geometry import lerp


def mix(first, second, share):
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(lerp(a, b, share)) for a, b in channels).hex()


def ramp(colours):
    stops = colours.split()

    def colour_at(tone):
        position = min(max(tone, 0), 1) * (len(stops) - 1)
        index = min(int(position), len(stops) - 2)
        return mix(stops[index], stops[index + 1], position - index)

    return colour_at


# The hue drifts along each ramp: adding plain black and white would look like plastic.
RED = ramp("#30011a #6c021e #b00322 #e80a2a #ff3d48 #ff9690 #fff0ea")
GREEN = ramp("#012a22 #02542f #058a3c #10c24a #55ec68 #b2ff9c #f4ffe8")
BLUE = ramp("#060f55 #0a259a #0c4ad8 #147cfa #38b6ff #96e6ff #f0fdff")
YELLOW = ramp("#7a3e00 #cc8000 #f7b500 #ffdc14 #fff050 #fffaa8 #fffff4")
ORANGE = ramp("#641400 #b03200 #ea5c00 #ff8a0c #ffb236 #ffdc8c #fff8e4")
PURPLE = ramp("#23054f #4a0a8c #7c12c9 #b02af2 #dd62ff #f8adff #fff0ff")
WHITE = ramp("#34448c #6684c8 #9cc0ec #cde8fc #eefaff #fcffff #ffffff")
GOLD = ramp("#4a2400 #9a5a06 #dc9a18 #ffd24a #fff0a8 #fffdf0")
SHADOW = "#05030f"

_SPECTRUM = ramp("#ff2e63 #ff8a1e #ffe52e #3df060 #19e0f5 #3573ff #a640ff #ff3ad0 #ff2e63")


def rainbow(degrees):
    return _SPECTRUM(degrees % 360 / 360)


def rainbow_ramp(degrees):
    hue = rainbow(degrees)
    # Shading towards the neighbouring hue keeps yellow from turning to mud.
    shade = rainbow(degrees - 32)
    return ramp(f"{mix(shade, '#1a0648', 0.7)} {mix(shade, '#1a0648', 0.2)} {hue} "
                f"{mix(rainbow(degrees + 15), '#ffffff', 0.45)} #ffffff")
