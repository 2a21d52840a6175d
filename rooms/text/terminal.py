"""Showing a link to a phone from a terminal."""

import io
import sys

import qrcode


def qr_code(url: str) -> str:
    """The code in block characters, or nothing if the terminal cannot print them."""
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(out=drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()
