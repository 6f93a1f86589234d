"""Reaction windows and standing orders, on a real server."""

from tests.support import Table, wait_for


def in_a_roll(server, **options):
    """Three people, with a roll on the table that a second player holds a modifier for."""
    while True:
        table = server.table("here-to-slay", ["human"] * 3, options=options)

        def towards_a_roll(actions):
            order = ("pass", "roll", "play", "leader", "target", "choose", "draw")
            ranks = {verb: rank for rank, verb in enumerate(order)}
            return min(actions, key=lambda action: ranks.get(action.split()[0], len(order)))

        def can_modify(state):
            return len(state["to_move"]) == 3 and any(
                a.startswith("modify") for a in state["actions"]
            )

        state = table.play_until(lambda s: can_modify(s) or s["moves"] > 60, towards_a_roll)
        if state and can_modify(state):
            others = [seat for seat in range(3) if seat != state["seat"]]
            return (
                table,
                state["seat"],
                next(a for a in state["actions"] if a.startswith("modify")),
                others,
            )


def modify(table, seat, action):
    """Play a modifier, and answer whatever comes before the next window."""
    table.move(seat, action)
    table.play_until(lambda state: "pass" in state["actions"])


def test_a_pass_outlasts_other_passes_but_not_a_modifier(serve):
    table, modifier, action, (first, second) = in_a_roll(serve())
    asked = table.read(second)["decision"]
    table.move(first, "pass")
    assert table.read(second)["decision"] == asked
    modify(table, modifier, action)
    assert table.post("moves", second, decision=asked, action="pass").status_code == 409
    assert table.post("order", second, decision=asked, order="change").status_code == 409
    assert first in table.read()["to_move"]


def test_an_order_passes_in_private_until_it_lapses(serve):
    table, modifier, action, (fleeting, lasting) = in_a_roll(serve())
    before = table.read(modifier)
    for seat, order in ((fleeting, "change"), (lasting, "turn")):
        assert (
            table.post(
                "order", seat, decision=table.read(seat)["decision"], order=order
            ).status_code
            == 200
        )
    wait_for(lambda: table.read()["to_move"] == [modifier])
    after = table.read(modifier)
    assert (after["decision"], after["moves"]) == (before["decision"], before["moves"] + 2)
    modify(table, modifier, action)
    wait_for(lambda: lasting not in table.read()["to_move"])
    assert fleeting in table.read()["to_move"]


def test_no_order_is_on_offer_outside_a_window_or_carried_to_a_rematch(serve):
    server = serve(pace=3600)
    table, modifier, _, others = in_a_roll(server)
    table.post("order", others[0], decision=table.read(others[0])["decision"], order="turn")
    for seat in (modifier, others[1], others[0]):
        table.post("resign", seat)
    again = Table(server, table.opened | table.post("rematch", others[0]).json())
    state = again.read(others[0])
    refused = again.post("order", others[0], decision=state["decision"], order="turn")
    assert (state["moves"], refused.json()["error"]) == (0, "no-order")


def test_the_timer_passes_for_whoever_has_not_answered(serve):
    table, seat, *_ = in_a_roll(serve(speed=5), timer=20)
    asked = table.read(seat)
    wait_for(lambda: table.read(seat)["decision"] != asked["decision"])
    assert table.read()["moves"] == asked["moves"]
