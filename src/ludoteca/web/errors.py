"""Every failure as an answer that names its cause: JSON for the API, a page for people."""

import logging

from fastapi import FastAPI, Request, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from ludoteca.engine.refusals import IllegalAction
from ludoteca.tables.errors import Conflict, Forbidden, Invalid, NotFound, TableError, WrongTry
from ludoteca.web.messages import Malformed, Problem, TooLarge, reply
from ludoteca.web.site import WORDS, browser_language, page, preferred_language, rule_address
from ludoteca.words import LANGUAGES

logger = logging.getLogger(__name__)


class Unauthorised(TableError):
    pass


_STATUS = {
    Malformed: 400,
    Unauthorised: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Invalid: 422,
}


def _answer(request: Request, status: int, error: TableError) -> Response:
    first = request.url.path.split("/")[1]
    if first == "api":
        message = WORDS.say(browser_language(request))(f"error-{error.code}", **error.details)
        return reply(Problem(error.code, message), status)
    lang = first if first in LANGUAGES else preferred_language(request)
    return page(
        request,
        "error.html",
        lang,
        status,
        message=WORDS.say(lang)(f"error-{error.code}", **error.details),
    )


def install(app: FastAPI) -> None:
    @app.exception_handler(TableError)
    async def table_error(request: Request, error: TableError) -> Response:
        response = _answer(request, _STATUS[type(error)], error)
        if isinstance(error, Unauthorised):
            response.headers["www-authenticate"] = "Bearer"
        return response

    @app.exception_handler(WrongTry)
    async def wrong_try(request: Request, error: WrongTry) -> Response:
        return reply(Problem(error.code, error.why[browser_language(request)]), 422)

    @app.exception_handler(IllegalAction)
    async def illegal_action(request: Request, error: IllegalAction) -> Response:
        lang = browser_language(request)
        url = rule_address(lang, request.state.game, error.rule)
        return reply(Problem("illegal", error.explain(lang), error.rule, url), 422)

    @app.exception_handler(HTTPException)
    async def no_such_route(request: Request, error: HTTPException) -> Response:
        response = _answer(
            request,
            error.status_code,
            TableError("method" if error.status_code == 405 else "no-page"),
        )
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(SQLAlchemyError)
    async def storage_error(request: Request, error: SQLAlchemyError) -> Response:
        logger.error("The database failed: %s", error)
        return _answer(request, 503, TableError("storage"))
