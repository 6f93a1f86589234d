"""What every game's table must do, checked on the drawing and without a browser."""

import random
import re
from contextlib import suppress
from itertools import islice, pairwise
from xml.etree import ElementTree

import msgspec
import pytest

from ludoteca.engine.chance import make_key
from ludoteca.engine.match import moment_of
from ludoteca.engine.record import frame_of, json_copy
from ludoteca.engine.refusals import TABLE_RULES
from ludoteca.games import find_game
from ludoteca.guides.collection import GuideCollection
from ludoteca.scene.compose import all_choices, label_of, nodes_of
from ludoteca.scene.model import Travel, seat_node
from ludoteca.scene.picture import size_of
from ludoteca.web.scene_feed import SceneFeed, steps_of
from tests.games.random_games import random_history
from tests.games.test_conformance import every_game
from tests.sizes import short_and_full
from tests.support import GAMES, LANGUAGES, finished
from tests.web.sockets import Page, sent

AWKWARD_NAME = '<b onclick="x">&'
PHONE_WIDTH, FINGER = 352, 40


@pytest.fixture(scope="module")
def rule_ids():
    titles = GuideCollection().titles
    return {
        game: {rule.id for rule in titles[game].rules["en"]} | set(TABLE_RULES) for game in GAMES
    }


def seat_nodes(moment):
    return {seat_node(seat) for seat in range(moment.config.setup.players)}


@every_game
def test_every_legal_action_can_be_made_by_touch(game, positions):
    definition = find_game(game)
    say = definition.narrator.translations.say("en")
    for match in positions(game, range(8), stride=3):
        moment = moment_of(match)
        for seat in match.to_move[:1]:
            context = definition.render_context(moment, seat, say)
            zones = definition.scene(moment, seat, say).zones
            nodes, choices = nodes_of(zones), all_choices(definition.renderer, context)
            assert {choice.action for choice in choices} == set(context.actions)
            buttons = [
                choice.action for choice in choices if not (choice.touches or choice.first_of)
            ]
            assert len(buttons) <= 3, buttons
            assert len({(c.first_of, c.touches, c.label, c.note) for c in choices}) == len(choices)
            touched = {node for c in choices for node in (*c.first_of, *c.touches, c.piece) if node}
            touched -= seat_nodes(moment)
            assert not [node for node in touched if node not in nodes or not label_of(nodes[node])]
            assert {node for c in choices for node in c.marks} <= nodes.keys() | seat_nodes(moment)
            assert set(definition.renderer.zones_to_open(context, seat)) <= {z.name for z in zones}
            for zone in zones:
                if zone.role != "stage" and zone.arrangement != "text":
                    lit = [node for node in zone.nodes if node.id in touched]
                    assert not [node.id for node in lit if min(size_of(node)) < FINGER]


