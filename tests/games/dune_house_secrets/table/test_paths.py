"""The map of a finished chapter."""

from html import escape

import pytest

import ludoteca
from ludoteca.bots.hints import hint
from ludoteca.engine.match import moment_of
from ludoteca.games.dune_house_secrets import DEFINITION
from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.table.paths import stops_of
from tests.support import LANGUAGES


@pytest.fixture(scope="module")
def played():
    """The final moment, the encounters in the order opened, and every lead that was on show."""
    match, opened, shown = ludoteca.start("dune-house-secrets", seed=1), [], set()
    while not match.result:
        action = hint(moment_of(match), 0).action
        opened += [action[5:]] * action.startswith("open")
        match.play(0, action)
        shown |= {str(lead["number"]) for lead in match.view(0)["leads"]}
    return moment_of(match), opened, shown


def test_it_lists_the_encounters_in_order_each_after_what_led_to_it(played):
    end, opened, shown = played
    stops = stops_of(end.view(0))
    cards = [stop.card for stop in stops]
    assert [card for card in cards if card.isdigit()] == opened
    assert all(stop.source in cards[:n] for n, stop in enumerate(stops) if stop.card.isdigit())
    assert {card for stop in stops for card in stop.untaken} == shown - set(opened) != set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_names_nothing_that_the_players_have_not_seen(played, lang):
    end, _, shown = played
    view = end.view(0)
    body = (
        DEFINITION.renderer.paths(
            DEFINITION.render_context(end, 0, DEFINITION.narrator.translations.say(lang))
        )
        .nodes[0]
        .face.drawing.markup
    )
    for name, card in story_of(view.story).cards.items():
        opening = escape(" ".join(card.title.text_in(lang).split()[:4]))
        if name in shown:
            assert opening in body
        elif name not in view.read:
            assert f">{escape(card.title.text_in(lang))}<" not in body
