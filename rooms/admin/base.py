from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from game.registry import GAMES
from rooms.admin import search
from rooms.models import Member, Room
from rooms.web.admin_times import moment

M = TypeVar("M", bound=Model)

MOST_SEARCH_WORDS: Final = 20

if TYPE_CHECKING:
    _Admin = admin.ModelAdmin
else:
    # Django's own class takes no type parameter.
    class _Admin(admin.ModelAdmin):
        def __class_getitem__(cls, model):
            return cls


class ReadOnlyAdmin(_Admin[M]):
    """Shows what it lists, filters by what it lists, and changes nothing."""

    actions = None
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    code_field: str | None = None
    """The path to the room's code, so that a search finds it as people say or paste it."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any lookup on a model's own fields, and `?deck__0=AS` would answer
        # questions about a live deal. Only what the page's own links ask for gets through.
        offered = {f"{self.date_hierarchy}__{part}" for part in ("year", "month", "day")}
        for each in self.list_filter:
            if isinstance(each, str):
                offered.add(f"{each}__exact")
            elif isinstance(each, type) and issubclass(each, admin.SimpleListFilter):
                offered.add(str(each.parameter_name))
        return lookup in offered

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changelist_view(request, *args, **kwargs)
        except (OverflowError, ValueError):  # A date that no calendar has.
            if not request.GET:
                raise
            return redirect(request.path)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        words = search.words_in(search_term)
        code, others = search.without_code(words) if self.code_field else (None, words)
        if code is None:
            return self._matching(request, queryset, words), False
        in_room = queryset.filter(**{str(self.code_field): code})
        found = self._matching(request, in_room, others)
        is_pasted = search.is_invitation(search_term, others) and not found.exists()
        return in_room if is_pasted else found, False

    def _matching(self, request: HttpRequest, rows: QuerySet[M], words: list[str]) -> QuerySet[M]:
        # One at a time: Django would want "Asha Bilal" both to be the name of one player.
        for word in words[:MOST_SEARCH_WORDS]:
            found, _ = super().get_search_results(request, QuerySet(self.model), word)
            rows = rows.filter(pk__in=found.values("pk"))
        return rows

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().change_view(request, *args, **kwargs)
        if isinstance(response, TemplateResponse) and (context := response.context_data):
            shown = context["original"]
            context |= {"title": self.title(shown), "subtitle": None} | self.extras(request, shown)
        return response

    def title(self, shown: M) -> str:
        return str(shown)

    def extras(self, request: HttpRequest, shown: M) -> dict[str, Any]:
        """More for the template of one object's page."""
        return {}


def time_column(field: str, description: str) -> Callable[[Any, Model], str]:
    """A column or field that shows one of the row's times, with its zone."""

    @admin.display(description=description, ordering=field)
    def shown(model_admin: Any, row: Model) -> str:
        room = row if isinstance(row, Room) else getattr(row, "room", None)
        return moment(getattr(row, field), room)

    return shown


def name_of(member: Member) -> str:
    return f"Anonymous {member.pk}" if member.erased else member.name


def title_of(game: str) -> str:
    return GAMES[game].title if game in GAMES else game


def page_of(target: Model) -> str:
    return reverse(f"admin:rooms_{target._meta.model_name}_change", args=[target.pk])


def link(target: Model | None) -> str:
    if target is None:
        return "-"
    text = name_of(target) if isinstance(target, Member) else str(target)
    return format_html('<a href="{}"><bdi>{}</bdi></a>', page_of(target), text)


def list_link(model: type[Model], text: object, **filters: int) -> str:
    url = reverse(f"admin:rooms_{model._meta.model_name}_changelist")
    return format_html('<a href="{}?{}">{}</a>', url, urlencode(filters), text)
