"""The routes about seats: joining, replacing a token, warnings and stand-in bots."""

from contextlib import suppress

from fastapi import Request, Response

from ludoteca.tables import edits
from ludoteca.tables.errors import Conflict, NotFound
from ludoteca.tables.table import Table
from ludoteca.web.api.dependencies import (
    TOKEN_ERRORS,
    CallerDep,
    RoomDep,
    Token,
    new_router,
    seat_key,
    state_reply,
)
from ludoteca.web.messages import (
    AboutSeat,
    Join,
    SeatKey,
    TableState,
    openapi_docs,
    read_body,
    reply,
    request_key,
)
from ludoteca.web.site import SiteDep

router = new_router()


def _issued_token(table: Table, token_request: edits.TokenRequest) -> str:
    """Return the token that this request has just been given, or raise Conflict."""
    seat = token_request.seat_at(table)
    if seat is None or not (receipt := table.seats[seat].receipt):
        raise Conflict("stale")
    return token_request.token(receipt)


@router.post(
    "/{id}/join", **openapi_docs(Join, SeatKey, e403="Wrong invitation.", e409="The seat is taken.")
)
async def join(request: Request, site: SiteDep, room: RoomDep) -> Response:
    """Take an open seat, with the secret that follows `#invite=` in the invitation."""
    body = await read_body(request, Join)
    token_request = edits.TokenRequest(body.invite, body.name, request_key(request))
    table = await room.change(edits.join, body.seat, token_request, site.second_invite(room.table))
    return reply(seat_key(request, table.id, _issued_token(table, token_request)))


@router.post("/{id}/token", **openapi_docs(None, SeatKey, **TOKEN_ERRORS))
async def replace_the_token(request: Request, site: SiteDep, room: RoomDep, old: Token) -> Response:
    """Replace a seat's token. The old one stops working here and at the table's rematches."""
    # A repeat comes with the old token, which holds no seat by then, so the edit checks it.
    token_request = edits.TokenRequest(old, key=request_key(request))
    table = await room.change(edits.replace_token, token_request)
    token = _issued_token(table, token_request)
    with suppress(NotFound):
        while table.rematch:
            later = await site.registry.find(table.rematch)
            table = await later.change(edits.propagate_token, old, token)
    return reply(seat_key(request, room.table.id, token))


@router.post(
    "/{id}/warn",
    **openapi_docs(AboutSeat, TableState, **TOKEN_ERRORS, e409="That seat cannot be warned now."),
)
async def warn_a_silent_player(request: Request, site: SiteDep, caller: CallerDep) -> Response:
    """At a live table, ask someone who is due whether they are still there."""
    seat = (await read_body(request, AboutSeat)).seat
    await site.registry.count_downtime(caller.room)
    return state_reply(caller.room, await caller.change(edits.warn, seat, caller.seat), caller.seat)


@router.post(
    "/{id}/hand-over",
    **openapi_docs(
        AboutSeat, TableState, **TOKEN_ERRORS, e409="That seat cannot be handed over now."
    ),
)
async def hand_a_seat_to_a_bot(request: Request, site: SiteDep, caller: CallerDep) -> Response:
    """Give a seat to a bot.

    It may be your own, an open one, or that of a player who is out of time or ignored a warning.
    """
    seat = (await read_body(request, AboutSeat)).seat
    await site.registry.count_downtime(caller.room)
    table = await caller.change(edits.hand_over, seat, caller.seat)
    return state_reply(caller.room, table, caller.seat)


@router.post("/{id}/take-back", **openapi_docs(None, TableState, **TOKEN_ERRORS))
async def take_the_seat_back(caller: CallerDep) -> Response:
    """Take your seat back from its stand-in bot, or answer a warning. A move does both too."""
    return state_reply(caller.room, await caller.change(edits.take_back, caller.seat), caller.seat)


@router.post(
    "/{id}/reopen", **openapi_docs(AboutSeat, TableState, **TOKEN_ERRORS, e409="It was never open.")
)
async def open_a_seat_again(request: Request, caller: CallerDep) -> Response:
    """Reopen an open seat that was given to a bot, so that the invitation works again."""
    seat = (await read_body(request, AboutSeat)).seat
    table = await caller.change(edits.reopen, seat, caller.seat)
    return state_reply(caller.room, table, caller.seat)
