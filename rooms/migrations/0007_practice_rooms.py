from typing import Any

from django.db import migrations, models

NAMES = ["Practice", "अभ्यास"]


def mark_practice_rooms(apps: Any, schema_editor: Any) -> None:
    """Release 0.1 knew them only by their name and hints, and by having one person."""
    rooms = apps.get_model("rooms", "Room").objects.using(schema_editor.connection.alias)
    alone = (
        rooms.filter(name__in=NAMES, hints=True)
        .annotate(people=models.Count("members", filter=models.Q(members__bot="")))
        .filter(people=1)
    )
    rooms.filter(pk__in=list(alone.values_list("pk", flat=True))).update(practice=True)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0006_evenings")]

    operations = [migrations.RunPython(mark_practice_rooms, migrations.RunPython.noop)]
