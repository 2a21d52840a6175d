from datetime import timedelta
from typing import Any

from django.core.management import CommandParser

from rooms import clock
from rooms.management.base import OperatorCommand, whole_number
from rooms.operating import pruning
from rooms.operating.wording import counted


class Command(OperatorCommand):
    help = "Delete rooms where no round was ever dealt. Safe while people are playing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(0, 36500),
            default=30,
            help="spare rooms made or visited in the last so many days (default: 30)",
        )
        parser.add_argument("--dry-run", action="store_true", help="list them, and delete nothing")

    def handle(self, *, days: int, dry_run: bool, **options: Any) -> None:
        quiet_since = clock.now() - timedelta(days=days)
        pruned = 0
        for room in pruning.unplayed(quiet_since):
            if dry_run or pruning.prune(room.pk, quiet_since):
                self.say(
                    f"{room.spoken_code}  made {room.created_at:%Y-%m-%d}  {room.name}".strip()
                )
                pruned += 1
        self.say(
            f"{'Would delete' if dry_run else 'Deleted'} {counted(pruned, 'room')} "
            f"with no round, and no visitor for {counted(days, 'day')}."
        )
