"""Cars, hazards and dice faces, seen from above."""

from math import cos, pi, sin

from ludoteca.kit.shapes import CHALK, GOLD, circle, line, path, polyline, rect, stroke, text

_EDGE, _GLASS, _STEEL, _RED = stroke("#14110f", 2), "#bfe0ee", "#cfd4d9", "#d43c32"
_BODY = "M50 5C61 5 63 14 64 30L68 46V80Q68 95 50 95Q32 95 32 80V46L36 30C37 14 39 5 50 5Z"
_FITTINGS = {
    "gunner": line("M32 52L15 30M68 52L85 30", "#14110f", 8)
    + line("M32 52L15 30M68 52L85 30", _STEEL, 4)
    + circle(50, 62, 7, "#33363b", _EDGE),
    "armoured": rect(36, 52, 28, 23, "#8d969f", 2, _EDGE)
    + rect(41, 11, 18, 23, "#8d969f", 2, _EDGE)
    + "".join(circle(x, y, 1.8, CHALK) for x in (41, 59) for y in (57, 70)),
    "pusher": path("M22 14L50 1L78 14L76 22L50 12L24 22Z", GOLD, _EDGE),
    "tough": line("M27 16V6H73V16M27 86V96H73V86M37 52L63 74M63 52L37 74", "#14110f", 7)
    + line("M27 16V6H73V16M27 86V96H73V86M37 52L63 74M63 52L37 74", _STEEL, 3.5),
    "courier": circle(50, 63, 12, "#e9d9a8", _EDGE) + text("$", 50, 63, 19, "#22622f", bold=True),
}


def car(colour: str, model: str = "") -> str:
    """Draw a 1930s sedan heading up, with the fittings of its model."""
    wings = "".join(
        rect(x, y, 14, 27, "#1d1b1c", 7, stroke("#77737a", 1)) for x in (24, 62) for y in (13, 63)
    )
    return (
        rect(27, 10, 54, 89, "#00000044", 18)
        + rect(27, 36, 46, 32, "#3a3738")
        + wings
        + path(_BODY, colour, _EDGE)
        + line("M50 9V36", "#ffffff88", 2)
        + path("M37 40Q50 35 63 40L62 49H38Z", _GLASS, _EDGE)
        + rect(37, 51, 26, 26, "#ffffff40", 5)
        + rect(40, 80, 20, 6, _GLASS, 3, _EDGE)
        + circle(33, 13, 4, "#fff3b0", _EDGE)
        + circle(67, 13, 4, "#fff3b0", _EDGE)
        + _FITTINGS.get(model, "")
    )


def _draw_star(points: int, outer: float, inner: float, fill: str, style: str = "") -> str:
    reaches = [outer, inner] * points
    tips = (
        (50 + r * sin(n * pi / points), 50 - r * cos(n * pi / points))
        for n, r in enumerate(reaches)
    )
    return path(polyline(tips) + "Z", fill, style)


def _draw_puddle(fill: str) -> str:
    blot = "M14 48Q6 22 36 24Q52 6 68 22Q96 24 86 52Q98 80 64 78Q46 96 32 78Q4 74 14 48Z"
    return (
        path(blot, fill, stroke("#8e7be0", 2))
        + line("M28 48Q44 32 62 40", "#56c6c0", 4)
        + line("M40 62Q58 66 72 52", "#c77be0", 4)
    )


TILES = {
    "container": rect(11, 14, 86, 80, "#00000055", 4)
    + rect(6, 9, 86, 80, "#b5522b", 3, _EDGE)
    + line("".join(f"M{x} 16V82" for x in range(17, 90, 11)), "#7c3217", 4)
    + rect(6, 9, 86, 8, "#d87848", 2, _EDGE)
    + rect(6, 81, 86, 8, "#d87848", 2, _EDGE),
    "barrier": line("M22 30L14 80M22 30L30 80M78 30L70 80M78 30L86 80", "#d9cfb8", 5)
    + rect(4, 32, 92, 28, CHALK, 3)
    + "".join(path(f"M{x} 60l14-28h14l-14 28Z", _RED) for x in (7, 36, 65))
    + rect(4, 32, 92, 28, "none", 3, _EDGE)
    + circle(22, 23, 7, GOLD, _EDGE)
    + circle(78, 23, 7, GOLD, _EDGE),
    "police": f'<g transform="rotate(-72 50 50)">{car("#20304f")}'
    + rect(34, 51, 32, 26, CHALK, 4, _EDGE)
    + "</g>"
    + circle(58, 47, 9, "#ff4438", _EDGE)
    + circle(66, 61, 9, "#3f8cff", _EDGE),
    "slick": _draw_puddle("#15121f"),
    "oil": _draw_puddle("#15121f"),
    "pothole": line("M20 40L5 28M78 36L94 22M72 68L88 86M30 70L16 86", "#17161a", 3)
    + path("M16 46L30 26L56 22L82 34L86 56L68 76L34 76Z", "#93897a", _EDGE)
    + path("M25 48L36 34L56 31L75 40L77 55L63 68L38 68Z", "#121014"),
    "ramp": path("M10 12H90L84 30H16Z", "#00000077")
    + path("M12 20H88L78 92H22Z", "#d8a659", _EDGE)
    + line("M31 20L36 92M50 20V92M69 20L64 92", "#96682a", 2)
    + line("M34 54L50 38L66 54M36 76L50 62L64 76", CHALK, 7),
}

SIGHT = circle(50, 50, 28, "none", stroke(_RED, 8)) + line(
    "M50 10V36M50 64V90M10 50H36M64 50H90", _RED, 8
)
FACES = {
    "speed": path("M14 70A38 38 0 1 1 86 70Z", "#2f8f4e", _EDGE)
    + line("M50 58L70 32", CHALK, 8)
    + circle(50, 58, 8, CHALK),
    "steer": circle(50, 50, 33, "none", stroke("#24589c", 11))
    + line("M18 46H82M50 46V82", "#24589c", 9)
    + circle(50, 49, 11, "#24589c"),
    "shot": SIGHT,
    "repair": line("M24 78L60 42", "#59626b", 16)
    + circle(64, 36, 23, "#59626b")
    + line("M66 34L86 14", "#fffaf0", 17),
    "damage": _draw_star(8, 46, 24, "#e8701a", _EDGE) + _draw_star(8, 24, 12, "#ffe27a"),
}
BANKNOTE = (
    rect(4, 24, 92, 52, "#79b96b", 5, stroke("#1e4a26", 3))
    + circle(50, 50, 20, "#dff0cf")
    + text("$", 50, 50, 32, "#1e4a26", bold=True)
)
