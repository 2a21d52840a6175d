"""Getting the database ready to be served. What cannot work stops start-up, in one line."""

import atexit
import logging
import sys
from typing import NoReturn

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connections

from rooms.operating import closing, databases, storage
from rooms.operating.backup_schedule import schedule
from rooms.operating.migrating import migrate
from rooms.operating.pruning import Pruner
from rooms.people import presence

logger = logging.getLogger(__name__)


def prepare_database() -> None:
    try:
        migrate()
        if fault := storage.try_saving():
            _stop(fault)
        if not settings.REDIS_URL:
            presence.forget_earlier_runs()
    except Error as problem:
        _stop(storage.explain(problem))
    except CommandError as problem:
        sys.exit(f"mandli: {problem}")
    connections.close_all()
    if settings.REDIS_URL:
        _greet_redis()
    # Exit handlers run last first, and after the threads that served have ended.
    if databases.own().vendor == "sqlite":
        closing.track_connections()
        atexit.register(closing.leave_one_file)
    for chore in (schedule, Pruner()):
        chore.start()
        atexit.register(chore.stop)


def _stop(cause: str) -> NoReturn:
    database = databases.own()
    setting = "MANDLI_DATA (--data)" if database.vendor == "sqlite" else "DATABASE_URL"
    where = databases.describe(database)
    sys.exit(f"mandli: cannot open the database for writing: {cause}. Check {setting}: {where}.")


def _greet_redis() -> None:
    """A wrong password never heals. A Redis that is down may, and play goes on without it."""
    import redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    (url,) = settings.CHANNEL_LAYERS["default"]["CONFIG"]["hosts"]
    once = Retry(NoBackoff(), retries=0)
    try:
        with redis.Redis.from_url(url, socket_timeout=1, retry=once) as client:
            client.publish("mandli-starting", "")
    except redis.AuthenticationError:
        sys.exit("mandli: REDIS_URL must have the user and password that Redis asks for.")
    except redis.RedisError as problem:
        logger.warning("Redis cannot be used yet. Check REDIS_URL: %s", str(problem))
