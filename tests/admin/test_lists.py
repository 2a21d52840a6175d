import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms.models import LedgerEntry, Member, Room
from rooms.operating.bulk import fill_room
from rooms.people import membership, profiles
from rooms.play import corrections
from tests.admin.pages import listed, page_of, words
from tests.rooms.making import Company
from tests.rooms.visiting import merge_as_in_0_1

LISTS = ["rooms/room", "rooms/member", "rooms/round", "rooms/ledgerentry", "admin/logentry"]


def test_no_list_makes_a_query_for_each_row(admin_client, company):
    def queries():
        counts = {}
        for name in LISTS:
            with CaptureQueriesContext(connection) as made:
                assert admin_client.get(f"/admin/{name}/").context["cl"].result_list
            counts[name] = len(made)
        return counts

    admin_client.post(page_of(company.play_round(), "audit"))
    few = queries()
    room = fill_room(60, played=1)
    _, kept, duplicate, *_ = room.members.values_list("pk", flat=True)
    merge_as_in_0_1(duplicate, kept)
    for row in room.rounds.all()[:3]:
        admin_client.post(page_of(row, "void"), {"reason": "Misdeal"})
    assert queries() == few


def test_a_room_is_found_by_its_code_as_spoken_or_pasted(admin_client, company):
    row = company.play_round()
    Company().play_round()
    for typed in (company.room.spoken_code.lower(), f"http://lan.test/r/{company.room.code}/"):
        assert listed(admin_client, "room", q=typed) == [company.room]
        assert listed(admin_client, "round", q=typed) == [row]
        assert set(listed(admin_client, "member", q=typed)) == set(company.members)
        assert set(listed(admin_client, "ledgerentry", q=typed)) == set(row.ledger.all())


def test_words_beside_a_code_search_within_its_room(admin_client, company):
    row, room, bilal = company.play_round(), company.room, company.members[1]
    Company(names=["Bilal", "Dev", "Esha"]).play_round()
    link = f"http://lan.test/r/{room.code}/"
    for code in (room.code, room.spoken_code.lower().replace("-", " "), link):
        for typed in (f"{code} Bilal", f"bilal,{code}"):
            assert listed(admin_client, "member", q=typed) == [bilal]
        assert listed(admin_client, "ledgerentry", q=typed) == [row.ledger.get(member=bilal)]
        assert listed(admin_client, "round", q=f"Asha {code} Bilal") == [row]
        for model in ("member", "round", "room"):
            assert listed(admin_client, model, q=f"{code} Dev") == []
    assert listed(admin_client, "room", q=f"Come and play Bluff with us! {link}") == [room]


def test_a_search_for_several_people_finds_what_they_shared(admin_client, company):
    shared = company.play_round()
    without_bilal = Company(names=["Asha", "Dev", "Esha"]).play_round()
    for typed in ("Asha Bilal", "bilal, asha"):
        assert listed(admin_client, "round", q=typed) == [shared]
        assert listed(admin_client, "room", q=typed) == [company.room]
    assert listed(admin_client, "round", q="Asha") == [without_bilal, shared]
    assert listed(admin_client, "round", q="Bilal Dev") == []
    assert listed(admin_client, "round", q='"Asha Bilal"') == []
    assert listed(admin_client, "round", q="Bilal " * 1000) == [shared]


def test_filters_and_dates_narrow_the_lists(admin_client, company, time_passes):
    old = company.play_round()
    time_passes(days=400)
    other, unplayed = Company(), Company()
    live = other.start().row
    entry = corrections.correct(old, company.host.pk, 1, "Miscounted", "operator")
    assert listed(admin_client, "round", status__exact="live") == [live]
    assert listed(admin_client, "round", room=company.room.pk) == [old]
    assert listed(admin_client, "round", member=other.host.pk) == [live]
    assert listed(admin_client, "round", started_at__year=old.started_at.year) == [old]
    assert listed(admin_client, "round", game="snap") == []
    assert listed(admin_client, "room", activity="live") == [other.room]
    assert listed(admin_client, "room", activity="never") == [unplayed.room]
    assert listed(admin_client, "ledgerentry", kind__exact="correction") == [entry]
    assert listed(admin_client, "ledgerentry", q="miscounted") == [entry]


@pytest.mark.parametrize(
    "query",
    [
        *("room=x", f"room={'9' * 30}", "member=²", "voided__exact=maybe", "q=%00", "p=999"),
        *(
            "o=99",
            f"evening={'9' * 18}",
            "ending=x",
            "started_at__year=x",
            f"started_at__year={'9' * 30}",
            "started_at__day=1",
        ),
        "started_at__year=9999&started_at__month=12&started_at__day=31",
    ],
)
def test_a_mistyped_address_is_not_a_server_error(admin_client, company, query):
    company.start()
    assert admin_client.get(f"/admin/rooms/round/?{query}", follow=True).status_code in (200, 400)


def test_a_merged_member_counts_for_the_one_kept(admin_client, company):
    row = company.play_round()
    _, kept, duplicate = company.members
    merge_as_in_0_1(duplicate.pk, kept.pk)
    both = LedgerEntry.objects.filter(member__in=[kept, duplicate])
    points = {each: each.total_points for each in listed(admin_client, "member")}
    assert (points[kept], points[duplicate]) == (sum(each.points for each in both), 0)
    assert set(listed(admin_client, "ledgerentry", member=kept.pk)) == set(both)
    assert listed(admin_client, "round", member=kept.pk) == [row]
    assert "Merged into Bilal" in words(admin_client.get(page_of(duplicate)))


def test_names_stay_text_and_an_erased_one_is_nowhere(admin_client, db):
    company = Company(names=["<b>Asha</b>", "Bilal", "Chitra"])
    Room.objects.update(name="<b>Club</b>")
    row = company.play_round()
    admin_client.post(
        page_of(row, "correct"), {"seat": 1, "points": 1, "reason": "<b>", "rows_seen": 3}
    )
    profiles.erase(company.room.pk, company.members[1].pk)
    shown = (row, company.room, company.host, LedgerEntry.objects.last())
    pages = [admin_client.get(f"/admin/{name}/") for name in LISTS]
    pages += [admin_client.get(page_of(each)) for each in shown]
    pages += [admin_client.post(page_of(row, "audit"))]
    for page in pages:
        assert "&lt;b&gt;" in page.text
        assert "<b>" not in page.text
        assert "Bilal" not in page.text


def test_a_room_is_deleted_whole_by_one_who_may(staff, company):
    company.play_round()
    company.start()
    spared = membership.create_room(membership.Newcomer(None, "Dev"))
    page = page_of(company.room, "delete")
    assert staff("view_room").post(page, {"post": "yes"}).status_code == 403
    remover = staff("view_room", "delete_room")
    assert "Members: 3 Rounds: 2 Ledger entries: 3" in words(remover.get(page))
    remover.post(page, {"post": "yes"})
    assert list(Member.objects.all()) == [spared]


def test_the_last_possible_year_is_not_a_server_error(admin_client, company):
    assert admin_client.get("/admin/rooms/room/?created_at__year=9999").status_code == 302
