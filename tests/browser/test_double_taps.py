"""No second tap lands on what the first revealed, and no deliberate one is lost."""

from playwright.sync_api import expect

from tests.browser.situations import sit_as
from tests.support.taps import Finger

NOTE_CLICKS = """
window.clicked = [];
document.addEventListener("click", ({target}) => {
  if (target.closest("a, button")) clicked.push(target.innerText);
}, true);
"""


def double_tap(phone, control, revealed):
    """Checks that the second tap is aimed at what was revealed, and that nothing hears of it."""
    finger = Finger(phone)
    finger.start_on(control)
    expect(revealed).to_be_visible()
    assert finger.is_over(revealed)
    phone.page.evaluate("clicked.length = 0")
    finger.again()
    assert phone.page.evaluate("clicked") == []


def watched(phone):
    phone.context.add_init_script(NOTE_CLICKS)
    return phone


def test_a_double_tap_falls_through_no_sheet(phone, gather):
    party = gather(2)
    me = watched(phone()).become(party.host)
    me.tap("Add a bot")
    double_tap(me, me.button("Hard bot"), me.page.locator("#start"))
    expect(me.page.locator("#people button")).to_have_count(2)

    me.page.locator("#people button", has_text="Bilal").tap()
    double_tap(me, me.button("Remove from the room"), me.button("Remove"))
    me.page.keyboard.press("Escape")

    double_tap(me, me.button("Menu"), me.page.locator("body:has(#menu[open])"))
    expect(me.page.locator("#menu")).to_be_visible()
    assert (party.host.sync().round, len(party.host.room["members"])) == (None, 3)


def test_a_key_is_not_held_back_after_a_tap(phone, gather):
    party = gather()
    me = phone().become(party.host)
    me.page.locator("#people button", has_text="Bilal").tap()
    finger = Finger(me)
    finger.start_on(me.button("Remove from the room"))
    expect(me.button("Remove")).to_be_visible()
    finger.again()
    me.button("Remove").press("Enter")
    assert party[1].next("error")["code"] == "removed"


def test_a_double_tap_does_not_reach_the_next_screen_or_page(phone, gather):
    party = gather()
    me = watched(phone()).become(party.host)
    double_tap(me, me.page.locator("#start"), me.page.locator(".moves button").last)
    history = me.visit(f"/r/{party.code}/leaderboard/").page.get_by_role("link", name="History")
    finger = Finger(me)
    with me.page.expect_navigation():
        finger.start_on(history)
    assert finger.is_over(history)
    finger.again()
    assert me.page.evaluate("clicked") == []


def test_cards_are_picked_and_put_back_as_fast_as_a_finger_goes(phone, gather):
    party = gather().start()
    me = sit_as(phone(), party.on_turn)
    # Seventeen cards hold a pair.
    pair = me.page.locator(".stack-of:has(.held)").first.get_attribute("data-rank")
    others = me.page.locator(f'.stack-of:not([hidden], [data-rank="{pair}"])')
    finger = Finger(me)
    finger.start_on(me.stack(pair))
    finger.again()
    finger.tap(others.nth(0))
    finger.tap(others.nth(1))
    expect(me.picked).to_have_count(4)
    for left in (3, 2, 1, 0):
        finger.tap(me.picked.first)
        expect(me.picked).to_have_count(left)
