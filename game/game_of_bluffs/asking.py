"""Every open decision, with all its legal answers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final

from game.contract import Json, Need, Prompt
from game.game_of_bluffs import cautions, dues, ending, glasses, legal, opening, snitching
from game.game_of_bluffs.cards import WILD
from game.game_of_bluffs.menu import MENU, SETS
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Play, Question

COUNTDOWN_SECONDS: Final = 3
SNITCH_SECONDS: Final = 5
SPEAKING_SECONDS: Final = 90
SEATED_VOTE_SECONDS: Final = 10
"""Short, since someone who has sat down may have gone to bed."""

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
    return seat in floor(state)


def floor(state: GameOfBluffsState) -> list[int]:
    """The asker and the loser keep it until the vote is counted, to send their words again."""
    if state.phase is Phase.CHOICES:
        return [seat for seat in state.in_play if _is_telling(state, seat)]
    speakers = [] if state.phase is Phase.DECLARE else [ending.speaker(state)]
    if state.question and state.phase in ending.QUESTION_IS_OPEN:
        speakers.append(state.question.asker)
    if state.question and state.phase is Phase.VOTE:
        speakers.append(state.question.loser)
    return [seat for seat in state.in_play if seat in speakers]


def topic(state: GameOfBluffsState) -> str | None:
    """The same for as long as what has been typed is still being talked about."""
    # A truth lasts through the next trick, because the move that comes with it starts that trick.
    if state.phase in (Phase.CHOICES, Phase.TRICK):
        return f"truths-{state.trick.number - (state.phase is Phase.TRICK)}"
    if state.question is None or state.phase is Phase.OVER:
        return None
    return f"question-{state.question.loser}"


def _is_telling(state: GameOfBluffsState, seat: int) -> bool:
    current = dues.next_for(state, seat)
    return current is not None and current[1].speaking


def _ask(
    state: GameOfBluffsState, kind: str, seat: int, choices: list[Json], *key: object, **facts: Any
) -> Prompt:
    """A duty whose last choice is its default."""
    actions = list(dict.fromkeys(choice["action"] for choice in choices))
    return Prompt(
        key="-".join(map(str, (kind, seat, *key))),
        seat=seat,
        offer={"kind": kind, "actions": actions, "choices": choices, **facts},
        seconds=SPEAKING_SECONDS if kind in SPOKEN else state.rules.turn_seconds,
        default=choices[-1] if choices else {},
    )


def _options(action: str, *options: str) -> list[Json]:
    return [{"action": action, "option": option} for option in options]


def _ages(state: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in glasses.unconfirmed(state):
        yield _ask(state, "age", seat, [_CONFIRM, _WATER], state.alcohol_returns)


def _play(state: GameOfBluffsState) -> Iterator[Prompt]:
    match state.phase:
        case Phase.COUNTDOWN:
            yield _countdown(state)
        case Phase.RACE:
            yield from (_ask(state, "race", seat, [_DONE, _PASS]) for seat in opening.racing(state))
        case Phase.TRICK if (seat := legal.on_turn(state)) is not None:
            yield _turn(state, seat)
        case Phase.CHOICES:
            yield from _dues(state)
        case _ if state.question:
            yield from _question(state, state.question)


def _question(state: GameOfBluffsState, question: Question) -> Iterator[Prompt]:
    # The first question's keys have no number, as in a round that is already being played.
    key = [state.asking] if state.asking else []
    match state.phase:
        case Phase.ASK:
            ready = [{"action": "ask", "suggestion": each} for each in range(ending.SUGGESTIONS)]
            yield _ask(state, "ask", question.asker, [*ready, {"action": "ask"}], *key)
        case Phase.DECLARE:
            yield _ask(state, "declare", question.loser, _options("declare", "truth", "lie"), *key)
        case Phase.ANSWER:
            yield _ask(state, "answer", question.loser, [_DONE], *key)
        case Phase.VOTE:
            yield from (_vote(state, seat, *key) for seat in ending.voters(state))
        case Phase.JOKE:
            yield _ask(state, "joke", question.joker, [_DONE], *key, **ending.how_it_went(question))


def _vote(state: GameOfBluffsState, seat: int, *key: int) -> Prompt:
    choices = _options("vote", "yes", "no", "abstain")
    if not state.seats[seat].left:
        return _ask(state, "vote", seat, choices, *key)
    prompt = _ask(state, "vote", seat, choices, *key, "seated", seated=True)
    return replace(prompt, need=Need.CHANCE, seconds=SEATED_VOTE_SECONDS)


def _countdown(state: GameOfBluffsState) -> Prompt:
    """Only a clock. Asking for "Done" before it may be tapped would offer an illegal answer."""
    return replace(
        _ask(state, "countdown", state.in_play[0], []),
        key="countdown",
        seconds=COUNTDOWN_SECONDS,
        default=GO,
        need=Need.OPTIONAL,
        held_back={"go": COUNTDOWN_SECONDS},
    )


def _turn(state: GameOfBluffsState, seat: int) -> Prompt:
    """The wild card's advantage is part of the play: a second prompt would give a 2 away."""
    trick = state.trick
    plays = legal.plays(state, seat)
    plain = [each["card"] for each in plays if each["card"] != WILD and "advantage" not in each]
    best = {card: legal.winning(state, Play(seat, card)) for card in plain if trick.plays}
    prompt = _ask(
        state,
        "card",
        seat,
        plays + [_accusing(play) for play in snitching.open_to(state, seat)],
        trick.number,
        trick.interruptions.count(seat),
        consequences={card: it for card in plain if (it := legal.consequence(state, seat, card))},
        ahead=[card for card, play in best.items() if play and play.seat == seat],
        heir=None if trick.plays else legal.heir(state, seat),
        must_follow=legal.must_follow(state) and bool(legal.following(state, seat)),
    )
    lead_in = 0 if trick.plays else LOOKING_SECONDS
    return replace(
        prompt,
        default=legal.timed_out_play(state, seat),
        seconds=state.rules.turn_seconds + lead_in,
        lead_in=lead_in,
    )


