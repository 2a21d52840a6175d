"""A round in each engine that Playwright cannot drive."""

from tests.browser.situations import lie
from tests.support.firefox import Firefox
from tests.support.waiting import eventually
from tests.support.webkit import WebKit

# Whether each card on the table and in the hand has a size, and is on the screen.
SHOWING = """
return [...document.querySelectorAll(".heap .card-back, .stack-of:not([hidden])")].map((card) => {
  const {left, right, top, bottom, width, height} = card.getBoundingClientRect();
  return width > 15 && height > 20 && left >= 0 && top >= 0
    && right <= innerWidth && bottom <= innerHeight;
});
"""


def join(browser, server, party):
    browser.visit(f"{server.url}/r/{party.code}/")
    browser.click("#name")
    browser.type("Chitra")
    browser.click("form .primary")
    browser.find("body[data-screen]")


def play_to_the_end(browser, party):
    while not (seen := party.host.round)["over"]:
        if seen["turn"] != 2:
            party.move()
            continue
        browser.find(".my-turn")
        if seen["seats"][1]["cards"] == 0:
            browser.click('.moves button:nth-child(2)[aria-disabled="false"]')
        else:
            browser.click(".stack-of:not([hidden])")
            browser.click('.moves .primary[aria-disabled="false"]')
        party.reach(seen["seq"] + 1)
        browser.find('.bluff-controls:not(.my-turn), [data-screen="lobby"]')
    browser.find("#totals .points")
    assert sum(party.totals().values()) >= 35


def is_pale(picture):
    """Even a king is over a third white, and a card's back is maroon."""
    greens = picture.getchannel("G").histogram()
    return sum(greens[220:]) > sum(greens) / 3


def test_a_round_is_played_in_firefox(gather, daphne, tmp_path):
    party = gather(2)
    with Firefox(tmp_path) as firefox:
        join(firefox, daphne, party)
        play_to_the_end(firefox, party.start())
    assert firefox.errors == []


def test_a_round_is_played_in_webkit_with_its_cards_in_sight(gather, daphne, tmp_path):
    party = gather(2)
    with WebKit(tmp_path) as webkit:
        join(webkit, daphne, party)
        webkit.note_errors()
        party.start()
        webkit.find(".stack-of:not([hidden])")
        assert set(webkit.evaluate(SHOWING)) == {True}
        play_to_the_end(webkit, party)
        assert webkit.errors == []

        watched = gather().start()
        webkit.visit(f"{daphne.url}/r/{watched.code}/screen/")
        webkit.find(".heap")
        lie(watched)
        watched.move("call")
        eventually(lambda: is_pale(webkit.screenshot(".flip")), "the card to turn face up")
