"""The faces of the chapter cards and the landmark tiles."""

from collections.abc import Sequence

from ludoteca.games.lotr_duel.rules.cards import CARDS, Card
from ludoteca.games.lotr_duel.rules.components import LANDMARKS, RACES, REGIONS, SKILLS
from ludoteca.games.lotr_duel.table.icons import CARD_COLOURS, REGION_COLOURS
from ludoteca.games.lotr_duel.text.narrator import card_name
from ludoteca.kit import Step
from ludoteca.kit.shapes import (
    CHALK,
    GOLD,
    INK,
    PAPER,
    circle,
    crags,
    faded,
    hills,
    icon,
    line,
    path,
    rect,
    stroke,
    text,
    use,
    wood,
)
from ludoteca.kit.table import Art, Drawing, boxed, face
from ludoteca.kit.text import Say

CARD_WIDTH, CARD_HEIGHT = 96, 128
TILE_WIDTH, TILE_HEIGHT = 194, 124

# Sky, far land and near land behind the picture, by the card's colour.
_LANDSCAPES = {
    "grey": ("#dfe3e6", "#a9b0b5", "#7f888c"),
    "yellow": ("#fdf0bf", "#e6c470", "#bd9440"),
    "blue": ("#cfe6f7", "#8db2d4", "#5c86ad"),
    "green": ("#e3f1cf", "#9cc484", "#63975a"),
    "red": ("#f8d3b0", "#cf8a6e", "#94503f"),
    "purple": ("#e0cdf0", "#a588c2", "#6c5290"),
}
_PICTURES = {
    "ruse": "1F98A",
    "strength": "1F43B",
    "courage": "1F981",
    "knowledge": "1F989",
    "leadership": "1F98C",
    "choice": "2696",
    "hoard": "1F48E",
    "purse": "1F4B0",
    "elves": "1F9DD-1F3FB-200D-2640-FE0F",
    "dwarves": "1F9D4-1F3FC",
    "hobbits": "1F9D2-1F3FC",
    "humans": "1F934-1F3FD",
    "ents": "1F333",
    "wizards": "1F9D9-1F3FB-200D-2642-FE0F",
    "quest-1": "1F3D5",
    "quest-2": "1F3D4",
    "quest-3": "1F30B",
    "war-1": "1F6E1",
    "war-2": "2694",
    "war-3": "1F40E",
    "plot-0": "1F43A",
    "plot-1": "1F987",
    "plot-2": "1F9CC",
    "grey-havens": "26F5",
    "bree": "1F37A",
    "erebor": "1F409",
    "helms-deep": "1F3F0",
    "minas-tirith": "1F3DB",
}


# Clothes and hair for Middle-earth.
_DRESS = {
    "dwarves": {"#92d3f5": "#8a919b", "#fcea2b": "#b5541c"},
    "hobbits": {"#92d3f5": "#6f9a3e", "#fcea2b": "#7a4a21"},
    "humans": {"#ffa7c0": "#6d737a", "#e67a94": "#3b3f46"},
    "elves": {"#ffa7c0": "#cfe6d4"},
    "wizards": {"#92d3f5": "#b9bcc2", "#61b2e4": "#8a919b"},
}


def add_faces(art: Art) -> None:
    """Add the symbols for the cards, their backs, the landmarks and the price tags."""
    for name, code in _PICTURES.items():
        art.figure(f"picture-{name}", code, _DRESS.get(name))
    tower = "M34 98 40 34 32 6 46 24H54L68 6 60 34 66 98Z"
    art.add(
        "picture-isengard", path(tower, "#3b3f46", stroke(INK, 3)) + line("M50 36V92", "#8a919b", 3)
    )
    art.add("picture-barad-dur", icon("fortress-0", 50, 56, 86) + icon("eye", 50, 14, 34))
    art.add("price", draw_price(2, 1, 11, affordable=True), 44, 44)
    art.add("price-too-high", draw_price(6, 1, 11, affordable=False), 44, 44)
    for card in CARDS:
        art.add(f"card-{card.id}", _draw_card(card), CARD_WIDTH, CARD_HEIGHT)
    for chapter, colour in enumerate(("#35543a", "#2f4668", "#5a2d2d"), 1):
        art.add(f"back-{chapter}", _draw_card_back(chapter, colour), CARD_WIDTH, CARD_HEIGHT)
    for number, landmark in enumerate(LANDMARKS):
        art.add(f"landmark-{landmark.id}", _draw_landmark(number), TILE_WIDTH, TILE_HEIGHT)


