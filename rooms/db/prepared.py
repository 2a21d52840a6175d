"""Queries that are written with the ORM and compiled only once.

Use the stock ORM unless a profile says otherwise. Each prepared query saves 0.35 to 1.2 ms of CPU.
Together with `writes`, at a table of six on SQLite, they bring the database work of an arrival
from 12 ms to 3, of a deal from 5.6 ms to 2.2, and of a round's ending from 11.6 ms to 3.8.

This relies on Django's undocumented SQL compiler, so pyproject.toml caps Django's version, and
tests/rooms/test_prepared.py compares every prepared query with the ORM's answer.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import update_wrapper
from typing import Any, Final, Generic, NoReturn, TypeVar, TypeVarTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet, Value
from django.db.models.query import ModelIterable, ValuesListIterable
from django.db.transaction import TransactionManagementError

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")

_ARGUMENT_TYPES: Final = (int, str, datetime, UUID)


class UnsupportedQuery(TypeError):
    """A prepared query could answer differently from the ORM. Use the ORM."""


class PreparedQuery(Generic[*Arguments, Row]):
    def __init__(self, build: Callable[[*Arguments], QuerySet[Any, Row]]) -> None:
        update_wrapper(self, build)
        self.build = build
        self._compiled: _Compiled | None = None

    def __call__(self, *arguments: *Arguments) -> list[Row]:
        if self._compiled is None:
            self._compiled = _Compiled(self.build, arguments)
        return self._compiled.rows(arguments)


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turn a function that returns a queryset of models or tuples into one that returns its rows.

    The function runs only during the first call, so it must depend on nothing but its arguments,
    and may only hand those to lookups. Other shapes raise `UnsupportedQuery`.
    """
    return PreparedQuery(build)


class _Parameter(Expression):
    """Compiles to a parameter whose value is itself, to be filled in at each call."""

    def __init__(self, position: int, example: object) -> None:
        super().__init__(Value(example).output_field)
        self.position = position

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", (self,)


class _Placeholder:
    """Stands for an argument. It has no value to test, compare, calculate with or print."""

    def __init__(self, position: int, example: object) -> None:
        if type(example) not in _ARGUMENT_TYPES:
            raise UnsupportedQuery(f"An argument cannot be of type {type(example).__name__}.")
        self._parameter = _Parameter(position, example)

    def resolve_expression(self, *arguments: object, **options: object) -> _Parameter:
        return self._parameter

    def _refuse(self, *arguments: object) -> NoReturn:
        raise UnsupportedQuery("An argument can only be handed to a lookup.")

    # Python itself refuses arithmetic, ordering, indexing and unknown attributes.
    __bool__ = __eq__ = __ne__ = __hash__ = __repr__ = __str__ = __format__ = _refuse


class _Compiled:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], examples: Sequence[Any]) -> None:
        self._types = [type(each) for each in examples]
        queryset = build(*(_Placeholder(*each) for each in enumerate(examples)))
        _check_shape(queryset)
        self._locks = queryset.query.select_for_update
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()
        self._check_against(build(*examples), examples)
        columns = [column for column, _, _ in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        # `distinct` also selects the columns that it is ordered by.
        self._make: Callable[[Any], Any] = lambda row: tuple(row[: len(columns)])
        if queryset.query.default_cols:
            self._make = _model_maker(self._compiler.klass_info, columns)

    def rows(self, arguments: Sequence[object]) -> list[Any]:
        if [type(each) for each in arguments] != self._types:
            raise UnsupportedQuery(f"The arguments must keep their types: {self._types}.")
        database = connections[DEFAULT_DB_ALIAS]
        if self._locks and database.features.has_select_for_update and database.get_autocommit():
            raise TransactionManagementError("select_for_update needs a transaction.")
        with database.cursor() as cursor:
            cursor.execute(self._sql, self._filled(arguments, database))
            found = cursor.fetchall()
        return [self._make(row) for row in self._compiler.apply_converters(found, self._converters)]

    def _filled(self, arguments: Sequence[object], database: Any) -> list[Any]:
        return [
            each.output_field.get_db_prep_value(arguments[each.position], database)
            if isinstance(each, _Parameter)
            else each
            for each in self._parameters
        ]

    def _check_against(self, ordinary: QuerySet[Any, Any], examples: Sequence[object]) -> None:
        """Catches `isinstance`, a reading of the clock, and lookups that rewrite their value."""
        sql, parameters = ordinary.query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        # Django puts brackets around an expression, and none around a value.
        same_sql = sql.replace("(%s)", "%s") == self._sql.replace("(%s)", "%s")
        if not same_sql or list(parameters) != self._filled(examples, self._compiler.connection):
            raise UnsupportedQuery(f"The ORM builds another query from real arguments: {sql}")


def _check_shape(queryset: Any) -> None:
    query, of_models = queryset.query, queryset._iterable_class is ModelIterable
    unsupported = {
        "values(), or a flat or named values_list()": (
            not of_models and queryset._iterable_class is not ValuesListIterable
        ),
        "annotate() on models": of_models and query.annotation_select,
        "prefetch_related()": queryset._prefetch_related_lookups,
        "a related manager": queryset._known_related_objects,
        "extra()": query.extra,
        "union(), intersection() or difference()": query.combinator,
        "using()": queryset._db,
    }
    for shape, is_used in unsupported.items():
        if is_used:
            raise UnsupportedQuery(f"A prepared query cannot use {shape}.")


def _model_maker(selected: dict[str, Any], columns: list[Any]) -> Callable[[Sequence[object]], Any]:
    own = slice(selected["select_fields"][0], selected["select_fields"][-1] + 1)
    names = [column.target.attname for column in columns[own]]
    related = {}
    for each in selected.get("related_klass_infos", ()):
        if each["reverse"] or each["field"].null:
            raise UnsupportedQuery("select_related() can follow only keys that cannot be null.")
        related[each["field"].name] = _model_maker(each, columns)

    def make(row: Sequence[object]) -> Any:
        instance = selected["model"].from_db(DEFAULT_DB_ALIAS, names, row[own])
        for name, make_related in related.items():
            setattr(instance, name, make_related(row))
        return instance

    return make
