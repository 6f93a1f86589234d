"""The messages that a table's page sends over its WebSocket."""

from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgspec

from ludoteca.web.messages import Short


class ClientMessage(msgspec.Struct, tag=str.lower):
    """A message from the page. Its `type` is the class's name in lower case."""


class Hello(ClientMessage):
    """The first message. Tokens come here and not in the address, which would reach logs."""

    tokens: Annotated[list[Short], msgspec.Meta(max_length=16)]
    # For a spectator, who is not given the seats of the cookie's player.
    watches: bool = False


class Move(ClientMessage):
    """Make a move. It is answered by the next update, or else by a refusal."""

    seat: int
    decision: Short
    action: Short


class Review(ClientMessage):
    """Show a past moment, or the present if `at` is None."""

    at: Annotated[int, msgspec.Meta(ge=0)] | None


class Inspect(ClientMessage):
    """Send a node's details. `picked` is the node that the player has picked up, if any."""

    node: Short
    picked: Short = ""


class Replay(ClientMessage):
    """Show again what has happened since this seat's last move."""


class Text(ClientMessage):
    """Start or stop sending the text board."""

    wanted: bool


class Lift(ClientMessage):
    """Lift the curtain. It names the seat, so that a late message cannot lift the next player's."""

    seat: int


class React(ClientMessage):
    """Let this seat of a shared device look at its hand before it passes."""

    seat: int


class Ping(ClientMessage):
    """Point a piece out to everyone at the table."""

    piece: Short


class Heartbeat(ClientMessage):
    """Check that the connection still works."""


class Hint(ClientMessage):
    """Show a hint."""


class Analyse(ClientMessage):
    """Show the review of a finished game."""


class Understood(ClientMessage):
    """Stop explaining this kind of decision."""

    topic: Short


class Dismiss(ClientMessage):
    """Close what the coach panel is showing."""


class Visibility(ClientMessage):
    """Report that the page has become hidden or visible."""

    hidden: bool


_AFTER_HELLO: Any = [kind for kind in ClientMessage.__subclasses__() if kind is not Hello]
decode_message = msgspec.json.Decoder(reduce(or_, _AFTER_HELLO)).decode
