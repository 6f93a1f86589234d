"""The HTTP API."""

from ludoteca.web.api import chat, creation, moves, push, seats

ROUTERS = (moves.router, creation.router, seats.router, chat.router, push.router)
