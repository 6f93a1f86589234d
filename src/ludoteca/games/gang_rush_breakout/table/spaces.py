"""The spaces of the bridge, as pieces to touch."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from ludoteca.games.gang_rush_breakout.rules.components import AHEAD, LANES, NAMES, SPACES
from ludoteca.games.gang_rush_breakout.rules.route_cost import signed_dollars
from ludoteca.games.gang_rush_breakout.rules.view import View
from ludoteca.games.gang_rush_breakout.table.art import NEAR, Scale
from ludoteca.games.gang_rush_breakout.table.choices import PLACE_ACTIONS, Selection
from ludoteca.games.gang_rush_breakout.text.narrator import placing_label
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, RenderContext, action_piece, outline, static_piece
from ludoteca.scene.shapes import INK, LIT, circle, rect, stroke, text
from ludoteca.text import Say


def draw_spaces(
    context: RenderContext[View], chosen: Selection, scale: Scale, spaces: Sequence[int]
) -> Layers:
    say = context.say.common
    pieces = dict(_spaces_with_tiles(scale, tuple(chosen.race.road.items()), say))
    if not context.is_read_only:
        pieces |= _interactive_spaces(context, chosen, scale, spaces)
    return tuple(map(pieces.get, spaces, map(_empty_spaces(scale).__getitem__, spaces)))


def _interactive_spaces(
    context: RenderContext[View], chosen: Selection, scale: Scale, spaces: Sequence[int]
) -> dict[int, str]:
    if chosen.placings and context.hinted:
        return {
            space: context.piece(
                f"space {NAMES[space]}", "", *_dot(scale, space), do=do, quiet=True
            )
            for space, do in chosen.placings.items()
        }
    if chosen.placings:
        lit = _placing_spaces(scale, chosen.tile, context.say.common)
        return dict(zip(chosen.placings, map(lit.__getitem__, chosen.placings), strict=True))
    if chosen.race.phase == "start":
        starts = {space: f"start {LANES[space % 5]}" for space in spaces if space < AHEAD}
        return {space: _plain_space(context, scale, space, do) for space, do in starts.items()}
    if chosen.race.phase == "crane":
        landings = {SPACES[action.split()[1]]: action for action in context.actions}
        return {space: _plain_space(context, scale, space, do) for space, do in landings.items()}
    if scale is NEAR:
        in_sight = chosen.suggested.keys() & spaces
        return {space: _route_piece(context, chosen, space) for space in in_sight}
    return {}


def _space_box(scale: Scale, space: int) -> tuple[float, float, float, float]:
    x, y = scale.centre(space)
    return x - scale.lane / 2 + 2, y - scale.row / 2 + 2, scale.lane - 4, scale.row - 4


@memo(512)
def _outline(scale: Scale, space: int) -> str:
    return outline(*_space_box(scale, space), 6)


@memo(2)
def _empty_spaces(scale: Scale) -> tuple[str, ...]:
    """Return the piece of each space with nothing on it, indexed by space."""
    pieces = [""] * (max(NAMES) + 1)
    for space, name in NAMES.items():
        pieces[space] = static_piece(f"space {name}", name, "", _outline(scale, space))
    return tuple(pieces)


@memo(128)
def _spaces_with_tiles(
    scale: Scale, road: tuple[tuple[int, str], ...], say: Say
) -> tuple[tuple[int, str], ...]:
    pieces = {}
    for space, tile in road:
        label = f"{NAMES[space]} {say(f'tile-{tile}')}"
        pieces[space] = static_piece(f"space {NAMES[space]}", label, "", _outline(scale, space))
    return tuple(pieces.items())


def _dot(scale: Scale, space: int) -> tuple[str, str]:
    """Return a small lit dot and the space's outline. A hundred full lights would hide the road."""
    return circle(*scale.centre(space), scale.lane / 16, LIT), _outline(scale, space)


@memo(32)
def _placing_spaces(scale: Scale, tile: str, say: Say) -> Mapping[int, str]:
    """Return each space's piece for when the tile may be placed there."""
    pieces = {}
    for space, action in PLACE_ACTIONS[tile].items():
        name, label = f"space {NAMES[space]}", placing_label(tile, NAMES[space], say)
        pieces[space] = action_piece(name, label, *_dot(scale, space), action, True)
    return MappingProxyType(pieces)


def _plain_space(context: RenderContext[View], scale: Scale, space: int, do: str) -> str:
    return context.piece(f"space {NAMES[space]}", NAMES[space], "", _outline(scale, space), do=do)


def _route_piece(context: RenderContext[View], chosen: Selection, space: int) -> str:
    """Return a route's last space, where one touch traces the route and a second drives it."""
    route, outcome = chosen.suggested[space]
    action = f"drive {route}"
    do = action if route == chosen.route else ""
    look = _draw_destination(space, None if outcome.moves else outcome.net, context.say.common)
    return context.piece(f"route {route}", *look, do=do, pick=[action], quiet=not do)


@memo(256)
def _draw_destination(space: int, net: int | None, say: Say) -> tuple[str, str, str]:
    """Return a destination's label, body and shape. `net` is None if moves would be left over."""
    x, y = NEAR.centre(space)
    if net is None:
        glow = circle(x, y, 5, LIT)
    else:
        glow = rect(*_space_box(NEAR, space), "#ffe27a22", 6, stroke(LIT, 3))
    if net:
        ink = "#b9f5b0" if net > 0 else "#ffc1b8"
        glow += text(signed_dollars(net), x, y - 17, 16, ink, bold=True, outline=INK)
    return say("piece-route", space=NAMES[space]), glow, _outline(NEAR, space)
