"""A club's results as CSV, a row for each seat of each game."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from ludoteca.players.results import Result
from ludoteca.text import Say

COLUMNS = "result", "date", "game", "player", "place", "score", "won", "where"
# A formula, a number, a truth value or a date such as "May 5".
_NOT_TEXT = re.compile(
    r"[\d=+\-@'(.,$€£#\uff1d\uff0b\uff0d\uff20]|(true|false|verdadero|falso)$"
    r"|(jan|ene|feb|mar|a[pb]r|may|ju[nl]|aug|ago|se[pt]|oct|nov|d[ei]c)\w*[ ./-]*\d+$",
    re.IGNORECASE,
)


def as_text(words: str) -> str:
    """Put an apostrophe before words that a spreadsheet would not show as they are."""
    # Where semicolons separate cells, whatever follows one would start a cell.
    cells = words.split(";")
    return ";".join(f"'{cell}" if _NOT_TEXT.match(cell.lstrip(' "')) else cell for cell in cells)


def write_csv(played: Iterable[Result], title_of: Callable[[str], str], say: Say) -> bytes:
    """Return the CSV, with the byte order mark that tells Excel that it is UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(say(f"csv-{column}") for column in COLUMNS)
    for number, result in enumerate(played, 1):
        row = result.row
        day = datetime.fromtimestamp(row.played_at, UTC).date()
        where = say("with-the-box" if row.is_from_box else "at-a-table")
        for each, rank in zip(result.placings, result.ranks(), strict=True):
            name = as_text(each.name or say("a-bot" if each.is_bot else "no-name"))
            writer.writerow(
                [
                    number,
                    day,
                    as_text(title_of(row.game)),
                    name,
                    rank + 1,
                    each.score,
                    int(each.has_won),
                    where,
                ]
            )
    return text.getvalue().encode("utf-8-sig")
