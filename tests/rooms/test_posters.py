import io
from itertools import groupby

import pytest
from PIL import Image, ImageChops

from rooms.records.posters import Award, draw

GOLD = (0xFF, 0xD4, 0x70)


def ink(*names):
    """Where the winners' names are drawn, cut to size."""
    picture = Image.open(io.BytesIO(draw("", "", [Award("", names)]))).convert("RGB")
    off_gold = ImageChops.difference(picture, Image.new("RGB", picture.size, GOLD)).convert("L")
    mask = off_gold.point(lambda level: 255 * (level < 3))
    return mask.crop(mask.getbbox())


def test_conjuncts_are_joined():
    assert ink("क्ष").width < 0.7 * ink("क्‌ष").width


@pytest.mark.parametrize(("name", "spelt"), [("Asha❤", "Asha:heart:"), ("Asha♛", "Ashaq")])
def test_a_symbol_is_drawn_as_itself(name, spelt):
    boxed = draw("", "", [Award("", ("Asha\U0010fffd",))])
    assert draw("", "", [Award("", (name,))]) not in (boxed, draw("", "", [Award("", (spelt,))]))


def test_an_urdu_names_first_word_is_on_the_right_of_its_emoji():
    whole, first = ink("علی 🌙 خان"), ink("علی")
    rightmost = whole.crop((whole.width - first.width, 0, whole.width, whole.height))
    assert sum(rightmost.histogram()[255:]) == pytest.approx(sum(first.histogram()[255:]), rel=0.05)


@pytest.mark.parametrize("name", ['#panic("x")', "*Asha* $x$", '"\\', "// Asha", "<a> @b ]"])
def test_a_name_is_never_markup(name):
    assert ink(name).width > 20 * len(name)


def test_winners_who_tie_are_each_as_large_as_one_alone():
    alone, tied = ink("HENNA"), ink(*["HENNA"] * 5)
    rows = [bool(tied.crop((0, y, tied.width, y + 1)).getbbox()) for y in range(tied.height)]
    heights = [len(list(run)) for has_ink, run in groupby(rows) if has_ink]
    assert heights == [pytest.approx(alone.height, abs=2)] * 5
