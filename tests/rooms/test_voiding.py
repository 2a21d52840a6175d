import pytest
from django.db import IntegrityError, transaction

from rooms.models import EntryKind, LedgerEntry
from rooms.operating.checking import mismatches
from rooms.people import profiles
from rooms.play import corrections
from rooms.records.leaderboard import leaderboard
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from tests.rooms.making import Company, exported
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db

VOID, RESTORE = {"reason": "Bilal peeked"}, {"restore": ""}


@pytest.fixture
def company():
    company = Company()
    for _ in range(2):
        company.play_round()
    return company


def send(company, form, index=0):
    browser = Browser(company, index)
    return browser.post(f"{browser.base}rounds/1/void/", form)


def figures(company):
    assert not list(mismatches(company.room))
    rows = leaderboard(company.room.pk, Roster(company.room.pk), Scope())
    in_the_export = sum(each["points"] for each in exported(company.room)["ledger"])
    assert in_the_export == sum(row["points"] for row in rows)
    return rows


def test_a_void_is_taken_back_any_number_of_times_and_a_second_tap_adds_nothing(company):
    row = company.room.rounds.get(number=1)
    corrections.correct(row, company.host.pk, 7, "Miscounted", "nani")
    counted, rows = figures(company), company.room.ledger.count()
    for _ in range(3):
        for form, rounds in ((VOID, 1), (RESTORE, 2)):
            seen = {"rows_seen": row.ledger.count()}
            assert [send(company, form | seen).status_code for _ in range(2)] == [302, 302]
            rows += 3
            assert company.room.ledger.count() == rows
            assert {(it["rounds"], len(it["last_five"])) for it in figures(company)} == {
                (rounds, rounds)
            }
            assert exported(company.room)["rounds"][0]["voided"] is (form is VOID)
        assert figures(company) == counted


def test_an_evening_of_voided_rounds_can_still_be_found(company):
    for row in company.room.rounds.all():
        corrections.void(row, "A misdeal", "nani")
    reader = Browser(company, 0)
    assert f"{reader.base}evenings/1/" in reader.get(f"{reader.base}history/").text
    assert f"{reader.base}rounds/1/" in reader.get(f"{reader.base}evenings/1/").text


def test_the_database_refuses_to_count_any_row_twice(company):
    for form in (VOID, RESTORE, VOID):
        send(company, form)
    copies = list(LedgerEntry.objects.filter(number=1, member=company.host))
    result = LedgerEntry.objects.filter(kind=EntryKind.RESULT).first()
    result.repeat = 1
    for entry in (*copies, result):
        entry.pk = None
        with pytest.raises(IntegrityError), transaction.atomic():
            entry.save()


def test_check_totals_sees_a_void_that_was_only_half_taken_back(company):
    for form in (VOID, RESTORE):
        send(company, form)
    LedgerEntry.objects.filter(kind=EntryKind.RESTORE, member=company.host).delete()
    assert "-1 in the voids, but 0 by a round that counts" in " ".join(mismatches(company.room))


def test_only_the_founder_voids_and_a_refused_reason_is_kept(company):
    for index in (1, None):
        reader = Browser(company, index)
        assert "Void this round" not in reader.get(f"{reader.base}rounds/1/").text
    assert send(company, VOID, 1).status_code == 403
    assert send(company, VOID, None).url == company.room.get_absolute_url()
    assert "Give a reason" in words(send(company, {"reason": " "}))
    assert "x" * 201 in send(company, {"reason": "x" * 201}).text
    stale = send(company, VOID | {"rows_seen": 2})
    assert "has just changed" in stale.text
    assert VOID["reason"] in stale.text
    assert company.room.ledger.count() == 6


def test_everyone_sees_who_and_why_until_a_name_is_erased(company):
    for form in (VOID, RESTORE):
        send(company, form)
    chitra = Browser(company, 2)
    pages = [chitra.base + path for path in ("leaderboard/", "evenings/1/", "rounds/1/")]
    for url in pages:
        told = words(chitra.get(url))
        assert told.count("Round 1 voided Bilal peeked (Asha)") == 1
        assert told.count("Round 1 counts again (Asha)") == 1
    for member in company.members[:2]:
        profiles.erase(company.room.pk, member.pk)
    assert "Anonymous peeked (Anonymous)" in words(chitra.get(pages[0]))
    for url in (*pages, f"/api/rooms/{chitra.code}/rounds/1"):
        assert "Asha" not in chitra.get(url).text
    assert "Asha" not in str(exported(company.room))


def test_the_admin_takes_back_the_founders_void(admin_client, company):
    counted = figures(company)
    send(company, VOID)
    page = f"/admin/rooms/round/{company.room.rounds.get(number=1).pk}"
    assert f"{page}/restore/" in admin_client.get(f"{page}/change/").text
    for _ in range(2):
        admin_client.post(f"{page}/restore/", {"reason": "Nobody did"})
    assert figures(company) == counted
