import json

from rooms.models import Round
from rooms.play import endings
from tests.operating.commands import run
from tests.rooms.making import Company


def test_a_round_that_was_set_aside_is_listed_and_survives_a_backup(
    transactional_db, client, django_user_model, tmp_path
):
    company = Company()
    company.play_round()
    row = company.start().row
    row.deck = []
    row.save()
    assert endings.load_or_set_aside(row) is None
    operator = django_user_model.objects.create_superuser("operator")
    run("backup", tmp_path / "backup")
    run("restore", tmp_path / "backup", "--no-input")
    assert "every total equals" in run("check_totals")
    exported = client.get(f"/r/{company.room.code}/room.json", headers=company.headers())
    assert [each["closed"] for each in json.loads(exported.text)["rounds"]] == [False, True]

    client.force_login(operator)
    link = f"/admin/rooms/round/{Round.objects.get(number=2).pk}/change/"
    page = client.get("/admin/").text
    assert "1 round set aside" in page
    assert link in page
    assert client.get(link).status_code == 200

    client.force_login(django_user_model.objects.create_user("trainee", is_staff=True))
    assert "set aside" not in client.get("/admin/").text
