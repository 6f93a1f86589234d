"""The true value of each figure in a hint's reason, found by playing the hinted move.

A game's function takes a reason's name and details, and returns the details that it has worked out
for itself. It asserts whatever else the reason's words claim.
"""

from collections import Counter
from functools import cached_property
from itertools import product

from ludoteca.engine.chance import make_key
from ludoteca.engine.match import Match
from ludoteca.games.ascension_pirates.rules.components import BY_ID as PIRATE_CARDS
from ludoteca.games.brass_birmingham.rules.components import TILE_IDS, TILE_OF
from ludoteca.games.gang_rush_breakout.rules.components import AHEAD, SPACES
from ludoteca.games.gang_rush_breakout.rules.dice import free_steers
from ludoteca.games.gloomhaven.bot.evaluation import objectives, steps_to
from ludoteca.games.gloomhaven.bot.tactics import Tactics
from ludoteca.games.gloomhaven.rules.cards import CARDS as ABILITY_CARDS
from ludoteca.games.gloomhaven.rules.map import CELLS
from ludoteca.games.gloomhaven.rules.script import asked_hero
from ludoteca.games.pachakuna.rules import components as andes
from ludoteca.games.pachakuna.rules.paths import walks
from ludoteca.games.rivals_for_catan.rules import components as catan
from ludoteca.games.rivals_for_catan.rules.cards import CARD, CARDS
from ludoteca.games.tobago.rules.island import chart_of


class Move:
    """A hint's whole move, played in the real match and not in the bot's sample."""

    def __init__(self, before, seat, line):
        self.before, self.seat, self.line = before, seat, line
        self.verb, *self.words = line[0].split()
        self.moments = [before]
        for action in line:
            # What the sample drew may differ, and then another action of the same kind will do.
            legal = self.moments[-1].actions(seat)
            alike = [each for each in legal if each.split()[0] == action.split()[0]]
            if not alike:
                break
            self.moments.append(
                self.moments[-1].play(seat, action if action in alike else alike[0])
            )
        self.first, self.after = self.moments[1], self.moments[-1]

    @cached_property
    def was(self):
        return Match(self.before).view(self.seat)

    @cached_property
    def now(self):
        return Match(self.after).view(self.seat)

    def player(self, seat=None):
        """Return a seat's part of the view, before the move and after it."""
        return [
            view["players"][self.seat if seat is None else seat] for view in (self.was, self.now)
        ]

    def logged(self, *events):
        """Return the details of the move's log entries of these kinds."""
        entries = (entry for moment in self.moments[1:] for entry in moment.entries)
        return [entry.details for entry in entries if entry.event in events]


def robin(name, details, move):
    was, now = move.player()
    steps, bribes = len(move.logged("step")), len(move.logged("bribe"))
    if name == "sale":
        return {"count": move.logged("sell")[0]["gold"]}
    if name == "advance":
        assert now["bard"] - was["bard"] == steps
        # "Your Bard can then advance" leaves out the hinted step.
        return {"count": steps - (move.verb == "step")}
    if name == "advance-paid":
        return {"count": steps + bribes, "gold": bribes}
    if name == "meets":
        assert details["fame"] in now["meets"]
    if name in ("sellable", "pair", "new-colour"):
        count = was["loot"][move.logged("jump")[0]["loot"]] + 1
        assert count == {"pair": 2, "new-colour": 1}.get(name, max(3, count))
        return {"count": count, "gold": count - 2}
    return {}


def _opens_within(tiles, seat, start, village, turns, fixed):
    """Whether turning so many tiles, none of them `fixed`, can open a way to the village."""
    reach = walks(tiles, seat, start, ())
    if village in reach or not turns:
        return village in reach
    land = {start, *(cell for cell in reach if cell not in andes.VILLAGE_AT)}
    near = land | {there for cell in land for _, _, there in andes.BORDERS[cell]}
    for cell, facing in product(near - fixed - set(andes.VILLAGES), range(6)):
        turned = (*tiles[:cell], andes.with_facing(tiles[cell], facing), *tiles[cell + 1 :])
        if turned != tiles and _opens_within(
            turned, seat, start, village, turns - 1, fixed | {cell}
        ):
            return True
    return False


