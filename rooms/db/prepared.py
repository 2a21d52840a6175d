"""Queries that are written with the ORM and compiled only once.

Django takes several times as long to build a query as the database takes to run it, and the live
tables run the same few for every arrival, deal and result.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Generic, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Expression, QuerySet, Value

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turn a function that returns a queryset of models or tuples into one that returns its rows.

    It is called once, with stand-ins for its arguments, so it may only pass them to lookups.
    An argument is never None, and keeps its type from call to call.
    """
    query: _Compiled[Row] | None = None

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        nonlocal query
        if query is None:
            slots: Any = [_Slot(at, arguments[at]) for at in range(len(arguments))]
            query = _Compiled(build(*slots))
        return query.rows(arguments)

    return run


class _Slot(Expression):
    """Compiles to a parameter whose value is itself, to be filled in later."""

    def __init__(self, position: int, example: object) -> None:
        super().__init__(Value(example).output_field)
        self._position = position

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", (self,)

    def fill(self, arguments: Sequence[object], database: BaseDatabaseWrapper) -> object:
        return self.output_field.get_db_prep_value(arguments[self._position], database)


class _Compiled(Generic[Row]):
    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()
        columns = [column for column, _, _ in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        self._make: Callable[[Any], Any] = tuple
        if queryset.query.default_cols:
            self._make = _model_maker(self._compiler.klass_info, columns)

    def rows(self, arguments: Sequence[object]) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        parameters: list[Any] = [
            each.fill(arguments, database) if isinstance(each, _Slot) else each
            for each in self._parameters
        ]
        with database.cursor() as cursor:
            cursor.execute(self._sql, parameters)
            found = cursor.fetchall()
        return [self._make(row) for row in self._compiler.apply_converters(found, self._converters)]


def _model_maker(selected: dict[str, Any], columns: list[Any]) -> Callable[[Sequence[object]], Any]:
    """`select_related` may follow only foreign keys that cannot be null."""
    own = slice(selected["select_fields"][0], selected["select_fields"][-1] + 1)
    names = [column.target.attname for column in columns[own]]
    related = {
        each["field"].name: _model_maker(each, columns)
        for each in selected.get("related_klass_infos", ())
    }

    def make(row: Sequence[object]) -> Any:
        instance = selected["model"].from_db(DEFAULT_DB_ALIAS, names, row[own])
        for name, make_related in related.items():
            setattr(instance, name, make_related(row))
        return instance

    return make
