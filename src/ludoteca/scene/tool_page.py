"""A page that a game offers beside its guide, such as a calculator for people with the box."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

from ludoteca.scene.parts import Part
from ludoteca.text import Say

# A tool page's whole state is in its URL, so any state can be shared or gone back to.
Query = Mapping[str, str]


class Choice(NamedTuple):
    label: str
    query: Query
    chosen: bool = False
    # A symbol of the game's art.
    icon: str = ""


class ToolContent(NamedTuple):
    picture: Part
    # The answer, in sentences.
    lines: Sequence[str]
    # Rows of choices under their headings. The first row stands above the picture.
    controls: Sequence[tuple[str, Sequence[Choice]]]


class ToolPage(NamedTuple):
    """A tab beside the guide. Its messages are `aid-NAME` and `aid-NAME-help`.

    `draw` raises ValueError for a bad query.
    """

    name: str
    draw: Callable[[Query, Say], ToolContent]


def query_url(query: Query) -> str:
    return f"?{urlencode(query)}"


def link(name: str, label: str, query: Query, body: str) -> str:
    """Wrap part of a tool page's picture in a link to another query."""
    href = escape(query_url(query))
    return f'<a href="{href}" data-spot="{name}" aria-label="{escape(label)}">{body}</a>'
