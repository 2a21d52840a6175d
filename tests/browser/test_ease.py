import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.situations import after, lie, sit_as
from tests.game.game_of_bluffs.programs import Programs
from tests.support.waiting import eventually

pytestmark = pytest.mark.servers("daphne")

SWITCH = ".bar [data-large]"

# The test's Chromium has no voices, so this stands in for a phone's, which arrive late.
VOICES = """
window.said = [];
let asked = 0;
const voices = ["en-IN", "hi-IN"].map((lang) => ({ lang, voiceURI: lang, localService: true }));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(speechSynthesis, {
  getVoices: () => (asked++ ? voices : []),
  speak(line) {
    if (window.isRefusing) return line.onerror?.();
    if (line.text) said.push([line.lang, line.text]);
    line.onstart?.();
    line.onend?.();
  },
});
"""


def listening(phone, player):
    phone.context.add_init_script(VOICES)
    phone.become(player).page.locator(SWITCH).tap()
    phone.page.wait_for_function("() => said.length")
    return phone


def said(phone):
    return " ".join(text for _, text in phone.page.evaluate("said"))


def dealt(party, *phones):
    party.start()
    for each in phones:
        expect(each.page.locator("#play")).to_be_visible()


def test_the_switch_enlarges_every_page_and_speaks_hinglish_in_a_hindi_voice(phone, gather):
    party = gather()
    me = listening(phone(language="hi-latn"), party[1])
    expect(me.page.locator("html")).to_have_class("large")
    dealt(party, me)
    party.play_until_turn_of(after(party, after(party, party[1])))
    claimant = party.on_turn
    party.move("play", cards=claimant.round["hand"][:2], rank="K")
    eventually(lambda: said(me).endswith(f"{claimant.name} ने कहा, 2 बादशाह। अब आपकी बारी है।"))
    assert {language for language, _ in me.page.evaluate("said")} == {"hi-IN"}
    expect(me.visit("/").page.locator("html")).to_have_class("large")
    me.page.locator("[name=large]").tap()
    expect(me.page.locator("html.large")).to_have_count(0)


@pytest.mark.parametrize("game", ["bluff", "game-of-bluffs"])
def test_a_player_with_hints_hears_only_what_a_watcher_does(phone, gather, game):
    party = gather(4, game=game)
    party.host.do("settings", hints=True)
    watcher = party.join(watch=True)
    party.players.remove(watcher)
    phones = [listening(phone(), each) for each in (party[0], watcher)]
    if game == "bluff":
        dealt(party, *phones)
        for _ in range(3):
            lie(party)
            party.move("call")
        expected = "It was a lie!"
    else:
        party.host.do("settings", options={"first_hostess": "race", "drinks": "alcohol_free"})
        dealt(party, *phones)
        programs = Programs(party)
        programs.play_until(lambda view: view["phase"] == "trick")
        programs.play_until(lambda view: view["trick"]["number"] == 2, programs.random)
        expected = "took the trick."

    def heard(each):
        return " ".join(
            re.sub(r"It is \S+ turn\.|You have a choice to make\.", "", said(each)).split()
        )

    eventually(lambda: expected in heard(phones[1]) and heard(phones[0]) == heard(phones[1]))
    watcher.close()


def test_a_refused_voice_asks_for_a_tap_and_an_open_mic_hears_only_your_turn(phone, gather):
    party = gather()
    me = listening(phone(), party[1])
    dealt(party, me)
    party.play_until_turn_of(party[1])
    me.context.add_init_script("window.isRefusing = true")
    me.page.reload()
    expect(me.page.locator("#toast")).to_have_text("Tap the screen once to hear the table.")
    me.page.evaluate("window.isRefusing = false")
    me.page.locator("#ticker").tap()
    # As the voice panel marks it. The test's Chromium has no microphone.
    me.page.evaluate("document.querySelector('[data-taps=mic]').ariaPressed = 'true'")
    expect(me.page.locator("#menu [data-speech-note]")).to_contain_text("While your mic is on")
    for _ in range(3):
        party.move()
    eventually(lambda: said(me))
    ((_, line),) = me.page.evaluate("said")
    assert line.startswith("It is your turn.")
    assert line.endswith(f"{party[0].name} says 4 kings.")


def test_a_browser_with_no_speech_says_so_and_nobody_else_fetches_it(phone, gather):
    me = phone()
    me.context.add_init_script("delete window.speechSynthesis")
    fetched = []
    me.page.on("request", lambda request: fetched.append(request.url))
    me.become(gather().host)
    assert not any("aloud" in each for each in fetched)
    me.page.locator(SWITCH).tap()
    expect(me.page.locator("#lobby [data-speech-note]")).to_contain_text("cannot speak")
    assert any("aloud" in each for each in fetched)


def test_the_host_gives_a_longer_clock_in_a_round_and_a_turn_shows_over_the_menu(phone, gather):
    party = gather().start()
    party.play_until_turn_of(party[2])
    host = sit_as(phone(), party.host)
    screen = phone().visit(f"/r/{party.code}/screen/")
    host.tap("Menu")
    host.page.locator("#longer-clocks").get_by_label(party[2].name).select_option("360 seconds")
    for each in (host, screen):
        expect(each.page.locator(".on-turn .longer-clock")).to_have_text("Time ×3")
    expect(host.page.locator("#managed li", has_text="Time ×3")).to_contain_text(party[2].name)
    cues = host.page.locator(".turn-cue:visible")
    expect(cues).to_have_count(0)
    party.move()
    expect(cues).to_have_text(["Your turn"] * 2)
    assert host.page.evaluate("document.getAnimations().length") == 0
    host.page.emulate_media(reduced_motion="no-preference")
    expect(host.page.locator(".felt")).to_have_css("animation-name", "beckon")
    party.move()
    expect(cues).to_have_count(0)


def test_the_link_message_and_qr_code_follow_the_chosen_language(phone, gather):
    party = gather()
    page = phone().become(party.host).open_sheet("invite-sheet")
    for label, query, greeting in (("हिन्दी", "?lang=hi", "आओ"), ("As on their phone", "", "Come")):
        page.get_by_label("Invitation’s language").select_option(label)
        link = page.locator("#link").input_value()
        assert link.endswith(f"/r/{party.code}/{query}")
        message = unquote(page.locator("[data-invitation=whatsapp]").get_attribute("href"))
        assert f"?text={greeting}" in message
        assert message.endswith(link)
        assert ("lang=hi" in page.locator(".qr").get_attribute("src")) == bool(query)
