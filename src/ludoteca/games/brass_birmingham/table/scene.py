"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.games.brass_birmingham.table import action, art, board, hand, players, sheets, tray
from ludoteca.games.brass_birmingham.table.choices import Context, lit_actions, picked_card
from ludoteca.games.brass_birmingham.table.icons import SEAT_COLOURS
from ludoteca.memo import memo
from ludoteca.scene.parts import Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_SOURCES = (
    *("canal-links", "canal-tiles", "rail-links", "rail-tiles"),
    *("merchants", "money", "income", "high-tiles", "debts"),
)


def _confirm_buttons(context: Context) -> list[str]:
    """Return the action that plays the picked-up card, or the only card that fits."""
    if context.view.task not in ("card", "set-aside"):
        return []
    picked = f"card {picked_card(context)}"
    return list(context.actions) if len(context.actions) == 1 else [picked]


def _next_prompt(context: Context) -> str:
    if context.view.task != "action" or not context.actions:
        return ""
    if picked_card(context):
        return context.say("next-card")
    verb = context.picked.removeprefix("action ")
    is_open = verb in ("build", "link", "develop", "sell") and lit_actions(context)
    return context.say(f"next-{verb}") if is_open else ""


@memo(2048)
def _player_stats(money: int, income: int, vp: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("coin", f"£{money}", say("stat-money")),
        Stat("income", f"{income:+}".replace("-", "−"), say("stat-income")),
        Stat("vp", vp, say("stat-vp")),
    )


class BrassRenderer(Renderer[View]):
    cloth = "#221d1a"
    seat_colours = SEAT_COLOURS
    aspect = 1.43
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: Context) -> Scene:
        view, say, lit = context.view, context.say.common, lit_actions(context)
        draw_panel = tray.draw_receipt if view.drafting else action.draw_actions
        if tray.is_scoring(view):
            middle = [tray.draw_tally(context, 2)]
        else:
            middle = [hand.draw_hand(context, 3), draw_panel(context, 2)]
        side = [
            players.draw_era(context, 0),
            *middle,
            players.draw_mat(context, lit, 4),
            players.draw_players(context, 6),
            action.draw_lenses(context, 5),
        ]
        stats = [_player_stats(p.money, p.income, p.vp, say) for p in view.players]
        buttons = ["done", "next", *_confirm_buttons(context)]
        return Scene(
            [[board.draw_map(context, lit, 1)], side], stats, buttons, task=_next_prompt(context)
        )

    def stays_picked(self, view: View, piece: str) -> bool:
        return piece.startswith("card") and view.drafting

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
