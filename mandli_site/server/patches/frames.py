"""Whole, unmasked WebSocket frames, as in RFC 6455 section 5.2."""


def text_frame(payload: bytes) -> bytes:
    return _frame(b"\x81", payload)


def binary_frame(payload: bytes) -> bytes:
    return _frame(b"\x82", payload)


def _frame(first_byte: bytes, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return first_byte + size.to_bytes(1) + payload
    if size < 2**16:
        return first_byte + b"\x7e" + size.to_bytes(2) + payload
    return first_byte + b"\x7f" + size.to_bytes(8) + payload
