"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.tobago.rules.components import GOLD, MAPS
from ludoteca.games.tobago.rules.state import SHARING_PHASES
from ludoteca.games.tobago.rules.view import Hunter, View
from ludoteca.games.tobago.table import art, board, hand, sharing, sheets
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_BUTTONS = (*(f"raise {colour}" for colour in MAPS), "reveal", "take", "pass")


class TobagoRenderer(Renderer[View]):
    cloth = "#0f2630"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.45
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view, haul = context.view, context.view.sharing
        if haul and view.phase in SHARING_PHASES:
            stage = sharing.draw_sharing(context, haul)
        else:
            stage = board.draw_island(context)
        main = [stage, sharing.draw_record(haul, context.say.common)]
        own = None if context.seat is None else view.players[context.seat]
        beside = [
            hand.draw_hand(context, context.seat),
            hand.draw_maps(context),
            hand.draw_amulets(context, context.seat, held=own.amulets if own else 0),
            hand.draw_decks(context, own.gold if own else None),
        ]
        stats = [_seat_stats(seat, p, context.say.common) for seat, p in enumerate(view.players)]
        # Giving up an action is rare, so it is left to a touch on one's own vehicle.
        return Scene([main, beside], stats, _BUTTONS + ("end",) * view.acted)

    def standings(self, view: View, say: Say) -> Standings:
        # After a resignation the gold is still face down.
        purses = [player.gold for player in view.players]
        rows: list[tuple[str, list[int | str]]] = []
        for value in sorted(set(GOLD), reverse=True):
            label = say("standings-cards", gold=value)
            rows.append((label, ["?" if g is None else value * g.count(value) for g in purses]))
        rows.append((say("standings-total"), ["?" if g is None else sum(g) for g in purses]))
        return Standings(say(f"ending-{view.ending}") if view.ending else "", rows)


@memo(1024)
def _seat_stats(seat: int, player: Hunter, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("coin", "?" if player.gold is None else sum(player.gold), say("stat-gold")),
        Stat("chest", player.gold_cards, say("stat-cards")),
        Stat("amulet", player.amulets, say("stat-amulets")),
        Stat(f"rose-{seat}", player.roses, say("stat-roses")),
    )
