import inspect
import pkgutil
from datetime import timedelta
from importlib import import_module
from itertools import product

import pytest
from django.db.models import Count, F, Model

import rooms
from rooms import clock, identity
from rooms.changes import devices, limits, membership, moves
from rooms.db.prepared import PreparedQuery, UnsupportedQuery, prepared
from rooms.db.writes import insert_all, update_all
from rooms.models import EntryKind, LedgerEntry, Member, Presence, Room, Round, Seat, Tally
from tests.rooms.making import Company

pytestmark = pytest.mark.django_db


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_prepared_query_is_built_once_and_gives_what_the_orm_gives():
    builds = []

    def rounds(room_id, since):
        builds.append(room_id)
        return Round.objects.filter(started_at__gte=since, room=room_id).order_by("number")

    quick, now = prepared(rounds), clock.now()
    one, other = Company(), Company()
    played = [one.play_round(), one.play_round(), other.play_round()]
    found = quick(one.room.pk, now) + quick(other.room.pk, now)
    assert [columns(row) for row in found] == [
        columns(Round.objects.get(pk=it.pk)) for it in played
    ]
    assert quick(one.room.pk, now + timedelta(hours=1)) == []
    assert len(builds) == 2  # With placeholders, and to check that against real arguments.


def test_an_argument_is_never_taken_for_sql():
    name = "%s' OR 1=1 --"
    named = prepared(lambda typed: Member.objects.filter(name=typed).values_list("name", "erased"))
    Company(names=["Asha", name, "Ravi"])
    assert named(name) == [(name, False)]


def test_a_uuid_goes_in_and_comes_out_as_one():
    process = Company().process
    listed = prepared(lambda key: Presence.objects.filter(process=key).values_list("process"))
    assert listed(process) == [(process,)] * 3


def test_related_rows_come_in_the_same_query(django_assert_num_queries):
    company = Company()
    row = company.start().row
    seats = prepared(lambda key: Seat.objects.filter(round=key).select_related("member__room"))
    with django_assert_num_queries(1):
        found = [(seat.member.name, seat.member.room.code) for seat in seats(row.pk)]
    assert found == [(member.name, company.room.code) for member in company.members]


def test_an_update_stores_the_named_values_of_each_row_and_no_others():
    first, second, untouched = Company().members
    for member in (first, second):
        member.memories, member.removed_at = {"नाम": [member.pk, None]}, clock.now()
        member.watching = True
    update_all([first, second], "memories", "removed_at")
    assert [columns(member) for member in Member.objects.all()] == [
        columns(first) | {"watching": False},
        columns(second) | {"watching": False},
        columns(untouched),
    ]


def every_prepared_query():
    found = pkgutil.walk_packages(rooms.__path__, "rooms.")
    modules = [import_module(each.name) for each in found]
    return {it for each in modules for it in vars(each).values() if isinstance(it, PreparedQuery)}


def loaded(row):
    """What a row holds without another query, with the types of its values."""
    if not isinstance(row, Model):
        return type(row), [(type(value), value) for value in row]
    values = {name: (type(it), it) for name, it in vars(row).items() if name != "_state"}
    related = {name: loaded(it) for name, it in row._state.fields_cache.items()}
    return type(row), row._state.adding, row._state.db, values, related


def test_every_prepared_query_gives_the_orms_answer(settings):
    settings.MANDLI_RATE_LIMITS = True
    idle, busy = Company(), Company(4)
    ended = busy.play_round()
    amendment = LedgerEntry.objects.first()
    amendment.pk, amendment.kind = None, EntryKind.CORRECTION
    amendment.save()
    membership.remove(busy.room.pk, busy.host.pk, busy.members[3].pk)
    devices.claim(busy.room.pk, busy.members[1].pk, identity.new_secret())
    limits.spend("joins", "127.0.0.1")
    live = busy.start()
    moves.insert_batch([busy.next_draft(live).move])
    live.row.guesses.create(member=busy.host, event=1, lie=True)
    # A query with a parameter of another name needs examples here.
    examples = {
        "room_id": [idle.room.pk, busy.room.pk, 0],
        "round_id": [ended.pk, live.row.pk, 0],
        "number": [1, 2, 3],
        "position": [0, 1, 9],
        "seq": [0, 1],
        "evening": [1, 2],
        "season": [1, 2],
        "code": [idle.room.code, busy.room.code, ""],
        "digest": [identity.digest(secret) for secret in (*busy.secrets, "")],
        "key": [Tally.objects.get().key, ""],
        "now": [clock.now(), clock.now() + timedelta(days=1)],
    }
    queries = every_prepared_query()
    assert queries
    for query in queries:
        answers = []
        for arguments in product(*(examples[it] for it in inspect.signature(query).parameters)):
            answers.append([loaded(row) for row in query(*arguments)])
            assert answers[-1] == [loaded(row) for row in query.build(*arguments)], query.__name__
        assert any(answers), f"No example finds a row for {query.__name__}"


