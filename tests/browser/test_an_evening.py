"""People with nothing but a link and their thumbs."""

from collections import Counter

from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE, TELEVISION, finish_over_sockets, on_turn


def scores(phone, list_id):
    rows = phone.page.locator(f"#{list_id} li").all()
    return Counter(
        {
            row.locator(".name").inner_text(): int(row.locator(".points").inner_text())
            for row in rows
        }
    )


def test_three_phones_and_a_watcher_play_two_rounds(phone, daphne):
    host, watcher = phone(), phone()
    code = host.create_room("Asha")
    players = [host, phone(SMALL_PHONE).join(code, "बिलाल"), phone().join(code, "<b>Chitra</b>")]
    watcher.join(code, "Dev", watch=True)
    earned = Counter()

    # Seventeen cards at four a turn: the opener is out on the 13th, and the 14th lets it go.
    for start, turns_tapped in (("Deal", 14), ("Next round", 1)):
        host.deal(start)
        for turn in range(turns_tapped):
            player = on_turn(players)
            if turn == 4:
                hand = player.hand()
                player.page.reload()
                expect(player.page.locator(".my-turn")).to_be_visible()
                assert player.hand() == hand
                expect(watcher.page.locator(".claim")).to_contain_text("Chaar")
                expect(watcher.page.locator(".hand")).to_be_hidden()
            player.take_turn()
        finish_over_sockets(daphne, code, players)
        watcher.page.get_by_text("This round’s points").tap()
        expect(watcher.page.locator("#scores")).to_contain_text("Went out +20")
        assert sorted(scores(watcher, "scores").values()) == [10, 10, 20]
        earned += scores(watcher, "scores")

    assert earned.keys() == {"Asha", "बिलाल", "<b>Chitra</b>"}
    for each in (*players, watcher):
        expect(each.page.locator("#result")).to_be_visible()
        assert scores(each, "totals") == earned
    expect(host.visit("/").page.locator(".my-rooms")).to_contain_text(f"{earned['Asha']} points")


def test_a_plain_http_home_network_has_all_of_saath_mode(phone, gather, daphne):
    party = gather(2)
    lan = f"http://lan.test:{daphne.port}"
    guest = phone(origin=lan).join(party.code, "Chitra")
    screen = phone(TELEVISION, origin=lan).visit(f"/r/{party.code}/screen/")
    assert guest.page.evaluate("isSecureContext") is False
    assert guest.copy_link() == f"{lan}/r/{party.code}/"
    expect(guest.page.locator("#toast")).to_have_text("Link copied")
    assert guest.page.locator(".qr").bounding_box()["width"] >= 250

    party.start()
    expect(screen.page.locator(".seat")).to_have_count(3)
    while not party.host.round["over"]:
        if party.host.round["turn"] == 2:
            seq = party.host.round["seq"]
            on_turn([guest]).take_turn()
            party.reach(seq + 1)
        else:
            party.move()
    expect(screen.page.locator("#totals li")).to_have_count(3)
    expect(screen.page.locator(".qr")).to_be_in_viewport(ratio=1)


def test_the_host_runs_the_room_by_tapping(phone, gather):
    party = gather(5)
    host, guest = phone().become(party.host), phone().become(party[4])
    host.open_settings().get_by_label("Turn length").select_option("60")
    host.page.get_by_label("Lock the room").tap()
    party[1].until(lambda it: it.room["settings"]["locked"])
    assert party[1].room["settings"]["turn_seconds"] == 60

    host.deal()
    expect(host.page.locator("#play")).to_be_visible()  # The deal closes any open sheet.
    host.tap("Menu")
    host.tap("Pause the round")
    expect(guest.page.locator("#pause")).to_contain_text("The host has paused")
    host.tap("Resume")
    expect(guest.page.locator("#pause")).to_be_hidden()

    host.tap("Menu")
    host.tap("Remove Esha")
    host.tap("Remove")
    expect(guest.page.get_by_role("heading", name="Arre!")).to_be_visible()
    guest.forgive("403")

    host.page.locator("#managed li", has_text="Bilal").get_by_text("Make host").tap()
    party[1].until(lambda it: it.room["host"] == it.member)
    host.tap("Leave the round")
    host.tap("Leave")
    expect(host.page.locator("#watching")).to_contain_text("You are watching.")
