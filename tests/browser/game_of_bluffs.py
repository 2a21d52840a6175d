"""The taps of The Game of Bluffs, and steering any deal to where a test needs it."""

from itertools import product

from playwright.sync_api import expect

from game.game_of_bluffs.cards import strength, suit_of, suit_order
from tests.game.game_of_bluffs.programs import Programs


class Tapping(Programs):
    """Every seat has a page that taps, and a socket that tells the test what it holds."""

    def __init__(self, party, phones):
        super().__init__(party)
        self.phones = phones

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
        self.play_until(lambda view: view["phase"] != "trick" or view["turn"] is not None)
        if not self.round["trick"]["plays"]:
            # Sockets outrun pages, which would otherwise fall ever further behind.
            for phone, seat in zip(self.phones, self.round["seats"], strict=True):
                expect(phone.page.locator(".gob-hand button")).to_have_count(seat["cards"])

    def tap_a_trick(self):
        for _ in self.phones:
            self.play(honest(self.on_turn)["card"])
        self.let_the_trick_go()

    def steer_trick(self, cards):
        for _ in self.phones:
            self.answer(self.on_turn, {"action": "play", "card": cards[self.round["turn"]]})
        self.let_the_trick_go()

    def play_until_off_suit(self, *, bluff):
        """Stop at an off-suit card. Not at a trick's last, which starts the five seconds."""
        wanted = "bluff" if bluff else "honest"
        while True:
            seat, turn = self.round["turn"], self.on_turn.round["prompt"]
            cards = [card for card, it in turn["consequences"].items() if it == wanted]
            if cards and len(self.round["trick"]["plays"]) < 3:
                self.play(cards[0])
                return seat
            self.play_honestly()
            self.let_the_trick_go()

    def finish_trick(self):
        for _ in self.phones[len(self.round["trick"]["plays"]) :]:
            self.play_honestly()
        self.let_the_trick_go()


def cards_offered(player):
    choices = player.round["prompt"]["choices"]
    return [each["card"] for each in choices if "card" in each and "advantage" not in each]


def honest(player):
    """Follow suit, and lead anything but the life suit. A 2 that is or may become wild is kept."""
    view = player.round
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
    hands = [[card for card in each.round["hand"] if card != keeping] for each in party.players]
    for lead, best in product(hands[leader], hands[winner]):
        order = suit_order(life, suit_of(lead))
        cards = [min(hand, key=lambda card: strength(card, order)) for hand in hands]
        cards[winner] = best
        cards[leader] = lead
        if (
            suit_of(lead) != life
            and max(cards, key=lambda it: strength(it, order)) == cards[winner]
        ):
            return cards
    return None
