"""The middleware for every request: origin and rate checks, security headers and timing."""

import logging
from collections.abc import Awaitable
from time import perf_counter

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludoteca.tables import metrics
from ludoteca.tables.errors import Forbidden, TableError
from ludoteca.web.errors import error_response
from ludoteca.web.limits import Limits, client_address

logger = logging.getLogger(__name__)

_HEADERS = {
    b"cache-control": b"no-cache",
    b"content-security-policy": (
        b"default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline';"
        b" object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    b"cross-origin-opener-policy": b"same-origin",
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
}


def is_cross_origin(scope: Scope) -> bool:
    """Return whether another site's page sent the request. Programs send no origin, and pass."""
    headers: dict[bytes, bytes] = dict(reversed(scope["headers"]))
    origin = headers.get(b"origin")
    if origin is None or headers.get(b"sec-fetch-site") == b"same-origin":
        return False
    return origin.partition(b"://")[2].lower() != headers.get(b"host", b"?").lower()


class Middleware:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        began = perf_counter()

        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                headers = message["headers"] = list(message.get("headers", ()))
                given = {name for name, _ in headers}
                headers += [header for header in _HEADERS.items() if header[0] not in given]
                _record_request(scope, message["status"], perf_counter() - began)
            return send(message)

        # The server drops the body of an answer to HEAD, so every page can treat it as GET.
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET"}
        connection, app = HTTPConnection(scope), self._app
        try:
            if scope.get("method") != "GET" and is_cross_origin(scope):
                raise Forbidden("origin")
            self._limits.requests.spend(client_address(connection))
        except TableError as error:
            app = error_response(connection, error)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def _record_request(scope: Scope, status: int, seconds: float) -> None:
    """Record a request's duration in the metrics, and log it at debug level."""
    # A request that asked to wait says nothing of how quick the server is.
    if not scope.get("state", {}).get("has_waited"):
        metrics.REQUEST_SECONDS.labels(status).observe(seconds)
    if logger.isEnabledFor(logging.DEBUG):
        # The route's pattern: the address itself is whatever the caller chose to write.
        route = getattr(scope.get("route"), "path", "")
        extra = {"method": scope["method"], "route": route, "status": status}
        logger.debug("Request", extra=extra | {"ms": round(1000 * seconds, 1)})
