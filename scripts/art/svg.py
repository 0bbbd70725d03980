"""A small SVG writer. The origin is the centre of the sprite."""

BOX = 384


def number(value):
    return f"{round(value, 2) + 0:g}"


def pair(point):
    return f"{point.real:.1f},{point.imag:.1f}"


def tag(name, body="", **attributes):
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>{body}</{name}>" if body else f"<{name}{text}/>"


def path_data(*parts):
    """Joins path commands and points: path_data("M", a, "L", b)."""
    return " ".join(part if isinstance(part, str) else pair(part) for part in parts)


def closed(polygon):
    return path_data("M", *polygon, "Z")


def stop_tags(stops):
    """Each stop is (offset, colour) or (offset, colour, opacity)."""
    names = ("offset", "stop_color", "stop_opacity")
    return "".join(tag("stop", **dict(zip(names, stop))) for stop in stops)


def fade(colour, opacity=1):
    """Stops that ease out to nothing, since a straight ramp shows its outer edge."""
    return [(i / 8, colour, opacity * (1 - (i / 8) ** 2) ** 3) for i in range(9)]


class Drawing:
    def __init__(self, pixels=BOX):
        self._pixels = pixels
        self._ids = {}
        self._shapes = []

    def _define(self, name, body, **attributes):
        key = (name, body, tuple(attributes.items()))
        return f"url(#{self._ids.setdefault(key, f'd{len(self._ids)}')})"

    def linear(self, start, end, stops):
        return self._define("linearGradient", stop_tags(stops), gradientUnits="userSpaceOnUse",
                            x1=start.real, y1=start.imag, x2=end.real, y2=end.imag)

    def radial(self, centre, radius, stops):
        return self._define("radialGradient", stop_tags(stops), gradientUnits="userSpaceOnUse",
                            cx=centre.real, cy=centre.imag, r=radius)

    def blur(self, deviation):
        return self._define("filter", tag("feGaussianBlur", stdDeviation=deviation),
                            filterUnits="userSpaceOnUse", x=-BOX / 2, y=-BOX / 2,
                            width=BOX, height=BOX, color_interpolation_filters="sRGB")

    def clip(self, data):
        return self._define("clipPath", tag("path", d=data))

    def path(self, data, fill="none", **style):
        self._shapes.append(tag("path", d=data, fill=fill, **style))

    def polygon(self, points, fill="none", **style):
        self.path(closed(points), fill, **style)

    def circle(self, centre, radius, fill="none", **style):
        self._shapes.append(
            tag("circle", cx=centre.real, cy=centre.imag, r=radius, fill=fill, **style))

    def glow(self, centre, radius, colour, opacity=1, **style):
        self.circle(centre, radius, self.radial(centre, radius, fade(colour, opacity)), **style)

    def text(self):
        definitions = [tag(name, body, id=identifier, **dict(attributes))
                       for (name, body, attributes), identifier in self._ids.items()]
        lines = ["", "<!-- Written by scripts/art/generate.py: make changes there. -->",
                 "<defs>", *definitions, "</defs>", *self._shapes, ""]
        return tag("svg", "\n".join(lines), xmlns="http://www.w3.org/2000/svg",
                   width=self._pixels, height=self._pixels,
                   viewBox=f"{-BOX // 2} {-BOX // 2} {BOX} {BOX}",
                   stroke_linejoin="round", stroke_linecap="round") + "\n"
