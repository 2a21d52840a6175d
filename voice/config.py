from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class VoiceConfig:
    """How browsers find a way to each other. With nothing set, no other server is contacted."""

    stun_urls: tuple[str, ...] = ()
    turn_urls: tuple[str, ...] = ()
    turn_secret: str = field(default="", repr=False)
    relay_only: bool = False
    fallback: bool = True
    """Whether audio goes through Mandli when two browsers find no way to each other."""
