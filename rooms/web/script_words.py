"""The scripts' translations: Django's catalogue, as one script for each language."""

import json
from functools import cache, reduce
from typing import Final
from zlib import crc32

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.http import int_to_base36
from django.views.decorators.cache import cache_control
from django.views.decorators.vary import vary_on_headers
from django.views.i18n import JSONCatalog
from servestatic.compress import Compressor

_KEYS: Final = 60_466_169
"""The largest prime that five digits hold in base 36."""


def key_of(english: str) -> str:
    """The scripts have the English already, and sending it again would add a third to the words.

    `keyOf` in `static/js/lib/i18n.js` is the same.
    """
    return int_to_base36(reduce(lambda key, each: (key * 131 + ord(each)) % _KEYS, english, 0))


@cache
def catalog(language: str) -> dict[str, str | list[str]]:
    with translation.override(language):
        # Naming a package leaves out the admin's translations.
        response = JSONCatalog(packages=["rooms"]).get(HttpRequest())
    return dict(json.loads(response.content)["catalog"])


@cache
def _script(language: str) -> bytes:
    """Empty for English. `JavaScriptCatalog` would escape Devanagari, and hold one language."""
    if not (keyed := {key_of(english): each for english, each in catalog(language).items()}):
        return b""
    words = json.dumps(keyed, ensure_ascii=False, separators=(",", ":"))
    return f'(self.catalogs??={{}})["{language}"]={words}'.encode()


@cache
def _compressed(language: str) -> bytes:
    return bytes(Compressor.compress_brotli(_script(language)))


def address(language: str) -> str:
    """Empty for a language that has nothing to fetch."""
    script = _script(language)
    return f"{reverse('words', args=[language])}?v={crc32(script)}" if script else ""


@cache_control(max_age=settings.STATIC_MAX_AGE)
@vary_on_headers("Accept-Encoding")
def words(request: HttpRequest, language: str) -> HttpResponse:
    """Its address carries a fingerprint, so it is cached as long as the scripts are."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_script(language), content_type="text/javascript; charset=utf-8")
    if "br" in request.headers.get("Accept-Encoding", "") and Compressor(quiet=True).use_brotli:
        response.content = _compressed(language)
        response["Content-Encoding"] = "br"
    return response
