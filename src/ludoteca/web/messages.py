"""The bodies of the HTTP API, and their OpenAPI descriptions."""

from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from ludoteca.engine.game import Json, Result
from ludoteca.games import game_ids
from ludoteca.tables.errors import TableError
from ludoteca.tables.table import Note

MAX_BODY = 16_384

T = TypeVar("T")
Short = Annotated[str, msgspec.Meta(max_length=200)]


class Malformed(TableError):
    pass


class TooLarge(TableError):
    pass


class Body(msgspec.Struct, forbid_unknown_fields=True):
    pass


class NewTable(Body):
    """Each of `seats` is "human", "bot:LEVEL", or "open" for whoever has the invitation."""

    game: Annotated[Short, msgspec.Meta(examples=list(game_ids()))]
    seats: Annotated[list[Short], msgspec.Meta(max_length=16, examples=[["human", "bot:easy"]])]
    options: Annotated[dict[Short, Short | int | bool] | None, msgspec.Meta(examples=[{}])] = None
    names: Annotated[list[Short], msgspec.Meta(examples=[[]])] = []
    carry: Annotated[
        Json | None,
        msgspec.Meta(description="A result's, to go on with its campaign.", examples=[None]),
    ] = None
    hints: Annotated[bool, msgspec.Meta(description="Allow hints between people.")] = False
    first_game: Annotated[
        bool, msgspec.Meta(description="Explain each kind of decision once, in the page.")
    ] = False


class NewLesson(Body):
    game: Short
    lesson: Short


class PlayOn(Body):
    """`at` counts the frames of the game's record from 0. Bots of `level` take the other seats."""

    at: int
    seat: int
    level: Short = "normal"


class Move(Body):
    """`decision` is the one that came with the table, and `action` one of its `actions`."""

    decision: Short | int
    action: Short


class Undo(Body):
    """With `decision`, a repeated request cannot take back a second action."""

    decision: Short | None = None


class Order(Body):
    """`order` is "change" or "turn", with the present `decision`; or null to withdraw it."""

    order: Short | None
    decision: Short | None = None


class Jotting(Body):
    """Either `text` to add a note, or the id of one to `remove`."""

    text: str = ""
    remove: Short | None = None


class Notes(msgspec.Struct):
    notes: tuple[Note, ...]


class Join(Body):
    invite: Short
    seat: int
    name: Short = ""


class SeatKey(msgspec.Struct):
    token: str
    url: str


class OpenedTable(msgspec.Struct, omit_defaults=True):
    """`url` is for spectators. `invite` is there if a seat is open."""

    id: str
    url: str
    seats: list[SeatKey | None]
    invite: str | None = None


class Rematch(msgspec.Struct):
    id: str
    url: str


class TableState(msgspec.Struct):
    """The table as one seat sees it. For a spectator, `seat` and `decision` are null."""

    seat: int | None
    moves: int
    decision: str | None
    to_move: tuple[int, ...]
    actions: list[str]
    view: Json
    result: Result | None


class Problem(msgspec.Struct, omit_defaults=True):
    """`error` is a fixed code. An illegal move also has its `rule` and the rule's `url`."""

    error: str
    message: str
    rule: str | None = None
    url: str | None = None


_BODIES = (
    NewTable,
    PlayOn,
    Move,
    Undo,
    Order,
    Jotting,
    Notes,
    Join,
    SeatKey,
    OpenedTable,
    Rematch,
    TableState,
    Problem,
)
_REFERENCE = "#/components/schemas/{name}"


async def read_body(request: Request, shape: type[T]) -> T:
    data = b""
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_BODY:
                raise TooLarge("too-large", limit=MAX_BODY)
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf") or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, ClientDisconnect) as error:
        raise Malformed("malformed", cause=f"{error!s:.200}") from None


def reply(body: object, status: int = 200) -> Response:
    return Response(
        msgspec.json.encode(body), status, {"cache-control": "no-store"}, "application/json"
    )


def schemas() -> Json:
    return msgspec.json.schema_components(_BODIES, ref_template=_REFERENCE)[1]


def _content(shape: type) -> Json:
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(name=shape.__name__)}}}


def described(takes: type | None, gives: type | None, **problems: str) -> dict[str, Any]:
    """A route's OpenAPI description. Each problem is a keyword such as `e409`."""
    responses: dict[int | str, Json] = {
        int(code[1:]): {"description": cause, "content": _content(Problem)}
        for code, cause in problems.items()
    }
    responses["4XX"] = {
        "description": "The request was refused, and changed nothing.",
        "content": _content(Problem),
    }
    if gives:
        responses[200] = {"content": _content(gives)}
    extra = (
        {"requestBody": {"required": takes is not Undo, "content": _content(takes)}}
        if takes
        else None
    )
    return {"responses": responses, "openapi_extra": extra}
