"""The view as numbers, for learning agents."""

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.rules.script import SCRIPT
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
    part,
)

_CARD = Axis("card", (card.id for card in CARDS))
_SLOT = Axis("slot", range(len(c.LAYOUTS[1])))
_REGION = Axis("region", c.REGIONS)
_RACE = Axis("race", c.RACES)
_SKILL = Axis("skill", c.SKILLS)
_TOKEN = Axis("token", c.TOKENS)
_LANDMARK = Axis("landmark", c.LANDMARK_NUMBERS)
_CHAIN = Axis("chain", sorted({card.chain_out for card in CARDS} - {""}))

OBSERVATION = Observation(
    one_of("chapter", Axis("chapter", c.LAYOUTS), "The chapter, which gives the layout its shape"),
    each(
        "slot",
        _SLOT,
        lambda v: {laid.slot: laid for laid in v.layout},
        flag("filled", "Whether a card lies there; slot 0 is the most buried", lambda _: True),
        flag("uncovered", "Whether it can be taken"),
        one_of("card", _CARD, "The card, if it is face up"),
        amounts(
            "prices", SEAT, 12, "What it would cost each seat", lambda s: dict(enumerate(s.prices))
        ),
    ),
    marks(
        "available",
        _CARD,
        "The cards that can be taken",
        lambda v: (s.card for s in v.layout if s.uncovered),
    ),
    each(
        "landmark",
        _LANDMARK,
        lambda v: v.landmarks,
        flag("offered", "Whether it is face up", lambda _: True),
        amounts("prices", SEAT, 14, "What it would cost each seat", lambda p: dict(enumerate(p))),
    ),
    number("landmark_stack", len(c.LANDMARKS), "Landmarks face down"),
    each(
        "region",
        _REGION,
        lambda v: v.regions,
        amounts("units", SEAT, c.UNITS, "Each seat's units", lambda r: dict(enumerate(r.units))),
        one_of("fortress", SEAT, "Whose fortress stands there"),
    ),
    each(
        "player",
        SEAT,
        lambda v: v.players,
        number("coins", c.COINS, "Coins"),
        number("quest", c.QUEST_LENGTH, "Steps along the quest"),
        number("supply", c.UNITS, "Units not yet placed"),
        number("regions", len(c.REGIONS), "Regions where it is present"),
        number("race_symbols", len(c.RACES) + 1, "Different race symbols"),
        number("discard_value", 6, "Coins for a discard"),
        amounts("skills", _SKILL, 8, "Fixed skills"),
        counts(
            "skill_choices",
            _SKILL,
            8,
            "Cards and tokens that offer the skill as a choice",
            lambda p: (skill for choice in p.skill_choices for skill in choice),
        ),
        marks("chains", _CHAIN, "Chaining symbols"),
        amounts("races", _RACE, 4, "Green cards"),
        marks("cards", _CARD, "Cards played"),
        marks("tokens", _TOKEN, "Alliance tokens"),
        marks("landmarks", _LANDMARK, "Landmarks taken"),
    ),
    each(
        "stack",
        _RACE,
        lambda v: v.token_stacks,
        number("size", 3, "Alliance tokens left", len),
        amounts(
            "known",
            Axis("number", "123"),
            3,
            "Each seen token's place from the top",
            lambda s: first_positions(token and token[-1] for token in reversed(s)),
        ),
    ),
    marks("discards", _CARD, "The discards that the observer has seen"),
    number("discard_count", len(CARDS), "Cards discarded", lambda v: len(v.discards)),
    number("reserve", c.COINS, "Coins in the reserve"),
    one_of("mover", SEAT, "Whose turn it is"),
    flag("again", "Whether the mover has another turn to come"),
    part(
        "pending",
        lambda v: v.pending,
        one_of("kind", Axis("decision", SCRIPT.questions), "The decision in hand"),
        number("amount", 6, "Its units, moves or picks"),
        number("kills", 3, "Kills still owed"),
        marks("tokens", _TOKEN, "The tokens to keep one of"),
    ),
    version=1,
)
