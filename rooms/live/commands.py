"""What each message from a member does."""

from typing import assert_never

import msgspec

from game.contract import Json
from game.refusal import Refusal
from rooms.changes import dealing, hosting, membership, pausing
from rooms.live import messages
from rooms.live.table import Table
from rooms.live.viewer import Viewer


async def carry_out(table: Table, viewer: Viewer, message: messages.Incoming, fields: Json) -> None:
    if isinstance(message, messages.Ping):
        viewer.send({"type": "pong"})
        return
    if (member := viewer.member) is None:
        raise Refusal("not_a_member", "Join the room first.")
    match message:
        case messages.Act():
            answer = {key: value for key, value in fields.items() if key not in ("type", "prompt")}
            await table.answer(member, message.prompt, answer)
        case messages.Start():
            await table.change(dealing.start_round, member)
        case messages.Settings():
            await table.change(hosting.change_settings, member, **msgspec.structs.asdict(message))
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
        case messages.React():
            if not table.reactions[member].take():
                raise Refusal("too_fast", "Slow down a little.")
            table.pass_on({"type": "reaction", "member": member, "reaction": message.reaction})
        case _:
            assert_never(message)
