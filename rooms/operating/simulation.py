"""Rounds that are really played, with a game's bots in every seat."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from itertools import cycle, islice
from random import Random
from typing import Final
from uuid import uuid4

from django.db import transaction

from game.contract import Bot, Json, Need, Prompt
from game.registry import GAMES
from rooms import clock
from rooms.models import Cause, Move, Process, Room, Round
from rooms.people import membership, presence
from rooms.play import dealing, endings, loading, settings
from rooms.play.live_round import Draft, LiveRound
from rooms.play.options import Choices
from rooms.transactions import changing

PEOPLE: Final = ("Asha", "Bilal", "चित्रा", "Dev", "Esha", "Farhan")
BETWEEN_EVENINGS: Final = timedelta(days=7)
BETWEEN_ROUNDS: Final = timedelta(minutes=2)

_SECONDS_A_MOVE: Final = (2, 9)


def open_room(name: str, people: Sequence[str] = PEOPLE, since: datetime | None = None) -> Room:
    """A room of people who have no devices. The first is its host."""
    host, *guests = (membership.Newcomer(secret=None, name=each) for each in people)
    room = membership.create_room(host, Choices(name=name)).room
    for guest in guests:
        membership.join(room.pk, guest)
    if since:
        Room.objects.filter(pk=room.pk).update(created_at=since)
        room.members.update(joined_at=since, seen_at=since)
    room.refresh_from_db()
    return room


def play_evenings(room: Room, evenings: int, rounds_each: int, rng: Random) -> Iterator[Round]:
    """Play weekly evenings of every game in turn, the last of them about a day ago."""
    people = list(room.members.current().filter(bot="").values_list("pk", flat=True))
    games = cycle(GAMES)
    at = first_evening(evenings)
    for evening in range(1, evenings + 1):
        # After the first evening somebody is always missing, as in life.
        present = people if evening == 1 else rng.sample(people, len(people) - 1)
        next_evening = at + BETWEEN_EVENINGS
        for game in islice(games, rounds_each):
            row = play(deal(room, game, present, at=at), rng)
            at = (row.ended_at or at) + BETWEEN_ROUNDS
            yield row
        at = next_evening


def first_evening(evenings: int) -> datetime:
    return clock.now() - timedelta(days=1) - (evenings - 1) * BETWEEN_EVENINGS


@transaction.atomic
def deal(room: Room, game: str, present: Collection[int], at: datetime) -> LiveRound:
    """Start a round, dated `at`, for members who count as connected just for the deal."""
    assert room.host_id is not None
    settings.change_settings(room.pk, room.host_id, Choices(game=game))
    process = Process.objects.create(pk=uuid4(), beat_at=clock.now())
    presence.admit(process.pk, room.pk, list(map(presence.Socket, set(present))), arriving=[])
    dealing.start_round(room.pk, room.host_id, at)
    process.delete()
    row = loading.live_row(room.pk)
    assert row is not None
    return loading.load_live(row)


def play(live: LiveRound, rng: Random, most_moves: int | None = None) -> Round:
    """Play to the end, or stop after so many moves and leave the round live."""
    made = [draft.move for draft in islice(_drafts(live, rng), most_moves)]
    with changing(live.row.room_id):
        Move.objects.bulk_create(made)
        if not live.prompts:
            endings.finish(live, made[-1].at)
    return Round.objects.get(pk=live.row.pk)


def _drafts(live: LiveRound, rng: Random) -> Iterator[Draft]:
    now = live.row.started_at
    let_go: dict[str, Json] = {}
    while live.prompts:
        now += timedelta(seconds=rng.uniform(*_SECONDS_A_MOVE))
        draft = _next_draft(live, let_go, rng, now)
        live.advance(draft.move, draft.step)
        yield draft


def _next_draft(live: LiveRound, let_go: dict[str, Json], rng: Random, now: datetime) -> Draft:
    asked = [prompt for prompt in live.prompts if prompt.need is not Need.OPTIONAL]
    rng.shuffle(asked)
    # Chances first, because doing a duty may close them.
    for prompt in sorted(asked, key=lambda each: each.need is Need.DUTY):
        if let_go.get(prompt.key) == prompt.offer:
            continue
        bot = _bot(live, prompt)
        if bot and (answer := bot(live.sight(prompt), rng)) is not None:
            cause = Cause.BOT if prompt.seat in live.bot_levels else Cause.PLAYER
            return live.draft(prompt, answer, cause, now)
        let_go[prompt.key] = prompt.offer
    due = live.next_due()
    return live.draft_time_out(due[1] if due else asked[0], now)


def _bot(live: LiveRound, prompt: Prompt) -> Bot | None:
    """Each person keeps one level, so that some play better than others."""
    bots = live.game.bots
    if not bots:
        return None
    own = list(bots.values())[live.members[prompt.seat] % len(bots)]
    return bots.get(live.bot_levels.get(prompt.seat, ""), own)
