"""Django's settings for the database and the channel layer."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import environ

from mandli_site.config.environment import text, wrong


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
