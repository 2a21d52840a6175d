"""The codec, the jitter buffer and the ring, given made-up input in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE
from voice.audio import FRAME_BYTES

IMPORT = """
const { sources } = JSON.parse(document.getElementById("assets").textContent);
const load = (name) => import(`${sources}js/voice/fallback/${name}.js`);"""
# Only the second frame is decoded, as after a drop.
ROUND_TRIP = """
const { Encoder, decode } = await load("frames");
const tone = (from) => new Float32Array(840).map((_, at) => 0.3 * Math.sin((from + at) / 5));
const encoder = new Encoder();
encoder.encode(tone(0), 0.1, 0);
const frame = new Uint8Array(encoder.encode(tone(840), 0.1, 2 ** 32 + 60));
const { samples, ...header } = decode(new Uint8Array([0, 0, 0, 0, 0, 0, 1, 2, ...frame]).buffer);
const error = Math.max(...tone(840).map((sample, at) => Math.abs(sample - samples[at])));
return { ...header, error, bytes: frame.length };"""
# How long after it was spoken each frame is played, given when it arrives.
DELAYS = """
const { JitterBuffer } = await load("jitter-buffer");
const buffer = new JitterBuffer();
return given.map(([spoken, arrives]) => {
  const stamp = (2 ** 32 - 500 + spoken) >>> 0;
  const start = buffer.isLate(stamp, arrives) ? null : buffer.place(stamp, arrives);
  return start && start - spoken;
});"""
# Safari's level for a quiet room, in every packet.
FAINT_NOISE = """() => {
  let rtpTimestamp = 0;
  RTCRtpReceiver.prototype.getSynchronizationSources = () =>
    [{ rtpTimestamp: ++rtpTimestamp, audioLevel: rtpTimestamp < 40 ? 0.1 : 0.01 }];
}"""


def test_a_frame_decodes_alone_and_a_backlog_is_dropped(studio):
    page = studio.phone(studio.party(1).host).page

    def run(body, given=None):
        return page.evaluate(f"async (given) => {{ {IMPORT} {body} }}", given)

    frame = run(ROUND_TRIP)
    assert frame.pop("error") < 0.01
    assert frame == {"member": 258, "stamp": 60, "level": 0.1, "bytes": FRAME_BYTES}

    spoken = range(0, 6000, 60)
    assert set(run(DELAYS, [(at, at + 10) for at in spoken])) == {50}
    stalled = run(DELAYS, [(at, 3000 if 1000 < at < 3000 else at + 10) for at in spoken])
    assert stalled[17:45] == [None] * 28
    assert None not in stalled[55:]
    assert max(stalled[55:]) <= 140
    slower = run(DELAYS, [(at, at + (10 if at < 1000 else 700)) for at in spoken])
    assert None not in slower[30:]


def test_safaris_level_for_faint_noise_lets_the_ring_go_out(studio):
    me, friend = (studio.phone(player) for player in studio.party(2).players)
    for phone in (me, friend):
        phone.speaker.tap()
    me.sees(friend, "listening")
    me.page.wait_for_function("() => spied.connections[0]?.connectionState === 'connected'")
    me.page.evaluate(FAINT_NOISE)
    expect(me.face(friend)).to_have_class(re.compile("talking"))
    expect(me.face(friend)).not_to_have_class(re.compile("talking"))


def test_the_buttons_are_labelled_and_fit_and_audio_code_waits_for_a_tap(studio):
    party = studio.party(3).start()
    for language, labels in (("hi", ["माइक", "स्पीकर"]), ("hi-latn", ["Mic", "Speaker"])):
        page = studio.phone(party.host, viewport=SMALL_PHONE, language=language).page
        expect(page.locator(".voice-tools button:visible")).to_have_text(labels)
        audit(page, f"the bar in {language}")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert [url for url in loaded if re.search("voice/(fallback|mesh|paths|peer)", url)] == []
