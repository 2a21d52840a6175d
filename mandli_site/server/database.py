"""Getting the database ready to be served."""

import sys

from django.conf import settings
from django.db import DatabaseError, connections

from rooms.changes import presence
from rooms.operating.migrating import migrate


def prepare_database() -> None:
    try:
        migrate()
        if not settings.REDIS_URL:
            presence.forget_earlier_runs()
    except DatabaseError as problem:
        sys.exit(f"mandli: cannot open the database ({problem}). Check --data and DATABASE_URL.")
    connections.close_all()