def _skill_icons(counts: Sequence[int]) -> list[str]:
    """Return a symbol's name for each skill in these counts."""
    return [f"skill-{skill}" for skill, n in zip(SKILLS, counts, strict=True) for _ in range(n)]


def _draw_row(names: Sequence[str], x: float, y: float, size: float, step: float) -> str:
    """Draw icons in a row centred on `x`, `step` apart."""
    left = x - step * (len(names) - 1) / 2
    return "".join(icon(name, left + n * step, y, size) for n, name in enumerate(names))


def _draw_coins(count: int, x: float, y: float, size: float) -> str:
    """Draw one coin with a number on it."""
    return icon("coin", x, y, size) + text(count, x, y, size * 0.66, bold=True)


def _effect_icons(effects: Sequence[Step]) -> list[str]:
    """Return the names of the symbols that show these effects on a card."""
    names = []
    for step in effects:
        kind, amount, among = step.kind, step.amount, step.among
        if kind == "manoeuvre":
            names += ["kill"] * among[0] + ["move"] * amount
        elif kind == "race":
            names.append(f"race-{RACES[among[0]]}")
        else:
            names += [{"quest": "ring", "units": "unit", "coins": "coin"}.get(kind, kind)] * amount
    return names


def _draw_effect_band(card: Card) -> str:
    """Draw the icons along the top of a card that show what it gives."""
    front = card.face
    if front.one_of:
        skills = _skill_icons(front.gives)
        left = 48 - 16 * (len(skills) - 2)
        bars = "".join(line(f"M{left + 32 * n + 2} 8l-4 22", CHALK) for n in range(len(skills) - 1))
        return _draw_row(skills, 48, 19, 25, 32) + bars
    if front.gives:
        return _draw_row(_skill_icons(front.gives), 48, 19, 29, 31)
    step = front.effects[0]
    if step.kind == "coins":
        return _draw_coins(step.amount, 48, 19, 30)
    if step.kind == "units":
        crests = [f"crest-{REGIONS[region]}" for region in step.among]
        return (
            text(step.amount, 10, 19, 20, CHALK, bold=True)
            + icon("unit", 26, 19, 23)
            + _draw_row(crests, 65, 19, 27, 28)
        )
    return _draw_row(_effect_icons(front.effects), 48, 19, 28, 29)


def _draw_cost(card: Card) -> str:
    """Draw a card's cost, after the chain symbol, if any, that waives it."""
    names, left, body = _skill_icons(card.skills), 3.0, ""
    step = min(
        18.5,
        (90 - 5 * bool(card.chain_in))
        / max(1, len(names) + bool(card.coins) + bool(card.chain_in)),
    )
    if card.chain_in:
        body = icon(f"chain-{card.chain_in}", left + step / 2, 45.5, step)
        body += line(f"M{left + step + 4:g} 39l-3 13", INK, 1.3)
        left += step + 5
    body += "".join(icon(name, left + step * (n + 0.5), 45.5, step) for n, name in enumerate(names))
    return body + (
        _draw_coins(card.coins, left + step * (len(names) + 0.5), 45.5, 19) if card.coins else ""
    )


def _picture_name(card: Card) -> str:
    """Return the name of the illustration that suits a card's colour and effect."""
    front = card.face
    if front.gives:
        return "choice" if front.one_of else SKILLS[front.gives.index(max(front.gives))]
    amount, among = front.effects[-1].amount, front.effects[-1].among
    if front.colour == "green":
        return RACES[among[0]]
    if front.colour == "yellow":
        return "hoard" if amount > 3 else "purse"
    return {"blue": f"quest-{amount}", "red": f"war-{amount}"}.get(
        front.colour
    ) or f"plot-{among[0]}"


