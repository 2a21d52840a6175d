"""Serving the static files, compressed, in front of Django.

Through Django's middleware each file would cost several times the CPU, on the loop that the tables
share. ServeStatic sends a compressed copy if there is one beside a file. There is no collectstatic
step, so such copies are made in the data folder when a file is first asked for.
"""

import asyncio
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor


class StaticFiles:
    def __init__(self, pages: Any) -> None:
        self._server = ServeStaticASGI(
            pages,
            max_age=settings.SERVESTATIC_MAX_AGE,
            allow_all_origins=settings.SERVESTATIC_ALLOW_ALL_ORIGINS,
            add_headers_function=_forbid_sniffing,
        )
        self._folder = Path(settings.DATA_DIR, "static", settings.STATIC_VERSION)
        # Under DEBUG the middleware serves each file afresh. Of two with one name, the first wins.
        self._sources = {} if settings.DEBUG else dict(reversed(list(_every_file())))
        self._served: dict[str, Path] = {}
        self._preparing = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        url = scope["path"]
        if url in self._sources and not self._is_ready(url):
            async with self._preparing:
                if not self._is_ready(url):
                    await asyncio.to_thread(self._prepare, url)
        await self._server(scope, receive, send)

    def _is_ready(self, url: str) -> bool:
        """The operator, or another release, may delete the copies at any time."""
        return url in self._served and self._served[url].exists()

    def _prepare(self, url: str) -> None:
        path = self._sources[url]
        # With a full disk the file is sent uncompressed.
        with suppress(OSError):
            if not self._served:
                self._drop_other_releases()
            path = _compressed_copy(path, self._folder / url.removeprefix(settings.STATIC_URL))
        self._server.add_file_to_dictionary(url, str(path))
        self._served[url] = path

    def _drop_other_releases(self) -> None:
        for folder in self._folder.parent.glob("[0-9a-f]" * len(self._folder.name)):
            if folder != self._folder:
                shutil.rmtree(folder, ignore_errors=True)


def _every_file() -> Iterator[tuple[str, Path]]:
    for finder in finders.get_finders():
        for name, storage in finder.list(None):
            url = Path(getattr(storage, "prefix", None) or "", name).as_posix()
            yield f"{settings.STATIC_URL}{url}", Path(storage.path(name))


def _compressed_copy(source: Path, copy: Path) -> Path:
    compressor = Compressor(quiet=True)
    if not compressor.should_compress(source.name):
        return source
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Moved into place, because another process may be sending the same files.
    with tempfile.TemporaryDirectory(dir=copy.parent) as drafts:
        draft = shutil.copy2(source, drafts)
        for made in map(Path, (*compressor.compress(draft), draft)):
            made.replace(copy.with_name(made.name))
    return copy


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
