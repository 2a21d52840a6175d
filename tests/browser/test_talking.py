import re

from playwright.sync_api import expect

from tests.browser.situations import after, lie, sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE
from tests.support.waiting import eventually


def test_a_table_chats_mutes_waits_and_guesses(phone, gather):
    party = gather().start()
    opener = party.on_turn
    caller = after(party, opener)
    third = after(party, caller)
    me = sit_as(phone(SMALL_PHONE), third)
    page, lines = me.page, me.page.locator("#chat-lines li")
    screen = phone(language="hi").visit(f"/r/{party.code}/screen/").wait_for_room().page

    opener.do("chat", text="<b>Chai?</b>")
    expect(page.locator(".bubble.at-seat")).to_have_text("<b>Chai?</b>")
    expect(page.locator("#unread")).to_have_text("1")
    me.tap("Chat")
    expect(page.locator("#unread")).to_be_hidden()
    me.tap("Two minutes!")
    expect(screen.locator("#announcer")).to_contain_text(f"{third.name}: दो मिनट!")

    me.tap("Chat")
    box = page.get_by_label("Say something")
    box.fill("x" * 281)
    expect(page.get_by_text("1 character too many")).to_be_visible()
    # Only the server knows that this is no text at all.
    box.fill("\u200b")
    me.tap("Send")
    expect(page.locator("#toast")).to_have_text("Type something first.")
    expect(box).to_have_value("\u200b")
    box.fill("Haan")
    me.tap("Send")
    expect(box).to_have_value("")

    page.get_by_text("Mute someone’s chat").tap()
    page.get_by_label(f"Mute {opener.name}").check()
    audit(page, "chat")
    opener.do("chat", text="Unheard")
    caller.do("chat", text="Heard")
    mine = [f"{third.name} Two minutes!", f"{third.name} Haan"]
    expect(lines).to_have_text([*mine, f"{caller.name} Heard"])
    page.get_by_label(f"Mute {opener.name}").uncheck()
    expect(lines.first).to_have_text(f"{opener.name} <b>Chai?</b>")

    page.get_by_role("button", name="Wait for me 2 left this round, each up to 60 s").tap()
    expect(page.locator("#pause")).to_contain_text(re.compile(r"resumes in \d+ s"))
    expect(screen.locator("#pause")).to_contain_text(third.name)
    me.tap("I’m back")
    expect(page.locator("#pause")).to_be_hidden()

    party.sync()
    lie(party)
    me.tap("Jhooth")
    expect(me.button("Jhooth")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name=re.compile("^(Play|Pass)"))).to_have_count(2)
    audit(page, "guess")
    place = me.play_button.bounding_box()
    party.move("call")
    expect(page.locator(".guess")).to_contain_text("You guessed right!")
    party.move()
    expect(page.locator(".my-turn")).to_be_visible()
    expect(me.button("Jhooth")).to_be_hidden()
    assert me.play_button.bounding_box() == place


def test_the_menu_does_not_move_when_chat_arrives_after_the_first_tap(phone, gather):
    me, held = phone(SMALL_PHONE, "hi", service_workers="block"), []
    me.context.route("**/table-page/chat/index.js", lambda route: held.append(route))
    page = sit_as(me, gather().start()[1]).page
    page.locator('[data-opens="menu"]').tap()
    before = page.locator("#rules-link").bounding_box()
    eventually(lambda: page.evaluate("true") and held)
    held[0].continue_()
    expect(page.locator("#menu [data-waits] small")).to_contain_text("60")
    assert page.locator("#rules-link").bounding_box() == before
    me.forgive("Service Worker registration blocked")
