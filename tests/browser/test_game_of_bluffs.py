import re

import pytest
from playwright.sync_api import expect

from game.game_of_bluffs.cards import suit_of
from game.game_of_bluffs.ending import SUGGESTIONS
from tests.browser.game_of_bluffs import Tapping, honest, trick_won_by, wild_holder
from tests.game.game_of_bluffs.programs import Programs
from tests.support.audit import audit
from tests.support.browsers import DESKTOP, SMALL_PHONE, put_away

CONFESSION = "<b>I</b> still sleep with a night light"

OFF_SCREEN = """() => [...document.querySelectorAll(".gob-controls button")]
  .filter((it) => it.checkVisibility())
  .map((it) => it.getBoundingClientRect())
  .filter((box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight).length"""

EVERY_STEP = """() => {
  const slider = document.getElementById("step");
  const at = (step) => {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    const parts = document.querySelectorAll(".gob-plays, .gob-title, #seats, #narration");
    return [...parts].map((it) => it.textContent).join();
  };
  const steps = Array.from({ length: Number(slider.max) + 1 }, (_, step) => step);
  return [steps.map(at), steps.reverse().map(at).reverse()];
}"""

# Before the page's script reads the replay, take out what the first rules did not store.
AS_STORED_BY_THE_FIRST_RULES = """document.addEventListener("readystatechange", () => {
  const later = `night ended questions twins had floor skipping away dealt_in danger counting
    unearned dropped reasons forfeited skipped outcome twin limited carried unvoted skips naming
    length next_hostess life_suit_lead most_drinks`.split(/\\s+/);
  const also = { drinks: ["water", "suit"], loser: ["bot"], verdict: ["bot"] };
  const stored = document.getElementById("replay");
  stored.textContent = JSON.stringify(JSON.parse(stored.textContent), function (key, value) {
    return later.includes(key) || also[this.kind]?.includes(key) ? undefined : value;
  });
}, { once: true })"""


@pytest.fixture
def four(phone, gather):
    party = gather(4, game="game-of-bluffs")
    return Tapping(party, [phone(SMALL_PHONE).become(player) for player in party.players])


def test_four_phones_play_a_round(four):
    four.party.host.do("settings", options={"most_drinks": "unlimited"})
    four.party.start()
    get_ready(four)
    four.tap_a_trick()
    lead_the_wild_card(four)
    catch_a_bluffer(four)
    accuse_wrongly(four)
    with put_away(four.phones):
        four.play_until(lambda view: view["phase"] == "ask", honest)
    ask_answer_and_vote(four)
    assert four.party.totals() == {
        player.member: points
        for player, points in zip(four.party.players, four.round["points"], strict=True)
    }


def get_ready(table):
    page = table.phones[0].page
    expect(table.choice(0, "I will have water")).to_be_enabled()
    audit(page, "age")
    table.tap(0, "I will have water")
    for seat in (1, 2, 3):
        table.tap(seat, "I am of legal drinking age")
    expect(table.phones[0].button("Water")).to_have_attribute("aria-pressed", "true")
    table.play_until(lambda view: view["phase"] == "race")
    for seat in (2, 0, 1, 3):
        table.tap(seat, "Done")
    expect(page.locator(".seat", has_text="Hostess")).to_contain_text("Chitra")
    expect(page.locator(".gob-hand button")).to_have_count(16)
    assert page.evaluate(OFF_SCREEN) == 0
    audit(page, "sixteen cards")


def lead_the_wild_card(table):
    holder, wild = wild_holder(table.party)
    while table.round["turn"] != holder:
        if cards := trick_won_by(table.party, holder, keeping=wild):
            table.steer_trick(cards)
        else:
            table.finish_trick()
    table.pick(wild).tap()
    audit(table.phones[holder].page, "the wild card")
    table.choice(holder, "Name everyone’s drink").tap()
    table.tap(holder, "Tequila")
    expect(table.phones[1].page.locator(".gob-tab")).to_contain_text(" of Tequila")
    expect(table.phones[0].page.locator(".gob-tab")).to_contain_text(" of Water")
    table.finish_trick()


