"""Chromium phones with a fake mic, and what they hear: by WebRTC, or through the server."""

import re
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsers import Phone, chromium
from tests.support.players import Party
from tests.support.servers import Server
from tests.support.voice_sound import write_speech
from tests.support.waiting import eventually

AUDIBLE = 0.002
"""Of `totalAudioEnergy`: a syllable or so."""

# Keeps hold of what the page makes, and changes nothing.
SPY = """
window.spied = { connections: [], mics: [] };
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...given) {
    super(...given);
    spied.connections.push(this);
  }
};
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wishes) => {
    const stream = await open(wishes);
    spied.mics.push(stream.getAudioTracks()[0]);
    return stream;
  };
}"""

# Adds up, for each talker, the sound that the page plays from the voice socket's binary frames.
SPY_ON_FALLBACK = """
window.fallback = { energy: {}, received: 0, sent: 0, talker: null };
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string") return;
      fallback.talker = Number(new DataView(data).getBigUint64(0));
      fallback.received += 1;
    });
  }
  send(data) {
    if (typeof data !== "string") fallback.sent += 1;
    super.send(data);
  }
};
AudioBufferSourceNode.prototype.start = new Proxy(AudioBufferSourceNode.prototype.start, {
  apply(start, source, given) {
    const player = document.querySelector("audio[data-member='0']");
    if (source.context.state === "running" && player && !player.paused && !player.muted) {
      const squares = source.buffer.getChannelData(0).reduce((sum, it) => sum + it * it, 0);
      fallback.energy[fallback.talker] ??= 0;
      fallback.energy[fallback.talker] += squares / source.buffer.sampleRate;
    }
    return start.apply(source, given);
  },
});"""

NO_WEBRTC_PATH = """
window.hasPath = false;
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(given) {
    super(hasPath ? given : { ...given, iceServers: [], iceTransportPolicy: "relay" });
  }
};"""
"""A `script` for a phone that can form no WebRTC connection, until its page sets `hasPath`."""

MIXED_TRACK = "document.querySelector(`audio[data-member='0']`).srcObject.getTracks()[0]"
MIX_IS_LOOPED = f"spied.connections.some((it) => it.getReceivers()[0]?.track === {MIXED_TRACK})"

STATISTICS = """async () => Promise.all(
  spied.connections.filter((it) => it.connectionState === "connected").map(async (it) => {
    const stats = await it.getStats();
    const first = (type) => [...stats.values()].find((each) => each.type === type);
    const track = it.getReceivers()[0]?.track;
    const player = [...document.querySelectorAll("audio")]
      .find((audio) => audio.srcObject.getTracks()[0] === track);
    const pair = stats.get(first("transport")?.selectedCandidatePairId);
    return {
      member: Number(player?.dataset.member),
      energy: first("inbound-rtp")?.totalAudioEnergy ?? 0,
      received: first("inbound-rtp")?.packetsReceived ?? 0,
      sent: first("outbound-rtp")?.packetsSent ?? 0,
      path: [pair?.localCandidateId, pair?.remoteCandidateId].map((id) => stats.get(id)),
      description: it.remoteDescription?.sdp,
    };
  }))"""


def hears_through_server(page, member):
    """Wait for new sound from a member, on any page that was given `SPY_ON_FALLBACK`."""

    def energy():
        return page.evaluate(f"fallback.energy[{member}] ?? 0")

    enough = energy() + AUDIBLE
    eventually(lambda: energy() > enough, f"member {member} to be heard", every=0.1)


class VoicePhone(Phone):
    def __init__(self, browser, player, origin=None, script="", **options):
        defaults = {"permissions": ["microphone"], "service_workers": "block"}
        super().__init__(browser, origin or player.server.url, **defaults | options)
        self.member = player.member
        self.context.add_init_script(SPY + SPY_ON_FALLBACK + script)
        self.become(player)

    @property
    def mic(self):
        return self.page.get_by_role("banner").get_by_role("button", name=re.compile("mic", re.I))

    @property
    def speaker(self):
        bar = self.page.get_by_role("banner")
        return bar.get_by_role("button", name=re.compile("speaker", re.I))

    def face(self, other):
        return self.page.locator(f'main :is(.person, .seat):visible [data-member="{other.member}"]')

    def sees(self, other, mark):
        if mark:
            expect(self.face(other)).to_have_attribute("data-voice", mark)
        else:
            expect(self.face(other)).not_to_have_attribute("data-voice", re.compile(""))

    def open_sheet(self):
        self.tap("Menu")
        self.page.locator("#voice-in-menu").tap()

    def links(self):
        """The statistics of each working connection, by member."""
        return {link["member"]: link for link in self.page.evaluate(STATISTICS)}

    def counter(self, name, other):
        return self.links().get(other.member, {}).get(name, 0)

    def hears(self, *others):
        """Wait for new sound from each, by WebRTC."""
        least = {}
        waiting = {other.member for other in others}

        def heard_all():
            for member, link in self.links().items():
                least[member] = min(least.get(member, link["energy"]), link["energy"])
                if link["energy"] > least[member] + AUDIBLE:
                    waiting.discard(member)
            return not waiting

        # Statistics are dear, and asking too often starves the audio.
        eventually(heard_all, f"member {self.member} to hear {waiting}", every=0.2)

    def hears_through_server(self, *others):
        for other in others:
            hears_through_server(self.page, other.member)

    def spied(self, expression):
        return self.page.evaluate(f"spied.{expression}")

    def open_connections(self):
        return self.spied("connections.filter((it) => it.connectionState !== 'closed').length")

    def working_connections(self):
        return self.spied("connections.filter((it) => it.connectionState === 'connected').length")

    def open_mics(self):
        return self.spied("mics.filter((it) => it.readyState === 'live').length")


class Studio:
    """One browser and one server for many tests, each started when it is first wanted."""

    def __init__(self, stack, pause_seconds):
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._stack = stack
        self._pause_seconds = pause_seconds

    @cached_property
    def browser(self):
        speech = write_speech(self.folder / "speech.wav", self._pause_seconds)
        flags = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={speech}",
        ]
        return self._stack.enter_context(chromium(*flags))

    @cached_property
    def server(self):
        return self._stack.enter_context(Server(self.folder / "server", MANDLI_RATE_LIMITS="off"))

    @contextmanager
    def for_one_test(self):
        """A script error, a CSP violation or a server's traceback fails the test."""
        self._phones = []
        logged_before = len(self.server.output)
        with ExitStack() as self._for_now:
            try:
                yield
            finally:
                logged = self.server.output[logged_before:]
                assert "Traceback" not in logged, logged
            for phone in self._phones:
                phone.forgive("Service Worker registration blocked")
            problems = [problem for phone in self._phones for problem in phone.problems]
        assert problems == [], problems

    def start(self, service, **environment):
        folder = tempfile.mkdtemp(dir=self.folder)
        return self._for_now.enter_context(service(folder, **environment))

    def party(self, size, server=None, mode="door"):
        party = self._for_now.enter_context(Party(server or self.server, size=size, mode=mode))
        party.host.do("settings", turn_seconds=120)
        return party

    def phone(self, player, **options):
        self._phones.append(phone := VoicePhone(self.browser, player, **options))
        self._for_now.callback(phone.context.close)
        return phone

    def talking(self, players, **options):
        phones = [self.phone(player, **options) for player in players]
        for phone in phones:
            phone.mic.tap()
        return phones


@contextmanager
def studio(pause_seconds=1.2):
    with ExitStack() as stack:
        yield Studio(stack, pause_seconds)
