from typing import Any, Final

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html

from game.refusal import Refusal
from rooms.admin import evenings, log
from rooms.admin.base import ReadOnlyAdmin, link, list_link, name_of, page_of, time_column
from rooms.admin.filters import ByRoom, ByStatus
from rooms.models import LedgerEntry, Member, Round
from rooms.people import merging, personal_keys
from rooms.web import visitors
from rooms.web.rendering import qr_drawing

MAY_SIGN_IN: Final = "rooms.sign_in_member"
MAY_UNMERGE: Final = "rooms.unmerge_member"


@admin.register(Member)
class MemberAdmin(ReadOnlyAdmin[Member]):
    list_display = ["member", "in_room", "status", "points", "played", "joined", "last_seen"]
    list_filter = [ByRoom, ByStatus, "watching"]
    search_fields = ["name", "room__name"]
    search_help_text = "A member's name, or a room's name, code or link."
    code_field = "room__code"
    date_hierarchy = "joined_at"
    ordering = ["-pk"]
    fields = [
        *("in_room", "status", "colour", "watching", "clock_factor", "points", "played"),
        *("joined", "last_seen", "removed", "next_evening"),
    ]

    joined = time_column("joined_at", "joined")
    last_seen = time_column("seen_at", "last seen")
    removed = time_column("removed_at", "removed")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        members: QuerySet[Member] = Member.objects.select_related("room", "merged_into").annotate(
            total_points=_total("points"), total_rounds=_total("rounds")
        )
        return members

    def title(self, shown: Member) -> str:
        return name_of(shown)

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(f"<int:pk>/{name}/", self.admin_site.admin_view(view), name=f"rooms_member_{name}")
            for name, view in (("link", self.link_view), ("unmerge", self.unmerge_view))
        ]
        return [*own, *super().get_urls()]

    def extras(self, request: HttpRequest, shown: Member) -> dict[str, Any]:
        is_merged = shown.merged_into_id and not shown.erased
        return {
            "may_sign_in": request.user.has_perm(MAY_SIGN_IN) and _can_sign_in(shown),
            "may_unmerge": request.user.has_perm(MAY_UNMERGE) and is_merged,
        }

    def link_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        member = self._permitted(request, pk, MAY_SIGN_IN)
        if not _can_sign_in(member):
            messages.error(request, "Only a person who is still in the room can be signed in.")
            return redirect(page_of(member))
        made: dict[str, Any] = {}
        if request.method == "POST":
            with transaction.atomic():
                made["link"] = visitors.shareable_origin(request) + personal_keys.make_link(member)
                log.record(request, member, log.LINKED)
            made |= qr_drawing(made["link"])
        return self._page(request, member, "link", "Sign-in link", made)

    def unmerge_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        member = self._permitted(request, pk, MAY_UNMERGE)
        if request.method != "POST":
            return self._page(request, member, "unmerge", "Undo the merge", {})
        try:
            with transaction.atomic():
                merging.unmerge(member.room_id, member.pk)
                log.record(request, member, log.UNMERGED)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            visitors.announce(member.room)
            messages.success(request, "They are two members again, each with their own points.")
        return redirect(page_of(member))

    def _permitted(self, request: HttpRequest, pk: int, permission: str) -> Member:
        if not (self.has_view_permission(request) and request.user.has_perm(permission)):
            raise PermissionDenied
        if member := self.get_object(request, str(pk)):
            return member
        raise Http404

    def _page(
        self, request: HttpRequest, member: Member, template: str, deed: str, more: dict[str, Any]
    ) -> HttpResponse:
        request.current_app = self.admin_site.name
        context: dict[str, Any] = {
            "title": f"{deed}: {name_of(member)} in {member.room}",
            "deed": deed,
        }
        context |= self.admin_site.each_context(request) | {"member": member} | more
        return TemplateResponse(request, f"admin/rooms/member/{template}.html", context)

    @admin.display(ordering="name")
    def member(self, member: Member) -> str:
        return name_of(member)

    @admin.display(description="room", ordering="room")
    def in_room(self, member: Member) -> str:
        return link(member.room)

    def status(self, member: Member) -> str:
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

    def next_evening(self, member: Member) -> str:
        return evenings.reply_of(member)


def _can_sign_in(member: Member) -> bool:
    return not (member.bot or member.removed_at)


def _total(column: str) -> Coalesce:
    """Over all the member's ledger rows, and those of duplicates merged into them."""
    listed = OuterRef(OuterRef("pk"))
    selves = Member.objects.filter(Q(pk=listed, merged_into=None) | Q(merged_into=listed))
    entries = LedgerEntry.objects.filter(room=OuterRef("room"), member__in=selves)
    return Coalesce(Subquery(entries.values(total=Func(column, function="SUM"))), 0)
