"""Our story, the checker, and that nothing unread gets out."""

import json
import re
from html import unescape
from itertools import product

import pytest

import ludoteca
from ludoteca.games.dune_house_secrets import DEFINITION, check_story, load_story
from ludoteca.games.dune_house_secrets.rules.game import HouseSecrets
from ludoteca.games.dune_house_secrets.rules.library import BUILT_IN, FOLDERS, story_of
from ludoteca.games.dune_house_secrets.rules.story_routes import RouteFinder
from ludoteca.games.dune_house_secrets.story_checker import flag_histories
from tests.games.dune_house_secrets.positions import (
    GAME,
    alone,
    changed,
    next_chapter,
    pool,
    to_the_debrief,
)
from tests.games.scenes import Shown
from tests.support import LANGUAGES, ROOT, command, play

STORY = story_of(BUILT_IN.name)


def test_our_story_passes_the_checker_at_full_size():
    assert check_story(BUILT_IN) == []
    assert [(len(c.encounters), len(c.assets)) for c in STORY.chapters] == [(8, 2), *[(20, 7)] * 3]
    for card, lang in product(STORY.encounters.values(), LANGUAGES):
        assert 95 <= sum(len(stretch.text_in(lang).split()) for stretch in card.text) <= 200, (
            card.number
        )


def test_one_path_through_each_chapter_answers_its_whole_report_from_an_empty_pool():
    match = alone()
    for number, chapter in enumerate(STORY.chapters):
        match = changed(match, pool={})
        explorer = RouteFinder(STORY, number, match.view(0)["flags"])
        sets = product(*(question.evidence for question in chapter.questions))
        wanted = (" ".join(each).split() for each in sets)
        cards, route = next((w, r) for w in wanted if (r := explorer.route(w)))
        for card in (card for card in route if card.isdigit()):
            play(match, f"open {card}")
            if match.view(0)["flip"]:
                play(match, "flip" if f"{card}b" in route else "leave")
        assert set(cards) <= set(match.view(0)["read"])
        if number < 3:
            match = next_chapter(match)
    assert play(to_the_debrief(match), "close").result.carry is None
    assert "Full Measure" in match.describe(0)


def test_reports_lead_to_five_endings():
    assert {STORY.ending(flags) for flags in flag_histories(STORY, 4)} == set(range(5))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_unread_card_reaches_a_page_a_view_or_a_sample(lang):
    bot = ludoteca.bot("easy", 3)
    match, sprite = alone(cast=["weapon"]), DEFINITION.renderer.art.sprite()
    openings = {name: card.text[0].text_in(lang)[:45] for name, card in STORY.cards.items()}
    while match.result is None or match.result.carry:
        match = alone(carry=match.result.carry) if match.result else match
        view, table = match.view(0), Shown(match, 0, lang)
        context, labelled = table.context, [node for node in table.nodes if table.label(node)]
        page = unescape(
            " ".join(f"{table.markup(node)} {table.label(node)}" for node in table.nodes)
        )
        sheets = [*map(table.sheet, labelled), *table.choices]
        shown = f"{page} {sheets} {sprite} {match.describe(0, lang)} {match.log(0, lang)}"
        unread = set(STORY.cards) - set(view["read"])
        assert not [name for name in unread if openings[name] in shown]
        closed = {n for n in unread if n.isdigit() and int(n) > 100} - {
            str(n["number"]) for n in view["leads"]
        }
        closed -= {card for _, card in view["threads"]}
        assert not closed & set(re.findall(r"\d+", json.dumps(view)))
        for name, kind in product(sorted(closed)[:2], ("card", "lead")):
            with pytest.raises(LookupError):
                DEFINITION.renderer.sheet(context, f"{kind} {name}")
        play(match, bot.choose(match, 0))
    assert "end" in match.view(0)["read"][-1]


@pytest.fixture
def goat(tmp_path, monkeypatch):
    """The example in the manual."""
    monkeypatch.setattr(HouseSecrets, "options", HouseSecrets.options)
    manual = (ROOT / "docs" / "stories.md").read_text(encoding="utf-8")
    folder = tmp_path / "stories" / "lost-goat"
    folder.mkdir(parents=True)
    for name, text in zip(
        ("story", "night"), re.findall(r"```yaml\n(.*?)```", manual, re.S), strict=True
    ):
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    yield folder
    FOLDERS.pop("lost-goat", None)


def test_someone_elses_story_loads_as_people_save_it_and_plays(goat):
    night = goat / "night.yaml"
    text = night.read_text(encoding="utf-8").replace("goal:", "Goal:").replace("a rope", "<b>")
    night.unlink()
    (goat / "Night.YAML").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    start = play(ludoteca.start(GAME, 1, 1, story=load_story(goat)), "take water", "begin")
    assert pool(play(start.clone(), "open 2"))["weapon"] == 1
    assert pool(play(changed(start, pool={"water": 1, "wild": 1}), "open 2")) == {"wild": 1}
    match = play(start, "open 1")
    assert "He hides &lt;b&gt;" in Shown(match, 0).markup("page 1")
    play(match, "flip", "answer b", "choose b")
    assert "Vuelve a casa." in match.describe(0, "es")


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "cause"),
    [
        ("night", "lead 1, lead 2", "lead 1, lead 2, lead 9", "lead 9", "has no encounter 9"),
        ("night", "lead 1, lead 2", "lead 1", "number: 2", "card 2 cannot be reached"),
        ("night", "gain spice, flip", "flip", "evidence", "from an empty pool"),
        ("night", ", es: No vio nada.", "", "He saw nothing", "lacks `es`"),
        ("night", "time: 1", "time: 2", "time: 2", "time to open every encounter"),
        ("night", "cost: water", "cost: gold", "gold", "a cost is one of"),
        ("night", "lose weapon", "dance", "dance", "no instruction 'dance'"),
        ("night", "lose weapon", "draw if kept", "draw if kept", "no earlier report sets"),
        ("night", "1F410", "FFFFF", "FFFFF", "no figure FFFFF"),
        ("night", "answer: b", "answer: c", "answer: c", "letter of one of the options"),
        ("night", "  cost: water", "  price: water", "price", "no field `price`"),
        ("night", "time: 1", "time: 1\ntime: 3", "time: 3", "given twice"),
        ("story", "if: [kept]", "if: [sold]", "sold", "no set of proposals leads"),
    ],
)
def test_the_checker_names_file_line_and_cause(goat, file, old, new, at, cause):
    path = goat / f"{file}.yaml"
    text = path.read_text(encoding="utf-8").replace(old, new)
    path.write_text(text, encoding="utf-8")
    (fault,) = check_story(goat)
    assert (fault.file, fault.line) == (path, text[: text.index(at)].count("\n") + 1)
    assert cause in fault.cause
    with pytest.raises(ValueError, match=f"{file}.yaml:{fault.line}"):
        load_story(goat)


def test_a_site_offers_the_stories_that_pass_and_reports_the_rest(goat, serve):
    (goat.parent / "empty").mkdir()
    checked = command("stories", "check", goat, goat.parent / "empty")
    assert (checked.returncode, "Errors: 1." in checked.stdout) == (1, True)
    server = serve("--stories", goat.parent)
    assert "story.yaml:1: error" in "".join("".join(server.output).split("\n"))
    assert "La cabra perdida" in server.http.get(f"/es/games/{GAME}").text
    table = server.table(GAME, ["human", "bot:easy"], options={"story": "lost-goat"})
    assert table.play_until(lambda state: "open 1" in state["actions"])
