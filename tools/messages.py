"""Bring the .po files up to date with the source, and compile them. Needs no gettext.

The compiled .mo files are committed, so that installing compiles nothing.
"""

import io
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.utils.translation.template import templatize

from game.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
AREAS = ("site", "voice", *GAMES)
LOCALES = ("hi", "hi_Latn")

MessageId = str | tuple[str, str]

_KEYWORDS = {
    **extract.DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "translatable": None,
    "translatable_plural": (1, 2),
    "Refusal": (2,),
}
_SOURCES = {
    "django": (
        "templates/**/*.html",
        "game/**/*.py",
        "rooms/**/*.py",
        "voice/**/*.py",
        "mandli_site/**/*.py",
    ),
    "djangojs": ("static/js/**/*.js",),
}


@dataclass(frozen=True)
class Book:
    """One .po file. A source file is in the area that a folder above it is named for."""

    area: str
    locale: str
    domain: str

    @property
    def path(self) -> Path:
        return ROOT / "locale" / self.area / self.locale / "LC_MESSAGES" / f"{self.domain}.po"

    def wanted(self) -> list[MessageId]:
        files = (path for pattern in _SOURCES[self.domain] for path in sorted(ROOT.glob(pattern)))
        own = (path for path in files if _area_of(path) == self.area)
        return list(dict.fromkeys(message for path in own for message in _messages_in(path)))

    def read(self) -> Catalog:
        if self.path.exists():
            return pofile.read_po(io.BytesIO(self.path.read_bytes()))
        catalog = Catalog(
            self.locale,
            header_comment="# Model-translated; corrections are welcome.",
            project="Mandli",
            version="1",
            msgid_bugs_address="-",
            last_translator="-",
            language_team="-",
            revision_date=datetime.now(UTC),
            fuzzy=False,
        )
        # The one rule that the scripts know, and how Hindi is spoken: "0 patte".
        catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
        return catalog

    def compiled(self) -> bytes:
        output = io.BytesIO()
        mofile.write_mo(output, self.read())
        return output.getvalue()

    def write(self, catalog: Catalog) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("wb") as file:
            pofile.write_po(file, catalog, width=100, no_location=True)
        self.path.with_suffix(".mo").write_bytes(self.compiled())

    def update(self) -> list[MessageId]:
        """Add and drop messages to match the source, and return those still to translate."""
        catalog = self.read()
        known = {message.id: message.string for message in catalog if message.id}
        for message_id in known:
            catalog.delete(message_id)
        wanted = self.wanted()
        for message_id in wanted:
            catalog.add(message_id, known.get(message_id))
        if wanted or self.path.exists():
            self.write(catalog)
        return [each for each in wanted if not all(known.get(each) or [""])]


def books(*areas: str) -> list[Book]:
    return [
        Book(area, locale, domain)
        for area in areas or AREAS
        for locale in LOCALES
        for domain in _SOURCES
    ]


def _area_of(path: Path) -> str:
    folders = {part.replace("_", "-") for part in path.relative_to(ROOT).parts}
    return next((area for area in AREAS if area in folders), "site")


def _messages_in(path: Path) -> Iterator[MessageId]:
    text = path.read_text()
    if path.suffix == ".html":
        # Django rewrites a template as gettext calls among filler, whose indents mean nothing.
        text = re.sub(r"(?m)^[ \t]+", "", templatize(text))
    language = "javascript" if path.suffix == ".js" else "python"
    options = {"parse_template_string": True}
    for _, found, _, _ in extract.extract(
        language, io.BytesIO(text.encode()), _KEYWORDS, options=options
    ):
        yield found if isinstance(found, str) else (found[0], found[1])


if __name__ == "__main__":
    for book in books(*sys.argv[1:]):
        for missing in book.update():
            print(f"{book.path.relative_to(ROOT)} needs: {missing}")
