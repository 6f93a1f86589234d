"""The stored form of a match.

A record is a head and one frame for each moment. A frame holds the state's fields that changed,
so reading a record never plays a move and does not depend on today's rules agreeing with it.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import Annotated, Any, Literal

import msgspec

from ludoteca.engine.chance import KEY_BYTES
from ludoteca.engine.game import Game, Json, Result, Setup
from ludoteca.engine.log import Entry
from ludoteca.engine.moment import RESIGN, MatchConfig, Moment
from ludoteca.engine.options import Value

FORMAT = 1

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]


class BadRecord(ValueError):
    """The text is not a whole record that this version can open."""

    def __init__(
        self, message: str, kind: Literal["damaged", "newer", "unfinished"] = "damaged"
    ) -> None:
        super().__init__(message)
        # For wording the cause in other languages.
        self.kind = kind


class Head(msgspec.Struct):
    game: str
    players: int
    options: dict[str, Value]
    seed: Annotated[str, msgspec.Meta(pattern=f"^[0-9a-f]{{{2 * KEY_BYTES}}}$")]
    carry: Json | None = None


class Frame(msgspec.Struct, omit_defaults=True):
    # The version of the rules that wrote the frame: a live table may span an upgrade.
    rules: Count
    draws: Count
    state: Json
    seat: Count | None = None
    action: str = ""
    log: list[Entry] = []
    undoable: bool = False
    # Whether `state` is the whole state and not only what changed.
    whole: bool = False
    result: Result | None = None


class _Versioned(msgspec.Struct):
    format: int


class _Record(_Versioned, omit_defaults=True):
    head: Head
    frames: list[Frame]
    checksum: str
    # By seat. They are outside the checksum, so that anyone may change them or take them out.
    names: list[str] = []


class _Names(msgspec.Struct):
    names: list[str] = []


def head_of(moment: Moment) -> Head:
    """Return the part of a record that stays the same through the match."""
    config = moment.config
    setup = config.setup
    return Head(config.game.id, setup.players, dict(setup.options), config.key.hex(), setup.carry)


def frame_of(moment: Moment, *, whole: bool = False) -> Frame:
    """Return a moment as it is stored: the fields that changed, or all of them if `whole`."""
    state, before = moment.state, None if whole else moment.previous
    fields = {name: getattr(state, name) for name in state.__dataclass_fields__}
    if before is not None:
        fields = {name: new for name, new in fields.items() if new != getattr(before.state, name)}
    return Frame(
        rules=moment.config.game.rules.version,
        draws=moment.draws,
        state=fields,
        seat=moment.seat,
        action=moment.action,
        log=list(moment.entries),
        undoable=moment.undoable,
        whole=before is None,
        result=moment.result,
    )


def restore(game: Game, head: Head, frames: Iterable[Frame], onto: Moment | None = None) -> Moment:
    """Rebuild a stored match and return its last moment. The frames may continue from `onto`."""
    rules = game.rules
    if head.players not in rules.players:
        raise BadRecord(f"{game.id} cannot be played by {head.players} players.")
    options = {option.name: option.default for option in rules.options} | head.options
    config = MatchConfig(game, Setup(head.players, options, head.carry), bytes.fromhex(head.seed))
    moment = onto
    snapshot: Json = {}
    earlier: Json = {}
    for number, frame in enumerate(frames, onto.number + 1 if onto else 0):
        if frame.rules > rules.version:
            cause = f"This record needs a newer Ludoteca: rules version {frame.rules}."
            raise BadRecord(cause, "newer")
        snapshot = frame.state if frame.whole else snapshot | frame.state
        try:
            fields = _upgrade_snapshot(game, frame.rules, snapshot)
            # JSON has turned the keys of any `dict[int, ...]` into text.
            state = msgspec.convert(fields, rules.state_type, str_keys=True)
        except msgspec.ValidationError as error:
            raise BadRecord(f"The state in frame {number} is damaged: {error}.") from None
        if moment:
            # States never change, so what a move left alone is shared, as it was in play.
            for name in state.__dataclass_fields__:
                if name in earlier and earlier[name] == fields.get(name):
                    setattr(state, name, getattr(moment.state, name))
        earlier = fields
        is_move = frame.seat is not None and frame.action != RESIGN
        result = frame.result
        if result and frame.rules < rules.version:
            result = rules.upgrade_result(state, result)
        moment = Moment(
            config=config,
            previous=moment,
            number=number,
            moves=moment.moves + is_move if moment else 0,
            seat=frame.seat,
            action=frame.action,
            kept=state,
            draws=frame.draws,
            entries=frame.log,
            undoable=frame.undoable,
            result=result,
            to_move=() if frame.result else rules.to_move(state),
        )
    if moment is None:
        raise BadRecord("The record has no frames.")
    return moment


def _upgrade_snapshot(game: Game, version: int, snapshot: Json) -> Json:
    """Return a state that rules of `version` stored, in today's shape."""
    for older in range(version, game.rules.version):
        # Later frames build on the snapshot as it was stored, so an upgrade gets a copy.
        snapshot = game.rules.upgrade(older, json_copy(snapshot))
    return snapshot


def json_copy(data: object) -> Any:
    """Return data as it would be after writing it as JSON and reading it back."""
    return msgspec.json.decode(msgspec.json.encode(data))


def _checksum(head: object, frames: object) -> str:
    """Return a short hash of a record's head and frames."""
    return blake2b(msgspec.json.encode([head, frames], order="sorted"), digest_size=8).hexdigest()


def write_record(moment: Moment, names: Sequence[str] = ()) -> str:
    """Return the JSON record of the match up to this moment."""
    head, frames = head_of(moment), [frame_of(past) for past in moment.history()]
    checksum = _checksum(json_copy(head), json_copy(frames))
    record = _Record(FORMAT, head, frames, checksum, list(names) if any(names) else [])
    return msgspec.json.encode(record).decode()


def read_names(text: str | bytes) -> list[str]:
    """Return the players' names, if any, from a record that `read_record` has accepted."""
    return msgspec.json.decode(_decode_text(text), type=_Names).names


def read_record(text: str | bytes, find_game: Callable[[str], Game]) -> Moment:
    """Return the last moment of a JSON record, or raise BadRecord."""
    try:
        data = msgspec.json.decode(_decode_text(text))
        version = msgspec.convert(data, _Versioned).format
        if version != FORMAT:
            cause = f"This record has format {version}; this Ludoteca reads {FORMAT}."
            raise BadRecord(cause, "newer" if version > FORMAT else "damaged")
        record = msgspec.convert(data, _Record)
        if record.checksum != _checksum(data["head"], data["frames"]):
            raise BadRecord("The record is damaged: its checksum does not match its contents.")
        moment = restore(find_game(record.head.game), record.head, record.frames)
        # A state of the right shape can still be nonsense: fail here, not in the middle of play.
        moment.view(None)
        for seat in moment.to_move:
            moment.actions(seat)
    except BadRecord:
        raise
    except (ValueError, TypeError, LookupError, RecursionError, msgspec.MsgspecError) as error:
        raise BadRecord(f"This is not a whole Ludoteca record: {error}") from None
    return moment


def _decode_text(text: str | bytes) -> str:
    """Return a record's JSON as a string, decoding bytes and dropping a byte order mark."""
    if isinstance(text, bytes):
        return text.decode(json.detect_encoding(text))
    if not isinstance(text, str):
        raise BadRecord(f"A record is JSON text, not {type(text).__name__}.")
    return text.removeprefix("\ufeff")
