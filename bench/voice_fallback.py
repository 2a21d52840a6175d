"""Audio through the server: the `fallback` part of bench/voice.py."""

import re
import subprocess
import time
from contextlib import suppress

import psutil

from bench.voice_measures import NOTE_SENTENCES, spread
from tests.support.servers import Server, program
from tests.support.voice_phones import MIX_IS_LOOPED, MIXED_TRACK, NO_WEBRTC_PATH, Studio
from tests.support.voice_sockets import Caller
from voice.audio import ACK_EVERY, FRAME_BYTES

JOINS = 5
SENTENCES = 10
SENTENCE_SECONDS = 2.7
STEADY_SECONDS = 15
FRAME_SECONDS = 0.06
TCP_AND_IP_BYTES = 52

TAP_UNTIL_HEARD = """(member) => new Promise((resolve) => {
  const tappedAt = performance.now();
  document.querySelector("[data-taps=mic]").click();
  setInterval(() => fallback.energy[member] && resolve(performance.now() - tappedAt), 20);
})"""


def delay(place: Studio) -> None:
    """From the talker's mic track to the track that the listener's <audio> element plays."""
    for way, is_looped in (("listening", False), ("mic on, through the echo loop", True)):
        with place.for_one_test():
            party = place.party(2)
            [talker] = place.talking([party[0]], script=NO_WEBRTC_PATH)
            listener = place.phone(party[1])
            (listener.mic if is_looped else listener.speaker).tap()
            listener.hears_through_server(talker)
            if is_looped:
                listener.page.wait_for_function(f"() => {MIX_IS_LOOPED}")
            talker.page.evaluate(f"({NOTE_SENTENCES})(spied.mics[0])")
            listener.page.evaluate(f"({NOTE_SENTENCES})({MIXED_TRACK})")
            time.sleep((SENTENCES + 2) * SENTENCE_SECONDS)
            spoken, heard = (each.page.evaluate("sentences") for each in (talker, listener))
        delays = [min((at - start for at in heard), key=abs) for start in spoken[1:-1]]
        print(f"Through the server, delay ({way}): {spread(delays, '{:.0f} ms')}", flush=True)


def joining_and_cost(place: Studio) -> None:
    with place.for_one_test():
        party = place.party(2)
        [talker] = place.talking([party[0]], script=NO_WEBRTC_PATH)
        seconds = []
        for _ in range(JOINS):
            newcomer = place.phone(party[1], script=NO_WEBRTC_PATH)
            newcomer.mic.wait_for()
            seconds.append(newcomer.page.evaluate(TAP_UNTIL_HEARD, talker.member) / 1000)
            newcomer.page.close()
        print(f"Through the server, tap until audio: {spread(seconds, '{:.2f} s')}", flush=True)

        listeners = [Caller(party.join()).join(fallback=True).listen(talker) for _ in range(7)]
        listeners[0].until(lambda it: it.said("audio"))
        before, started = _most_bytes_sent(place.server), time.monotonic()
        while time.monotonic() - started < STEADY_SECONDS:
            _read_and_acknowledge(listeners)
            time.sleep(FRAME_SECONDS)
        rate = (_most_bytes_sent(place.server) - before) * 8 / 1000 / (time.monotonic() - started)
        print(f"Through the server, a talker's upload to seven, with IP headers: {rate:.1f} kbit/s")
        for listener in listeners:
            listener.close()
    with place.for_one_test():
        _server_cpu(place)


def _server_cpu(place: Studio) -> None:
    """Programs stand in for the browsers, which would leave the server no core of its own."""
    callers = [Caller(player).join(fallback=True) for player in place.party(8).players]
    for caller in callers:
        caller.listen(*callers)
    frames = int(STEADY_SECONDS / FRAME_SECONDS)
    before, started = _cpu_seconds(place.server), time.monotonic()
    for number in range(frames):
        # Half a frame apart, as real talkers would not share the server's wakings.
        for half, talker in enumerate(callers[:2]):
            time.sleep(max(0, started + (number + half / 2) * FRAME_SECONDS - time.monotonic()))
            talker.socket.send(bytes(FRAME_BYTES))
            _read_and_acknowledge(callers)
    share = (_cpu_seconds(place.server) - before) / (time.monotonic() - started)
    delivered = sum(len(caller.sync().said("audio")) for caller in callers)
    print(
        f"Through the server, eight people with two talking: {share:.1%} of a core; "
        f"{delivered} of {2 * 7 * frames} frames delivered"
    )
    for caller in callers:
        caller.close()


def _read_and_acknowledge(callers: list[Caller]) -> None:
    for caller in callers:
        with suppress(TimeoutError):
            while True:
                if caller.receive(timeout=0)["type"] != "audio":
                    continue
                if (frames := len(caller.said("audio"))) % ACK_EVERY == 0:
                    caller.send("ack", frames=frames)


def _most_bytes_sent(server: Server) -> int:
    """By the busiest of the server's clients, as the kernel counts."""
    command = [program("ss", "iproute2"), "-tiH", f"dport = :{server.port}"]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    counts = re.findall(r"bytes_sent:(\d+).*? segs_out:(\d+)", listing)
    return max(int(sent) + int(segments) * TCP_AND_IP_BYTES for sent, segments in counts)


def _cpu_seconds(server: Server) -> float:
    assert server.process is not None, "the server has started"
    times = psutil.Process(server.process.pid).cpu_times()
    return float(times.user + times.system)
