import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from tests.rooms.making import Company


@pytest.fixture(autouse=True)
def _quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def company(db):
    return Company()


@pytest.fixture
def staff(django_user_model):
    """Logs in an operator who has only the named permissions."""

    def log_in(*permissions):
        user = django_user_model.objects.create_user("+".join(permissions) or "none", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client = Client()
        client.force_login(user)
        return client

    return log_in
