"""Whatever a real server sends someone is the same at a twin table with other secrets."""

import re
from dataclasses import replace
from itertools import islice

import pytest

import ludoteca
from ludoteca.engine.chance import make_key
from ludoteca.engine.match import moment_of
from ludoteca.games import find_game
from ludoteca.tables.seats import hashed
from tests.support import GAMES, Server, random_game
from tests.tables.stored_tables import table_on
from tests.web.sockets import receive, watching

SEAT = 1


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its clocks all but stand still, so that twins stay alike."""
    folder = tmp_path_factory.mktemp("secrets")
    running = Server(folder, "--log-level", "debug", "--limits", 100, speed=0.001)
    yield running
    running.stop()


def twin(last):
    """With another seed, other unseen cards, and none of the others' moves or private log."""
    moment, config = None, replace(last.config, key=make_key(99))
    for past in last.history():
        moment = past.changed(
            config=config,
            previous=moment,
            kept=past.sample(SEAT, make_key(past.number)).state,
            action=past.action if past.seat in (SEAT, None) else "?",
            entries=past.entries_for(SEAT),
            _offered=None,
        )
    return moment


def everything_sent(table, seat):
    http, seats = table.server.http, () if seat is None else (seat,)
    sent = [
        http.get(f"/es/tables/{table.id}").text,
        http.get(f"/api/tables/{table.id}/record", headers=table.headers(seat)).text,
    ]
    with watching(table, *seats) as page:
        scenes = [receive(page), receive(page, type="text", wanted=True)]
        nodes = re.findall(r"'id': '(.*?)'", str(scenes[0]["zones"]))
        sent += [receive(page, type="inspect", node=n) for n in nodes[:: len(nodes) // 40 + 1]]
        scenes.append(receive(page, type="replay"))
        last = scenes[0]["last"]
        scenes += [receive(page, type="review", at=at) for at in range(0, last, last // 8 + 1)]
    sent += [scene | {"clock": None, "status": None} for scene in scenes]
    sent.append(table.read(seat))
    return [str(each).replace(table.id, "ID") for each in sent], str(scenes)


@pytest.mark.parametrize("game", GAMES)
def test_no_page_frame_replay_or_log_tells_a_secret(site, game):
    rules = find_game(game).rules
    played = random_game(ludoteca.start(game, min(3, rules.players[-1]), seed=5), 5)
    moments = [moment_of(match) for match in islice(played, 150) if match.to_move]
    # The moments at which the other seats hold most that this one has not seen.
    chosen = [m for m in moments if m.holds_secrets(0) and not m.is_real_time] or [
        m for m in moments if not m.is_real_time
    ]
    moment = chosen[len(chosen) // 2]
    true, false = table_on(site, moment), table_on(site, twin(moment))
    assert not rules.has_hidden_info or any(
        ours.state != theirs.state
        for ours, theirs in zip(moment.history(), twin(moment).history(), strict=True)
    )
    for seat in (None, SEAT):
        sent, frames = everything_sent(true, seat)
        assert sent == everything_sent(false, seat)[0]
        heard = "".join([*sent, frames, *site.output])
        for secret in (moment.config.key.hex(), *true.tokens, *map(hashed, true.tokens)):
            assert secret not in heard
