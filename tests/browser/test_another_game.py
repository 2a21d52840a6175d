"""A game that Mandli has never heard of, on a real server."""

from playwright.sync_api import expect

from tests.support.servers import Server


def test_it_is_played_from_the_lobby_to_the_recap(phone, tmp_path):
    with Server(tmp_path, DJANGO_SETTINGS_MODULE="tests.dare.settings") as server:
        asha = phone(origin=server.url)
        code = asha.create_room("Asha")
        bilal, chitra = (phone(origin=server.url).join(code, name) for name in ("Bilal", "Chitra"))
        asha.open_settings().locator("label", has_text="2 or 4 players").tap()
        for each in (asha, chitra):
            expect(each.page.locator("#lobby-status")).to_contain_text(
                "This game is for 2 or 4 players. 2 will play"
            )
        asha.deal()
        expect(asha.page.locator(".dare-card")).to_have_css("font-size", "32px")
        expect(chitra.page.locator(".dare-card")).to_have_text("?")
        asha.tap("Dare")
        bilal.tap("Fold")

        expect(bilal.page.locator("#scores .points")).to_have_text(["+3", "-1"])
        expect(bilal.page.locator("#scores")).to_contain_text("Folded -1")
        expect(bilal.page.locator("#totals .points")).to_have_text(["3", "-1"])
        expect(bilal.page.locator("#totals .place")).to_have_text(["1", "2"])

        page = asha.visit(f"/r/{code}/leaderboard/").page
        page.get_by_label("Rank by").select_option(label="Dares taken")
        expect(page.locator("#standings .points")).to_have_text(["1", "0"])
        asha.visit(f"/r/{code}/evenings/1/")
        expect(page.get_by_alt_text("Boldest: Asha, 1 dare.")).to_have_js_property(
            "naturalWidth", 1080
        )
        asha.visit(f"/r/{code}/rounds/1/")
        expect(page.locator(".dare-card")).to_have_text("?")
        asha.visit("/how-to-play/dare/")
        expect(page.locator("h1")).to_have_text("Dare")
        for each in (asha, bilal, chitra):
            each.page.close()
