"""What lets a phone search a guide, keep it offline and install the site."""

from functools import cache
from hashlib import blake2b

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from ludoteca.guides.shelf import Shelf, Title
from ludoteca.web.bundles import Edition, manifest
from ludoteca.web.game_pages import title_of
from ludoteca.web.site import STATIC, TheSite, page

router = APIRouter(include_in_schema=False)

_SERVED = Edition()


@cache
def _guide_list(title: Title, lang: str) -> str:
    return _SERVED.guide(title, lang)[f"/{lang}/games/{title.id}/offline.json"]


@cache
def _catalogue_list(shelf: Shelf, lang: str) -> str:
    return _SERVED.catalogue(shelf, lang)[f"/{lang}/offline.json"]


def _json(request: Request, text: str) -> Response:
    tag = {"etag": f'W/"{blake2b(text.encode(), digest_size=8).hexdigest()}"'}
    if request.headers.get("if-none-match") == tag["etag"]:
        return Response(status_code=304, headers=tag)
    return Response(text, headers=tag, media_type="application/json")


@router.get("/sw.js")
async def service_worker() -> Response:
    """At the root, because a worker looks after only what is below it."""
    return FileResponse(STATIC / "sw.js")


@router.get("/{lang:language}/manifest.json")
async def web_manifest(lang: str) -> Response:
    return Response(manifest(lang), media_type="application/manifest+json")


@router.get("/{lang:language}/offline")
async def not_kept(request: Request, lang: str) -> Response:
    return page(request, "offline.html", lang)


@router.get("/{lang:language}/offline.json")
async def catalogue_files(request: Request, site: TheSite, lang: str) -> Response:
    return _json(request, _catalogue_list(site.shelf, lang))


@router.get("/{lang:language}/games/{game_id}/offline.json")
async def guide_files(request: Request, site: TheSite, lang: str, game_id: str) -> Response:
    title = title_of(site, game_id)
    # Pictures are drawn on this thread, which is the one that looks them up.
    title.booklet(lang).draw()
    return _json(request, await run_in_threadpool(_guide_list, title, lang))


@router.get("/{lang:language}/games/{game_id}/search.json")
async def search_index(request: Request, site: TheSite, lang: str, game_id: str) -> Response:
    return _json(request, await run_in_threadpool(_SERVED.index, title_of(site, game_id), lang))
