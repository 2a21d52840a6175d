"""Two servers on one PostgreSQL and one Redis, and a table that plays through their faults."""

import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress

import psycopg
from websockets.exceptions import WebSocketException

from tests.support.players import Party, points_of
from tests.support.servers import Postgres, Redis, Server
from tests.support.waiting import eventually


class Cluster(ExitStack):
    def __init__(self, folder, migrated=True, **environment):
        super().__init__()
        try:
            self.postgres = self.enter_context(Postgres(migrated))
            self.redis = self.enter_context(Redis(folder / "redis"))
            shared = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url, **environment}
            self.servers = [Server(folder / name, **shared) for name in ("one", "two")]
            # Together, so that both try to migrate a database that needs it.
            for server in self.servers:
                server.launch()
                self.callback(server.stop)
            for server in self.servers:
                server.wait_until_ready()
        except BaseException:
            self.close()
            raise

    def party(self, size=4):
        return Party(*self.servers, size=size)

    def query(self, sql, *values):
        with psycopg.connect(self.postgres.url, autocommit=True) as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def holding(self, table, until_waiting):
        """Hold back writes to a table until so many are queued, then let them race."""
        with psycopg.connect(self.postgres.url) as database:
            database.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")

            def queued():
                waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
                eventually(lambda: self.query(waiting)[0][0] >= until_waiting, "writes to queue")

            yield queued
            if until_waiting:
                queued()


class Regulars:
    """Four programs that play round after round, and reconnect to whichever server is up."""

    def __init__(self, cluster):
        self._cluster = cluster
        self.party = cluster.party()
        self.party.host.do("settings", turn_seconds=120)
        self._reached = dict.fromkeys(self.party.players, (0, 0))
        self._shown = []
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._play, args=[each]) for each in self.party.players
        ]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        self.play_on()
        return self

    def __exit__(self, failed, *_):
        if not failed:
            number, _ = max(self._reached.values())
            eventually(lambda: min(self._reached.values())[0] > number, "the round to end")
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        self.party.__exit__()
        if not failed:
            self._check_the_record()

    def play_on(self):
        """Return once every seat has seen a move that comes after this call."""
        furthest = max(self._reached.values())
        eventually(lambda: min(self._reached.values()) > furthest, "play to go on", patience=40)

    def _play(self, player):
        servers = self._cluster.servers
        while not self._stopping.wait(0.01):
            try:
                with suppress(TimeoutError):
                    self._note(player, player.receive(timeout=0.25))
                    while True:
                        self._note(player, player.receive(timeout=0))
                if player.round and player.round["prompt"]:
                    player.act(**player.shedding_move())
                elif self._should_deal(player):
                    player.send("start")
            except (OSError, WebSocketException):
                player.close()
                time.sleep(0.2)
                with suppress(OSError, WebSocketException):
                    player.open(servers[1 - servers.index(player.server)])

    def _should_deal(self, player):
        if player.room is None:
            return False
        between_rounds = not player.round or player.round["over"]
        all_here = all(each["online"] for each in player.room["members"])
        return player.room["host"] == player.member and between_rounds and all_here

    def _note(self, player, message):
        if message["type"] == "round":
            self._shown.append(message)
            self._reached[player] = (message["number"], message["seq"])

    def _check_the_record(self):
        host = self.party.host
        host.server = self._cluster.servers[0]
        last = max(message["number"] for message in self._shown)
        answers = {number: host.get(f"rounds/{number}") for number in range(1, last + 1)}
        records = {number: each.json() for number, each in answers.items() if each.is_success}
        assert set(records) >= set(range(1, last))
        for message in self._shown:
            if record := records.get(message["number"]):
                assert message["seq"] <= record["seq"]
                assert all(record["events"][event["n"] - 1] == event for event in message["events"])
        for record in records.values():
            # Thirteen cards at four a turn: twelve plays, the opener's last card, and a pass.
            assert [event["kind"] for event in record["events"]] == ["play"] * 13 + ["pass"]
        expected = sum((Counter(points_of(record)) for record in records.values()), Counter())
        assert Counter(self.party.totals()) == expected
