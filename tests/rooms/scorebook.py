from rooms import clock
from rooms.models import LedgerEntry, Round, Seat, Status
from rooms.people import membership
from rooms.records.leaderboard import leaderboard
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from tests.rooms.making import Company


class Scorebook(Company):
    """Results written straight into the ledger, in the order Asha, Bilal, Chitra."""

    def add_bot(self):
        """It takes the next place in that order."""
        membership.add_bot(self.room.pk, self.host.pk, None)
        self.members.append(self.room.members.latest("pk"))
        return self.members[-1]

    def record(self, *points, **where):
        now = clock.now()
        row = Round.objects.create(
            **{"game": "bluff", "season": 1, "evening": 1} | where,
            room=self.room,
            number=self.room.rounds.count() + 1,
            status=Status.FINISHED,
            rules_version=1,
            options={},
            deck=[],
            opener=0,
            clocks_set_at=now,
            started_at=now,
            ended_at=now,
        )
        self.room.evenings.update(ended_at=now, ended_by="host")
        self.room.evenings.update_or_create(
            number=row.evening,
            defaults={"started_at": now, "played_at": now, "ended_at": None, "ended_by": ""},
        )
        for position, (member, gain) in enumerate(zip(self.members, points, strict=True)):
            if gain is not None:
                Seat.objects.create(round=row, position=position, member=member)
                counts = {"points": gain, "rounds": 1, "wins": int(gain >= 20)}
                LedgerEntry.for_round(row, member=member, at=now, **counts).save()
        return row

    def table(self, *columns, scope=None, by="points"):
        rows = leaderboard(self.room.pk, Roster(self.room.pk), scope or Scope(), by)
        return [tuple(row[column] for column in ("name", *columns)) for row in rows]
