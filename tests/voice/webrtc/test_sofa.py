"""People in one room, among the far-away."""

import re

from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.waiting import eventually


def is_silent(phone):
    playing = "[...document.querySelectorAll('audio')].some((player) => !player.muted)"
    return not phone.page.evaluate(playing) and phone.open_mics() == 0


def test_a_phone_and_then_a_big_screen_carry_a_sofa_and_the_job_is_offered_on(studio):
    party = studio.party(3)
    asha, far = studio.talking([party[0], party[2]])
    bilal = studio.phone(party[1], viewport=SMALL_PHONE)
    bilal.open_sheet()
    bilal.tap("Same sofa as Asha")
    expect(bilal.page.get_by_text("Asha's device talks and plays")).to_be_visible()
    far.sees(bilal, "sofa")
    expect(far.page.locator("#voice-people")).to_contain_text("On a sofa with Bilal")
    expect(far.face(bilal)).to_have_class(re.compile("talking"))
    expect(bilal.face(far)).to_have_class(re.compile("talking"))
    assert is_silent(bilal)
    audit(bilal.page, "the voice sheet on a sofa")
    bilal.tap("Close")
    far.mic.tap()

    screen = studio.phone(party[1], viewport=DESKTOP).visit(f"/r/{party.code}/screen/")
    screen.tap("Use this screen's mic and speaker")
    expect(asha.page.locator("#toast")).to_contain_text("this one is silent")
    assert is_silent(asha)
    far.hears(screen)
    expect(far.page.locator("#voice-people")).to_contain_text("On the big screen")
    audit(screen.page, "a big screen with voice")

    screen.page.close()
    expect(asha.page.locator("#toast")).to_contain_text("Your sofa has no sound")
    asha.mic.tap()
    far.hears(asha)
    far.sees(bilal, "sofa")
    bilal.mic.tap()
    bilal.tap("Leave the sofa")
    eventually(lambda: not is_silent(bilal), "a phone of his own again")

    # Each taps a button that was drawn before the other's tap.
    asha.open_sheet()
    buttons = [
        asha.button("Same sofa as Bilal").element_handle(),
        bilal.button("Same sofa as Asha").element_handle(),
    ]
    for button in buttons:
        button.evaluate("(it) => it.click()")
    expect(asha.page.get_by_text("Bilal's device talks and plays")).to_be_visible()
    expect(bilal.page.get_by_text("This device talks and plays")).to_be_visible()
    eventually(lambda: is_silent(asha) and not is_silent(bilal), "one speaker for both")


def test_a_screen_that_no_member_opened_is_told_how_to_get_voice(studio):
    party = studio.party(1)
    screen = studio.phone(party.host, viewport=DESKTOP)
    screen.context.clear_cookies()
    screen.visit(f"/r/{party.code}/screen/").tap("Use this screen's mic and speaker")
    expect(screen.page.locator("#toast")).to_contain_text("Voice is for members")
    assert screen.spied("mics.length") == 0
    screen.forgive("401")
