"""Whole, unmasked WebSocket frames, as in RFC 6455 section 5.2."""

from struct import pack


def frame(payload: bytes, binary: bool = False) -> bytes:
    kind, size = 0x82 if binary else 0x81, len(payload)
    if size < 126:
        return pack("!BB", kind, size) + payload
    if size < 2**16:
        return pack("!BBH", kind, 126, size) + payload
    return pack("!BBQ", kind, 127, size) + payload
