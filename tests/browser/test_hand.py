import re

from playwright.sync_api import expect

from tests.browser.situations import after, give_the_opener_a_huge_hand, lie, rank_of, sit_as
from tests.support.browsers import SMALL_PHONE


def hold(phone, target):
    target.hover()
    phone.page.mouse.down()


def test_any_three_of_seventy_cards_are_three_taps_on_a_small_phone(phone, gather):
    party = gather(6)
    victim = give_the_opener_a_huge_hand(party)
    me = sit_as(phone(SMALL_PHONE), victim)
    assert len(me.hand()) >= 70
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320
    for stack in me.page.locator(".stack-of:visible").all():
        expect(stack).to_be_in_viewport(ratio=1)
        assert min(stack.bounding_box()["width"], stack.bounding_box()["height"]) >= 44

    wanted = [rank_of(victim.round["hand"][index]) for index in (0, 35, 69)]
    for rank in wanted:
        me.stack(rank).tap()
    party.move("play", cards=party.on_turn.round["hand"][:1], rank="5")
    while party.on_turn is not victim:
        party.move("pass")
    seq = victim.round["seq"]
    me.play_button.tap()
    party.reach(seq + 1)
    party.move("call")
    assert [rank_of(card) for card in victim.round["events"][0]["cards"]] == wanted
    expect(me.picked).to_have_count(0)


def test_a_true_play_of_a_whole_rank_is_a_hold_and_a_tap(phone, gather):
    party = gather().start()
    opener = party.on_turn
    ranks = [rank_of(card) for card in opener.round["hand"]]
    rank = max(ranks, key=ranks.count)
    me = sit_as(phone(), opener)
    hold(me, me.stack(rank))
    expect(me.picked).to_have_count(ranks.count(rank))
    me.page.mouse.up()
    expect(me.page.locator('.rank-picker [aria-pressed="true"]')).to_have_text(rank)
    me.play_button.tap()
    party.reach(1)
    assert opener.round["events"][0].items() >= {"count": ranks.count(rank), "rank": rank}.items()


def test_a_lie_on_a_fresh_pile_names_another_rank(phone, gather):
    party = gather().start()
    me = sit_as(phone(), party.on_turn)
    me.stack(rank_of(party.on_turn.round["hand"][0])).tap()
    me.page.locator(".rank-picker").get_by_role("button", name="King").tap()
    expect(me.play_button).to_contain_text("Ek Badshah")
    me.play_button.tap()
    expect(me.page.locator(".claim")).to_have_text("Ek Badshah")


def test_a_named_rank_goes_back_with_the_cards(phone, gather):
    party = gather().start()
    me = sit_as(phone(), party.on_turn)
    rank = rank_of(party.on_turn.round["hand"][0])
    me.stack(rank).tap()
    me.page.locator('.rank-picker [aria-pressed="false"]').first.tap()
    me.picked.tap()
    hand = me.page.locator(".hand")
    before = hand.bounding_box(), me.page.locator(".stack-of:visible").last.bounding_box()
    hold(me, me.stack(rank))
    expect(me.stack(rank)).to_contain_class("all-picked")
    me.page.mouse.up()
    me.play_button.tap()
    party.reach(1)
    assert party.host.round["rank"] == rank
    expect(me.stack(rank)).to_be_hidden()
    assert before == (hand.bounding_box(), me.page.locator(".stack-of:visible").last.bounding_box())


def test_updates_keep_the_selection_the_focus_and_the_buttons_places(phone, gather):
    party = gather().start()
    third = after(party, after(party, party.on_turn))
    me = sit_as(phone(), third)
    stack = me.stack(rank_of(third.round["hand"][-1]))

    def buttons():
        return [button.bounding_box() for button in me.page.locator(".moves button").all()]

    before = buttons()
    stack.click()
    lie(party)
    party.join(watch=True)
    party.move()
    expect(me.button("Bluff!")).to_be_enabled()
    expect(me.picked).to_have_count(1)
    expect(stack).to_be_focused()
    assert buttons() == before


def test_a_fifth_card_is_explained_and_a_picked_one_goes_back(phone, gather):
    me = sit_as(phone(), gather().start().host)
    for stack in me.page.locator(".stack-of:visible").all()[:5]:
        stack.tap()
    expect(me.page.locator("#toast")).to_have_text("You can play up to 4 cards.")
    me.picked.first.tap()
    expect(me.picked).to_have_count(3)


def test_a_hidden_hand_shows_only_while_it_is_held(phone, gather):
    me = sit_as(phone(), gather().start().host)
    faces = me.page.locator(".bluff-controls .card:visible")
    me.tap("Hide my hand")
    me.page.reload()
    expect(me.page.locator(".concealed")).to_be_visible()
    expect(faces).to_have_count(0)
    hold(me, me.page.locator(".stack-of:visible").first)
    expect(faces).to_have_count(17)
    me.page.mouse.up()
    expect(faces).to_have_count(0)


def test_a_whole_round_is_played_by_keyboard_and_read_aloud(phone, gather):
    party = gather()
    me = phone(has_touch=False).become(party.host)
    spoken = me.page.locator("#announcer")

    def press_on(selector, key="Enter"):
        for _ in range(40):
            if me.page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return me.page.keyboard.press(key)
            me.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    press_on("#start")
    for player in party.players:
        player.until(lambda it: it.round)
    while not party.host.round["over"]:
        if party.on_turn is not party.host:
            party.move()
            continue
        seq, actions = party.host.round["seq"], party.host.round["prompt"]["actions"]
        expect(spoken.locator("p").last).to_contain_text("Your turn")
        if "call" in actions and (seq < 6 or "play" not in actions):
            press_on(".moves .danger")
            expect(spoken).to_contain_text(re.compile("Asha called Bluff on Chitra.*takes"))
        else:
            press_on(".stack-of", "ArrowRight")
            me.page.keyboard.press("Shift+Enter")
            press_on(".moves .primary")
            expect(spoken).to_contain_text("Asha says")
        party.reach(seq + 1)
    expect(me.page.locator("#result-title")).to_be_focused()
