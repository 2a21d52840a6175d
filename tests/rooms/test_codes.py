import math

import pytest

from rooms.codes import ALPHABET, LENGTH, new_code, read_code, spoken


def test_codes_are_too_many_to_guess_and_read_back_as_spoken():
    codes = {new_code() for _ in range(500)}
    assert len(codes) == 500
    assert all(read_code(spoken(code)) == code for code in codes)
    assert LENGTH * math.log2(len(ALPHABET)) > 45


@pytest.mark.parametrize(
    "typed",
    [
        "k7mx2p9qrt",
        " K7M X2P 9QRT\n",
        "K7M–X2P–9QRT",
        "Ｋ７ＭＸ２Ｐ９ＱＲＴ",
        "K७MX२P९QRT",
        "K7MXZP9QRT",
        "192.168.1.7:8000/r/k7mx2p9qrt",
        "https://cards.example.org/r/K7M%20X2P%209QRT/screen/",
        "Join us: https://cards.example.org/r/K7MX2P9QRT tonight at 9",
        "Room code K7M-X2P-9QRT",
        "K7M-X2P-9QRT aao",
        "game k7m x2p 9qrt hey",
        "ajaa k7m x2p 9qrt kya",
        "Bhagyashre (98765 43298) says: k7mx2p9qrt!",
        "call 9876543298, code *K7MX2P9QRT*",
        "कमरे का कोड K7M-X2P-9QRT है।",
        "کوڈ K7M-X2P-9QRT ہے",
        "房间代码K7M-X2P-9QRT快来",
        "see reddit.com/r/cards/ then K7M X2P 9QRT",
        "codeK7M-X2P-9QRT",
        "codek7mx2p9qrt",
        "ROOMCODEK7M X2P 9QRT",
        "yehk7m-x2p-9qrthai",
        "aaoK7MX2P9QRT",
        "K7MX2P9QRTaao",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert read_code(typed) == "K7MX2P9QRT"


def test_a_code_with_no_digit_is_told_from_the_words_round_it():
    assert read_code("hey kya game hai? ACD-EFG-HJKM, call 9876543298") == "ACDEFGHJKM"


@pytest.mark.parametrize(
    "typed", ["", "K7MX2P9QR", "K7MX2P9QRTT", "K7MX2P9QR0", "/r/", "\x00", "key K7MX-2P9Q-RT4A"]
)
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
