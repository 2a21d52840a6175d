import pytest
from django.core.exceptions import ImproperlyConfigured

from mandli_site import environment, settings


def test_debug_is_off_unless_asked_for():
    assert settings.DEBUG is False


def test_each_data_folder_makes_and_keeps_a_private_secret(tmp_path_factory):
    one, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    assert (
        environment.secret_key(one) == environment.secret_key(one) != environment.secret_key(other)
    )
    assert (one / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("typed", ["https://Cards.Example.org/", " https://cards.example.org:443"])
def test_the_public_url_is_read_as_browsers_write_an_origin(monkeypatch, typed):
    monkeypatch.setenv("MANDLI_PUBLIC_URL", typed)
    assert environment.public_url() == "https://cards.example.org"


@pytest.mark.parametrize("typed", ["cards.example.org", "https://example.org/cards", "http://a:b"])
def test_a_wrong_public_url_is_named(monkeypatch, typed):
    monkeypatch.setenv("MANDLI_PUBLIC_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="MANDLI_PUBLIC_URL"):
        environment.public_url()


def test_changing_any_static_file_moves_them_all_to_a_new_address(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "module.js").write_text("old")
    before = environment.fingerprint(tmp_path)
    (tmp_path / "deep" / "module.js").write_text("new")
    assert environment.fingerprint(tmp_path) != before
