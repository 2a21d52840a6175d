"""Messages on their way to a socket, as JSON."""

from typing import Any, Final

import msgspec

encode: Final = msgspec.json.Encoder().encode


class Message(msgspec.Struct, tag_field="type", kw_only=True):
    """Anything that the server sends as text."""


def joined(message: bytes, *more: bytes) -> bytes:
    """Add other JSON objects' keys to a message, which has some keys already and none of those.

    >>> joined(b'{"a":1}', b"{}", b'{"b":2}')
    b'{"a":1,"b":2}'
    """
    for part in more:
        if part != b"{}":
            message = b"%b,%b" % (message[:-1], part[1:])
    return message


def whole(name: str, shared: type[Message], own: type[msgspec.Struct]) -> Any:
    """The type of a message that is sent as a part for everyone joined to a viewer's own part."""
    fields = [
        (field.name, field.type, msgspec.field(default=field.default))
        for field in msgspec.structs.fields(own)
    ]
    tag = shared.__struct_config__.tag
    return msgspec.defstruct(name, fields, bases=(shared,), tag=tag, kw_only=True)