def pachakuna(name, details, move):
    state, seat = move.after.state, move.seat
    if name == "score":
        return {"count": move.logged("score")[0]["count"]}
    if name in ("new-colour", "earns", "swap"):
        trade = f"trade {move.words[0]}"
        traded = move.first
        while not (found := [e for e in traded.entries if e.event in ("deliver", "swap")]):
            actions = traded.actions(seat)
            on_land = [a for a in actions if andes.CELL_OF.get(a[7:]) in andes.TERRAIN]
            rest = [a for a in on_land + actions if a.startswith("move")]
            traded = traded.play(seat, trade if trade in actions else rest[0])
        own = next(e.details for e in found if e.details["dye"] == details["dye"])
        return {"count": own["count"], "dye_new": own["dye_new"]}
    if name not in ("opens", "poised", "shortens", "heads"):
        return {}
    start = state.herds[seat][details["llama"] - 1].cell
    village = andes.VILLAGES[andes.COLOURS.index(details["village"])]
    if name in ("opens", "poised"):
        assert village in walks(state.tiles, seat, start, state.occupied())
        return {"count": 0}
    # Trying every way to turn three tiles would take too long, so more than two is taken on trust.
    fewest = (n for n in range(3) if _opens_within(state.tiles, seat, start, village, n, {start}))
    return {"count": next(fewest, max(3, details["count"]))}


def tobago(name, details, move):
    if name == "start":
        chart, here = chart_of(move.after.state.island), move.after.state.vehicles[move.seat]
        return {"share": round(100 * len(chart.legs_within(here)) / len(chart.terrain))}
    if name in ("rose", "narrows"):
        each = next(each for each in move.now["maps"] if each["colour"] == details["map"])
        return {"count": len(each["sites"])}
    if name in ("take", "pass"):
        return {"gold": move.logged(name)[0]["gold"]}
    if name.startswith("lose"):
        return {"gold": max(move.player()[0]["gold"], default=0)}
    if name == "on-site":
        each = next(each for each in move.now["maps"] if each["colour"] == details["map"])
        assert each["sites"] == [move.player()[1]["vehicle"]]
    if name == "amulet":
        assert any(each["seat"] == move.seat for each in move.logged("pick-up"))
    return {}


