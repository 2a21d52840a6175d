from datetime import timedelta
from typing import Any

from django.core.management import CommandParser

from rooms import clock
from rooms.management.base import OperatorCommand, whole_number
from rooms.operating import pruning
from rooms.operating.wording import counted


class Command(OperatorCommand):
    help = "Delete unused Practice rooms, and rooms with no finished round. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(0, 36500),
            default=pruning.KEPT_FOR.days,
            help="spare rooms made or visited in the last so many days (default: %(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="list them, and delete nothing")

    def handle(self, *, days: int, dry_run: bool, **options: Any) -> None:
        quiet_since = clock.now() - timedelta(days=days)
        pruned = 0
        for room in pruning.unplayed(quiet_since):
            if dry_run or pruning.prune(room.pk, quiet_since):
                name = "Practice" if room.practice else room.name
                self.say(f"{room.spoken_code}  made {room.created_at:%Y-%m-%d}  {name}".strip())
                pruned += 1
        self.say(
            f"{'Would delete' if dry_run else 'Deleted'} {counted(pruned, 'room')} "
            f"with nothing to keep, and no visitor for {counted(days, 'day')}."
        )
