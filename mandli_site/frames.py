def text_frame(payload: bytes) -> bytes:
    """A whole, unmasked WebSocket text frame, as in RFC 6455 section 5.2."""
    size = len(payload)
    if size < 126:
        return bytes([0x81, size]) + payload
    if size < 2**16:
        return b"\x81\x7e" + size.to_bytes(2) + payload
    return b"\x81\x7f" + size.to_bytes(8) + payload
