"""Serving the static files, compressed, in front of Django.

Through Django's middleware each file would cost as much CPU as a page, on the loop that the tables
share. ServeStatic sends a compressed copy if there is one beside a file. There is no collectstatic
step, so such copies are made in the data folder when a file is first asked for.
"""

import asyncio
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Final
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

_PATHSEND: Final = "http.response.pathsend"


class StaticFiles:
    def __init__(self, pages: Any) -> None:
        self._pages = pages
        self._server = ServeStaticASGI(
            pages,
            max_age=settings.STATIC_MAX_AGE,
            allow_all_origins=False,
            add_headers_function=_forbid_sniffing,
        )
        self._folder = Path(settings.DATA_DIR, "static", settings.STATIC_VERSION)
        # Of two with one name, the first wins.
        self._sources = dict(reversed(list(_every_file())))
        self._served: dict[str, list[Path]] = {}
        self._preparing = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        url = scope["path"]
        if url not in self._sources:
            return await self._pages(scope, receive, send)
        if settings.DEBUG:  # Afresh each time, because it is being edited.
            self._server.add_file_to_dictionary(url, str(self._sources[url]))
        elif not self._is_ready(url):
            async with self._preparing:
                if not self._is_ready(url):
                    await asyncio.to_thread(self._prepare, url)
        scope = scope | {"extensions": {_PATHSEND: {}}}
        return await self._server(scope, receive, partial(_send, send))

    def _is_ready(self, url: str) -> bool:
        """The operator, or another release, may delete the copies at any time."""
        return url in self._served and all(path.exists() for path in self._served[url])

    def _prepare(self, url: str) -> None:
        paths = [self._sources[url]]
        # With a full disk the file is sent uncompressed.
        with suppress(OSError):
            if not self._served:
                self._drop_other_releases()
            paths = _copies(paths[0], self._folder / url.removeprefix(settings.STATIC_URL))
        self._server.add_file_to_dictionary(url, str(paths[0]))
        self._served[url] = paths

    def _drop_other_releases(self) -> None:
        for folder in self._folder.parent.glob("[0-9a-f]" * len(self._folder.name)):
            if folder != self._folder:
                shutil.rmtree(folder, ignore_errors=True)


async def _send(send: Any, message: dict[str, Any]) -> None:
    if "headers" in message:
        # The ETag does its work, and it would add a kilobyte to a first visit.
        message["headers"] = [it for it in message["headers"] if it[0].lower() != b"last-modified"]
    elif message["type"] == _PATHSEND:
        # The files are small. Left to stream one, ServeStatic would start a thread for it.
        body = Path(message["path"]).read_bytes()  # noqa: ASYNC240
        message = {"type": "http.response.body", "body": body}
    await send(message)


def _every_file() -> Iterator[tuple[str, Path]]:
    for finder in finders.get_finders():
        for name, storage in finder.list(None):
            url = Path(getattr(storage, "prefix", None) or "", name).as_posix()
            yield f"{settings.STATIC_URL}{url}", Path(storage.path(name))


def _copies(source: Path, copy: Path) -> list[Path]:
    """The plain file, and then the compressed ones beside it."""
    compressor = Compressor(quiet=True)
    if not compressor.should_compress(source.name):
        return [source]
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Moved into place, because another process may be sending the same files.
    with tempfile.TemporaryDirectory(dir=copy.parent) as drafts:
        draft = shutil.copy2(source, drafts)
        made = map(Path, (draft, *compressor.compress(draft)))
        return [each.replace(copy.with_name(each.name)) for each in made]


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
