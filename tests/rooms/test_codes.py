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
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert read_code(typed) == "K7MX2P9QRT"


@pytest.mark.parametrize("typed", ["", "K7MX2P9QR", "K7MX2P9QRTT", "K7MX2P9QR0", "/r/", "\x00"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
