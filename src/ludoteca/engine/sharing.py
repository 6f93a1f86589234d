"""The sample that a server may hand to a seat's own program."""

from dataclasses import replace

from ludoteca.engine.log import EVERYONE, only
from ludoteca.engine.moment import Moment
from ludoteca.engine.record import write_record


def sample_record(moment: Moment, seat: int, key: bytes) -> str:
    """Return the record of a sample that holds no more than the seat's view and log.

    `key` must be unrelated to the match's own, since the record shows a key made from it.
    """
    log = [
        # Who else was told is not part of what the seat was told.
        entry if entry.audience == EVERYONE else entry._replace(audience=only(seat))
        for entry in moment.log(seat)
    ]
    state = moment.state.clone()
    moment.config.game.rules.conceal(state, seat)
    sample = moment.changed(kept=state).sample(seat, key, log)
    config = sample.config
    # A campaign's carry is for every seat's past, and the state has all that play needs of it.
    config = replace(config, setup=replace(config.setup, carry=None))
    return write_record(sample.changed(config=config))
