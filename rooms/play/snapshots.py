"""The `round` message: a whole snapshot for one viewer."""

from datetime import datetime, timedelta

from game.contract import Json, Need, Prompt
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound


def snapshot(
    shown: LiveRound | EndedRound, member: int | None, events_sent: int, now: datetime
) -> Json:
    if isinstance(shown, LiveRound):
        body = table_view(shown, shown.seat_of(member)) | _decisions(shown, member, now)
    else:
        body = _ending(shown, member, now)
    return {"type": "round", **body, "events": shown.events[events_sent:]}


def table_view(live: LiveRound, seat: int | None, earlier_state: object = None) -> Json:
    view = live.game.view(earlier_state or live.state, seat)
    seats = zip(live.members, view["seats"], strict=True)
    return {
        "game": live.row.game,
        "number": live.row.number,
        "options": live.row.options,
        "evening": live.row.evening,
        "with_bots": live.row.with_bots,
        "seq": live.seq,
        **view,
        "seats": [{"member": member, **shown} for member, shown in seats],
        "you": seat,
    }


def _decisions(live: LiveRound, member: int | None, now: datetime) -> Json:
    seat = live.seat_of(member)
    own = [prompt for prompt in live.prompts if prompt.seat == seat]
    offers = [_offer(live, prompt, now) for prompt in own]
    pressing = (
        offer for offer, each in zip(offers, own, strict=True) if each.need != Need.STANDING
    )
    clocks = [
        _clock(live, prompt, now)
        for prompt in live.prompts
        if prompt.need is Need.DUTY and prompt.seconds is not None
    ]
    return {
        "over": False,
        "paused": live.row.pause or None,
        "ms_left": min((clock["ms_left"] for clock in clocks), default=None),
        "clocks": clocks,
        "prompt": next(pressing, None),
        "prompts": offers,
        "points": None,
    }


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


def _ending(ended: EndedRound, member: int | None, now: datetime) -> Json:
    return {
        **ended.record,
        **ended.last_views.get(member or 0, {}),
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
