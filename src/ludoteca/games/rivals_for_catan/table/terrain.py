"""The country: terrains, towns and roads, ships and houses for the cards, and the cover."""

from ludoteca.kit.shapes import (
    INK,
    circle,
    crags,
    group,
    hills,
    icon,
    line,
    oak,
    path,
    peak,
    pine,
    rect,
    stroke,
    wood,
)

EDGE = stroke(INK, 1.5)
_WALL, _STONE = "#f3e6c8", "#cfc8ba"


def _draw_sky(colour: str = "#cde6f2") -> str:
    return rect(0, 0, 100, 100, colour)


def terrains() -> dict[str, str]:
    """Return each terrain's picture, 100 by 100, by name."""
    furrows = "".join(line(f"M{20 + n * 12} 44L{n * 26 - 15} 100", "#c99a1e", 3) for n in range(6))
    strata = "".join(line(f"M0 {y}q25 -8 50 0t50 0", "#8f3d1e", 2.5) for y in (62, 76, 90))
    river = line("M62 36C20 52 90 66 34 104", "#58b0dc", 17)
    nuggets = "".join(circle(x, y, 4, "#ffd83d", EDGE) for x, y in ((20, 70), (76, 84), (82, 56)))
    return {
        "forest": _draw_sky()
        + hills(100, 40, 100, 6, "#4f9448", 2)
        + wood((0, 42, 100, 10), 7, 32, "#2c6e38", 1)
        + wood((0, 80, 100, 20), 6, 46, "#194f2b", 4),
        "hills": _draw_sky()
        + hills(100, 30, 100, 12, "#d98a56", 5)
        + hills(100, 50, 100, 8, "#b9562c", 3)
        + strata,
        "pasture": _draw_sky()
        + hills(100, 36, 100, 8, "#b4dc72", 7)
        + hills(100, 62, 100, 6, "#8cc650", 1)
        + oak(80, 44, 22, "#3f8440"),
        "fields": _draw_sky() + hills(100, 38, 100, 4, "#f0c94a", 4) + furrows,
        "mountains": _draw_sky()
        + peak(26, 78, 62, "#c2c8d2", "#858fa0")
        + peak(72, 84, 74, "#aab2bf", "#6b7587")
        + hills(100, 80, 100, 4, "#59616f", 2),
        "goldfield": _draw_sky() + crags(100, 42, 100, 16, "#cdb98a", 3) + river + nuggets,
    }


def draw_house(x: float, y: float, w: float, roof: str, wall: str = _WALL) -> str:
    """Draw a half-timbered house standing on (x, y)."""
    left, h = x - w / 2, w * 0.62
    gable = f"M{left - w * 0.1:g} {y - h:g}L{x:g} {y - h - w * 0.55:g}l{w * 0.6:g} {w * 0.55:g}Z"
    beams = f"M{left:g} {y:g}l{w * 0.28:g} {-h:g}M{left + w:g} {y:g}l{-w * 0.28:g} {-h:g}"
    door = rect(x - w * 0.11, y - h * 0.62, w * 0.22, h * 0.62, "#6b4423")
    front = rect(left, y - h, w, h, wall, 0, EDGE) + path(gable, roof, EDGE)
    return front + door + line(beams, "#6b4423", 1.5)


def draw_tower(x: float, y: float, w: float, h: float, roof: str) -> str:
    return (
        rect(x - w / 2, y - h, w, h, _STONE, 0, EDGE)
        + path(f"M{x - w * 0.68:g} {y - h:g}L{x:g} {y - h - w:g}l{w * 0.68:g} {w:g}Z", roof, EDGE)
        + rect(x - w * 0.14, y - h * 0.82, w * 0.28, w * 0.45, INK, w * 0.14)
    )


def draw_ship(sail: str) -> str:
    sea = path("M0 76q12 -7 25 0t25 0t25 0t25 0V100H0Z", "#3f8fc4")
    hull = path("M14 58h18l3 6h36l4 -8h14L76 82H26Z", "#8a5a2b", EDGE)
    rigging = line("M52 64V8", INK, 3) + path("M30 14h44q8 22 0 44H30q8 -22 0 -44", sail, EDGE)
    return rigging + hull + sea


