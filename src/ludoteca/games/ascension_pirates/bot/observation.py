"""The view as numbers, for learning agents."""

from ludoteca.games.ascension_pirates.rules import components as c
from ludoteca.games.ascension_pirates.rules.effects import SCRIPT
from ludoteca.kit.observations import (
    SEAT,
    Axis,
    Observation,
    amounts,
    counts,
    each,
    flag,
    marks,
    number,
    one_of,
    part,
)

_CARD = Axis("card", c.IDS)
_OWNED = Axis("playable", (c.IDS[card] for card in c.PLAYABLE))
_TREASURE = Axis("treasure", (c.IDS[card] for card in c.of_type("treasure")))
_LASTING = Axis("lasting", (c.IDS[card] for card in c.LASTING))
_SLOT = Axis("slot", c.SLOTS)

OBSERVATION = Observation(
    counts("hand", _OWNED, c.PILE, "The observer's hand"),
    marks("row", (_SLOT, _CARD), "The centre row", lambda v: enumerate(v.row)),
    each(
        "slot",
        _SLOT,
        lambda v: v.hoards,
        counts("hoard", _TREASURE, 8, "The treasures under it", iter),
    ),
    counts("thukal_hoard", _TREASURE, 8, "The treasures under Thukal"),
    one_of("slayer", SEAT, "Who has defeated Thukal"),
    each(
        "player",
        SEAT,
        lambda v: v.players,
        one_of("space", Axis("space", c.SPACES), "Where its ship is"),
        number("crew", c.MOST_CREW, "Crew"),
        number("tokens", 200, "Honor tokens"),
        number("score", 400, "All its honor"),
        number("deck", 120, "Cards in its deck"),
        number("hand", 40, "Cards in its hand"),
        counts("unplayed", _OWNED, c.PILE, "Its deck and hand together"),
        counts("discards", _OWNED, c.PILE, "Its discard pile"),
        counts("played", _OWNED, c.PILE, "Heroes played this turn"),
        counts("lasting", _LASTING, 3, "Artifacts and all else that works once a turn"),
        counts("treasures", _TREASURE, 8, "Treasures"),
    ),
    counts("void", _CARD, 8, "Cards banished or defeated"),
    number("centre", len(c.CENTRE_DECK), "Cards in the centre deck"),
    amounts(
        "piles",
        Axis("pile", (c.IDS[card] for card in c.PILES)),
        c.PILE,
        "Cards left in the two fixed piles",
    ),
    number("pool", 4 * c.HONOR_EACH, "Honor left in the pool"),
    number("round", c.MOST_ROUNDS + 1, "The round"),
    one_of("active", SEAT, "Whose turn it is"),
    number("runes", 60, "Runes to spend"),
    number("power", 60, "Power to spend"),
    number("moves", 20, "Moves left"),
    number("raids", 8, "Free boardings left"),
    counts("ready", _LASTING, 3, "Lasting cards not yet used this turn"),
    counts("waiting", _CARD, 3, "Cards whose bonus is not yet earned"),
    flag("owes_toll", "Whether the Abyss will take a treasure"),
    flag("sailed", "Whether the ship has sailed this turn"),
    part(
        "task",
        lambda v: v.task,
        one_of("kind", Axis("decision", SCRIPT.questions), "The effect that needs a choice"),
        one_of("seat", SEAT, "Who chooses"),
        number("amount", 10, "Its number"),
        one_of("source", _CARD, "The card that caused it"),
    ),
    version=1,
)
