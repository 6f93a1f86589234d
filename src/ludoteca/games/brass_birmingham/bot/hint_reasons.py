"""The reasons that a hint gives for a move."""

from collections.abc import Iterator

from ludoteca.games.brass_birmingham.bot.evaluation import EVALUATION, BrassPlanner, seat_inputs
from ludoteca.games.brass_birmingham.bot.feature_set import FEATURES, GOODS, RAIL_OFFSET
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.map import LOCATION_OF, ROUTE_IDS, ROUTES, SLOT_IDS
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.kit.bots import Explainer, HintCase, Reason, Terms, make_reason

_ASPECT_OF = FEATURES.terms()
_ASPECTS = [aspect for aspect in dict.fromkeys(_ASPECT_OF) if aspect]


class BrassExplainer(Explainer[State]):
    tolerance = 0.3

    def terms(self, state: State, seat: int) -> Terms:
        inputs = seat_inputs(state, seat)
        return {"points": inputs.base, "prospects": EVALUATION.worths([inputs])[0] - inputs.base}

    def is_mid_move(self, start: State, state: State, seat: int) -> bool:
        is_whole = start.steps[-1].kind in ("card", "shortfall") or start.looking
        return not is_whole and BrassPlanner().is_mid_move(state)

    def reasons(self, case: HintCase[State]) -> Iterator[Reason]:
        kind, (verb, *words) = case.before.steps[-1].kind, case.action.split()
        if verb in ("coal", "iron", "beer"):
            built = case.before.slots[SLOT_IDS.index(words[0])] if words[0] in SLOT_IDS else None
            whose = "merchant" if not built else "own" if built.owner == case.seat else "rival"
            yield make_reason(f"source-{whose}")
        elif verb == "done":
            yield make_reason(f"no-{kind}")
        elif verb in ("card", "remove", "pass", "scout", "to"):
            yield make_reason(verb)
        else:
            facts, gains = _reasons_by_aspect(case, verb, words), self._gains(case)
            weighty = sorted((a for a in facts if gains[a] > 0), key=lambda a: -gains[a])
            yield from _follow_up_reasons(case)
            yield from (facts[aspect] for aspect in weighty or list(facts)[:1])

    def _gains(self, case: HintCase[State]) -> Terms:
        """Return how many points the forecast would lose if each aspect had not changed."""
        now, was = seat_inputs(case.after, case.seat), seat_inputs(case.before, case.seat)
        gains = {"points": now.base - was.base}
        for aspect in _ASPECTS:
            undone = [n for n in now.active if _ASPECT_OF[n] != aspect]
            undone += [n for n in was.active if _ASPECT_OF[n] == aspect]
            changed, unchanged = EVALUATION.worths([now, now._replace(active=undone)])
            gains[aspect] = changed - unchanged
        return gains


def _follow_up_reasons(case: HintCase[State]) -> Iterator[Reason]:
    """Yield reasons for a second rail, tile or sale, which later figures count on."""
    routes = [action.split()[1] for action in case.line if action.startswith("link")]
    if routes[1:]:
        yield make_reason("second-rail", route=routes[1])
    if case.action.startswith("develop") and sum(a.startswith("develop") for a in case.line) > 1:
        second = [line.tile for line in case.after.ledger if line.event == "develop"][-1]
        yield make_reason("second-develop", tile=c.TILE_IDS[second])
    if (sales := sum(action.startswith("sell") for action in case.line)) > 1:
        yield make_reason("more-sales", count=sales)


def _reasons_by_aspect(case: HintCase[State], verb: str, words: list[str]) -> dict[str, Reason]:
    """Return a reason for each aspect of the position that the move improves."""
    before, after, seat = case.before, case.after, case.seat
    was, now, facts = before.players[seat], after.players[seat], dict[str, Reason]()
    if (points := round(seat_inputs(after, seat).base - seat_inputs(before, seat).base)) > 0:
        facts["points"] = make_reason("link-points" if verb == "link" else "points", count=points)
    if c.LEVELS[now.space] > c.LEVELS[was.space]:
        facts["income"] = make_reason("income", amount=c.LEVELS[now.space])
    if verb == "loan":
        facts["money"] = make_reason("loan", amount=was.money)
    elif now.money > was.money:
        facts["money"] = make_reason("profit", amount=now.money - was.money)
    if verb == "build" and (built := after.slots[SLOT_IDS.index(words[1])]) and not built.flipped:
        tile = c.TILES[built.tile]
        name = "goods" if tile.industry in c.GOODS else "stock"
        lasts = after.era == c.CANAL != after.last_era and tile.level > 1
        facts["tiles"] = make_reason(f"{name}-twice" if lasts else name, count=tile.vp)
    if verb == "develop":
        industry = c.INDUSTRIES.index(words[0])
        if (top := now.top_tile(industry)) not in (c.NO_TILE, was.top_tile(industry)):
            facts["mat"] = make_reason("uncovers", tile=c.TILE_IDS[top], count=c.TILES[top].vp)
    if verb == "link":
        facts |= _link_reasons(case, words[0])
    if now.network & ~was.network and was.network:
        facts["reach"] = make_reason("network", count=now.network.bit_count())
    return facts


def _distance_to_market(state: State, seat: int) -> int:
    """Count the seat's goods that are one link from a buyer, and twice those that are further."""
    active = {n % RAIL_OFFSET for n in seat_inputs(state, seat).active}
    near, far = (next(n for n, index in each.items() if index in active) for each in GOODS[2:])
    return near + 2 * far


def _link_reasons(case: HintCase[State], route: str) -> dict[str, Reason]:
    """Return the reasons to build a link, keyed by the aspect of the position they concern."""
    facts = {}
    if _distance_to_market(case.after, case.seat) < _distance_to_market(case.before, case.seat):
        facts["tiles"] = make_reason("to-market")
    ends = ROUTES[ROUTE_IDS.index(route)].ends
    coming = sum(
        c.TILES[built.tile].link
        for slot, built in enumerate(case.after.slots)
        if built and not built.flipped and LOCATION_OF[slot] in ends
    )
    gain = make_reason("link-coming", count=coming, route=route) if coming else make_reason("link")
    return facts | {"links": gain}