def draw_bridge() -> str:
    water = rect(0, 68, 100, 32, "#3f8fc4")
    arch = path("M2 80V50Q50 26 98 50V80H74A24 24 0 0 0 26 80Z", _STONE, EDGE)
    return water + arch + draw_tower(82, 48, 17, 20, "#b5482f")


def draw_mill() -> str:
    sails = "".join(
        group(rect(50, 4, 11, 30, "#fffaf0", 0, EDGE), f'transform="rotate({turn} 50 38)"')
        for turn in (35, 125, 215, 305)
    )
    return path("M34 86L41 36L50 26L59 36L66 86Z", "#b98a55", EDGE) + sails + circle(50, 38, 4, INK)


def _draw_meadow() -> str:
    """Draw the ground of a middle-row card, 100 by 80, with the road across it."""
    verge = rect(0, 0, 100, 80, "#8fbb5c")
    return verge + rect(0, 50, 100, 15, "#d9c08a") + line("M0 50H100M0 65H100", "#9c8250", 1.5)


def draw_road() -> str:
    trees = oak(24, 42, 28, "#3f7f3c") + pine(72, 44, 34, "#2c6a36") + oak(86, 46, 18, "#4f9448")
    return _draw_meadow() + trees + line("M8 58h14M42 57h16M76 58h14", "#b59c66", 2)


def draw_settlement(roof: str) -> str:
    houses = ((24, 50, 25), (76, 52, 25), (50, 62, 32))
    return _draw_meadow() + "".join(draw_house(*house, roof) for house in houses)


def draw_city(roof: str) -> str:
    merlons = "".join(rect(x, 41, 6, 6, _STONE, 0, EDGE) for x in range(24, 76, 11))
    wall = rect(14, 46, 72, 26, _STONE, 0, EDGE) + path("M42 72V62a8 8 0 0 1 16 0V72Z", "#4a3018")
    keep = "".join(draw_house(x, 46, 20, roof) for x in (32, 68)) + draw_tower(50, 48, 17, 27, roof)
    towers = "".join(draw_tower(x, 72, 16, 36, roof) for x in (14, 86))
    return _draw_meadow() + keep + merlons + wall + towers


def draw_cover(sky: str, roofs: tuple[str, ...]) -> str:
    body = rect(0, 0, 600, 400, sky) + circle(300, 128, 54, "#fff3c4")
    body += "".join(
        peak(x, 230, h, "#b9bfd0", "#8790a8")
        for x, h in ((60, 130), (180, 100), (430, 110), (545, 140))
    )
    body += hills(600, 215, 400, 14, "#9cc064", 3) + wood((170, 222, 260, 14), 16, 34, "#3a7a40", 2)
    body += hills(600, 285, 400, 12, "#e6bf4a", 8) + hills(600, 330, 400, 10, "#6fa347", 5)
    body += path("M296 222C250 270 350 300 230 400H380C400 300 290 280 306 222Z", "#5cb0dc")
    for x, roof in zip((120, 480), roofs, strict=True):
        body += draw_tower(x, 290, 48, 120, roof) + rect(x - 70, 250, 140, 62, _STONE, 0, EDGE)
        body += draw_tower(x - 70, 312, 36, 92, roof) + draw_tower(x + 70, 312, 36, 92, roof)
        body += path(f"M{x - 16} 312v-24a16 16 0 0 1 32 0v24Z", "#4a3018")
        body += line(f"M{x} 124V88", INK, 2.5) + path(f"M{x} 88l34 9l-34 9Z", roof, EDGE)
        body += draw_house(x - 52, 372, 42, roof) + draw_house(x + 14, 384, 50, roof)
    body += group(
        draw_ship("#fffaf0").rpartition("<path")[0], 'transform="translate(262 290) scale(.9)"'
    )
    return body + icon("wool", 212, 352, 42) + icon("grain", 566, 366, 56)
