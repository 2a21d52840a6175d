"""The `round` message: a whole snapshot for one viewer."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, Final

import msgspec

from game.contract import Json, Need, Prompt
from rooms.models import Round, Seat
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.round_message import Clock, Offer, OwnRound, SharedRound
from rooms.wire import encode, joined

_SHARED_KEYS: Final = frozenset(SharedRound.__struct_fields__)
_OWN_KEYS: Final = frozenset(OwnRound.__struct_fields__)


class Snapshots:
    """A round at one moment. What is the same for every viewer is built and encoded once."""

    def __init__(self, shown: LiveRound | EndedRound, now: datetime) -> None:
        self.shown = shown
        self._now = now
        if isinstance(shown, LiveRound):
            public, rooms_part = watchers_view(shown), _running(shown, now)
            self._own = {member: own_view(shown, seat) for seat, member in enumerate(shown.members)}
        else:
            public, rooms_part = shown.record, _ending(shown, now)
            self._own = shown.last_views
        own_keys = set().union(*self._own.values())
        self._watchers_own: Json = {}
        games_part: Json = {}
        for key, value in public.items():
            if key in _SHARED_KEYS:
                rooms_part.setdefault(key, value)
            elif key not in _OWN_KEYS:
                (self._watchers_own if key in own_keys else games_part)[key] = value
        self._shared = joined(encode(SharedRound(**rooms_part)), encode(games_part))

    def encoded_for(self, member: int | None, events_sent: int) -> bytes:
        shown, games_part = self.shown, self._watchers_own | self._own.get(member or 0, {})
        events: Any = shown.events[events_sent:]
        own = OwnRound(games_part.pop("you", None), prompt=None, prompts=[], events=events)
        if isinstance(shown, LiveRound):
            for prompt in shown.prompts:
                if prompt.seat == own.you:
                    own.prompts.append(offer := _offer(shown, prompt, self._now))
                    if own.prompt is None and prompt.need is not Need.OPTIONAL:
                        own.prompt = offer
        return joined(self._shared, encode(own), encode(games_part))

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
    seats = zip(live.members, view["seats"], strict=True)
    return {
        **_facts_of(live.row),
        "seq": live.seq,
        **view,
        "seats": [{"member": member, **shown} for member, shown in seats],
        "you": None,
    }


def blank_view(row: Round, seats: Iterable[Seat]) -> Json:
    """All that can be shown of a round without its rules."""
    shown = [{"member": each.member_id, "cards": 0, "left": each.left} for each in seats]
    return _facts_of(row) | {"seats": shown, "you": None, "hand": None, "events": []}


def own_view(live: LiveRound, seat: int) -> Json:
    return {**live.game.own_view(live.state, seat), "you": seat}


def _running(live: LiveRound, now: datetime) -> Json:
    clocks = [
        _clock(live, prompt, now)
        for prompt in live.prompts
        if prompt.need is Need.DUTY and prompt.seconds is not None
    ]
    return {
        "over": False,
        "paused": live.row.pause or None,
        "ms_left": min((clock.ms_left for clock in clocks), default=None),
        "clocks": clocks,
        "points": None,
    }


def _offer(live: LiveRound, prompt: Prompt, now: datetime) -> Offer:
    games_part: Any = prompt.offer
    offer = Offer(id=live.prompt_id(prompt))
    offer.update(games_part)
    if prompt.need is Need.CHANCE and prompt.seconds is not None:
        offer["ms_left"] = _clock(live, prompt, now).ms_left
    if prompt.held_back:
        offer["wait_ms"] = {
            action: _milliseconds(live.after_asking(prompt, seconds) - now)
            for action, seconds in prompt.held_back.items()
        }
    return offer


def _clock(live: LiveRound, prompt: Prompt, now: datetime) -> Clock:
    total = round((prompt.seconds or 0) * 1000)
    deadline = live.deadline(prompt)
    left = total if deadline is None else min(total, _milliseconds(deadline - now))
    return Clock(prompt.seat, left, total)


def _ending(ended: EndedRound, now: datetime) -> Json:
    return {
        "over": True,
        "ms_since_end": _milliseconds(now - (ended.row.ended_at or now)),
        "paused": None,
        "ms_left": None,
        "clocks": [],
    }


def _milliseconds(span: timedelta) -> int:
    return max(0, round(span / timedelta(milliseconds=1)))
