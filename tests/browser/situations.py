"""Positions reached by real play, whatever the deal."""

from playwright.sync_api import expect


def rank_of(card):
    return card[:-1]


def lie(party):
    """Open a pile with one card that is not what it is said to be."""
    card = party.on_turn.round["hand"][0]
    party.move("play", cards=[card], rank="Q" if rank_of(card) == "K" else "K")


def after(party, player):
    return party[(player.round["you"] + 1) % len(player.round["seats"])]


def give_the_opener_a_huge_hand(party):
    """At a table of six, pile up 62 cards and have the opener caught adding to them."""
    victim = party.start().on_turn
    rank = "Q" if rank_of(victim.round["hand"][0]) == "K" else "K"
    for _ in range(3):
        party.move("play", cards=victim.round["hand"][-1:], rank=rank)
        for _ in range(5):
            party.move()
    party.move("play", cards=victim.round["hand"][:1], rank=rank)
    party.move("call")
    return victim


def sit_as(phone, player):
    phone.become(player)
    expect(phone.page.locator(".hand")).to_be_visible()
    return phone
