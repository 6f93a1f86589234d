"""Every breakdown that a player is shown adds up, in games between bots."""

import re
from html import unescape

import pytest

from ludoteca.engine.match import Match, moment_of
from ludoteca.games import find_game
from ludoteca.games.rivals_for_catan.rules.cards import CARD, CARDS
from ludoteca.scene.compose import nodes_of
from tests.games.bot_games import bot_game
from tests.support import GAMES, LANGUAGES, finished

# By game: the rows of the end screen that add up to the score, and the row that gives the score.
END_SCREENS = {
    "ascension-pirates": (slice(0, -1), "stat-score"),
    "brass-birmingham": (slice(0, -1), "tally-total"),
    "gang-rush-breakout": (slice(1, -1), "stat-total"),
    "gloomhaven": (slice(2, 4), None),
    "lotr-duel": (None, "stat-regions"),
    "pachakuna": (None, "stat-track"),
    "patchway": (None, "stat-rounds"),
    "rivals-for-catan": (slice(0, -1), "stat-points"),
    "robin-of-locksley": (None, "stat-steps"),
    "tobago": (slice(0, -1), "standings-total"),
}
TESTED_APART = ("dune-house-secrets", "here-to-slay")


def figures(text):
    """Return the whole numbers in a text, with their signs."""
    found = re.findall(r"([−-]?)[$£]?(\d+)", str(text))
    return [-int(digits) if sign else int(digits) for sign, digits in found]


def amount(cell):
    """Return a cell's figure: 5 for "5/7", and 9 for two characters' "4 · 5"."""
    return sum(figures(part)[0] for part in str(cell).split("·"))


def words(game, lang="en"):
    return find_game(game).narrator.translations.say(lang)


def endings(game):
    """Yield the last moment of a game between bots, and of one at random with the most players."""
    yield bot_game(game)[-1]
    yield moment_of(finished(game, 1, players=find_game(game).rules.players[-1]))


def end_screen(last):
    definition = last.config.game
    return definition.renderer.standings(last.view(None), words(definition.id)).rows


def entries(history, *events):
    return [entry for entry in history[-1].log(None) if entry.event in events]


def line(game, entry, lang="en"):
    return find_game(game).narrator.line(entry, words(game, lang))


@pytest.mark.parametrize("game", [game for game in GAMES if game not in TESTED_APART])
def test_the_end_screens_rows_add_up_to_the_score(game):
    parts, total = END_SCREENS[game]
    for last in endings(game):
        rows, scores = list(end_screen(last)), list(last.result.scores)
        if total:
            at = [label for label, _ in rows].index(words(game)(total))
            assert list(map(amount, rows[at][1])) == scores
            # Any rows below a total are for breaking a tie.
            rows = rows[: at + 1]
        if parts:
            columns = zip(*(cells for _, cells in rows[parts]), strict=True)
            assert [sum(map(amount, column)) for column in columns] == scores


def test_here_to_slays_end_screen_gives_the_nearer_way_to_win():
    for last in endings("here-to-slay"):
        (_, monsters), (_, classes), *_ = end_screen(last)
        ways = zip(map(amount, monsters), map(amount, classes), strict=True)
        assert tuple(max(2 * slain, kinds) for slain, kinds in ways) == last.result.scores


def test_rivals_row_for_buildings_is_the_points_printed_on_them():
    game = "rivals-for-catan"
    last = bot_game(game, mode="duel")[-1]
    sites = (player["sites"].values() for player in Match(last).view()["players"])
    printed = [sum(CARDS[CARD[card]].points for card in cards) for cards in sites]
    assert any(printed)
    assert dict(end_screen(last))[words(game)("score-cards")] == printed


def brass_tally(moment):
    """Return the tally's rows as drawn, each a label and a figure for each seat."""
    definition = moment.config.game
    scene = definition.scene(moment, 0, words(definition.id))
    markup = nodes_of(scene.zones)["tally"].face.drawing.markup
    texts = map(unescape, re.findall(r"<text[^>]*>([^<]*)</text>", markup))
    rows = []
    for text in texts:
        if re.fullmatch(r"[+−]?\d+|…", text):
            rows[-1][1].append(sum(figures(text)))
        else:
            rows.append((text, []))
    return [row for row in rows if row[1]]


@pytest.mark.parametrize("eras", ["both", "canal"])
def test_brasss_tally_adds_up_at_every_scoring(eras):
    labels = set()
    games = [bot_game("brass-birmingham", 2, 4, eras=eras)]
    games += [moment_of(finished("brass-birmingham", 1, eras=eras)).history()]
    for moment in (m for history in games for m in history if m.state.looking or m.result):
        *rows, (_, totals) = brass_tally(moment)
        assert totals == [player.vp for player in moment.state.players]
        assert [sum(column) for column in zip(*(row for _, row in rows), strict=True)] == totals
        labels |= {label for label, _ in rows}
    assert ({"Merchants", "Canal Era"} if eras == "both" else {"Money left"}) <= labels


def test_brasss_log_accounts_for_every_point():
    history = bot_game("brass-birmingham", 2, 4)
    points = [0] * 4
    for entry in entries(history, "score", "bonus-vp", "default"):
        event, details = entry.event, entry.details
        points[details["seat"]] += -details["count"] if event == "default" else details["amount"]
    assert tuple(points) == history[-1].result.scores


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_captains_honor_is_the_sum_of_its_parts(lang):
    text = Match(bot_game("ascension-pirates")[-1]).describe(0, lang)
    sums = [figures(each) for each in re.findall(r"Honor: [^.]*\.", text)]
    assert len(sums) == 2
    assert all(total == sum(parts) for total, *parts in sums)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_roll_in_here_to_slay_is_the_sum_of_its_dice_and_bonus(lang):
    game = "here-to-slay"
    rolls = entries(bot_game(game, 2, 6), "roll-hero", "roll-attack", "roll-challenge")
    # A seat without a name is called by its number.
    seats = [words(game, lang).name(entry.details["seat"]) for entry in rolls]
    sums = [figures(line(game, e, lang).removeprefix(s)) for e, s in zip(rolls, seats, strict=True)]
    assert all(total == sum(parts) for *parts, total in sums)
    assert {len(each) for each in sums} == {3, 4}


def test_an_attack_in_gloomhaven_adds_up_to_its_damage():
    game, shielded = "gloomhaven", 0
    for entry in entries(bot_game(game, 2, 4), "attacks"):
        if re.fullmatch(r"[+-]\d", entry.details["modifiers"]):
            text = line(game, entry).rpartition(" with ")[2].replace("less ", "−")
            *parts, damage = figures(text)
            assert max(0, sum(parts)) == damage
            shielded += "shield" in text
    assert shielded


def test_the_duels_steps_on_the_quest_add_up():
    steps = [0, 0]
    for details in (entry.details for entry in entries(bot_game("lotr-duel"), "quest")):
        steps[details["seat"]] += details["count"]
        assert steps[details["seat"]] == details["total"]
    assert any(steps)


def test_dunes_end_screen_gives_the_right_answers_and_the_experience_earned():
    game = "dune-house-secrets"
    history = bot_game(game)
    earned = entries(history, "experience")[0].details["count"]
    rows = dict(end_screen(history[-1]))
    assert rows[words(game)("row-experience")] == [earned]
    assert tuple(map(amount, rows[words(game)("row-answers")])) == history[-1].result.scores
