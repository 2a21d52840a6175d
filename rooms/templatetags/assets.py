"""Putting scripts and styles on a page. Each is named by its source's path in static/."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game.registry import GAMES
from rooms.models import Room
from rooms.web import assets, script_words

register = template.Library()


@register.simple_tag
def stylesheet(name: str) -> SafeString:
    return format_html('<link rel="stylesheet" href="{}">', assets.address(name))


@register.simple_tag
def game_stylesheet(game: str) -> SafeString:
    address = assets.address(assets.game_styles(game))
    return format_html('<link rel="stylesheet" href="{}" data-game="{}">', address, game)


@register.simple_tag
def script(name: str, *later: str) -> SafeString:
    """What it imports is fetched beside it, and so are the later parts that are named."""
    own, *imported = assets.modules(name, later)
    return format_html('<script type="module" src="{}"></script>{}', own, _preloads(imported))


@register.simple_tag
def script_catalog() -> SafeString:
    """The scripts' translations. Scripts run in the page's order, so this goes before them."""
    return format_html_join("", '<script defer src="{}"></script>', zip(_catalogs()))


def _catalogs() -> list[str]:
    address = script_words.address(get_language() or "")
    return [address] if address else []


def _preloads(addresses: list[str]) -> SafeString:
    return format_html_join("", '<link rel="modulepreload" href="{}">', zip(addresses))


@register.simple_tag
def prefetch_table(room: Room) -> SafeString:
    files = assets.table_files(room) + _catalogs()
    return json_script(files, "prefetch") + script("js/prefetch.js")


@register.simple_tag
def watchdog() -> SafeString:
    return SafeString(f"<script>{assets.watchdog().text}</script>")


@register.simple_tag
def asset_folders() -> SafeString:
    """For `static/js/lib/assets.js`."""
    folders = {
        "sources": static(""),
        "bundles": static("bundles/" if assets.manifest().files else ""),
        "unbundled": [game for game in GAMES if not assets.has_game(game)],
    }
    return json_script(folders, "assets")
