import re

import pytest
from django.utils import translation

from tools import messages

every_catalog = pytest.mark.parametrize(
    ("locale", "domain"),
    [(locale, domain) for locale in messages.LOCALES for domain in messages.DOMAINS],
)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@every_catalog
def test_no_string_is_missing_or_left_over(locale, domain):
    catalog = messages.read_catalog(locale, domain)
    done = {each.id for each in catalog if each.id and all(forms(each.string)) and not each.fuzzy}
    assert done == set(messages.source_messages(domain)), "Run scripts/remake messages"


@every_catalog
def test_translations_keep_their_placeholders_and_their_script(locale, domain):
    for message in list(messages.read_catalog(locale, domain))[1:]:
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert set(re.findall(r"%\(\w+\)s", translated)) == set(
                re.findall(r"%\(\w+\)s", english)
            )
            assert bool(re.search("[\u0900-\u097f]", translated)) == (locale == "hi"), english


@every_catalog
def test_the_compiled_catalog_is_current(locale, domain):
    stored = messages.po_path(locale, domain).with_suffix(".mo").read_bytes()
    assert stored == messages.compiled(messages.read_catalog(locale, domain))


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Your name"), ("hi-latn", "Aapka naam"), ("hi", "आपका नाम")]
)
def test_each_language_has_its_own_words(language, words):
    with translation.override(language):
        assert translation.gettext("Your name") == words
