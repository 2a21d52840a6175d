"""Records and replays were nine tenths of the database, and compress to a twentieth.

The compressed values go in columns with new names. A server of an older release that is still
running then fails, where it would otherwise store JSON that this one cannot read.
"""

import sys
from collections.abc import Iterator
from typing import Any

from django.db import migrations, models

import rooms.models.fields

BATCH = 50


def compress(apps: Any, editor: Any) -> None:
    rounds = apps.get_model("rooms", "Round").objects.using(editor.connection.alias)
    replays = apps.get_model("rooms", "Replay").objects.using(editor.connection.alias)
    ended = rounds.filter(record__isnull=False).order_by("pk")
    for batch in with_progress(list(ended.values_list("pk", flat=True))):
        # The old values are emptied on the way, so that SQLite uses their pages for the new.
        for pk, record in list(rounds.filter(pk__in=batch).values_list("pk", "record")):
            ending = (record or {}).get("ending")
            rounds.filter(pk=pk).update(packed_record=record, ending=ending, record={})
        for pk, frames in list(replays.filter(pk__in=batch).values_list("pk", "frames")):
            replays.filter(pk=pk).update(packed_frames=frames, frames=[])
    # A round that has lost its record keeps its replay.
    for pk, frames in list(replays.filter(packed_frames=None).values_list("pk", "frames")):
        replays.filter(pk=pk).update(packed_frames=frames)


def with_progress(ids: list[int]) -> Iterator[list[int]]:
    """In batches, with a line at the start and for each tenth that is done."""
    tenths_told = -1
    for done in range(0, len(ids), BATCH):
        if (tenths := done * 10 // len(ids)) > tenths_told:
            tenths_told = tenths
            print(f"Compressing stored rounds: {done:,} of {len(ids):,}", file=sys.stderr)
        yield ids[done : done + BATCH]
    if ids:
        print(f"Compressing stored rounds: {len(ids):,} of {len(ids):,}", file=sys.stderr)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0011_lesson_due")]

    operations = [
        migrations.AddField("round", "ending", models.JSONField(blank=True, null=True)),
        migrations.AddField(
            "round",
            "packed_record",
            rooms.models.fields.CompressedJSONField(db_column="packed_record", null=True),
        ),
        migrations.AddField(
            "replay",
            "packed_frames",
            rooms.models.fields.CompressedJSONField(db_column="packed_frames", null=True),
        ),
        migrations.RunPython(compress),
        migrations.RemoveField("round", "record"),
        migrations.RemoveField("replay", "frames"),
        migrations.RenameField("round", "packed_record", "record"),
        migrations.RenameField("replay", "packed_frames", "frames"),
        migrations.AlterField(
            "replay", "frames", rooms.models.fields.CompressedJSONField(db_column="packed_frames")
        ),
    ]