def _draw_card(card: Card) -> str:
    """Draw a card's face: its picture, what it gives, its cost and its chain symbol."""
    colour, seed = card.face.colour, CARDS.index(card)
    sky, far, near = _LANDSCAPES[colour]
    distance = (
        wood((6, 104, 80, 4), 7, 22, far, seed)
        if colour == "green"
        else crags(88, 98, 122, 18, far, seed)
    )
    land = f'<g transform="translate(4)">{distance}{hills(88, 108, 124, 5, near, seed)}</g>'
    return (
        rect(0.5, 0.5, 95, 127, CARD_COLOURS[colour], 7, stroke("#15110d", 1))
        + rect(4, 55, 88, 69, sky)
        + land
        + icon(f"picture-{_picture_name(card)}", 49, 96, 56)
        + rect(1.5, 35.5, 93, 20, PAPER)
        + _draw_effect_band(card)
        + _draw_cost(card)
        + (icon(f"chain-{card.chain_out}", 81, 68, 21) if card.chain_out else "")
    )


def _draw_card_back(chapter: int, colour: str) -> str:
    frame = rect(0.5, 0.5, 95, 127, colour, 7, stroke("#15110d", 1))
    frame += rect(6, 6, 84, 116, "none", 4, stroke("#d8b96a88", 1.5))
    rune = circle(48, 21, 14, colour, stroke("#d8b96a", 2))
    rune += text("I" * chapter, 48, 21, 17, GOLD, serif=True)
    return (
        frame
        + rune
        + line("M48 40V112M36 64 48 76 60 64M36 78 48 90 60 78M36 92 48 104 60 92", "#d8b96a66", 2)
    )


def _draw_landmark(number: int) -> str:
    """Draw a landmark tile: its picture, region, effects and cost."""
    landmark, region = LANDMARKS[number], REGIONS[number]
    body = rect(1, 1, 192, 122, "#4a3f33", 9, stroke("#15110d", 1)) + rect(
        5, 5, 184, 88, REGION_COLOURS[region], 4
    )
    body += f'<g transform="translate(5)">{crags(184, 72, 93, 22, "#00000020", number)}</g>'
    body += icon(f"picture-{landmark.id}", 34, 61, 60) + rect(5, 93, 184, 26, PAPER, 3)
    body += icon("fortress", 84, 46, 28) + icon(f"crest-{region}", 114, 47, 28)
    x = 84
    for effect in landmark.effects:
        if effect.kind == "coins":
            body, x = body + _draw_coins(effect.amount, x, 77, 28), x + 30
            continue
        for name in _effect_icons([effect]):
            body, x = body + icon(name, x, 77, 27), x + 28
    return body + _draw_row(_skill_icons(landmark.skills), 78, 106, 23, 24)


def draw_price(price: int, x: float, y: float, *, affordable: bool) -> str:
    """Draw what something costs the reader, on a dark tag if they cannot afford it."""
    fill, ink = ("#c9f0c4" if not price else "#fff8e1", INK) if affordable else ("#5c1a16", "#fff")
    coin = faded(icon("coin", x + 11, y + 10.5, 18), 1 if affordable else 0.6)
    figure = text(price, x + 30, y + 10.5, 22 if price < 10 else 16, ink, bold=True)
    return rect(x, y, 42, 21, fill, 10.5, stroke(ink, 1.5)) + coin + figure


@face
def card_face(card: str, say: Say) -> Drawing:
    """Return the face of a chapter card, with its shadow."""
    shadow = rect(-1, -3, CARD_WIDTH + 2, CARD_HEIGHT + 5, "#00000059", 9)
    drawn = use(f"card-{card}", 0, 0, CARD_WIDTH, CARD_HEIGHT)
    return boxed(CARD_WIDTH, CARD_HEIGHT, shadow, drawn, label=card_name(card, say))
