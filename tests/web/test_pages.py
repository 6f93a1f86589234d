import html
import inspect
import re
from html import unescape

import pytest
import yaml

from ludoteca.games import all_games
from ludoteca.web import game_pages, offline, pages, people
from tests.guides.sample import GUIDE, write_guide
from tests.sizes import short_and_full
from tests.support import GAMES, LANGUAGES, SECTIONS, outside_data


@pytest.mark.parametrize(
    ("headers", "lang"),
    [
        ({}, "en"),
        ({"Accept-Language": "es-AR,es;q=0.9,en;q=0.8"}, "es"),
        ({"Accept-Language": "de, en;q=0.3, es;q=0.7"}, "es"),
        ({"Accept-Language": "es;q=0, fr;q=nonsense"}, "en"),
        ({"Accept-Language": "es", "Cookie": "lang=en"}, "en"),
    ],
)
def test_the_language_comes_from_the_browser(server, headers, lang):
    assert server.http.get("/?q=ring", headers=headers).headers["location"] == f"/{lang}/?q=ring"


@pytest.mark.parametrize("lang", LANGUAGES)
@short_and_full("games", ["tobago"], GAMES)
def test_every_link_and_picture_on_the_site_works_and_is_its_own(server, lang, games):
    waiting, seen = [f"/{lang}/"], set()
    while waiting:
        address = waiting.pop()
        game = re.match(r"/../games/([\w-]+)", address)
        if address in seen or (game and game[1] in set(GAMES) - set(games)):
            continue
        seen.add(address)
        answer = server.http.get(address)
        assert answer.status_code == 200, address
        if answer.headers["content-type"].startswith("text/html"):
            assert not re.search(r'(src|<link[^>]*href)="(https?:)?//', answer.text)
            links = re.findall(r'(?:href|src)="(/[^"#]*)', answer.text)
            waiting += [
                html.unescape(link)
                for link in links
                if not re.match(r"/e[ns]/", link) or link[1:3] == lang
            ]
    assert {f"/{lang}/games/{game}{section}" for game in games for section in SECTIONS} <= seen


@pytest.mark.parametrize(
    "address", ["/es/games/chess", "/es/games/lotr-duel/nothing", "/es/tables/abc", "/es/x"]
)
def test_a_wrong_address_gets_a_page_in_its_language(server, address):
    answer = server.http.get(address)
    assert (answer.status_code, '<html lang="es">' in answer.text) == (404, True)


def test_a_hosts_guide_is_shown_with_its_html_as_text(serve, tmp_path):
    guides, markup = tmp_path / "guides", "<script>alert(1)</script><img src=x onerror=y>"
    spoilt = GUIDE
    for words in (
        "Tres en raya",
        "Take turns.",
        "Often.",
        "Four crossing lines.",
        "Crosses.",
        "Take it.",
        "A *short*",
    ):
        spoilt = spoilt.replace(words, f"x {markup}")
    write_guide(guides, spoilt)
    write_guide(guides, "---\n[", game="broken")
    server = serve("--guides", guides)
    assert "broken/guide.en.md:1: error" in "".join(server.output)
    for address in (
        "/en/",
        *(f"/es/games/noughts{s}" for s in ("", "/learn", "/faq", "/strategy")),
    ):
        page = server.http.get(address).text
        assert html.escape(markup) in page
        assert "<script>alert" not in page
        assert "<img src=x" not in page
    overview = server.http.get("/en/games/noughts").text
    assert ('id="setup"' in overview, "https://example.org/video" in overview) == (False, True)
    picture = re.search(r"/pictures/\w+\.png", server.http.get("/en/games/noughts/learn").text)[0]
    assert server.http.get(picture).content == b"\x89PNG"


def words_in(data, name=""):
    if isinstance(data, dict | list):
        for key, value in (
            data.items() if isinstance(data, dict) else ((name, item) for item in data)
        ):
            yield from words_in(value, key)
    elif isinstance(data, str) and name not in (
        "src",
        "image",
        "icon",
        "backdrop",
        "id",
        "level",
        "category",
        "accent",
    ):
        yield data


def test_every_field_of_every_brief_has_a_home_on_the_site(serve):
    briefs = outside_data("*/brief.*.md")
    server = serve("--guides", briefs[0].parent.parent)
    for file in briefs:
        if not (text := file.read_text(encoding="utf-8")).startswith("---"):
            continue
        fields = yaml.safe_load(text.split("\n---\n")[0])
        pages = (
            server.http.get(f"/{fields['locale']}/games/{file.parent.name}{s}").text
            for s in SECTIONS
        )
        site = " ".join(html.unescape("".join(pages)).split())
        assert not [words for words in words_in(fields) if " ".join(words.split()) not in site], (
            file
        )


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "aid"), [(b.id, aid.name) for b in all_games() for aid in b.tool_pages]
)
def test_a_games_own_page_is_a_tab_whose_links_all_lead_somewhere(server, game, aid, lang):
    address = f"/{lang}/games/{game}/{aid}"
    assert f'href="{address}"' in server.http.get(f"/{lang}/games/{game}").text
    links = re.findall(r'href="(\?[^"]*)" data-spot', server.http.get(address).text)
    assert links
    assert {server.http.get(address + unescape(link)).status_code for link in links[::7]} == {200}


def test_no_page_is_drawn_on_the_event_loop():
    """FastAPI runs a route in a thread unless it is a coroutine."""
    routers = (pages.router, game_pages.router, offline.router, *people.ROUTERS)
    routes = [route for router in routers for route in router.routes if "/api/" not in route.path]
    on_the_loop = {route.name for route in routes if inspect.iscoroutinefunction(route.endpoint)}
    assert on_the_loop == {"redirect_to_language"}
