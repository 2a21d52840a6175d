from functools import cache
from json import JSONEncoder
from pathlib import Path
from typing import Any

import regex
from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext

from game.registry import GAMES
from rooms.records.evenings import awards_of
from rooms.web import script_words

register = template.Library()


@register.simple_tag
def preload_modules(*folders: str) -> SafeString:
    """Have the browser fetch these folders' modules together, not one import after another."""
    root = Path(settings.STATICFILES_DIRS[0])
    paths = (path for folder in folders for path in sorted(root.glob(f"js/{folder}/*.js")))
    urls = ([static(path.relative_to(root).as_posix())] for path in paths)
    return format_html_join("", '<link rel="modulepreload" href="{}">', urls)


@register.simple_tag
def script_catalog(game: str = "") -> SafeString:
    """The scripts' translations, inside the page so that they cost no request.

    With a room's game, only those needed at first, and the address of the rest.
    """
    return _catalog(get_language() or settings.LANGUAGE_CODE, game)


class _Unescaped(JSONEncoder):
    """Escapes would double the size of Devanagari."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.ensure_ascii = False


@cache
def _catalog(language: str, game: str) -> SafeString:
    if not game:
        return json_script(script_words.whole_catalog(language), "catalog", _Unescaped)
    first = json_script(script_words.first_catalog(language, game), "catalog", _Unescaped)
    return first + json_script(script_words.address(language), "catalog-address")


@register.simple_tag
def script_titles() -> SafeString:
    """What the games and awards are called. The socket, shared by all languages, has only keys."""
    awards = {
        each.key: [gettext(each.title), *(ngettext(*each.amount, count) for count in (1, 2))]
        for each in awards_of(GAMES)
    }
    games = {slug: gettext(game.title) for slug, game in GAMES.items()}
    return json_script({"games": games, "awards": awards}, "titles", _Unescaped)


@register.filter
def initial(name: str) -> str:
    return "".join(regex.findall(r"\X", name)[:1]).upper()


@register.simple_tag
def release() -> str:
    return str(settings.STATIC_VERSION)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)
