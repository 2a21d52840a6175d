"""The socket routes."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from rooms.live.consumers import MemberConsumer, ScreenConsumer
from voice.consumers import VoiceConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


# Django's stubs know only HTTP views.
route: Any = re_path

sockets = URLRouter(
    [
        route(r"^ws/rooms/(?P<code>[^/]+)/$", MemberConsumer.as_asgi()),
        route(r"^ws/rooms/(?P<code>[^/]+)/screen/$", ScreenConsumer.as_asgi()),
        route(r"^ws/rooms/(?P<code>[^/]+)/voice/$", VoiceConsumer.as_asgi()),
        route(r"", NoSuchSocket.as_asgi()),
    ]
)
