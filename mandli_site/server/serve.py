"""`mandli serve`: migrate, say where friends can join, and serve."""

import argparse
import importlib.util
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Final

import django

from mandli_site.config import environment
from mandli_site.server.collector import Collector

# A phone that went to sleep closes nothing, so it is found out by pings.
PING_SECONDS: Final = 10
# After a restart everyone queues at once. Daphne's 5 seconds would turn them away to queue again.
ADMISSION_SECONDS: Final = 30
LARGEST_MESSAGE_READ: Final = 1024 * 1024
PUBLIC_STUN_SERVER: Final = "stun:stun.cloudflare.com:3478"
_FAST_EXTRA: Final = ("uvicorn", "websockets")


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_args(arguments)
    if options.server == "uvicorn" and not all(map(importlib.util.find_spec, _FAST_EXTRA)):
        sys.exit("mandli: --server uvicorn needs the `fast` extra: pip install '.[fast]'")
    os.environ["MANDLI_LISTEN_HOST"] = options.host
    os.environ["MANDLI_SHARING"] = "on" if options.share else "off"
    if options.share:
        _prepare_to_share(options.host)
    django.setup()

    from mandli_site.server.banner import announce
    from mandli_site.server.database import prepare_database
    from mandli_site.server.tunnels.sharing import sharing
    from rooms.live.hub import open_sockets

    listener = _listen(options.host, options.port)
    port = listener.getsockname()[1]
    _exit_in_order_on_signals()
    prepare_database()
    Collector(open_sockets).start()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if options.share:
            wanted = None if options.share is True else options.share
            stack.enter_context(sharing(wanted, options.host, port))
        else:
            announce(options.host, port)
        {"daphne": _run_daphne, "uvicorn": _run_uvicorn}[options.server](listener)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mandli serve", description="Serve Mandli.")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    # For the help text: `cli` has already taken it.
    parser.add_argument("--data", metavar="DIR", help="default: your user data folder")
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument(
        "--share",
        nargs="?",
        const=True,
        choices=["tailscale", "cloudflared"],
        help="give friends anywhere a link, through a tunnel (default: the first that is ready)",
    )
    return parser


def _prepare_to_share(host: str) -> None:
    if environment.text("MANDLI_PUBLIC_URL"):
        sys.exit("mandli: --share gets an address of its own. Unset MANDLI_PUBLIC_URL.")
    if host not in ("0.0.0.0", "127.0.0.1", "localhost"):
        sys.exit("mandli: --share needs Mandli to listen on 127.0.0.1. Leave out --host.")
    if not environment.text("MANDLI_TURN_URLS"):
        # Set but empty, it means none.
        os.environ.setdefault("MANDLI_STUN_URLS", PUBLIC_STUN_SERVER)


def _exit_in_order_on_signals() -> None:
    """uvicorn raises SIGTERM again once it has shut down, which would skip all cleaning up."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # A closed terminal, unless `nohup` has asked for that to be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _listen(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a second copy stops without touching the first's data."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as problem:
        sys.exit(f"mandli: cannot listen on {host}:{port} ({problem}). Try another --port.")
    listener.setblocking(False)
    return listener


def _run_daphne(listener: socket.socket) -> None:
    from mandli_site.asgi import application
    from mandli_site.server.patches.daphne_sockets import GuardedServer

    # Daphne binds for itself: it can be handed a socket only on Unix, and only for IPv4.
    host, port = listener.getsockname()[:2]
    listener.close()
    interface = host.replace(":", r"\:")
    GuardedServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        websocket_timeout=-1,
        websocket_connect_timeout=ADMISSION_SECONDS,
        websocket_handshake_timeout=ADMISSION_SECONDS,
        websocket_max_message_size=LARGEST_MESSAGE_READ,
    ).run()


def _run_uvicorn(listener: socket.socket) -> None:
    import uvicorn

    from mandli_site.asgi import application
    from mandli_site.server import request_limits
    from mandli_site.server.limit_middleware import LimitRequests, Listener

    listener = Listener(listener)
    config = uvicorn.Config(
        LimitRequests(application, listener),
        loop="asyncio:SelectorEventLoop",
        lifespan="off",
        timeout_graceful_shutdown=3,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        # The other parser would gather headers of any size.
        http="h11",
        h11_max_incomplete_event_size=request_limits.LARGEST_BODY_READ,
        timeout_keep_alive=request_limits.IDLE_SECONDS,
        ws="websockets-sansio",
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_max_size=LARGEST_MESSAGE_READ,
        ws_per_message_deflate=False,
    )
    uvicorn.Server(config).run(sockets=[listener])
