"""Each failure says what to do, and leaves listening and the game working."""

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE
from tests.support.players import NAMES
from tests.support.voice_sockets import Caller

INSTAGRAM = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 334.0"

# The fake mic cannot be unplugged, and whatever Playwright does to a page counts as a tap.
REFUSE_MIC = """
navigator.mediaDevices.getUserMedia = async () => { throw new DOMException("", "%s"); };"""
WANT_A_TAP = """
let tapped = false;
addEventListener("click", () => { tapped = true; }, true);
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = async function () {
  if (!tapped) throw new DOMException("", "NotAllowedError");
  return play.call(this);
};"""


def test_whoever_cannot_have_a_mic_is_told_why_and_still_listens(studio):
    party = studio.party(2)
    [talker] = studio.talking([party[0]])
    cases = {
        "Allow it in this site's settings": {"permissions": []},
        "open the link in Chrome or Safari": {"permissions": [], "user_agent": INSTAGRAM},
        "only on https": {"origin": f"http://lan.test:{studio.server.port}", "permissions": []},
        "No mic was found": {"script": REFUSE_MIC % "NotFoundError"},
        "Another app is using the mic": {"script": REFUSE_MIC % "NotReadableError"},
    }
    for advice, options in cases.items():
        me = studio.phone(party[1], **options)
        me.mic.tap()
        expect(me.page.get_by_role("dialog", name="Voice")).to_contain_text(advice)
        me.hears(talker)
        talker.sees(me, "listening")
        me.tap("Leave voice")
        talker.sees(me, None)
        assert talker.open_connections() == 0
        me.page.close()


def test_a_browser_that_holds_back_sound_after_a_reload_asks_for_a_tap(studio):
    party = studio.party(2)
    talker, me = studio.talking(party.players, script=WANT_A_TAP)
    me.hears(talker)
    me.page.reload()
    expect(me.page.locator("#toast")).to_have_text("Tap the speaker to hear the others.")
    me.speaker.tap()
    me.hears(talker)
    expect(me.speaker).to_have_attribute("aria-pressed", "true")


def test_the_thirteenth_is_told_the_limit_on_a_sheet_that_suits_a_small_phone(studio):
    party = studio.party(8)
    watchers = [party.join(f"{name} watching", watch=True) for name in NAMES[:5]]
    callers = [Caller(player).join(mic="muted") for player in party.players[:12]]
    party.start()
    me = studio.phone(watchers[-1], viewport=SMALL_PHONE)
    me.sees(party.host, "muted")
    audit(me.page, "a table with voice")
    me.speaker.tap()
    sheet = me.page.get_by_role("dialog", name="Voice")
    expect(sheet).to_contain_text("Voice is full: it holds 12 people")
    expect(sheet).to_contain_text("In voice: 12 of 12")
    audit(me.page, "the voice sheet")
    for caller in callers:
        caller.close()
