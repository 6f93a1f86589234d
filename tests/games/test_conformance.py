"""What every game in the catalogue must do. A new game's folder is enough to put it here."""

import os
import random
import subprocess
import sys
from dataclasses import fields, is_dataclass
from itertools import islice
from math import isfinite
from types import NoneType

import msgspec
import pytest

import ludoteca
from ludoteca.engine.match import Match, moment_of
from ludoteca.games import find_game
from ludoteca.scene.compose import all_choices
from tests.games.random_games import LOOKS, random_history
from tests.sizes import long_except, short_and_full
from tests.support import GAMES, LANGUAGES, ROOT, finished, random_game, state_of


def ways_to_play():
    """Every player count with the default options, and every other value of each option."""
    for entry in ludoteca.catalogue():
        for players in entry.players:
            yield pytest.param(entry.id, {"players": players}, id=f"{entry.id}-{players}")
        for name, option in entry.options.items():
            for value in option.values:
                if value != option.default:
                    yield pytest.param(entry.id, {name: value}, id=f"{entry.id}-{name}-{value}")


every_way = pytest.mark.parametrize(("game", "options"), list(ways_to_play()))
every_game = pytest.mark.parametrize("game", GAMES)


@every_way
@short_and_full("games", 1, 5)
def test_random_play_ends_with_every_component_accounted_for(game, options, games):
    rules = find_game(game).rules
    vocabulary = set(rules.vocabulary)
    assert len(vocabulary) == len(rules.vocabulary)
    moves = 0
    for seed in range(games):
        if moves > 1500:
            break
        match = ludoteca.start(game, seed=seed, **options)
        census = rules.count_components(state_of(match))
        for _ in random_game(match, seed):
            assert rules.count_components(state_of(match)) == census
            assert bool(match.to_move) == (match.result is None)
            for seat in range(match.players):
                actions = match.actions(seat)
                assert bool(actions) == (seat in match.to_move)
                assert len(set(actions)) == len(actions)
                assert vocabulary.issuperset(actions)
        result, moves = match.result, moves + moment_of(match).moves
        assert result.outcome in ("won", "lost", "drawn", "completed", "truncated")
        assert len(result.scores) == match.players
        assert set(result.winners) <= set(range(match.players))
        assert result.winners or result.outcome != "won"


@every_game
@short_and_full("moves", 200, 1000)
def test_playing_never_changes_an_earlier_state(game, moves):
    """A clone that shares a list with its original would rewrite history, and other clones."""
    counts = find_game(game).rules.players
    matches = (random_game(ludoteca.start(game, counts[-seed], seed), seed) for seed in range(2))
    kept = [(state_of(m), repr(state_of(m))) for each in matches for m in islice(each, moves)]
    assert all(repr(state) == before for state, before in kept)


@every_game
@long_except("seed", [0, 1], 1)
def test_a_match_that_nobody_watches_has_the_same_history(game, seed):
    """It is played in place, and its past states are only worked out when they are wanted."""
    history = random_history(game, seed)
    match = Match(history[0])
    for moment in history[-1].history()[1:]:
        if moment.seat is not None:
            match.play(moment.seat, moment.action)
    for ours, watched in zip(
        moment_of(match).newest_first(), history[-1].newest_first(), strict=True
    ):
        assert (ours.state, ours.entries) == (watched.state, watched.entries)


@every_game
def test_a_clone_has_the_same_chance_outcomes(game):
    match = ludoteca.start(game)
    *_, original = random_game(match.clone(), 1)
    *_, again = random_game(match.clone(), 1)
    assert original.to_json() == again.to_json()
    assert match.result is None


@every_game
def test_a_refusal_names_a_rule_in_both_languages_and_changes_nothing(game, positions):
    vocabulary, rng = find_game(game).rules.vocabulary, random.Random(0)
    for match in positions(game, range(3), stride=4):
        before = moment_of(match), repr(state_of(match))
        for seat in range(match.players):
            for action in [*rng.sample(vocabulary, min(25, len(vocabulary))), "", "fly", None]:
                if action not in match.actions(seat):
                    with pytest.raises(ludoteca.IllegalAction) as refused:
                        match.play(seat, action)
                    assert refused.value.rule
                    assert refused.value.explain("en") != refused.value.explain("es")
        assert (moment_of(match), repr(state_of(match))) == before


@every_game
def test_every_decision_can_be_saved_and_loaded(game, positions):
    # A sample's record is one frame, which makes it cheap to try every shape of state.
    for match in positions(game, range(2)):
        sample = match.resample(0, 0)
        assert state_of(ludoteca.from_json(sample.to_json())) == state_of(sample)


