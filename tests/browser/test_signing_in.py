"""Being the same member at another address."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from rooms.codes import spoken
from tests.browser.situations import sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE, finish_over_sockets, on_turn
from tests.support.servers import HTTP


def ask_to_be(phone, code, name):
    phone.visit(f"/r/{code}/").page.locator("#name").fill(name)
    phone.page.keyboard.press("Enter")
    expect(
        phone.page.get_by_role("heading", name=re.compile("Is that you|Waiting"))
    ).to_be_visible()
    phone.forgive("403", "409")
    return phone


def test_a_key_from_the_lobby_works_at_another_address(phone, gather, daphne):
    party = gather()
    party.start().finish()
    old = phone(SMALL_PHONE).become(party[1])
    old.context.route("https://wa.me/**", lambda route: route.fulfill(body="WhatsApp"))
    with old.context.expect_page() as opened:
        old.page.get_by_role("button", name="Send my link to myself on WhatsApp").tap()
    opened.value.wait_for_url("https://wa.me/**")
    message = unquote(opened.value.url.partition("text=")[2])
    audit(old.page, "a new key")
    assert old.page.url.endswith(f"/r/{party.code}/")

    new = phone(origin=daphne.url.replace("127.0.0.1", "lan.test")).visit("/")
    new.page.locator("#code").fill(message)
    new.page.keyboard.press("Enter")
    expect(new.wait_for_room().page.locator("#totals .you")).to_contain_text("Bilal")
    expect(old.page.locator("#new-browser")).to_contain_text("Signed in as you")
    audit(old.page, "told of a new browser")


def test_three_players_with_no_key_finish_their_round_at_a_new_address(phone, gather, daphne):
    party = gather().start()
    party.move()
    hands = [player.sync().round["hand"] for player in party.players]
    for player in party.players:
        player.close()
    address = daphne.url.replace("127.0.0.1", "lan.test")
    asha, bilal, chitra = phones = [phone(origin=address) for _ in hands]
    for each, name in ((bilal, "Bilal"), (chitra, "Chitra")):
        ask_to_be(each, party.code, name).tap("Yes, that is me")
        expect(each.page.get_by_text("Whoever runs Mandli goes first")).to_be_visible()

    asha.page.goto(daphne.url + re.search(r"/desk/\?token=\w+", daphne.output)[0])
    room = asha.page.locator("form, section", has_text=spoken(party.code)).last
    room.get_by_role("button", name="Open as the founder").tap()
    expect(asha.page.locator("#pause")).to_contain_text("asks to come back")
    asha.tap("2 people ask to come back")
    for each in (bilal, chitra):
        expect(asha.page.locator("#claims")).to_contain_text(each.page.locator(".pin").inner_text())
    asha.tap("Let them all in")
    asha.page.keyboard.press("Escape")

    for each, hand in zip(phones, hands, strict=True):
        expect(each.page.locator(".hand")).to_be_visible()
        assert sorted(each.hand()) == sorted(hand)
        expect(each.page.locator(".side-log")).to_contain_text("let a new browser in as")
    for _ in phones:
        on_turn(phones).take_turn()
    finish_over_sockets(daphne, party.code, phones)
    expect(chitra.page.locator("#totals li")).to_have_count(3)


def test_the_host_sees_requests_on_every_page_and_lets_a_group_into_a_locked_room(phone, gather):
    party = gather()
    away = [party.join(watch=True) for _ in range(2)]
    names = [each["name"] for each in party.host.sync().room["members"][-2:]]
    for each in away:
        party.players.remove(each)
        each.close()
    party.host.do("settings", locked=True)
    party.start()
    host = phone(SMALL_PHONE).become(party.host).visit("/")
    first, second = (ask_to_be(phone(SMALL_PHONE), party.code, name) for name in names)
    pin = second.page.locator(".pin").inner_text()
    audit(second.page, "waiting")

    expect(host.page.locator("#claims")).to_contain_text(pin)
    for path in ("leaderboard/", "me/"):
        expect(host.visit(f"/r/{party.code}/{path}").page.locator("#claims")).to_contain_text(pin)
    sit_as(host, party.host).tap("2 people ask to come back")
    audit(host.page, "claims during a round")
    host.tap("Let them all in")
    for each, name in zip((first, second), names, strict=True):
        expect(each.wait_for_room().page.locator("#people")).to_contain_text(
            re.compile(rf"{name}\s*You")
        )
    expect(host.page.locator("#claims-call")).to_be_hidden()


def test_a_page_loaded_without_cookies_finds_its_way_back_to_the_table(phone, gather):
    party = gather()
    me = phone(service_workers="block").become(party[1])

    def without_cookies(route):
        answer = HTTP.get(route.request.url, headers={"Cookie": ""})
        cookies = "\n".join(answer.headers.get_list("set-cookie"))
        route.fulfill(body=answer.text, content_type="text/html", headers={"set-cookie": cookies})

    me.page.route(me.page.url, without_cookies, times=1)
    me.page.reload(wait_until="commit")
    me.page.wait_for_url("**/?again")
    expect(me.page.locator(".person", has_text="You")).to_contain_text("Bilal")
    me.forgive("Service Worker")


def test_a_phone_whose_address_has_gone_is_told_to_ask_for_a_new_link(phone, gather):
    me = phone(SMALL_PHONE)
    me.page.clock.install()
    me.become(gather()[1]).context.set_offline(True)
    expect(me.page.locator("#link-state")).to_have_text("Reconnecting…")
    me.page.clock.fast_forward(31_000)
    expect(me.page.locator("#link-state")).to_contain_text("ask the host for a new link")
    me.context.set_offline(False)
    expect(me.page.locator("#link-state")).to_be_hidden()
    me.forgive("ERR_INTERNET_DISCONNECTED", "closed before the connection is established")
