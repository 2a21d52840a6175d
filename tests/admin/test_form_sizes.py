"""The admin's largest forms fit within the limit on a request's body."""

from urllib.parse import urlencode

from django.contrib.auth.models import Permission, User


def send(client, path, form):
    """As a browser encodes it. The test client's multipart is several times larger."""
    body = urlencode(form | {"csrfmiddlewaretoken": "a" * 64}, doseq=True)
    return client.post(path, body, content_type="application/x-www-form-urlencoded")


def test_an_operator_is_given_every_permission_and_the_longest_names(admin_client, admin_user):
    everything = list(Permission.objects.values_list("pk", flat=True))
    form = dict.fromkeys(("username", "first_name", "last_name"), "क" * 150) | {
        "user_permissions": everything,
        "date_joined_0": "2026-01-01",
        "date_joined_1": "12:00",
    }
    assert send(admin_client, f"/admin/auth/user/{admin_user.pk}/change/", form).status_code == 302
    assert admin_user.user_permissions.count() == len(everything)


def test_an_action_takes_all_the_rows_that_a_list_can_show(admin_client):
    chosen = range(10**9, 10**9 + 200)
    User.objects.bulk_create(User(pk=pk, username=str(pk)) for pk in chosen)
    form = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
    assert send(admin_client, "/admin/auth/user/", form).status_code == 302
    assert User.objects.count() == 1
