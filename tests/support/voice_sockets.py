"""Programs on the voice socket."""

from tests.support.players import Player, open_socket


class Caller(Player):
    """A member's voice socket."""

    def __init__(self, player, server=None):
        super().__init__(
            server or player.server, player.code, player.name, player.member, player.token
        )
        self.socket = open_socket(self.server, f"/ws/rooms/{self.code}/voice/", self.headers)
        self.next("roster")

    @property
    def roster(self):
        return self.said("roster")[-1]

    @property
    def callers(self):
        return {caller["member"]: caller for caller in self.roster["callers"]}

    def said(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def join(self, tab="first", mic="on"):
        self.send("join", tab=tab, mic=mic)
        self.ice = self.next("ice")
        return self

    def finds(self, *others):
        """Wait until exactly these are in voice."""
        return self.until(lambda _: set(self.callers) == {other.member for other in others})

    def signal(self, other, body="v=0", **fields):
        self.send("signal", **offer(other, body) | fields)


def offer(other, body="v=0"):
    return {"to": other.member, "step": "offer", "attempt": 1, "body": body}
