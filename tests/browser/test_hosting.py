"""The host is offered what can be done, and nothing else."""

from playwright.sync_api import expect


def test_the_host_lets_back_someone_who_was_removed_by_mistake(phone, gather):
    party = gather()
    host, guest = phone().become(party.host), phone().become(party[1])
    expect(host.open_settings().get_by_text("Undo a removal")).to_be_hidden()
    party.host.do("remove", member=party[1].member)
    expect(guest.page.get_by_text("the host can let you back in")).to_be_visible()
    expect(guest.page.locator(".hero .primary")).to_have_text(["Try again"])
    host.tap("Let Bilal back in")
    expect(host.page.locator("#toast")).to_contain_text("Bilal can come back now")
    guest.page.get_by_role("link", name="Try again").tap()
    expect(guest.page.locator("#people .person", has_text="You")).to_contain_text("Bilal")
    guest.forgive("403")


def test_neither_a_bot_without_a_seat_nor_a_claim_on_a_live_hand_is_offered(phone, gather):
    party = gather()
    for _ in range(party.host.room["max_seats"]):
        party.host.do("add_bot")
    host = phone().become(party.host)
    expect(host.open_settings().locator("#settings")).to_contain_text("no seat for another bot")
    expect(host.button("Easy bot")).to_have_count(0)
    host.close_sheet()

    claimant = phone().visit(f"/r/{party.code}/")
    claimant.page.get_by_role("link", name="Been here before?").tap()
    claimant.tap("Bilal")
    expect(host.button("It is them")).to_be_visible()
    party.start()
    host.page.locator("#claims-call").tap()
    expect(host.page.locator("#claims")).to_contain_text("They are holding cards.")
    expect(host.page.locator("#claims button")).to_have_text(["No"])