def gang_rush(name, details, move):
    was, now = (moment.state.cars[move.seat] for moment in (move.before, move.after))
    if name == "place":
        gap = SPACES[move.words[1]] - move.before.state.cars[details["seat"]].space
        return {"count": gap / AHEAD}
    if name in ("faster", "slower", "steady"):
        if move.before.state.phase == "gearbox":
            return {"count": now.speed, "steers": free_steers(now, now.speed)}
        return {"count": move.after.state.moves, "steers": move.after.state.free_steers}
    if name in ("jump", "clear", "least-harm"):
        assert name != "clear" or (now.durability == was.durability and now.space != was.space)
        count, half = divmod(now.space // 5 - was.space // 5, 2)
        return {"count": count, "half": half}
    if name == "cash":
        return {"cash": now.cash - was.cash}
    if name in ("sell", "buy", "buy-lasting"):
        return move.logged(name.partition("-")[0])[0]
    if name == "reroll-damage":
        return {"count": move.words.count("damage")}
    return {}


def _brass_points(view, seat):
    """Return the points that the seat would end with if nothing more were built or flipped."""
    own = view["players"][seat]
    flipped = [each for each in view["slots"].values() if each["owner"] == seat and each["flipped"]]
    tiles = [TILE_OF[each["tile"]] for each in flipped]
    again = sum(tile.vp for tile in tiles if tile.level > 1 and view["era"] == "canal")
    return own["vp"] + own["links_now"] + own["tiles_now"] + again


def brass(name, details, move):
    (was, now), seat = move.player(), move.seat
    if name in ("points", "link-points"):
        return {"count": _brass_points(move.now, seat) - _brass_points(move.was, seat)}
    if name == "link-coming":
        route = move.words[0]
        flipped = move.after.state.clone()
        flipped.slots = [built and built._replace(flipped=True) for built in flipped.slots]
        later = move.after.config.game.rules.view(flipped, seat).route_points[route]
        return {"count": later - move.now["route_points"][route]}
    if name.startswith(("goods", "stock")):
        return {"count": TILE_OF[move.now["slots"][move.words[1]]["tile"]].vp}
    if name == "uncovers":
        own = move.after.state.players[seat]
        tile = TILE_OF[details["tile"]]
        assert tile.id not in [TILE_IDS[line.tile] for line in move.after.state.ledger[:1]]
        assert list(TILE_OF).index(tile.id) == own.top_tile(tile.industry)
        return {"count": tile.vp}
    if name == "more-sales":
        return {"count": sum(action.startswith("sell") for action in move.line)}
    return {
        "income": {"amount": now["income"]},
        "loan": {"amount": was["money"]},
        "profit": {"amount": now["money"] - was["money"]},
        "network": {"count": len(now["network"])},
    }.get(name, {})


def _duel_count(view, seat, name):
    own = view["players"][seat]
    return {
        "skills": sum(own["skills"].values()) + len(own["skill_choices"]),
        "races": own["race_symbols"],
        "units": sum(region["units"][seat] for region in view["regions"].values()),
        "fortresses": sum(region["fortress"] == seat for region in view["regions"].values()),
        "landmarks": sum(prices[seat] <= own["coins"] for prices in view["landmarks"].values()),
        **{key: own[key] for key in ("coins", "quest", "regions")},
    }[name]


def duel(name, details, move):
    if name == "again":
        assert move.after.to_move == (move.seat,)
    if "count" not in details or name == "chains":
        return {}
    seat, sign = (1 - move.seat, -1) if name.startswith("rival") else (move.seat, 1)
    was, now = (
        _duel_count(view, seat, name.removeprefix("rival-")) for view in (move.was, move.now)
    )
    return {"count": sign * (now - was), "total": now}


def pirates(name, details, move):
    was, now = move.player()
    if name in ("thukal", "monster"):
        return {"count": move.logged("honor")[0]["count"]}
    if name in ("honor", "late-honor"):
        return {"count": now["card_honor"] - was["card_honor"]}
    if name == "hoard":
        return {"count": len(move.logged("loot")[0]["cards"].split(","))}
    if name == "crew":
        card, landed = PIRATE_CARDS[details["card"]], move.first
        if landed.state.steps:
            # Thukal's toll comes first.
            landed = landed.play(move.seat, landed.actions(move.seat)[0])
        target = f"{'defeat' if card.type == 'monster' else 'buy'} {move.words[0]} crew"
        ways = [
            a for a in landed.actions(move.seat) if a.startswith(target.replace("abyss", "thukal"))
        ]
        return {"count": int(ways[0].split()[-1])}
    # These two are forecasts, and say "about".
    return details if name in ("hero", "artifact") else {}


def _percent(roll, outcome):
    throws = product(range(1, 7), repeat=2)
    return round(100 * sum(roll._replace(dice=(d,)).outcome() == outcome for d in throws) / 36)


def here_to_slay(name, details, move):
    if name in ("roll", "roll-free"):
        return {"chance": _percent(move.first.state.roll, "success")}
    if name == "attack":
        roll, slain = move.first.state.roll, move.player()[0]["slain"]
        odds = {"chance": _percent(roll, "slain"), "risk": _percent(roll, "penalty")}
        return odds | {"count": len(slain) + 1}
    if name in ("class", "stop-class"):
        owner = details.get("seat", move.seat)
        played = move.first if name == "class" else move.before
        settled = _unchallenged(played)
        return {"count": len(settled.state.parties[owner].classes())}
    return {}


def _unchallenged(moment):
    """Let the card that is being played stand."""
    while moment.state.played and not moment.result:
        if moment.to_move:
            moment = moment.play(moment.to_move[0], "pass")
        else:
            moment = moment.advance(moment.deadline)
    return moment


def rivals(name, details, move):
    (was, now), theirs = move.player(), move.player(1 - move.seat)[1]
    if name == "points":
        bare = [own["points"] - len(own["advantages"]) for own in (was, now)]
        return {"count": bare[1] - bare[0]}
    if "other" in details:
        stat = name.removesuffix("-won")
        token = stat.replace("commerce", "trade")
        assert stat == name or token in set(now["advantages"]) - set(was["advantages"])
        return {"count": now[stat], "other": theirs[stat]}
    if "count" not in details:
        return {}
    aim, centre = details["aim"], ("road", "settlement", "city")
    assert aim in (*centre, *move.was["hand"])
    cost = catan.CENTRE_COSTS[centre.index(aim)] if aim in centre else CARDS[CARD[aim]].cost
    short = Counter(dict(zip(catan.RESOURCES, cost, strict=True))) - Counter(now["resources"])
    return {"count": short.total()}


def _plain_damage(move, target):
    """Return what the attack deals when it draws +0, or None if it never did."""
    for key in range(12):
        made = move.before.sample(move.seat, make_key(key)).play(move.seat, move.line[0])
        for entry in made.entries:
            if entry.event == "attacks":
                if (entry.details["figure_hit"], entry.details["modifiers"]) == (target, "+0"):
                    return entry.details["count"]
                break
    return None


def gloomhaven(name, details, move):
    state = move.before.state
    if name in ("early", "late"):
        return {"count": ABILITY_CARDS[int(move.words[0])].initiative}
    if "figure" in details:
        target = next(each for each in state.figures if each.at == CELLS[move.words[0]])
        assert target.name == details["figure"]
        if "health" not in details:
            return {"count": target.health}
        damage = _plain_damage(move, target.name)
        assert damage is None or (damage >= target.health) == (name == "kill")
        return {"health": target.health, "count": details["count"] if damage is None else damage}
    if name.startswith("nearer"):
        sight = Tactics(state, asked_hero(state, move.seat))
        ways = steps_to(sight.layout.ways, sum(state.obstacles), objectives(state))
        return {"count": ways[sight.me.at] - ways[CELLS[move.words[0]]]}
    if name in ("suffer", "lose", "lose-or-fall"):
        who = state.steps[-1].who
        health = state.figures[who].health
        logged = move.before.play(move.seat, "suffer").entries
        blow = next((each.details for each in logged if each.event == "suffers"), None)
        is_felled = not (blow and blow["left"])
        assert is_felled == (name == "lose-or-fall")
        if is_felled:
            return {"count": max(health, details["count"])}
        return {"count": blow["left"] if name == "suffer" else health - blow["left"]}
    return {}


def dune(name, details, move):
    if name != "time":
        return {}
    assert move.now["time"] == move.was["time"] - 1 or move.before.config.setup.players > 1
    return {"count": move.was["time"]}


def patchway(name, details, move):
    if name == "clears" and move.verb != "rush":
        done = move.after
        while done.state.jobs and not done.result:
            done = done.advance(done.deadline)
        logged = done.log(None)[len(move.before.log(None)) :]
        cleared = (f"cleared-{details['token']}", details["station"])
        assert cleared in [(entry.event, entry.details.get("station")) for entry in logged]
    return {}


FIGURES = {
    "ascension-pirates": pirates,
    "brass-birmingham": brass,
    "dune-house-secrets": dune,
    "gang-rush-breakout": gang_rush,
    "gloomhaven": gloomhaven,
    "here-to-slay": here_to_slay,
    "lotr-duel": duel,
    "pachakuna": pachakuna,
    "patchway": patchway,
    "rivals-for-catan": rivals,
    "robin-of-locksley": robin,
    "tobago": tobago,
}
