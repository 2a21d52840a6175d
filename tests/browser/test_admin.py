"""From an empty data folder: make a login and a demo, then use both."""

import re

import pytest
from playwright.sync_api import expect

from rooms.people.trust import HOST_GRACE
from tests.operating.commands import mandli
from tests.support.audit import audit
from tests.support.browsers import DESKTOP, SMALL_PHONE
from tests.support.servers import Server

PASSWORD = "teen badshah sach mein"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("admin"))
    login = ("--no-input", "--username", "meera", "--email", "meera@example.org")
    mandli(server.data, "createsuperuser", *login, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    printed = mandli(server.data, "demo", "--evenings", 2, "--rounds", 1)
    server.code = re.search(r"/r/(\w+)/", printed)[1]
    with server:
        yield server


def log_in(operator):
    page = operator.visit("/admin/").page
    audit(page, "login")
    page.get_by_label("Username").fill("meera")
    page.get_by_label("Password").fill(PASSWORD)
    operator.tap("Log in")
    return page


def follow(page, name, heading):
    page.locator("main").get_by_role("link", name=name, exact=True).first.click()
    expect(page.locator("h1")).to_contain_text(heading)
    page.wait_for_load_state()
    audit(page, heading)


def test_an_operator_corrects_audits_and_voids_a_round(phone, site):
    player = phone(origin=site.url).join(site.code, "Zoya")
    board = player.visit(f"/r/{site.code}/leaderboard/").page
    operator = phone(DESKTOP, origin=site.url, timezone_id="America/Sao_Paulo")
    page = log_in(operator)
    expect(page.locator("#evenings li").first).to_contain_text("UTC-03")
    page.context.clear_cookies(name="mandli_zone")
    page.reload(wait_until="commit")  # It reloads itself, perhaps before it has loaded.
    expect(page.locator("#footer")).to_contain_text("your time zone, America/Sao_Paulo")
    audit(page, "overview")
    follow(page, "Rounds", "Select round")
    follow(page, "Round 1", "Round 1 in Demo mandli")
    expect(page.locator(".timeline li:not(.between)").first).to_contain_text("claims")

    follow(page, "Correct points", "Correct round 1")
    page.get_by_label("Player").select_option(label="Asha")
    page.get_by_label("Points").fill("7000")
    page.get_by_label("Reason").fill("Brought the samosas")
    operator.button("Add to the ledger").dblclick()
    expect(page.get_by_role("row", name="Brought the samosas")).to_contain_text("meera")
    expect(page.locator(".messagelist li")).to_have_text(re.compile("^Added to the ledger"))
    expect(board.get_by_role("link", name="Asha").first).to_contain_text(re.compile(r"[67],?\d{3}"))
    page.go_back()
    expect(page.get_by_label("Points")).to_have_value("7000")
    operator.tap("Add to the ledger")
    expect(page.locator(".messagelist li")).to_contain_text("nothing more was added")
    expect(page.get_by_role("row", name="Brought the samosas")).to_have_count(1)

    follow(page, "Correct points", "Correct round 1")
    page.get_by_label("Player").select_option(label="Asha")
    page.get_by_label("Points").fill("1")
    page.get_by_label("Reason").fill("Sent at once")
    page.locator("form.deed").evaluate("""(form) => Promise.all([1, 2, 3].map(
      () => fetch("", { method: "POST", body: new FormData(form) })))""")
    follow(page, "Cancel", "Round 1 in Demo mandli")
    expect(page.get_by_role("row", name="Sent at once")).to_have_count(1)

    follow(page, "Audit", "Audit round 1")
    operator.tap("Show the hidden cards")
    expect(page.get_by_role("region", name="Hands")).to_contain_text("10H")
    audit(page, "audit")
    page.locator(".breadcrumbs").get_by_role("link", name="Round 1").click()

    follow(page, "Void", "Void round 1")
    page.get_by_label("Reason").fill("Misdeal")
    operator.tap("Add to the ledger")
    expect(page.locator(".notice")).to_contain_text("counts for nothing")
    follow(page, "History", "Change history")
    expect(page.get_by_role("row", name="Saw the hidden cards")).to_contain_text("meera")


def test_open_records_stay_true_through_back_a_correction_and_a_refusal(phone, site):
    me = phone(origin=site.url)
    me.context.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it; }"
    )
    page = me.join(site.code, "Xavier").visit(f"/r/{site.code}/evenings/2/").page

    def size_of_shared_picture():
        me.tap("Share on WhatsApp")
        return page.evaluate("shared.files[0].size")

    before = size_of_shared_picture()
    correction = (
        "from rooms.play.corrections import correct; from rooms.models import Round;"
        "row = Round.objects.get(number=2); correct(row, row.seats.last().member_id, 900, 'x', 'y')"
    )
    mandli(site.data, "shell", "--command", correction)
    expect(page.locator(".amendments")).to_contain_text("+900")
    assert size_of_shared_picture() != before

    me.visit(f"/r/{site.code}/leaderboard/")
    with page.expect_navigation():
        page.get_by_label("Rank by").select_option("wins")
    page.go_back()
    expect(page.get_by_label("Rank by")).to_have_value("points")

    me.context.clear_cookies()
    page.get_by_role("link", name="Download for Excel").tap()
    expect(page.locator(".hero [role=alert]")).to_be_visible()
    me.forgive("401")


def test_the_demo_can_be_played_and_is_watched_from_a_small_dark_phone(phone, site):
    player = phone(origin=site.url).join(site.code, "Yash")
    operator = phone(SMALL_PHONE, origin=site.url, color_scheme="dark")
    page = log_in(operator)
    follow(page, "Ledger entries", "Select ledger entry")
    follow(page, "Asha", "Asha")
    follow(page, "Demo mandli", "Demo mandli")
    # Whoever was here before stays host for a while.
    site.time_passes(HOST_GRACE.total_seconds())
    player.page.get_by_role("button", name=re.compile("^(Deal|Start)")).tap()
    player.page.wait_for_selector(".stack-of:not([hidden])")

    operator.visit("/admin/rooms/round/")
    follow(page, "Round 3", "Round 3")
    expect(page.locator(".notice")).to_contain_text("only what a watcher sees")
    expect(page.get_by_role("link", name="Audit")).to_have_count(0)
