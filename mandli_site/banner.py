"""What `mandli serve` prints."""

from django.conf import settings

from rooms import addresses
from rooms.records.lettering import shapes_indian_scripts
from rooms.terminal import qr_code
from voice.config import VoiceConfig


def banner(host: str, port: int) -> str:
    url = f"{settings.MANDLI_PUBLIC_URL or addresses.on_local_network(port)}/"
    lines = ["", f"Mandli is at {url}", qr_code(url), f"Data is kept in {settings.DATA_DIR}"]
    if addresses.is_loopback(host) and not settings.MANDLI_PUBLIC_URL:
        lines.append(f"Listening on {host} only, so phones cannot join. Leave out --host for that.")
    lines += _about_voice(settings.MANDLI_VOICE, url)
    if not shapes_indian_scripts():
        lines.append(
            "Recap pictures will spell Indian names in Latin letters: "
            "install fonts-noto-core and libfribidi0."
        )
    lines.append("Press Ctrl+C to stop.")
    return "\n".join(lines)


def _about_voice(config: VoiceConfig, url: str) -> list[str]:
    if config.relay_only:
        reach = "all goes through your TURN server, which hides players' addresses from each other."
    elif config.turn_urls:
        reach = "goes direct where it can, and otherwise through your TURN server."
    elif config.stun_urls:
        reach = "has no TURN server: it joins most home networks, but often fails on mobile data."
    else:
        reach = "has no STUN or TURN server: it works only between devices on one network."
    lines = [f"Voice {reach}"]
    if not url.startswith("https:"):
        lines.append("Without https, phones can listen but not talk. See docs/voice.md.")
    return lines
