"""The figures on the board, and the marks of what they have done and are about to do."""

from ludoteca.games.gloomhaven.rules.map import NAMES
from ludoteca.games.gloomhaven.rules.monster_plans import Forecast
from ludoteca.games.gloomhaven.rules.view import Hexes, Hit, Piece, Shot
from ludoteca.games.gloomhaven.table.art import RANK_COLOURS, token_symbol
from ludoteca.games.gloomhaven.table.faces import text_width
from ludoteca.games.gloomhaven.table.terrain import AXIAL, Camera, draw_arrow
from ludoteca.games.gloomhaven.text.narrator import describe_figure
from ludoteca.memo import memo
from ludoteca.scene.parts import Face, keyed
from ludoteca.scene.shapes import CHALK, INK, badge, circle, faded, icon, path, rect, stroke, text
from ludoteca.text import Say

HOSTILE = "#ff7a66"


@memo(512)
def figure_face(piece: Piece, camera: Camera, is_acting: bool, say: Say) -> Face:
    (x, y), reach = camera.centres[piece.at], round(camera.grid.size * 0.9)
    drawn = keyed(f"figure-{piece.id}", _draw_figure(piece, camera, is_acting))
    shape = f'<circle cx="{x:g}" cy="{y:g}" r="{reach}"/>'
    return f"figure {piece.id}", describe_figure(piece, say), drawn, shape


def _draw_figure(piece: Piece, camera: Camera, is_acting: bool) -> str:
    (x, y), size = camera.centres[piece.at], round(camera.grid.size)
    small = max(11, round(size * 0.3))
    body = circle(x, y, size * 0.98, "#fff3c055", stroke("#fff", 2.5)) if is_acting else ""
    token = icon(token_symbol(piece.kind, piece.rank), x, y, size * 1.75)
    body += faded(token, 0.5) if "invisible" in piece.conditions else token
    top, width = y + size * 0.86 - 1.7 * small, 3.3 * small
    body += rect(x - width / 2, top, width, 1.7 * small, "#2b0f0d", 6, stroke(CHALK, 1.2))
    fill = "#2e8050" if piece.owner >= 0 else "#c2303a"
    bar = round((width - 2) * piece.health / piece.most)
    body += rect(x - width / 2 + 1, top + 1, bar, 1.7 * small - 2, fill, 5)
    body += text(piece.health, x, top + 0.85 * small, 1.55 * small, "#fff", bold=True)
    if piece.number:
        corner = x - size * 0.62, y - size * 0.55
        body += badge(piece.number, *corner, small * 0.95, RANK_COLOURS[piece.rank], INK)
    for n, (sign, value) in enumerate(
        pair for pair in (("shield", piece.shield), ("retaliate", piece.retaliate)) if pair[1]
    ):
        spot = x - size * 0.74, y + size * 0.08 + n * 1.7 * small
        body += icon(sign, *spot, 2 * small)
        ink, halo = (INK, "#fff") if sign == "shield" else ("#fff", INK)
        body += text(value, *spot, 1.3 * small, ink, bold=True, outline=halo)
    step = min(1.7 * small, 1.3 * size / (len(piece.conditions) or 1))
    for n, name in enumerate(piece.conditions):
        body += icon(name, x + size * 0.68, round(y - size * 0.55 + n * step), 2.1 * small)
    return body


def _draw_figure_label(words: str, at: str, camera: Camera, fill: str) -> str:
    (x, y), width = camera.centres[at], round(text_width(words, 18)) + 8
    # Over the face, where it hides nobody's health.
    y -= camera.grid.size * 0.15
    plate = rect(x - width / 2, y - 12, width, 24, fill, 8, stroke(CHALK, 1.5))
    return plate + text(words, x, y, 18, "#fff", bold=True)


def draw_attack_preview(shot: Shot, camera: Camera) -> str:
    edge = "▲" if shot.edge > 0 else "▼" if shot.edge else ""
    kill = f"·{shot.kill}%" if shot.kill else ""
    damage = max(0, shot.value - shot.shield)
    return _draw_figure_label(f"{damage}{edge}{kill}", shot.at, camera, "#2a2118")


def draw_forecast(forecast: Forecast, camera: Camera) -> tuple[str, str]:
    """Draw a monster's planned move and attacks, as layers for under and over the figures."""
    size, under, over = camera.grid.size, "", ""

    def centre(cell: int) -> tuple[float, float]:
        return camera.centres[NAMES[cell]]

    for outcome, trail in forecast.outcomes:
        end = camera.grid.shape(AXIAL[NAMES[outcome.to]], 0.9)
        under += path(end, "#ffffff55", stroke("#fff", 3))
        if trail:
            under += draw_arrow([*map(centre, (forecast.start, *trail))], "#fff", size * 0.12)
        for cell in outcome.attacks:
            over += draw_arrow([centre(outcome.to), centre(cell)], HOSTILE, size * 0.12, size * 0.7)
    for cell in {outcome.focus for outcome, _ in forecast.outcomes}:
        over += circle(*centre(cell), size, "none", f'{stroke(HOSTILE, 5)} stroke-dasharray="9 9"')
    return under, over


@memo(256)
def draw_last_turn(trail: Hexes, hits: tuple[Hit, ...], camera: Camera) -> tuple[str, str]:
    size, centres, under, over = camera.grid.size, camera.centres, "", ""
    if len(set(trail)) > 1:
        under = draw_arrow([centres[at] for at in trail], "#f6f0e2cc", size * 0.11, size * 0.9)
    for n, hit in enumerate(hits):
        ends = [centres[hit.start], centres[hit.at]]
        under += draw_arrow(ends, HOSTILE, size * 0.11, size * 0.85)
        label = _draw_figure_label(
            f"−{hit.damage}" if hit.damage else "0", hit.at, camera, "#b3312a"
        )
        over += keyed(f"hit-{hit.attacker}-{n}", label)
    return under, over