@every_game
def test_no_single_touch_is_final_and_no_choice_is_made_for_the_player(game, positions):
    definition = find_game(game)
    say, vocabulary = definition.narrator.translations.say("en"), set(definition.rules.vocabulary)
    for match in positions(game, range(4), stride=3):
        moment = moment_of(match)
        for seat in match.to_move[:1]:
            choices = all_choices(definition.renderer, definition.render_context(moment, seat, say))
            assert len(moment.actions(seat)) == 1 or not any(c.is_forced for c in choices)
            assert {action for choice in choices for action in choice.then} <= vocabulary
            instant = [choice for choice in choices if choice.is_instant]
            for choice in () if moment.is_real_time else instant[:: 1 + len(instant) // 6]:
                after = moment
                for action in (choice.action, *choice.then):
                    if action in after.actions(seat):
                        after = after.play(seat, action)
                        assert after.undoable, choice


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_node_is_whole_and_opens_with_a_rule(game, lang, rule_ids, positions):
    definition, checked = find_game(game), set()
    say, art = definition.narrator.translations.say(lang, [AWKWARD_NAME]), definition.renderer.art

    def check_faces(nodes):
        for face in {node.face for node in nodes} - checked:
            checked.add(face)
            markup = face.drawing.markup
            assert AWKWARD_NAME not in markup
            assert not [name for name in re.findall(r'href="#([^"]+)"', markup) if name not in art]
            if face.drawing.width:
                ElementTree.fromstring(f"<svg>{markup}</svg>")

    def count(nodes):
        return sum(1 + count(node.children) for node in nodes)

    for match in positions(game, range(LANGUAGES.index(lang), 6, 2), stride=13):
        moment = moment_of(match)
        for seat in (None, *match.to_move[:1]):
            context = definition.render_context(moment, seat, say)
            scene = definition.scene(moment, seat, say)
            nodes = nodes_of(scene.zones)
            assert len(nodes) == sum(count(zone.nodes) for zone in scene.zones), "ids repeat"
            assert len({zone.name for zone in scene.zones}) == len(scene.zones)
            assert nodes.keys().isdisjoint(seat_nodes(moment))
            assert set(scene.focus) <= nodes.keys()
            assert all(stat.icon in art for stats in scene.stats for stat in stats)
            check_faces(nodes.values())
            tabs = [zone for zone in scene.zones if zone.role == "aside" and zone.seat is None]
            assert len(tabs) <= 4
            assert all(zone.icon in art for zone in tabs)
            for zone in scene.zones:
                assert zone.title
                if zone.role not in ("stage", "own") and zone.arrangement != "text":
                    widths = [zone.size[0], *(size_of(node)[0] for node in zone.nodes)]
                    assert max(widths) <= PHONE_WIDTH, zone.name
            for node in filter(label_of, nodes.values()):
                sheet = definition.renderer.sheet(context, node.id)
                assert sheet.title
                assert all(name in art for name in (sheet.art, *dict(sheet.contents)) if name)
                assert sheet.rule in rule_ids[game]
                if sheet.overlay:
                    check_faces(sheet.overlay[1])
                    assert nodes.keys().isdisjoint(each.id for each in sheet.overlay[1])
                for cause in filter(None, (moment.refusal(seat, a) for a in sheet.actions)):
                    assert cause.rule != "notation"
                    assert definition.narrator.reason(cause, say)


@every_game
@short_and_full("moves", 100, 600)
def test_playing_the_beats_gives_the_whole_scene(game, moves):
    history = random_history(game, 1)[-1].history()
    for seat, moments in ((0, history[:moves]), (None, history[-moves:])):
        feed, page = SceneFeed(), Page()
        # Some updates bring one beat, some several, and the last goes back as an undo does.
        for number, moment in enumerate([*(m for m in moments if m.number % 5 < 3), moments[-9]]):
            page.take_beats(sent(feed, moment, seat))
            if number % 7 == 0 or moment is moments[-9]:
                fresh = Page()
                fresh.take_beats(sent(SceneFeed(), moment, seat))
                assert (page.zones, page.stats) == (fresh.zones, fresh.stats)
                assert page.faces.items() >= fresh.faces.items()


@every_game
@short_and_full("stride", 23, 3)
def test_a_beat_tells_a_seat_no_more_than_its_view_and_log(game, stride):
    for before, after in islice(pairwise(random_history(game, 1)[-1].history()), 0, 900, stride):
        seat = after.number % after.config.setup.players
        first = before.sample(seat, make_key(1))
        second = after.sample(seat, make_key(2), after.entries_for(seat))
        second = second.changed(previous=first, seat=after.seat)
        real, sampled = SceneFeed(), SceneFeed()
        assert sent(real, before, seat) == sent(sampled, first, seat)
        assert sent(real, after, seat) == sent(sampled, second, seat)


@every_game
@short_and_full("seeds", 1, 4)
def test_effects_name_nodes_of_the_table(game, seeds):
    definition, found = find_game(game), []
    say = definition.narrator.translations.say("en")
    for seed in range(1, seeds + 1):
        history = random_history(game, seed)[-1].history()
        for before, after in islice(pairwise(history), 0, None, 1 + len(history) // 150):
            effects = [effect for step in steps_of(after, 0, say) for effect in step.effects]
            if effects:
                zones = [z for m in (before, after) for z in definition.scene(m, 0, say).zones]
                named = {effect.node for effect in effects}
                named |= {effect.source for effect in effects if isinstance(effect, Travel)}
                found.append(named - nodes_of(zones).keys() - seat_nodes(after))
    missing = list(filter(None, found))
    # What comes and goes within one move is in neither scene, but that is rare.
    assert len(missing) < len(found) / 10, missing[:5]


@every_game
def test_every_refusal_leads_to_a_rule_in_the_guide(game, rule_ids, positions):
    definition, causes = find_game(game), {}
    vocabulary, rng = definition.rules.vocabulary, random.Random(0)
    for match in positions(game, range(4), stride=5):
        for seat in match.to_move[:1]:
            tried = rng.sample(vocabulary, min(300, len(vocabulary)))
            refusals = (moment_of(match).refusal(seat, action) for action in tried)
            causes |= {(cause.rule, cause.reason): cause for cause in refusals if cause}
    assert {rule for rule, _ in causes} <= rule_ids[game]
    assert all(
        definition.narrator.explain(cause, lang) for cause in causes.values() for lang in LANGUAGES
    )


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_end_screen_breaks_down_the_result(game, lang):
    definition, match = find_game(game), finished(game, 2)
    reason, rows = definition.renderer.standings(
        moment_of(match).view(None), definition.narrator.translations.say(lang)
    )
    assert reason
    assert rows
    assert all(len(figures) == match.players for _, figures in rows)


@every_game
def test_the_art_is_whole(game):
    definition = find_game(game)
    sprite = definition.renderer.art.sprite()
    ids = [element.get("id") for element in ElementTree.fromstring(sprite).iterfind(".//*[@id]")]
    assert len(set(ids)) == len(ids)
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', sprite)) <= set(ids)
    seats = range(definition.rules.players[-1])
    assert {"cover", *(f"seat-{seat}" for seat in seats)} <= set(ids)
    assert len(definition.renderer.seat_colours) == len(seats)


def with_markup(data):
    """Yield copies of JSON data, each with markup added to one of its strings."""
    if isinstance(data, str):
        yield data + AWKWARD_NAME
    elif isinstance(data, list):
        for n, item in islice(enumerate(data), 3):
            yield from ([*data[:n], each, *data[n + 1 :]] for each in with_markup(item))
    elif isinstance(data, dict):
        for key, item in data.items():
            yield {name + AWKWARD_NAME * (name == key): each for name, each in data.items()}
            yield from (data | {key: each} for each in with_markup(item))


@every_game
@short_and_full("looks", 2, 12)
def test_text_in_a_forged_record_never_becomes_markup(game, looks):
    """An uploaded record may hold any text. One that cannot be drawn is refused."""
    definition, history = find_game(game), random_history(game, 1)
    say, drawn = definition.narrator.translations.say("en"), []
    for moment in [*history[1 :: len(history) // looks], history[-1]]:
        state = json_copy(frame_of(moment, whole=True).state)
        for forged in (state, *with_markup(state)):
            with suppress(Exception):
                forged_state = msgspec.convert(forged, definition.rules.state_type, str_keys=True)
                context = definition.render_context(moment.changed(kept=forged_state), None, say)
                zones = [*definition.renderer.scene(context.view, say).zones]
                zones += filter(None, [definition.renderer.paths(context)] if moment.result else ())
                drawn += [node.face for node in nodes_of(zones).values()]
    assert drawn
    assert not [face for face in set(drawn) if 'onclick="x' in face.drawing.markup]
