"""A game's page and the sections of its guide."""

from functools import partial

from fastapi import APIRouter, Request, Response

from ludoteca.bots import LEVELS
from ludoteca.engine.refusals import TABLE_RULES
from ludoteca.guides.catalogue import facet_of
from ludoteca.guides.model import Picture
from ludoteca.guides.prose import to_html
from ludoteca.guides.reader import Booklet
from ludoteca.guides.shelf import Title, slug
from ludoteca.tables.errors import NotFound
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
    if name not in sections:
        raise NotFound("no-page")
    return page(
        request,
        f"game/{name}.html",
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
    )
