"""Following a coach's advice, and checking it by playing the best few actions out."""

from random import Random

from ludoteca.bots.search import payoffs
from ludoteca.engine.chance import KEY_BYTES
from ludoteca.engine.moment import Moment
from ludoteca.engine.referee import SilentReferee

# The most actions that are played out, and how far below the best advice they may be.
RIVALS, MARGIN = 4, 2.0
# A point of advice as a chance of winning, and how many playouts it takes to weigh as much.
POINT, TRUST = 0.01, 16
# By level: the error added to the advice, and the actions taken in playouts.
_LEVELS = {"easy": (0.7, 0), "normal": (0.1, 0), "hard": (0.0, 1500)}


def play_out(sample: Moment, seat: int, action: str) -> tuple[float | None, int]:
    """The seat's chance once everyone has followed the advice for a while, and the actions taken.

    It is None if the action itself would show a secret.
    """
    game, referee = sample.sitting.game, SilentReferee(sample.sitting.key)
    rules, coach, state, mover = game.rules, game.coach, sample.state, seat
    assert coach
    secrets, taken = coach.secrets(state), 0
    while True:
        after = state.clone()
        rules.play(after, mover, action, referee)
        while not (result := rules.result(after)) and not (due := rules.to_move(after)):
            rules.advance(after, rules.deadline(after) or 0, referee)
        taken += 1
        if result:
            return payoffs(result)[seat], taken
        if coach.secrets(after) != secrets:
            return None if taken == 1 else game.judge(state)[seat], taken
        if coach.is_far(sample.state, after):
            return game.judge(after)[seat], taken
        state, mover = after, due[0]
        actions = rules.actions(state, mover)
        scores = list(coach.advise(state, mover, actions))
        action = actions[scores.index(max(scores))]


def coached(moment: Moment, seat: int, luck: Random, level: str, effort: float) -> str:
    """The best advice give or take a whim, after any playouts."""
    whim, trials = _LEVELS[level][0], round(_LEVELS[level][1] * effort)
    coach, actions = moment.sitting.game.coach, moment.actions(seat)
    assert coach
    sample = moment.sample(seat, luck.randbytes(KEY_BYTES))
    advice = [
        score + luck.gauss(0, whim or 1e-9) for score in coach.advise(sample.state, seat, actions)
    ]
    totals = checked(moment, seat, luck, dict(zip(actions, advice, strict=True)), trials)
    return max(totals, key=totals.__getitem__)


def checked(
    moment: Moment, seat: int, luck: Random, advice: dict[str, float], trials: int
) -> dict[str, float]:
    """The best few actions, each with its advice and its playouts' chances added up."""
    coach = moment.sitting.game.coach
    assert coach
    ranked = sorted(((score, action) for action, score in advice.items()), reverse=True)[:RIVALS]
    advised = {a: TRUST * POINT * score for score, a in ranked if score > ranked[0][0] - MARGIN}
    totals = dict(advised)
    while trials > 0 and len(totals) > 1 and not coach.is_far(moment.state, moment.state):
        # Every rival meets the same luck, so that what differs is the action.
        sample = moment.sample(seat, luck.randbytes(KEY_BYTES))
        for action in totals:
            chance, taken = play_out(sample, seat, action)
            if chance is None:
                return advised
            totals[action] += chance
            trials -= taken
    return totals
