from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from rooms.admin.base import ReadOnlyAdmin, link, time_column, title_of
from rooms.admin.filters import ByGame, ByMember, ByRoom
from rooms.admin.story import statistics_of
from rooms.models import LedgerEntry


@admin.register(LedgerEntry)
class LedgerAdmin(ReadOnlyAdmin[LedgerEntry]):
    list_display = ["when", "in_room", "in_round", "whose", "kind", "points", "reason", "signed"]
    list_filter = [ByRoom, ByMember, "kind", ByGame, "with_bots"]
    search_fields = ["member__name", "room__name", "reason", "author"]
    search_help_text = "A member, a reason, an author, or a room's name, code or link."
    code_field = "room__code"
    date_hierarchy = "at"
    ordering = ["-pk"]
    fieldsets = [
        (None, {"fields": ["kind", "whose", "when", "reason", "signed"]}),
        ("Counts", {"fields": ["points", "rounds", "wins", "counted"]}),
        ("Where", {"fields": ["in_room", "in_round", "played", "season", "evening", "with_bots"]}),
    ]

    when = time_column("at", "when")

    def get_queryset(self, request: HttpRequest) -> QuerySet[LedgerEntry]:
        return LedgerEntry.objects.select_related("room", "member").prefetch_related(
            "by__merged_into"
        )

    @admin.display(description="room", ordering="room")
    def in_room(self, entry: LedgerEntry) -> str:
        return link(entry.room)

    @admin.display(description="round", ordering="number")
    def in_round(self, entry: LedgerEntry) -> str:
        page = reverse("admin:rooms_round_change", args=[entry.round_id])
        return format_html('<a href="{}">Round {}</a>', page, entry.number)

    @admin.display(description="member", ordering="member")
    def whose(self, entry: LedgerEntry) -> str:
        return link(entry.member)

    @admin.display(description="author", ordering="author")
    def signed(self, entry: LedgerEntry) -> str:
        return entry.signature

    @admin.display(description="statistics")
    def counted(self, entry: LedgerEntry) -> str:
        return statistics_of(entry) or "None"

    @admin.display(description="game")
    def played(self, entry: LedgerEntry) -> str:
        return title_of(entry.game)
