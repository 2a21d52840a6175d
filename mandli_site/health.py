import asyncio
import secrets

import prometheus_client
from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from rooms import addresses, identity
from rooms.live.metrics import TASKS
from rooms.models import Room


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Room.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})


@never_cache
async def metrics(request: HttpRequest) -> HttpResponse:
    if not _may_see_metrics(request):
        raise Http404
    TASKS.set(len(asyncio.all_tasks()))
    figures = prometheus_client.generate_latest()
    return HttpResponse(figures, content_type=prometheus_client.CONTENT_TYPE_LATEST)


def _may_see_metrics(request: HttpRequest) -> bool:
    if wanted := settings.MANDLI_METRICS_TOKEN:
        given = identity.bearer_token(request.headers.get("Authorization", "")) or ""
        return secrets.compare_digest(given.encode(), wanted.encode())
    from_here = addresses.is_loopback(request.META.get("REMOTE_ADDR", ""))
    return from_here and "X-Forwarded-For" not in request.headers
