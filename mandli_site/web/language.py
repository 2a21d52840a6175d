from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from game.contract import translatable

MISSPELT_MONTHS = (translatable("September"), translatable("November"), translatable("December"))
"""Django's Hindi has these wrong. Marking them puts them in Mandli's catalog, which comes first."""


class LanguageMiddleware(LocaleMiddleware):
    """The visitor's language, except in the admin, which is written in English alone."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path_info.startswith("/admin/"):
            translation.activate("en")
            request.LANGUAGE_CODE = "en"
        else:
            super().process_request(request)
