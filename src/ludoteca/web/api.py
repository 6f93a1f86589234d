"""The HTTP API. The browser client makes its moves through it too."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ludoteca.engine.moment import Moment
from ludoteca.engine.record import write_record
from ludoteca.games import game_ids
from ludoteca.guides.lessons import lessons_of
from ludoteca.tables.errors import Conflict, NotFound
from ludoteca.tables.hall import Opened
from ludoteca.tables.room import Room
from ludoteca.tables.table import Coaching, Table
from ludoteca.web.errors import Unauthorised
from ludoteca.web.messages import (
    Join,
    Jotting,
    Move,
    NewLesson,
    NewTable,
    Notes,
    OpenedTable,
    Order,
    PlayOn,
    Rematch,
    SeatKey,
    TableState,
    Undo,
    described,
    read_body,
    reply,
)
from ludoteca.web.site import TheSite

router = APIRouter(prefix="/api/tables", tags=["tables"])

_bearer = HTTPBearer(auto_error=False, description="A seat's token.")
_SEATED = {"e401": "No token was sent.", "e403": "The token holds no seat at this table."}
_STALE = "The decision is stale, or has been answered."


async def _room(
    request: Request, site: TheSite, table_id: Annotated[str, Path(alias="id")]
) -> Room:
    room = await site.hall.find(table_id)
    request.state.game = room.table.moment.sitting.game.id
    return room


async def _token(
    request: Request, sent: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if sent is None and "authorization" in request.headers:
        raise Unauthorised("no-token")
    return sent.credentials if sent else None


TheRoom = Annotated[Room, Depends(_room)]
MaybeToken = Annotated[str | None, Depends(_token)]


async def _seat(room: TheRoom, token: MaybeToken) -> int:
    if token is None:
        raise Unauthorised("no-token")
    seat = room.table.seat_of(token)
    room.called()
    return seat


MySeat = Annotated[int, Depends(_seat)]


def _state(table: Table, seat: int | None, moment: Moment | None = None) -> Response:
    moment = moment or table.moment
    decision = None if seat is None else table.decision(seat)
    return reply(
        TableState(
            seat,
            moment.moves,
            decision,
            moment.to_move,
            moment.actions(seat),
            moment.view(seat),
            moment.result,
        )
    )


def _address(request: Request, table_id: str) -> str:
    return f"{request.base_url}tables/{table_id}"


def _key(request: Request, table_id: str, token: str) -> SeatKey:
    return SeatKey(token, f"{_address(request, table_id)}#seat={token}")


@router.post(
    "",
    **described(
        NewTable, OpenedTable, e422="No such game, seat kind, option or player count; a bad carry."
    ),
)
async def start_a_table(request: Request, site: TheSite) -> Response:
    """Tokens are shown only here: the server keeps their hashes. No seed is accepted."""
    asked = await read_body(request, NewTable)
    coaching = Coaching(asked.hints, asked.first_game)
    opened = await site.hall.open(
        asked.game, asked.seats, asked.names, asked.options or {}, asked.carry, coaching
    )
    return opened_table(request, opened)


@router.post("/lessons", include_in_schema=False)
async def start_a_lesson(request: Request, site: TheSite) -> Response:
    asked = await read_body(request, NewLesson)
    lesson = lessons_of(asked.game).get(asked.lesson) if asked.game in game_ids() else None
    if not lesson:
        raise NotFound("no-lesson")
    return opened_table(request, await site.hall.open_lesson(lesson))


@router.post(
    "/{id}/play-on",
    **described(PlayOn, OpenedTable, e409="Not over yet.", e422="No such moment, seat or level."),
)
async def play_on(request: Request, site: TheSite, room: TheRoom) -> Response:
    """A new table from a moment of a finished game. What the seat had not seen is dealt anew."""
    asked = await read_body(request, PlayOn)
    return opened_table(
        request, await site.hall.play_on(room.table, asked.at, asked.seat, asked.level)
    )


def opened_table(request: Request, opened: Opened) -> Response:
    room, tokens, invite = opened
    table = room.table
    url = _address(request, table.id)
    keys = [_key(request, table.id, token) if token else None for token in tokens]
    is_open = any(seat.is_open for seat in table.seats)
    return reply(OpenedTable(table.id, url, keys, f"{url}#invite={invite}" if is_open else None))


@router.get("/{id}", **described(None, TableState, e403=_SEATED["e403"]))
async def read_a_table(room: TheRoom, token: MaybeToken) -> Response:
    """As the token's seat, or without one as a spectator."""
    seat = None if token is None else await _seat(room, token)
    return _state(room.table, seat, room.present)


