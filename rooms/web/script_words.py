"""The scripts' translations. A room's page carries what it needs at first, and fetches the rest."""

import json
from collections.abc import Iterable
from functools import cache
from urllib.parse import urlencode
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
    # The scripts decide which words a part gets, so their version counts too.
    version = crc32(json.dumps([catalog, settings.STATIC_VERSION]).encode())
    return f"{reverse('words', args=[language])}?v={version}"


def first_catalog(language: str, script: str, later: Iterable[str]) -> Catalog:
    """What a page needs for its script and those of its later parts."""
    left_out = assets.words_left_out(script, later)
    return {text: each for text, each in whole_catalog(language).items() if text not in left_out}


def address_of_rest(language: str, script: str, later: Iterable[str]) -> str:
    """Where a page with that first catalog gets the words of another part."""
    query = urlencode({"page": script, "has": later}, doseq=True, safe="/")
    return address(language) and f"{address(language)}&{query}"


@cache_control(max_age=settings.STATIC_MAX_AGE)
def words(request: HttpRequest, language: str) -> JsonResponse:
    """Its address carries a fingerprint, so it is cached as long as the scripts are."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    catalog = whole_catalog(language)
    if script := request.GET.get("page"):
        wanted = assets.words_left_out(script, request.GET.getlist("has"))
        if (part := request.GET.get("part", "")) in assets.manifest().pages.get(script, {}):
            wanted &= assets.words_of(script, [part])
        catalog = {text: each for text, each in catalog.items() if text in wanted}
    return JsonResponse(catalog, json_dumps_params={"ensure_ascii": False})
