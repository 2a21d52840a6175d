"""A wait belonged to a member, who had one browser. Now it belongs to that browser."""

from datetime import datetime, timedelta
from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

WAIT = timedelta(days=7)


def carry_over(apps: Any, editor: Any) -> None:
    members, browsers, keys, sign_outs = (
        apps.get_model("rooms", name).objects.using(editor.connection.alias)
        for name in ("Member", "Credential", "Key", "SignOut")
    )
    owner = members.filter(pk=OuterRef("member"))
    browsers.update(added_at=Subquery(owner.values("joined_at")))
    keys.update(waits_until=F("waits_until") + WAIT)
    for member in members.exclude(vouched_at=None):
        own = browsers.filter(member=member)
        own.update(added_at=member.vouched_at, waits_until=member.vouched_at + WAIT)
    for duplicate in members.exclude(merged_into=None).exclude(before_merge={}):
        duplicate.before_merge = _rewritten(duplicate, browsers, keys)
        duplicate.save(update_fields=["before_merge"])
    # A browser that could still take its member back is the older browser that can do so now.
    for old in sign_outs.filter(reversible=True, at__gt=timezone.now() - WAIT):
        if not browsers.filter(member__room=old.member.room_id, digest=old.digest).exists():
            if old.member.removed_at is None:
                browsers.create(member=old.member, digest=old.digest, added_at=old.member.joined_at)


def _rewritten(duplicate: Any, browsers: Any, keys: Any) -> dict[str, Any]:
    """What undoes a merge: whose each browser and key was, and which it signed out."""
    before, kept = dict(duplicate.before_merge), duplicate.merged_into
    wait, kept_wait = _end(duplicate.vouched_at), before.pop("kept_vouched_at", None)
    digests, kept_digests = before.pop("digests", []), before.pop("kept_digests", [])
    own = list(keys.filter(pk__in=before.pop("keys", [])).values_list("digest", flat=True))
    signed_out = [["duplicate", digest, wait] for digest in digests]
    if before.pop("moved", False) and (
        before.get("founder") or kept.vouched_at == duplicate.removed_at
    ):
        own += browsers.filter(member=kept).values_list("digest", flat=True)
        own += keys.filter(member=kept, created_at__gt=duplicate.removed_at).values_list(
            "digest", flat=True
        )
        kept_wait = _end(kept_wait and datetime.fromisoformat(kept_wait))
        signed_out = [["kept", digest, kept_wait] for digest in kept_digests]
    return before | {"waits": dict.fromkeys(own, wait), "signed_out": signed_out}


def _end(vouched_at: datetime | None) -> str | None:
    return str(vouched_at + WAIT) if vouched_at else None


class Migration(migrations.Migration):
    dependencies = [("rooms", "0019_several_browsers")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
