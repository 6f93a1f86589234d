import pytest

from ludoteca.tables.thinking_time import Demand, think_within


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.mark.parametrize(
    ("cost", "least", "most"), [(0.01, 1, 1), (1, 0.2, 0.5), (50, 0.004, 0.01)]
)
def test_a_bot_uses_all_the_effort_that_fits_its_time(cost, least, most):
    clock = Clock()

    def choose(effort):
        clock.now += 0.002 + cost * effort
        return effort

    assert least <= think_within(choose, 1, 0.5, clock) <= most
    assert clock.now <= 0.5 + 1e-9


def test_busy_tables_share_the_workers_until_they_fall_quiet():
    demand = Demand(2, clock := Clock())
    limits = []
    for table in "abcdefgh":
        demand.note(table, is_watched=True)
        limits.append(demand.seconds_for("a"))
    assert (limits[:2], limits[3], limits[7]) == ([None, None], 1.2, 0.6)
    clock.now += 6
    demand.note("a", is_watched=True)
    assert demand.seconds_for("a") is None


def test_a_table_that_nobody_watches_thinks_briefly_only_while_someone_plays_elsewhere():
    demand = Demand(1, clock := Clock())
    demand.note("played", is_watched=True)
    for seconds, limit in ((30, 0.15), (31, None)):
        clock.now += seconds
        demand.note("unwatched", is_watched=False)
        assert demand.seconds_for("unwatched") == limit
