from hypothesis import given
from hypothesis import strategies as st

from voice.places import Claim, allot


def arriving(members):
    return [Claim(since, member, "tab", "on") for since, member in enumerate(members)]


def test_eight_players_get_in_however_many_watchers_came_first():
    watchers, players = range(100, 112), range(8)
    assert list(allot(arriving([*watchers, *players]), players)) == [*watchers[:4], *players]


def test_a_crowded_lobby_does_not_push_out_four_watchers():
    watchers, players = range(100, 104), range(20)
    assert list(allot(arriving([*watchers, *players]), players)) == [*watchers, *players[:8]]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 20)), max_size=40), st.randoms())
def test_processes_agree_in_whatever_order_they_heard(arrivals, random):
    claims = [Claim(since, member, f"tab{n}", "on") for n, (since, member) in enumerate(arrivals)]
    places = allot(claims, range(10))
    assert places == allot(random.sample(claims, len(claims)), range(10))
    assert len(places) == min(12, len({member for _, member in arrivals}))