MEMBERS = Member.objects.all()
UNSUPPORTED = {
    "annotate": lambda pk: MEMBERS.filter(pk=pk).annotate(Count("seats")),
    "values": lambda pk: MEMBERS.filter(pk=pk).values("name"),
    "flat": lambda pk: MEMBERS.filter(pk=pk).values_list("name", flat=True),
    "named": lambda pk: MEMBERS.filter(pk=pk).values_list("name", named=True),
    "prefetch": lambda pk: MEMBERS.filter(pk=pk).prefetch_related("seats"),
    "nullable key": lambda pk: MEMBERS.filter(pk=pk).select_related("merged_into"),
    "reverse key": lambda pk: MEMBERS.filter(pk=pk).select_related("moving_link"),
    "related manager": lambda pk: Room(pk=1).members.filter(pk=pk),
    "extra": lambda pk: MEMBERS.filter(pk=pk).extra(select={"one": "1"}),
    "union": lambda pk: MEMBERS.order_by().union(MEMBERS.order_by().filter(pk=pk)),
    "using": lambda pk: MEMBERS.filter(pk=pk).using("default"),
    "if": lambda pk: MEMBERS.filter(pk=pk) if pk else MEMBERS,
    "equality": lambda pk: MEMBERS.filter(watching=pk == 1),
    "isinstance": lambda pk: MEMBERS.filter(watching=isinstance(pk, int)),
    "formatting": lambda pk: MEMBERS.filter(name=f"Bot {pk}"),
    "str": lambda pk: MEMBERS.filter(name=str(pk)),
    "the clock": lambda pk: MEMBERS.filter(pk=pk, seen_at__lt=clock.now() + next(TICKS)),
    "converted value": lambda pk: MEMBERS.filter(name=pk),
    "pattern": lambda pk: MEMBERS.filter(name__contains=pk),
}
TICKS = (timedelta(seconds=each) for each in range(100))


@pytest.mark.parametrize("shape", UNSUPPORTED)
def test_a_shape_that_could_differ_from_the_orm_raises(shape):
    with pytest.raises(UnsupportedQuery):
        prepared(UNSUPPORTED[shape])(1)


@pytest.mark.parametrize("use", [lambda pk: pk + 1, lambda pk: -pk, lambda pk: pk > 0, int])
def test_an_argument_cannot_be_calculated_with(use):
    with pytest.raises(TypeError, match="_Placeholder"):
        prepared(lambda pk: MEMBERS.filter(pk=use(pk)))(1)


@pytest.mark.parametrize("arguments", [[None], [True], [[1]], [1, None], [1, "1"]])
def test_an_argument_has_one_plain_type(arguments):
    query = prepared(lambda pk: MEMBERS.filter(pk=pk))
    for accepted in arguments[:-1]:
        query(accepted)
    with pytest.raises(UnsupportedQuery):
        query(arguments[-1])


def test_a_column_that_only_orders_distinct_rows_is_left_out():
    room = Company().room

    def names(room_id):
        return MEMBERS.filter(room=room_id).values_list("name").distinct().order_by("-pk")

    assert prepared(names)(room.pk) == list(names(room.pk))


@pytest.mark.parametrize(
    "write",
    [
        lambda: update_all([Room(pk=1, version=F("version") + 1)], "version"),
        lambda: update_all([Room(pk=1, options=F("options"))], "options"),
        lambda: update_all([Room()], "version"),
        lambda: insert_all([Seat(pk=1)]),
        lambda: insert_all([Seat(), Presence()]),
    ],
)
def test_a_write_that_needs_the_orm_raises(write):
    with pytest.raises(UnsupportedQuery):
        write()
