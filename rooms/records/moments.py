"""The moves that people talk about afterwards. They are read from replays, which are public."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate, chain
from operator import or_
from typing import Final

from django.db.models import QuerySet

from game.contract import Challenge, Json
from game.registry import GAMES
from rooms.models import Member, Replay, Round
from rooms.records.roster import Roster

MOMENTS_AN_EVENING: Final = 3
SMALLEST_COMEBACK: Final = 2


class Kind(StrEnum):
    PILE = auto()
    LAST_CARDS = auto()
    COMEBACK = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    kind: Kind
    round: int
    seq: int
    """The move's number in its round."""

    who: Member
    """Who took the pile, caught the lie, or came back."""

    amount: int
    """The size of the pile, or how far behind the winner was."""

    liar: Member | None = None


def best(rounds: QuerySet[Round], roster: Roster) -> list[Moment]:
    """The best of each kind, with runners-up in place of any kind that never happened."""
    found = sorted(in_rounds(rounds, roster), key=lambda it: (-it.amount, it.round, it.seq))
    chosen = [first for kind in Kind for first in [it for it in found if it.kind == kind][:1]]
    for moment in found:
        if len(chosen) == MOMENTS_AN_EVENING:
            break
        if all((it.round, it.seq) != (moment.round, moment.seq) for it in chosen):
            chosen.append(moment)
    return chosen


def in_rounds(rounds: QuerySet[Round], roster: Roster) -> Iterator[Moment]:
    """A moment needs a person in it."""
    replays = Replay.objects.filter(round__in=rounds, round__game__in=list(GAMES))
    for number, slug, record, frames in replays.values_list(
        "round__number", "round__game", "round__record", "frames"
    ):
        views = list(accumulate(frames, or_))
        seated = [roster[seat["member"]] for seat in record["seats"]]
        for moment in chain(
            _showdowns(number, _challenges(slug, record["events"], frames), views, seated),
            _comebacks(number, slug, record, views, seated),
        ):
            if not all(each.bot for each in (moment.who, moment.liar or moment.who)):
                yield moment


def _challenges(
    slug: str, events: list[Json], frames: Sequence[Json]
) -> list[tuple[int, Challenge]]:
    """Each with the index of the first frame that shows it."""
    game = GAMES[slug]

    def shown_by(frame: Json) -> int:
        return len(game.challenges(events[: frame["log_length"]]))

    return [
        (bisect_left(frames, count, key=shown_by), challenge)
        for count, challenge in enumerate(game.challenges(events), start=1)
    ]


def _showdowns(
    number: int, made: list[tuple[int, Challenge]], views: list[Json], seated: list[Member]
) -> Iterator[Moment]:
    for step, call in made:
        seq, caller, accused = views[step]["seq"], seated[call.caller], seated[call.accused]
        if call.pile:
            yield Moment(Kind.PILE, number, seq, accused if call.right else caller, call.pile)
        if call.right and views[step - 1]["seats"][call.accused].get("cards") == 0:
            yield Moment(Kind.LAST_CARDS, number, seq, caller, call.pile, accused)


def _comebacks(
    number: int, slug: str, record: Json, views: list[Json], seated: list[Member]
) -> Iterator[Moment]:
    # Outlasting those who left is no comeback.
    for seat, score in enumerate([] if record.get("ending") else record["scores"]):
        if score["won"]:
            gaps = [GAMES[slug].behind(view, seat) for view in views]
            if (widest := max(gaps)) >= SMALLEST_COMEBACK:
                seq = views[gaps.index(widest)]["seq"]
                yield Moment(Kind.COMEBACK, number, seq, seated[seat], widest)
