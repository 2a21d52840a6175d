"""The scripts' translations. A room's page carries what it needs at first, and fetches the rest."""

import json
from collections.abc import Iterable
from functools import cache
from zlib import crc32

from django.conf import settings
from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.cache import cache_control
from django.views.i18n import JSONCatalog

from rooms.web import assets

Catalog = dict[str, str | list[str]]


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


def first_catalog(language: str, script: str, later: Iterable[str]) -> Catalog:
    """What a page needs for its script and those of its later parts."""
    left_out = assets.words_left_out(script, later)
    return {text: each for text, each in whole_catalog(language).items() if text not in left_out}


@cache_control(max_age=settings.SERVESTATIC_MAX_AGE)
def words(request: HttpRequest, language: str) -> JsonResponse:
    """Its address carries a fingerprint, so it is cached as long as the scripts are."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return JsonResponse(whole_catalog(language), json_dumps_params={"ensure_ascii": False})
