"""Voice in real Chromium: joining, the ring's delay, upload, and audio through the server.

Give any of `joins`, `ring`, `upload` and `fallback` to run only those.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from bench import voice_fallback
from bench.voice_measures import NOTE_SENTENCES, spread
from tests.support import namespace
from tests.support.voice_phones import Studio, VoicePhone, studio
from tests.support.waiting import eventually

INSIDE = "--in-namespace"
JOINS = 20
SENTENCES = 15
UPLOAD_SECONDS = 15

# From a tap on the mic until audio has come from every other player.
TIME_TO_AUDIO = """([at, others]) => {
  window.heardAllAfter = null;
  setTimeout(() => {
    const tappedAt = Date.now();
    document.querySelector("[data-taps=mic]").click();
    const asking = setInterval(() => {
      const sounding = spied.connections.filter((it) => it.connectionState === "connected"
        && it.getReceivers()[0].getSynchronizationSources().length);
      if (sounding.length < others) return;
      heardAllAfter = Date.now() - tappedAt;
      clearInterval(asking);
    }, 20);
  }, at - Date.now());
}"""

NOTE_RINGS = """(face) => {
  window.rings = [];
  let wasLit = true;
  new MutationObserver(() => {
    const lit = face.classList.contains("talking");
    if (lit && !wasLit) rings.push(Date.now());
    wasLit = lit;
  }).observe(face, { attributeFilter: ["class"] });
}"""


def joins(place: Studio) -> None:
    seconds: list[float] = []
    for number in range(1, JOINS + 1):
        with place.for_one_test():
            phones = [place.phone(player) for player in place.party(4).players]
            for phone in phones:
                phone.mic.wait_for()
            at = time.time() * 1000 + 500
            for phone in phones:
                phone.page.evaluate(TIME_TO_AUDIO, [at, 3])
            try:
                for phone in phones:
                    phone.hears(*(other for other in phones if other is not phone))
            except AssertionError as failure:
                print(f"Join {number}: {failure}", flush=True)
            else:
                waits = [each.page.wait_for_function("() => heardAllAfter") for each in phones]
                seconds.append(max(wait.json_value() for wait in waits) / 1000)
                print(f"Join {number}: {seconds[-1]:.2f} s", flush=True)
    print(f"Four players tapping at once: {len(seconds)} of {JOINS} joins fully connected")
    print(f"Tap until all hear all: {spread(seconds, '{:.2f} s')}")


def ring(place: Studio) -> None:
    with place.for_one_test():
        talker, listener = _one_talker(place, seats=2)
        talker.page.evaluate(f"({NOTE_SENTENCES})(spied.mics[0])")
        for phone in (talker, listener):
            phone.face(talker).evaluate(NOTE_RINGS)
        time.sleep((SENTENCES + 2) * 2.7)
        starts = talker.page.evaluate("sentences")[1:-1]
        for whose, phone in (("Own", talker), ("Another's", listener)):
            rings = [at for at in phone.page.evaluate("rings") if at > starts[0] - 500]
            rings = [at for at in rings if at < starts[-1] + 2000]
            delays = [min((at - start for at in rings), key=abs) for start in starts]
            print(
                f"{whose} ring after speech reaches the mic: {spread(delays, '{:.0f} ms')}; "
                f"lit {len(rings)} times for {len(starts)} sentences"
            )


def upload(place: Studio) -> None:
    with place.for_one_test():
        talker, *listeners = _one_talker(place, seats=8)
        for phone in listeners:
            eventually(lambda it=phone: len(it.links()) == 7, "the whole mesh")
        time.sleep(10)  # ICE checks its paths more often at first.
        with_talker = _kilobits_a_second()
        talker.mic.tap()
        time.sleep(1)
        muted = _kilobits_a_second() / 8
    # The listeners' extra reports are counted against the talker.
    print(f"Upload at eight seats, with IP headers: talking {with_talker - 7 * muted:.0f} kbit/s")
    print(f"Upload at eight seats, with IP headers: muted {muted:.1f} kbit/s")


def _one_talker(place: Studio, seats: int) -> list[VoicePhone]:
    talker, *listeners = [place.phone(player) for player in place.party(seats).players]
    talker.mic.tap()
    for phone in listeners:
        phone.speaker.tap()
        phone.hears(talker)
    return [talker, *listeners]


def _kilobits_a_second() -> float:
    """All that every phone and the server send, as the namespace's kernel counts it."""

    def sent() -> int:
        lines = Path("/proc/net/dev").read_text().splitlines()
        counts = next(line for line in lines if "lo:" in line).split(":")[1].split()
        # Bytes sent, IP headers and all.
        return int(counts[8])

    before, started = sent(), time.monotonic()
    time.sleep(UPLOAD_SECONDS)
    return (sent() - before) * 8 / 1000 / (time.monotonic() - started)


# With the pause in each one's speech. Upload is measured on someone who never draws breath.
PARTS: dict[str, list[tuple[Callable[[Studio], None], float]]] = {
    "joins": [(joins, 0)],
    "ring": [(ring, 1.2)],
    "upload": [(upload, 0)],
    "fallback": [(voice_fallback.delay, 1.2), (voice_fallback.joining_and_cost, 0)],
}


def main(arguments: list[str]) -> None:
    if unknown := set(arguments) - {*PARTS, INSIDE}:
        sys.exit(f"Unknown: {', '.join(unknown)}. Give any of: {', '.join(PARTS)}")
    if INSIDE not in arguments:
        again = [*namespace.unshare(), sys.executable, "-m", "bench.voice", INSIDE, *arguments]
        sys.exit(subprocess.run(again).returncode)
    namespace.set_up_network()
    for name in arguments[1:] or PARTS:
        for measure, pause_seconds in PARTS[name]:
            with studio(pause_seconds) as place:
                measure(place)


if __name__ == "__main__":
    main(sys.argv[1:])
