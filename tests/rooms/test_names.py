import pytest

from game.refusal import Refusal
from rooms.names import clean_name, name_key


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
