from random import Random
from typing import Any

from django.conf import settings
from django.core.management import CommandParser
from tqdm import tqdm

from game.registry import DEFAULT_GAME, GAMES
from rooms.management.base import OperatorCommand, whole_number
from rooms.models import Call, Room
from rooms.operating import simulation
from rooms.operating.wording import counted
from rooms.people import membership
from rooms.play.options import Choices
from rooms.play.settings import change_settings
from rooms.web import addresses


class Command(OperatorCommand):
    help = "Make a room with several evenings of simulated rounds, and print its link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--evenings", type=whole_number(1, 500), default=4, help="default: 4")
        parser.add_argument(
            "--rounds", type=whole_number(1, 30), default=5, help="in each evening (default: 5)"
        )
        parser.add_argument(
            "--port",
            type=whole_number(1, 65535),
            default=8000,
            help="the port that you serve on, for the link (default: 8000)",
        )

    def handle(self, *, evenings: int, rounds: int, port: int, **options: Any) -> None:
        room = simulation.open_room("Demo mandli", since=simulation.first_evening(evenings))
        playing = simulation.play_evenings(room, evenings, rounds, Random())
        progress = tqdm(playing, total=evenings * rounds, unit="round", leave=False, disable=None)
        played = counted(sum(1 for _ in progress), "round")
        _make_ready_for_one(room)
        calls = Call.objects.filter(round__room=room)
        self.say(
            f"Played {played} over {counted(evenings, 'evening')}, with "
            f"{counted(calls.count(), 'call')} and "
            f"{counted(calls.filter(right=True).count(), 'lie')} caught."
        )
        self.say("With `mandli serve` running, join under any new name, and you will be the host:")
        origin = settings.MANDLI_PUBLIC_URL or addresses.on_local_network(port)
        self.say(origin + room.get_absolute_url())


def _make_ready_for_one(room: Room) -> None:
    """Leave enough bots that the first visitor can deal at once."""
    assert room.host_id is not None
    change_settings(room.pk, room.host_id, Choices(game=DEFAULT_GAME))
    for _ in range(GAMES[DEFAULT_GAME].min_seats - 1):
        membership.add_bot(room.pk, room.host_id, None)
