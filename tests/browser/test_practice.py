from playwright.sync_api import expect

from tests.browser.situations import after, rank_of, sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE


def test_one_tap_deals_a_round_that_can_be_played_by_following_the_hints(phone, daphne):
    me = phone(SMALL_PHONE).visit("/")
    me.tap("Practice")
    page = me.page
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".coach")).to_be_visible()
    audit(page, "practice")
    same_seat = me.as_program(daphne, page.url.split("/")[-2])
    same_seat.do("settings", bot_seconds=0)

    while not same_seat.until(lambda it: it.round["prompt"] or it.round["over"]).round["over"]:
        seq = same_seat.round["seq"]
        page.locator(".my-turn .advised").click(modifiers=["Shift"])
        if me.picked.count():
            me.play_button.tap()
        same_seat.until(lambda it, seq=seq: it.round["seq"] > seq)
        same_seat.until(lambda it: it.round["prompt"] or it.round["over"])
        if not same_seat.round["over"]:
            expect(page.locator(".bluff-controls")).to_have_attribute(
                "data-prompt", same_seat.round["prompt"]["id"]
            )
    same_seat.close()
    expect(page.locator("#result-title")).to_contain_text("win")


def test_practice_takes_the_name_that_was_typed_above_it(phone):
    me = phone().visit("/")
    me.page.locator("#name").fill("Meera")
    me.tap("Practice")
    expect(me.page.locator("#people")).to_contain_text("Meera")


def test_enter_in_the_name_field_makes_a_room_for_friends(phone):
    me = phone().visit("/")
    me.page.locator("#name").fill("Meera")
    me.page.keyboard.press("Enter")
    me.wait_for_room().visit("/")
    expect(me.page.locator(".my-rooms b")).to_have_text("Meera’s mandli")


def test_hints_point_out_a_certain_lie_and_say_nothing_of_a_hidden_hand(phone, gather):
    party = gather().start()
    learner = after(party, party.on_turn)
    me = sit_as(phone(), learner)
    coach = me.page.locator(".coach")
    expect(coach).to_be_hidden()
    party.host.do("settings", hints=True)
    party.move(
        "play", cards=party.on_turn.round["hand"][:4], rank=rank_of(learner.round["hand"][0])
    )
    expect(coach).to_contain_text("is a lie")
    expect(me.page.locator(".advised")).to_have_text("Bluff!")
    me.tap("Hide my hand")
    expect(coach).to_be_hidden()
    expect(me.page.locator(".advised")).to_have_count(0)
