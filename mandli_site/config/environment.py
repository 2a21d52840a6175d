"""Reading the environment for `settings`. A wrong value stops start-up with its name."""

import difflib
import hashlib
import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlsplit

import django
import environ
import idna
import platformdirs
from django.core.exceptions import ImproperlyConfigured

# A shell takes these off a value. Docker's and systemd's files, and Windows' `set`, may not.
_QUOTES_OR_COMMENT: Final = re.compile(r"""^["'“‘]|\s#""")
_OFF: Final = ("off", "false", "no", "0")
_ON: Final = ("on", "true", "yes", "1")

# Every name that has been read. The first two are the Caddyfile's, and may be set beside ours.
_known_names = {"MANDLI_DOMAIN", "MANDLI_UPSTREAMS"}


def text(name: str) -> str:
    try:
        return _typed(name).encode().decode()
    except UnicodeError:
        raise ImproperlyConfigured(f"{name} must be text in UTF-8.") from None


def wrong(name: str, rule: str) -> ImproperlyConfigured:
    """It never repeats the value, which may hold a password."""
    hint = " (without quotes or a comment)" if _QUOTES_OR_COMMENT.search(_typed(name)) else ""
    return ImproperlyConfigured(f"{name} must {rule}{hint}.")


def _typed(name: str) -> str:
    _known_names.add(name)
    return os.environ.get(name, "").strip()


def refuse_misspelt_names() -> None:
    """Call this once every setting has been read.

    A name that is like none of them may be another program's, so it only gets a warning.
    """
    known = {name.removeprefix("MANDLI_"): name for name in _known_names}
    ignored = []
    for name in sorted(os.environ.keys() - _known_names):
        prefix, _, rest = name.strip().upper().replace("-", "_").partition("_")
        if not difflib.get_close_matches(prefix, ["MANDLI"], cutoff=0.8) or not os.environ[name]:
            continue
        alike = difflib.get_close_matches(rest, known, n=1, cutoff=0.75)
        if alike and not _typed(meant := known[alike[0]]):
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {meant}?")
        if prefix == "MANDLI":
            ignored.append(name)
    if ignored:
        _warn(f"there is no such setting, so this is ignored: {', '.join(ignored)}")


def _warn(sentence: str) -> None:
    print(f"mandli: {sentence}", file=sys.stderr)


def switch(name: str, *, default: bool) -> bool:
    typed = text(name).lower()
    if typed and typed not in _ON + _OFF:
        raise wrong(name, "be on or off")
    return typed in _ON if typed else default


def limit(name: str, *, default: int) -> int:
    if number := _whole_number(text(name) or str(default)):
        return number
    raise wrong(name, "be a whole number, 1 or more")


def number_or_off(name: str, *, default: int) -> int:
    """Off is 0, and on is the default."""
    typed = text(name).lower()
    if number := _whole_number(typed):
        return number
    if typed not in ("", *_ON, *_OFF):
        raise wrong(name, "be a whole number, or off")
    return 0 if typed in _OFF else default


def _whole_number(typed: str) -> int | None:
    # Much longer, and it would overflow the floats that rates are counted in.
    return int(typed) if re.fullmatch(r"\d{1,100}", typed) else None


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in text(name).replace(",", " ").split()]
    except ValueError:
        raise wrong(name, "list addresses or networks, such as 10.0.0.0/8") from None


def folder_named(name: str, *, default: Path) -> Path:
    typed = _typed(name)
    try:
        folder = Path(typed or default).expanduser().resolve()
        # Otherwise a new, empty folder would be made, and every room would seem to be lost.
        if _QUOTES_OR_COMMENT.search(typed) and not folder.is_dir():
            raise wrong(name, "be the path of a folder")
    except (OSError, RuntimeError) as problem:
        raise ImproperlyConfigured(f"{name} cannot be used: {problem}") from None
    return folder


def data_folder() -> Path:
    usual = platformdirs.user_data_path("mandli", appauthor=False)
    folder = folder_named("MANDLI_DATA", default=usual)
    try:
        # Private, because the database holds the hidden cards.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise _unusable(folder, problem) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("MANDLI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_secret_key(path)
        key = path.read_text(errors="replace").strip()
    except OSError as problem:
        raise _unusable(path, problem) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def _make_secret_key(path: Path) -> None:
    # Linked into place, so that two processes starting together agree on one whole key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def _unusable(path: Path, problem: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"MANDLI_DATA (--data) cannot be used: {path}: {problem.strerror}.")


