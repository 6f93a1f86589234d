"""The receipt for the current action, and the tally at the end of an era."""

from ludoteca.engine.log import Details
from ludoteca.games.brass_birmingham.rules.components import LOAN
from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.games.brass_birmingham.table.action import ACTIONS_HEIGHT
from ludoteca.games.brass_birmingham.table.choices import Context
from ludoteca.games.brass_birmingham.table.hand import WIDTH
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part
from ludoteca.scene.shapes import INK, PAPER, icon, line, paragraph, rect, text

_COSTS = ("build", "canal", "rail", "buy-coal", "buy-iron")
_EARNINGS = ("market", "bonus-money")
_TALLY_ROW = 26
_RED, _GREEN = "#9c2a1e", "#1f6b35"


def _ledger_icon(event: str, details: Details) -> str:
    kind, _, which = event.partition("-")
    if kind in ("take", "buy", "market"):
        return f"cube-{details.get('resource', which)}"
    if kind in ("canal", "rail"):
        return f"era-{kind}"
    if kind in ("build", "overbuilt", "flip"):
        return f"{'flipped' if kind == 'flip' else 'tile'}-{details['tile']}"
    return "cube-beer" if kind == "bonus" else f"action-{kind}"


def _money_change(event: str, details: Details) -> int:
    amount = int(details["amount"])
    return LOAN if event == "loan" else amount * ((event in _EARNINGS) - (event in _COSTS))


def _draw_signed_amount(pounds: int, y: float, size: float = 17) -> str:
    figure, colour = (f"+£{pounds}", _GREEN) if pounds > 0 else (f"−£{-pounds}", _RED)
    return text(figure, WIDTH - 14, y, size, colour, anchor="end", bold=True) if pounds else ""


def _draw_paper(height: float) -> str:
    return rect(3, 2, WIDTH - 6, height - 4, PAPER, 8)


@cached_part
def draw_receipt(context: Context, order: int) -> Part:
    view, say, body, y = context.view, context.say, [], 8.0
    for event, details in view.ledger:
        terms = {name: context.narrator.term(name, value, say) for name, value in details.items()}
        words = say(f"bill-{event}", **terms)
        pounds = _money_change(event, details)
        room = WIDTH - (112 if pounds else 56)
        step = 27 if len(words) <= room / (15 * 0.56) else 41
        row = icon(_ledger_icon(event, details), 25, y + step / 2, 24)
        row += _draw_signed_amount(pounds, y + step / 2)
        row += paragraph(words[0].upper() + words[1:], 44, y + step / 2, 15, room, anchor="start")
        body.append(row)
        y += step
    height = max(y + 44, ACTIONS_HEIGHT)
    paid = -sum(min(_money_change(*each), 0) for each in view.ledger)
    total = say("bill-total", amount=paid, money=view.players[view.mover].money)
    body.append(line(f"M14 {height - 38}H{WIDTH - 14}", INK, 1))
    body.append(text(total, WIDTH - 14, height - 20, 17, anchor="end", bold=True))
    return Part("receipt", WIDTH, height, (_draw_paper(height), *body), order)


def is_scoring(view: View) -> bool:
    return view.task.endswith("-scored") or not view.task


def _tally_rows(view: View) -> list[tuple[str, list[int | None]]]:
    """Return every source of points so far, with None for tiles that are still to be scored."""
    points = [player.points for player in view.players]
    rows: dict[str, list[int | None]] = {}
    if view.era == "rail":
        rows["canal"] = [own.get("canal-links", 0) + own.get("canal-tiles", 0) for own in points]
    rows |= _optional_rows(points, ("merchants", "debts"))
    for kind in ("links", "tiles"):
        rows[kind] = [own.get(f"{view.era}-{kind}") for own in points]
    rows |= _optional_rows(points, ("money", "income", "high-tiles"))
    return list(rows.items())


def _optional_rows(
    points: list[dict[str, int]], sources: tuple[str, ...]
) -> dict[str, list[int | None]]:
    """Return the tally's rows for those `sources` from which anyone has points."""
    scored = [source for source in sources if any(own.get(source) for own in points)]
    return {source: [own.get(source, 0) for own in points] for source in scored}


@cached_part
def draw_tally(context: Context, order: int) -> Part:
    view, say, rows = context.view, context.say, _tally_rows(context.view)
    step, seats = min(76, 250 // len(view.players)), range(len(view.players))
    columns = [WIDTH - 40 - step * n for n in reversed(seats)]
    title = say("tally-title", era=say(f"era-{view.era}"))
    body = text(title, 14, 24, 19, anchor="start", bold=True, serif=True)
    body += "".join(icon(f"seat-{seat}", x, 56, 28) for seat, x in enumerate(columns))
    y = 88
    for source, figures in rows:
        body += text(say(f"tally-{source}"), 14, y, 16, anchor="start")
        for x, figure in zip(columns, figures, strict=True):
            body += text("…" if figure is None else f"{figure:+}".replace("-", "−"), x, y, 18)
        y += _TALLY_ROW
    body += line(f"M14 {y - 9}H{WIDTH - 14}", INK, 1)
    body += text(say("tally-total"), 14, y + 10, 16, anchor="start", bold=True)
    for x, player in zip(columns, view.players, strict=True):
        body += text(player.vp, x, y + 10, 21, bold=True)
    how = say(f"tally-how-{view.task or 'over'}")
    body += paragraph(how, 14, y + 92, 16, WIDTH - 20, anchor="start")
    return Part("tally", WIDTH, y + 160, _draw_paper(y + 160) + body, order)
