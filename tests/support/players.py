"""Programs that play through the public interface, over real sockets."""

import json
import re
import socket
import time
from uuid import uuid4

from websockets.sync.client import connect

from tests.support.servers import HTTP
from tests.support.waiting import PATIENCE

NAMES = ["Asha", "Bilal", "Chitra", "Dev", "Esha", "Farhan", "Gauri", "Harpreet", "Ira", "Jai"]


class Player:
    def __init__(self, server, code, name, member, token):
        self.server, self.code, self.name = server, code, name
        self.member, self.token = member, token
        self.socket = self.room = self.round = None
        self.heard = []

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path):
        return HTTP.get(f"{self.server.url}/api/rooms/{self.code}/{path}", headers=self.headers)

    def connect(self, server=None):
        return self.open(server).sync()

    def open(self, server=None):
        self.server = server or self.server
        self.socket = open_socket(self.server, f"/ws/rooms/{self.code}/", self.headers)
        self.room = self.round = None
        return self

    def second_tab(self, server=None):
        return Player(self.server, self.code, self.name, self.member, self.token).connect(server)

    def post_form(self, path, **fields):
        cookies = f"mandli_device={self.token}; csrftoken={'x' * 32}"
        headers = {"Cookie": cookies, "X-CSRFToken": "x" * 32}
        return HTTP.post(self.server.url + path, data=fields, headers=headers)

    def another_browser(self, server=None):
        """Signed in by a link, and not yet connected."""
        shown = self.post_form(f"/r/{self.code}/me/", action="link").text
        new = Player(server or self.server, self.code, self.name, self.member, uuid4().hex)
        new.post_form("/key/", key=re.search(r"/key/#[\w-]+", shown)[0])
        return new

    def close(self):
        if self.socket:
            self.socket.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def act(self, action, **fields):
        self.send("act", prompt=self.round["prompt"]["id"], action=action, **fields)

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.heard.append(message)
        if message["type"] in ("room", "round"):
            setattr(self, message["type"], message)
        return message

    def next(self, kind):
        deadline = time.monotonic() + PATIENCE
        while (message := self.receive(deadline - time.monotonic()))["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(self):
            message = self.receive(deadline - time.monotonic())
            assert message["type"] != "error", message
        return self

    def sync(self):
        """Read all that the server has to say so far."""
        self.send("ping")
        self.next("pong")
        return self

    def do(self, kind, **fields):
        self.send(kind, **fields)
        return self.sync()

    def refused(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("error")["code"]

    def sees_online(self, other):
        return any(
            each["member"] == other.member and each["online"] for each in self.room["members"]
        )

    def shedding_move(self):
        """The quickest way through a round: four cards a turn, and no calls."""
        if "play" not in self.round["prompt"]["actions"]:
            return {"action": "pass"}
        return {
            "action": "play",
            "cards": self.round["hand"][:4],
            "rank": self.round["rank"] or "K",
        }


class Party:
    """A room of connected players, the first its host. Several servers share them out."""

    def __init__(self, *servers, size=3, names=NAMES, **options):
        self._servers = servers
        self._names = names
        made = HTTP.post(f"{servers[0].url}/api/rooms", json={"name": names[0], **options}).json()
        self.code = made["code"]
        self.host = Player(servers[0], self.code, names[0], made["member"], made["token"]).connect()
        self.players = [self.host]
        for _ in range(size - 1):
            self.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for player in self.players:
            player.close()

    def __getitem__(self, index):
        return self.players[index]

    def join(self, name=None, **options):
        name = name or self._names[len(self.players)]
        server = self._servers[len(self.players) % len(self._servers)]
        url = f"{server.url}/api/rooms/{self.code}/members"
        made = HTTP.post(url, json={"name": name, **options}).json()
        self.players.append(
            Player(server, self.code, name, made["member"], made["token"]).connect()
        )
        return self.players[-1]

    def start(self):
        number = self.host.round["number"] + 1 if self.host.round else 1
        self.host.send("start")
        for player in self.players:
            player.until(lambda p: p.round and p.round["number"] == number)
        return self

    def sync(self):
        for player in self.players:
            player.sync()

    def reach(self, seq):
        for player in self.players:
            player.until(lambda p: p.round["seq"] >= seq)

    @property
    def on_turn(self):
        return next(player for player in self.players if player.round["prompt"])

    def move(self, action=None, **fields):
        player = self.on_turn
        seq = player.round["seq"]
        player.act(**({"action": action, **fields} if action else player.shedding_move()))
        self.reach(seq + 1)

    def play_until_turn_of(self, player):
        while self.on_turn is not player:
            self.move()

    def finish(self):
        while not self.host.round["over"]:
            self.move()
        return self.host.round

    def totals(self):
        return {row["member"]: row["points"] for row in self.host.get("leaderboard").json()["rows"]}


def play_on(*people, until=lambda shown: False):
    """Shed cards on each of these people's turns. Everyone else has to move by themselves."""
    lead = people[0]
    by_seat = {each.round["you"]: each for each in people}
    while not (lead.round["over"] or until(lead.round)):
        seq = lead.round["seq"]
        if person := by_seat.get(lead.round["turn"]):
            person.until(lambda it, seq=seq: it.round["seq"] == seq).act(**person.shedding_move())
        lead.until(lambda it, seq=seq: it.round["seq"] > seq)
    return lead.round


def points_of(result):
    return {seat["member"]: n for seat, n in zip(result["seats"], result["points"], strict=True)}


def silent_socket(player, server=None):
    """A socket that is opened and never read, like that of a phone that lost its signal."""
    bare = socket.create_connection(("127.0.0.1", (server or player.server).port), PATIENCE)
    bare.sendall(
        f"GET /ws/rooms/{player.code}/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        f"Authorization: Bearer {player.token}\r\n\r\n".encode()
    )
    assert b" 101 " in bare.recv(16)
    return bare


def open_socket(server, path, headers=None, **options):
    url = f"ws://127.0.0.1:{server.port}{path}"
    return connect(
        url, additional_headers=headers, proxy=None, max_queue=None, close_timeout=1, **options
    ).__enter__()
