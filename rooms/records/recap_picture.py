"""An evening's recap as a picture, for the group chat."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from PIL import Image, ImageDraw

from rooms.records import lettering
from rooms.records.evenings import Recap
from rooms.records.honours import Honour

WIDTH, HEIGHT = 1080, 1350
_NIGHT, _PANEL, _PEACOCK = "#2a0f1c", "#431c2e", "#0c5a55"
_MARIGOLD, _SAFFRON, _LEAF, _CREAM, _MUTED = "#ffb22e", "#e8590c", "#2f8f4e", "#fffaf0", "#e3c4bd"
_SMOOTHING: Final = 2


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    names: str
    detail: str


def awards(recap: Recap, unfinished: bool = False) -> list[Award]:
    """The recap in words, for the picture and the page alike."""
    won = []
    if recap.winner:
        points = ngettext("%(count)s point", "%(count)s points", abs(recap.winner.amount))
        title = "{} ({})".format(_("Winner"), _("so far")) if unfinished else _("Winner")
        won.append(_in_words(title, recap.winner, points))
    for award, honour in recap.awards.items():
        if honour:
            won.append(_in_words(_(award.title), honour, ngettext(*award.amount, honour.amount)))
    for night in recap.nights:
        title = _("Stood last") if night.over else _("Still standing")
        deals = ngettext("A night of %(count)s deal", "A night of %(count)s deals", night.deals)
        won.append(_in_words(title, Honour(night.standing, night.deals), deals))
    return won


def _in_words(title: str, honour: Honour, amount: str) -> Award:
    names = ", ".join(each.name for each in honour.members)
    return Award(title, names, amount % {"count": honour.amount})


def draw(title: str, subtitle: str, won: Sequence[Award]) -> bytes:
    first, *others = won or [Award("", _("Nobody scored."), "")]
    tops = [720 + 190 * index for index in range(len(others))]
    height = HEIGHT - 190 * (3 - len(others))
    picture = _backdrop(height, tops)
    _write(picture, title, 175, 68, _MARIGOLD)
    _write(picture, subtitle, 255, 40, _MUTED)
    _write(picture, first.title, 395, 44, _CREAM)
    _write(picture, first.names, 505, 120, "#ffd470")
    _write(picture, first.detail, 618, 48, _CREAM)
    for award, top in zip(others, tops, strict=True):
        _write(picture, f"{award.title} · {award.detail}", top + 45, 38, _MUTED)
        _write(picture, award.names, top + 112, 66, _CREAM)
    _write(picture, "Mandli", height - 42, 38, _MARIGOLD)
    output = io.BytesIO()
    picture.save(output, "PNG")
    return output.getvalue()


def _backdrop(height: int, panel_tops: list[int]) -> Image.Image:
    """Drawn large and reduced, because Pillow's shapes have jagged edges."""
    large = Image.new("RGB", (WIDTH * _SMOOTHING, height * _SMOOTHING), _NIGHT)
    pen = ImageDraw.Draw(large)

    def at(*numbers: float) -> list[float]:
        return [number * _SMOOTHING for number in numbers]

    pen.rounded_rectangle(at(50, 320, 1030, 690), 260, _PEACOCK, "#e0a93f", 12)
    for top in panel_tops:
        pen.rounded_rectangle(at(90, top, 990, top + 168), 70, _PANEL)
    for x in range(0, WIDTH + 1, 216):
        pen.polygon(at(x, 15, x + 16, 58, x, 105, x - 16, 58), _LEAF)
    for flower, x in enumerate(range(0, WIDTH + 1, 27)):
        y = 10 + 38 * abs(math.sin(math.pi * x / 216))
        pen.ellipse(at(x - 16, y - 16, x + 16, y + 16), (_MARIGOLD, _SAFFRON)[flower % 2])
    return large.reduce(_SMOOTHING)


def _write(picture: Image.Image, text: str, middle: int, size: int, colour: str) -> None:
    """Centre a line, shrinking it to fit."""
    line = lettering.line_of(text, colour)
    scale = min(size / lettering.SIZE, 840 / line.width)
    fitted = (max(1, round(line.width * scale)), max(1, round(line.height * scale)))
    line = line.resize(fitted, Image.Resampling.LANCZOS)
    picture.paste(line, ((WIDTH - line.width) // 2, middle - line.height // 2), line)
