"""The sample that a server hands out gives away no more than the seat's view and log."""

import json
import random
from itertools import islice

import pytest

import ludoteca
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.sharing import sample_record
from ludoteca.games import find_game
from ludoteca.games.dune_house_secrets.rules.state import Pending
from ludoteca.games.gloomhaven.rules.map import NAMES, hex_names
from tests.games.random_games import decisions
from tests.sizes import short_and_full
from tests.support import GAMES, SAMPLES, random_game, rearranged, state_of

KEY = bytes(16)
every_game = pytest.mark.parametrize("game", GAMES)


def shared(match, seat):
    return sample_record(moment_of(match), seat, KEY)


def all_seen(match, seat):
    return json.dumps([match.view(seat), match.log(seat), match.to_move, match.actions(seat)])


def leaks(match, rng):
    """Compare matches a move on from here, by other moves and in other deals, that look the same.

    Return how many pairs were compared, and the fields in which any pair's samples differ.
    """
    pairs, fields = 0, set()
    for mover in match.to_move[:2]:
        seat = rng.choice([other for other in range(match.players) if other != mover] or [mover])
        by_look = {}
        for world in (match, match.resample(seat, 2), match.resample(seat, 3)):
            # Without the past log, which is the same in all of them.
            world = Match(moment_of(world).changed(previous=None, entries=()))
            actions = world.actions(mover)
            for action in rng.sample(actions, min(3, len(actions))):
                after = world.clone()
                after.play(mover, action)
                ours = json.loads(shared(after, seat))
                # A seat that plays alone also knows which move it made.
                look = all_seen(after, seat) + action * (seat == mover)
                if (other := by_look.setdefault(look, ours)) is not ours:
                    one, two = (
                        {**r, **r["frames"][0], **r["frames"][0]["state"]} for r in (ours, other)
                    )
                    pairs, fields = pairs + 1, fields | {k for k in one if one[k] != two.get(k)}
    return pairs, fields - {"frames", "state"}


@every_game
@short_and_full("stride", 12, 1)
def test_two_matches_that_look_the_same_to_a_seat_give_it_the_same_sample(game, stride):
    rng, seeds = random.Random(0), range(2 if stride > 1 else 4)
    found = [leaks(match, rng) for match in decisions(game, seeds, stride)]
    assert sum(pairs for pairs, _ in found) > 5
    assert set().union(*(fields for _, fields in found)) == set()


def test_that_comparison_finds_sealed_cards_that_are_not_dealt_anew(monkeypatch):
    monkeypatch.setattr(type(find_game("gloomhaven").rules), "redeal", lambda *_: None)
    rng = random.Random(0)
    assert any("heroes" in leaks(match, rng)[1] for match in decisions("gloomhaven", [1]))


@every_game
@short_and_full("stride", 60, 2)
def test_a_sample_shows_the_same_and_has_no_seed_no_past_and_no_other_log(game, stride):
    for turn, match in enumerate(decisions(game, range(2), stride)):
        seat, key = turn % match.players, moment_of(match).config.key
        text = shared(match, seat)
        sample, (frame,) = ludoteca.from_json(text), json.loads(text)["frames"]
        assert all_seen(sample, seat) == all_seen(match, seat)
        assert key.hex() not in text
        assert all(map(sample.actions, sample.to_move))
        assert (frame["draws"], list(sample.history())) == (0, [])
        assert {audience for _, _, audience in frame.get("log", [])} <= {-1, 1 << seat}
        # It can be played on, and every seat that comes due has an action.
        assert all(m.result or m.actions(m.to_move[0]) for m in islice(random_game(sample, 1), 12))


@pytest.mark.parametrize("game", ["dune-house-secrets", "gloomhaven"])
def test_a_campaigns_carry_stays_behind(game):
    carry = json.loads((SAMPLES / f"{game}.carry-1.json").read_text())
    match = ludoteca.start(game, 2, 1, carry=carry)
    assert json.loads(shared(match, 0))["head"]["carry"] is None
    assert all_seen(ludoteca.from_json(shared(match, 0)), 0) == all_seen(match, 0)


def test_dunes_sample_has_no_instruction_that_the_group_has_not_reached_and_plays_on():
    games = (random_game(ludoteca.start("dune-house-secrets", seed=n), n) for n in range(20))
    match = next(m for game in games for m in game if state_of(m).phase == "flip")
    source = state_of(match).pending[0].source
    waiting = Pending("drawn", "", source), Pending("lead", "317", source)

    def wait_for_caution(state):
        state.phase, state.pending, state.skills = "caution", waiting, ("water caution",)

    match = rearranged(match, wait_for_caution)
    sample = ludoteca.from_json(shared(match, 0))
    assert state_of(sample).pending == waiting[:1]
    assert all_seen(sample, 0) == all_seen(match, 0)
    assert list(random_game(sample, 1))[-1].result


def test_dunes_sample_waits_only_on_cards_that_have_been_read():
    for match in decisions("dune-house-secrets", range(4)):
        state = state_of(ludoteca.from_json(shared(match, 0)))
        # A thread leads to a card that has been offered as a lead, and the view lists them all.
        assert list(map(list, state.threads)) == match.view(0)["threads"]
        assert {each.verb for each in state.pending} <= {"flip", "drawn", "back"}
        assert {each.source for each in state.pending} <= set(state.read)


def test_gloomhavens_sample_has_nothing_in_a_closed_room():
    closed = 0
    for match in islice(decisions("gloomhaven", range(4), stride=5), 120):
        state, dungeon = state_of(ludoteca.from_json(shared(match, 0))), match.view(0)["dungeon"]
        cells = [*state.coins, *state.chests, *(each.at for each in (*state.figures, *state.traps))]
        hexes = {NAMES[cell] for cell in cells if cell >= 0}
        hexes.update(name for mask in state.obstacles for name in hex_names(mask))
        assert hexes <= set(dungeon["floor"] if dungeon else ())
        closed += bool(dungeon and dungeon["closed_doors"])
        if state.round == 1 and not state.initiatives:
            assert len(state.figures) == len(dungeon["figures"])
    assert closed
