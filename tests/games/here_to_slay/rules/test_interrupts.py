"""Skills that meet each other, which games from the usual start are too short to reach."""

import random
from itertools import islice

import pytest

from ludoteca.engine.match import moment_of
from ludoteca.games import find_game
from tests.games.here_to_slay.positions import GAME, position, seat
from tests.support import random_game, state_of

DEFINITION = find_game(GAME)
SKILLS = "orthus malamammoth rex-major dracos crowned-serpent corrupted-sabretooth arctic-aries"
HEROES = "fluffy qi-bear snowball wiggles whiskers quick-draw bullseye hook meowzio pan-chucks"


@pytest.mark.parametrize("seed", range(12))
def test_parties_with_every_interrupting_skill_keep_the_game_whole(seed):
    rng, say = random.Random(seed), DEFINITION.narrator.translations.say("es")
    heroes = rng.sample(HEROES.split(), 9)
    seats = (seat(" ".join(heroes[n::3]), slain=SKILLS) for n in range(3))
    match = position(*seats, monsters="").resample(0, seed)
    census = DEFINITION.rules.count_components(state_of(match))
    for step, _ in enumerate(islice(random_game(match, seed), 400)):
        assert DEFINITION.rules.count_components(state_of(match)) == census
        for due in match.to_move[: step % 5 == 0]:
            sample = match.resample(due - 1 if due else 1, step)
            assert sample.actions(due)
            assert DEFINITION.rules.count_components(state_of(sample)) == census
            assert DEFINITION.scene(moment_of(match), due, say).zones
