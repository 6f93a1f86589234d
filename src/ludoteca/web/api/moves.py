"""The routes that read a table and make moves."""

import asyncio

from fastapi import Depends, Request, Response

from ludoteca.engine.chance import make_key
from ludoteca.engine.record import write_record
from ludoteca.engine.sharing import sample_record
from ludoteca.tables import edits
from ludoteca.tables.errors import Conflict
from ludoteca.web.api.dependencies import (
    STALE,
    TOKEN_ERRORS,
    CallerDep,
    RoomDep,
    SeatOrSpectator,
    new_router,
    state_reply,
)
from ludoteca.web.api.waiting import wait_if_asked
from ludoteca.web.limits import client_address
from ludoteca.web.messages import Move, Order, TableState, Undo, openapi_docs, read_body, reply
from ludoteca.web.site import SiteDep

router = new_router()


@router.post(
    "/{id}/moves",
    **openapi_docs(Move, TableState, **TOKEN_ERRORS, e409=STALE, e422="The rules forbid it."),
)
async def move(request: Request, caller: CallerDep) -> Response:
    """Make a move.

    The answer comes once the move is on disk. With `Prefer: return=minimal` the answer is `{}`.
    """
    body = await read_body(request, Move)
    table = await caller.room.change(edits.play, caller.seat, str(body.decision), body.action)
    if request.headers.get("prefer") == "return=minimal":
        return reply({})
    return state_reply(caller.room, table, caller.seat)


_READ_DOCS = openapi_docs(None, TableState, e403=TOKEN_ERRORS["e403"])
_READ_DOCS["openapi_extra"] = {"security": [{}]}


@router.get("/{id}", dependencies=[Depends(wait_if_asked)], **_READ_DOCS)
async def read_a_table(room: RoomDep, seat: SeatOrSpectator) -> Response:
    """Return the table as the token's seat sees it, or as a spectator if there is no token.

    With a token and `Prefer: wait=8`, the answer waits up to that many seconds for the seat's turn.
    """
    return state_reply(room, room.table, seat, room.current_moment)


@router.get("/{id}/sample", **openapi_docs(None, None, **TOKEN_ERRORS, e429="Too many samples."))
async def draw_a_sample(request: Request, site: SiteDep, caller: CallerDep) -> Response:
    """Return the record of a match that looks the same to the seat, with the rest dealt anew."""
    room, seat, table = caller.room, caller.seat, caller.room.table
    site.limits.seat_samples.spend((table.id, seat))
    site.limits.samples.spend(client_address(request))
    try:
        record = await asyncio.to_thread(sample_record, room.current_moment, seat, make_key(None))
    except Exception as error:
        raise room.report_render_error(table, error, seat) from None
    return Response(record, headers={"cache-control": "no-store"}, media_type="application/json")


@router.post(
    "/{id}/undo",
    **openapi_docs(Undo, TableState, **TOKEN_ERRORS, e409=STALE, e422="It cannot be taken back."),
)
async def undo(request: Request, caller: CallerDep) -> Response:
    """Take back the seat's last action. Chance, a reveal or another seat's move prevents it."""
    body = await read_body(request, Undo)
    table = await caller.change(edits.undo, caller.seat, body.decision)
    return state_reply(caller.room, table, caller.seat)


@router.post(
    "/{id}/order",
    **openapi_docs(Order, TableState, **TOKEN_ERRORS, e409="Stale, or no such order is on offer."),
)
async def give_a_standing_order(request: Request, caller: CallerDep) -> Response:
    """Ask for time to think, or have the server pass for the seat until the order lapses."""
    body = await read_body(request, Order)
    table = await caller.change(edits.set_order, caller.seat, body.decision, body.order)
    return state_reply(caller.room, table, caller.seat)


@router.post(
    "/{id}/resign", **openapi_docs(None, TableState, **TOKEN_ERRORS, e422="The game is over.")
)
async def resign(caller: CallerDep) -> Response:
    """Resign. That ends a duel; where other people can play on, a bot takes the seat."""
    return state_reply(caller.room, await caller.change(edits.resign, caller.seat), caller.seat)


@router.get("/{id}/record", **openapi_docs(None, None, e409="Not over yet."))
async def download_the_record(room: RoomDep) -> Response:
    """Return a finished game's record, for `ludoteca replay`, `ludoteca.from_json` or uploading."""
    table = room.table
    if not table.moment.result:
        raise Conflict("not-over")
    name = f"{table.moment.config.game.id}-{table.id}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    record = await asyncio.to_thread(write_record, table.moment, [s.name for s in table.seats])
    return Response(record, headers=headers, media_type="application/json")
