import re

from playwright.sync_api import expect

from tests.browser.situations import after, lie, sit_as
from tests.browser.test_dead_link import LOST
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE
from tests.support.relay import Relay
from tests.support.waiting import eventually

BELOW = "(list) => list.scrollHeight - list.scrollTop - list.clientHeight"
KEPT = "JSON.stringify(sessionStorage)"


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
    page.reload()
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


def test_on_a_bad_link_the_box_empties_at_once_and_gets_back_what_was_lost(phone, gather, daphne):
    party = gather()
    with Relay(daphne) as relay:
        me = phone(origin=relay.url).become(party[1])
        page, box = me.page, me.page.locator("#chat-text")
        keyboard = me.context.new_cdp_session(page)

        def compose(text):
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            keyboard.send("Input.imeSetComposition", {"text": text, **caret})

        me.tap("Chat")
        box.tap()
        relay.round_trip = 0.6
        page.keyboard.type("one\ntwo\n")
        compose("नम")
        assert [party.host.next("chat")["text"] for _ in range(2)] == ["one", "two"]
        expect(page.locator("#chat-lines li > :last-child")).to_have_text(["one", "two"])
        compose("नमस्")
        page.keyboard.insert_text("नमस्ते")
        expect(box).to_have_value("नमस्ते")

        relay.round_trip = 0
        relay.go_silent()
        page.keyboard.type("\nthree\n")
        compose("चा")
        pending = page.locator("#chat-lines .pending bdi:not(.who)")
        expect(pending).to_have_text(["नमस्ते", "three"])
        for connection in relay.connections:
            connection.cut()
        expect(pending).to_have_count(0)
        expect(box).to_have_value("चा")
        page.keyboard.insert_text("चाय")
        expect(box).to_have_value("नमस्ते three चाय")
        page.close()
    me.forgive(*LOST)


def test_chat_follows_its_newest_line_and_stays_in_the_tab_for_a_member(phone, gather):
    party = gather(4)
    me = phone().become(party[1])
    page, box, lines = me.page, me.page.locator("#chat-text"), me.page.locator("#chat-lines")
    me.tap("Chat")
    box.fill("Half a tho")
    for count in range(4):
        party[2].do("chat", text=f"Secret {count} " * 20)
    expect(lines.locator("li")).to_have_count(4)
    page.set_viewport_size({"width": 390, "height": 480})
    eventually(lambda: lines.evaluate(f"(it) => it.clientHeight < 200 && ({BELOW})(it) < 2"))
    party[3].do("chat", text="Newest")
    expect(lines.locator("li").last).to_contain_text("Newest")
    assert lines.evaluate(BELOW) < 2

    page.keyboard.press("Escape")
    party.host.do("chat", phrase="ready")
    expect(page.locator("#unread")).to_have_text("1")
    me.visit(f"/r/{party.code}/leaderboard/").visit(f"/r/{party.code}/")
    expect(page.locator("#unread")).to_have_text("1")
    me.tap("Chat")
    expect(lines.locator("li")).to_have_count(6)
    expect(box).to_have_value("Half a tho")

    party.host.do("remove", member=party[2].member)
    expect(lines.locator("li > :last-child")).to_have_text(["Newest", "I’m ready."])
    assert [word in page.evaluate(KEPT) for word in ("Secret", "Newest")] == [False, True]
    party.host.do("remove", member=party[1].member)
    expect(page.get_by_text("the host can let you back in")).to_be_visible()
    eventually(lambda: "mandli.room" not in page.evaluate(KEPT))
    me.forgive("403")
