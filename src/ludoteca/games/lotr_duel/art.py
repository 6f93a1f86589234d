"""All the fixed artwork."""

from ludoteca.drawing.art import Art
from ludoteca.games.lotr_duel.faces import draw_faces
from ludoteca.games.lotr_duel.icons import draw_icons
from ludoteca.games.lotr_duel.land import draw_cover, draw_map


def draw_art(art: Art) -> None:
    draw_icons(art)
    draw_faces(art)
    draw_map(art)
    draw_cover(art)
