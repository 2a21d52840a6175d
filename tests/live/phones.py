import json

from asgiref.sync import sync_to_async
from asgiref.testing import ApplicationCommunicator

from mandli_site.routing import sockets
from rooms.models import Member
from rooms.people import browsers, identity, membership, personal_keys
from rooms.play.options import Choices
from tests.support.players import NAMES
from tests.support.waiting import PATIENCE


class Phone:
    def __init__(self, code, member, secret, address=""):
        self.code, self.member, self.secret, self.address = code, member, secret, address
        self.room = self.round = self.socket = None
        self.heard = []

    async def open(self, path=""):
        """The server's answer to the handshake."""
        scope = {
            "type": "websocket",
            "client": (self.address, 1),
            "path": f"/ws/rooms/{self.code}/{path.partition('?')[0]}",
            "query_string": path.partition("?")[2].encode(),
            "headers": [(b"authorization", f"Bearer {self.secret}".encode())],
        }
        self.socket = ApplicationCommunicator(sockets, scope)
        await self.socket.send_input({"type": "websocket.connect"})
        return (await self.socket.receive_output(PATIENCE))["type"]

    async def connect(self, path=""):
        assert await self.open(path) == "websocket.accept"
        return await self.do("ping")

    async def close(self):
        await self.socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await self.socket.wait(PATIENCE)

    async def receive(self):
        event = await self.socket.receive_output(PATIENCE)
        message = json.loads(event["text"]) if "text" in event else event
        self.heard.append(message)
        if message["type"] in ("room", "round"):
            setattr(self, message["type"], message)
        return message

    async def until(self, condition):
        while not condition(self):
            await self.receive()
        return self

    async def send(self, kind, **fields):
        text = json.dumps({"type": kind, **fields})
        await self.socket.send_input({"type": "websocket.receive", "text": text})

    async def do(self, kind, **fields):
        """Send a message, and read all that comes of it."""
        if kind != "ping":
            await self.send(kind, **fields)
        await self.send("ping")
        while (await self.receive())["type"] != "pong":
            pass
        return self

    async def play(self):
        answer = {"action": "pass"}
        if "play" in self.round["prompt"]["actions"]:
            answer = {"action": "play", "cards": self.round["hand"][:4], "rank": "K"}
        return await self.do("act", prompt=self.round["prompt"]["id"], **answer)

    @property
    def refusals(self):
        return [message["code"] for message in self.heard if message["type"] == "error"]

    @property
    def online(self):
        return [each["online"] for each in self.room["members"]]


@sync_to_async
def make_room(size=3, address="", **choices):
    """Phones that are members and not yet connected. The first is the host."""
    secrets = [identity.new_secret() for _ in range(size)]
    first, *others = map(membership.Newcomer, secrets, NAMES)
    host = membership.create_room(first, Choices(**choices))
    members = [host, *(membership.join(host.room_id, each) for each in others)]
    return [
        Phone(host.room.code, it.pk, secret, address)
        for it, secret in zip(members, secrets, strict=True)
    ]


@sync_to_async
def another_browser(phone):
    """Of the same member, signed in by a link and not yet connected."""
    secret, link = (
        identity.new_secret(),
        personal_keys.make_link(Member.objects.get(pk=phone.member)),
    )
    personal_keys.use_key(
        personal_keys.find_key(link), browsers.Visitor(identity.digest(secret), "Firefox")
    )
    return Phone(phone.code, phone.member, secret, phone.address)


async def connected(size=3, **choices):
    return [await phone.connect() for phone in await make_room(size, **choices)]


async def dealt(size=3, **choices):
    phones = await connected(size, **choices)
    await phones[0].do("start")
    return phones


async def on_turn(phones):
    for phone in phones:
        await phone.do("ping")
    return next(phone for phone in phones if phone.round["prompt"])
