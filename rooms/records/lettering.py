"""Drawing a line of text in any script.

Pillow shapes Indian scripts only through Raqm, and never changes font within a line. So text is
cut into runs of one script, each drawn with the system's font for it. A run that this machine
cannot draw properly is spelt in Latin letters, never left as boxes or broken conjuncts.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import Final

import regex
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

SIZE: Final = 109
"""The one size that the colour emoji font comes in. Lines are drawn at it, then scaled."""

_HEIGHT: Final = 170
_BASELINE: Final = 120
_INDIAN: Final = (
    *("Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya"),
    *("Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala"),
)
_NOTO: Final = (*_INDIAN, "Arabic", "Hebrew", "Thai", "Ol_Chiki", "Meetei_Mayek")
_FONT_FILES: Final = {
    "Emoji": ("NotoColorEmoji.ttf",),
    "Latin": ("NotoSans-Bold.ttf", "DejaVuSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf"),
    **{script: (f"NotoSans{script.replace('_', '')}-Bold.ttf",) for script in _NOTO},
}
_SCRIPT: Final = regex.compile(
    "|".join(
        [
            r"(?P<Emoji>\p{Emoji_Presentation}|.\ufe0f)",
            r"(?P<Latin>[\p{Latin}\p{Greek}\p{Cyrillic}\x21-\xff\u2010-\u2027])",
            *(rf"(?P<{script}>\p{{scx={script}}})" for script in _NOTO),
        ]
    )
)


def shapes_indian_scripts() -> bool:
    return _font("Devanagari") is not None


def line_of(text: str, colour: str) -> Image.Image:
    runs = [_drawable(script, run) for script, run in _runs(text)]
    widths = [font.getlength(run) for font, run in runs]
    line = Image.new("RGBA", (round(sum(widths)) + 8, _HEIGHT))
    pen, x = ImageDraw.Draw(line), 4.0
    for (font, run), width in zip(runs, widths, strict=True):
        pen.text((x, _BASELINE), run, colour, font, anchor="ls", embedded_color=True)
        x += width
    return line


def _runs(text: str) -> Iterator[tuple[str, str]]:
    script = "Latin"
    marked = []
    for character in regex.findall(r"\X", text):
        # A space stays in the run before it, which keeps an Urdu name's words in order.
        if not character.isspace() or script == "Emoji":
            match = _SCRIPT.match(character)
            script = (match and match.lastgroup) or "Other"
        marked.append((script, character))
    for script, characters in groupby(marked, key=lambda pair: pair[0]):
        yield script, "".join(character for _, character in characters)


def _drawable(script: str, run: str) -> tuple[ImageFont.FreeTypeFont, str]:
    if font := _font(script):
        return font, run
    plain = _font("Latin") or ImageFont.load_default(SIZE)
    assert isinstance(plain, ImageFont.FreeTypeFont), "Pillow's wheels come with FreeType"
    return plain, anyascii(run)


@cache
def _font(script: str) -> ImageFont.FreeTypeFont | None:
    if script != "Latin" and not features.check("raqm"):
        return None
    for name in _FONT_FILES.get(script, ()):
        with suppress(OSError):
            return ImageFont.truetype(name, SIZE)
    return None
