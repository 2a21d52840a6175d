from itertools import combinations

import pytest

from game.refusal import Refusal
from rooms.text.names import clean_name, name_key, same_name


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "D'Souza-Rao, Jr.",
        "श्रीमती लक्ष्मी",
        "முருகன்",
        "عائشہ",
        "<b>&</b>",
        "x" * 24,
        "कि" * 24,
        "👩🏽‍👩🏽‍👧🏽‍👦🏽" * 24,
        "🇮🇳 ❤️",
    ],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "name_missing"),
        (" \n\u00a0", "name_missing"),
        ("\u200b\u200d\u3164\u2800", "name_missing"),
        ("\u0301", "name_missing"),
        ("\U0001d159", "name_missing"),
        ("\ufffc \U0001d159\u0301", "name_missing"),
        ("\U00013441\U00013442", "name_missing"),
        ("\ue000\uffff\U00050000", "name_missing"),
        ("x" * 25, "name_too_long"),
        ("a" + "\u0301" * 40, "name_too_long"),
    ],
)
def test_a_blank_or_overlong_name_is_refused(typed, code):
    with pytest.raises(Refusal) as refusal:
        clean_name(typed)
    assert refusal.value.code == code


def test_controls_and_direction_overrides_are_dropped():
    assert clean_name("\u202eAs\x00ha\r\nRao\ud800") == "Asha Rao"


@pytest.mark.parametrize(
    "other", ["ASHA RAO", "asharao", "A s h a Rao", "Ａｓｈａ Rao", "Asha\u200dRao"]
)
def test_case_spacing_and_width_do_not_make_a_new_name(other):
    assert name_key(clean_name(other)) == name_key("Asha Rao")


def test_a_vowel_sign_does():
    assert name_key("राम") != name_key("रमा")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Asha", "\u0410sha"),
        ("asha", "\u0410SHA"),
        ("Asha", "Ash\u0251"),
        ("Hari", "\u041dari"),
        ("Ira", "\u0406ra"),
        ("Mala", "\u039cala"),
        ("Coco", "\u0421\u043e\u0441\u043e"),
        ("Zoë", "Zo\u0451"),
        ("D'Souza", "D’Souza"),
        ("عل\u064a", "عل\u06cc"),
        ("عل\u064a", "عل\u0640\u064a"),
        ("\u0643مال", "\u06a9مال"),
        ("فاطم\u0647", "فاطم\u06c1"),
        ("\u0906शा", "\u0905\u093eशा"),
    ],
)
def test_names_that_look_alike_are_one_name(one, other):
    assert same_name(one, other)
    assert same_name(other, one)
    # Stored keys are unique in a room, where two such members may already be.
    assert name_key(one) != name_key(other)


def test_different_names_in_one_script_are_not():
    names = [
        *("Ali", "All", "Amit", "Arnit", "Amit 🎉", "Arnit 🎉", "Ian", "Lan", "Sila", "Sıla"),
        *("Jose", "José", "Bot 1", "Bot I", "🎉", "🎈", "राम", "रमा", "रीमा", "रिमा", "रोमा"),
        *("अमन", "आमन", "हंस", "हँस", "علی", "ولی", "حسن", "حسین", "ต้น", "ด้น", "Нур", "Нүр"),
    ]
    assert [pair for pair in combinations(names, 2) if same_name(*pair)] == []
