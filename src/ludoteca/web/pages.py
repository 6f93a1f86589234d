"""The catalogue, the tables' pages, and the pages about the site."""

from typing import Annotated, NamedTuple

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from markupsafe import Markup

from ludoteca.box import box_of
from ludoteca.guides.catalogue import Filters
from ludoteca.guides.pictures import MEDIA_TYPES
from ludoteca.guides.shelf import Title
from ludoteca.tables.errors import Forbidden, NotFound
from ludoteca.tables.table import Table
from ludoteca.web.fragments import table_words
from ludoteca.web.guide_views import catalogue_values
from ludoteca.web.messages import Short, read_body, reply
from ludoteca.web.site import TheSite, page, preferred_language
from ludoteca.words import Say

router = APIRouter(include_in_schema=False)

# A host's own SVG may hold a script, so pictures are served where none can run.
_PICTURE_HEADERS = {
    "cache-control": "public, max-age=31536000, immutable",
    "content-security-policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
    ),
}


class HeldTable(msgspec.Struct):
    id: Short
    tokens: Annotated[list[Short], msgspec.Meta(max_length=16)]


class _Row(NamedTuple):
    table: Table
    title: Title
    say: Say
    due: bool
    status: str
    sitting: str
    goes_on: bool


@router.get("/healthz")
async def liveness() -> Response:
    return reply({"status": "ok"})


@router.get("/docs")
async def api_page(request: Request) -> Response:
    return page(request, "api.html", "en")


@router.get("/pictures/{name}")
async def picture(site: TheSite, name: str) -> Response:
    image = site.shelf.image(name)
    if image and isinstance(image.content, str):
        return Response(image.content, headers=_PICTURE_HEADERS, media_type=MEDIA_TYPES[".svg"])
    if not image or isinstance(image.content, str) or not image.content.is_file():
        raise NotFound("no-page")
    media_type = MEDIA_TYPES[name[name.rindex(".") :]]
    return FileResponse(image.content, headers=_PICTURE_HEADERS, media_type=media_type)


@router.get("/")
@router.get("/tables/{table_id}")
async def in_my_language(request: Request) -> Response:
    """The browser carries the fragment, and so a seat's token, across the redirect."""
    address = request.url.replace(path=f"/{preferred_language(request)}{request.url.path}")
    target = f"{address.path}?{address.query}" if address.query else address.path
    return RedirectResponse(target, 302, {"vary": "Accept-Language, Cookie"})


@router.get("/{lang:language}/")
async def catalogue(request: Request, site: TheSite, lang: str) -> Response:
    values = catalogue_values(site.shelf, lang, Filters.read(request.query_params))
    return page(request, "catalogue.html", lang, **values)


@router.get("/{lang:language}/about")
async def about(request: Request, lang: str) -> Response:
    return page(request, "about.html", lang)


@router.get("/{lang:language}/tables")
async def my_tables(request: Request, lang: str) -> Response:
    return page(request, "mine.html", lang, rows=[])


@router.post("/{lang:language}/tables")
async def my_tables_filled(request: Request, site: TheSite, lang: str) -> Response:
    """The same page, for the tables and tokens that a device remembers."""
    rows = []
    for held in await read_body(request, list[HeldTable]):
        try:
            table = (await site.hall.find(held.id)).table
            seats = [table.seat_of(token) for token in held.tokens]
        except (NotFound, Forbidden):
            continue
        moment, say = table.moment, table_words(table, lang)
        due = any(seat in moment.to_move for seat in seats)
        box, result = box_of(moment), moment.result
        row = _Row(
            table,
            site.shelf.titles[box.id],
            say,
            due,
            status=box.voice.headline(result, say) if result else "",
            sitting=box.voice.sitting(moment.view(None), say),
            goes_on=bool(result and result.carry),
        )
        rows.append(row)
    # A campaign is listed once, by the latest sitting that this device knows.
    known = {row.table.id for row in rows}
    rows = [row for row in rows if not (row.goes_on and row.table.rematch in known)]
    rows.sort(key=lambda row: (not row.due, bool(row.status) and not row.goes_on))
    return page(request, "mine.html", lang, rows=rows)


@router.get("/{lang:language}/tables/{table_id}")
async def table(request: Request, site: TheSite, lang: str, table_id: str) -> Response:
    table = (await site.hall.find(table_id)).table
    box = box_of(table.moment)
    return page(
        request,
        "table/page.html",
        lang,
        table_id=table_id,
        box=box,
        is_lesson=bool(table.lesson),
        shows_hints=table.coaching.hints and len(table.people) > 1,
        title=box.voice.lexicon.say(lang)("title"),
        sprite=Markup(box.painter.art.sprite()),
        lan_origin=site.lan_origin,
    )
