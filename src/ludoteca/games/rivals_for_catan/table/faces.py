"""The faces of a principality's cards. A face is a piece's label, markup and outline."""

from typing import NamedTuple

from ludoteca.games.rivals_for_catan.table.art import WARNING
from ludoteca.games.rivals_for_catan.text.narrator import card_name, resource_of, store_name
from ludoteca.memo import memo
from ludoteca.scene.parts import keyed, outline
from ludoteca.scene.shapes import (
    CHALK,
    INK,
    LIT,
    badge,
    faded,
    group,
    icon,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

Face = tuple[str, str, str]

_DASHED = f'{stroke("#ffffff4d", 2)} stroke-dasharray="7 7"'


class Plot(NamedTuple):
    x: int
    y: int
    side: int
    height: int


def draw_selected(plot: Plot) -> str:
    x, y, side, height = plot
    return rect(x + 3, y + 3, side - 6, height - 6, "#ffffff55", 6, stroke("#fff", 6))


def draw_just_built(plot: Plot) -> str:
    return rect(*plot, "none", 6, f'{stroke("#fff", 3)} stroke-dasharray="2 7"')


@memo(512)
def draw_change(words: str, plot: Plot, fill: str) -> str:
    """Draw the tag for what a store has just gained or is about to pay."""
    x, y, radius = plot.x + plot.side * 0.8, plot.y + plot.side * 0.2, plot.side * 0.17
    box = x - radius * 1.1, y - radius, radius * 2.1, radius * 1.7
    pill = rect(*box, fill, radius * 0.6, stroke(CHALK, 2))
    return pill + text(words, x - radius * 0.05, y - radius * 0.15, radius * 1.25, CHALK, bold=True)


def _draw_region(region: str, held: int, plot: Plot) -> str:
    (x, y, side, _), (terrain, number), angle = plot, region.split("-"), -90 * held
    turn = f'transform="rotate({angle} {x + side / 2:g} {y + side / 2:g})"'
    frame = group(use(f"frame-{terrain}", x, y, side), turn)
    face = use(f"land-{terrain}", x, y, side)
    face += icon(f"die-{number}", x + side * 0.23, y + side * 0.23, side * 0.4)
    return keyed(f"frame-{region}", frame, angle=angle) + keyed(region, face, origin="regions")


def _draw_stock(resource: str, held: int, is_nearly_full: bool, plot: Plot) -> str:
    x, y, side, _ = plot
    foot = round(side * 0.3)
    fill = WARNING if is_nearly_full else "#fffaf0" if held else "#6f6a5c"
    body = rect(x + 1, y + side - foot, side - 2, foot - 1, fill, 6, stroke(INK, 1.5))
    level = y + side - foot / 2
    body += text(held, x + side * 0.14, level, foot * 0.92, INK if held else CHALK, bold=True)
    for n in range(held):
        body += icon(resource, x + side * (0.38 + 0.23 * n), level, foot * 0.98)
    if not held:
        body += faded(icon(f"chip-{resource}", x + side * 0.84, level, foot * 0.8), 0.6)
    if is_nearly_full:
        body += icon("warning", x + side * 0.82, y + side * 0.56, side * 0.3)
    return body


@memo(2048)
def store_face(name: str, held: int, is_nearly_full: bool, plot: Plot, say: Say) -> Face:
    """Return the face of a region or of the Gold Cache."""
    resource, place = resource_of(name), store_name(name, say)
    label = say("piece-region", place=place, count=held, resource=say(f"resource-{resource}"))
    if name == "cache":
        body = keyed("cache", use("card-gold-cache", *plot))
    else:
        body = _draw_region(name, held, plot)
    return label, body + _draw_stock(resource, held, is_nearly_full, plot), outline(*plot, 6)


@memo(2048)
def site_face(seat: int, name: str, card: str | None, plot: Plot, say: Say) -> Face:
    if card:
        body = keyed(f"{seat}-{name}-{card}", use(f"card-{card}", *plot), kind=card)
        return card_name(card, say), body, outline(*plot, 6)
    x, y, side, _ = plot
    body = rect(x + 4, y + 4, side - 8, side - 8, "#00000022", 6, _DASHED)
    return say("piece-site", site=name), body, outline(*plot, 6)


@memo(2048)
def centre_face(seat: int, symbol: str, key: str, offer: str, plot: Plot, say: Say) -> Face:
    """Return the face of a road or town, or of its place if no `key`. A touch builds `offer`."""
    (x, y, side, height), what = plot, symbol.partition("-")[0]
    body = use(symbol, *plot)
    if key:
        body = keyed(f"{what}-{seat}-{key}", body, origin=f"supply-{what}")
    else:
        body = faded(body, 0.6 if offer else 0.13)
        body += rect(x + 4, y + 4, side - 8, height - 8, "none", 6, _DASHED)
    if offer:
        body += use(f"{offer}-{seat}", x + side * 0.4, y + 4, side * 0.56, side * 0.45) * bool(key)
        body += badge("+", x + side * 0.4, y + height / 2, side * 0.15, INK, LIT)
    return say(f"centre-{what}"), body, outline(*plot, 6)
