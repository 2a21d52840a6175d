"""Playing a card, and taking the trick."""

from dataclasses import replace

from game.contract import STAND_IN, Json
from game.game_of_bluffs import glasses, legal, naming
from game.game_of_bluffs.cards import WILD, points_of, suit_of
from game.game_of_bluffs.state import Due, GameOfBluffsState, Phase, Play


def play(table: GameOfBluffsState, seat: int, action: Json) -> GameOfBluffsState:
    card = action["card"]
    advantage = action.get("advantage")
    wild = card == WILD or advantage is not None
    consequence = None if wild else legal.consequence(table, seat, card)
    off_suit = consequence in ("penalty", "bluff", "honest")
    played = Play(
        seat,
        card,
        wild=wild,
        accusable=off_suit,
        bluff=off_suit and bool(legal.following(table, seat)),
        minded=STAND_IN in action,
    )
    hand = tuple(held for held in table.seats[seat].hand if held != card)
    table = table.with_seat(seat, hand=hand).with_trick(plays=(*table.trick.plays, played))
    table = table.tell("play", seat=seat, wild=wild, accusable=off_suit, **table.naming(card))
    if advantage:
        table = _take_advantage(table, seat, advantage, action.get("suit"))
    if consequence == "life":
        table = replace(table, life=suit_of(card))
        table = table.tell("life", suit=table.life, **table.naming_drink(table.life))
    if len(table.trick.plays) == 1:
        table = glasses.serve_trick(table)
    if consequence == "gives_up":
        return _give_up_title(table, seat)
    if consequence == "penalty":
        return glasses.owe(table, seat, 1).with_dues(Due(seat, "penalty", table.hostess, "draw"))
    return table


def take(table: GameOfBluffsState) -> GameOfBluffsState:
    best = legal.winning(table)
    assert best is not None, "three are standing, and only one card is wild"
    points = sum(points_of(each.card) for each in table.trick.plays)
    winner = table.seats[best.seat]
    # A snitch's draw is from whoever held the title in this trick, not from its winner.
    dues = tuple(
        replace(due, other=table.hostess) if due.about == "reward" else due
        for due in table.trick.dues
    )
    to_name = {"naming": True} if table.rules.next_hostess == "named" else {}
    table = (
        table.with_seat(
            best.seat, tricks=winner.tricks + 1, card_points=winner.card_points + points
        )
        .with_trick(winner=best.seat, dues=dues)
        .tell("trick", seat=best.seat, points=points, **table.naming(best.card), **to_name)
    )
    return naming.crown(replace(table, phase=Phase.CHOICES), best)


def _take_advantage(
    table: GameOfBluffsState, seat: int, advantage: str, suit: str | None
) -> GameOfBluffsState:
    table = table.tell(
        "advantage", seat=seat, advantage=advantage, suit=suit, **table.naming_drink(suit)
    )
    match advantage:
        case "no_drinks":
            return table.with_seat(seat, dry=True, owes=0, doubled=False)
        case "no_negatives":
            return table.with_seat(seat, shielded=True, negatives=0)
    return replace(table, named=suit)


def _give_up_title(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    heir = legal.heir(table, seat)
    table = replace(table, hostess=heir).with_seat(seat, excused=True).with_positive(heir)
    table = table.with_dues(Due(heir, "reconsider"))
    return table.tell("title", seat=heir, giver=seat, given_up=True)
