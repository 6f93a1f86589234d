"""The table: how its parts are laid out, the players' panels and the end screen."""

from collections.abc import Iterable

from ludoteca.games.ascension_pirates.rules.view import View
from ludoteca.games.ascension_pirates.table import (
    art,
    board,
    choices,
    effects,
    hand,
    players,
    sheets,
)
from ludoteca.games.ascension_pirates.table.icons import SEAT_COLOURS
from ludoteca.kit.table import RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class PiratesRenderer(Renderer[View]):
    cloth = "#0d2433"
    seat_colours = SEAT_COLOURS
    former_parts = (("harbour", "reserve"),)
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        zones = [
            board.chart_zone(view, say),
            board.reserve_zone(view, say.common),
            players.play_zone(view, say),
            *players.captain_zones(view, say),
            Zone("hand", say("part-hand"), "hand", ()),
        ]
        stats = [
            (
                Stat("honor", player.score, say("stat-score")),
                Stat("crew", player.crew, say("gauge-crew")),
                Stat("chest", len(player.treasures), say("stat-treasures")),
            )
            for player in view.players
        ]
        return Scene(zones, stats)

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterable[Zone]:
        return hand.hand_zones(context.view, seat, context.say.common)

    def standings(self, view: View, say: Say) -> Standings:
        scores = [player.score for player in view.players]
        is_tied = view.ending == "pool" and scores.count(max(scores)) > 1
        return Standings(
            say("ending-tie" if is_tied else f"ending-{view.ending}") if view.ending else "",
            [
                (say("stat-tokens"), [player.tokens for player in view.players]),
                (say("stat-cards"), [player.card_honor for player in view.players]),
                (say("stat-treasures"), [player.treasure_honor for player in view.players]),
                (say("stat-score"), scores),
            ],
        )
