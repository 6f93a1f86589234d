"""Industry tiles, merchant tiles, the markets and the income track."""

from ludoteca.kit import Frozen

INDUSTRIES = ("cotton", "manufacturer", "pottery", "coal", "iron", "brewery")
COTTON, MANUFACTURER, POTTERY, COAL, IRON, BREWERY = range(6)
GOODS = (COTTON, MANUFACTURER, POTTERY)
# What each industry's cubes are called.
RESOURCES = {COAL: "coal", IRON: "iron", BREWERY: "beer"}

ERAS = ("canal", "rail")
CANAL, RAIL = range(2)
EITHER = -1

STARTING_MONEY = 17
STARTING_SPACE = 10
HAND = 8
LINK_TILES = 14
# By the number of players.
ROUNDS = {2: 10, 3: 9, 4: 8}
CANAL_COST, RAIL_COST, SECOND_RAIL_COST = 3, 5, 10
LOAN, LOAN_LEVELS = 30, 3
SCOUT_CARDS = 3


class Tile(Frozen):
    industry: int
    level: int
    copies: int
    cost: int
    coal: int
    iron: int
    beer: int
    vp: int
    # In spaces of the income track.
    income: int
    link: int
    cubes: int = 0
    era: int = EITHER
    developable: bool = True

    @property
    def id(self) -> str:
        """The tile's industry and level, as in `cotton-2`."""
        return f"{INDUSTRIES[self.industry]}-{self.level}"


TILES = (
    Tile(COTTON, 1, 3, 12, 0, 0, 1, 5, 5, 1, era=CANAL),
    Tile(COTTON, 2, 2, 14, 1, 0, 1, 5, 4, 2),
    Tile(COTTON, 3, 3, 16, 1, 1, 1, 9, 3, 1),
    Tile(COTTON, 4, 3, 18, 1, 1, 1, 12, 2, 1),
    Tile(MANUFACTURER, 1, 1, 8, 1, 0, 1, 3, 5, 2, era=CANAL),
    Tile(MANUFACTURER, 2, 2, 10, 0, 1, 1, 5, 1, 1),
    Tile(MANUFACTURER, 3, 1, 12, 2, 0, 0, 4, 4, 0),
    Tile(MANUFACTURER, 4, 1, 8, 0, 1, 1, 3, 6, 1),
    Tile(MANUFACTURER, 5, 2, 16, 1, 0, 2, 8, 2, 2),
    Tile(MANUFACTURER, 6, 1, 20, 0, 0, 1, 7, 6, 1),
    Tile(MANUFACTURER, 7, 1, 16, 1, 1, 0, 9, 4, 0),
    Tile(MANUFACTURER, 8, 2, 20, 0, 2, 1, 11, 1, 1),
    Tile(POTTERY, 1, 1, 17, 0, 1, 1, 10, 5, 1, developable=False),
    Tile(POTTERY, 2, 1, 0, 1, 0, 1, 1, 1, 1),
    Tile(POTTERY, 3, 1, 22, 2, 0, 2, 11, 5, 1, developable=False),
    Tile(POTTERY, 4, 1, 0, 1, 0, 1, 1, 1, 1),
    Tile(POTTERY, 5, 1, 24, 2, 0, 2, 20, 5, 1, era=RAIL),
    Tile(COAL, 1, 1, 5, 0, 0, 0, 1, 4, 2, 2, CANAL),
    Tile(COAL, 2, 2, 7, 0, 0, 0, 2, 7, 1, 3),
    Tile(COAL, 3, 2, 8, 0, 1, 0, 3, 6, 1, 4),
    Tile(COAL, 4, 2, 10, 0, 1, 0, 4, 5, 1, 5),
    Tile(IRON, 1, 1, 5, 1, 0, 0, 3, 3, 1, 4, CANAL),
    Tile(IRON, 2, 1, 7, 1, 0, 0, 5, 3, 1, 4),
    Tile(IRON, 3, 1, 9, 1, 0, 0, 7, 2, 1, 5),
    Tile(IRON, 4, 1, 12, 1, 0, 0, 9, 1, 1, 6),
    Tile(BREWERY, 1, 2, 5, 0, 1, 0, 4, 4, 2, era=CANAL),
    Tile(BREWERY, 2, 2, 7, 0, 1, 0, 5, 5, 2),
    Tile(BREWERY, 3, 2, 9, 0, 1, 0, 7, 5, 2),
    Tile(BREWERY, 4, 1, 9, 0, 1, 0, 10, 5, 2, era=RAIL),
)
TILE_IDS = tuple(tile.id for tile in TILES)
TILE_OF = dict(zip(TILE_IDS, TILES, strict=True))
NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII")
NO_TILE = -1
# Each industry's stack from the top, with NO_TILE under the last.
STACKS = tuple(
    (*(n for n, t in enumerate(TILES) if t.industry == industry for _ in range(t.copies)), NO_TILE)
    for industry in range(len(INDUSTRIES))
)


def stock_of(tile: Tile, era: int) -> int:
    """Return the number of cubes or barrels that a tile is built with."""
    return era + 1 if tile.industry == BREWERY else tile.cubes


# What each kind of merchant tile buys, and the tiles in the order that more players add them.
BUYERS = {
    "blank": (),
    "cotton": (COTTON,),
    "manufacturer": (MANUFACTURER,),
    "pottery": (POTTERY,),
    "anything": GOODS,
}
MERCHANT_TILES = (
    *("anything", "cotton", "manufacturer", "blank", "blank"),
    *("pottery", "blank"),
    *("cotton", "manufacturer"),
)

MARKET_SPACES = {COAL: 14, IRON: 10}
MARKET_AT_START = {COAL: 13, IRON: 8}


def market_price(industry: int, cubes: int) -> int:
    """Return the price of the cheapest cube when the market holds this many."""
    return MARKET_SPACES[industry] // 2 + 1 - (max(cubes, 0) + 1) // 2


TOP_SPACE = 99
LOWEST_LEVEL = -10
# The income level of each space of the track.
LEVELS = (
    *range(LOWEST_LEVEL, 1),
    *(level for level in range(1, 31) for _ in range(2 + (level > 10) + (level > 20))),
)[: TOP_SPACE + 1]
TOP_SPACE_OF = {level: space for space, level in enumerate(LEVELS)}
