"""Filters that never read a whole table to list their choices."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from game.registry import GAMES
from rooms.admin.base import name_of
from rooms.admin.story import EARLY_ENDINGS
from rooms.models import Member, Night, Room, Round, Seat

Choices = list[tuple[str, str]]


class ByGame(admin.SimpleListFilter):
    title = parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [(slug, game.title) for slug, game in GAMES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(game=self.value()) if self.value() else queryset


class _ByLink(admin.SimpleListFilter):
    """Chosen by following a link from one object, and shown only while it is chosen."""

    def name(self, pk: int) -> str | None:
        raise NotImplementedError

    def condition(self, pk: int) -> Q:
        return Q(**{str(self.parameter_name): pk})

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        if not (typed := self.value()):
            return []
        if not typed.isdecimal() or len(typed) > 18:
            raise IncorrectLookupParameters(f"{self.title} must be a number")
        return [(typed, self.name(int(typed)) or "Deleted")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.condition(int(self.value() or 0)))


class ByRoom(_ByLink):
    title = parameter_name = "room"

    def name(self, pk: int) -> str | None:
        return next(map(str, Room.objects.filter(pk=pk)), None)


class ByEvening(_ByLink):
    title = parameter_name = "evening"

    def name(self, pk: int) -> str | None:
        return f"Evening {pk}"


class ByNight(_ByLink):
    title = parameter_name = "night"

    def name(self, pk: int) -> str | None:
        return next(map(str, Night.objects.filter(pk=pk)), None)


class ByMember(_ByLink):
    """With the duplicates that were merged into them."""

    title = parameter_name = "member"

    def name(self, pk: int) -> str | None:
        return next(map(name_of, Member.objects.filter(pk=pk)), None)

    def condition(self, pk: int) -> Q:
        return Q(member__in=Member.objects.filter(Q(pk=pk) | Q(merged_into=pk)))


class ByPlayer(ByMember):
    def condition(self, pk: int) -> Q:
        return Q(pk__in=Seat.objects.filter(super().condition(pk)).values("round"))


class ByCase(admin.SimpleListFilter):
    cases: dict[str, tuple[str, Q]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [(key, label) for key, (label, _) in self.cases.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (key := self.value()):
            return queryset
        if key not in self.cases:
            raise IncorrectLookupParameters(f"There is no such {self.title}")
        return queryset.filter(self.cases[key][1])


class ByActivity(ByCase):
    title = parameter_name = "activity"
    _rounds = Round.objects.filter(room=OuterRef("pk"))
    cases = {
        "live": ("A round is live", Q(Exists(_rounds.filter(status="live")))),
        "played": ("Has played", Q(Exists(_rounds))),
        "never": ("Never played", ~Q(Exists(_rounds))),
    }


class ByEnding(ByCase):
    title = "early ending"
    parameter_name = "ending"
    cases = {cause: (label, Q(ending__cause=cause)) for cause, label in EARLY_ENDINGS.items()}


class ByStatus(ByCase):
    title = "status"
    parameter_name = "standing"  # Released addresses have it.
    cases = {
        "person": ("Person", Q(removed_at=None, bot="")),
        "bot": ("Bot", Q(removed_at=None) & ~Q(bot="")),
        "removed": ("Removed", Q(removed_at__isnull=False, erased=False, merged_into=None)),
        "merged": ("Merged", Q(merged_into__isnull=False)),
        "erased": ("Erased", Q(erased=True)),
    }
