"""What `mandli serve` prints."""

from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, connection

from mandli_site.desk import guard
from mandli_site.tunnels.programs import TunnelProgram
from rooms.models import Room
from rooms.text.terminal import qr_code
from rooms.web import addresses
from voice.config import VoiceConfig


def announce(host: str, port: int, tunnel: TunnelProgram | None = None) -> None:
    """Print the banner, and keep its address for the next run and for `mandli link`."""
    earlier, origin = addresses.remembered_origin(), _origin(port)
    moved_from = earlier if earlier != origin and _has_rooms() else ""
    # A full disk must not keep the link from the operator.
    with suppress(OSError):
        addresses.remember_origin(origin)
    print(banner(host, port, tunnel, moved_from), flush=True)


def banner(host: str, port: int, tunnel: TunnelProgram | None = None, moved_from: str = "") -> str:
    url = f"{_origin(port)}/"
    lines = ["", f"Mandli is at {url}", qr_code(url), *_about_reach(host, port, tunnel)]
    lines += _about_voice(settings.MANDLI_VOICE, url)
    lines.append(f"Data is kept in {settings.DATA_DIR}")
    if moved_from:
        lines += [
            "",
            f"The address has changed: it was {moved_from}/",
            "Rooms and points are safe, but browsers are strangers at a new address.",
            "You go first: open your room from the desk. Then let the others in.",
            "",
        ]
    lines.append(f"Your desk, on this computer: {guard.link(port)}")
    lines.append("Press Ctrl+C to stop.")
    return "\n".join(lines)


def _origin(port: int) -> str:
    return addresses.public_origin() or addresses.on_local_network(port)


def _has_rooms() -> bool:
    try:
        return Room.objects.exists()
    except DatabaseError:
        return True
    finally:
        # This thread has no request whose end would do it.
        connection.close()


def _about_reach(host: str, port: int, tunnel: TunnelProgram | None) -> list[str]:
    if tunnel:
        return [
            f"This link is for friends anywhere, through {tunnel.title}.",
            tunnel.about_address,
            f"On this computer use http://localhost:{port}/ instead. It never changes, "
            "and its invitations carry the public link.",
        ]
    if settings.MANDLI_PUBLIC_URL:
        return []
    if addresses.is_loopback(host):
        return [
            f"Listening on {host} only, so that link does not answer and phones cannot join.",
            f"On this computer, open http://localhost:{port}/. For phones, leave out --host.",
        ]
    if addresses.works_anywhere(_origin(port)):
        return []
    return ["This link works only on this Wi-Fi. For friends elsewhere, use the desk or --share."]


def _about_voice(config: VoiceConfig, url: str) -> list[str]:
    lines = [f"Voice {_voice_paths(config)}"]
    if config.stun_in_use and not config.relay_only:
        servers = ", ".join(each.partition(":")[2] for each in config.stun_in_use)
        lines.append(f"To find a direct path, browsers in voice ask the STUN server {servers}.")
    if not url.startswith("https:"):
        lines.append("Without https, phones can listen but not talk. --share gives you https.")
    return lines


def _voice_paths(config: VoiceConfig) -> str:
    if config.relay_only:
        last_resort = " or this server" if config.fallback else ""
        return (
            f"all goes through your TURN server{last_resort}, "
            "which hides players' addresses from each other."
        )
    if config.turn_urls:
        last_resort = " or this server" if config.fallback else ""
        return f"goes direct where it can, and otherwise through your TURN server{last_resort}."
    if config.fallback:
        return (
            "goes direct where it can, and otherwise through this server, which keeps none of it."
        )
    if config.stun_in_use:
        return "has no TURN server: it joins most home networks, but often fails on mobile data."
    return "has no STUN or TURN server: it works only between devices on one network."
