"""The rooms' one source of time, so that tests can move it. Call it as `clock.now()`."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)
