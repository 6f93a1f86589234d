"""The features that describe one player's position. A term is what a hint calls the aspect."""

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARDS
from ludoteca.games.brass_birmingham.rules.map import LOCATIONS, MERCHANTS, ROUTES, SLOTS
from ludoteca.kit.bots import FeatureSet

FEATURES = FeatureSet()
_flags, _amount = FEATURES.flags, FEATURES.amount
_GOODS_NAMES = [c.INDUSTRIES[industry] for industry in c.GOODS]

PLAYERS = _flags("players", 5)
ACTIONS = [_amount(f"actions left {n}", 1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20) for n in range(3)]
MONEY = _amount("money", 3, 5, 8, 12, 15, 19, 24, 31, 40, 55, 90, term="money")
NEXT_MONEY = _amount("money next turn", 3, 7, 11, 16, 22, 30, 45, term="money")
INCOME = _amount("income space", 3, 6, 10, 16, 24, 34, 50, 80, term="income")
WEALTH = _amount("money for each action", 2, 4, 6, 8, 10, 13, 17, 24, term="money")
ONE_MORE = _flags("acts again")
SPENT = _amount("spent", 4, 10, 20, 40, term="order")
PLACE = _flags("next place in the order", 4, term="order")
COAL_MARKET = _amount("coal market", 2, 6, 9, 12, 14)
IRON_MARKET = _amount("iron market", 1, 3, 5, 6, 8, 10)
USED = [
    _amount(f"{name} used", *range(1, len(stack)), term="mat")
    for name, stack in zip(c.INDUSTRIES, c.STACKS, strict=True)
]
STOCK = [
    [_amount(f"{whose} {name}", 1, 2, 4, 8, term=term) for name in c.RESOURCES.values()]
    for whose, term in (("rivals'", ""), ("own", "tiles"))
]
NEAR_COAL = _amount("coal at hand", 1, 2, 4, 8, term="reach")
NEAR_BEER = _amount("rivals' beer at hand", 1, 2, 4, term="reach")
UNFLIPPED = _flags("unflipped", len(c.TILES), term="tiles")
CUBES = _flags("cubes left", 3 * 7, term="tiles")
LONE_MINE = _flags("unlinked mine", term="tiles")
SAFE_BREWERY = _flags("unlinked brewery", term="tiles")
OUTLOOKS = ("barrel", "buyer", "one link away", "far")
GOODS = [_amount(f"goods: {each}", 1, 2, 4, term="tiles") for each in OUTLOOKS]
GOODS_VP = [_amount(f"goods' points: {each}", 10, 24, 60, term="tiles") for each in OUTLOOKS]
BEER_SHORT = _amount("beer short", 1, 2, 4, term="tiles")
MARKETS = _flags("buyer in network", 6, term="reach")
LASTING = _flags("lasting tile in", len(LOCATIONS), term="tiles")
LINKS = _amount("links", 4, 10, 12, 14, term="links")
COMING = _amount("link points coming", 4, 12, 40, term="links")
ROOM = _amount("room beside links", 10, 30, 90, term="links")
FREE_ROUTES = _amount("free routes", 1, 2, 5, 12, term="reach")
BEST_ROUTES = [_amount(f"free route {rank}", 12, 24, 48, term="reach") for rank in range(3)]
ALL_ROUTES = _amount("routes left", 4, 10, 20, 38)
OPEN = [_amount(f"towns open to {name}", 1, 3, 9) for name in c.INDUSTRIES]
PLAYABLE = [_amount(f"towns for {name}", 1, 2, 4, term="reach") for name in c.INDUSTRIES]
READY = _flags("can build at once", len(c.INDUSTRIES), term="reach")
IN_NETWORK = _flags("room in network", len(c.INDUSTRIES), term="reach")
HELD = _flags("cards", len(CARDS), term="cards")
OWN_LINK = _flags("own link on", len(ROUTES), term="links")
NETWORK = _flags("network includes", len(LOCATIONS), term="reach")
RIVAL_LINK = _flags("rival's link on", len(ROUTES))
FILLED = _flags("slot filled", len(SLOTS))
BUYER = _flags("merchant buys, with a barrel or not", len(c.GOODS) * len(MERCHANTS) * 2)
BARRELS = [_amount(f"barrels for {name}", 1, 2, 3) for name in _GOODS_NAMES]
SERVED = [_amount(f"towns with a buyer of {name}", 1, 2, 4, term="reach") for name in _GOODS_NAMES]
SALEABLE = _amount("points that a sale would flip", 5, 12, 24, 60, term="tiles")
RIVALS_THIRST = _amount("beer that rivals need", 1, 3, 8)
RIVALS_MONEY = _amount("rivals' money", 10, 25, 60)
RIVALS_USED = [_amount(f"rivals' {name} used", 2, 4, 7) for name in c.INDUSTRIES]
UNCONTESTED = _amount("free routes that no rival touches", 1, 3, 8, term="reach")
WAIT = _amount("rivals' turns before the next action", 1, 2, 3, 6, term="order")
AFFORDABLE = _flags("has a place and the money for", len(c.TILES), term="mat")
TOO_DEAR = _flags("has a place but not the money for", len(c.TILES), term="mat")
TWO_RAILS = _flags("has beer for two rails, and the money or not", 2, term="reach")
OWN_LINKS_AT = [_amount(f"own links at a site for {name}", 1, 2, 4) for name in c.INDUSTRIES]
EXPOSED = _amount("own beer in a rival's reach", 1, 2, 4, term="tiles")
STOCK_VP = [_amount(f"{name}'s points", 5, 14, 40, term="tiles") for name in c.RESOURCES.values()]
BESIDE = [_amount(f"room for {name} beside links", 2, 6, 16, term="links") for name in c.INDUSTRIES]
UNFLIPPED_IN = _flags("unflipped tile in", len(LOCATIONS), term="tiles")

# The eras reward different things, so the Rail Era has a copy of each feature, this much later.
RAIL_OFFSET = FEATURES.repeat()
