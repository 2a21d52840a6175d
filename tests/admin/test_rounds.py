from random import Random

import pytest
from django.contrib.admin.models import LogEntry

from game.refusal import Refusal
from rooms import clock
from rooms.models import LedgerEntry, Room
from rooms.operating import simulation
from rooms.play import corrections, pausing
from tests.admin.pages import page_of, words
from tests.rooms.making import set_present

CORRECTION = {"seat": 1, "points": -5, "reason": "Looked at the pile", "rows_seen": 3}


@pytest.fixture
def row(company):
    return company.play_round()


def totals(client, company):
    board = client.get(f"/api/rooms/{company.room.code}/leaderboard", headers=company.headers())
    return {line["name"]: (line["points"], line["rounds"]) for line in board.json()["rows"]}


def test_a_round_reads_as_a_timeline_with_its_scoring_explained(admin_client, company):
    live = company.start()
    company.commit(live.draft_time_out(live.prompts[0], clock.now()))
    simulation.play(company.live, Random(0))
    response = admin_client.get(page_of(live.row))
    live.row.refresh_from_db()
    moves = [line.words for line in response.context["timeline"] if line.is_move]
    assert len(moves) == len(live.row.record["events"])
    assert f"{company.members[live.row.opener].name} claims 1 × " in moves[0]
    assert "20 (went out)" in words(response)


@pytest.mark.parametrize("ends", [False, True])
def test_the_timeline_answers_why_it_passed_for_someone(admin_client, time_passes, company, ends):
    room, live = company.room.pk, company.start()
    opener, away, _ = (company.members[(live.row.opener + step) % 3] for step in range(3))
    steps = [
        lambda: company.commit(company.next_draft(live)),
        lambda: set_present(company.process, room, set(live.members) - {away.pk}),
        lambda: company.commit(company.live.draft_time_out(company.live.prompts[0], clock.now())),
        lambda: set_present(company.process, room, live.members, arrived=away.pk),
        lambda: pausing.wait_for(room, away.pk),
        lambda: pausing.resume(room, away.pk),
    ]
    for step in steps:
        time_passes(seconds=5)
        step()
    if ends:
        time_passes(seconds=5)
        company.commit(company.play_to_the_last_move())
    lines = admin_client.get(page_of(live.row)).context["timeline"][:7]
    assert [(line.at - live.row.started_at).seconds for line in lines] == list(range(0, 35, 5))
    assert lines[1].words.startswith(f"{opener.name} claims 4")
    assert [line.words for line in lines[2:]] == [
        f"{away.name} is no longer connected.",
        f"{away.name} passes. (Time ran out.)",
        f"{away.name} is connected again.",
        f"{away.name} asks the table to wait.",
        "The round goes on, with fresh clocks.",
    ]


def test_the_front_page_lists_only_what_an_operator_uses(admin_client):
    apps = admin_client.get("/admin/").context["app_list"]
    listed = {model["object_name"] for app in apps for model in app["models"]}
    assert listed >= {"Room", "Round", "User", "AccessAttempt"}
    assert not listed & {"Group", "AccessLog", "AccessFailureLog", "AccessAttemptExpiration"}


def test_history_cannot_be_edited_even_by_a_superuser(admin_client, row):
    for each in (row, row.ledger.first(), row.room.host):
        assert admin_client.post(page_of(each), {"points": 99}).status_code == 403
        assert admin_client.post(page_of(each, "delete"), {"post": "yes"}).status_code == 403
        assert admin_client.get(f"/admin/rooms/{each._meta.model_name}/add/").status_code == 403


def test_a_correction_is_a_new_signed_row_that_the_room_sees(admin_client, company, row):
    results, before = list(row.ledger.values()), totals(admin_client, company)
    version = Room.objects.get().version
    response = admin_client.post(page_of(row, "correct"), CORRECTION, follow=True)
    assert "Bilal Correction -5 Looked at the pile admin" in words(response)
    assert list(row.ledger.filter(kind="result").values()) == results
    assert totals(admin_client, company) == before | {"Bilal": (before["Bilal"][0] - 5, 1)}
    assert Room.objects.get().version > version
    assert "by -5" in LogEntry.objects.get().change_message
    replay = admin_client.get(f"/r/{company.room.code}/rounds/1/", headers=company.headers())
    assert "Looked at the pile" in replay.text


