from collections.abc import Sequence

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from rooms.admin.base import ReadOnlyAdmin, link, list_link, title_of
from rooms.admin.filters import ByRoom
from rooms.evenings import nights
from rooms.models import Member, Night, Round
from rooms.operating.wording import counted


@admin.register(Night)
class NightAdmin(ReadOnlyAdmin[Night]):
    list_display = ["__str__", "in_room", "played", "deals"]
    list_filter = [ByRoom]
    search_fields = ["room__name"]
    search_help_text = "A room's name, code or link."
    code_field = "room__code"
    ordering = ["-pk"]
    fields = ["in_room", "played", "state", "its_deals", "stood", "sat"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return Night.objects.select_related("room")

    @admin.display(description="room", ordering="room")
    def in_room(self, night: Night) -> str:
        return link(night.room)

    @admin.display(description="game")
    def played(self, night: Night) -> str:
        return title_of(night.game)

    @admin.display(description="status")
    def state(self, night: Night) -> str:
        return "Being played" if night == nights.open_night(night.room_id) else "Over"

    @admin.display(description="rounds")
    def its_deals(self, night: Night) -> str:
        return list_link(Round, counted(night.rounds.count(), "round"), night=night.pk)

    @admin.display(description="standing")
    def stood(self, night: Night) -> str:
        return _links(night.standing)

    @admin.display(description="sat down, in order")
    def sat(self, night: Night) -> str:
        return _links(night.people_sat_down)


def _links(member_ids: Sequence[int]) -> str:
    members = Member.objects.in_bulk(member_ids)
    return format_html_join(", ", "{}", ([link(members[pk])] for pk in member_ids)) or "Nobody"
