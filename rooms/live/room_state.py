"""All that a table knows of its room, apart from the round."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Final

from django.conf import settings
from django.db.models import Subquery
from msgspec import UNSET

from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock
from rooms.evenings import lapses, seasons, seating
from rooms.live import host_powers
from rooms.live.browsers import Browsers, read_browsers
from rooms.live.next_evening import NextEvening, read_next_evening
from rooms.live.outgoing import (
    ClaimEntry,
    MemberEntry,
    OwnRoom,
    Person,
    RoomSettings,
    SharedRoom,
)
from rooms.live.scores import Scores, read_scores, with_evening, with_results
from rooms.live.viewer import Viewer
from rooms.models import Evening, Member, Presence, ReturnRequest, Room, Round, Seat
from rooms.people import identity, trust
from rooms.play import options
from rooms.play.bots import BotPolicy
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LONGEST_WAIT, WAITS_A_ROUND
from rooms.play.round_change import RoundChange
from rooms.play.wire import encode, joined
from rooms.records.roster import Roster, describe
from rooms.text.faces import longer_faces
from rooms.transactions import no_such_room


@dataclass(frozen=True)
class RoomState:
    version: int = -1
    row: Room = field(default_factory=lambda: Room(code=""))
    members: Sequence[Member] = ()
    """Those who are in the room now, in order of arrival."""

    online: Set[int] = frozenset()
    has_stand_in_host: bool = False
    browsers: Browsers = field(default_factory=Browsers)
    requests: list[ClaimEntry] = field(default_factory=list)
    removed: list[Person] = field(default_factory=list)
    protected: list[int] = field(default_factory=list)
    former_players: list[Person] = field(default_factory=list)
    roster: Roster | None = None
    scores: Scores = field(default_factory=Scores)
    evening: Evening | None = None
    evenings_left: int | None = None
    next_evening: NextEvening = field(default_factory=NextEvening)

    @cached_property
    def outdated_at(self) -> datetime | None:
        """When time alone may end the evening, take its podium down or move the plan on."""
        is_tonight = self.scores.evening and self.scores.evening.tonight
        lapses_at = self.evening.lapses_at if self.evening and is_tonight else None
        return min(filter(None, (lapses_at, self.next_evening.passes_at)), default=None)

    @cached_property
    def host_lapses_at(self) -> datetime | None:
        """When hosting passes on, if the host is away and somebody else is not."""
        if not self.browsers.any_at_the_table or self.row.host_id in self.online:
            return None
        left_at = self._away_since.get(self.row.host_id or 0)
        return left_at + trust.HOST_GRACE if left_at else self.row.created_at

    @cached_property
    def bots(self) -> BotPolicy:
        return BotPolicy(self.row.bot_seconds, self._away_since if self.row.mind_seats else None)

    @cached_property
    def clock_factors(self) -> dict[int, int]:
        """By member, for those with a longer clock."""
        return {it.pk: it.clock_factor for it in self.members if it.clock_factor > 1}

    def shuts_out(self, credential: int | None) -> Refusal | None:
        """Why a socket opened with this credential has to close, if it has to."""
        if self is DELETED:
            return no_such_room()
        if credential is None or credential in self.browsers.welcome:
            return None
        if credential in self.browsers.removed:
            return identity.removed()
        return Refusal("seat_moved", "This browser was signed out.")

    def looks_like(self, other: "RoomState") -> bool:
        same_access = (self.browsers, self._hosts_part) == (other.browsers, other._hosts_part)
        return same_access and self._shared_message == other._shared_message

    def hand_for(self, viewer: Viewer) -> int | None:
        """The member whose cards this socket is to be shown, if any."""
        return viewer.member if viewer.browser in self.browsers.showing_cards else None

    def encoded_for(self, viewer: Viewer) -> bytes:
        member, browser = viewer.member, viewer.credential
        is_host = member is not None and member == self.row.host_id
        own = OwnRoom(
            member,
            *(self._hosts_part if is_host else ([], [], [])),
            self.browsers.cards_elsewhere(member, browser),
            self.browsers.newer_than(member, browser),
        )
        return joined(self._shared_message, encode(own))

    @property
    def _hosts_part(self) -> tuple[list[ClaimEntry], list[Person], list[int]]:
        return self.requests, self.removed, self.protected

    @cached_property
    def _away_since(self) -> dict[int, datetime]:
        return {it.pk: it.seen_at for it in self.members if it.pk not in self.online and not it.bot}

    @cached_property
    def _shared_message(self) -> bytes:
        if self.roster is None:  # Not read yet, or deleted.
            return b"{}"
        room, game = self.row, GAMES[self.row.game]
        faces = longer_faces(tuple(it.name for it in self.members if not it.bot))
        ready = [it for it in self.members if it.pk not in self._away_since and not it.watching]
        # A night keeps its seats from deal to deal.
        keeps_seats = self.scores.night and not self.scores.night.over
        crowded_out = [] if keeps_seats else seating.next_in_line(room, ready)[1]
        members = [
            MemberEntry(
                **describe(it),
                online=it.pk not in self._away_since,
                watching=it.watching,
                clock_factor=self.clock_factors.get(it.pk, UNSET),
                face=faces.get(it.name, UNSET),
                sits_out=it in crowded_out or UNSET,
            )
            for it in self.members
        ]
        present = {it.pk for it in self.members}
        return encode(
            SharedRoom(
                release=settings.STATIC_VERSION,
                code=room.code,
                host=room.host_id,
                stand_in_host=self.has_stand_in_host,
                full=len(members) >= settings.MANDLI_LIMITS["members"],
                founder=room.founder_id,
                members=members,
                former=self.former_players,
                settings=RoomSettings(**options.current(room), voted=room.voted.get(room.game, {})),
                min_seats=game.min_seats,
                max_seats=game.max_seats,
                table_sizes=list(game.table_sizes),
                fewest_playing=game.fewest_playing,
                by_night=game.is_night(options.game_options(room)),
                presets={name: dict(each) for name, each in game.presets.items()},
                bot_levels=list(game.bots),
                season=room.season,
                evenings_left=self.evenings_left,
                edition=self.scores.etag,
                totals=self.scores.totals,
                season_standings=self.scores.season,
                evening=self.scores.evening,
                night=self.scores.night,
                plan=self.next_evening.plan,
                called_off=self.next_evening.called_off,
                seat_order=[pk for pk in room.seat_order if pk in present],
                practice=room.practice,
                waits_a_round=WAITS_A_ROUND,
                wait_seconds=LONGEST_WAIT.seconds,
            )
        )


DELETED: Final = RoomState(version=2**62)


def read_room(room: Room, latest: Round | None, known: RoomState) -> RoomState:
    roster = Roster(room.pk, current_only=True)
    members = list(roster)
    host = next((member for member in members if member.pk == room.host_id), None)
    is_stand_in = host is not None and not trust.is_trusted(room, host)
    may_readmit = roster.has_departures and not is_stand_in
    present = {member.pk for member in members}
    presences = list(Presence.objects.filter(member__room=room.pk, member__removed_at=None))
    evening = lapses.latest_evening(room.pk, clock.now()) if latest else None
    return replace(
        known,
        version=room.version,
        row=room,
        members=members,
        online={each.member_id for each in presences},
        has_stand_in_host=is_stand_in,
        removed=host_powers.removed(room) if may_readmit else [],
        protected=host_powers.protected(room, members, is_stand_in),
        browsers=read_browsers(room.pk, presences, known.browsers),
        requests=[
            ClaimEntry(it.pk, it.member_id if it.member_id in present else None, it.name, it.pin)
            for it in ReturnRequest.objects.waiting(room=room.pk)
        ],
        former_players=_former_players(room, roster),
        roster=roster,
        scores=read_scores(room, evening, latest, roster, known.scores),
        evening=evening,
        evenings_left=seasons.evenings_left(room, evening),
        next_evening=read_next_evening(room, clock.now()),
    )


def after_round_change(known: RoomState, room_id: int, change: RoundChange) -> RoomState:
    """Dealing and ending a round touch only the evening, the points and a stand-in's trust."""
    room, latest, roster = change.room or known.row, change.round.row, known.roster
    assert roster is not None
    evening = change.evening or known.evening
    changed = replace(known, version=change.room_version, row=room, evening=evening)
    if not isinstance(change.round, EndedRound):
        return replace(changed, scores=with_evening(evening, latest, roster, known.scores))
    if known.has_stand_in_host and (fresh := Room.objects.filter(pk=room_id).first()):
        # The round may have earned the host, or others, trust.
        return replace(read_room(fresh, latest, known), version=change.room_version, row=room)
    return replace(changed, scores=with_results(known.scores, room, change.round, roster))


def _former_players(room: Room, roster: Roster) -> list[Person]:
    """Those in the latest round's seats who are no longer members, so that they can be named."""
    if not roster.has_departures:
        return []
    latest = Subquery(room.rounds.order_by("-number").values("pk")[:1])
    gone = Seat.objects.filter(round=latest, member__removed_at__isnull=False)
    former = list(gone.values_list("member", flat=True))
    roster.include(former)
    named = {pk: roster[pk] for pk in former}
    return [Person(pk, it.name, it.colour, it.bot or None) for pk, it in named.items()]
