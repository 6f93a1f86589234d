"""The case board: this chapter's cards and the open leads, joined by what led to what."""

from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.rules.story import Asset
from ludoteca.games.dune_house_secrets.rules.view import View
from ludoteca.games.dune_house_secrets.table.players import WIDTH
from ludoteca.games.dune_house_secrets.table.reading import Context
from ludoteca.games.dune_house_secrets.text import story_text
from ludoteca.memo import memo
from ludoteca.scene.art import openmoji
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Face, Part, backdrop_layers, keyed, outline
from ludoteca.scene.shapes import (
    CHALK,
    INK,
    PAPER,
    Point,
    circle,
    icon,
    line,
    paragraph,
    rect,
    stroke,
)

_CARD_WIDTH, _CARD_HEIGHT, _ROW = 170, 84, 98
_COLUMNS = (136, 324, 502)


def _lay_out(view: View) -> tuple[dict[str, Point], list[tuple[str, str]]]:
    """Return each card's position, and the threads to draw.

    What has been opened runs down the left, in order. Beside each hang the assets and open leads
    that it was first to give. Leads from earlier chapters come last.
    """
    read = story_text.read_in_chapter(view)
    opened = [card for card in read if not card.startswith("a") and not card.endswith("b")]
    sources: dict[str, str] = {}
    for source, card in view.threads:
        sources.setdefault(card, source)
    loose = [card for card in read if card.startswith("a")] + [str(n.number) for n in view.leads]
    spots: dict[str, Point] = {}
    y = 20
    for source in (*opened, ""):
        given = [
            card
            for card in loose
            if source == (sources[card] if sources.get(card) in opened else "")
        ]
        spots |= {card: (_COLUMNS[1 + n % 2], y + _ROW * (n // 2)) for n, card in enumerate(given)}
        spots |= {source: (_COLUMNS[0], y)} if source else {}
        y += _ROW * max((len(given) + 1) // 2, 1)
    threads = [(a, b) for a, b in view.threads if a in opened and (b in opened or sources[b] == a)]
    return spots, [(source, card) for source, card in threads if card in spots]


@memo(512)
def _card_face(story: str, name: str, spot: Point, is_read: bool, cost: str, lang: str) -> Face:
    (x, y), card = spot, story_of(story).cards[name]
    box, title = (x - _CARD_WIDTH / 2, y, _CARD_WIDTH, _CARD_HEIGHT), card.title.text_in(lang)
    middle = y + _CARD_HEIGHT / 2 + 3
    if isinstance(card, Asset):
        picture = f'<svg x="{box[0] + 2}" y="{y + 16}" width="50" height="50" viewBox="0 0 72 72">'
        body = rect(*box, "#fff", 2) + f"{picture}{openmoji(card.picture)}</svg>"
        body += paragraph(title, x + 23, middle, 16, _CARD_WIDTH - 48)
    else:
        dashed = f'{stroke(CHALK, 1.5)} stroke-dasharray="6 5"'
        body = rect(*box, PAPER, 3) if is_read else rect(*box, "#3b2615", 3, dashed)
        body += paragraph(title, x, middle, 16, _CARD_WIDTH - 4, INK if is_read else CHALK)
    body += circle(x, y + 1, 6, "#c2402f", stroke(INK, 1))
    body += icon(cost, box[0] + _CARD_WIDTH - 10, y + 2, 28) if cost else ""
    piece = f"{'card' if is_read else 'lead'} {name}"
    return piece, title, keyed(f"card-{name}", body), outline(*box, 4)


def _thread_path(start: Point, end: Point) -> str:
    (x0, y0), (x1, y1) = start, end
    if x0 != x1:
        return f"M{x0:g} {y0:g}Q{(x0 + x1) / 2:g} {max(y0, y1) - 12:g} {x1:g} {y1:g}"
    # Between two opened cards it loops through the margin, the wider the further it goes.
    edge, reach = x0 - _CARD_WIDTH / 2, min(20 + abs(y1 - y0) / 14, 58)
    return f"M{edge:g} {y0 + 56:g}c{-reach:g} 0 {-reach:g} {y1 - y0 - 28:g} 0 {y1 - y0 - 28:g}"


@cached_part
def draw_case_board(context: Context, order: int) -> Part:
    view, lang = context.view, context.say.lang
    (spots, links), costs = _lay_out(view), {str(lead.number): lead.cost for lead in view.leads}
    height = max(y for _, y in spots.values()) + _CARD_HEIGHT + 16
    threads = "".join(_thread_path(spots[source], spots[card]) for source, card in links)
    cork = rect(2, 2, WIDTH - 4, height - 4, "#7a5634", 10, stroke("#3b2615", 4))
    body = [backdrop_layers(cork, line(threads, "#ff6a55", 3))]
    for name, spot in spots.items():
        face = _card_face(view.story, name, spot, name in view.read, costs.get(name, ""), lang)
        body.append(context.piece(*face, ask=[f"open {name}"]))
    return Part("case", WIDTH, height, tuple(body), order)
