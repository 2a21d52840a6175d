"""The `round` message: a whole snapshot for one viewer."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from game.contract import Json, Need, Prompt
from rooms.models import Round, Seat
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound


class Snapshots:
    """A round at one moment. What is the same for every viewer is worked out once."""

    def __init__(self, shown: LiveRound | EndedRound, now: datetime) -> None:
        self.shown = shown
        self._now = now
        public = _running(shown, now) if isinstance(shown, LiveRound) else _ending(shown, now)
        self._public = {"type": "round", **public}

    def for_viewer(self, member: int | None, events_sent: int) -> Json:
        shown = self.shown
        if isinstance(shown, EndedRound):
            own = shown.last_views.get(member or 0, {})
        elif (seat := shown.seat_of(member)) is None:
            own = {}
        else:
            own = own_view(shown, seat)
            if prompts := [prompt for prompt in shown.prompts if prompt.seat == seat]:
                own |= _decisions(shown, prompts, self._now)
        return {**self._public, **own, "events": shown.events[events_sent:]}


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
    return watchers_view(live) | {
        "over": False,
        "paused": live.row.pause or None,
        "ms_left": min((clock["ms_left"] for clock in clocks), default=None),
        "clocks": clocks,
        "prompt": None,
        "prompts": [],
        "points": None,
    }


def _decisions(live: LiveRound, prompts: list[Prompt], now: datetime) -> Json:
    offers = [_offer(live, prompt, now) for prompt in prompts]
    pressing = (
        offer for offer, each in zip(offers, prompts, strict=True) if each.need != Need.OPTIONAL
    )
    return {"prompt": next(pressing, None), "prompts": offers}


def _offer(live: LiveRound, prompt: Prompt, now: datetime) -> Json:
    offer = {"id": live.prompt_id(prompt), **prompt.offer}
    if prompt.need is Need.CHANCE and prompt.seconds is not None:
        offer["ms_left"] = _clock(live, prompt, now)["ms_left"]
    if prompt.held_back:
        offer["wait_ms"] = {
            action: _milliseconds(live.after_asking(prompt, seconds) - now)
            for action, seconds in prompt.held_back.items()
        }
    return offer


def _clock(live: LiveRound, prompt: Prompt, now: datetime) -> Json:
    total = round((prompt.seconds or 0) * 1000)
    deadline = live.deadline(prompt)
    left = total if deadline is None else min(total, _milliseconds(deadline - now))
    return {"seat": prompt.seat, "ms_left": left, "ms_total": total}


def _ending(ended: EndedRound, now: datetime) -> Json:
    return {
        **ended.record,
        "over": True,
        "ms_since_end": _milliseconds(now - (ended.row.ended_at or now)),
        "paused": None,
        "ms_left": None,
        "clocks": [],
        "prompt": None,
        "prompts": [],
    }


def _milliseconds(span: timedelta) -> int:
    return max(0, round(span / timedelta(milliseconds=1)))
