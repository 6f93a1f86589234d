"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.games.brass_birmingham.table import (
    art,
    board,
    choices,
    effects,
    hand,
    ledger,
    players,
    receipts,
    sheets,
)
from ludoteca.games.brass_birmingham.table.icons import SEAT_COLOURS
from ludoteca.games.brass_birmingham.table.overlays import is_scoring
from ludoteca.kit.table import RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say

_SOURCES = (
    *("canal-links", "canal-tiles", "rail-links", "rail-tiles"),
    *("merchants", "money", "income", "high-tiles", "debts"),
)


class BrassRenderer(Renderer[View]):
    cloth = "#221d1a"
    seat_colours = SEAT_COLOURS
    former_parts = (("actions", "receipt"), ("actions", "era"), ("hand", "era"), ("mat", "mat-0"))
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        common, seats = say.common, range(len(view.players))
        zones = [
            board.map_zone(view, say),
            *players.supply_zones(view, common),
            *(players.mat_zone(f"mat-{seat}", view, seat, common) for seat in seats),
            players.order_zone(view, say),
        ]
        if is_scoring(view):
            zones.append(Zone("tally", say("part-tally"), "hand", [receipts.tally(view, common)]))
        elif view.ledger:
            zones.append(
                Zone("receipt", say("part-receipt"), "hand", [receipts.receipt(view, say)])
            )
        stats = [
            (
                Stat("coin", f"£{player.money}", say("stat-money")),
                Stat("vp", player.vp, say("stat-vp")),
                Stat("income", f"{player.income:+}".replace("-", "−"), say("stat-income")),
            )
            for player in view.players
        ]
        return Scene(zones, stats, ledger.sites(view)[-1:] if view.drafting else ())

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterator[Zone]:
        view, say = context.view, context.say.common
        # Guides call the reader's own mat "mat".
        yield Zone(f"mat-{seat}", say("part-mat"), "aside", (), seat=seat)
        yield players.mat_zone("mat", view, seat, say)
        if buttons := hand.buttons(view, context.actions, say):
            yield Zone("receipt", say("part-receipt"), "hand", ())
            yield Zone("actions", say("part-actions"), "hand", buttons)
        yield Zone("hand", say("part-hand"), "hand", [*hand.cards(view, context.actions, say)])

    def zones_to_open(self, context: RenderContext[View], seat: int) -> list[str]:
        return ["mat"] if context.view.task.endswith("-develop") else []

    def standings(self, view: View, say: Say) -> Standings:
        rows: list[tuple[str, list[int | str]]] = [
            (say(f"row-{source}"), [player.points.get(source, 0) for player in view.players])
            for source in _SOURCES
            if any(source in player.points for player in view.players)
        ]
        rows.append((say("tally-total"), [player.vp for player in view.players]))
        best, second = sorted(((p.vp, p.space, p.money) for p in view.players), reverse=True)[:2]
        if best[0] == second[0]:
            rows.append((say("row-space"), [player.space for player in view.players]))
            rows.append((say("stat-money"), [f"£{player.money}" for player in view.players]))
        ways = zip(("points", "income", "money"), best, second, strict=True)
        way = next((way for way, first, other in ways if first != other), "shared")
        return Standings(say(f"ending-{way}"), rows)
