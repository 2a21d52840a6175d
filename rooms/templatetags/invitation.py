from typing import Any
from zlib import crc32

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext

from game.registry import GAMES
from rooms.text import languages
from rooms.web import addresses

register = template.Library()


@register.simple_tag(takes_context=True)
def invitation_reach(context: template.Context) -> dict[str, Any]:
    """Where the page's invitation works, and how this browser stands to it."""
    request, url = context["request"], context["invitation_url"]
    beside_tunnel = addresses.is_sharing() and not request.is_secure()
    return {
        "anywhere": addresses.works_anywhere(url),
        "sharing": addresses.is_sharing(),
        # Such a page outlives the tunnel, whose address can change.
        "beside_tunnel": beside_tunnel,
        "version": crc32(url.encode()),
    }


@register.filter
def invited_in(request: HttpRequest) -> str:
    """The language that the page's own link carries, if any."""
    return languages.of_link(request) or ""


@register.simple_tag
def greetings() -> dict[str, dict[str, str]]:
    """The message that goes with a link, by language and then by game."""
    return {language: _greetings_in(language) for language, _ in settings.LANGUAGES}


def _greetings_in(language: str) -> dict[str, str]:
    with translation.override(language):
        greeting = gettext("Come and play %(game)s with us!")
        return {slug: greeting % {"game": gettext(game.title)} for slug, game in GAMES.items()}
