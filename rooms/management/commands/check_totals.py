from typing import Any

from django.core.management import CommandError, CommandParser

from game.refusal import Refusal
from rooms.management.base import OperatorCommand
from rooms.models import Room, Round
from rooms.operating import checking, databases
from rooms.operating.wording import counted
from rooms.people import identity
from rooms.records.isolation import one_moment


class Command(OperatorCommand):
    help = "Check that the ledger and every total equal the rounds' results. Changes nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("room", nargs="?", help="a room's code or link (default: every room)")

    def handle(self, *, room: str | None, **options: Any) -> None:
        rooms = Room.objects.order_by("pk")
        if room is not None:
            try:
                rooms = rooms.filter(pk=identity.find_room(room).pk)
            except Refusal:
                raise CommandError(f"No room has the code {room!r}.") from None
        found = 0
        with one_moment(databases.own()):
            for each in rooms:
                for mismatch in checking.mismatches(each):
                    self.say(f"{each.spoken_code}, {mismatch}")
                    found += 1
            rounds = Round.objects.filter(room__in=rooms).count()
            checked = f"{counted(rounds, 'round')} in {counted(len(rooms), 'room')}"
        if found:
            raise CommandError(f"Checked {checked}: {counted(found, 'difference')}.")
        self.say(f"Checked {checked}: every total equals the results.")
