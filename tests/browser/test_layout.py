"""Nothing is cut off or covered. Each situation is reached once, then shown in many windows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.situations import after, give_the_opener_a_huge_hand, lie, rank_of, sit_as
from tests.game.game_of_bluffs.programs import Programs, duty
from tests.support.browsers import SMALL_PHONE
from tests.support.layout import (
    BIG_SCREENS,
    NARROWEST,
    ORDINARY,
    SMALL,
    TIGHTEST,
    WINDOWS,
    ZOOMED,
    Window,
    each_window,
    faults_in,
    moved_by_a_tap,
)

NAMES = [
    "W" * 24,
    "श्रीमती लक्ष्मीबाई नेवालकर",
    "عائشہ",
    "👩🏽‍🚀",
    "Esha",
    "Farhan",
    "Gauri",
    "Harpreet",
]
# The table, and even part of the hand, is out of sight in these.
CRAMPED = (Window(180, 320, large=True), Window(568, 320, large=True))
UNFOLD = "all => all.forEach((it) => { it.open = true })"
ELEVEN = ["Asha", "Anil", "Chitra", "Dev", *NAMES[4:], "Imran", "Jaya", "Kabir"]
# With its browser's bars showing.
USUAL_PHONE = Window(390, 664)
UPRIGHT = (SMALL[0], USUAL_PHONE)
LONGEST_SAYING = ("I once blamed the cat for the missing laddoos. " * 6)[:280].strip()


@pytest.fixture
def look():
    """Checks a screen once `ready` is on it. The test fails at its end, with every fault."""
    faults = []

    def check(phone, screen, ready, windows=WINDOWS, **options):
        expect(phone.page.locator(ready).first).to_be_visible()
        found = faults_in(phone.page, windows, **options)
        faults.extend(f"{screen}, {fault}" for fault in found)

    yield check
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def expect_in_view_when_cramped(phone, *selectors):
    for _ in each_window(phone.page, CRAMPED):
        for selector in selectors:
            expect(phone.page.locator(selector)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("language", ["en", "hi", "hi-latn"])
def test_the_pages_and_the_lobby(phone, gather, look, language):
    party = gather(7, names=NAMES, game="game-of-bluffs", mode="door")
    me = phone(SMALL_PHONE, language)
    for screen, path in {"home": "/", "join": f"/r/{party.code}/"}.items():
        look(me.visit(path), screen, "h1", NARROWEST)
    me.visit("/").page.locator("details").evaluate_all(UNFOLD)
    look(me, "home, unfolded", "#room-name", NARROWEST)
    windows = TIGHTEST if language == "hi" else NARROWEST
    look(me.become(gather(1).host), "invitation", "#alone .qr", windows)
    party.host.do("settings", name="The Saturday cousins")
    party.host.do("longer_clock", member=party[1].member, factor=2)
    look(me.become(party.host), "lobby", "#people", WINDOWS if language == "hi" else TIGHTEST)
    me.open_settings().wait_for_selector("#options label:visible")
    look(me, "the host's sheet", "#settings", windows)
    me.open_sheet("invite-sheet")
    look(me, "the invitation's sheet", "#invite", NARROWEST)
    me.close_sheet()
    me.page.locator("#people button").nth(1).click()
    look(me, "a person", "#question", NARROWEST)


def test_the_result_the_rules_and_the_records(phone, gather, look):
    party = gather(names=NAMES)
    party.start().finish()
    lie(party.start())
    party.move("call")
    party.finish()
    *_, me = phones = [phone(SMALL_PHONE, language) for language in ("en", "hi-latn", "hi")]
    for each in phones:
        each.become(party.host).page.locator("#points summary").click()
        look(each, "result", "#key-offer", TIGHTEST if each is me else NARROWEST)
    party.host.do("end_evening")
    for each in phones:
        look(each, "podium", "#podium", TIGHTEST if each is me else NARROWEST)
    look(me.visit(f"/r/{party.code}/screen/"), "big podium", "#podium", BIG_SCREENS)
    records = ("leaderboard/", "history/", "evenings/1/", "rounds/1/", "me/", "hall-of-fame/")
    for path in (*records, f"players/{party.host.member}/"):
        look(me.visit(f"/r/{party.code}/{path}"), path, "main > *:visible", NARROWEST)
    for game in ("bluff", "game-of-bluffs"):
        look(me.visit(f"/how-to-play/{game}/"), f"rules of {game}", "h1", NARROWEST[:1])


@pytest.mark.parametrize(
    ("seats", "language"), [(3, "en"), (4, "hi"), (5, "hi-latn"), (7, "hi"), (8, "hi-latn")]
)
def test_a_showdown_at_every_size_of_table(phone, gather, look, seats, language):
    party = gather(seats, names=NAMES)
    party.host.do("settings", hints=True)
    liar = party.start().on_turn
    me = sit_as(phone(SMALL_PHONE, language), liar)
    party.move()
    party.move("call")
    after(party, liar).do("chat", text="Chai?")
    settled = ".table:not(:has(.rising)) #centre .verdict"
    look(me, f"showdown of {seats}", settled, (*TIGHTEST, ORDINARY[0]))


def test_a_turn_of_bluff_with_everything_that_can_interrupt_it(phone, gather, look):
    party = gather(6, names=NAMES, mode="door")
    party.host.do("settings", hints=True)
    party.host.do("longer_clock", member=party[1].member, factor=2)
    victim = give_the_opener_a_huge_hand(party)
    me = sit_as(phone(SMALL_PHONE, "hi"), victim)
    big = phone(language="hi-latn").visit(f"/r/{party.code}/screen/").wait_for_room()
    after(party, victim).do("chat", text=LONGEST_SAYING)
    look(big, "big showdown", ".bubble", BIG_SCREENS[:1])
    big.page.close()
    party.move("play", cards=party.on_turn.round["hand"][:1], rank="A")
    party.move("pass")
    look(me, "a claim", ".note:visible", TIGHTEST, may_scroll=True)
    while after(party, party.on_turn) is not victim:
        party.move("pass")
    claimant = party.on_turn.name
    party.move("play", cards=party.on_turn.round["hand"][:2], rank="A")
    expect(me.page.locator(".moves .danger")).to_contain_text(f"{claimant} दो इक्के")
    expect(me.page.locator(".bar > .turn-cue")).to_have_attribute(
        "data-seconds", re.compile(r"\d+")
    )
    expect_in_view_when_cramped(me, ".doubted", ".bar > .turn-cue")
    look(me, "a claim to call", ".doubted", (*CRAMPED, *SMALL), may_scroll=True)
    party.move()
    for _ in range(5):
        party.move("pass")
    expect(me.page.locator(".my-turn")).to_be_visible()
    for card in victim.round["hand"][-4:]:
        me.stack(rank_of(card)).click()
    me.stack(rank_of(victim.round["hand"][0])).click()
    look(me, "a toast", "#toast", NARROWEST)
    expect_in_view_when_cramped(me, ".rank-picker", ".moves .primary")
    for window in each_window(me.page, SMALL[1:]):
        assert me.page.locator("#near").bounding_box()["height"] == window.height
    for sheet in ("menu", "chat", "log-sheet"):
        me.open_sheet(sheet)
        look(me, sheet, f"#{sheet} > :not(header):visible", NARROWEST)
    party.host.do("pause")
    expect(me.page.locator("#pause")).to_be_in_viewport()
    me.context.set_offline(True)
    look(me, "a notice in a sheet", "#link-state", NARROWEST)
    me.page.keyboard.press("Escape")
    look(
        me,
        "a notice, a pause and the rank picker",
        "body > [data-notices] #link-state",
        may_scroll=True,
    )
    me.forgive("ERR_INTERNET_DISCONNECTED")


def expect_nothing_to_move(phone, windows, taps):
    """The taps must leave the page as they found it."""
    moved = [
        f"{window}, tap {number}: {fault}"
        for window in each_window(phone.page, windows)
        for number, control in enumerate(taps)
        for fault in moved_by_a_tap(phone.page, control)
    ]
    assert not moved, "\n".join(moved)


@pytest.mark.parametrize("language", ["en", "hi"])
def test_a_party_of_eleven_opens_a_pile(phone, gather, look, language):
    party = gather(11, names=ELEVEN, mode="door")
    big = phone(language=language).visit(f"/r/{party.code}/screen/")
    look(big, "big lobby", "#people", BIG_SCREENS[:1])
    opener = party.start().on_turn
    party.move("play", cards=opener.round["hand"][:4], rank="K")
    party.move("call")
    me = sit_as(phone(SMALL_PHONE, language), party.on_turn)
    look(me, "a showdown on my turn", "#bench .name", UPRIGHT)
    assert me.page.locator("#bench .name").all_inner_texts() == ELEVEN[8:]
    expect(me.page.locator("#bench b")).to_have_text(
        "In next:" if language == "en" else "अगली बाज़ी में:"
    )
    assert {"As", "An", "C"} < set(me.page.locator(".seat .avatar bdi").all_inner_texts())
    party.host.do("settings", hints=True)
    look(me, "and a hint", ".coach", UPRIGHT)
    for _ in each_window(me.page, [USUAL_PHONE]):
        expect(me.page.locator("#reactions")).to_be_in_viewport(ratio=1)
    first, last = (me.stack(rank_of(party.on_turn.round["hand"][index])) for index in (0, -1))
    taps = [first, last, me.page.locator('.rank-picker [value="7"]'), *[me.picked.last] * 2]
    windows = (*SMALL, Window(844, 340), ZOOMED[0]) if language == "en" else UPRIGHT
    expect_nothing_to_move(me, windows, taps)
    first.tap()
    look(me, "and the rank picker", ".rank-picker", (*SMALL, USUAL_PHONE))
    look(big, "big table", ".table:not(:has(.rising)) #centre .verdict", BIG_SCREENS[:1])
    party.finish()
    look(big, "big result", "#result", BIG_SCREENS[:1])
    party.start().join("Lata")
    # Somebody who comes to a full table is not yet next.
    expect(big.page.locator("#bench b + span")).to_have_count(2)
    expect(big.page.locator("#bench .name").last).to_have_text("Lata")


@pytest.mark.parametrize(("seats", "language"), [(4, "en"), (8, "hi")])
def test_a_trick_stays_in_view_with_hints_and_a_vote(phone, gather, look, seats, language):
    party = gather(seats, names=ELEVEN, game="game-of-bluffs")
    table = Programs(party).deal(first_hostess="lots")
    for _ in range(seats - 1):
        table.answer(table.on_turn, table.first(table.on_turn))
    me = phone(SMALL_PHONE, language).become(table.on_turn)
    look(me, "a trick", ".gob-led", (*UPRIGHT, BIG_SCREENS[0]))
    first, last = (
        me.page.locator(".gob-hand button").first,
        me.page.locator(".gob-hand button").last,
    )
    expect_nothing_to_move(me, (*SMALL, USUAL_PHONE), [first, last, last])
    party.host.do("settings", hints=True)
    look(me, "and a hint", ".coach", UPRIGHT)
    other = after(party, table.on_turn)
    [swap] = (each for each in other.round["prompts"] if each["kind"] == "swap")
    other.do("act", prompt=swap["id"], action="propose", set="alcohol_free")
    look(me, "and a vote", ".gob-vote", UPRIGHT)
    me.page.get_by_role("button", name=other.name).tap()
    expect(me.page.locator("#gob-bar .tapped .name")).to_have_text(other.name)
    expect(me.page.locator("#gob-bar .tapped")).to_be_in_viewport(ratio=1)


def test_every_decision_in_the_game_of_bluffs(phone, gather, look):
    party = gather(4, names=NAMES, game="game-of-bluffs")
    party.host.do("settings", hints=True, options=party.host.room["presets"]["traditional"])
    table, me, seen = Programs(party), phone(SMALL_PHONE, "hi"), set()
    windows = {"card": TIGHTEST, "tell": (*TIGHTEST, ORDINARY[0]), "vote": TIGHTEST}

    def look_at_what_is_new(view):
        for player in filter(duty, party.players):
            kind = (player.round["prompt"] or {}).get("kind")
            if kind and kind not in seen:
                seen.add(kind)
                me.become(player)
                if talks := kind in ("tell", "answer"):
                    player.do("say", text=LONGEST_SAYING)
                look(me, kind, ".gob-status", windows.get(kind, NARROWEST), may_scroll=talks)
                me.page.goto("about:blank")
                party.sync()
        return party.host.round["over"]

    party.start()
    table.play_until(look_at_what_is_new, table.random)
    look(me.become(party.host), "its result", ".gob-finale", NARROWEST)
    assert seen >= {"card", "ask", "answer"}


@pytest.mark.parametrize(
    ("seats", "language", "windows"), [(5, "en", TIGHTEST), (8, "hi-latn", WINDOWS)]
)
def test_a_full_trick(phone, gather, look, seats, language, windows):
    table = Programs(gather(seats, names=NAMES, game="game-of-bluffs"))
    table.deal(first_hostess="lots")
    for _ in range(seats - 1):
        table.answer(table.on_turn, table.first(table.on_turn))
    me = phone(SMALL_PHONE, language).become(table.on_turn)
    look(me, f"trick of {seats}", ".gob-plays li", windows)
    look(
        me.visit(f"/r/{table.party.code}/screen/"),
        f"big trick of {seats}",
        ".seat",
        BIG_SCREENS[:2],
    )


def test_a_night_with_three_left_of_eight(phone, gather, look):
    party = gather(8, names=NAMES, game="game-of-bluffs")
    table = Programs(party).deal(length="night", first_hostess="lots")
    table.play_until(lambda view: view["over"])
    for player in party.players[3:]:
        player.do("leave")
    me = phone(SMALL_PHONE, "hi").become(party.host)
    look(me, "between deals", "#night", NARROWEST)
    party.start()
    table.play_until(lambda view: view["phase"] == "trick")
    [swap] = (each for each in party[1].round["prompts"] if each["kind"] == "swap")
    party[1].do("act", prompt=swap["id"], action="propose", set="alcohol_free")
    look(me, "three dealt in, and a vote on the drinks", ".gob-vote", (*TIGHTEST, ORDINARY[0]))
    me.page.locator(".gob-tray button").last.click()
    look(me, "drinks and scores", "#gob-bar", NARROWEST)
    me.page.keyboard.press("Escape")
    party[2].do("leave")
    look(me, "the end of the night", "#night.podium", NARROWEST)
