from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils.translation import gettext_lazy as _

from rooms.text import languages

MONTHS = (
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
    *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
)
"""For Mandli's catalogs, which come first. Django's misspell three in Hindi, and lack Hinglish."""


class LanguageMiddleware(LocaleMiddleware):
    """The visitor's language, except in the admin, which is written in English alone."""

    def process_request(self, request: HttpRequest) -> None:
        is_admin = request.path_info.startswith("/admin/")
        languages.activate(request, "en" if is_admin else languages.of_visitor(request))
