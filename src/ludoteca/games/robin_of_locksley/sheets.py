"""Each piece opened large."""

from ludoteca.drawing.scene import Glance, Sheet
from ludoteca.games.robin_of_locksley.board import cell_action, next_place
from ludoteca.games.robin_of_locksley.components import GOAL, LOST_IN_A_SALE, SMALLEST_SALE
from ludoteca.games.robin_of_locksley.view import View


def open_piece(glance: Glance[View], piece: str) -> Sheet:
    view, say = glance.view, glance.say
    kind, *which = piece.split()
    if kind == "cell":
        return _cell(glance, which[0])
    if kind == "fame":
        return _fame(glance, int(which[0]))
    if kind == "goal":
        return _fame(glance, None)
    if kind == "way":
        return _fame(glance, next_place(view, int(which[0])))
    if kind == "loot":
        return _collection(glance, int(which[0]), which[1])
    if kind == "gold":
        title = f"{say('stat-gold')}: {view.players[int(which[0])].gold}"
        return Sheet(title, "coin", [say("about-gold")], "bribes")
    count = view.pile if kind == "pile" else view.discards
    return Sheet(f"{say(f'piece-{kind}')}: {count}", "loot-back", [say(f"about-{kind}")], "refill")


def _cell(glance: Glance[View], cell: str) -> Sheet:
    view, say = glance.view, glance.say
    actions, colour = [cell_action(view, cell)], view.grid[cell]
    for seat, player in enumerate(view.players):
        if player.robin == cell:
            title = say("piece-robin", seat=say.name(seat))
            return Sheet(title, f"seat-{seat}", [say("about-robin")], "jump", actions)
    title = f"{cell}: {say(f'loot-{colour}' if colour else 'loot-none')}"
    about = say("about-loot" if colour else "about-gap")
    return Sheet(title, f"loot-{colour}" if colour else "gap", [about], "jump", actions)


def _fame(glance: Glance[View], place: int | None) -> Sheet:
    view, say, seat = glance.view, glance.say, glance.seat
    tile = GOAL if place is None else view.track[place]
    lines, actions = [say(f"task-{tile}")], []
    if place is None:
        actions = ["ransom"]
    else:
        meeting = [say.name(n) for n, player in enumerate(view.players) if tile in player.meets]
        lines.append(say("about-met", count=len(meeting), names=say.all_of(meeting)))
        if seat is not None and place == next_place(view, seat):
            actions = ["step", "bribe"]
        elif seat is not None:
            lines.append(say("about-not-next"))
    return Sheet(
        say(f"fame-{tile}"), f"fame-{tile}", lines, "goal" if place is None else "bard", actions
    )


def _collection(glance: Glance[View], seat: int, colour: str) -> Sheet:
    say, count = glance.say, glance.view.players[seat].loot[colour]
    title = say(
        "piece-collection", seat=say.name(seat), colour=say(f"colour-{colour}"), count=count
    )
    worth = (
        say("about-sale", gold=count - LOST_IN_A_SALE)
        if count >= SMALLEST_SALE
        else say("about-no-sale")
    )
    actions = [f"sell {colour}"] if seat == glance.seat else []
    return Sheet(title, f"loot-{colour}", [worth], "selling", actions)
