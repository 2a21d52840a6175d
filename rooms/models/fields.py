import zlib
from typing import Any

import msgspec
from django.db import models


class CompressedJSONField(models.Field):
    """JSON stored as zlib's bytes, for large values that no query looks into."""

    empty_strings_allowed = False

    def __init__(self, *args: Any, **options: Any) -> None:
        options["editable"] = False
        super().__init__(*args, **options)

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_prep_value(self, value: Any) -> bytes | None:
        return None if value is None else zlib.compress(msgspec.json.encode(value))

    def from_db_value(self, value: bytes | None, *_: object) -> Any:
        return None if value is None else msgspec.json.decode(zlib.decompress(value))

    def value_to_string(self, obj: models.Model) -> Any:
        """`dumpdata` writes the JSON itself, as it does for a `JSONField`."""
        return self.value_from_object(obj)
