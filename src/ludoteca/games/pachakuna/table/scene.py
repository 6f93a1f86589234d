"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.pachakuna.rules.components import COLOURS
from ludoteca.games.pachakuna.rules.view import View
from ludoteca.games.pachakuna.table import art, board, choices, effects, players, sheets, tray
from ludoteca.games.pachakuna.table.positions import HEIGHT, WIDTH
from ludoteca.kit.table import Node, RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class PachakunaRenderer(Renderer[View]):
    cloth = "#1b1a2e"
    seat_colours = art.SEAT_COLOURS
    former_parts = (("tray", "demands"),)
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        nodes = board.board_nodes(view, say)
        zones = [
            Zone("board", say("part-board"), "stage", nodes, "free", (WIDTH, HEIGHT), zoom=0.45),
            players.demands_zone(view, COLOURS, say.common),
            *(players.mat_zone(view, seat, say.common) for seat in range(2)),
        ]
        stats = [
            (
                Stat("rainbow", f"{len(player.track)}/{len(COLOURS)}", say("stat-track")),
                Stat("dye-neutral", sum(player.supply.values()), say("stat-supply")),
                Stat(f"llama-{seat}", len(player.llamas), say("stat-llamas")),
            )
            for seat, player in enumerate(view.players)
        ]
        herd = [f"llama {view.mover} {n + 1}" for n in range(len(view.players[view.mover].llamas))]
        return Scene(zones, stats, [f"lifted {view.lifted}"] if view.lifted else herd)

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterator[Zone]:
        view, say, rival = context.view, context.say.common, 1 - seat
        yield players.demands_zone(view, view.players[seat].track, say)
        track = Node(
            f"track {rival} rival", players.track(rival, view.players[rival].track, 26, say)
        )
        yield Zone("rival", say("part-rival"), "supply", [track])
        if view.lifted and context.actions:
            nodes = tray.facings(view, view.lifted, context.say)
        else:
            nodes = tray.steps(view, seat, context.actions, say)
        yield Zone("tray", say("part-tray"), "hand", list(nodes))

    def standings(self, view: View, say: Say) -> Standings:
        traders = view.players
        missing = ([say(f"dye-{c}") for c in COLOURS if c not in each.track] for each in traders)
        return Standings(
            say(f"ending-{view.ending}", seat=say.name(view.mover)) if view.ending else "",
            [
                (say("stat-track"), [len(each.track) for each in traders]),
                (say("stat-missing"), [", ".join(colours) or "–" for colours in missing]),
                (say("stat-supply"), [sum(each.supply.values()) for each in traders]),
                (say("stat-llamas"), [len(each.llamas) for each in traders]),
                (say("stat-visits"), [each.visits for each in traders]),
            ],
        )
