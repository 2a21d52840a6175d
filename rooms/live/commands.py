"""What each message from a member does."""

from typing import Final, assert_never

from game.contract import Json
from game.refusal import Refusal
from rooms.evenings import lifecycle, plans, seating
from rooms.live import messages, outgoing
from rooms.live.hub import OpenRoom
from rooms.live.viewer import Viewer
from rooms.people import (
    hosting,
    identity,
    longer_clocks,
    membership,
    ownership,
    readmitting,
    returning,
)
from rooms.play import pausing

_ENVELOPE: Final = ("type", *messages.Act.__struct_fields__)


async def carry_out(
    room: OpenRoom, viewer: Viewer, message: messages.Incoming, fields: Json
) -> None:
    table = room.table
    if isinstance(message, messages.Ping):
        table.audience.update(viewer)
        viewer.send(outgoing.Pong())
        return
    if (member := viewer.member) is None or (browser := viewer.credential) is None:
        raise identity.not_a_member()
    if isinstance(message, messages.Act | messages.Say) and not table.room.hand_for(viewer):
        raise Refusal("cards_elsewhere", "Your cards are on another browser.")
    match message:
        case messages.Act():
            answer = {key: value for key, value in fields.items() if key not in _ENVELOPE}
            await table.answer(member, message.prompt, answer, message.resent_since)
        case messages.Start():
            await table.deal(member)
        case messages.Settings():
            await table.change(ownership.change_settings, member, message)
        case messages.AddBot():
            await table.change(membership.add_bot, member, message.level)
        case messages.Leave():
            await table.change(membership.leave, member, message.keep_round)
        case messages.Sit():
            await table.change(membership.sit, member)
        case messages.Pause():
            await table.change(pausing.pause, member)
        case messages.Resume():
            await table.change(pausing.resume, member)
        case messages.Remove():
            await table.change(membership.remove, member, message.member, message.keep_round)
        case messages.Readmit():
            await table.change(readmitting.let_back, member, message.member)
        case messages.HandOver():
            await table.change(hosting.hand_over, member, message.member)
        case messages.AnswerClaim():
            await table.change(returning.answer, member, browser, message.claim, message.approve)
        case messages.ApproveClaims():
            await table.change(returning.approve_all, member, browser, message.claims)
        case messages.PlayHere():
            await room.presence.take_cards(viewer)
        case messages.React():
            room.talk.react(member, message)
        case messages.TellLies():
            room.talk.tell_lies(member, message)
        case messages.Say():
            room.talk.say(member, message)
        case messages.Chat():
            room.talk.chat(member, message)
        case messages.Guess():
            await table.guess(member, message.event, message.lie)
            viewer.send(outgoing.Guessed(message.event, message.lie))
        case messages.Wait():
            await table.change(pausing.wait_for, member)
        case messages.CancelRound():
            await table.change(hosting.cancel_round, member, message.number)
        case messages.Arrange():
            await table.change(seating.arrange, member, message.members)
        case messages.LongerClock():
            await table.change(longer_clocks.set_factor, member, message.member, message.factor)
        case messages.Plan():
            await table.change(
                plans.plan, member, message.starts, message.time_zone, message.weekly
            )
        case messages.Reply():
            await table.change(plans.reply, member, message.answer)
        case messages.EndEvening():
            await table.change(lifecycle.end, member)
        case messages.PlayOn():
            await table.change(lifecycle.play_on, member)
        case _:
            assert_never(message)
    if not isinstance(message, messages.Act):
        table.audience.update(viewer)
