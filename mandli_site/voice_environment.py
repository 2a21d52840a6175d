"""Reading voice's settings from the environment."""


def voice_settings() -> dict[str, object]:
    return {}
