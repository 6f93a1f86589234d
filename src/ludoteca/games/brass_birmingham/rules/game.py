"""The implementation of the engine's `Rules` for Brass: Birmingham."""

from collections import Counter
from collections.abc import Hashable

from ludoteca.games.brass_birmingham.rules import (
    building,
    developing,
    linking,
    refusals,
    rounds,
    scoring,
    selling,
    supplies,
    turn,
)
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARDS, WILDS
from ludoteca.games.brass_birmingham.rules.map import ROUTES, SLOTS, SPACES
from ludoteca.games.brass_birmingham.rules.network import UNLINKED
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import NOBODY, Player, State
from ludoteca.games.brass_birmingham.rules.view import View, view_of
from ludoteca.kit import (
    Chance,
    Option,
    Pile,
    Referee,
    Refusal,
    Result,
    Rules,
    Setup,
    best_rank_wins,
    redeal,
)
from ludoteca.kit.bitboards import mask_of


class BrassBirmingham(Rules[State, View]):
    id = "brass-birmingham"
    players = range(2, 5)
    state_type = State
    version = 2
    options = (Option("eras", ("both", "canal"), "both"),)
    vocabulary = (
        *building.ACTIONS.values(),
        *linking.ACTIONS,
        *developing.ACTIONS,
        *selling.VOCABULARY,
        *supplies.VOCABULARY,
        *turn.VOCABULARY,
        *rounds.VOCABULARY,
        "next",
    )
    view = staticmethod(view_of)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        count = sum(space.merchant.players <= setup.players for space in SPACES)
        merchants = referee.shuffled(c.MERCHANT_TILES[:count]) + [""] * (len(SPACES) - count)
        order = tuple(referee.shuffled(range(setup.players)))
        state = State(
            players=[Player(Pile(), c.STARTING_MONEY, c.STARTING_SPACE, {}) for _ in order],
            order=order,
            mover=order[0],
            deck=Pile(),
            face_down=Pile(),
            set_aside=Pile(),
            slots=[None] * len(SLOTS),
            links=(NOBODY,) * len(ROUTES),
            connected=UNLINKED,
            merchants=tuple(merchants),
            barrels=(),
            coal=c.MARKET_AT_START[c.COAL],
            iron=c.MARKET_AT_START[c.IRON],
            steps=[],
            last_era=c.RAIL if setup.options["eras"] == "both" else c.CANAL,
        )
        rounds.begin_era(state, referee)
        SCRIPT.run(state, referee)
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        return state.looking or (state.mover,)

    def actions(self, state: State, seat: int) -> list[str]:
        return ["next"] if state.looking else SCRIPT.actions(state)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        if state.looking:
            scoring.finish_looking(state, seat, referee)
        else:
            SCRIPT.answer(state, action, referee)

    def question(self, state: State, seat: int) -> Hashable | None:
        return (state.era, state.steps[-1].kind) if state.looking else None

    def refuse(self, state: State, seat: int, action: str) -> Refusal:
        return refusals.refuse(state, action)

    def conceal(self, state: State, seat: int) -> None:
        for player in state.players:
            player.hand.sort_for(seat)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        piles = [state.deck, state.face_down, state.set_aside, *(p.hand for p in state.players)]
        redeal(piles, seat, chance)
        # Whoever is in the middle of a build must hold a card for it.
        needed = next((step.amount for step in state.steps if step.kind == "card"), 0)
        while needed and not mask_of(state.players[state.mover].hand.cards) & needed:
            redeal(piles, seat, chance)

    def result(self, state: State) -> Result | None:
        if state.steps:
            return None
        ranks = [(p.vp, p.space, p.money) for p in state.players]
        return best_rank_wins(ranks, self.scores(state))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(player.vp for player in state.players)

    def count_components(self, state: State) -> Counter[str]:
        cards = [*state.deck.cards, *state.face_down.cards, *state.set_aside.cards]
        tiles = [*state.boxed, *(built.tile for built in state.slots if built)]
        for player in state.players:
            cards += [*player.hand.cards, *player.discards]
            for stack, used in zip(c.STACKS, player.used, strict=True):
                tiles += stack[used:-1]
        counted = Counter(CARDS[card] for card in cards if card not in WILDS)
        return counted + Counter(c.TILE_IDS[tile] for tile in tiles)
