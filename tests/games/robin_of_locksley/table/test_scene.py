"""What is touched on the table."""

from tests.games.robin_of_locksley.positions import position
from tests.games.scenes import Shown


def test_only_the_button_pays_a_bribe():
    bribe = Shown(position(gold=1), 0).choice("bribe")
    assert (bribe.is_unordered, bribe.note) == (True, "You do not meet this task.")
