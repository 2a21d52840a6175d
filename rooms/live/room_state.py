"""All that a table knows of its room, apart from the round."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Final

import msgspec
from django.conf import settings as site_settings
from django.db.models import QuerySet, Subquery

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock, identity
from rooms.changes import pausing, settings, trust
from rooms.changes.hosting import HOST_GRACE
from rooms.db.prepared import prepared
from rooms.models import Claim, Credential, Room, Seat
from rooms.play.bots import BotPolicy
from rooms.play.ended_round import EndedRound
from rooms.play.round_change import RoundChange
from rooms.records.etag import records_etag
from rooms.records.leaderboard import totals
from rooms.records.roster import Roster, describe


@dataclass(frozen=True)
class RoomState:
    version: int = -1
    message: Json = field(default_factory=dict)
    """The `room` message, less what differs between viewers."""

    credentials: dict[int, bool] = field(default_factory=dict)
    """Whether each is still welcome. One whose member has just been removed is listed as not."""

    host_lapses_at: datetime | None = None
    """When hosting passes on, if the host is away and somebody else is not."""

    bots: BotPolicy = field(default_factory=BotPolicy)

    claims: list[Json] = field(default_factory=list)
    """For the host's eyes."""

    roster: Roster | None = None

    online: Set[int] = frozenset()

    def looks_like(self, other: "RoomState") -> bool:
        shown = ("message", "credentials", "claims")
        return all(getattr(self, part) == getattr(other, part) for part in shown)

    def frame_for(self, member: int | None) -> bytes:
        claims = self.claims if member == self.message["host"] else []
        own = msgspec.json.encode({"you": member, "claims": claims})
        return b"%b,%b" % (self._shared_part, own[1:])

    @cached_property
    def _shared_part(self) -> bytes:
        """The message in JSON, with its last brace left off."""
        return msgspec.json.encode(self.message)[:-1]

    def shuts_out(self, credential: int | None) -> Refusal | None:
        """Why a socket opened with this credential has to close, if it has to."""
        if self is DELETED:
            return identity.no_such_room()
        if credential is None:
            return identity.room_locked() if self.message["settings"]["locked"] else None
        if self.credentials.get(credential):
            return None
        if credential in self.credentials:
            return identity.removed()
        return Refusal("seat_moved", "Your seat has moved.")


DELETED: Final = RoomState(version=2**62)


def read_room(room: Room, known: RoomState) -> RoomState:
    roster = Roster(room.pk, current_only=True)
    members = [member for member in roster if not member.removed_at]
    online = pausing.connected_members(room.pk)
    away_since = {
        each.pk: each.seen_at for each in members if each.pk not in online and not each.bot
    }
    host = next((member for member in members if member.pk == room.host_id), None)
    host_left_at = away_since.get(room.host_id or 0) if host else room.created_at - HOST_GRACE
    anyone_online = any(member.pk in online for member in members)
    game = GAMES[room.game]
    message = {
        "type": "room",
        "release": site_settings.STATIC_VERSION,
        "code": room.code,
        "host": room.host_id,
        "stand_in_host": host is not None and not trust.is_trusted(room, host),
        "founder": room.founder_id,
        "members": [
            describe(member) | {"online": member.pk not in away_since, "watching": member.watching}
            for member in members
        ],
        "settings": settings.current(room),
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "bot_levels": list(game.bots),
        "former": _former_players(room, roster),
        "season": room.season,
        **_points(room.pk, room.season, roster, known),
    }
    return RoomState(
        room.version,
        message,
        _read_credentials(room.pk, known),
        host_left_at + HOST_GRACE if host_left_at and anyone_online else None,
        BotPolicy(room.bot_seconds, away_since if room.mind_seats else None),
        [
            {"claim": each.pk, "member": each.member_id, "pin": each.pin}
            for each in _waiting_claims(room.pk, clock.now())
        ],
        roster,
        online,
    )


def after_round_change(known: RoomState, room_id: int, change: RoundChange) -> RoomState:
    """Dealing and ending a round touch nothing here but the points and a stand-in's trust."""
    changed = {}
    if isinstance(change.round, EndedRound) and known.roster:
        changed = _points(room_id, known.message["season"], known.roster, known)
        if known.message["stand_in_host"] and (room := Room.objects.filter(pk=room_id).first()):
            changed["stand_in_host"] = trust.has_stand_in_host(room)
    return replace(known, version=change.room_version, message=known.message | changed)


def _points(room_id: int, season: int, roster: Roster, known: RoomState) -> Json:
    latest = records_etag(room_id, season, roster)
    unchanged = latest == known.message.get("edition")
    return {
        "edition": latest,
        "totals": known.message["totals"] if unchanged else totals(room_id, roster),
    }


def _former_players(room: Room, roster: Roster) -> list[Json]:
    """Those in the latest round's seats who are no longer members, so that they can be named."""
    if not roster.has_departures:
        return []
    latest = Subquery(room.rounds.order_by("-number").values("pk")[:1])
    gone = Seat.objects.filter(round=latest, member__removed_at__isnull=False)
    former = list(gone.values_list("member", flat=True))
    roster.include(former)
    return [describe(roster[each]) | {"member": each} for each in former]


def _read_credentials(room_id: int, known: RoomState) -> dict[int, bool]:
    credentials = {pk: True for (pk,) in _welcome_credentials(room_id)}
    if lost := [
        pk for pk, welcome in known.credentials.items() if welcome and pk not in credentials
    ]:
        kept = Credential.objects.filter(pk__in=lost).values_list("pk", flat=True)
        return credentials | dict.fromkeys(kept, False)
    return credentials


@prepared
def _welcome_credentials(room_id: int) -> QuerySet[Credential, tuple[int]]:
    return Credential.objects.filter(member__room=room_id, member__removed_at=None).values_list(
        "pk"
    )


@prepared
def _waiting_claims(room_id: int, now: datetime) -> QuerySet[Claim]:
    return Claim.objects.filter(member__room=room_id, member__removed_at=None, expires_at__gt=now)
