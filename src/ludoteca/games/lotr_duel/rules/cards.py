"""The 69 chapter cards."""

from ludoteca.games.lotr_duel.rules.components import RACES, REGIONS, manoeuvres, skill_counts
from ludoteca.kit import Frozen, Step


class Face(Frozen):
    colour: str
    effects: tuple[Step, ...] = ()
    gives: tuple[int, ...] = ()
    # Whether `gives` is a choice of one symbol each turn.
    one_of: bool = False


class Card(Frozen):
    id: str
    chapter: int
    face: Face
    coins: int
    skills: tuple[int, ...]
    chain_in: str
    chain_out: str


def _grey_face(letters: str) -> Face:
    """Return the face of a grey card, which gives these skills, or one of them if `/` is used."""
    return Face("grey", gives=skill_counts(letters), one_of="/" in letters)


def _yellow_face(coins: int) -> Face:
    """Return the face of a yellow card, which gives coins."""
    return Face("yellow", (Step("coins", coins),))


def _blue_face(steps: int) -> Face:
    """Return the face of a blue card, which advances the quest."""
    return Face("blue", (Step("quest", steps),))


def _green_face(race: str) -> Face:
    """Return the face of a green card, which gives a race symbol."""
    return Face("green", (Step("race", among=(RACES.index(race),)),))


def _red_face(units: int, *regions: str) -> Face:
    """Return the face of a red card, which places units in one of these regions."""
    return Face("red", (Step("units", units, tuple(map(REGIONS.index, regions))),))


def _purple_face(kills: int = 0, drains: int = 0, moves: int = 0) -> Face:
    """Return the face of a purple card, which kills enemy units, drains coins or moves units."""
    # A drain cannot affect the other icons, so it goes first and the player orders the rest.
    drain = (Step("drain", drains),) if drains else ()
    return Face("purple", (*drain, manoeuvres(moves, kills)))


def _card(id: str, face: Face, cost: str = "", free_with: str = "", opens: str = "") -> Card:
    """Return a card. In `cost`, each $ is a coin and each letter a skill."""
    return Card(id, int(id[0]), face, cost.count("$"), skill_counts(cost), free_with, opens)


CARDS = (
    _card("1-01", _grey_face("R")),
    _card("1-02", _grey_face("R")),
    _card("1-03", _grey_face("S")),
    _card("1-04", _grey_face("S")),
    _card("1-05", _grey_face("C")),
    _card("1-06", _grey_face("C")),
    _card("1-07", _grey_face("K")),
    _card("1-08", _grey_face("L")),
    _card("1-09", _yellow_face(2)),
    _card("1-10", _yellow_face(2)),
    _card("1-11", _yellow_face(2)),
    _card("1-12", _yellow_face(2)),
    _card("1-13", _blue_face(1)),
    _card("1-14", _blue_face(1), "$", opens="fish"),
    _card("1-15", _blue_face(1), "S", opens="horse"),
    _card("1-16", _blue_face(1), "C", opens="backpack"),
    _card("1-17", _green_face("elves"), "K", opens="harp"),
    _card("1-18", _green_face("dwarves"), "L", opens="anvil"),
    _card("1-19", _green_face("hobbits"), "L", opens="pot"),
    _card("1-20", _green_face("humans"), "K", opens="horseshoe"),
    _card("1-21", _red_face(1, "lindon", "arnor"), opens="dagger"),
    _card("1-22", _red_face(1, "enedwaith", "rhovanion"), opens="helmet"),
    _card("1-23", _red_face(1, "gondor", "rohan"), "R", opens="bow"),
    _card("2-01", _grey_face("K")),
    _card("2-02", _grey_face("L")),
    _card("2-03", _grey_face("RR"), "$"),
    _card("2-04", _grey_face("SS"), "$"),
    _card("2-05", _grey_face("CC"), "$"),
    _card("2-06", _grey_face("R/S/C"), "$KL"),
    _card("2-07", _grey_face("K/L"), "$R"),
    _card("2-08", _yellow_face(3), opens="chest"),
    _card("2-09", _yellow_face(4)),
    _card("2-10", _blue_face(1), "$", free_with="backpack"),
    _card("2-11", _blue_face(1), "SC", free_with="horse"),
    _card("2-12", _blue_face(1), "RS"),
    _card("2-13", _blue_face(2), "SCC", opens="campfire"),
    _card("2-14", _blue_face(2), "SSK", opens="bedroll"),
    _card("2-15", _green_face("elves"), "CKL", free_with="harp"),
    _card("2-16", _green_face("dwarves"), "SSL", free_with="anvil"),
    _card("2-17", _green_face("hobbits"), "RRL", free_with="pot", opens="acorn"),
    _card("2-18", _green_face("humans"), "CCK", free_with="horseshoe", opens="scroll"),
    _card("2-19", _red_face(2, "mordor", "rohan"), "RRK", free_with="dagger", opens="axe"),
    _card("2-20", _red_face(2, "lindon", "enedwaith"), "SSC", free_with="helmet", opens="armour"),
    _card("2-21", _red_face(2, "gondor", "mordor"), "RRR", free_with="bow"),
    _card("2-22", _red_face(2, "lindon", "rohan"), "RSC"),
    _card("2-23", _red_face(2, "arnor", "rhovanion"), "CCL"),
    _card("3-01", _yellow_face(5), "RRC", free_with="chest"),
    _card("3-02", _yellow_face(5), "RKL"),
    _card("3-03", _blue_face(2), "RSSS", free_with="campfire"),
    _card("3-04", _blue_face(2), "RRCC", free_with="fish"),
    _card("3-05", _blue_face(2), "RRRC", free_with="bedroll"),
    _card("3-06", _blue_face(2), "SSL"),
    _card("3-07", _blue_face(3), "$$$"),
    _card("3-08", _green_face("wizards"), "RRLL", free_with="scroll"),
    _card("3-09", _green_face("wizards"), "SSKL"),
    _card("3-10", _green_face("ents"), "SSKK", free_with="acorn"),
    _card("3-11", _green_face("ents"), "CCKL"),
    _card("3-12", _red_face(3, "enedwaith", "rohan"), "SSCC", free_with="armour"),
    _card("3-13", _red_face(3, "gondor", "arnor"), "RSKLL", free_with="axe"),
    _card("3-14", _red_face(3, "rhovanion", "mordor"), "RSSCC"),
    _card("3-15", _red_face(3, "lindon", "mordor"), "RRCKK"),
    _card("3-16", _red_face(3, "rhovanion", "gondor"), "RRRLL"),
    _card("3-17", _red_face(3, "enedwaith", "arnor"), "RRCC"),
    _card("3-18", _purple_face(moves=3), "CCKL"),
    _card("3-19", _purple_face(drains=1, moves=2), "RSCK"),
    _card("3-20", _purple_face(kills=1, moves=2), "SSSK"),
    _card("3-21", _purple_face(kills=1, drains=1, moves=1), "SSL"),
    _card("3-22", _purple_face(kills=1, drains=2), "CCCL"),
    _card("3-23", _purple_face(kills=2, drains=1), "SCKK"),
)
CARD_NUMBERS = {card.id: number for number, card in enumerate(CARDS)}
# The chapter of the card that each chain symbol makes free.
CHAIN_CHAPTER = {card.chain_in: card.chapter for card in CARDS}
GREY_CARDS = tuple(number for number, card in enumerate(CARDS) if card.face.colour == "grey")
