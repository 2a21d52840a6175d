from collections.abc import Callable
from functools import partial
from typing import Any, Final

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.db.models.fields.json import KT
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html

from game.refusal import Refusal
from rooms.admin import audit, log, story
from rooms.admin.base import ReadOnlyAdmin, link, name_of, page_of, time_column, title_of
from rooms.admin.filters import ByEnding, ByEvening, ByGame, ByNight, ByPlayer, ByRoom
from rooms.admin.forms import CorrectionForm, RestoreForm, VoidForm
from rooms.models import EntryKind, LedgerEntry, Round, Seat, Status
from rooms.play.corrections import AlreadyCorrected, LedgerGrew
from rooms.web.visitors import announce

MAY_AUDIT: Final = "rooms.audit_round"
MAY_CORRECT: Final = "rooms.add_ledgerentry"

REPEATED: Final = (
    "The ledger already has that correction, so nothing more was added. "
    "To make it a second time, give another reason."
)
OVERTAKEN: Final = (
    "The round was corrected after this form was opened, so nothing was added. "
    "Look at the round, and send this again if it is still needed."
)


@admin.register(Round)
class RoundAdmin(ReadOnlyAdmin[Round]):
    list_display = ["round", "in_room", "played", "state", "players", "winner", "started"]
    list_filter = [
        *(ByRoom, ByEvening, ByNight, ByPlayer),
        *("status", ByEnding, ByGame, "voided", "with_bots"),
    ]
    search_fields = ["room__name", "seats__member__name", "seats__member__merged_into__name"]
    search_help_text = "Players who shared a round, or a room's name, code or link."
    code_field = "room__code"
    date_hierarchy = "started_at"
    ordering = ["-started_at"]
    fields = ["in_room", "played", "state", "place", "started", "ended", "rules"]

    started = time_column("started_at", "started")
    ended = time_column("ended_at", "ended")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        seats = Seat.objects.select_related("member").defer("last_view")
        wins = LedgerEntry.objects.filter(kind=EntryKind.RESULT, wins__gt=0)
        return (
            Round.objects.defer("deck", "record")
            .annotate(early_ending=KT("ending__cause"))
            .select_related("room")
            .prefetch_related(
                Prefetch("seats", seats),
                Prefetch("ledger", wins.select_related("member"), to_attr="wins"),
            )
        )

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Callable[..., HttpResponse]] = {
            "audit": self.audit_view,
            "correct": partial(self.ledger_view, CorrectionForm),
            "void": partial(self.ledger_view, VoidForm),
            "restore": partial(self.ledger_view, RestoreForm),
        }
        own = [
            path(f"<int:pk>/{name}/", self.admin_site.admin_view(view), name=f"rooms_round_{name}")
            for name, view in views.items()
        ]
        return [*own, *super().get_urls()]

    def title(self, shown: Round) -> str:
        return f"Round {shown.number} in {shown.room}"

    def extras(self, request: HttpRequest, shown: Round) -> dict[str, Any]:
        return story.public_story(shown) | {
            "may_audit": request.user.has_perm(MAY_AUDIT) and shown.status != Status.LIVE,
            "may_correct": request.user.has_perm(MAY_CORRECT) and VoidForm.suits(shown),
            "may_restore": request.user.has_perm(MAY_CORRECT) and RestoreForm.suits(shown),
        }

    def audit_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        row = self._permitted(request, pk, MAY_AUDIT)
        if row.status == Status.LIVE:
            return _back(request, row, "Nobody can see the cards of a live round.")
        # Shown only to a POST, so that no link or prefetch can make an operator look.
        if request.method != "POST":
            return self._page(request, row, "audit_asking", "Audit", {})
        log.record(request, row, log.AUDITED)
        return self._page(request, row, "audit", "Audit", audit.hidden_story(row))

    def ledger_view(self, kind: type[VoidForm], request: HttpRequest, pk: int) -> HttpResponse:
        row = self._permitted(request, pk, MAY_CORRECT)
        if not kind.suits(row):
            return _back(request, row, kind.unsuited)
        form = kind(row, request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return self._page(request, row, "ledger_form", form.heading, {"form": form})
        try:
            with transaction.atomic():
                log.record(request, row, form.apply(request.user.get_username()))
        except AlreadyCorrected:
            return _back(request, row, REPEATED)
        except LedgerGrew:
            typed = request.POST.dict() | {"rows_seen": row.ledger.count()}
            messages.error(request, OVERTAKEN)
            return self._page(request, row, "ledger_form", form.heading, {"form": kind(row, typed)})
        except Refusal:
            return _back(request, row, kind.unsuited)
        announce(row.room)
        messages.success(request, "Added to the ledger. The room's totals have changed.")
        return redirect(page_of(row))

    def _permitted(self, request: HttpRequest, pk: int, permission: str) -> Round:
        if not (self.has_view_permission(request) and request.user.has_perm(permission)):
            raise PermissionDenied
        if row := self.get_object(request, str(pk)):
            return row
        raise Http404

    def _page(
        self, request: HttpRequest, row: Round, template: str, deed: str, more: dict[str, Any]
    ) -> HttpResponse:
        request.current_app = self.admin_site.name
        context = {"title": f"{deed} round {row.number} in {row.room}", "deed": deed, "round": row}
        context |= self.admin_site.each_context(request) | more
        return TemplateResponse(request, f"admin/rooms/round/{template}.html", context)

    @admin.display(ordering="number")
    def round(self, row: Round) -> str:
        return str(row)

    @admin.display(description="room", ordering="room")
    def in_room(self, row: Round) -> str:
        return link(row.room)

    @admin.display(description="game", ordering="game")
    def played(self, row: Round) -> str:
        return title_of(row.game)

    @admin.display(description="status", ordering="status")
    def state(self, row: Any) -> str:
        if row.pause:
            return f"Live, paused: {row.get_pause_display().lower()}"
        status = "Void" if row.voided else row.get_status_display()
        why = story.EARLY_ENDINGS.get(row.early_ending)
        return f"{status}: {why.lower()}" if why else status

    def players(self, row: Round) -> str:
        return ", ".join(name_of(seat.member) for seat in row.seats.all())

    def winner(self, row: Any) -> str:
        return ", ".join(name_of(entry.member) for entry in row.wins)

    @admin.display(description="part of")
    def place(self, row: Round) -> str:
        evening = f"Season {row.season}" + (f", evening {row.evening}" if row.evening else "")
        if row.night is None:
            return evening
        return format_html("{}. {}, deal {}", evening, link(row.night), row.night_so_far["deal"])

    def rules(self, row: Round) -> str:
        options = (f"{key.replace('_', ' ')}: {value}" for key, value in row.options.items())
        return "; ".join([f"Version {row.rules_version}", *options])


def _back(request: HttpRequest, row: Round, problem: str) -> HttpResponse:
    messages.error(request, problem)
    return redirect(page_of(row))
