import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from mandli_site.web.malformed import RefuseMalformed
from mandli_site.web.proxies import ProxyHeadersMiddleware
from mandli_site.web.static_files import StaticFiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mandli_site.settings")
pages = StaticFiles(get_asgi_application())

from mandli_site.routing import sockets  # noqa: E402 (models need Django set up first)
from mandli_site.tunnels.sharing import NoteVisitors  # noqa: E402
from mandli_site.web.allowance import TakeTurns  # noqa: E402

routes = ProtocolTypeRouter({"http": NoteVisitors(TakeTurns(pages)), "websocket": sockets})
application = ProxyHeadersMiddleware(RefuseMalformed(routes))
