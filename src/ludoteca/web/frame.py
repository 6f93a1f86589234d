"""What surrounds every board: the prompt line, the players' panels and the log.

These are drawn for each page at each move, so they are f-strings: a template costs five times more.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Stat


def prompt(
    icon: str,
    who: str,
    text: str,
    buttons: Iterable[tuple[str, str]],
    orders: Iterable[tuple[str, str]],
) -> str:
    """`buttons` are actions and `orders` standing orders, each with its label."""
    name = who and f'<bdi class="who">{escape(who)}</bdi> · '
    moves = "".join(
        f'<button type="button" class="primary" data-action="{action}">{escape(label)}</button>'
        for action, label in buttons
    )
    standing = "".join(
        f'<button type="button" data-order="{order}">{escape(label)}</button>'
        for order, label in orders
    )
    standing = standing and f'<span class="orders">{standing}</span>'
    return f"{icon}<p>{name}{escape(text)}</p>{moves}{standing}"


@lru_cache(maxsize=4096)
def _stat(art: Art, stat: Stat) -> str:
    figure = f"{art.inline(stat.icon, stat.label)}{escape(str(stat.value))}"
    return f'<li title="{escape(stat.label)}">{figure}</li>'


@lru_cache(maxsize=4096)
def _heading(art: Art, seat: int, name: str, notes: str) -> str:
    words = f"<strong><bdi>{escape(name)}</bdi></strong> <span>{escape(notes)}</span>"
    return f"{art.inline(f'seat-{seat}')}<p>{words}</p>"


def panel(
    art: Art,
    seat: int,
    colour: str,
    name: str,
    notes: str,
    stats: Sequence[Stat],
    due: str,
    is_mine: bool,
) -> str:
    """`due` says in words that the seat is to move, or is empty."""
    state = due and (
        f'<span class="state"><span data-clock="{seat}" role="timer"></span>'
        f'<span class="turn" role="img" aria-label="{due}"></span></span>'
    )
    figures = "".join([_stat(art, stat) for stat in stats])
    return (
        f'<div class="panel{" due" * bool(due)}{" mine" * is_mine}" style="--seat: {colour}">'
        f"{_heading(art, seat, name, notes)}{state}<ul>{figures}</ul></div>"
    )


def log_line(number: int, colour: str, line: str) -> str:
    """A line about a seat has its colour."""
    act = colour and f' style="--seat: {colour}" class="act"'
    return f'<li data-at="{number}"{act}>{escape(line)}</li>'