def catch_a_bluffer(table):
    bluffer = table.play_until_off_suit(bluff=True)
    snitch = (bluffer + 1) % 4
    table.accuse(snitch, bluffer)
    page = table.phones[snitch].page
    expect(page.locator('.gob-plays [data-mark="caught"]')).to_have_count(1)
    table.finish_trick()
    expect(table.choice(snitch, "Keep the positive")).to_be_enabled()
    assert page.evaluate(OFF_SCREEN) == 0
    audit(page, "a snitch's choices")
    table.tap(bluffer, "Have one drink")
    table.tap(snitch, "Keep the positive")
    table.tap(bluffer, "Tell a truth")
    teller = table.phones[bluffer]
    teller.page.locator(".gob-typing input:visible").fill(CONFESSION)
    teller.tap("Send")
    expect(page.locator(".gob-told")).to_contain_text(CONFESSION)
    page.locator(".gob-told").get_by_role("button", name="Close").tap()
    expect(page.locator(".gob-told")).to_be_hidden()
    table.tap(bluffer, "Done")
    assert table.round["seats"][bluffer]["negatives"] == 0
    # Someone whose link was down meanwhile still gets to read it.
    page.reload()
    expect(page.locator(".gob-told")).to_contain_text(CONFESSION)
    page.locator(".gob-told").get_by_role("button", name="Close").tap()


def accuse_wrongly(table):
    innocent = table.play_until_off_suit(bluff=False)
    snitch = (innocent + 2) % 4
    table.accuse(snitch, innocent)
    page = table.phones[snitch].page
    expect(page.locator('.gob-plays [data-mark="honest"]')).to_have_count(1)
    table.finish_trick()
    table.tap(snitch, "Draw a card from everyone")
    table.tap(snitch, "Have three drinks")
    assert {each["seat"] for each in table.told(table.party.host, "draw")[-1:]} == {snitch}


def ask_answer_and_vote(table):
    asker, loser = (table.round["question"][role] for role in ("asker", "loser"))
    table.choice(asker, "Give me an idea").tap()
    idea = table.phones[asker].page.locator(".gob-status b").inner_text()
    table.tap(asker, "Ask this")
    page = table.phones[loser].page
    expect(page.locator(".gob-asked")).to_have_text(idea)
    table.tap(loser, "With a lie")
    expect(page.locator(".gob-status")).to_contain_text("never about somebody else")
    expect(table.choice(loser, "Done")).to_be_enabled()
    audit(page, "answering")
    table.tap(loser, "Done")
    for seat in set(range(4)) - {loser}:
        table.tap(seat, "Not convincing")
    page.locator(".gob-typing input:visible").fill("Knock knock")
    table.tap(loser, "Done")
    result = table.phones[asker].page.locator("#finale")
    expect(result).to_contain_text("The table is not convinced! 0\u2060–\u20603")
    expect(result).to_contain_text("Knock knock")


def test_eight_seats_on_a_small_phone_in_hindi_and_on_the_big_screen(phone, gather):
    table = Programs(gather(8, game="game-of-bluffs"))
    table.deal(drinks="alcohol_free", first_hostess="lots")
    leader = table.on_turn
    small = phone(SMALL_PHONE, "hi", color_scheme="dark").become(leader)
    big = phone(DESKTOP).become(leader).visit(f"/r/{leader.code}/screen/")
    table.answer(leader, honest(leader))
    for _ in range(6):
        choices = table.on_turn.round["prompt"]["choices"]
        life = table.round["life"]
        table.answer(table.on_turn, next(it for it in choices if suit_of(it["card"]) != life))
    expect(big.page.locator('.gob-plays [data-mark="doubt"]')).to_have_count(6)
    expect(big.page.locator(".gob-order li")).to_have_count(8)
    audit(big.page, "the big screen")
    small.page.locator(".gob-moves .danger").tap()
    expect(small.page.locator(".gob-choices .danger")).to_have_count(6)
    assert small.page.evaluate(OFF_SCREEN) == 0
    audit(small.page, "picking whom to accuse")
    small.page.locator(".gob-choices .danger").first.tap()
    expect(big.page.locator('.gob-plays [data-mark="doubt"]')).to_have_count(5)


