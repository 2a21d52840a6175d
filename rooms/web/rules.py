from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from game.registry import DEFAULT_GAME, GAMES


def rules(request: HttpRequest, slug: str = DEFAULT_GAME) -> HttpResponse:
    if slug not in GAMES:
        raise Http404
    return render(request, f"games/{slug}/rules.html", {"games": GAMES.values(), "slug": slug})
