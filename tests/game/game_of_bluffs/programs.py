"""Driving a party through a round over its sockets, one move at a time."""

from random import Random


def suit_of(card):
    return card.partition(":")[0]


def duty(player):
    return any(clock["seat"] == player.round["you"] for clock in player.round["clocks"])


class Programs:
    def __init__(self, party):
        self.party = party
        self._rng = Random(6)

    @property
    def round(self):
        return self.party.host.round

    @property
    def on_turn(self):
        return self.party[self.round["turn"]]

    @staticmethod
    def told(player, kind):
        rounds = (each for each in player.heard if each["type"] == "round")
        events = {event["n"]: event for each in rounds for event in each["events"]}
        return [event for event in events.values() if event["kind"] == kind]

    def first(self, player):
        return player.round["prompt"]["choices"][0]

    def random(self, player):
        return self._rng.choice(player.round["prompt"]["choices"])

    def answer(self, player, answer):
        seq = player.round["seq"]
        player.act(**answer)
        self.party.reach(seq + 1)

    def deal(self, **options):
        self.party.host.do("settings", options=options)
        self.party.start()
        return self.play_until(lambda view: view["phase"] == "trick")

    def play_until(self, reached, pick=None):
        while not reached(self.round):
            if self.round["phase"] == "countdown":
                self.skip_the_countdown()
                continue
            asked = [each for each in self.party.players if each.round["prompt"]]
            # The five seconds for accusing are real, and may run out under a slow test.
            if not asked:
                self.party.sync()
                continue
            player = next((each for each in asked if duty(each)), asked[0])
            self._try(player, (pick or self.first)(player))
        return self

    def skip_the_countdown(self):
        seq = self.round["seq"]
        self.party.host.server.time_passes(3)
        self.party.reach(seq + 1)

    def play_off_suit(self):
        """Lead to the first trick, and have the next seat ignore the lead. Gives that seat."""
        self.answer(self.on_turn, self.first(self.on_turn))
        seat, choices = self.round["turn"], self.on_turn.round["prompt"]["choices"]
        off_suit = next(each for each in choices if suit_of(each["card"]) != self.round["life"])
        self.answer(self.on_turn, off_suit)
        return seat

    def _try(self, player, answer):
        closing = player.round["prompt"].get("closing")
        player.act(**answer)
        player.send("ping")
        while (message := player.receive())["type"] != "pong":
            assert message["type"] != "error" or (closing and message["code"] == "stale_prompt")
        self.party.reach(player.round["seq"])
