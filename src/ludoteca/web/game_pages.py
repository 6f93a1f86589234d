"""A game's page and the sections of its guide."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from ludoteca.bots import LEVELS
from ludoteca.box import Box
from ludoteca.drawing.aids import Aid, query_address
from ludoteca.engine.refusals import TABLE_RULES
from ludoteca.guides.catalogue import facet_of
from ludoteca.guides.lessons import lessons_of
from ludoteca.guides.lessons.links import lessons_by_step
from ludoteca.guides.model import Picture
from ludoteca.guides.prose import to_html
from ludoteca.guides.reader import Booklet
from ludoteca.guides.shelf import Title, slug
from ludoteca.tables.errors import Invalid, NotFound
from ludoteca.web.site import TheSite, page

router = APIRouter(include_in_schema=False)


def _address(booklet: Booklet, picture: Picture | str) -> str | None:
    image = booklet.image(picture)
    return f"/pictures/{image.name}" if image else None


def _sections(title: Title, booklet: Booklet) -> list[str]:
    guide = booklet.guide
    filled = {
        "overview": True,
        "learn": guide.quick_start.stages(),
        "lessons": title.box and lessons_of(title.id),
        "first-game": guide.first_game,
        "components": guide.components
        or guide.legends
        or guide.industry_legend
        or guide.resource_legend,
        "rules": title.rules[booklet.lang] or title.box,
        "faq": guide.faq,
        "strategy": guide.strategies,
    }
    return [section for section, content in filled.items() if content]


def _worked(aid: Aid, box: Box, request: Request, lang: str) -> dict[str, Any]:
    try:
        sheet = aid.draw(request.query_params, box.voice.lexicon.say(lang))
    except ValueError:
        raise Invalid("aid") from None
    return {"sheet": sheet, "art": box.painter.art, "link": query_address}


@router.get("/{lang:language}/games/{game_id}")
async def overview(request: Request, site: TheSite, lang: str, game_id: str) -> Response:
    return await section(request, site, lang, game_id, "overview")


@router.get("/{lang:language}/games/{game_id}/{name}")
async def section(request: Request, site: TheSite, lang: str, game_id: str, name: str) -> Response:
    title = site.shelf.titles.get(game_id)
    if title is None:
        raise NotFound("no-game")
    booklet = title.booklet(lang)
    sections, address = _sections(title, booklet), partial(_address, booklet)
    aids = {aid.name: aid for aid in title.box.aids} if title.box else {}
    if name not in sections and name not in aids:
        raise NotFound("no-page")
    worked = _worked(aids[name], title.box, request, lang) if title.box and name in aids else {}
    return page(
        request,
        "game/aid.html" if worked else f"game/{name}.html",
        lang,
        title=title,
        booklet=booklet,
        guide=booklet.guide,
        section=name,
        sections=sections,
        address=address,
        prose=partial(to_html, address_of=address),
        slug=slug,
        facet_of=facet_of,
        say=title.box.voice.lexicon.say(lang) if title.box else None,
        levels=LEVELS,
        table_rules=TABLE_RULES,
        aids=list(aids),
        lessons=[lesson.plan for lesson in lessons_of(game_id).values()] if title.box else [],
        tries=lessons_by_step(game_id, lang) if title.box and name == "learn" else {},
        **worked,
    )
