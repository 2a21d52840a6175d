"""Reading the environment for `settings`. A wrong value stops start-up with its name."""

import difflib
import os
import re
import sys
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Final

from django.core.exceptions import ImproperlyConfigured

# A shell takes these off a value. Docker's and systemd's files, and Windows' `set`, may not.
_QUOTES_OR_COMMENT: Final = re.compile(r"""^["'“‘]|\s#""")
_OFF: Final = ("off", "false", "no", "0")
_ON: Final = ("on", "true", "yes", "1")

# Every name that has been read. The first two are the Caddyfile's, and may be set beside ours.
_known_names = {"MANDLI_DOMAIN", "MANDLI_UPSTREAMS"}


def text(name: str) -> str:
    try:
        return _typed(name).encode().decode()
    except UnicodeError:
        raise ImproperlyConfigured(f"{name} must be text in UTF-8.") from None


def wrong(name: str, rule: str) -> ImproperlyConfigured:
    """It never repeats the value, which may hold a password."""
    hint = " (without quotes or a comment)" if _QUOTES_OR_COMMENT.search(_typed(name)) else ""
    return ImproperlyConfigured(f"{name} must {rule}{hint}.")


def _typed(name: str) -> str:
    _known_names.add(name)
    return os.environ.get(name, "").strip()


def refuse_misspelt_names() -> None:
    """Call this once every setting has been read.

    A name that is like none of them may be another program's, so it only gets a warning.
    """
    known = {name.removeprefix("MANDLI_"): name for name in _known_names}
    ignored = []
    for name in sorted(os.environ.keys() - _known_names):
        prefix, _, rest = name.strip().upper().replace("-", "_").partition("_")
        if not difflib.get_close_matches(prefix, ["MANDLI"], cutoff=0.8) or not os.environ[name]:
            continue
        alike = difflib.get_close_matches(rest, known, n=1, cutoff=0.75)
        if alike and not _typed(meant := known[alike[0]]):
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {meant}?")
        if prefix == "MANDLI":
            ignored.append(name)
    if ignored:
        warn(f"there is no such setting, so this is ignored: {', '.join(ignored)}")


def warn(sentence: str) -> None:
    print(f"mandli: {sentence}", file=sys.stderr)


def switch(name: str, *, default: bool) -> bool:
    typed = text(name).lower()
    if typed and typed not in _ON + _OFF:
        raise wrong(name, "be on or off")
    return typed in _ON if typed else default


def limit(name: str, *, default: int) -> int:
    if number := _whole_number(text(name) or str(default)):
        return number
    raise wrong(name, "be a whole number, 1 or more")


def number_or_off(name: str, *, default: int) -> int:
    """Off is 0, and on is the default."""
    typed = text(name).lower()
    if number := _whole_number(typed):
        return number
    if typed not in ("", *_ON, *_OFF):
        raise wrong(name, "be a whole number, or off")
    return 0 if typed in _OFF else default


def _whole_number(typed: str) -> int | None:
    # Much longer, and it would overflow the floats that rates are counted in.
    return int(typed) if re.fullmatch(r"\d{1,100}", typed) else None


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in text(name).replace(",", " ").split()]
    except ValueError:
        raise wrong(name, "list addresses or networks, such as 10.0.0.0/8") from None


def folder_named(name: str, *, default: Path) -> Path:
    typed = _typed(name)
    try:
        folder = Path(typed or default).expanduser().resolve()
        # Otherwise a new, empty folder would be made, and every room would seem to be lost.
        if _QUOTES_OR_COMMENT.search(typed) and not folder.is_dir():
            raise wrong(name, "be the path of a folder")
    except (OSError, RuntimeError) as problem:
        raise ImproperlyConfigured(f"{name} cannot be used: {problem}") from None
    return folder