@router.post(
    "/{id}/moves",
    **described(Move, TableState, **_SEATED, e409=_STALE, e422="The rules forbid it."),
)
async def move(request: Request, room: TheRoom, seat: MySeat) -> Response:
    """Answers once the move is on disk."""
    asked = await read_body(request, Move)
    return _state(await room.play(seat, str(asked.decision), asked.action), seat)


@router.post(
    "/{id}/undo",
    **described(Undo, TableState, **_SEATED, e409=_STALE, e422="It cannot be taken back."),
)
async def undo(request: Request, room: TheRoom, seat: MySeat) -> Response:
    """Takes back the seat's last action. Chance, a reveal or another's move prevents it."""
    asked = await read_body(request, Undo)
    return _state(await room.undo(seat, asked.decision), seat)


@router.post(
    "/{id}/order",
    **described(Order, TableState, **_SEATED, e409="Stale, or no such order is on offer."),
)
async def give_a_standing_order(request: Request, room: TheRoom, seat: MySeat) -> Response:
    """Until it lapses, the server passes for the seat, after a delay like a person's."""
    asked = await read_body(request, Order)
    return _state(await room.set_order(seat, asked.decision, asked.order), seat)


@router.get("/{id}/notes", dependencies=[Depends(_seat)], **described(None, Notes, **_SEATED))
async def read_the_notes(room: TheRoom) -> Response:
    """The seats share them, and a campaign takes them on to its next sitting."""
    return reply(Notes(room.table.notes))


@router.post("/{id}/notes", **described(Jotting, Notes, **_SEATED, e422="Empty, or too much."))
async def change_the_notes(request: Request, room: TheRoom, seat: MySeat) -> Response:
    """Any seat may add a note or remove one."""
    asked = await read_body(request, Jotting)
    change = room.remove_note(asked.remove) if asked.remove else room.add_note(seat, asked.text)
    return reply(Notes((await change).notes))


@router.post("/{id}/resign", **described(None, TableState, **_SEATED, e422="The game is over."))
async def resign(room: TheRoom, seat: MySeat) -> Response:
    """Ends a duel. Where other people can play on, a bot takes the seat."""
    return _state(await room.resign(seat), seat)


@router.post(
    "/{id}/join", **described(Join, SeatKey, e403="Wrong invitation.", e409="The seat is taken.")
)
async def join(request: Request, room: TheRoom) -> Response:
    """Takes an open seat, with the secret that follows `#invite=` in the invitation."""
    asked = await read_body(request, Join)
    return reply(
        _key(request, room.table.id, await room.join(asked.invite, asked.seat, asked.name))
    )


@router.post("/{id}/token", dependencies=[Depends(_seat)], **described(None, SeatKey, **_SEATED))
async def replace_the_token(request: Request, room: TheRoom, token: MaybeToken) -> Response:
    """The old token and its link stop working."""
    assert token
    return reply(_key(request, room.table.id, await room.replace_token(token)))


@router.post(
    "/{id}/rematch",
    dependencies=[Depends(_seat)],
    **described(None, Rematch, **_SEATED, e409="Not over yet."),
)
async def rematch(request: Request, site: TheSite, room: TheRoom) -> Response:
    """One new table for all who ask, with the same tokens.

    After a result with a carry it is the campaign's next sitting, with everyone in place.
    Otherwise everyone is a seat further on.
    """
    table_id = await site.hall.rematch(room)
    return reply(Rematch(table_id, _address(request, table_id)))


@router.get("/{id}/record", **described(None, None, e409="Not over yet."))
async def download_the_record(room: TheRoom) -> Response:
    """The finished game, for `ludoteca replay` and `ludoteca.from_json`."""
    table = room.table
    if not table.moment.result:
        raise Conflict("not-over")
    name = f"{table.moment.sitting.game.id}-{table.id}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(write_record(table.moment), headers=headers, media_type="application/json")
