"""The WebSocket that keeps a page up to date. It is private to the browser client."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ludoteca.engine.game import Json
from ludoteca.kit.definition import definition_of
from ludoteca.storage.database import StoreError
from ludoteca.tables import metrics
from ludoteca.tables.errors import Damaged, GameCrashed, NotFound, TooMany, Unreadable
from ludoteca.tables.presence import Page
from ludoteca.tables.room import Room
from ludoteca.tables.seats import one_line
from ludoteca.web.errors import error_response
from ludoteca.web.messages import Short
from ludoteca.web.session import Session
from ludoteca.web.site import WORDS, Site, site_of

router = APIRouter()

_HELLO_SECONDS = 10
_NO_TABLE, _BAD_MESSAGE, _TRY_AGAIN = 4404, 4400, 1013


class ClientMessage(msgspec.Struct, tag=str.lower):
    """A message from the page. Its `type` is the class's name in lower case."""


class Hello(ClientMessage):
    """The first message. Tokens come here and not in the address, which would reach logs."""

    tokens: Annotated[list[Short], msgspec.Meta(max_length=16)]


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
_decode = msgspec.json.Decoder(reduce(or_, _AFTER_HELLO)).decode


def _send(socket: WebSocket, message: object) -> Awaitable[None]:
    return socket.send_text(msgspec.json.encode(message).decode())


async def _receive(socket: WebSocket) -> str:
    """Return the next text message, or "" for a binary one. Raise once the page disconnects."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


@router.websocket("/{lang:language}/tables/{table_id}/live")
async def table_socket(socket: WebSocket, lang: str, table_id: str) -> None:
    """Accept a page's WebSocket, if the limits allow, and serve it until it closes."""
    site = site_of(socket)
    try:
        with site.limits.track_connection(socket, table_id), metrics.PAGES.track_inprogress():
            await socket.accept()
            with suppress(WebSocketDisconnect):
                await socket.close(*await _run_session(socket, site, lang, table_id))
    except TooMany as error:
        await socket.send_denial_response(error_response(socket, error))


async def _run_session(socket: WebSocket, site: Site, lang: str, table_id: str) -> tuple[int, str]:
    """Read the page's hello and serve it. Return the code and reason with which to close it."""
    try:
        room = await site.registry.find(table_id)
        hello = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
        rules = site.guides.titles[room.table.moment.config.game.id].rules[lang]
        session = Session(lang, msgspec.json.decode(hello, type=Hello).tokens, rules)
        for seat in session.held_seats(room.table):
            await room.record_token_use(seat)
        await _serve(socket, room, session, site)
    except NotFound:
        return _NO_TABLE, "No such table"
    except (msgspec.DecodeError, RecursionError, TimeoutError):
        return _BAD_MESSAGE, "Malformed message"
    except (GameCrashed, Damaged, Unreadable) as error:
        message = WORDS.say(lang)(f"error-{error.code}", **error.details)
        await _send(socket, {"type": "fault", "message": message})
    except StoreError:
        pass
    return _TRY_AGAIN, "Try again later"


async def _serve(socket: WebSocket, room: Room, session: Session, site: Site) -> None:
    """Send updates and handle the page's messages until it disconnects or its room closes."""
    analyser = site.registry.analyser
    page = Page(frozenset(session.hashes))
    # One request to the coach waits while another is computed, and any more are dropped.
    coach_requests: asyncio.Queue[Hint | Analyse] = asyncio.Queue(1)

    session_lock = asyncio.Lock()

    async def send_updates() -> None:
        # Always the latest table, so a slow page catches up in one message and holds up nobody.
        while await page.changed.wait() and not room.is_closed:
            page.changed.clear()
            try:
                async with session_lock:
                    if session.may_be_slow(room.table):
                        update = await asyncio.to_thread(session.update, room)
                    else:
                        update = session.update(room)
            except Exception as error:
                raise room.report_render_error(room.table, error, session.seat) from None
            if page.pings:
                update["pings"], page.pings = page.pings, ()
            await _send(socket, update)

    async def receive_messages() -> None:
        while True:
            message = _decode(await _receive(socket))
            # Over its limit a page is simply read more slowly.
            while seconds := site.limits.messages.try_spend(id(page)):
                await asyncio.sleep(seconds)
            if isinstance(message, Hint | Analyse):
                with suppress(asyncio.QueueFull):
                    coach_requests.put_nowait(message)
            elif isinstance(message, Visibility):
                page.is_hidden = message.hidden
                room.refresh_presence()
            else:
                async with session_lock:
                    try:
                        reply = _handle_message(message, room, session)
                    except Exception as error:
                        raise room.report_render_error(room.table, error, session.seat) from None
                if reply:
                    await _send(socket, reply)
                else:
                    page.changed.set()

    async def run_coach() -> None:
        """Compute the hints and reviews that the page asks for, one at a time."""
        coach_panel, on_change = session.coach_panel, page.changed.set
        while True:
            if isinstance(await coach_requests.get(), Hint):
                await coach_panel.ask_for_hint(room.table, session.seat, analyser, on_change)
            else:
                seats = session.seats_to_review(room.table)
                await coach_panel.ask_for_review(room.table, seats, analyser, on_change)

    room.add_page(page)
    tasks = [asyncio.create_task(job()) for job in (send_updates, receive_messages, run_coach)]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        room.remove_page(page)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _handle_message(message: ClientMessage, room: Room, session: Session) -> Json | None:
    """Apply a message, and return its direct reply, or None if the next update is the reply."""
    match message:
        case Heartbeat():
            return {"type": "heartbeat"}
        case Inspect(node, picked):
            return session.sheet(room.table, node, picked)
        case Ping(piece) if session.seat is not None:
            room.ping(session.seat, one_line(piece))
        case Replay():
            session.wants_replay = True
        case Review(at):
            session.reviewing = at
        case Text(wanted):
            session.wants_text = wanted
        case Understood(topic) if topic in definition_of(room.table.moment).narrator.decisions:
            session.coach_panel.explained.add(topic)
        case Dismiss():
            session.coach_panel.dismiss()
        case Lift(seat):
            session.lift_curtain(seat)
        case React(seat):
            session.let_react(room.table, seat)
    return None
