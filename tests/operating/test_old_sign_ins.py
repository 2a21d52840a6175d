"""Waits and merges that release 0.2 stored."""

import gzip
from datetime import timedelta

from django.db.migrations.executor import MigrationExecutor

from rooms import clock
from rooms.models import Credential, Key
from rooms.operating import databases, restoring
from rooms.people import merging
from tests.support.servers import ROOT


def test_a_wait_runs_on_and_a_merge_is_undone(transactional_db, tmp_path):
    path, at = tmp_path / "old", clock.now() - timedelta(days=2)
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures/0.2.sqlite3.gz").read_bytes()))
    with databases.scratch(path) as database:
        apps = MigrationExecutor(database).loader.project_state(("rooms", "0011_lesson_due")).apps
        room = apps.get_model("rooms", "Room").objects.using(database.alias).first()
        kept, twin, other = (
            room.members.create(name=name, name_key=name, joined_at=at, seen_at=at, vouched_at=at)
            for name in ("kept", "twin", "other")
        )
        # The twin's browser and key went to the kept member, whose own browser was signed out.
        kept.credentials.create(digest="twin's")
        key = kept.keys.create(digest="twin's key", created_at=at, vouched_at=at)
        twin.merged_into, twin.removed_at, twin.vouched_at = kept, at, None
        twin.before_merge = {
            "founder": False,
            "moved": True,
            "digests": ["twin's"],
            "keys": [key.pk],
            "earlier": [],
            "kept_digests": ["kept's"],
            "kept_vouched_at": None,
            "kept_clock_factor": 1,
        }
        twin.save()
        other.credentials.create(digest="let in")
        other.sign_outs.create(digest="older", method="claim", at=at, reversible=True)
        executor = MigrationExecutor(database)
        executor.migrate(executor.loader.graph.leaf_nodes())
        restoring.replace_with(database)

    def owners():
        rows = (each.objects.filter(member__gte=kept.pk) for each in (Credential, Key))
        return {it.digest: (it.member.name, it.waits_until) for each in rows for it in each}

    wait = at + timedelta(days=7)
    others = {"let in": ("other", wait), "older": ("other", None)}
    assert owners() == others | dict.fromkeys(("twin's", "twin's key"), ("kept", wait))
    merging.unmerge(Credential.objects.get(digest="older").member.room_id, twin.pk)
    assert owners() == others | {"kept's": ("kept", None)} | dict.fromkeys(
        ("twin's", "twin's key"), ("twin", None)
    )
