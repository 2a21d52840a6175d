"""The `round` message: a whole snapshot for one viewer."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, Final

import msgspec

from game.contract import Json, Need, Prompt
from rooms.models import Round, Seat
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.round_message import Clock, Offer, OwnRound, SharedRound, Wait
from rooms.play.wire import encode, joined

_SHARED_KEYS: Final = frozenset(SharedRound.__struct_fields__)
_OWN_KEYS: Final = frozenset(OwnRound.__struct_fields__)


class Snapshots:
    """A round at one moment. What is the same for every viewer is built and encoded once."""

    def __init__(self, shown: LiveRound | EndedRound, now: datetime) -> None:
        self.shown = shown
        self._seats: dict[int | None, int | None]
        self._own: dict[int | None, Json]
        self._offers: dict[int | None, list[Offer]] = {}
        self._pressing: dict[int | None, Offer] = {}
        if isinstance(shown, LiveRound):
            public, shared = _running(shown, now)
            game, state = shown.game, shown.state
            seated = list(enumerate(shown.members))
            self._seats = {member: seat for seat, member in seated}
            self._own = {member: game.own_view(state, seat) for seat, member in seated}
            for prompt in shown.prompts:
                self._offers.setdefault(prompt.seat, []).append(offer := _offer(shown, prompt, now))
                if prompt.need is not Need.OPTIONAL:
                    self._pressing.setdefault(prompt.seat, offer)
        else:
            public, shared = _ending(shown, now)
            self._own = {member: dict(view) for member, view in shown.last_views.items()}
            self._seats = {member: view.pop("you", None) for member, view in self._own.items()}
        own_keys = set().union(*self._own.values())
        self._watchers_own = {key: public.pop(key, None) for key in sorted(own_keys)}
        self._shared = joined(encode(shared), encode(public))

    def encoded_for(self, member: int | None, events_sent: int) -> bytes:
        seat = self._seats.get(member)
        events: Any = self.shown.events[events_sent:]
        own = OwnRound(seat, self._pressing.get(seat), self._offers.get(seat, []), events)
        return joined(
            self._shared, encode(own), encode(self._watchers_own | self._own.get(member, {}))
        )

    def for_viewer(self, member: int | None, events_sent: int) -> Json:
        return msgspec.json.decode(self.encoded_for(member, events_sent), type=dict)


def _facts_of(row: Round) -> Json:
    return {
        "game": row.game,
        "number": row.number,
        "options": row.options,
        "evening": row.evening,
        "with_bots": row.with_bots,
    }


def watchers_view(live: LiveRound, earlier_state: object = None) -> Json:
    view = live.game.view(earlier_state or live.state, None)
    return {
        **_facts_of(live.row),
        "seq": live.seq,
        **view,
        "seats": _with_members(live, view["seats"]),
        "you": None,
    }


def blank_view(row: Round, seats: Iterable[Seat]) -> Json:
    """All that can be shown of a round without its rules."""
    shown = [{"member": each.member_id, "cards": 0, "left": each.left} for each in seats]
    return _facts_of(row) | {"seats": shown, "you": None, "hand": None, "events": []}


def own_view(live: LiveRound, seat: int) -> Json:
    return {**live.game.own_view(live.state, seat), "you": seat}


def _running(live: LiveRound, now: datetime) -> tuple[Json, SharedRound]:
    """The game's own part of a watcher's view, and the room's part."""
    row, view = live.row, dict(live.game.view(live.state, None))
    seats: Any = _with_members(live, view.pop("seats"))
    clocks = [
        _clock(live, prompt, now)
        for prompt in live.prompts
        if prompt.need is Need.DUTY and prompt.seconds is not None
    ]
    paused: Any = row.pause or None
    wait_ends = live.wait_ends_at
    return view, SharedRound(
        **_facts_of(row),
        seq=live.seq,
        seats=seats,
        over=False,
        paused=paused,
        ms_left=min([clock.ms_left for clock in clocks], default=None),
        clocks=clocks,
        points=None,
        wait=Wait(row.waits[-1], _milliseconds(wait_ends - now)) if wait_ends else msgspec.UNSET,
        waits=row.waits or msgspec.UNSET,
        let_in=row.let_in or msgspec.UNSET,
    )


def _with_members(live: LiveRound, seats: list[Json]) -> list[Json]:
    return [{"member": member, **shown} for member, shown in zip(live.members, seats, strict=True)]


def _offer(live: LiveRound, prompt: Prompt, now: datetime) -> Offer:
    games_part: Any = prompt.offer
    offer = Offer(id=live.prompt_id(prompt))
    offer.update(games_part)
    if prompt.need is Need.CHANCE and prompt.seconds is not None:
        offer["ms_left"] = _clock(live, prompt, now).ms_left
    if prompt.held_back:
        offer["wait_ms"] = {
            action: _milliseconds(live.after_asking(prompt, seconds) - now)
            for action, seconds in live.held_back(prompt).items()
        }
    return offer


def _clock(live: LiveRound, prompt: Prompt, now: datetime) -> Clock:
    total = round((live.seconds_for(prompt) or 0) * 1000)
    deadline = live.deadline(prompt)
    left = total if deadline is None else min(total, _milliseconds(deadline - now))
    return Clock(prompt.seat, left, total)


def _ending(ended: EndedRound, now: datetime) -> tuple[Json, SharedRound]:
    view = {key: value for key, value in ended.record.items() if key not in _OWN_KEYS}
    frozen = {key: view.pop(key) for key in _SHARED_KEYS & view.keys()}
    since_end = _milliseconds(now - (ended.row.ended_at or now))
    return view, SharedRound(
        **frozen,
        over=True,
        paused=None,
        ms_left=None,
        clocks=[],
        ms_since_end=since_end,
        let_in=ended.row.let_in or msgspec.UNSET,
    )


def _milliseconds(span: timedelta) -> int:
    return max(0, round(span.total_seconds() * 1000))
