"""Pictures, each drawn once for as long as what it shows stays the same."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, TypeVarTuple

from django.http import HttpResponse
from django.utils.translation import get_language

Shown = TypeVarTuple("Shown")

# Those who ask together wait for the first, and drawing never takes more than one core.
_one_at_a_time: Final = threading.Lock()


def picture(draw: Callable[[*Shown], bytes], *shown: *Shown) -> HttpResponse:
    with _one_at_a_time:
        return HttpResponse(_drawn(draw, get_language(), shown), content_type="image/png")


@lru_cache(maxsize=64)
def _drawn(draw: Callable[..., bytes], language: str, shown: tuple[Hashable, ...]) -> bytes:
    return draw(*shown)