def public_url() -> str:
    """The origin that invitations use, as browsers write it in `Origin`, or nothing."""
    if not (url := text("MANDLI_PUBLIC_URL")):
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.port != 0 and not parts.path.strip("/"):
            port = "" if parts.port in (None, usual_port) else f":{parts.port}"
            origin = f"{parts.scheme}://{_host_as_browsers_send_it(parts.hostname)}{port}"
            if "@" in parts.netloc or parts.query or parts.fragment:
                _warn(f"only this much of MANDLI_PUBLIC_URL is used: {origin}")
            return origin
    raise wrong(
        "MANDLI_PUBLIC_URL", "be an address with no path, such as https://cards.example.org"
    )


def _host_as_browsers_send_it(host: str) -> str:
    """Raises ValueError for a host that no request could name, or that Django would refuse."""
    if ":" in host and "%" not in host:
        return f"[{IPv6Address(host)}]"
    if not host.isascii():
        host = idna.encode(host, uts46=True).decode()
    # Django takes a final dot off a request's host before comparing it.
    host = host.removesuffix(".")
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", host):
        raise ValueError(host)
    # Browsers take any host that ends in a number for an address, and rewrite 10.1 or 010.0.0.1.
    ends_in_a_number = re.fullmatch(r"\d+|0x[0-9a-f]*", host.rpartition(".")[2])
    return str(IPv4Address(host)) if ends_in_a_number else host


def database(folder: Path) -> dict[str, Any]:
    if url := text("DATABASE_URL"):
        return _postgresql(url)
    # Private even in a folder that is not. SQLite gives its other files the same mode.
    with suppress(OSError):
        (folder / "mandli.sqlite3").touch(mode=0o600, exist_ok=False)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "mandli.sqlite3",
        "OPTIONS": {
            # Without WAL and IMMEDIATE, concurrent transactions fail as locked.
            # FULL makes a shown move survive a power cut. On macOS that takes fullfsync too,
            # because its fsync leaves the data in the drive's cache; other systems ignore it.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    """Whether the host, the login and the options are right is found out by connecting."""
    config: dict[str, Any] = {}
    if url.lower().startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            config = environ.Env.db_url_config(url)
    named = config.get("NAME") or "service" in config.get("OPTIONS", {})
    if not named or config["NAME"].endswith(" "):
        raise wrong("DATABASE_URL", "be unset, or like postgres://user:password@host:5432/name")
    # Under ASGI every request has a new thread, and without a pool a new connection. It gives up
    # on reconnecting early, because otherwise it backs off long after the database is back.
    pool = {"min_size": 1, "max_size": 10, "timeout": 3, "reconnect_timeout": 2}
    options = {"connect_timeout": 3, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    scheme, separator, rest = redis_url.partition("://")
    redis_url = scheme.lower() + separator + rest
    if not _is_redis_url(redis_url):
        raise wrong("REDIS_URL", "be unset, or like redis://host:6379/0")
    # Not RedisChannelLayer: with redis-py 8 it fails after five idle seconds, and it forgets
    # its groups when Redis restarts.
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [redis_url], "prefix": "mandli"},
    }


def _is_redis_url(url: str) -> bool:
    # Imported here, because it is slow to load and one process needs no Redis.
    from redis.asyncio import ConnectionPool
    from redis.exceptions import RedisError

    try:
        pool = ConnectionPool.from_url(url)
        # This checks the options, and does not connect.
        pool.connection_class(**pool.connection_kwargs)
    except (ValueError, TypeError, RedisError):
        return False
    place = pool.connection_kwargs.get("path") or pool.connection_kwargs.get("host", "")
    return not re.search(r"""["']|\s$""" if url.startswith("unix:") else r"""["'\s]""", place)


def fingerprint(folder: Path) -> str:
    """A short name that changes whenever any file in the folder does, or the admin's files may."""
    digest = hashlib.sha256(django.get_version().encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
