"""The WebSocket that keeps a page up to date. It is private to the browser client."""

import asyncio
from contextlib import suppress
from typing import Annotated

import msgspec
import segno
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ludoteca.box import box_of
from ludoteca.tables.adviser import Adviser
from ludoteca.tables.errors import NotFound
from ludoteca.tables.room import Page, Room
from ludoteca.tables.table import hashed
from ludoteca.web.messages import Short
from ludoteca.web.site import TheSite
from ludoteca.web.watcher import Watcher

router = APIRouter()

_HELLO_SECONDS = 10
_NO_TABLE, _BAD_MESSAGE = 4404, 4400


class Ask(msgspec.Struct, tag=str.lower):
    pass


class Hello(Ask):
    """Tokens come in a message and not in the address, which would reach logs."""

    tokens: Annotated[list[Short], msgspec.Meta(max_length=16)]


class Review(Ask):
    at: Annotated[int, msgspec.Meta(ge=0)] | None


class Inspect(Ask):
    piece: Short


class Pick(Ask):
    piece: Short


class Text(Ask):
    wanted: bool


class Qr(Ask):
    link: Annotated[str, msgspec.Meta(max_length=400)]


class Lift(Ask):
    pass


class Ping(Ask):
    piece: Short


class Hail(Ask):
    pass


class Hint(Ask):
    pass


class Analyse(Ask):
    pass


class Understood(Ask):
    topic: Short


class Away(Ask):
    pass


_decode = msgspec.json.Decoder(
    Review | Inspect | Pick | Text | Qr | Lift | Ping | Hail | Hint | Analyse | Understood | Away
).decode


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(msgspec.json.encode(message).decode())


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


@router.websocket("/{lang:language}/tables/{table_id}/live")
async def live(socket: WebSocket, site: TheSite, lang: str, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            room = await site.hall.find(table_id)
            hello = await asyncio.wait_for(_receive(socket), _HELLO_SECONDS)
            watcher = Watcher(lang, msgspec.json.decode(hello, type=Hello).tokens)
            await _serve(socket, room, watcher, site.hall.adviser)
        except NotFound:
            await socket.close(_NO_TABLE, "No such table")
        except (msgspec.DecodeError, RecursionError, TimeoutError):
            await socket.close(_BAD_MESSAGE, "Malformed message")


async def _serve(socket: WebSocket, room: Room, watcher: Watcher, adviser: Adviser) -> None:
    page = Page(frozenset(map(hashed, watcher.tokens)))
    # One question for the coach waits while another is thought out, and any more are dropped.
    questions: asyncio.Queue[Hint | Analyse] = asyncio.Queue(1)

    async def push() -> None:
        # Always the latest table, so a slow page skips scenes and holds up nobody.
        while await page.changed.wait():
            page.changed.clear()
            colours = box_of(room.table.moment).painter.seat_colours
            pings = [(piece, colours[seat]) for seat, piece in page.pings]
            page.pings.clear()
            await _send(socket, watcher.update(room.table, room.clock) | {"pings": pings})

    async def listen() -> None:
        while True:
            ask = _decode(await _receive(socket))
            if isinstance(ask, Hint | Analyse):
                with suppress(asyncio.QueueFull):
                    questions.put_nowait(ask)
            elif answer := _answer(ask, room, watcher):
                await _send(socket, answer)
            else:
                page.changed.set()

    async def advise() -> None:
        counsel, tell = watcher.counsel, page.changed.set
        while True:
            if isinstance(await questions.get(), Hint):
                await counsel.ask_for_hint(room.table, watcher.seat, adviser, tell)
            else:
                seats = watcher.seats_to_review(room.table)
                await counsel.ask_for_review(room.table, seats, adviser, tell)

    room.enter(page)
    tasks = [asyncio.create_task(job()) for job in (push, listen, advise)]
    try:
        for ended in asyncio.as_completed(tasks):
            await ended
    finally:
        room.leave(page)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _answer(ask: Ask, room: Room, watcher: Watcher) -> dict[str, str] | None:
    """The reply to a question, or None where the scene itself is the reply."""
    match ask:
        case Hail():
            return {"type": "here"}
        case Qr(link):
            code = segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", border=2)
            return {"type": "qr", "html": code}
        case Inspect(piece):
            try:
                return {"type": "sheet", "piece": piece, "html": watcher.sheet(room.table, piece)}
            except (LookupError, ValueError, AssertionError):
                # The piece left the table while the question was on its way.
                return {"type": "sheet", "piece": piece, "html": ""}
        case Ping(piece) if watcher.seat is not None:
            for page in room.pages:
                page.pings.append((watcher.seat, piece))
                page.changed.set()
        case Pick(piece):
            watcher.pick(room.table, piece)
        case Review(at):
            watcher.reviewing = at
        case Text(wanted):
            watcher.wants_text = wanted
        case Understood(topic) if topic in box_of(room.table.moment).voice.decisions:
            watcher.counsel.explained.add(topic)
        case Away():
            watcher.counsel.put_away()
        case Lift():
            watcher.lift_curtain()
    return None
