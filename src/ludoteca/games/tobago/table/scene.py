"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.tobago.rules.components import GOLD
from ludoteca.games.tobago.rules.state import SHARING_PHASES
from ludoteca.games.tobago.rules.view import View
from ludoteca.games.tobago.table import art, board, choices, effects, hand, maps, sharing, sheets
from ludoteca.kit.table import RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class TobagoRenderer(Renderer[View]):
    cloth = "#0f2630"
    seat_colours = art.SEAT_COLOURS
    former_parts = (("amulets", "decks"), ("hand", "decks"))
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        common, haul = say.common, view.sharing if view.phase in SHARING_PHASES else None
        zones = [
            board.island_zone(view, say),
            sharing.sharing_zone(view, haul, say) if haul else maps.row_zone(view, common),
            maps.words_zone(view, common),
            sharing.record_zone(view.sharing, common),
            hand.decks_zone(view, None, common),
        ]
        stats = [
            (
                *[Stat("coin", sum(player.gold or ()), say("stat-gold"))] * bool(view.ending),
                Stat("chest", player.gold_cards, say("stat-cards")),
                Stat("amulet", player.amulets, say("stat-amulets")),
                Stat(f"rose-{seat}", player.roses, say("stat-roses")),
            )
            for seat, player in enumerate(view.players)
        ]
        return Scene(zones, stats, [f"chest {haul.colour}"] if haul else [])

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterator[Zone]:
        view, say = context.view, context.say
        yield hand.decks_zone(view, seat, say.common)
        if view.sharing and view.phase in SHARING_PHASES:
            yield sharing.sharing_zone(view, view.sharing, say)
        elif view.hand:
            yield from hand.hand_zones(view, seat, context.actions, say.common)

    def standings(self, view: View, say: Say) -> Standings:
        # After a resignation the gold is still face down.
        purses = [player.gold for player in view.players]
        rows: list[tuple[str, list[int | str]]] = []
        for value in sorted(set(GOLD), reverse=True):
            label = say("standings-cards", gold=value)
            rows.append((label, ["?" if g is None else value * g.count(value) for g in purses]))
        rows.append((say("standings-total"), ["?" if g is None else sum(g) for g in purses]))
        return Standings(say(f"ending-{view.ending}") if view.ending else "", rows)