def test_water_is_one_tap_and_a_swap_is_put_to_the_vote(phone, gather):
    table = Programs(gather(4, game="game-of-bluffs")).deal(first_hostess="lots")
    proposer, voter = (phone(SMALL_PHONE).become(player) for player in table.party.players[:2])
    proposer.tap("Water")
    expect(voter.page.locator(".seat", has_text="On water")).to_contain_text("Asha")
    proposer.tap("Drinks")
    expect(proposer.page.locator(".gob-in-use")).to_contain_text("In use: Classic bar")
    expect(proposer.page.locator("[data-set]:visible")).to_have_text(["Propose: Alcohol-free"])
    audit(proposer.page, "drinks and scores")
    proposer.page.get_by_label("Swap this").select_option("rum")
    proposer.page.get_by_label("For this").select_option("chai")
    proposer.tap("Put it to the vote")
    expect(voter.page.locator(".gob-vote")).to_contain_text("Chai instead of Rum")
    waiting = proposer.page.locator(".gob-news")
    expect(waiting).to_have_text("Chai instead of Rum? Waiting for Bilal, Chitra, Dev to agree.")
    voter.tap("Agree")
    expect(waiting).to_contain_text("Waiting for Chitra, Dev")
    for player in table.party.players[2:]:
        player.until(lambda p: p.round["swap"])
        (vote,) = (each for each in player.round["prompts"] if each["kind"] == "swap_vote")
        player.do("act", prompt=vote["id"], action="swap_vote", option="yes")
    voter.tap("Drinks")
    expect(voter.page.locator(".gob-suits li").nth(4)).to_have_text("Chai")

    for player in table.party.players[2:]:
        player.do("leave")
    served = "Beer, Brandy, Gin, Whiskey, Chai, Tequila, Sweet wine, Vodka"
    expect(voter.page.locator("#terms")).to_contain_text(served)
    proposer.open_settings().get_by_role("radio", name="Classic bar").click()
    expect(voter.page.locator("#terms")).to_contain_text("Classic bar")


def test_a_new_or_old_replay_steps_both_ways_through_every_kind_of_moment(phone, gather):
    table = Programs(gather(8, game="game-of-bluffs"))
    table.party.start()
    table.play_until(lambda view: view["over"], table.random)
    reader = phone(SMALL_PHONE).become(table.party.host)
    for is_old in (False, True):
        if is_old:
            reader.page.add_init_script(AS_STORED_BY_THE_FIRST_RULES)
        page = reader.visit(f"/r/{table.party.code}/rounds/1/").page
        expect(page.locator(".gob-felt")).to_be_visible()
        forwards, backwards = page.evaluate(EVERY_STEP)
        assert forwards == backwards
        assert len(set(forwards)) > 20
        assert not [frame for frame in forwards if re.search("undefined|null|NaN", frame)]
        assert any("In danger" in frame for frame in forwards) != is_old


def test_the_rules_page_and_the_ready_questions(phone, gather):
    reader = phone(SMALL_PHONE).visit("/how-to-play/game-of-bluffs/")
    expect(reader.page.get_by_role("heading", name="The wild card")).to_be_visible()
    expect(reader.page.locator("main")).not_to_contain_text(re.compile(r"\b(beer|gin|vodka)\b"))
    audit(reader.page, "the rules")
    page = reader.become(gather(1, game="game-of-bluffs").host).open_settings()
    expect(page.locator("#terms")).to_contain_text("Classic bar · Confessions")
    page.get_by_role("radio", name="Alcohol-free").check()
    expect(page.locator("#terms")).to_contain_text("Alcohol-free · Confessions")
    audit(page, "the lobby")
    questions = page.evaluate("""async () => {
      const { sources } = JSON.parse(document.getElementById("assets").textContent);
      return (await import(`${sources}js/games/game-of-bluffs/names.js`)).SUGGESTIONS;
    }""")
    assert len(set(questions)) == SUGGESTIONS
