"""Every open decision, with all its legal answers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from game.contract import Json, Need, Prompt
from game.game_of_bluffs import dues, ending, glasses, legal, opening, snitching
from game.game_of_bluffs.cards import WILD
from game.game_of_bluffs.menu import MENU, SETS
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Play

COUNTDOWN_SECONDS: Final = 3
SNITCH_SECONDS: Final = 5
SPEAKING_SECONDS: Final = 90
LOOKING_SECONDS: Final = 2
"""Added to a lead, so that looking at the last trick costs no thinking time."""

SPOKEN: Final = ("tell", "ask", "answer", "joke")
GO: Final[Json] = {"action": "go"}
_DONE: Final[Json] = {"action": "done"}
_PASS: Final[Json] = {"action": "pass"}
_WATER: Final[Json] = {"action": "water"}
_CONFIRM: Final[Json] = {"action": "confirm_age"}


def prompts(state: GameOfBluffsState) -> list[Prompt]:
    if state.phase is Phase.OVER:
        return []
    return [*_ages(state), *_play(state), *_swap_votes(state), *_chances(state), *_optional(state)]


def has_the_floor(state: GameOfBluffsState, seat: int) -> bool:
    return any(each.seat == seat and each.offer["kind"] in SPOKEN for each in _play(state))


def _ask(
    table: GameOfBluffsState, kind: str, seat: int, choices: list[Json], *key: object, **facts: Any
) -> Prompt:
    """A duty whose last choice is its default."""
    actions = list(dict.fromkeys(choice["action"] for choice in choices))
    return Prompt(
        key="-".join(map(str, (kind, seat, *key))),
        seat=seat,
        offer={"kind": kind, "actions": actions, "choices": choices, **facts},
        seconds=SPEAKING_SECONDS if kind in SPOKEN else table.rules.turn_seconds,
        default=choices[-1] if choices else {},
    )


def _options(action: str, *options: str) -> list[Json]:
    return [{"action": action, "option": option} for option in options]


def _ages(table: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in glasses.unconfirmed(table):
        yield _ask(table, "age", seat, [_CONFIRM, _WATER], table.alcohol_returns)


def _play(table: GameOfBluffsState) -> Iterator[Prompt]:
    speaker = ending.speaker(table)
    match table.phase:
        case Phase.COUNTDOWN:
            yield _countdown(table)
        case Phase.RACE:
            yield from (_ask(table, "race", seat, [_DONE, _PASS]) for seat in opening.racing(table))
        case Phase.TRICK if (seat := legal.on_turn(table)) is not None:
            yield _turn(table, seat)
        case Phase.CHOICES:
            yield from _dues(table)
        case Phase.ASK if speaker is not None:
            ready = [{"action": "ask", "suggestion": each} for each in range(ending.SUGGESTIONS)]
            yield _ask(table, "ask", speaker, [*ready, {"action": "ask"}])
        case Phase.DECLARE if speaker is not None:
            yield _ask(table, "declare", speaker, _options("declare", "truth", "lie"))
        case Phase.ANSWER | Phase.JOKE if speaker is not None:
            yield _ask(table, table.phase.value, speaker, [_DONE])
        case Phase.VOTE:
            for seat in ending.voters(table):
                yield _ask(table, "vote", seat, _options("vote", "yes", "no", "abstain"))


def _countdown(table: GameOfBluffsState) -> Prompt:
    """Only a clock. Asking for "Done" before it may be tapped would offer an illegal answer."""
    return replace(
        _ask(table, "countdown", table.standing[0], []),
        key="countdown",
        seconds=COUNTDOWN_SECONDS,
        default=GO,
        need=Need.OPTIONAL,
        held_back={"go": COUNTDOWN_SECONDS},
    )


def _turn(table: GameOfBluffsState, seat: int) -> Prompt:
    """The wild card's advantage is part of the play: a second prompt would give a 2 away."""
    trick = table.trick
    plays = legal.plays(table, seat)
    plain = [each["card"] for each in plays if each["card"] != WILD and "advantage" not in each]
    best = {card: legal.winning(table, Play(seat, card)) for card in plain if trick.plays}
    prompt = _ask(
        table,
        "card",
        seat,
        plays + [_accusing(play) for play in snitching.open_to(table, seat)],
        trick.number,
        trick.interruptions.count(seat),
        consequences={card: it for card in plain if (it := legal.consequence(table, seat, card))},
        ahead=[card for card, play in best.items() if play and play.seat == seat],
        heir=None if trick.plays else legal.heir(table, seat),
    )
    lead_in = 0 if trick.plays else LOOKING_SECONDS
    return replace(
        prompt,
        default=legal.timed_out_play(table, seat),
        seconds=table.rules.turn_seconds + lead_in,
        lead_in=lead_in,
    )


def _chances(table: GameOfBluffsState) -> Iterator[Prompt]:
    """One for each card, so that nobody's accusation closes a chance at another card."""
    closing = legal.on_turn(table) is None
    for seat in table.standing:
        plays = snitching.open_to(table, seat)
        for play in plays:
            prompt = _ask(
                table,
                "snitch",
                seat,
                [_PASS, _accusing(play)],
                table.trick.number,
                play.seat,
                accused=play.seat,
                suspects=[each.seat for each in plays],
                closing=closing,
            )
            seconds = SNITCH_SECONDS if closing else None
            yield replace(prompt, need=Need.CHANCE, default=_PASS, seconds=seconds)


def _accusing(play: Play) -> Json:
    return {"action": "accuse", "seat": play.seat}


def _dues(table: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in table.standing:
        if (current := dues.next_for(table, seat)) is None:
            continue
        index, due = current
        if due.speaking:
            yield _ask(table, "tell", seat, [_DONE], table.trick.number, index)
            continue
        costs = dues.options(due)
        choices = _options("choose", *costs)
        yield _ask(
            table, due.about, seat, choices, table.trick.number, index, other=due.other, costs=costs
        )


def _swap_votes(table: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in sorted(table.swap.waiting) if table.swap else ():
        choices = _options("swap_vote", "yes", "no", "abstain")
        yield _ask(table, "swap_vote", seat, choices, table.swaps)


def _optional(table: GameOfBluffsState) -> Iterator[Prompt]:
    sets = [
        {"action": "propose", "set": name} for name, each in SETS.items() if each != table.drinks
    ]
    for seat in table.people:
        player = table.seats[seat]
        change = _WATER
        if player.water:
            change = _CONFIRM if table.alcoholic and not player.adult else {"action": "own_glass"}
        offers = [_ask(table, "glass", seat, [change], player.glass_changes)]
        if table.swap is None:
            offers.append(_ask(table, "swap", seat, sets, table.swaps, menu=MENU))
        yield from (replace(each, need=Need.OPTIONAL, seconds=None) for each in offers)
