"""Reading the environment for `settings`. A wrong value stops start-up with its name."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django
import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    match text(name).lower():
        case "":
            return default
        case "on" | "true" | "yes" | "1":
            return True
        case "off" | "false" | "no" | "0":
            return False
    raise ImproperlyConfigured(f"{name} must be on or off.")


def limit(name: str, *, default: int) -> int:
    typed = text(name) or str(default)
    if not typed.isdecimal() or int(typed) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number, 1 or more.")
    return int(typed)


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in text(name).replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 10.0.0.0/8"
        ) from None


def data_folder() -> Path:
    folder = Path(text("MANDLI_DATA") or platformdirs.user_data_path("mandli", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        # Private, because the database holds the hidden cards.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise ImproperlyConfigured(f"MANDLI_DATA (--data) cannot be used: {problem}") from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("MANDLI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Linked into place, so that two processes starting together agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def public_url() -> str:
    """The origin that invitations use, or nothing."""
    if not (url := text("MANDLI_PUBLIC_URL")):
        return ""
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and not parts.path.strip("/"):
            # Browsers leave the usual port out of Origin.
            host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
            return f"{parts.scheme}://{host}"
    raise ImproperlyConfigured(
        "MANDLI_PUBLIC_URL must be an address with no path, such as https://cards.example.org"
    )


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        # Private even in a folder that is not. SQLite gives its other files the same mode.
        with suppress(OSError):
            (folder / "mandli.sqlite3").touch(mode=0o600, exist_ok=False)
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "mandli.sqlite3",
            "OPTIONS": {
                # Without WAL and IMMEDIATE, concurrent transactions fail as locked.
                # FULL makes a shown move survive a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://, or be unset.")
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL is not a valid address.") from None
    # Under ASGI every request has a new thread, and without a pool a new connection. It gives up
    # on reconnecting early, because otherwise it backs off long after the database is back.
    pool = {"min_size": 1, "max_size": 10, "timeout": 3, "reconnect_timeout": 2}
    options = {"connect_timeout": 3, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    if not redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, or be unset.")
    # Not RedisChannelLayer: with redis-py 8 it fails after five idle seconds, and it forgets
    # its groups when Redis restarts.
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [redis_url], "prefix": "mandli"},
    }


def fingerprint(folder: Path) -> str:
    """A short name that changes whenever any file in the folder does, or the admin's files may."""
    digest = hashlib.sha256(django.get_version().encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
