"""A turn is time in which the player could really act, whatever the machine does meanwhile."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.players import Party, points_of
from tests.support.servers import HTTP, Server
from tests.support.waiting import eventually


def lie_to_the_last_card(party):
    """Only the opener sheds as quickly as it can, and it claims a rank that it does not hold."""
    liar = party.start().on_turn
    while liar.round["hand"]:
        if party.on_turn is not liar:
            party.move("pass")
            continue
        cards = liar.round["hand"][:4]
        party.move("play", cards=cards, rank="Q" if cards[0].startswith("K") else "K")
    return liar


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_after_a_freeze_a_waiting_tap_is_judged_and_every_clock_is_fresh(
    tmp_path, kind, a_turn_runs_out
):
    with Server(tmp_path, "--server", kind) as server, Party(server) as one, Party(server) as two:
        for party in (one, two):
            party.host.do("settings", turn_seconds=5)
        liar = lie_to_the_last_card(one)
        thinker = two.start().on_turn
        with server.frozen():
            one.on_turn.act("call")
            a_turn_runs_out()
        (showdown,) = liar.until(lambda it: it.round["hand"] or it.round["over"]).round["events"]
        assert (showdown["kind"], showdown["lied"]) == ("showdown", True)
        fresh = thinker.next("round")
        assert (fresh["seq"], fresh["ms_left"] > 2500) == (0, True)
        assert thinker.next("round")["events"][0]["timed_out"]


@pytest.fixture
def stepped(tmp_path):
    """A server, and a way to set its system clock."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    offset = tmp_path / "offset"

    def set_clock(seconds):
        (tmp_path / "next-offset").write_text(f"{seconds:+}")
        (tmp_path / "next-offset").replace(offset)

    set_clock(0)
    with Server(
        tmp_path,
        # The usual command starts a thread before `mandli` sets its variables. libfaketime reads
        # the environment in every thread, and crashes if it grows meanwhile.
        command=[sys.executable, "manage.py"],
        LD_PRELOAD=str(library or pytest.skip("needs the system package libfaketime")),
        FAKETIME_TIMESTAMP_FILE=str(offset),
        FAKETIME_NO_CACHE="1",
        FAKETIME_DONT_FAKE_MONOTONIC="1",
        FAKETIME_FORCE_MONOTONIC_FIX="0",
    ) as server:
        yield server, set_clock


def test_setting_the_clock_either_way_changes_no_turn(stepped):
    server, set_clock = stepped

    def ms_left(party):
        with closing(party.host.second_tab()) as tab:
            assert tab.round["seq"] == 0
            return tab.round["ms_left"]

    with Party(server) as long, Party(server) as short:
        long.host.do("settings", turn_seconds=120)
        short.host.do("settings", turn_seconds=5)
        long.start()
        eventually(lambda: ms_left(long) < 119_500)
        for seconds in (600, 3 * 24 * 3600, -30):
            before = ms_left(long)
            set_clock(seconds)
            assert 60_000 < ms_left(long) <= before + 250
        sleeper = short.start().on_turn
        set_clock(-600)
        assert sleeper.next("round")["events"][0]["timed_out"]
        assert points_of(long.finish()) == long.totals()


def test_sockets_that_closed_while_the_database_was_locked_go_offline(tmp_path):
    """The lock is held until their consumers have ended, or Daphne has cancelled them."""
    with Server(tmp_path) as server, Party(server, size=4) as party:
        watcher = party.start().join(watch=True)
        with closing(sqlite3.connect(server.data / "mandli.sqlite3")) as database:
            database.execute("BEGIN IMMEDIATE")
            for player in party.players[:4]:
                player.close()
            eventually(lambda: "\nmandli_sockets 1.0" in HTTP.get(f"{server.url}/metrics").text)
        watcher.until(lambda it: it.round["paused"] == "empty")
        assert [each["online"] for each in watcher.room["members"]] == [False] * 4 + [True]
        assert watcher.round["seq"] == 0
        server.time_passes(30)
        watcher.until(lambda it: it.room["host"] == it.member)
