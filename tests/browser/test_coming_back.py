"""A room from one evening to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.situations import lie, sit_as
from tests.support.audit import audit
from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.players import points_of


def follow_from_menu(phone, name):
    phone.open_sheet("menu").locator("#menu").get_by_role("link", name=name).first.tap()


def follow(phone, name):
    phone.page.get_by_role("link", name=name).tap()


def confirm(phone, button):
    phone.page.locator("form", has=phone.button(button)).get_by_role("switch").check()
    phone.tap(button)


def play_with_a_caught_lie(party):
    lie(party.start())
    party.move("call")
    return points_of(party.finish())


def test_a_second_evening_starts_tonight_afresh_and_the_board_follows_live(phone, gather, daphne):
    party = gather()
    first = points_of(party.start().finish())
    daphne.time_passes(7 * 24 * 3600)
    watcher = party.join(watch=True)
    me = phone().become(watcher)
    expect(me.page.locator("#totals li")).to_have_count(3)
    expect(me.page.locator("#result")).to_be_hidden()
    follow(me, "Leaderboard")
    figures = me.page.locator("#standings .points")
    expect(figures).to_have_text(["20", "10", "10"])

    second = play_with_a_caught_lie(party)
    both = sorted((first[member] + second[member] for member in first), reverse=True)
    expect(figures).to_have_text([str(points) for points in both])
    expect(me.page.locator(".chart polyline")).to_have_count(3)
    follow(me, "Tonight")
    expect(figures).to_have_text([str(points) for points in sorted(second.values(), reverse=True)])
    me.page.get_by_label("Rank by").select_option("right_calls")
    expect(figures).to_have_text(["1", "0", "0"])
    figures.first.tap()
    expect(me.page.locator(".rivals")).to_contain_text("1 / 1")
    follow(me, "History")
    expect(me.page.locator("#evenings li")).to_have_count(2)


def test_a_round_that_ends_before_the_boards_socket_opens_is_still_shown(phone, gather):
    party = gather()
    me = phone().become(party.join(watch=True))
    held = []
    me.page.route("**/records-page.js", lambda route: held.append(route))
    me.page.goto(f"{me.origin}/r/{party.code}/leaderboard/", wait_until="commit")
    expect(me.page.locator("#standings .empty")).to_be_attached()

    party.start().finish()
    me.page.unroute("**/records-page.js")
    expect(me.page.locator("#standings .points")).to_have_text(["20", "10", "10"])


def test_a_board_that_could_not_be_fetched_is_asked_for_again(phone, gather):
    party = gather()
    me = phone().become(party.join(watch=True))
    follow_from_menu(me, "Leaderboard")
    expect(me.page.locator("#standings .empty")).to_be_visible()
    me.page.route(me.page.url, lambda route: route.abort(), times=1)

    party.start().finish()
    expect(me.page.locator("#standings .points")).to_have_text(["20", "10", "10"])
    assert any("ERR_FAILED" in problem for problem in me.problems)
    me.forgive("ERR_FAILED")


def test_someone_reading_the_leaderboard_is_dealt_in(phone, gather):
    party = gather()
    me = phone().become(party[2])
    with me.page.expect_websocket() as opened:
        follow_from_menu(me, "Leaderboard")
    opened.value.wait_for_event("framereceived", lambda frame: "pong" in frame)
    party.start()
    expect(me.page.locator(".hand")).to_be_visible()


def test_cards_move_to_another_phone_and_back_in_the_middle_of_a_round(phone, gather):
    party = gather().start()
    mover = party.on_turn
    old, new = sit_as(phone(), mover), phone()
    hand = old.hand()
    follow_from_menu(old, "Profile")
    old.tap("Add a browser")
    expect(old.page.locator("svg.qr")).to_be_visible()
    audit(old.page, "a one-use link")
    new.visit(re.search("/key/#.*", old.page.locator("#own-link").input_value())[0])
    audit(new.page, "arriving")
    old.visit(f"/r/{party.code}/").wait_for_room()
    new.tap("Sign in")
    expect(new.page.get_by_text("Your cards are on another browser").first).to_be_visible()
    audit(new.page, "cards elsewhere")
    for taker, other in ((new, old), (old, new)):
        taker.tap("Play here instead")
        expect(taker.page.locator(".my-turn")).to_be_visible()
        expect(other.button("Play here instead")).to_be_visible()
        assert (taker.hand(), other.hand()) == (hand, [])
    old.take_turn()


def test_the_host_lets_someone_back_after_a_lost_phone(phone, gather):
    party = gather()
    points = points_of(party.start().finish())[party[1].member]
    party[1].close()
    host, new = phone().become(party.host), phone().visit(f"/r/{party.code}/")
    follow(new, "Been here before?")
    expect(new.button("Bilal")).to_be_visible()
    audit(new.page, "choosing a name")
    new.tap("Bilal")
    pin = new.page.locator(".pin").inner_text()
    expect(host.page.locator("#claims")).to_contain_text(f"they are Bilal. Their number is {pin}")
    assert party[2].sync().room["claims"] == []
    host.tap("It is them")
    new.wait_for_room()
    expect(new.visit("/").page.locator(".my-rooms")).to_contain_text(f"{points} points")


def test_the_host_merges_a_duplicate(phone, gather):
    party = gather()
    party.start().finish()
    party.players.pop().close()
    twin = phone().join(party.code, "Chitra 2")
    party.start().host.do("leave")
    host = phone().become(party.host)
    follow_from_menu(host, "Profile")
    follow(host, "Manage the room")
    host.page.get_by_text("Merge a duplicate").tap()
    host.page.get_by_label("The duplicate").select_option(label="Chitra 2")
    host.page.get_by_label("The name to keep").select_option(label="Chitra")
    confirm(host, "Merge")
    expect(host.page.get_by_text("Chitra 2 is merged into Chitra")).to_be_visible()
    expect(twin.page.locator("#totals .you .name")).to_have_text("Chitra")
    expect(twin.page.locator("#totals li")).to_have_count(3)


def test_deleting_a_room_closes_its_tables(phone, gather):
    party = gather().start()
    host, guest = (
        phone().become(party.host).visit(f"/r/{party.code}/manage/"),
        sit_as(phone(), party[1]),
    )
    host.page.get_by_text("The whole room").tap()
    confirm(host, "Delete the room")
    expect(guest.page.get_by_text("No room has that code")).to_be_visible()
    assert party[2].next("error")["code"] == "no_such_room"
    for each in (host, guest):
        each.forgive("404", "403")


def test_a_round_is_replayed_step_by_step_and_the_recap_shared(phone, gather):
    party = gather()
    play_with_a_caught_lie(party)
    me = phone()
    me.context.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it; }"
    )
    follow_from_menu(me.become(party.host), "Share tonight’s recap")
    me.page.wait_for_function(
        "() => document.querySelector('[data-shares]').ariaDisabled === 'false'"
    )
    me.tap("Share on WhatsApp")
    assert me.page.evaluate("[shared.files[0].type, shared.files[0].size > 9999]") == [
        "image/png",
        True,
    ]

    follow(me, "Round 1 ·")
    expect(me.page.locator(".seat .count")).to_have_text(["17"] * 3)
    me.tap("Next")
    expect(me.page.locator(".claim")).to_contain_text("Ek")
    expect(me.page.locator(".card")).to_have_count(0)
    me.tap("Next")
    expect(me.page.locator("#narration")).to_contain_text("Pakda gaya!")
    me.tap("Previous")
    expect(me.page.locator(".verdict")).to_have_count(0)
    me.page.get_by_role("slider").press("End")
    expect(me.page.locator(".seat .count").get_by_text("0", exact=True)).to_have_count(1)
    expect(me.page.locator("#narration")).to_contain_text(" wins!")
    me.tap("Previous showdown")
    expect(me.page.locator(".spotlight .verdict")).to_be_visible()
    me.tap("Watch")
    expect(me.page.get_by_role("slider")).to_have_value("3")

    follow(me, "The rest of that evening")
    follow(me, "picked up 2 cards")
    expect(me.page.locator(".spotlight .showdown")).to_be_visible()
    expect(me.page.get_by_role("slider")).to_have_value("2")
    me.page.get_by_text("Void this round").tap()
    me.page.get_by_label("Why?").fill("Misdeal")
    me.tap("Take its points away")
    expect(me.page.locator(".amendments")).to_contain_text("Misdeal (Asha)")


@pytest.mark.parametrize(
    ("viewport", "scheme", "language"), [(SMALL_PHONE, "light", "hi"), (DESKTOP, "dark", "en")]
)
def test_every_page_of_records_passes_the_audit(phone, gather, viewport, scheme, language):
    party = gather(names=["W" * 24, "श्रीमती लक्ष्मीबाई नेवालकर", "عائشہ"])
    for _ in range(2):
        play_with_a_caught_lie(party)
    me = phone(viewport, language, color_scheme=scheme).become(party.host)
    paths = ("leaderboard/?period=season", "history/", "evenings/1/", "rounds/1/", "me/", "manage/")
    for path in (*paths, "hall-of-fame/", f"players/{party.host.member}/"):
        audit(me.visit(f"/r/{party.code}/{path}").page, path)
