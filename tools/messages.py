"""Bring the .po files up to date with the source, and compile them. Needs no gettext.

The compiled .mo files are committed, so that installing compiles nothing.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ("hi", "hi_Latn")
DOMAINS = ("django", "djangojs")

MessageId = str | tuple[str, str]

_KEYWORDS = {**extract.DEFAULT_KEYWORDS, "gettext_lazy": None, "Refusal": (2,)}
_PACKAGES = ("game", "rooms", "voice", "mandli_site")


def source_messages(domain: str) -> list[MessageId]:
    found = (
        message
        for language, text in _sources(domain)
        for _, message, _, _ in extract.extract(
            language, io.BytesIO(text.encode()), _KEYWORDS, options={"parse_template_string": True}
        )
    )
    return list(
        dict.fromkeys(each if isinstance(each, str) else (each[0], each[1]) for each in found)
    )


def po_path(locale: str, domain: str) -> Path:
    return ROOT / "locale" / locale / "LC_MESSAGES" / f"{domain}.po"


def read_catalog(locale: str, domain: str) -> Catalog:
    with po_path(locale, domain).open("rb") as file:
        return pofile.read_po(file)


def compiled(catalog: Catalog) -> bytes:
    output = io.BytesIO()
    mofile.write_mo(output, catalog)
    return output.getvalue()


def main() -> None:
    for domain in DOMAINS:
        wanted = source_messages(domain)
        for locale in LOCALES:
            _update(locale, domain, wanted)


def _sources(domain: str) -> Iterator[tuple[str, str]]:
    if domain == "djangojs":
        for path in sorted((ROOT / "static" / "js").rglob("*.js")):
            yield "javascript", path.read_text()
        return
    for path in sorted((ROOT / "templates").rglob("*.html")):
        # Django rewrites a template as gettext calls among filler, whose indents mean nothing.
        yield "python", re.sub(r"(?m)^[ \t]+", "", templatize(path.read_text()))
    for package in _PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield "python", path.read_text()


def _update(locale: str, domain: str, wanted: list[MessageId]) -> None:
    path = po_path(locale, domain)
    catalog = read_catalog(locale, domain)
    known = {message.id: message.string for message in catalog if message.id}
    for message_id in known:
        catalog.delete(message_id)
    for message_id in wanted:
        catalog.add(message_id, known.get(message_id))
        if not catalog[message_id].string or not all(catalog[message_id].string or ""):
            print(f"{path.relative_to(ROOT)} needs: {message_id}")
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=100, no_location=True)
    path.with_suffix(".mo").write_bytes(compiled(read_catalog(locale, domain)))


if __name__ == "__main__":
    main()
