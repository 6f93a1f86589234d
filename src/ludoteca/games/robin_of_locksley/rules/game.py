"""Robin of Locksley, as the engine sees it."""

from collections import Counter
from itertools import combinations

from ludoteca.games.robin_of_locksley.rules import refusals, turn
from ludoteca.games.robin_of_locksley.rules.components import (
    CELLS,
    COLOURS,
    FAME_TILES,
    GOAL,
    SEAT_BIAS,
    SMALL_TILES_PER_SIDE,
    START,
    TILES_PER_COLOUR,
)
from ludoteca.games.robin_of_locksley.rules.state import EMPTY, OFF_THE_GRID, State
from ludoteca.games.robin_of_locksley.rules.view import View, view_of
from ludoteca.kit import TOP, Chance, Option, Pile, Referee, Result, Rules, Setup, redeal


class RobinOfLocksley(Rules[State, View]):
    id = "robin-of-locksley"
    players = range(2, 3)
    state_type = State
    version = 2
    vocabulary = turn.VOCABULARY
    options = (
        Option("tiles", ("day", "mixed", "night"), "mixed"),
        Option("track", tuple(SMALL_TILES_PER_SIDE), "standard"),
        Option("handicap", (0, 1, 2), 0),
        Option("handicap_seat", (0, 1), 1),
    )
    actions = staticmethod(turn.legal_actions)
    refuse = staticmethod(refusals.refuse)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        options = setup.options
        pile = Pile.shuffled(list(range(len(COLOURS))) * TILES_PER_COLOUR, referee)
        state = State(
            track=_lay_track(str(options["tiles"]), str(options["track"]), referee),
            grid=[pile.take(TOP, referee) for _ in CELLS],
            pile=pile,
            discards=Pile(),
            gold=[Pile(), Pile()],
            loot=[[0] * len(COLOURS), [0] * len(COLOURS)],
            robins=[OFF_THE_GRID] * 2,
            came_from=[OFF_THE_GRID] * 2,
            bards=[0, 0],
        )
        if coins := int(options["handicap"]):
            helped = int(options["handicap_seat"])
            for _ in range(coins):
                pile.pass_to(state.gold[helped])
            referee.tell("handicap", seat=helped, gold=coins)
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.mover,)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        turn.play(state, action, referee)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.pile, state.discards, *state.gold], seat, chance)

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        if state.ending == "limit":
            return Result("truncated", (), self.scores(state))
        return Result("won", (state.mover,), self.scores(state))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(state.bards)

    def count_components(self, state: State) -> Counter[str]:
        tiles = [tile for tile in state.grid if tile != EMPTY]
        for pile in (state.pile, state.discards, *state.gold):
            tiles += pile.cards
        for loot in state.loot:
            tiles += [colour for colour, count in enumerate(loot) for _ in range(count)]
        return Counter([*(COLOURS[tile] for tile in tiles), *state.track])


def _lay_track(preferred: str, length: str, chance: Chance) -> tuple[str, ...]:
    """Deal one lap of fame tiles, taking the preferred kind, day or night, first."""
    tiles = chance.shuffled(tile for tile in FAME_TILES if tile.id not in (START, GOAL))
    if preferred != "mixed":
        tiles.sort(key=lambda tile: tile.night != (preferred == "night"))
    per_side = SMALL_TILES_PER_SIDE[length]
    trios = combinations([tile.id for tile in tiles if tile.large], 3)
    fair = next(trio for trio in trios if sum(SEAT_BIAS.get(tile, 0) for tile in trio) == 1)
    corners = [START, *chance.shuffled(fair)]
    small = chance.shuffled([tile.id for tile in tiles if not tile.large][: 4 * per_side])
    return tuple(
        tile
        for side, corner in enumerate(corners)
        for tile in (corner, *small[side * per_side : (side + 1) * per_side])
    )
