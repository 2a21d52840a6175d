"""Pictures for the group chat. Typst shapes the text, with whatever fonts the system has."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

import regex
import typst
from django.conf import settings

from game.contract import Json

# For Latin letters, then Hindi, on Linux, a Mac and Windows.
_FONTS: Final = (
    *("Noto Sans", "Helvetica Neue", "Segoe UI", "DejaVu Sans"),
    *("Noto Sans Devanagari", "Kohinoor Devanagari", "Nirmala UI"),
)
_RIGHT_TO_LEFT: Final = regex.compile(r"\P{Bidi_Class=L}*?[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    holders: tuple[str, ...]
    detail: str = ""

    @property
    def names(self) -> str:
        return ", ".join(self.holders)


@dataclass(frozen=True, slots=True)
class Line:
    """A row of standings."""

    place: str
    name: str
    points: float
    rise: int = 0
    """Places gained, or lost."""


def draw(
    title: str,
    subtitle: str,
    awards: Sequence[Award] = (),
    lines: Sequence[Line] = (),
    footnote: str = "",
) -> bytes:
    """A PNG, 1,080 pixels wide. The first award is billed large. Draw one at a time."""
    poster = {
        "fonts": _FONTS,
        "title": _typed(title),
        "subtitle": _typed(subtitle),
        "awards": [_award(each, is_first=not index) for index, each in enumerate(awards)],
        "lines": [
            {"place": it.place, "name": _typed(it.name), "points": it.points, "rise": it.rise}
            for it in lines
        ],
        "footnote": _typed(footnote),
    }
    drawn = compiler().compile(format="png", ppi=72, sys_inputs={"poster": json.dumps(poster)})
    assert isinstance(drawn, bytes), "it has one page"
    return drawn


def _award(award: Award, is_first: bool) -> Json:
    title = award.title if is_first else " · ".join(filter(None, (award.title, award.detail)))
    names = [_typed(name) for name in award.holders]
    return {"title": _typed(title), "names": names, "detail": _typed(award.detail)}


def _typed(text: str) -> Json:
    """Its first letter gives its direction, as in a page's <bdi>."""
    return {"text": text, "rtl": bool(_RIGHT_TO_LEFT.match(text))}


@cache
def compiler() -> typst.Compiler:
    """Finding the fonts stops every thread, so `mandli serve` has it done before it serves."""
    return typst.Compiler(settings.ASSETS_DIR / "templates" / "pictures" / "poster.typ")
