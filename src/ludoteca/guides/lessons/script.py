"""A lesson ready to play: where in its script a table is, and which moves it accepts there."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import takewhile
from types import MappingProxyType

import msgspec

from ludoteca.engine.log import Entry
from ludoteca.engine.moment import Moment
from ludoteca.files.source import read_source, read_yaml
from ludoteca.games import find_game
from ludoteca.guides.lessons.format import Course, LessonPlan, Step, Words, split_commas
from ludoteca.guides.model import Position
from ludoteca.guides.pictures import play_position, read_move
from ludoteca.kit.definition import GameDefinition


def matches_pattern(action: str, pattern: str) -> bool:
    """Tell whether an action matches any of the globs in a pattern such as "buy * | pass"."""
    return any(fnmatchcase(action, choice.strip()) for choice in pattern.split("|"))


def _matches_event(entry: Entry, pattern: str) -> bool:
    """Tell whether a log entry fits an event and details, such as "clue seat=0 map=grey|white"."""
    event, *details = pattern.split()
    return matches_pattern(entry.event, event) and all(
        matches_pattern(str(entry.details.get(name)), value)
        for name, _, value in (detail.partition("=") for detail in details)
    )


@dataclass(frozen=True, slots=True)
class ScriptedMove:
    """One move of the script, the learner's or a reply, and the time that passes after it."""

    step: int
    seat: int
    pattern: str
    is_reply: bool
    # The pattern of the actions that the learner may add before this move.
    optional: str
    wait: int = 0

    def choices(self, moment: Moment) -> list[str]:
        """List the legal actions that this move allows, the best first."""
        legal = moment.actions(self.seat)
        globs = self.pattern.split("|")
        found = (action for glob in globs for action in legal if matches_pattern(action, glob))
        return list(dict.fromkeys(found))


Script = tuple[ScriptedMove, ...]


def _due_moves(left: Script) -> Script:
    """Return the moves that may come next: one reply, or all the learner's up to the next reply."""
    return tuple(takewhile(lambda move: not move.is_reply, left)) or left[:1]


def _allowed_pattern(left: Script) -> str:
    """Return the pattern of every action that may come next, scripted or optional."""
    return "|".join([*(move.pattern for move in _due_moves(left)), left[0].optional])


def _move_made(left: Script, after: Moment) -> ScriptedMove | None:
    """Return the due move of the script that the last action counts as, if any.

    An optional action takes the place of the next move if that has become impossible, as
    playing a hand's last card does for "play all".
    """
    is_optional = matches_pattern(after.action, left[0].optional)
    due = [move for move in _due_moves(left) if move.step == left[0].step or not is_optional]
    named = (move for move in due if matches_pattern(after.action, move.pattern))
    return next(named, None) or (None if left[0].choices(after.until_due()) else left[0])


@dataclass(frozen=True)
class Lesson:
    definition: GameDefinition
    plan: LessonPlan

    @cached_property
    def opening(self) -> Moment:
        """Return the first moment. It has no history, so nothing before it can be undone."""
        start = self.plan.start
        position = Position(seed=start.seed, players=start.players, options=start.options)
        if start.position:
            position = _guide_position(self.definition.id, start.position)
        moves = [*position.moves[: start.after], *split_commas(start.moves)]
        last = play_position(position.model_copy(update={"moves": moves}), self.definition.id)[-1]
        return last.changed(
            previous=None, number=0, moves=0, seat=None, action="", entries=[], undoable=False
        )

    @cached_property
    def moves(self) -> Script:
        """Return the script's moves in order, the learner's and the replies."""
        moves: list[ScriptedMove] = []
        for number, step in enumerate(self.plan.steps):
            for is_reply, written in ((False, step.do), (True, step.then)):
                for seat, move in map(read_move, split_commas(written)):
                    if isinstance(move, int):
                        moves[-1] = replace(moves[-1], wait=moves[-1].wait + move)
                    else:
                        mover = self.plan.seat if seat is None else seat
                        optional = "" if is_reply else f"{step.may}|{self.plan.may}"
                        moves.append(ScriptedMove(number, mover, move, is_reply, optional))
        return tuple(moves)

    def moves_left(self, moment: Moment) -> Script:
        """Return the script's moves that a table at this moment has yet to make."""
        left = self.moves
        for past in moment.history():
            if past.seat is not None and left:
                made = _move_made(left, past)
                left = tuple(move for move in left if move is not made)
        return left

    def next_move(self, moment: Moment) -> ScriptedMove | None:
        """Return the move that comes next, or None once the lesson is done."""
        return next(iter(self.moves_left(moment)), None)

    def play(self, moment: Moment, action: str) -> Moment:
        """Return the moment after a legal action, and after any wait that the script adds."""
        left = self.moves_left(moment)
        after = moment.play(left[0].seat, action)
        made = _move_made(left, after)
        return after.advance(made.wait if made else 0)

    def accepts(self, moment: Moment, action: str) -> bool:
        """Tell whether a legal action is part of the lesson, and leaves its goal within reach."""
        left = self.moves_left(moment)
        if not matches_pattern(action, _allowed_pattern(left)):
            return False
        after = self.play(moment, action)
        if self.moves_left(after):
            return bool(self.suggestion(after.until_due()))
        return self.is_goal_met(after)

    def suggestion(self, moment: Moment) -> str:
        """Return the script's first action after which the goal can be reached, or ""."""
        left = self.moves_left(moment)
        move = left[0]
        # The table always makes the first reply that it can.
        actions = move.choices(moment)[: 1 if move.is_reply else None]
        actions = actions or replace(move, pattern=_allowed_pattern(left)).choices(moment)
        return next((action for action in actions if self.accepts(moment, action)), "")

    def is_goal_met(self, moment: Moment) -> bool:
        """Tell whether the learner's log has each of the lesson's `events` as often as listed."""
        log, goals = moment.log(self.plan.seat), Counter(split_commas(self.plan.events))
        return all(
            sum(_matches_event(entry, goal) for entry in log) >= count
            for goal, count in goals.items()
        )

    def step(self, move: ScriptedMove) -> Step:
        """Return the step of the lesson that a scripted move belongs to."""
        return self.plan.steps[move.step]

    def explain_wrong(self, move: ScriptedMove, action: str) -> Words | None:
        """Say what is wrong with a legal action that the script does not allow here."""
        reasons = (*self.step(move).wrong.items(), *self.plan.wrong.items())
        # The exact ones first, whichever of the two lists they are in.
        ranked = sorted(reasons, key=lambda reason: reason[0] == "*")
        return next((words for pattern, words in ranked if matches_pattern(action, pattern)), None)


def _guide_position(game_id: str, name: str) -> Position:
    """Return a named position from the game's English guide."""
    fields = read_source(find_game(game_id).guides / "guide.en.md").fields["positions"]
    return Position.model_validate(fields[name])


@cache
def lessons_of(game_id: str) -> Mapping[str, Lesson]:
    """Return a game's lessons by id, in the order in which they are taught."""
    definition = find_game(game_id)
    file = definition.guides / "lessons.yaml"
    if not file.is_file():
        return MappingProxyType({})
    course = msgspec.convert(read_yaml(file).fields, Course, strict=False)
    return MappingProxyType({plan.id: Lesson(definition, plan) for plan in course.lessons})
