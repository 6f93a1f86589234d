import pytest

import ludoteca
from ludoteca.bots.beam import Beam
from ludoteca.engine.match import moment_of
from ludoteca.games.brass_birmingham.bot.evaluation import BrassPlanner
from tests.games.brass_birmingham.positions import (
    mine,
    position,
)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_spends_its_last_action_on_the_most_points(level):
    goods, merchants = {"birmingham-1": mine("cotton-4")}, {"oxford-1": "cotton"}
    match = position(
        goods,
        era="rail",
        round=10,
        actions_left=1,
        order=(1, 0),
        links="birmingham-oxford",
        merchants=merchants,
    )
    assert ludoteca.bot(level, 1).choose(match, 0) == "sell birmingham-1"


def test_a_bot_sells_many_tiles_at_once_without_searching_every_order():
    towns = ("birmingham-1", "worcester-1", "worcester-2", "kidderminster-2", "tamworth-1")
    match = position(
        dict.fromkeys(towns, mine("cotton-3"))
        | dict.fromkeys(("burton-2", "northfarm-1"), mine("brewery-3", 2)),
        era="rail",
        links="birmingham-oxford birmingham-worcester gloucester-worcester"
        " kidderminster-worcester birmingham-tamworth",
        merchants={"oxford-1": "cotton", "gloucester-1": "anything"},
    )
    moment = moment_of(match)
    ends = [end for _, end, _ in Beam(moment, 0, BrassPlanner()).moves(moment.state)]
    assert max(sum(line.event == "sell" for line in end.ledger) for end in ends) == len(towns)
    assert len(ends) < 2000
