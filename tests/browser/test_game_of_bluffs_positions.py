"""Positions that a real deal rarely gives, set up in the rules and drawn by the real renderer."""

import pytest
from playwright.sync_api import expect

from game.game_of_bluffs.cards import DECK, SUITS
from game.game_of_bluffs.state import Had
from tests.game.game_of_bluffs.positions import gin_led, later_trick
from tests.support.browsers import SMALL_PHONE

MOUNT = """async (round) => {
  const byId = (id) => document.getElementById(id);
  const game = await import(document.querySelector('link[href$="game-of-bluffs/index.js"]').href);
  const faces = round.seats.map(() => byId("seats").appendChild(document.createElement("li")));
  for (const [id, hidden] of [["lobby", true], ["play", false]]) {
    byId(id).hidden = hidden;
    // The page's own session has no round, and would go back to the lobby at its next update.
    Object.defineProperty(byId(id), "hidden", { get: () => hidden, set() {} });
  }
  window.sent = [];
  game.mount({
    centre: byId("centre"),
    caption: byId("caption"),
    controls: byId("controls"),
    seatElement: (seat) => faces[seat],
    nameOf: (seat) => "ABCD"[seat],
    canAct: () => true,
    act: (prompt, answer) => sent.push(answer),
    pending: () => null,
    remember() {},
    recall() {},
    hints: () => false,
    age: () => 0,
  }).show(round, [], []);
}"""


@pytest.fixture
def seated(phone, gather):
    def sit_at(table, seat):
        sitter = phone(SMALL_PHONE).become(gather(1, game="game-of-bluffs").host)
        prompts = [{"id": it.key, **it.offer} for it in table.prompts if it.seat == seat]
        envelope = {"you": seat, "options": {}, "clocks": [], "prompts": prompts}
        sitter.page.evaluate(MOUNT, table.view(seat) | envelope | {"prompt": prompts[0]})
        return sitter

    return sit_at


def test_the_stand_in_two_is_starred_and_can_be_played_either_way(seated):
    table = later_trick("beer:1", "rum:2 gin:9", "gin:1", "gin:2", aside="wild")
    holder = seated(table.having(tricks=[1, 1]).play("beer:1"), 1)
    holder.page.locator(".gob-hand .wild").tap()
    for way in ("Play it as a plain 2", "No more drinks for me"):
        holder.page.locator(".gob-moves .primary").tap()
        holder.tap(way)
    assert holder.page.evaluate("sent") == [
        {"action": "play", "card": "rum:2"},
        {"action": "play", "card": "rum:2", "advantage": "no_drinks"},
    ]


def test_a_finished_trick_can_be_let_go(seated):
    snitch = seated(gin_led().play("gin:2"), 0)
    snitch.tap("Let it go")
    assert snitch.page.evaluate("sent") == [{"action": "pass"}]


def test_a_huge_hand_is_played_by_keyboard_and_warns_before_giving_up_the_title(seated):
    hostess = seated(later_trick(" ".join(DECK[7:33]), "vodka:1", "vodka:2", "vodka:3"), 0)
    page = hostess.page
    page.locator(".gob-hand button").first.focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator('.gob-hand [data-key="rum:1"]')).to_be_in_viewport()
    expect(page.locator(".gob-status")).to_contain_text("Gives B your title")
    hostess.tap("Hide my hand")
    expect(page.locator(".gob-controls")).not_to_contain_text("Gives B your title")
    expect(page.locator(".gob-hand .gob-card:visible, .secret:visible")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("sent") == [{"action": "play", "card": "rum:1"}]


def test_water_is_offered_between_turns_until_it_is_turned_down(seated):
    table = gin_led().changed(drinks=SUITS)
    table.having(adult=[True] * 4, had=[Had(9, 8)])
    drinker = seated(table, 0)
    status = drinker.page.locator(".gob-status")
    offer = drinker.page.get_by_role("paragraph").locator(".gob-offer")
    expect(offer).to_have_text("Time for water? 8 drinks with alcohol so far.")
    expect(status).to_contain_text("D’s turn")
    drinker.tap("Not now")
    expect(offer).to_be_hidden()
    drinker.tap("Drinks")
    expect(drinker.page.locator("#gob-bar")).to_contain_text("served 9 drinks this evening")
