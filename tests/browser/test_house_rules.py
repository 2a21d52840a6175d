from playwright.sync_api import expect

from tests.browser.situations import after, lie, rank_of, sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE


def test_an_anyone_may_call_round(phone, gather, daphne):
    party = gather()
    host = phone().become(party.host)
    host.open_settings().get_by_role("switch", name="Anyone may call").tap()
    me = phone(SMALL_PHONE).become(party[1])
    expect(me.page.locator("#terms")).to_have_text(
        "Bluff · House rules: Anyone may call · 120 seconds"
    )
    liar = party.start().on_turn
    following, caller = after(party, liar), after(party, after(party, liar))
    waiter = sit_as(host, following)
    sit_as(me, caller)

    lie(party)
    expect(waiter.button("Pass")).to_be_enabled()
    # Back into the wait, by more than a slow machine could use up.
    daphne.time_passes(-60)
    waiter.page.reload()
    expect(waiter.play_button).to_contain_text("in ")
    expect(waiter.button("Pass")).to_be_disabled()
    daphne.time_passes(60)
    expect(me.page.locator(".status")).to_contain_text("You can call Bluff.")
    assert not me.is_on_turn()
    audit(me.page, "a chance to call")
    me.tap("Bluff!")
    expect(waiter.page.locator(".verdict")).to_have_text("Pakda gaya!")
    party.reach(2)

    # The caller opens, and sheds while the others pass.
    while caller.round["hand"]:
        seat = party[caller.round["turn"]]
        seq = seat.round["seq"]
        seat.act(**seat.shedding_move() if seat is caller else {"action": "pass"})
        party.reach(seq + 1)
        daphne.time_passes(3 if seat is caller else 0.1)
    expect(waiter.page.locator(".status")).to_contain_text("Last cards!")
    waiter.tap("Pass")
    expect(waiter.button("Bluff!")).to_be_disabled()
    liar.act("pass")
    expect(me.page.locator("#result-title")).to_have_text("You win!")


def test_a_switch_stays_as_the_host_left_it_until_the_room_answers(phone, gather):
    party = gather()
    host = phone().become(party.host)
    switch = host.open_settings().get_by_role("switch", name="Anyone may call")
    expect(switch).to_be_enabled()
    host.page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type !== "settings") send.call(this, text);
      };
    }""")
    switch.tap()
    party.join(watch=True)
    expect(host.page.locator("#people li")).to_have_count(4)
    expect(switch).to_be_checked()
    host.context.set_offline(True)
    expect(switch).not_to_be_checked()
    host.forgive("ERR_INTERNET_DISCONNECTED")


def test_eight_cards_in_sequence_on_a_small_phone(phone, gather):
    party = gather(6)
    party.host.do("settings", options={"ranks_in_sequence": True, "bigger_plays": True})
    second = after(party, party.start().on_turn)
    me = sit_as(phone(SMALL_PHONE), second)
    for card in second.round["hand"][:8]:
        me.stack(rank_of(card)).tap()
    party.move("play", cards=party.on_turn.round["hand"][:1], rank="A")
    expect(me.page.locator(".due")).to_have_text("Next: 2")
    expect(me.play_button).to_contain_text("Aath Dukki")
    expect(me.button("Pass")).to_be_disabled()
    audit(me.page, "eight picked cards")
    me.picked.tap()
    expect(me.play_button).to_contain_text("Saat Dukki")
    me.play_button.tap()
    party.reach(2)
    party.move("call")
    expect(me.page.locator(".shown-cards .flip")).to_have_count(7)
