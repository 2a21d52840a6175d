from typing import Any

from django.contrib import admin
from django.db.models import Func, OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from rooms.admin import evenings
from rooms.admin.base import ReadOnlyAdmin, link, list_link, time_column, title_of
from rooms.admin.filters import ByActivity, ByGame
from rooms.models import LedgerEntry, Member, Night, Room, Round
from rooms.operating.wording import counted
from rooms.people.ownership import delete_room
from rooms.records.leaderboard import leaderboard
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.web.admin_times import moment


@admin.register(Room)
class RoomAdmin(ReadOnlyAdmin[Room]):
    list_display = ["room", "room_code", "playing", "people", "played", "last_dealt", "created"]
    list_filter = [ByActivity, ByGame, "mode", "locked", "practice"]
    search_fields = ["name", "code", "members__name"]
    search_help_text = "A room's name, code or link, or the names of members."
    code_field = "code"
    date_hierarchy = "created_at"
    ordering = ["-pk"]
    fieldsets = [
        (
            None,
            {"fields": ["room_code", "created", "kind", "founded_by", "hosted_by", "season"]},
        ),
        ("Evenings", {"fields": ["next_evening", "play_to", "seats"]}),
        ("History", {"fields": ["people", "played", "its_nights", "last_dealt", "entries"]}),
        (
            "Settings",
            {
                "classes": ["collapse"],
                "fields": [
                    *("playing", "options", "mode", "turn_seconds", "bot_seconds"),
                    *("locked", "watchers_speak", "mind_seats", "hints"),
                ],
            },
        ),
    ]

    created = time_column("created_at", "created")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        latest = Round.objects.filter(room=OuterRef("pk")).order_by("-number")
        members = Member.objects.current().filter(room=OuterRef("pk")).order_by()
        rooms: QuerySet[Room] = Room.objects.annotate(
            member_count=Subquery(members.values(count=Func("pk", function="COUNT"))),
            round_count=Subquery(latest.values("number")[:1]),
            dealt_at=Subquery(latest.values("started_at")[:1]),
        )
        return rooms

    def extras(self, request: HttpRequest, shown: Room) -> dict[str, Any]:
        roster = Roster(shown.pk)
        lines = leaderboard(shown.pk, roster, Scope())
        return {"totals": [line | {"link": link(roster[line["member"]])} for line in lines]}

    def has_delete_permission(self, request: HttpRequest, obj: Room | None = None) -> bool:
        return request.user.has_perm("rooms.delete_room")

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Counts, where Django would load and list every move and credential."""
        counts = {
            str(model._meta.verbose_name_plural): model.objects.filter(room__in=objs).count()
            for model in (Member, Round, LedgerEntry)
        }
        return [f"{room}, with its whole history" for room in objs], counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        delete_room(obj.pk)

    @admin.display(ordering="name")
    def room(self, room: Room) -> str:
        return f"{room} (practice)" if room.practice else str(room)

    @admin.display(description="code")
    def room_code(self, room: Room) -> str:
        return room.spoken_code

    @admin.display(description="game", ordering="game")
    def playing(self, room: Room) -> str:
        return title_of(room.game)

    @admin.display(description="members", ordering="member_count")
    def people(self, room: Any) -> str:
        return list_link(Member, counted(room.member_count, "member"), room=room.pk)

    @admin.display(description="rounds", ordering="round_count")
    def played(self, room: Any) -> str:
        return list_link(Round, counted(room.round_count or 0, "round"), room=room.pk)

    @admin.display(description="nights")
    def its_nights(self, room: Room) -> str:
        return list_link(Night, counted(room.nights.count(), "night"), room=room.pk)

    @admin.display(ordering="dealt_at")
    def last_dealt(self, room: Any) -> str:
        return moment(room.dealt_at, room) if room.dealt_at else "Never"

    def kind(self, room: Room) -> str:
        return "Practice" if room.practice else "A group's room"

    def next_evening(self, room: Room) -> str:
        return evenings.plan_of(room)

    def play_to(self, room: Room) -> str:
        return evenings.target_of(room)

    def seats(self, room: Room) -> str:
        return evenings.seating_of(room)

    @admin.display(description="ledger")
    def entries(self, room: Room) -> str:
        return list_link(LedgerEntry, "Every row", room=room.pk)

    @admin.display(description="founder")
    def founded_by(self, room: Room) -> str:
        return link(room.founder)

    @admin.display(description="host")
    def hosted_by(self, room: Room) -> str:
        return link(room.host)
