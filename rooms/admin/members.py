from typing import Any

from django.contrib import admin
from django.db.models import Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.html import format_html

from rooms.admin.base import ReadOnlyAdmin, link, list_link, name_of
from rooms.admin.filters import ByRoom, ByStanding
from rooms.models import LedgerEntry, Member, Round


@admin.register(Member)
class MemberAdmin(ReadOnlyAdmin[Member]):
    list_display = ["member", "in_room", "standing", "points", "played", "joined_at", "seen_at"]
    list_filter = [ByRoom, ByStanding, "watching"]
    search_fields = ["name", "room__name"]
    search_help_text = "A member's name, or a room's name, code or link."
    code_field = "room__code"
    date_hierarchy = "joined_at"
    ordering = ["-pk"]
    fields = [
        *("in_room", "standing", "colour", "watching", "points", "played"),
        *("joined_at", "seen_at", "removed_at"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        members: QuerySet[Member] = Member.objects.select_related("room", "merged_into").annotate(
            total_points=_total("points"), total_rounds=_total("rounds")
        )
        return members

    def title(self, shown: Member) -> str:
        return name_of(shown)

    @admin.display(ordering="name")
    def member(self, member: Member) -> str:
        return name_of(member)

    @admin.display(description="room", ordering="room")
    def in_room(self, member: Member) -> str:
        return link(member.room)

    def standing(self, member: Member) -> str:
        if member.merged_into:
            return format_html("Merged into {}", link(member.merged_into))
        if member.erased:
            return "Erased"
        if member.removed_at:
            return "Removed"
        if member.bot:
            return f"Bot ({member.bot})"
        return "Host" if member.pk == member.room.host_id else "Member"

    @admin.display(ordering="total_points")
    def points(self, member: Any) -> str:
        return list_link(LedgerEntry, member.total_points, member=member.pk)

    @admin.display(description="rounds", ordering="total_rounds")
    def played(self, member: Any) -> str:
        return list_link(Round, member.total_rounds, member=member.pk)


def _total(column: str) -> Coalesce:
    """Over all the member's ledger rows, and those of duplicates merged into them."""
    listed = OuterRef(OuterRef("pk"))
    selves = Member.objects.filter(Q(pk=listed, merged_into=None) | Q(merged_into=listed))
    entries = LedgerEntry.objects.filter(room=OuterRef("room"), member__in=selves)
    return Coalesce(Subquery(entries.values(total=Func(column, function="SUM"))), 0)
