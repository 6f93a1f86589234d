"""The cards or regions that the current decision lays out to choose among."""

from collections.abc import Sequence
from math import ceil

from ludoteca.games.rivals_for_catan.table.centre import WIDTH
from ludoteca.games.rivals_for_catan.table.choices import Context
from ludoteca.games.rivals_for_catan.table.hand import TOP, draw_cards
from ludoteca.games.rivals_for_catan.text.narrator import store_name
from ludoteca.scene.parts import Layers, Part, keyed, outline
from ludoteca.scene.shapes import CHALK, LIT, rect, stroke, text, use


def _draw_regions(context: Context, regions: Sequence[str], verb: str) -> tuple[Layers, int]:
    body = []
    for n, region in enumerate(regions):
        x, y = 8 + n % 4 * 107 + 107 * (len(regions) == 2), TOP + n // 4 * 107
        card = keyed(region, use(region, x, y, 102), origin="regions")
        name, shape = store_name(region, context.say), outline(x, y, 102, 102)
        body.append(context.piece(f"new {region} {verb}", name, card, shape, do=f"{verb} {region}"))
    return tuple(body), TOP + ceil(len(regions) / 4) * 107


def draw_tray(context: Context, order: int) -> Part | None:
    task = context.view.task
    if task and task.regions:
        cards, height = _draw_regions(context, task.regions, "lower" if task.marked else "upper")
    elif task and task.cards:
        cards, height = draw_cards(context, "offer", task.cards, as_rows=len(task.cards) <= 3)
    elif task and task.kind in ("site", "under"):
        cards, height = draw_cards(context, "shown", [task.card], as_rows=True)
    else:
        return None
    body = rect(1, 1, WIDTH - 2, height, "#101a14", 12, stroke(LIT))
    body += text(context.say(f"tray-{task.kind}"), 14, 18, 18, CHALK, anchor="start", serif=True)
    return Part("tray", WIDTH, height + 2, (body, cards), order)
