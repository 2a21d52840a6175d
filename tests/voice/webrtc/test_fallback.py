"""Audio through the server, in real browsers."""

import re

from playwright.sync_api import expect

from tests.support.voice_phones import MIX_IS_LOOPED, NO_WEBRTC_PATH
from tests.support.waiting import eventually

TALKING = re.compile("talking")
WITHOUT_WEBRTC = "delete window.RTCPeerConnection;"
REFUSING_WEBRTC = """window.RTCPeerConnection = function () {
  throw new DOMException("", "NotAllowedError");
};"""

# Listens to what the element that plays the mixed track is given.
MIX_SOUNDS = """() => {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context);
  const { srcObject } = document.querySelector("audio[data-member='0']");
  context.createMediaStreamSource(srcObject).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  window.mixSounds = () => {
    analyser.getFloatTimeDomainData(samples);
    return samples.some((sample) => sample > 0.05);
  };
}"""


def mix_sounds(phone):
    phone.page.evaluate(MIX_SOUNDS)
    eventually(lambda: phone.page.evaluate("mixSounds()"), "sound from the mixed track")


def count(phone, name):
    return phone.page.evaluate(f"fallback.{name}")


def test_pages_with_no_webrtc_hear_each_other_and_send_nothing_muted(studio):
    party = studio.party(2)
    [asha] = studio.talking([party[0]], script=REFUSING_WEBRTC)
    [bilal] = studio.talking([party[1]], script=WITHOUT_WEBRTC)
    for me, other in ((asha, bilal), (bilal, asha)):
        me.hears_through_server(other)
        me.sees(other, "on")
    mix_sounds(asha)
    asha.open_sheet()
    sheet = asha.page.get_by_role("dialog", name="Voice")
    expect(sheet.get_by_role("listitem").filter(has_text="Bilal")).to_contain_text(
        "Through the server"
    )
    expect(sheet.get_by_text("not encrypted from end to end")).to_be_visible()

    sheet.get_by_role("switch", name="Hear Bilal").uncheck()
    energy = count(asha, f"energy[{bilal.member}]")
    expect(asha.face(bilal)).not_to_have_class(TALKING)
    expect(asha.face(bilal)).to_have_class(TALKING)
    assert count(asha, f"energy[{bilal.member}]") == energy

    bilal.mic.tap()
    asha.page.keyboard.press("Escape")
    sent, received = count(bilal, "sent"), count(bilal, "received")
    eventually(lambda: count(bilal, "received") > received + 20, "over a second to pass")
    assert count(bilal, "sent") == sent


def test_only_the_pairs_without_a_path_use_the_server_and_only_until_there_is_one(studio):
    party = studio.party(3)
    asha = studio.phone(party[0], script=NO_WEBRTC_PATH)
    asha.page.clock.install()
    asha.mic.tap()
    [bilal] = studio.talking([party[1]])
    # On plain http there is no audio worklet, and listening must not need one.
    chitra = studio.phone(party[2], origin=f"http://lan.test:{studio.server.port}", permissions=[])
    chitra.speaker.tap()
    chitra.hears(bilal)
    chitra.hears_through_server(asha)
    asha.hears_through_server(bilal)
    eventually(lambda: bilal.page.evaluate(MIX_IS_LOOPED), "a track whose echo Chrome cancels")
    mix_sounds(bilal)

    asha.page.evaluate("hasPath = true")
    asha.page.clock.fast_forward(30_000)  # To the next attempt.
    for phone in (bilal, chitra):
        phone.hears(asha)
        expect(phone.page.locator("audio[data-member='0']")).to_have_count(0)
    expect(asha.page.locator("#voice-by-server")).to_have_attribute("hidden", "")
    sent, packets = count(asha, "sent"), bilal.counter("received", asha)
    eventually(lambda: bilal.counter("received", asha) > packets + 20, "more speech", every=0.2)
    assert count(asha, "sent") == sent
    assert bilal.open_connections() == 2
