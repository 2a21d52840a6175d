import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from mandli_site import settings
from mandli_site.config import folders


def test_debug_is_off_unless_asked_for():
    assert settings.DEBUG is False


def test_each_data_folder_makes_and_keeps_a_private_secret(tmp_path_factory):
    one, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    assert folders.secret_key(one) == folders.secret_key(one) != folders.secret_key(other)
    assert (one / "secret-key").stat().st_mode & 0o077 == 0


def test_an_empty_secret_key_file_is_named(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        folders.secret_key(tmp_path)


@pytest.fixture
def read(monkeypatch):
    """The settings that a process would start with."""

    def read_with(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(settings.__file__)

    return read_with


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Cards.Example.org/", "https://cards.example.org"),
        (" https://cards.example.org:443\r", "https://cards.example.org"),
        ("https://cards.test:08443", "https://cards.test:8443"),
        ("https://cards.test:", "https://cards.test"),
        ("https://cards.test./", "https://cards.test"),
        ("https://ताश.भारत", "https://xn--h2b0bxa.xn--h2brj9c"),
        ("https://Straße.test", "https://xn--strae-oqa.test"),
        ("http://[2001:DB8:0::1]:8000", "http://[2001:db8::1]:8000"),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000"),
    ],
)
def test_the_public_url_is_read_as_browsers_write_an_origin(read, rf, settings, typed, origin):
    started = read(MANDLI_PUBLIC_URL=typed)
    assert started["MANDLI_PUBLIC_URL"] == origin
    settings.ALLOWED_HOSTS = started["ALLOWED_HOSTS"]
    host = origin.partition("://")[2]
    assert rf.get("/", headers={"Host": host}).get_host() == host


@pytest.mark.parametrize(
    "typed", ["https://me:hush@cards.test", "https://cards.test/?a=hush", "https://cards.test#hush"]
)
def test_the_rest_of_a_pasted_address_is_left_out_with_a_warning(read, capsys, typed):
    assert read(MANDLI_PUBLIC_URL=typed)["MANDLI_PUBLIC_URL"] == "https://cards.test"
    assert capsys.readouterr().err.endswith("MANDLI_PUBLIC_URL is used: https://cards.test\n")


WRONG = {
    "MANDLI_PUBLIC_URL": [
        *("https://cards.test # my site", '"https://cards.test"', "https://cards.test'"),
        *("cards.test", "https://example.org/cards", "https://a.test,https://b.test"),
        *("http://a:b", "http://a:0", "http://a:65536", "http://a:८०", "https://my_site.test"),
        *("https://*.test", "https://.test", "https://a b.test", "http://192.168.001.5"),
        *("http://[::g]", "http://[fe80::1%eth0]", "https://a.test\\", "https://"),
    ],
    "MANDLI_DEBUG": ["on # for now", "'off'", "maybe"],
    "MANDLI_MESSAGES_A_SECOND": ["0", "-1", "1,000", "2.5", "²", "9" * 400, "20 # each"],
    "MANDLI_TRUSTED_PROXIES": ["10.0.0.0/33", "10.0.0.1 # caddy", "10.0.0.1:80"],
    "MANDLI_DATA": ['"/tmp/mandli"', "/tmp/mandli # games", "~nobody-at-all/x", "/dev/null"],
    "MANDLI_BACKUPS": ["daily", "-1", "7 days"],
    "MANDLI_BACKUP_FOLDER": ["'/mnt/drive'"],
    "MANDLI_SECRET_KEY": ["hush\udcff"],
    "MANDLI_STUN_URLS": ["stun:a.test # ours", '"stun:a.test"', "stun:[:::]", "stun:a..test"],
    "DATABASE_URL": [
        *("postgres://me:hush@db/mandli # main", "'postgres://db/mandli'", "postgres://db/"),
        *("postgres://me:hush@db:99999/mandli", "sqlite:///mandli.db"),
    ],
    "REDIS_URL": [
        *("redis://cache # shared", "redis://:hush@cache:port", '"redis://cache"'),
        *("redis://cache?timeot=1", "redis://cache?socket_timeout=soon"),
    ],
}


@pytest.mark.parametrize(("name", "typed"), [(name, one) for name in WRONG for one in WRONG[name]])
def test_a_wrong_value_is_named_and_not_repeated(read, name, typed):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refusal:
        read(**{name: typed})
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("MANDLI_RATE_LIMITS", " OFF ", False),
        ("MANDLI_BACKUPS", "Off", 0),
        ("MANDLI_BACKUPS", "on", 7),
        ("MANDLI_BACKUPS", "1", 1),
        ("MANDLI_BACKUPS", "३०", 30),
        ("MANDLI_METRICS_TOKEN", "'a #1 secret'", "'a #1 secret'"),
    ],
)
def test_what_people_type_works(read, name, typed, value):
    assert read(**{name: typed})[name] == value


def test_the_addresses_of_services_take_any_case_and_odd_passwords(read):
    started = read(DATABASE_URL="Postgres://me:a%23b@db/Mandli", REDIS_URL="REDIS://:A b@cache/0")
    database = started["DATABASES"]["default"]
    assert (database["PASSWORD"], database["NAME"]) == ("a#b", "Mandli")
    assert started["CHANNEL_LAYERS"]["default"]["CONFIG"]["hosts"] == ["redis://:A b@cache/0"]


def test_a_folder_with_an_odd_name_works_once_it_exists(read, tmp_path):
    (folder := tmp_path / "games #2").mkdir()
    assert read(MANDLI_DATA=str(folder))["DATA_DIR"] == folder


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MANDLI_PUBLIC_ULR", "MANDLI_PUBLIC_URL"),
        ("mandli_public_url", "MANDLI_PUBLIC_URL"),
        ("MANDALI_PUBLIC_URL", "MANDLI_PUBLIC_URL"),
        ("MANDLI_REDIS_URL", "REDIS_URL"),
        ("MANDLI_BACKUP", "MANDLI_BACKUPS"),
    ],
)
def test_a_misspelt_name_is_refused_with_the_right_one(read, typed, meant):
    with pytest.raises(ImproperlyConfigured, match=f"^{typed} .* {meant}\\?"):
        read(**{typed: "1"})


def test_another_programs_variable_gets_at_most_a_warning(read, capsys):
    read(MANDLI_DOMAIN="cards.test", MANDLI_SERVICE_PORT="80", MANDATORY="1")
    assert capsys.readouterr().err.endswith("ignored: MANDLI_SERVICE_PORT\n")


def test_a_metrics_token_need_not_be_ascii(client, settings):
    settings.MANDLI_METRICS_TOKEN = "तिल"
    sent = "Bearer तिल".encode().decode("latin-1")
    assert client.get("/metrics", headers={"Authorization": sent}).status_code == 200


def test_a_commit_to_sqlite_reaches_the_drive_on_macos_too(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_changing_any_static_file_moves_them_all_to_a_new_address(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "module.js").write_text("old")
    before = folders.fingerprint(tmp_path)
    (tmp_path / "deep" / "module.js").write_text("new")
    assert folders.fingerprint(tmp_path) != before
