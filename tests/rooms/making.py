"""Rooms and rounds made with no sockets."""

import json
from collections import Counter
from uuid import uuid4

from rooms import clock
from rooms.models import Credential
from rooms.people import identity, membership, presence
from rooms.play import dealing, loading, moves
from rooms.records.export import RoomExport
from tests.support.players import NAMES


def set_present(process, room_id, members, arrived=None):
    """List these members as connected, each once for every socket."""
    arriving = [arrived] if arrived else []
    staying = Counter(members) - Counter(arriving)
    browsers = dict(Credential.objects.filter(member__room=room_id).values_list("member", "pk"))
    staying, arriving = (
        [presence.Socket(it, browsers.get(it)) for it in each]
        for each in (staying.elements(), arriving)
    )
    assert all(presence.admit(process, room_id, staying, arriving))


def exported(room):
    return json.loads(b"".join(RoomExport(room.pk)))


class Company:
    """A room whose members are all online. The first is its host."""

    def __init__(self, size=3, names=NAMES):
        self.process = uuid4()
        self.secrets = [identity.new_secret() for _ in range(size)]
        host, *guests = map(membership.Newcomer, self.secrets, names)
        self.host = membership.create_room(host)
        self.room = self.host.room
        self.members = [self.host, *(membership.join(self.room.pk, guest) for guest in guests)]
        presence.beat(self.process)
        set_present(self.process, self.room.pk, {member.pk for member in self.members})

    def add(self, name):
        self.secrets.append(identity.new_secret())
        self.members.append(
            membership.join(self.room.pk, membership.Newcomer(self.secrets[-1], name))
        )
        set_present(self.process, self.room.pk, {member.pk for member in self.members})

    def headers(self, index=0):
        return {"Authorization": f"Bearer {self.secrets[index]}"}

    @property
    def live(self):
        row = loading.live_row(self.room.pk)
        return row and loading.load_live(row)

    def start(self):
        dealing.start_round(self.room.pk, self.host.pk)
        return self.live

    def next_draft(self, live):
        """Four cards a turn, and no calls."""
        (prompt,) = live.prompts
        view = live.game.view(live.state, prompt.seat)
        answer = {"action": "play", "cards": view["hand"][:4], "rank": "K"}
        if "play" not in prompt.offer["actions"]:
            answer = {"action": "pass"}
        member = live.members[prompt.seat]
        return live.draft_answer(member, live.prompt_id(prompt), answer, clock.now())

    def commit(self, draft, live=None):
        """As a live table does."""
        (outcome,) = moves.commit([moves.Pending(live or self.live, draft)])
        if isinstance(outcome, Exception):
            raise outcome

    def play_to_the_last_move(self):
        live = self.live
        while not (draft := self.next_draft(live)).ends_round:
            self.commit(draft, live)
            live.advance(draft.move, draft.step)
        return draft

    def play_round(self):
        row = self.start().row
        self.commit(self.play_to_the_last_move())
        row.refresh_from_db()
        return row
