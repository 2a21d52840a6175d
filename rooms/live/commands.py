"""What each message from a member does."""

from typing import Final, assert_never

from game.contract import Json
from game.refusal import Refusal
from rooms import identity, names
from rooms.changes import devices, hosting, membership, pausing, settings
from rooms.live import messages, outgoing
from rooms.live.hub import OpenRoom
from rooms.live.viewer import Viewer

LONGEST_SAYING: Final = 280


async def carry_out(
    room: OpenRoom, viewer: Viewer, message: messages.Incoming, fields: Json
) -> None:
    table = room.table
    if isinstance(message, messages.Ping):
        table.audience.update(viewer)
        viewer.send(outgoing.Pong())
        return
    if (member := viewer.member) is None:
        raise identity.not_a_member()
    match message:
        case messages.Act():
            answer = {key: value for key, value in fields.items() if key not in ("type", "prompt")}
            await table.move(
                lambda live, now: live.draft_answer(member, message.prompt, answer, now)
            )
        case messages.Start():
            await table.deal(member)
        case messages.Settings():
            await table.change(settings.change_settings, member, message)
        case messages.AddBot():
            await table.change(membership.add_bot, member, message.level)
        case messages.Leave():
            await table.change(membership.leave, member)
        case messages.Sit():
            await table.change(membership.sit, member)
        case messages.Pause():
            await table.change(pausing.pause, member)
        case messages.Resume():
            await table.change(pausing.resume, member)
        case messages.Remove():
            await table.change(membership.remove, member, message.member)
        case messages.HandOver():
            await table.change(hosting.hand_over, member, message.member)
        case messages.AnswerClaim():
            await table.change(devices.answer_claim, member, message.claim, message.approve)
        case messages.ApproveClaims():
            await table.change(devices.approve_claims, member, message.claims)
        case messages.React():
            _relay(room, outgoing.Reaction(member, message.reaction))
        case messages.Say():
            _say(room, member, message.text)
        case _:
            assert_never(message)
    if not isinstance(message, messages.Act):
        table.audience.update(viewer)


def _say(room: OpenRoom, member: int, typed: str) -> None:
    live = room.table.live
    seat = live.seat_of(member) if live else None
    if not live or seat is None or not live.game.has_the_floor(live.state, seat):
        raise Refusal("not_your_turn", "It is not your turn.")
    if not (text := names.tidy(typed, LONGEST_SAYING, "text_too_long")):
        raise Refusal("text_missing", "Type something first.")
    _relay(room, outgoing.Said(member, seat, text))


def _relay(room: OpenRoom, message: outgoing.Relayed) -> None:
    if not room.relay_limits[message.member].take():
        raise Refusal("too_fast", "Slow down a little.")
    room.table.relay(message)
