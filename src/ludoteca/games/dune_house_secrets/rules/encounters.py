"""Opening encounters and following their instructions, in order."""

from ludoteca.games.dune_house_secrets.rules import components, pool
from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.rules.state import Pending, State
from ludoteca.games.dune_house_secrets.rules.story import instructions
from ludoteca.kit import EVERYONE, TOP, Pile, Referee


def read_card(state: State, name: str, referee: Referee) -> None:
    """Reveal a card that has not been read yet, and queue its instructions."""
    if name in state.read:
        return
    state.read += (name,)
    state.events += (("read", name),)
    referee.revealed = True
    referee.tell("read", card=f"{state.story} {name}")
    orders = instructions(story_of(state.story).cards[name], state.flags)
    state.pending = (*[Pending(verb, what, name) for verb, what, _ in orders], *state.pending)


def open_lead(state: State, number: int, referee: Referee) -> None:
    """Pay a lead's cost and one unit of time, and read its card."""
    state.events = ()
    state.leads = tuple([lead for lead in state.leads if lead != number])
    pool.pay(state, story_of(state.story).encounters[number].cost, referee)
    state.time -= 1
    read_card(state, str(number), referee)
    if state.time == components.DELIBERATION:
        referee.tell("deliberation")


def flip_cost(state: State) -> str:
    """Return what it costs to turn over the encounter card that is waiting."""
    back = story_of(state.story).encounters[int(state.pending[0].source)].back
    assert back
    return back.cost


def decide_flip(state: State, referee: Referee, *, flipping: bool) -> None:
    """Pay to read the back of the waiting encounter card, or leave it unread."""
    cost, source = flip_cost(state), state.pending[0].source
    state.pending = state.pending[1:]
    if not flipping:
        state.events += (("unflipped", source),)
        referee.tell("unflipped")
        return
    pool.pay(state, cost, referee)
    draw = [Pending("draw", "", source)] * (cost == "draw")
    state.pending = (*draw, Pending("back", f"{source}b", source), *state.pending)


def decide_caution(state: State, referee: Referee, *, redrawing: bool) -> None:
    """Use the Caution skill to draw again, or else suffer the consequence."""
    source = state.pending[0].source
    state.pending = (Pending("draw" if redrawing else "suffer", "", source), *state.pending[1:])
    if redrawing:
        state.used += (f"{pool.skill_holders(state, 'caution')[0]} caution",)
        state.events += (("caution", ""),)
        referee.tell("caution")


def follow_instructions(state: State, referee: Referee) -> bool:
    """Follow the pending instructions, and return False if one waits for the group to decide."""
    while state.pending:
        first = state.pending[0]
        verb, what, source = first.verb, first.what, first.source
        if verb == "flip":
            if pool.can_pay(state, flip_cost(state)) or _can_exchange_for(state, flip_cost(state)):
                state.phase = "flip"
                return False
            decide_flip(state, referee, flipping=False)
        elif verb == "drawn" and pool.skill_holders(state, "caution"):
            state.phase = "caution"
            return False
        else:
            state.pending = state.pending[1:]
            _follow_instruction(state, verb, what, source, referee)
    return True


def _can_exchange_for(state: State, cost: str) -> bool:
    """Return whether an exchange or a barter can give the resource `cost`."""
    return any(action.endswith(cost) for action in pool.exchange_actions(state))


def _follow_instruction(state: State, verb: str, what: str, source: str, referee: Referee) -> None:
    """Carry out one instruction of the card `source`, such as a new lead or a token draw."""
    if verb == "lead":
        _give_lead(state, what, source)
    elif verb == "asset":
        state.threads += ((source.removesuffix("b"), f"a{what}"),)
        read_card(state, f"a{what}", referee)
    elif verb == "back":
        read_card(state, what, referee)
    elif verb in ("gain", "lose"):
        kind = components.RESOURCES.index(what)
        if verb == "gain" or state.pool[kind]:
            state.pool[kind] += 1 if verb == "gain" else -1
            state.events += ((verb, what),)
            referee.tell(verb, resource=what)
    elif verb == "draw":
        token = state.bag.show(TOP, EVERYONE, referee)
        state.bag = Pile.shuffled(components.TOKENS, referee)
        if token == components.CONSEQUENCE:
            state.pending = (Pending("drawn", "", source), *state.pending)
        else:
            state.events += (("safe", ""),)
            referee.tell("safe")
    else:
        _suffer_consequence(state, referee)


def _give_lead(state: State, number: str, source: str) -> None:
    """Add a lead from the card `source`, unless it is already known or has lapsed."""
    story = story_of(state.story)
    card = story.encounters[int(number)]
    is_open = number in state.read or int(number) in state.leads
    # An old lead may name a card that events have overtaken.
    if card.lapses and all(card is not own for own in story.chapters[state.chapter].encounters):
        return
    state.threads += ((source.removesuffix("b"), number),)
    if not is_open:
        state.leads += (card.number,)
        state.events += (("lead", number),)


def _suffer_consequence(state: State, referee: Referee) -> None:
    """Advance the consequence track, and read the chapter's extra card if it is full."""
    state.consequences = min(state.consequences + 1, components.EXPOSED)
    state.events += (("consequence", ""),)
    referee.tell("consequence", count=state.consequences)
    extra = f"extra{state.chapter}"
    if state.consequences == components.EXPOSED and extra in story_of(state.story).cards:
        read_card(state, extra, referee)
