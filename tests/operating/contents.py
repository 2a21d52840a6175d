"""Describing what a database holds, to compare it with itself later or elsewhere."""

from django.apps import apps

from rooms.models import Move, Status
from rooms.operating import backups, databases
from rooms.play import loading
from rooms.records.leaderboard import leaderboard
from rooms.records.roster import Roster
from rooms.records.scope import Scope


def what_it_holds(room):
    """In terms that outlive any change of schema."""
    live = loading.load_live(room.rounds.get(status=Status.LIVE))
    return {
        "members": {each.name: each.bot for each in room.members.all()},
        "totals": {
            line["name"]: line["points"]
            for line in leaderboard(room.pk, Roster(room.pk), Scope(with_bots=False))
        },
        "rounds": {
            str(row.number): f"{row.game}, {row.status}{', void' if row.voided else ''}"
            for row in room.rounds.all()
        },
        "moves": Move.objects.filter(round__room=room).count(),
        "reasons": {each.kind: each.reason for each in room.ledger.exclude(reason="")},
        "live_hands": {
            str(seat): " ".join(live.game.view(live.state, seat)["hand"])
            for seat in range(len(live.members))
        },
    }


def arrangements_of(room):
    names = dict(room.members.values_list("pk", "name"))
    night, plan = room.nights.get(), room.plan
    return {
        "seats": [names[each] for each in room.seat_order],
        "standing": [names[each] for each in night.standing],
        "sat_down": [names[each] for each in night.people_sat_down],
        "clocks": dict(room.members.values_list("name", "clock_factor")),
        "plan": f"{plan.day} {plan.time} {room.time_zone}, weekly: {plan.weekly}",
        "target": room.play_to_points,
    }


def rounds_in(path):
    with backups.opened(path) as copy:
        return backups.Contents.of(copy).rounds


def every_row(database):
    return {
        table._meta.db_table: list(
            table._base_manager.using(database.alias).order_by("pk").values()
        )
        for table in databases.tables_of(apps)
    }
