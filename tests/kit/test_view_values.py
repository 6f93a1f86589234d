"""The values of a view take what a designer is likely to give, or say what is wrong."""

import pytest

from ludoteca.kit import Cards, Cell, Stack, cell_name
from tests.kit.outside import add_game, line_of
from tests.support import command


def test_none_is_no_piece_and_no_terrain():
    assert Cell("a1", 0, 0, piece=None, terrain=None) == Cell("a1", 0, 0)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Cards(("fox", None, 3)),
        lambda: Stack(1, 3),
        lambda: Cell(3, 0, 0),
        lambda: Cell("a1", 0, 0, piece=3),
        lambda: Cell("a1", 0, 0, terrain=3),
    ],
)
def test_a_name_is_a_string(make):
    with pytest.raises(TypeError, match="must be a string, not 3"):
        make()


@pytest.mark.usefixtures("own_games")
def test_the_check_gives_the_line_that_names_cards_by_numbers(tmp_path):
    edit = ("Cards.of(state.market, seat, CARDS)", "Cards.of(state.market, seat, range(4))")
    file = add_game(tmp_path, edit) / "game.py"
    done = command("games", "check", file.parent)
    assert f"{file}:{line_of(file, edit[1])}: error: TypeError: a card" in done.stdout + done.stderr


def test_columns_go_on_after_z():
    names = [cell_name(column, 0) for column in (0, 25, 26, 27, 52, 702)]
    assert names == ["a1", "z1", "aa1", "ab1", "ba1", "aaa1"]
    with pytest.raises(ValueError, match="count from 0"):
        cell_name(-1, 0)
