"""Turns the ledger's lines into details for the log and the view, with names for numbers."""

from ludoteca.games.brass_birmingham.rules.components import RESOURCES, TILE_IDS, TILES
from ludoteca.games.brass_birmingham.rules.map import ROUTE_IDS, SLOT_IDS, SPACE_IDS
from ludoteca.games.brass_birmingham.rules.state import Line
from ludoteca.kit import Details


def details_of(line: Line) -> Details:
    """Return a line of the ledger as the details of a log entry."""
    event, tile, place, amount = line.event, line.tile, line.place, line.amount
    details: Details = {"seat": line.seat, "amount": amount}
    if tile >= 0:
        details["tile"] = TILE_IDS[tile]
    if event in ("take", "market"):
        details["resource"] = RESOURCES[TILES[tile].industry]
    if event == "sell":
        details["space"] = SPACE_IDS[amount]
    if event == "market":
        details["count"] = place
    elif event in ("canal", "rail"):
        details["route"] = ROUTE_IDS[place]
    elif event.startswith("bonus"):
        details["space"] = SPACE_IDS[place]
    elif place >= 0:
        details["slot"] = SLOT_IDS[place]
    return details
