"""What a table has agreed on during a round, kept for the next one."""

from game.contract import Json
from game.registry import GAMES
from rooms.models import Room, Round


def keep(row: Round, voted: Json) -> None:
    """Inside `changing`. A value that the host could have chosen becomes the room's choice."""
    offered = GAMES[row.game].options
    chosen = {key: value for key, value in voted.items() if value in offered[key]}
    room = Room.objects.only("options", "voted").get(pk=row.room_id)
    room.options[row.game] = room.options.get(row.game, {}) | chosen
    room.voted[row.game] = {key: value for key, value in voted.items() if key not in chosen}
    room.save(update_fields=["options", "voted"])
