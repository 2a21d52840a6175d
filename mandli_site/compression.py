from collections.abc import AsyncIterator
from typing import cast

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type") in ("image/png", "image/jpeg"):
            return response
        if isinstance(response, StreamingHttpResponse) and response.is_async:
            # Django 5.2 gzips each chunk by itself, and Chromium silently reads only the first.
            response.streaming_content = _whole(
                cast(AsyncIterator[bytes], response.streaming_content)
            )
        return super().process_response(request, response)


async def _whole(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield b"".join([chunk async for chunk in chunks])
