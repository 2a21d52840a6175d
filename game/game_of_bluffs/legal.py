"""Whose turn it is, what she may play, and which card is winning."""

from typing import Final

from game.contract import Json
from game.game_of_bluffs.cards import RANKINGS, SUITS, WILD, points_of, suit_of, suit_order
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Play

ADVANTAGES: Final[tuple[Json, ...]] = (
    {"advantage": "no_drinks"},
    {"advantage": "no_negatives"},
    *({"advantage": "name_drink", "suit": suit} for suit in SUITS),
)


def on_turn(table: GameOfBluffsState) -> int | None:
    plays = table.trick.plays
    if table.phase is not Phase.TRICK:
        return None
    if not plays:
        return table.hostess
    played = {play.seat for play in plays}
    return next((seat for seat in table.after(plays[0].seat) if seat not in played), None)


def plays(table: GameOfBluffsState, seat: int) -> list[Json]:
    hand = table.seats[seat].hand
    cards = [card for card in hand if card != WILD]
    if must_follow(table):
        cards = following(table, seat) or cards
    answers: list[Json] = [{"card": card} for card in cards]
    if wild := _usable_wild(table, seat):
        answers += ({"card": wild, **advantage} for advantage in ADVANTAGES)
    return [{"action": "play", **answer} for answer in answers or [{"card": WILD}]]


def timed_out_play(table: GameOfBluffsState, seat: int) -> Json:
    def cost(answer: Json) -> tuple[bool, bool, int, bool]:
        card = answer["card"]
        wild = card == WILD or "advantage" in answer
        return wild, suit_of(card) != table.trick.led, points_of(card), suit_of(card) == table.life

    return min(plays(table, seat), key=cost)


def must_follow(table: GameOfBluffsState) -> bool:
    enforced = table.rules.life_suit_lead == "enforced"
    return enforced and table.trick.number > 1 and table.trick.led == table.life


def following(table: GameOfBluffsState, seat: int) -> list[str]:
    return [card for card in table.seats[seat].hand if suit_of(card) == table.trick.led]


def wild_two(table: GameOfBluffsState, seat: int) -> str | None:
    """The 2 that stands in for the wild card, if this seat holds it."""
    card = f"{table.life}:2"
    held = table.dealt and card in table.seats[seat].hand
    return card if held and WILD in table.aside else None


def consequence(table: GameOfBluffsState, seat: int, card: str) -> str | None:
    """What playing a card for its face would bring about, besides its place in the trick."""
    trick = table.trick
    if card == WILD:
        return None
    if table.life is None:
        return "life"
    if not trick.plays:
        return "gives_up" if suit_of(card) == table.life and trick.number > 1 else None
    if trick.led in (None, suit_of(card)) or must_follow(table):
        return None
    if trick.number == 1:
        return "penalty"
    return "bluff" if following(table, seat) else "honest"


def heir(table: GameOfBluffsState, hostess: int) -> int:
    return max(table.after(hostess), key=lambda seat: table.seats[seat].card_points)


def winning(table: GameOfBluffsState, *more: Play) -> Play | None:
    if table.life is None:
        return None
    order = suit_order(table.life, table.trick.led)
    rank = RANKINGS[table.rules.trick]
    played = {play.seat: play for play in (*table.trick.plays, *more) if not play.wild}
    # Of equal cards `max` keeps the first: the nearest after the hostess, who is herself nearest.
    contenders = (played[seat] for seat in table.starting_at(table.hostess or 0) if seat in played)
    return max(contenders, key=lambda play: rank(play.card, order), default=None)


def _usable_wild(table: GameOfBluffsState, seat: int) -> str | None:
    player = table.seats[seat]
    if WILD in player.hand and table.last_trick and table.last_trick.winner == seat:
        return WILD
    return wild_two(table, seat) if player.tricks else None
