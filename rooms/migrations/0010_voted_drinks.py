"""Drinks that a table voted for were remembered by each player. Now the room keeps them."""

from typing import Any

from django.db import migrations

GAME = "game-of-bluffs"
SUITS = ["beer", "brandy", "gin", "whiskey", "rum", "tequila", "sweet-wine", "vodka"]
SOFT = ["chai", "cola", "lemonade", "mango", "coffee", "coconut", "sharbat", "lassi"]


def keep_voted_drinks(apps: Any, editor: Any) -> None:
    rooms = apps.get_model("rooms", "Room").objects.using(editor.connection.alias)
    for room in rooms.filter(rounds__game=GAME).distinct():
        last = room.rounds.filter(game=GAME, record__has_key="drinks").order_by("number").last()
        options = room.options.get(GAME, {})
        # A host who has picked the other set since then has overruled the vote.
        if last is None or last.options.get("drinks") != options.get("drinks", "classic"):
            continue
        drinks = [last.record["drinks"][suit] for suit in SUITS]
        if drinks in (SUITS, SOFT):
            room.options[GAME] = options | {"drinks": "classic" if drinks == SUITS else "alcohol_free"}
        else:
            room.voted[GAME] = {"drinks": drinks}
        room.save(update_fields=["options", "voted"])


class Migration(migrations.Migration):
    dependencies = [("rooms", "0009_nights")]

    operations = [migrations.RunPython(keep_voted_drinks, migrations.RunPython.noop)]