@every_game
def test_a_loaded_match_goes_on_as_the_original_would(game, positions):
    for match in positions(game, range(2), stride=97):
        loaded = ludoteca.from_json(match.to_json())
        assert loaded.log(0) == match.log(0)
        *_, ours = islice(random_game(match.clone(), 5), LOOKS)
        *_, theirs = islice(random_game(loaded, 5), LOOKS)
        assert theirs.to_json() == ours.to_json()


@pytest.fixture(scope="module")
def played_elsewhere():
    script = "from tests.support import *\nfor game in GAMES: print(finished(game, 11).to_json())"
    environment = os.environ | {"PYTHONHASHSEED": "4242", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=ROOT)
    return dict(zip(GAMES, map(bytes.decode, printed.splitlines()), strict=True))


@every_game
def test_a_seed_repeats_in_another_process(game, played_elsewhere):
    match = finished(game, 11)
    assert played_elsewhere[game] == match.to_json()
    assert finished(game, 12).log() != match.log()


def all_that_a_seat_gets(match, seat):
    definition, moment = find_game(match.game), moment_of(match)
    say = definition.narrator.translations.say("en")
    choices = all_choices(definition.renderer, definition.render_context(moment, seat, say))
    scene = definition.scene(moment, seat, say), choices
    refusals = [moment.refusal(seat, action) for action in definition.rules.vocabulary[::3]]
    seen = match.view(seat), match.describe(seat), match.log(seat), match.to_move
    return (*seen, match.actions(seat), scene, refusals)


@every_game
def test_a_sample_hides_other_things_but_shows_the_same(game, positions):
    differed = 0
    for match in positions(game, range(3), stride=17):
        for seat in {0, match.players - 1}:
            sample = match.resample(seat, 1)
            assert all_that_a_seat_gets(sample, seat) == all_that_a_seat_gets(match, seat)
            assert sample.resample(seat, 2).to_json() == match.resample(seat, 2).to_json()
            census = find_game(game).rules.count_components
            assert census(state_of(sample)) == census(state_of(match))
            differed += state_of(sample) != state_of(match)
    assert bool(differed) == find_game(game).rules.has_hidden_info


@every_game
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_a_bot_cannot_tell_a_sample_from_the_match(game, level, positions):
    for match in islice(positions(game, range(2), stride=23), 12):
        for seat in match.to_move[:1]:
            choice = ludoteca.bot(level, seed=1, effort=0.02).choose(match, seat)
            assert choice in match.actions(seat)
            assert choice == ludoteca.bot(level, 1, 0.02).choose(match.resample(seat, 9), seat)


@every_game
def test_undo_goes_back_exactly_and_never_over_anything_newly_seen(game, positions):
    undone = 0
    for match in positions(game, range(2), stride=3):
        for seat in match.to_move[:1]:
            tried, action = match.clone(), match.actions(seat)[0]
            tried.play(seat, action)
            seen = tried.view(seat)
            try:
                tried.undo(seat)
            except ludoteca.IllegalAction:
                continue
            undone += 1
            assert moment_of(tried) is moment_of(match)
            # Had the move shown something hidden, it would show something else in a sample.
            sample = match.resample(seat, 3)
            sample.play(seat, action)
            assert sample.view(seat) == seen
    assert undone


def as_json(value):
    """Convert a view to JSON's types, and fail at whatever JSON would reorder, lose or garble."""
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, msgspec.Struct):
        return as_json(msgspec.structs.asdict(value))
    if isinstance(value, dict):
        assert all(type(key) in (str, int) for key in value)
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    assert type(value) in (NoneType, bool, int, str) or (type(value) is float and isfinite(value))
    return value


@pytest.mark.parametrize("value", [{1, 2}, b"x", float("nan"), {(0, 1): 2}, range(2)], ids=repr)
def test_the_check_of_views_refuses_what_json_lacks(value):
    with pytest.raises(AssertionError):
        as_json({"hand": [value]})


@every_game
def test_views_are_plain_json(game, positions):
    for match in positions(game, range(2), stride=9):
        for seat in (None, *range(match.players)):
            assert match.view(seat) == as_json(moment_of(match).view(seat))


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_everything_can_be_put_into_words(game, lang, positions):
    definition = find_game(game)
    say = definition.narrator.translations.say(lang)
    for match in positions(game, range(8)):
        for seat in match.to_move[:1]:
            context = definition.render_context(moment_of(match), seat, say)
            assert all(map(context.label, match.actions(seat)))
            assert definition.narrator.task(context.view, seat, say)
        if match.result:
            assert match.describe(None, lang)
            assert all(line.strip() for line in match.log(0, lang))
    for option in definition.rules.options:
        assert say(f"option-{option.name}")
        assert all(definition.narrator.option(option.name, value, say) for value in option.values)
