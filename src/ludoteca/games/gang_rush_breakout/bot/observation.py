"""The view as numbers, for learning agents."""

from typing import get_args

from ludoteca.games.gang_rush_breakout.rules import components as c
from ludoteca.games.gang_rush_breakout.rules.state import Phase
from ludoteca.kit.observations import (
    SEAT,
    Axis,
    Observation,
    amounts,
    counts,
    each,
    first_positions,
    flag,
    marks,
    number,
    one_of,
)

_BRIDGE = Axis("space", c.SPACES, columns=len(c.LANES))
_BONUS = Axis("bonus", c.BONUSES)
_HAZARD = Axis("hazard", c.HAZARDS)
_FACE = Axis("face", c.FACES)
_MOST_CASH = 30_000

OBSERVATION = Observation(
    marks(
        "road",
        (Axis("tile", (*c.HAZARDS, "ramp", "oil")), _BRIDGE),
        "What lies on the bridge. Lanes a, c and e sit half a space ahead",
        lambda v: ((tile, space) for space, tile in v.road.items()),
    ),
    amounts("money", _BRIDGE, _MOST_CASH, "Dropped dollars"),
    each(
        "driver",
        SEAT,
        lambda v: v.drivers,
        one_of("car", Axis("car", c.CARS), "Its car"),
        one_of("space", _BRIDGE, "Where it is"),
        number("row", c.LENGTH + 1, "How far along that is", lambda d: int(d.space[1:] or 0)),
        number("cash", _MOST_CASH, "Dollars", low=-_MOST_CASH),
        number("mph", 10 * c.TOP_SPEED, "Speed"),
        number("durability", c.DURABILITY + c.COPIES * c.CHASSIS, "Durability"),
        number("ramps", 1 + c.COPIES, "Ramps in hand"),
        flag("spun", "Whether it faces backwards"),
        flag("sunk", "Whether it is in the water"),
        flag("dented", "Whether its armour has taken a hit this round"),
        counts("bonuses", _BONUS, c.COPIES, "Bonus tiles held"),
        counts("penalties", _BONUS, c.COPIES, "Tiles played on its next turn"),
    ),
    amounts(
        "queue",
        SEAT,
        6,
        "The order still to act, from 1 for the mover",
        lambda v: first_positions(v.queue),
    ),
    amounts(
        "finishers",
        SEAT,
        5,
        "The order over the line, from 1",
        lambda v: first_positions(v.finishers),
    ),
    marks(
        "shop",
        (Axis("price", c.PRICES), _BONUS),
        "The bonus tiles for sale",
        lambda v: zip(reversed(c.PRICES), reversed(v.shop), strict=False),
    ),
    counts("revealed", _HAZARD, c.HAZARDS_A_ROUND, "Hazards to place"),
    counts("hazard_pile", _HAZARD, max(c.HAZARDS.values()), "Hazards still to draw"),
    counts("bonus_pile", _BONUS, c.COPIES, "Bonus tiles still to draw"),
    one_of("phase", Axis("phase", get_args(Phase)), "The part of the round or turn"),
    number("round", c.ROUND_CAP + 1, "The round"),
    counts("dice", _FACE, c.DICE + 2, "The mover's dice"),
    number("rerolls", c.REROLLS + c.COPIES + 1, "Rerolls left"),
    amounts("unused", _FACE, 15, "Results not yet spent"),
    number("moves", 15, "Spaces still to drive"),
    number("free_steers", 20, "Free steers left"),
    number("free_shots", 10, "Free shots left"),
    flag("stopped", "Whether the drive has been cut short"),
    version=1,
)
