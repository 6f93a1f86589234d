"""Who is calling, about which table, and the answers that many routes give."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.security import HTTPBearer

from ludoteca.engine.moment import Moment
from ludoteca.tables.room import Room
from ludoteca.tables.table import Table
from ludoteca.web.limits import Unauthorised
from ludoteca.web.messages import SeatKey, TableState, reply
from ludoteca.web.site import site_of

SEATED = {"e401": "No token was sent.", "e403": "The token holds no seat at this table."}
STALE = "The decision is stale, or has been answered."


def new_router() -> APIRouter:
    return APIRouter(prefix="/api/tables", tags=["tables"])


async def _room(request: Request, table_id: Annotated[str, Path(alias="id")]) -> Room:
    room = await site_of(request).hall.find(table_id)
    request.state.game = room.table.moment.sitting.game.id
    return room


class Caller(NamedTuple):
    room: Room
    seat: int
    token: str


class _Seated(HTTPBearer):
    """One dependency for the table, the token and the seat: each costs a move about 40 µs."""

    async def __call__(  # type: ignore[override]
        self, request: Request, table_id: Annotated[str, Path(alias="id")]
    ) -> Caller:
        room = await _room(request, table_id)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorised("no-token")
        seat = room.table.seat_of(token.strip())
        room.called(seat)
        return Caller(room, seat, token.strip())


seated = _Seated(scheme_name="HTTPBearer", description="A seat's token.")
TheRoom = Annotated[Room, Depends(_room)]
Me = Annotated[Caller, Depends(seated)]


def state(room: Room, table: Table, seat: int | None, moment: Moment | None = None) -> Response:
    moment = moment or table.moment
    decision = None if seat is None else table.decision(seat)
    try:
        actions, view = moment.actions(seat), moment.view(seat)
    except Exception as error:
        raise room.broken(table, error, seat) from None
    return reply(
        TableState(seat, moment.moves, decision, moment.to_move, actions, view, moment.result)
    )


def address(request: Request, table_id: str) -> str:
    return f"{request.base_url}tables/{table_id}"


def seat_key(request: Request, table_id: str, token: str) -> SeatKey:
    return SeatKey(token, f"{address(request, table_id)}#seat={token}")
