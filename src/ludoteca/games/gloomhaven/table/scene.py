"""The table: how its parts are laid out, the players' panels and the end screen."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from ludoteca.games.gloomhaven.rules.events import QUESTS
from ludoteca.games.gloomhaven.rules.monster_plans import forecast
from ludoteca.games.gloomhaven.rules.view import Character, View, hero_in_charge, xp_and_gold
from ludoteca.games.gloomhaven.table import action, art, board, hand, players, sheets, tray, world
from ludoteca.games.gloomhaven.table.faces import Context
from ludoteca.games.gloomhaven.text.effect_text import figure_name
from ludoteca.games.gloomhaven.text.narrator import explain_raised_level
from ludoteca.memo import memo
from ludoteca.scene.parts import Part, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_BUTTONS = (
    *("apply", "suffer", "redraw", "explore", "ready"),
    *("rest short", "rest long", "done", "stay", "skip", "end", "defer"),
)
_PROMPTED = {
    **dict.fromkeys(("aim", "more"), ("consume ",)),
    **dict.fromkeys(("dodge", "suffer", "guard"), ("use ", "charge ")),
    "short-rest": ("lose ",),
}
_UNUSUAL = ("singly", "waive ", "attack ")
Columns = list[list[Part]]


def _prompt_buttons(context: Context) -> Sequence[str]:
    """Return the actions shown as buttons, including elements and defences, easily overlooked."""
    kind = context.view.task.kind if context.view.task else ""
    if not kind:
        return _BUTTONS
    first = [a for a in context.actions if a.startswith(_PROMPTED.get(kind, ()))]
    return [*first, *_BUTTONS, *(a for a in context.actions if a.startswith(_UNUSUAL))]


def _city_columns(context: Context, each: Character | None) -> Columns:
    view = context.view
    is_travelling = view.task and view.task.kind == "travel"
    left = [world.draw_campaign_map(context, 1 if is_travelling else 3)]
    left += [world.draw_party_sheet(context, 4)] if view.characters else []
    right = [tray.draw_event_outcome(context, 0)] if view.answer else []
    return [left, [*right, tray.draw_choice(context, each, 2)]]


def _camp_parts(context: Context, n: int) -> list[Part]:
    each = context.view.characters[n]
    if each.asked not in ("pack", "leave"):
        return [tray.draw_event_outcome(context, 1), tray.draw_choice(context, each, 2)]
    piles = hand.piles_to_show(context, each, with_hand=False)
    return [
        players.draw_equipment(context, n, 1),
        hand.draw_piles(context, piles, 2),
        hand.draw_hand(context, each, 3),
    ]


def _character_panels(context: Context, n: int) -> list[Part]:
    view, each = context.view, context.view.characters[n]
    equipment = players.draw_equipment(context, n, 8)
    if each.asked == "choose" or (
        not view.round and not (view.task and view.task.kind == "discard")
    ):
        piles = hand.piles_to_show(context, each, with_hand=False)
        return [hand.draw_hand(context, each, 7), equipment, hand.draw_piles(context, piles, 9)]
    piles = hand.piles_to_show(context, each, with_hand=True)
    is_losing = any(a.startswith(("lose", "take", "leave")) for a in context.actions)
    acting = [c for c in view.characters if view.dungeon and c.sheet.role == view.dungeon.turn]
    shown = next((c for c in (*acting, each) if c.cards), None)
    is_playing = view.task and view.task.kind == "turn"
    resting = [c.resting for c in view.characters]
    parts = [action.draw_action_panel(context, 8 if is_playing else 6, resting=resting)]
    parts += [hand.draw_played(context, shown, 7)] if shown and not is_losing else []
    if shown is not each:
        piles = {name: [c for c in cards if c not in each.cards] for name, cards in piles.items()}
    return [*parts, equipment, hand.draw_piles(context, piles, 7 if is_losing else 9)]


def _dungeon_columns(context: Context, n: int) -> Columns:
    view, dungeon = context.view, context.view.dungeon
    assert dungeon
    others = (piece for piece in dungeon.figures if piece.id >= len(view.characters))
    inspected = next((p for p in others if context.picked == f"figure {p.id}"), None)
    plan = forecast(view, inspected) if inspected else None
    right = _camp_parts(context, n) if view.phase == "camp" else _character_panels(context, n)
    if inspected:
        panel = action.draw_forecast_panel(context, inspected, plan, 6)
        right = [panel, *(part for part in right if part.name != "stage")]
    room = board.draw_board(context, 5, heroes=len(view.characters), forecast=plan)
    left = [players.draw_initiative_order(context), room]
    if not view.round:
        right = [*map(players.draw_notice, explain_raised_level(view, context.say)), *right]
    return [left, [players.draw_party(context, n, 10), *right]]


@memo(1024)
def _character_stat(role: str, figure: int | str, say: Say) -> Stat:
    return Stat(f"token-{role}", figure, figure_name(role, say))


@memo(512)
def _xp_and_gold_stats(xp: int, gold: int, say: Say) -> tuple[Stat, Stat]:
    return Stat("xp", xp, say("stat-xp")), Stat("coin", gold, say("stat-gold"))


def _seat_stats(view: View, say: Say) -> list[list[Stat]]:
    """Return each seat's figures: its characters' level or health, and their XP and gold."""
    health = dict(map(attrgetter("id", "health"), view.dungeon.figures)) if view.dungeon else None
    stats: list[list[Stat]] = [[] for _ in range(view.players)]
    xp, gold = [0] * view.players, [0] * view.players
    for n, each in enumerate(view.characters):
        figure = each.sheet.level if health is None else health.get(n, "–")
        stats[each.seat].append(_character_stat(each.sheet.role, figure, say))
        own_xp, own_gold = xp_and_gold(view, each)
        xp[each.seat] += own_xp
        gold[each.seat] += own_gold
    for seat, tokens in enumerate(stats):
        if len(tokens) < 3 or view.players == 1:
            tokens += _xp_and_gold_stats(xp[seat], gold[seat], say)
    return stats


class GloomRenderer(Renderer[View]):
    cloth = "#23261c"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.39
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: Context) -> Scene:
        view, n = context.view, hero_in_charge(context.view, context.seat)
        if view.dungeon:
            columns = _dungeon_columns(context, n or 0)
        else:
            columns = _city_columns(context, None if n is None else view.characters[n])
        return Scene(columns, _seat_stats(view, context.say.common), _prompt_buttons(context))

    def standings(self, view: View, say: Say) -> Standings:
        is_won = view.outcome == "won"

        def count(key: str) -> Callable[[Character], object]:
            return lambda each: each.tally.get(key, 0)

        def goal(each: Character) -> str:
            mark = "✓" if each.tally.get("checks") else "✗"
            return f"{say(f'goal-{each.goal}')} {mark}" if each.goal else "–"

        def quest(each: Character) -> str:
            sheet = each.sheet
            return f"{sheet.progress}/{QUESTS[sheet.quest][1]}" if sheet.quest else "–"

        rows: dict[str, Callable[[Character], object]] = {
            "characters": lambda each: figure_name(each.sheet.role, say),
            "kills": count("kills"),
            "xp": count("xp"),
            "bonus": lambda each: max(0, each.tally.get("xp-gained", 0) - each.tally.get("xp", 0)),
            "gold": count("gold-gained"),
            "goal": goal,
            "quest": quest,
        }
        seats = [[c for c in view.characters if c.seat == seat] for seat in range(view.players)]
        table = [
            (say(f"row-{name}"), [" · ".join(str(value(each)) for each in own) for own in seats])
            for name, value in rows.items()
        ]
        return Standings(say(f"scenario-{view.scenario}-won" if is_won else "ending-lost"), table)
