"""The scripts' translations. A room's page carries what it needs at first, and fetches the rest."""

import json
from functools import cache
from pathlib import Path
from typing import Final
from zlib import crc32

from django.conf import settings
from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.cache import cache_control
from django.views.i18n import JSONCatalog

from game.registry import GAMES

Catalog = dict[str, str | list[str]]

FETCHED_LATER: Final = ("chat", "effects", "evening", "host")
"""The folders of static/js/ that a room imports only after `loadWords`."""


@cache
def whole_catalog(language: str) -> Catalog:
    view = JSONCatalog()
    # Naming the folders leaves out the admin's translations.
    view.translation = DjangoTranslation(
        language, "djangojs", list(map(str, settings.LOCALE_PATHS))
    )
    return dict(view.get_catalog())


@cache
def address(language: str) -> str:
    """Empty for English, which has nothing to fetch."""
    if not (catalog := whole_catalog(language)):
        return ""
    return f"{reverse('words', args=[language])}?v={crc32(json.dumps(catalog).encode())}"


def first_catalog(language: str, game: str) -> Catalog:
    """Without the texts that are written only in scripts fetched later, or in another game's."""
    root = Path(settings.STATICFILES_DIRS[0]) / "js"
    folders = (*FETCHED_LATER, *(f"games/{slug}" for slug in GAMES if slug != game))
    later = {path for folder in folders for path in root.glob(f"{folder}/**/*.js")}
    in_later, in_first = _source(later), _source(set(root.rglob("*.js")) - later)
    return {
        english: translated
        for english, translated in whole_catalog(language).items()
        if f'"{english}"' in in_first or f'"{english}"' not in in_later
    }


@cache_control(max_age=settings.SERVESTATIC_MAX_AGE)
def words(request: HttpRequest, language: str) -> JsonResponse:
    """Its address carries a fingerprint, so it is cached as long as the scripts are."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return JsonResponse(whole_catalog(language), json_dumps_params={"ensure_ascii": False})


def _source(paths: set[Path]) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in paths)
