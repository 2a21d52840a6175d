from contextlib import closing

from playwright.sync_api import expect

from tests.browser.situations import after, rank_of, sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE


def practise(me, game):
    me.page.get_by_text("Practise against bots").tap()
    me.page.locator(f'[name="practice"][value="{game}"]').tap()
    expect(me.page.locator(".coach")).to_be_visible()


def follow_the_hints(me, server):
    """Tap whatever is marked until the round ends. Gives the hints, and her own public moves."""
    page = me.page
    code = page.url.split("/")[-2]
    with closing(me.as_program(server, code)) as same_seat:
        same_seat.do("settings", bot_seconds=0)
    result = page.locator("#result-title:visible")
    marked = page.locator('.advised:visible:not([aria-disabled="true"])').or_(result).first
    hints = []
    while not result.is_visible():
        assert len(hints) < 60, hints
        marked.wait_for()
        hints.append(page.locator(".coach").text_content().replace("\xa0", " "))
        marked.tap()
    with closing(me.as_program(server, code)) as same_seat:
        log = same_seat.until(lambda it: it.round).round["events"]
    return " ".join(hints), [each for each in log if each.get("seat", each.get("caller")) == 0]


def test_a_newcomer_learns_bluff_from_the_home_page(phone, daphne):
    me = phone(SMALL_PHONE).visit("/")
    practise(me, "bluff")
    audit(me.page, "practice")
    hints, moves = follow_the_hints(me, daphne)
    assert [(each["kind"], each.get("count")) for each in moves] == [
        *(("play", 3), ("play", 2), ("play", 1)),
        *(("pass", None), ("showdown", None), ("play", 2)),
    ]
    assert "“Teen Badshah” means three Kings." in hints
    assert "That is a lie" in hints
    expect(me.page.locator("#finale")).to_contain_text("Sach tha!It was true.")
    expect(me.page.locator("#result-title")).to_contain_text("You win")
    expect(me.page.locator("#after-lesson")).to_be_visible()

    me.visit("/").page.locator("#name").fill("Meera")
    practise(me, "bluff")
    expect(me.page.locator("#seats")).to_contain_text("Meera")


def test_a_newcomer_learns_the_game_of_bluffs_from_the_home_page(phone, daphne):
    me = phone(SMALL_PHONE).visit("/")
    practise(me, "game-of-bluffs")
    expect(me.page.locator(".advised")).to_have_text("Done")
    audit(me.page, "practice of the second game")
    hints, moves = follow_the_hints(me, daphne)
    for lesson in ("run out loses", "life suit", "Following", "Try a bluff", "answer a question"):
        assert lesson in hints
    for basic in ("A trick is", "most positives wins", "not the big number"):
        assert basic in hints
    assert [each["bluff"] for each in moves if each["kind"] == "accusation"] == [True]
    chosen = [(each["about"], each["option"]) for each in moves if each["kind"] == "choice"]
    assert chosen == [("reward", "draw"), ("caught", "draw"), ("negative", "tell")]
    assert {"age", "loser"}.isdisjoint(each["kind"] for each in moves)

    me.context.add_cookies([{"name": "mandli_language", "value": "hi", "url": me.origin}])
    me.page.reload()
    expect(me.page.locator("#heading")).to_have_text("अभ्यास")


def test_a_host_switches_games_at_the_top_of_the_sheet_and_turns_hints_on(phone, gather):
    party = gather(4)
    me = phone(SMALL_PHONE).become(party.host)
    choice = me.open_settings().get_by_role("radio", name="The Game of Bluffs")
    expect(choice).to_be_in_viewport()
    choice.tap()
    party.host.until(lambda it: it.room["settings"]["game"] == "game-of-bluffs")
    party.host.do("settings", options={"drinks": "alcohol_free", "losing": "fewest_positives"})
    party.start()
    coach = me.page.locator(".coach")
    expect(coach).to_be_attached()
    expect(coach).to_be_hidden()
    party.host.do("settings", hints=True)
    expect(coach).to_contain_text("whoever has the fewest loses")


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
    expect(me.page.locator(".advised")).to_have_accessible_name("Bluff!")
    me.tap("Hide my hand")
    expect(coach).to_be_hidden()
    expect(me.page.locator(".advised")).to_have_count(0)