@pytest.mark.parametrize("rows_seen", [3, 4], ids=["the same form", "fetched anew by Back"])
def test_a_form_sent_twice_corrects_once(admin_client, row, rows_seen):
    for sent in (CORRECTION, CORRECTION | {"rows_seen": rows_seen}):
        response = admin_client.post(page_of(row, "correct"), sent, follow=True)
    assert "nothing more was added" in words(response)
    assert row.ledger.filter(kind="correction").count() == LogEntry.objects.count() == 1


def test_a_form_that_another_correction_overtook_keeps_what_was_typed(admin_client, row):
    admin_client.post(page_of(row, "correct"), CORRECTION)
    response = admin_client.post(page_of(row, "correct"), CORRECTION | {"reason": "Looked again"})
    assert "corrected after this form was opened" in words(response)
    assert row.ledger.count() == 4
    shown = {field.name: field.value() for field in response.context["form"]}
    admin_client.post(page_of(row, "correct"), shown)
    assert row.ledger.latest("pk").reason == "Looked again"


def test_the_apis_round_adds_up_to_what_counts(admin_client, company, row):
    def record():
        path = f"/api/rooms/{company.room.code}/rounds/1"
        return admin_client.get(path, headers=company.headers()).json()

    assert record()["corrections"] == []
    admin_client.post(page_of(row, "correct"), CORRECTION)
    (added,) = record()["corrections"]
    assert added.pop("at") > record()["ended_at"]
    assert added == {
        "kind": "correction",
        "member": record()["seats"][1]["member"],
        "points": -5,
        "reason": "Looked at the pile",
        "author": "admin",
    }
    admin_client.post(page_of(row, "void"), {"reason": "Misdeal"})
    voided = record()
    assert sum(each["points"] for each in voided["corrections"]) == -sum(voided["points"]) == -40


@pytest.mark.parametrize(
    "mistake",
    [{"reason": " "}, {"reason": "x" * 201}, {"points": 0}, {"points": 10**10}, {"seat": 3}],
)
def test_a_bad_correction_comes_back_with_its_error(admin_client, row, mistake):
    response = admin_client.post(page_of(row, "correct"), CORRECTION | mistake)
    assert list(response.context["form"].errors) == list(mistake)
    assert row.ledger.count() == 3


def test_voiding_cancels_the_round_and_its_corrections_once(admin_client, company, row):
    kept = totals(admin_client, company)
    voided = company.play_round()
    admin_client.post(page_of(voided, "correct"), CORRECTION)
    for _ in range(2):
        response = admin_client.post(page_of(voided, "void"), {"reason": "Misdeal"}, follow=True)
    admin_client.post(page_of(voided, "correct"), CORRECTION | {"rows_seen": 7})
    assert "This round was voided" in words(response)
    assert totals(admin_client, company) == kept
    assert voided.ledger.count() == 3 + 1 + 3


def test_changing_points_has_its_own_permission(staff, row):
    viewer, scorer = staff("view_round", "audit_round"), staff("view_round", "add_ledgerentry")
    for deed in ("correct", "void"):
        assert viewer.post(page_of(row, deed), CORRECTION).status_code == 403
        assert row.ledger.count() == 3
    scorer.post(page_of(row, "correct"), CORRECTION)
    assert row.ledger.count() == 4


def test_the_ledger_itself_refuses_what_the_forms_would(company, row):
    live = company.start().row
    attempts = [
        ("nothing_counted", lambda: corrections.void(live, "Why", "operator")),
        ("nothing_counted", lambda: corrections.correct(live, company.host.pk, 1, "Why", "op")),
        ("not_seated", lambda: corrections.correct(row, 0, 1, "Why", "operator")),
        ("reason_missing", lambda: corrections.void(row, " ", "operator")),
    ]
    for code, attempt in attempts:
        with pytest.raises(Refusal) as refused:
            attempt()
        assert refused.value.code == code
    assert LedgerEntry.objects.count() == 3