def _chances(state: GameOfBluffsState) -> Iterator[Prompt]:
    """One for each card, so that nobody's accusation closes a chance at another card."""
    closing = legal.on_turn(state) is None
    for seat in state.in_play:
        plays = snitching.open_to(state, seat)
        for play in plays:
            prompt = _ask(
                state,
                "snitch",
                seat,
                [_PASS, _accusing(play)],
                state.trick.number,
                play.seat,
                accused=play.seat,
                suspects=[each.seat for each in plays],
                closing=closing,
            )
            seconds = SNITCH_SECONDS if closing else None
            yield replace(prompt, need=Need.CHANCE, default=_PASS, seconds=seconds)


def _accusing(play: Play) -> Json:
    return {"action": "accuse", "seat": play.seat}


def _dues(state: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in state.in_play:
        if (current := dues.next_for(state, seat)) is None:
            continue
        index, due = current
        key = (state.trick.number, index)
        if due.speaking:
            yield _ask(state, "tell", seat, [_DONE], *key)
        elif due.about == "name":
            names = [{"action": "name", "seat": each} for each in (*state.after(seat), seat)]
            yield _ask(state, "name", seat, names, *key)
        else:
            costs = dues.options(due)
            facts = {"other": due.other, "costs": costs, **cautions.about(state, due)}
            yield _ask(state, due.about, seat, _options("choose", *costs), *key, **facts)


def _swap_votes(state: GameOfBluffsState) -> Iterator[Prompt]:
    for seat in sorted(state.swap.waiting) if state.swap else ():
        choices = _options("swap_vote", "yes", "no", "abstain")
        yield _ask(state, "swap_vote", seat, choices, state.swaps)


def _optional(state: GameOfBluffsState) -> Iterator[Prompt]:
    sets = [
        {"action": "propose", "set": name} for name, each in SETS.items() if each != state.drinks
    ]
    for seat in state.people:
        player = state.seats[seat]
        change = _WATER
        if player.water:
            change = _CONFIRM if state.alcoholic and not player.adult else {"action": "own_glass"}
        offers = [_ask(state, "glass", seat, [change], player.glass_changes)]
        if state.swap is None:
            offers.append(_ask(state, "swap", seat, sets, state.swaps, menu=MENU))
        yield from (replace(each, need=Need.OPTIONAL, seconds=None) for each in offers)
