"""Turns errors into responses: JSON for the API, and a page for people."""

import logging

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ludoteca.engine.refusals import IllegalAction
from ludoteca.storage.database import StoreError
from ludoteca.tables import errors
from ludoteca.tables.errors import TableError, WrongLessonMove
from ludoteca.text import LANGUAGES
from ludoteca.web.limits import Unauthorised
from ludoteca.web.messages import Malformed, Problem, TooLarge, reply
from ludoteca.web.site import WORDS, browser_language, page, preferred_language, rule_address

logger = logging.getLogger(__name__)

EXPECTED = (WrongLessonMove, TableError, IllegalAction, HTTPException, StoreError)

_STATUS = {
    Malformed: 400,
    Unauthorised: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    TooLarge: 413,
    errors.Invalid: 422,
    errors.TooMany: 429,
    errors.GameCrashed: 500,
    errors.Damaged: 500,
    errors.Unreadable: 503,
}


def problem_of(
    error: TableError | WrongLessonMove | IllegalAction, lang: str, game: str = ""
) -> Problem:
    """Put an error into words. An illegal move also gets the address of its rule in `game`."""
    if isinstance(error, WrongLessonMove):
        return Problem(error.code, error.why[lang])
    if isinstance(error, IllegalAction):
        return Problem(
            "illegal", error.explain(lang), error.rule, rule_address(lang, game, error.rule)
        )
    message, cause = (
        WORDS.say(lang)(f"error-{error.code}", **error.details),
        error.details.get("cause"),
    )
    return Problem(error.code, message, detail=str(cause) if cause else None)


def storage_error(error: Exception) -> TableError:
    """Log a failure of the database, and return the error to tell the caller."""
    logger.error("The database failed", extra={"error": str(error)})
    return TableError("storage")


def error_response(
    request: HTTPConnection, error: TableError, status: int | None = None
) -> Response:
    """Return the response for a TableError, in the caller's language."""
    first_segment = request.scope["path"].lstrip("/").partition("/")[0]
    status = status or _STATUS[type(error)]
    lang = first_segment if first_segment in LANGUAGES else preferred_language(request)
    wants_json = first_segment == "api" or request.scope["type"] == "websocket"
    problem = problem_of(error, browser_language(request) if wants_json else lang)
    if wants_json:
        response = reply(problem, status)
    else:
        response = page(request, "error.html", lang, status, message=problem.message)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    elif status in (429, 503):
        response.headers["retry-after"] = str(error.details.get("seconds", 5))
    return response


def handle_exception(request: Request, error: Exception) -> Response:
    """Return the response for an exception of one of the `EXPECTED` types."""
    if isinstance(error, WrongLessonMove | IllegalAction):
        return reply(problem_of(error, browser_language(request), request.state.game), 422)
    if isinstance(error, TableError):
        return error_response(request, error)
    if isinstance(error, HTTPException):
        code = "method" if error.status_code == 405 else "no-page"
        response = error_response(request, TableError(code), error.status_code)
        response.headers.update(error.headers or {})
        return response
    return error_response(request, storage_error(error), 503)
