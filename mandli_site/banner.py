"""What `mandli serve` prints."""

import io
import sys

import qrcode
from django.conf import settings

from rooms import addresses


def banner(host: str, port: int) -> str:
    url = f"{settings.MANDLI_PUBLIC_URL or addresses.on_local_network(port)}/"
    lines = ["", f"Mandli is at {url}", _qr_code(url), f"Data is kept in {settings.DATA_DIR}"]
    if addresses.is_loopback(host) and not settings.MANDLI_PUBLIC_URL:
        lines.append(f"Listening on {host} only, so phones cannot join. Leave out --host for that.")
    lines.append("Press Ctrl+C to stop.")
    return "\n".join(lines)


def _qr_code(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(out=drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()
