import asyncio
import secrets
import threading
import time
from typing import Final

import prometheus_client
from django.conf import settings
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from mandli_site.web import proxies, recognising
from rooms.live.metrics import TASKS
from rooms.models import Room
from rooms.operating import storage
from rooms.operating.storage import Fault
from rooms.people import identity

TRY_SAVING_SECONDS: Final = 2


class SavingCheck:
    """Whether the database saves. Anyone may ask, so one attempt answers for a while."""

    def __init__(self) -> None:
        self._fault: Fault | None = None
        self._stale_at = 0.0
        self._trying = threading.Lock()

    def fault(self) -> Fault | None:
        if time.monotonic() >= self._stale_at and self._trying.acquire(blocking=False):
            try:
                self.note(storage.try_saving())
            finally:
                self._trying.release()
        return self._fault

    def note(self, fault: Fault | None) -> None:
        self._fault, self._stale_at = fault, time.monotonic() + TRY_SAVING_SECONDS


saving: Final = SavingCheck()


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Room.objects.exists()
    except Error as failure:
        fault: Fault | None = storage.fault_behind(failure) or Fault.UNREACHABLE
    else:
        fault = saving.fault()
    headers = {recognising.HEADER: recognising.mark()}
    if fault:
        headers["Mandli-Error"] = fault
    return JsonResponse({"status": fault or "ok"}, status=503 if fault else 200, headers=headers)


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
        # Django reads a header's bytes as Latin-1, whatever they were.
        return secrets.compare_digest(given.encode("latin-1", "replace"), wanted.encode())
    return proxies.is_from_this_machine(request)
