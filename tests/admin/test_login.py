from datetime import timedelta

from axes.models import AccessAttempt
from django.db.models import F

from tests.admin.pages import words


def log_in(client, username="admin", password="password", **extra):
    return client.post("/admin/login/", {"username": username, "password": password}, **extra)


def test_five_failures_lock_an_address_out_for_a_while(client, admin_user):
    statuses = [log_in(client, f"user{n}", "wrong").status_code for n in range(5)]
    assert statuses == [200, 200, 200, 200, 429]
    refused = log_in(client)
    assert refused.status_code == 429
    assert "Try again in 15 minutes" in words(refused)
    assert log_in(client, REMOTE_ADDR="127.0.0.2").url == "/admin/"

    client.logout()
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in(client).url == "/admin/"


def test_the_login_is_sent_to_the_admin_alone(client, admin_user):
    cookie = log_in(client).cookies["mandli_operator"]
    assert (cookie["path"], cookie["httponly"]) == ("/admin/", True)


def test_staff_see_no_list_without_its_permission(staff):
    nobody = staff()
    for name in ("room", "member", "round", "ledgerentry"):
        assert nobody.get(f"/admin/rooms/{name}/").status_code == 403


def test_the_admin_is_in_english_for_an_operator_who_plays_in_hindi(admin_client):
    admin_client.cookies["mandli_language"] = "hi"
    assert "Log out" in words(admin_client.get("/admin/"))
