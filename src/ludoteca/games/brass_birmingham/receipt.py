"""The bill for the action in hand, and the tally at the end of an era."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part
from ludoteca.drawing.shapes import INK, PAPER, icon, line, paragraph, rect, text
from ludoteca.engine.log import Details
from ludoteca.games.brass_birmingham.choices import Look
from ludoteca.games.brass_birmingham.components import LOAN
from ludoteca.games.brass_birmingham.hand import ACTIONS_HEIGHT, WIDTH
from ludoteca.games.brass_birmingham.view import View

_COSTS = ("build", "canal", "rail", "buy-coal", "buy-iron")
_EARNINGS = ("market", "bonus-money")
_TALLY_HEIGHT = 300
_RED, _GREEN = "#9c2a1e", "#1f6b35"


def _symbol(event: str, details: Details) -> str:
    kind, _, which = event.partition("-")
    if kind in ("take", "buy", "market"):
        return f"cube-{details.get('resource', which)}"
    if kind in ("canal", "rail"):
        return f"era-{kind}"
    if kind in ("build", "overbuilt", "flip"):
        return f"{'flipped' if kind == 'flip' else 'tile'}-{details['tile']}"
    return "cube-beer" if kind == "bonus" else f"action-{kind}"


def _pounds(event: str, details: Details) -> int:
    amount = int(details["amount"])
    return LOAN if event == "loan" else amount * ((event in _EARNINGS) - (event in _COSTS))


def _signed(pounds: int, y: float, size: float = 17) -> str:
    figure, colour = (f"+£{pounds}", _GREEN) if pounds > 0 else (f"−£{-pounds}", _RED)
    return text(figure, WIDTH - 14, y, size, colour, anchor="end", bold=True) if pounds else ""


def _paper(height: float) -> str:
    return rect(3, 2, WIDTH - 6, height - 4, PAPER, 8)


@recalled
def draw_receipt(glance: Look, order: int) -> Part:
    view, say, body, y = glance.view, glance.say, [], 8.0
    for event, details in view.ledger:
        terms = {name: glance.narrator.term(name, value, say) for name, value in details.items()}
        words = say(f"bill-{event}", **terms)
        pounds = _pounds(event, details)
        room = WIDTH - (112 if pounds else 56)
        step = 27 if len(words) <= room / (15 * 0.56) else 41
        row = icon(_symbol(event, details), 25, y + step / 2, 24) + _signed(pounds, y + step / 2)
        row += paragraph(words[0].upper() + words[1:], 44, y + step / 2, 15, room, anchor="start")
        body.append(row)
        y += step
    height = max(y + 44, ACTIONS_HEIGHT)
    paid = -sum(min(_pounds(*each), 0) for each in view.ledger)
    total = say("bill-total", amount=paid, money=view.players[view.mover].money)
    body.append(line(f"M14 {height - 38}H{WIDTH - 14}", INK, 1))
    body.append(text(total, WIDTH - 14, height - 20, 17, anchor="end", bold=True))
    return Part("receipt", WIDTH, height, (_paper(height), *body), order)


def is_scoring(view: View) -> bool:
    return view.task.endswith("-scored") or not view.task


@recalled
def draw_tally(glance: Look, order: int) -> Part:
    view, say = glance.view, glance.say
    title = say("tally-title", era=say(f"era-{view.era}"))
    body = _paper(_TALLY_HEIGHT) + text(title, 14, 24, 19, anchor="start", bold=True, serif=True)
    how = say(f"tally-how-{view.task or 'over'}")
    body += paragraph(how, 14, 232, 16, WIDTH - 20, anchor="start")
    step = min(76, 270 // len(view.players))
    for seat, player in enumerate(view.players):
        x = WIDTH - 44 - step * (len(view.players) - 1 - seat)
        links, tiles = (player.points.get(f"{view.era}-{kind}") for kind in ("links", "tiles"))
        body += icon(f"seat-{seat}", x, 56, 28) + text(player.vp, x, 150, 21, bold=True)
        body += text(f"+{links}", x, 88, 18) + text(
            "…" if tiles is None else f"+{tiles}", x, 114, 18
        )
    for y, row in ((88, "links"), (114, "tiles"), (150, "total")):
        body += text(say(f"tally-{row}"), 14, y, 16, anchor="start", bold=row == "total")
    body += line(f"M14 131H{WIDTH - 14}", INK, 1)
    return Part("tally", WIDTH, _TALLY_HEIGHT, body, order)
