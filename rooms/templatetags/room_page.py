from json import JSONEncoder
from typing import Any

from django import template
from django.conf import settings
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from game.registry import GAMES
from rooms.models import Room
from rooms.records.evenings import awards_of
from rooms.templatetags.assets import script, script_catalog
from rooms.text import faces
from rooms.web import assets, script_words

register = template.Library()


@register.simple_tag
def room_scripts(name: str, room: Room) -> SafeString:
    """A room's script, with the later parts that this room needs at once, and their words."""
    return script_catalog() + script(name, *assets.parts_for(name, room))


@register.simple_tag
def catalog_addresses() -> SafeString:
    """Where each language's translations are, for a voice that does not speak the page's."""
    addresses = {language: script_words.address(language) for language, _ in settings.LANGUAGES}
    return json_script(addresses, "catalog-addresses")


class _Unescaped(JSONEncoder):
    """Escapes would double the size of Devanagari."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.ensure_ascii = False


@register.simple_tag
def script_titles() -> SafeString:
    """What the games and awards are called. The socket, shared by all languages, has only keys."""
    awards = {
        each.key: [gettext(each.title), *(ngettext(*each.amount, count) for count in (1, 2))]
        for each in awards_of(GAMES)
    }
    games = {slug: gettext(game.title) for slug, game in GAMES.items()}
    return json_script({"games": games, "awards": awards}, "titles", _Unescaped)


@register.simple_tag(takes_context=True)
def face(context: template.Context, name: str) -> str:
    """As at the table, on a page about one room."""
    room = context.get("room")
    others = room.peoples_names if isinstance(room, Room) else []
    return faces.longer_faces((*others, name)).get(name) or faces.initial(name)


@register.simple_tag
def release() -> str:
    return str(settings.STATIC_VERSION)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)
