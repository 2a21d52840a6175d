"""The taps of The Game of Bluffs, and steering any deal to where a test needs it."""

from itertools import product

from playwright.sync_api import expect

from game.game_of_bluffs.cards import RANKINGS, suit_of, suit_order
from tests.game.game_of_bluffs.programs import Programs


class Tapping(Programs):
    """Every seat has a page that taps, and a socket that tells the test what it holds."""

    def __init__(self, party, phones):
        super().__init__(party)
        self.phones = phones

    @property
    def in_play(self):
        seats = enumerate(self.round["seats"])
        return [seat for seat, it in seats if not (it["left"] or it["away"])]

    def tap(self, seat, label):
        """Tap a decision's button, and wait for the move."""
        self.commit(self.choice(seat, label))

    def choice(self, seat, label):
        return self.phones[seat].page.locator(".gob-choices .button:visible", has_text=label).first

    def commit(self, button):
        seq = self.round["seq"]
        button.tap()
        self.party.reach(seq + 1)

    def pick(self, card):
        page = self.phones[self.round["turn"]].page
        page.locator(f'.gob-hand [data-key="{card}"]').tap()
        return page.locator(".gob-moves .primary")

    def play(self, card):
        self.commit(self.pick(card))

    def accuse(self, snitch, accused):
        shout = self.phones[snitch].page.locator(".gob-moves .danger")
        if sum(each["kind"] == "snitch" for each in self.party[snitch].round["prompts"]) == 1:
            expect(shout).to_contain_text(self.party[accused].name)
            self.commit(shout)
        else:
            expect(shout).to_contain_text("Pick who")
            shout.tap()
            self.tap(snitch, self.party[accused].name)

    def play_honestly(self):
        """Over the socket: tapping all 64 cards would take too long."""
        self.answer(self.on_turn, honest(self.on_turn))

    def let_the_trick_go(self):
        """A winner who is to name the next hostess names herself."""
        self.play_until(lambda view: view["phase"] != "trick" or view["turn"] is not None)
        for player in self.party.players:
            if (player.round["prompt"] or {}).get("kind") == "name":
                self.answer(player, honest(player))
        if not self.round["trick"]["plays"]:
            # Sockets outrun pages, which would otherwise fall ever further behind.
            for seat in self.in_play:
                hand = self.phones[seat].page.locator(".gob-hand button")
                expect(hand).to_have_count(self.round["seats"][seat]["cards"])

    def tap_a_trick(self):
        for _ in self.in_play:
            self.play(honest(self.on_turn)["card"])
        self.let_the_trick_go()

    def steer_trick(self, cards):
        for _ in self.in_play:
            self.answer(self.on_turn, {"action": "play", "card": cards[self.round["turn"]]})
        self.let_the_trick_go()

    def play_until_off_suit(self, *, bluff):
        """Stop at an off-suit card. Not at a trick's last, which starts the five seconds."""
        wanted = "bluff" if bluff else "honest"
        while True:
            seat, turn = self.round["turn"], self.on_turn.round["prompt"]
            cards = [card for card, it in turn["consequences"].items() if it == wanted]
            if cards and len(self.round["trick"]["plays"]) < len(self.in_play) - 1:
                self.play(cards[0])
                return seat
            self.play_honestly()
            self.let_the_trick_go()

    def finish_trick(self):
        for _ in self.in_play[len(self.round["trick"]["plays"]) :]:
            self.play_honestly()
        self.let_the_trick_go()


def cards_offered(player):
    choices = player.round["prompt"]["choices"]
    return [each["card"] for each in choices if "card" in each and "advantage" not in each]


def honest(player):
    """Follow suit, and lead anything but the life suit. A 2 that is or may become wild is kept."""
    view = player.round
    if view["prompt"]["kind"] == "name":
        return {"action": "name", "seat": view["you"]}
    if view["prompt"]["kind"] != "card" or not cards_offered(player):
        return view["prompt"]["choices"][0]
    card = min(
        cards_offered(player),
        key=lambda card: (
            card == view["wild_two"],
            suit_of(card) != view["trick"]["led"],
            suit_of(card) == view["life"],
            card.endswith(":2"),
        ),
    )
    return {"action": "play", "card": card}


def wild_holder(party):
    """At a table of four only one card is set aside, so someone has the wild card or its 2."""
    for seat, player in enumerate(party.players):
        if "wild" in player.round["hand"]:
            return seat, "wild"
    return next(
        (seat, player.round["wild_two"])
        for seat, player in enumerate(party.players)
        if player.round["wild_two"]
    )


def trick_won_by(party, winner, keeping):
    """A card for each seat. Nobody need follow a lead that is not the life suit."""
    view = party.host.round
    life, leader = view["life"], view["turn"]
    strength = RANKINGS[view["options"]["trick"]]
    hands = [[card for card in each.round["hand"] if card != keeping] for each in party.players]
    for lead, best in product(hands[leader], hands[winner]):
        order = suit_order(life, suit_of(lead))
        cards = [min(hand, key=lambda card: strength(card, order)) for hand in hands]
        cards[winner] = best
        cards[leader] = lead
        # Of equal cards the first played wins, as it does in `max`.
        played = cards[leader:] + cards[:leader]
        taker = max(played, key=lambda it: strength(it, order))
        if suit_of(lead) != life and taker == cards[winner]:
            return cards
    return None
