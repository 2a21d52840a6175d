"""The list in which the plan's form looks for a time zone. It is fetched only for a search."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from rooms.text import time_zones
from rooms.web.refusals import endpoint


@endpoint("GET")
def places(request: HttpRequest) -> HttpResponse:
    return JsonResponse(time_zones.places(), safe=False)
