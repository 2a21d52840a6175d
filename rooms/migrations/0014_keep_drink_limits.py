"""A room that chose no limit on drinks had none. The default is now three, and it keeps none."""

from typing import Any

from django.db import migrations

GAME = "game-of-bluffs"


def keep_limits(apps: Any, editor: Any) -> None:
    for room in apps.get_model("rooms", "Room").objects.using(editor.connection.alias):
        options = room.options.setdefault(GAME, {})
        if "most_drinks" not in options:
            options["most_drinks"] = "unlimited"
            room.save(update_fields=["options"])


class Migration(migrations.Migration):
    dependencies = [("rooms", "0013_give_space_back")]

    operations = [migrations.RunPython(keep_limits, migrations.RunPython.noop)]
