"""The data folder with its secret key, and the fingerprint of the static files."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import django
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from mandli_site.config.environment import folder_named, text


def data_folder() -> Path:
    usual = platformdirs.user_data_path("mandli", appauthor=False)
    folder = folder_named("MANDLI_DATA", default=usual)
    try:
        # Private, because the database holds the hidden cards.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise _unusable(folder, problem) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("MANDLI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_secret_key(path)
        key = path.read_text(errors="replace").strip()
    except OSError as problem:
        raise _unusable(path, problem) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")
    return key


def _make_secret_key(path: Path) -> None:
    # Linked into place, so that two processes starting together agree on one whole key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def _unusable(path: Path, problem: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"MANDLI_DATA (--data) cannot be used: {path}: {problem.strerror}.")


def fingerprint(folder: Path) -> str:
    """A short name that changes whenever any file in the folder does, or the admin's files may."""
    digest = hashlib.sha256(django.get_version().encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
