"""What the fake mics hear: made-up syllables, since noise suppression removes a steady tone."""

import math
import wave
from array import array

RATE = 48_000
SYLLABLE_SECONDS, GAP_SECONDS = 0.22, 0.08
# A pitch and the first two formants of a vowel, in hertz.
VOWELS = [(130, 730, 1090), (165, 300, 2200), (145, 570, 840), (190, 530, 1840), (120, 330, 870)]


def write_speech(path, pause_seconds):
    """A sentence of a second and a half, then a pause. Chromium plays it round and round."""
    samples = array("h")
    for vowel in VOWELS:
        samples.extend(_syllable(*vowel))
        samples.extend([0] * int(RATE * GAP_SECONDS))
    samples.extend([0] * int(RATE * pause_seconds))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path


def _syllable(pitch, *formants):
    weights = {
        n: sum(1 / (1 + ((n * pitch - formant) / 120) ** 2) for formant in formants)
        for n in range(1, 18)
    }
    scale = 16_000 / sum(weights.values())
    length = int(RATE * SYLLABLE_SECONDS)
    for index in range(length):
        seconds = index / RATE
        phase = 2 * math.pi * pitch * seconds * (1 - 0.3 * seconds)
        swell = min(1, index / 480, (length - index) / 1440)
        yield int(scale * swell * sum(w * math.sin(n * phase) for n, w in weights.items()))
