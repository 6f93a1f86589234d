"""The values that describe a table, and the faces that games share."""

from ludoteca.kit.defaults.renderer import DefaultRenderer
from ludoteca.kit.hex_grid import Grid
from ludoteca.scene.art import Art, openmoji
from ludoteca.scene.dice import draw_dice
from ludoteca.scene.face import Drawing, Face, boxed, centred, face, prose
from ludoteca.scene.faces import button, count_badge, counter, note, pile, plate, space, symbol
from ludoteca.scene.layout import fan_step
from ludoteca.scene.model import (
    Choice,
    Clock,
    Effect,
    Figure,
    Highlight,
    Node,
    Role,
    Scene,
    Sheet,
    Standings,
    Stat,
    Travel,
    Walk,
    Zone,
    seat_node,
)
from ludoteca.scene.renderer import RenderContext, Renderer

__all__ = [
    "Art",
    "Choice",
    "Clock",
    "DefaultRenderer",
    "Drawing",
    "Effect",
    "Face",
    "Figure",
    "Grid",
    "Highlight",
    "Node",
    "RenderContext",
    "Renderer",
    "Role",
    "Scene",
    "Sheet",
    "Standings",
    "Stat",
    "Travel",
    "Walk",
    "Zone",
    "boxed",
    "button",
    "centred",
    "count_badge",
    "counter",
    "draw_dice",
    "face",
    "fan_step",
    "note",
    "openmoji",
    "pile",
    "plate",
    "prose",
    "seat_node",
    "space",
    "symbol",
]
