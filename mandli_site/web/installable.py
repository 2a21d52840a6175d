"""What lets a phone install the site as an app."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from mandli_site.web import large_text
from rooms.web import assets


@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return JsonResponse(
        {
            "id": "/",
            "name": "Mandli",
            "short_name": "Mandli",
            "description": _("Play Bluff with friends on your phones. No login, no ads."),
            "start_url": "/",
            "display": "standalone",
            "background_color": "#2a0f1c",
            "theme_color": "#2a0f1c",
            "icons": icons,
        },
        content_type="application/manifest+json",
    )


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root to cover the site. Its text changes when the offline page would."""
    release = {
        "version": f"{settings.STATIC_VERSION}-{get_language()}-{large_text.is_on(request)}",
        "offlinePage": reverse("offline"),
        "files": [
            static("img/logo.svg"),
            *map(assets.address, ("css/pages/site.css", "js/site.js", "img/toran.svg")),
            *assets.modules("js/offline-page.js", later=()),
        ],
    }
    script = (
        f"const RELEASE = {json.dumps(release)};\n"
        f"importScripts({json.dumps(assets.address('worker/offline.js'))});\n"
    )
    return HttpResponse(script, content_type="text/javascript")
