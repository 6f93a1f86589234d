"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.here_to_slay.rules.components import CLASSES, MONSTERS_TO_WIN
from ludoteca.games.here_to_slay.rules.view import View
from ludoteca.games.here_to_slay.table import (
    action,
    art,
    centre,
    choices,
    effects,
    hand,
    players,
    sheets,
)
from ludoteca.games.here_to_slay.table.icons import SEAT_COLOURS
from ludoteca.kit.table import Clock, RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class SlayRenderer(Renderer[View]):
    cloth = "#231a3a"
    seat_colours = SEAT_COLOURS
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        parties = list(players.party_zones(view, range(len(view.players)), say))
        # Two players face each other across the monsters.
        across = int(len(parties) == 2)
        zones = [
            action.stage_zone(view, say),
            *parties[:across],
            centre.monsters_zone(view, say.common),
            *parties[across:],
            Zone("hand", say("part-hand"), "hand", ()),
        ]
        stats = [
            (
                Stat("classes", len(player.classes), say("stat-classes")),
                Stat("trophy", len(player.slain), say("stat-monsters")),
                Stat("cards", player.cards, say("stat-cards")),
            )
            for player in view.players
        ]
        clock = Clock(view.left_ms, view.timer_ms) if view.left_ms else None
        return Scene(zones, stats, players.focus(view), clock)

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterator[Zone]:
        view, say = context.view, context.say
        if view.turn:
            yield hand.hand_zone(view, say.common)
        if cards_laid_out := action.laid_out(view):
            yield action.stage_zone(view, say)
        elif view.task and (view.task.kind, view.task.seat) == ("turn", seat):
            yield action.summary_zone(view, say.common)
        if cards_laid_out or view.deck_top:
            yield centre.monsters_zone(view, say.common)
        seen = [n for n, player in enumerate(view.players) if player.known and n != seat]
        yield from players.party_zones(view, seen, say)

    def standings(self, view: View, say: Say) -> Standings:
        rows: dict[str, list[int | str]] = {
            "monsters": [f"{len(p.slain)}/{MONSTERS_TO_WIN}" for p in view.players],
            "classes": [f"{len(p.classes)}/{len(CLASSES)}" for p in view.players],
            "heroes": [len(p.heroes) for p in view.players],
            "cards": [p.cards for p in view.players],
        }
        reason = say(f"ending-{view.ending}", seat=say.name(view.active)) if view.ending else ""
        return Standings(reason, [(say(f"stat-{name}"), values) for name, values in rows.items()])
