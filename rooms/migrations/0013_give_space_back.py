"""Neither database shrinks its files by itself, and neither can do so inside a transaction."""

import sys
from typing import Any

from django.db import OperationalError, migrations

STATEMENTS = {
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
    "postgresql": ["VACUUM FULL rooms_replay, rooms_round"],
}


def give_space_back(apps: Any, editor: Any) -> None:
    database = editor.connection
    if not apps.get_model("rooms", "Replay").objects.using(database.alias).exists():
        return
    print("Giving the space back to the disk", file=sys.stderr)
    try:
        with database.cursor() as cursor:
            for statement in STATEMENTS[database.vendor]:
                cursor.execute(statement)
    except OperationalError as problem:
        # No reason to keep anyone from playing.
        print(f"That failed ({problem}). New rounds will use the space.", file=sys.stderr)


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("rooms", "0012_compress_rounds")]

    operations = [migrations.RunPython(give_space_back, migrations.RunPython.noop)]
