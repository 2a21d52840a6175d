"""`mandli serve`: migrate, say where friends can join, and serve."""

import argparse
import importlib.util
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

import django

from mandli_site.server.collector import Collector
from mandli_site.server.machine import Caretaker, allow_more_files

# A phone that went to sleep closes nothing, so it is found out by pings.
PING_SECONDS: Final = 10
# After a restart everyone queues at once. Daphne's 5 seconds would turn them away to queue again.
ADMISSION_SECONDS: Final = 30
LARGEST_MESSAGE_READ: Final = 1024 * 1024
_FAST_EXTRA: Final = ("uvicorn", "websockets")


def main(arguments: Sequence[str]) -> None:
    options = _parser().parse_args(arguments)
    if options.server == "uvicorn" and not all(map(importlib.util.find_spec, _FAST_EXTRA)):
        sys.exit("mandli: --server uvicorn needs the `fast` extra: pip install '.[fast]'")
    os.environ["MANDLI_LISTEN_HOST"] = options.host
    django.setup()

    from mandli_site.server.database import prepare_database
    from mandli_site.tunnels.sharing import switch
    from rooms.live.hub import open_sockets
    from rooms.records import posters

    switch.host = options.host
    if options.share and switch.obstacle:
        sys.exit(f"mandli: {switch.obstacle}")
    listener = _take_port(options)
    switch.port = listener.getsockname()[1]
    _exit_in_order_on_signals()
    allow_more_files()
    prepare_database()
    posters.compiler()
    Collector(open_sockets).start()
    Caretaker(open_sockets).start()
    try:
        with suppress(KeyboardInterrupt):
            _set_reach(options.share)
            if options.open:
                threading.Thread(target=_open_desk, args=[switch.port], daemon=True).start()
            {"daphne": _run_daphne, "uvicorn": _run_uvicorn}[options.server](listener)
    finally:
        switch.turn_to(None)


def _take_port(options: argparse.Namespace) -> socket.socket:
    from mandli_site.desk import guard
    from mandli_site.server.listening import AlreadyRunning, listen

    # Someone who has double-clicked cannot be asked to try another --port.
    ports = range(options.port, options.port + (10 if options.open else 1))
    try:
        return listen(options.host, ports)
    except AlreadyRunning as running:
        news = f"Mandli is running already. Your desk: {guard.link(running.port)}"
        if not options.open:
            sys.exit(f"mandli: {news}")
        print(news)
        _open_desk(running.port)
        sys.exit()


def _set_reach(share: str | bool | None) -> None:
    """As the option says, or else as the desk's switch was left."""
    from mandli_site.desk import guard
    from mandli_site.server.banner import announce
    from mandli_site.tunnels.programs import PROGRAMS
    from mandli_site.tunnels.sharing import switch
    from rooms.operating import choices

    switch.announce = partial(announce, switch.host, switch.port)
    if share:
        switch.turn_on_or_exit(share if isinstance(share, str) else None)
    elif (chosen := PROGRAMS.get(choices.read().share)) and not switch.obstacle:
        print(
            f"Opening {chosen.title}, as chosen at your desk: {guard.link(switch.port)}", flush=True
        )
        switch.turn_to(chosen)
    else:
        switch.announce(None)


def _open_desk(port: int) -> None:
    from mandli_site.desk import guard
    from mandli_site.web.recognising import doubt_about

    for _ in range(100):
        if not doubt_about(f"http://127.0.0.1:{port}"):
            break
        time.sleep(0.2)
    webbrowser.open(guard.link(port))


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
    parser.add_argument(
        "--open", action="store_true", help="open the desk, on a later port if this one is taken"
    )
    return parser


def _exit_in_order_on_signals() -> None:
    """uvicorn raises SIGTERM again once it has shut down, which would skip all cleaning up."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # A closed terminal, unless `nohup` has asked for that to be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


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
