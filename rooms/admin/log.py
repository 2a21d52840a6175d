"""What operators have done. Nobody can edit it here, or delete a login that appears in it."""

from typing import Any, Final

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.signals import request_started
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.html import format_html

from rooms.admin.base import ReadOnlyAdmin, time_column
from rooms.admin.filters import ByCase
from rooms.models import Member, Round
from rooms.text.names import cut

AUDITED: Final = "Saw the hidden cards."
CORRECTED: Final = "Corrected"
VOIDED: Final = "Voided"
RESTORED: Final = "Took back the void."
LINKED: Final = "Made a sign-in link."
UNMERGED: Final = "Undid a merge."


@receiver(request_started)
def forget_content_types(**details: Any) -> None:
    """Django keeps their ids for the life of a process, and a restore may bring other ids."""
    ContentType.objects.clear_cache()


def record(request: HttpRequest, row: Round | Member, message: str) -> None:
    """The message must name no member, because it outlives their erasure."""
    assert request.user.pk is not None
    subject = f"Round {row.number}" if isinstance(row, Round) else f"Member {row.pk}"
    LogEntry.objects.create(
        user_id=request.user.pk,
        content_type=ContentType.objects.get_for_model(row),
        object_id=str(row.pk),
        object_repr=cut(f"{subject} in {row.room}", 200),
        action_flag=CHANGE,
        change_message=message,
    )


class ByDeed(ByCase):
    title = parameter_name = "deed"
    cases = {
        "audit": ("Saw hidden cards", Q(change_message=AUDITED)),
        "correction": ("Corrected points", Q(change_message__startswith=CORRECTED)),
        "void": ("Voided a round", Q(change_message__startswith=VOIDED)),
        "restore": ("Took back a void", Q(change_message=RESTORED)),
        "link": ("Made a sign-in link", Q(change_message=LINKED)),
        "unmerge": ("Undid a merge", Q(change_message=UNMERGED)),
    }


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin[LogEntry]):
    list_display = ["when", "operator", "subject", "deed"]
    fields = ["when", "operator", "subject", "deed"]
    list_select_related = ["user", "content_type"]
    list_filter = [ByDeed]
    search_fields = ["user__username", "object_repr", "change_message"]
    date_hierarchy = "action_time"

    when = time_column("action_time", "when")

    @admin.display(ordering="user__username")
    def operator(self, entry: LogEntry) -> str:
        return entry.user.get_username()

    def subject(self, entry: LogEntry) -> str:
        if entry.is_deletion() or not (page := entry.get_admin_url()):
            return entry.object_repr
        return format_html('<a href="{}">{}</a>', page, entry.object_repr)

    def deed(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
