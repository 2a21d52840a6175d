from typing import Any

from django.core.management import CommandError, CommandParser
from django.db.models import Max
from django.db.models.functions import Coalesce
from django.urls import reverse

from game.refusal import Refusal
from rooms.management.base import OperatorCommand
from rooms.models import Member, Room
from rooms.people import identity, membership, personal_keys
from rooms.text import terminal
from rooms.web import addresses


class Command(OperatorCommand):
    help = "List the rooms, or print a one-use link that signs in a room's founder or a member."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", nargs="?", metavar="CODE", help="the room's code, or its link")
        parser.add_argument(
            "name", nargs="*", metavar="NAME", help="a member's name (default: the founder)"
        )

    def handle(self, *, code: str | None, name: list[str], **options: Any) -> None:
        if code is None:
            self._list_rooms()
            return
        try:
            room = identity.find_room(code)
        except Refusal:
            raise CommandError("No room has that code. `mandli link` lists the rooms.") from None
        member = _member(room, " ".join(name))
        key = personal_keys.make_one_use_key(member)
        link = addresses.served_origin() + reverse("operators-link", args=[room.code, key])
        minutes = personal_keys.LINK_LIFETIME.seconds // 60
        self.say(f"This signs in {member} to {room}. It works once, for {minutes} minutes.")
        self.say("Whoever uses it can play as them, so send it to nobody else.")
        self.say(f"\n  {link}\n\n{terminal.qr_code(link)}")
        if personal_keys.latest_key(member):
            self.say("They also have a personal key, which their Profile page can replace.")

    def _list_rooms(self) -> None:
        rooms = Room.objects.select_related("founder").annotate(
            last_played=Max("rounds__started_at"), last_used=Coalesce("last_played", "created_at")
        )
        if not rooms:
            self.say("There are no rooms yet. Run `mandli serve`, and make one on its home page.")
            return
        # The latest come last, which is where a terminal leaves the eye.
        for room in rooms.order_by("last_used"):
            played = f"played {room.last_played:%Y-%m-%d}" if room.last_played else "never played"
            about = [room.name, f"founded by {room.founder}", "locked" if room.locked else ""]
            self.say(f"{room.spoken_code}  {played:17}  {', '.join(filter(None, about))}")
        self.say("\nFor a link that signs in the founder or a member: mandli link CODE [NAME]")


def _member(room: Room, name: str) -> Member:
    people = room.members.current().filter(bot="")
    if name:
        found, missing = membership.person_named(room, name), f"Nobody there is called {name}."
    else:
        found, missing = people.filter(pk=room.founder_id or 0).first(), "The founder has left."
    if found is None:
        raise CommandError(f"{missing} Its members are: {', '.join(map(str, people)) or 'none'}.")
    return found
