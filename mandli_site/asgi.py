import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from mandli_site.malformed import RefuseMalformed
from mandli_site.proxies import BehindProxies
from mandli_site.static_cache import StaticCache

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mandli_site.settings")
pages = StaticCache(get_asgi_application())

from mandli_site.sockets import sockets  # noqa: E402 (models need Django set up first)

routes = ProtocolTypeRouter({"http": pages, "websocket": sockets})
application = BehindProxies(RefuseMalformed(routes))
