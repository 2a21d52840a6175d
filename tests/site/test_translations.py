import re
from datetime import date

import pytest
from django.utils import translation
from django.utils.formats import date_format

from tools.messages import books

every_book = pytest.mark.parametrize("book", books(), ids=str)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"%\(\w+\)s", text))


@every_book
def test_every_string_is_translated_and_compiled(book):
    messages = [each for each in book.read() if each.id]
    done = {each.id for each in messages if all(forms(each.string)) and not each.fuzzy}
    assert done == set(book.wanted()), "Run scripts/remake messages"
    for message in messages:
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(translated) == placeholders(english)
            assert bool(re.search("[\u0900-\u097f]", translated)) == (book.locale == "hi"), english
    if messages:
        assert book.path.with_suffix(".mo").read_bytes() == book.compiled()


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Your name"), ("hi-latn", "Aapka naam"), ("hi", "आपका नाम")]
)
def test_each_language_has_its_own_words(language, words):
    with translation.override(language):
        assert translation.gettext("Your name") == words


@pytest.mark.parametrize(("language", "words"), [("hi-latn", "5 December"), ("hi", "5 दिसंबर")])
def test_a_month_is_in_the_readers_script(language, words):
    with translation.override(language):
        assert date_format(date(2027, 12, 5), "j F") == words
