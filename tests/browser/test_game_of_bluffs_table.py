"""The table rules, the open question and a bad link, each on one phone among programs."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_of_bluffs import Tapping, honest
from tests.browser.test_dead_link import LOST
from tests.support.browsers import SMALL_PHONE
from tests.support.players import Party
from tests.support.relay import Relay
from tests.support.servers import Server

pytestmark = pytest.mark.servers("daphne")

QUICKLY = {"drinks": "alcohol_free", "first_hostess": "lots"}
QUESTION = "Who ate the last <ladoo>?"
ANSWER = "It was me."


@pytest.fixture
def table(gather):
    """Eight seats, because their deal is the shortest."""
    return Tapping(gather(8, game="game-of-bluffs"), {})


def sit(table, phone, seat):
    table.phones[seat] = phone.become(table.party[seat])
    return phone.page


def test_the_host_picks_a_preset_or_single_rules_and_a_guest_reads_them(phone, gather):
    party = gather(2, game="game-of-bluffs")
    host, guest = (phone(SMALL_PHONE).become(player).open_settings() for player in party.players)
    rules = guest.locator("#rules-in-force")
    expect(rules.locator("dd:not(:empty)")).to_have_count(
        len(party.host.room["settings"]["options"])
    )
    expect(host.get_by_role("radio", name="Quick deal")).to_be_checked()

    host.get_by_role("radio", name="Traditional").click()
    expect(rules).to_contain_text("Who loses: Both ways")
    expect(guest.locator("#terms")).to_contain_text("Traditional")

    # Scrolled under the last tap, a quick second one would be taken for a double tap.
    host.get_by_role("radio", name="The best suit").press("Space")
    expect(rules).to_contain_text("What takes a trick: The best suit")
    expect(rules).to_contain_text("Next hostess: Named by the winner")
    expect(host.locator("[name=preset]:checked")).to_have_count(0)


def test_a_typed_question_outlasts_reloads_and_the_joker_hears_the_vote(phone, table):
    table.deal(**QUICKLY).play_until(lambda view: view["phase"] == "ask")
    asker, loser = (table.round["question"][role] for role in ("asker", "loser"))
    pages = {seat: sit(table, phone(SMALL_PHONE), seat) for seat in (asker, loser)}
    expect(pages[loser].locator(".gob-controls .gob-goal")).to_contain_text("and loses.")
    pages[asker].locator(".gob-typing input:visible").fill(QUESTION)
    table.tap(asker, "I have asked")
    for page in pages.values():
        page.reload()
        expect(page.locator(".gob-question p")).to_contain_text([QUESTION])

    box = pages[asker].locator(".gob-typing input:visible")
    box.fill("🇮🇳" * 281)
    expect(pages[asker].get_by_text("1 character too many")).to_be_visible()
    box.fill("Be honest.")
    pages[asker].reload()
    expect(box).to_have_value("Be honest.")
    table.phones[asker].tap("Send")
    expect(pages[loser].locator(".gob-question p").last).to_contain_text("Be honest.")
    expect(pages[loser].locator(".gob-question p")).to_have_count(2)

    table.play_until(
        lambda view: view["phase"] == "joke", lambda it: it.round["prompt"]["choices"][-1]
    )
    expect(pages[asker].locator(".gob-status")).to_contain_text("Nobody voted")
    table.tap(asker, "Done")
    name = table.party[loser].name
    expect(pages[loser].locator("#scores li", has_text=name)).to_contain_text("Lost")
    expect(pages[loser].locator("#epilogue")).to_contain_text("Drinks for the vote.")


def test_typed_words_outlast_a_link_that_dies_at_done_and_a_restart(phone, tmp_path):
    with Server(tmp_path) as server, Relay(server) as relay:
        with Party(server, size=8, game="game-of-bluffs") as party:
            table = Tapping(party, {})
            table.deal(**QUICKLY).play_until(lambda view: view["phase"] == "ask")
            asker, loser = (table.round["question"][role] for role in ("asker", "loser"))
            asking = sit(table, phone(SMALL_PHONE, origin=server.url), asker)
            losing = sit(table, phone(SMALL_PHONE, origin=relay.url), loser)
            asking.locator(".gob-typing input:visible").fill(QUESTION)
            table.tap(asker, "I have asked")
            table.tap(loser, "With the truth")

            box = losing.locator(".gob-typing input:visible")
            box.fill("\u200b")
            table.choice(loser, "Done").tap()
            expect(losing.locator("#toast")).to_have_text("Type something first.")
            expect(box).to_have_value("\u200b")
            box.fill(ANSWER)
            with relay.outage():
                table.choice(loser, "Done").tap()
                expect(losing.locator(".gob-question .pending")).to_contain_text(ANSWER)
                expect(box).to_have_value("")
            expect(asking.locator(".gob-question p")).to_contain_text([QUESTION, ANSWER])
            expect(table.choice(asker, "No vote")).to_be_visible()
            voter = party[min({0, 1, 2} - {asker, loser})]

        # The loser is back first, and the asker's page has been loaded afresh.
        asking.goto("about:blank")
        server.kill()
        server.start()
        late = phone(SMALL_PHONE, origin=server.url).become(voter).page
        expect(late.locator(".gob-question p")).to_contain_text([ANSWER])
        asking.go_back()
        for page in (late, asking, losing):
            expect(page.locator(".gob-question p > bdi:last-child")).to_have_text(
                [QUESTION, ANSWER]
            )
        for page in (late, asking, losing):
            page.close()
    table.phones[loser].forgive(*LOST)


def test_a_traditional_night_names_a_hostess_carries_over_and_lets_the_seated_vote(phone, table):
    party, mine = table.party, phone(SMALL_PHONE)
    table.deal(**QUICKLY, **party.host.room["presets"]["traditional"])
    table.play_until(lambda view: view["phase"] == "choices")
    winner = table.round["trick"]["winning"]
    named = (winner + 1) % 8
    page = sit(table, mine, winner)
    table.tap(winner, party[named].name)
    assert (table.round["hostess"], table.round["seats"][named]["positives"]) == (named, 1)

    party[7].do("leave")
    party.sync()
    table.play_until(lambda view: view["over"])
    sit(table, mine, 0)
    expect(mine.open_settings().get_by_role("radio", name="Quick deal")).to_be_disabled()
    party.start()
    expect(page.locator(".gob-news")).to_contain_text("as the life suit")
    expect(page.locator(".seat.sitting-out")).to_contain_text("Sat down")
    table.play_until(lambda view: view["phase"] == "trick")
    expect(page.locator(".gob-order")).to_contain_text("then most points")

    table.play_until(lambda view: view["phase"] == "answer")
    sit(table, mine, 7)
    expect(page.locator("#controls")).to_be_hidden()
    table.play_until(lambda view: view["phase"] == "vote")
    table.tap(7, "Not convincing")
    assert table.round["question"]["votes"] == [{"seat": 7, "option": "no"}]


def test_a_card_moves_at_once_comes_back_if_refused_and_stays_picked(phone, table, daphne):
    table.deal(**QUICKLY)
    card = honest(table.on_turn)["card"]
    with Relay(daphne) as relay:
        mine = phone(SMALL_PHONE, origin=relay.url)
        page = sit(table, mine, table.round["turn"])
        held, played = page.locator(f'.gob-hand [data-key="{card}"]'), page.locator(".gob-plays li")
        held.tap()
        page.reload()
        expect(held).to_have_attribute("aria-pressed", "true")

        with relay.outage():
            table.party.host.do("pause")
            page.locator(".gob-moves .primary").tap()
            expect(played).to_have_attribute("data-card", card)
            expect(held).to_have_count(0)
            page.locator(".gob-moves .primary").tap(force=True)
            assert page.get_by_text("Pick a card first.").count() == 0
        expect(held).to_have_attribute("aria-pressed", "true")
        expect(played).to_have_count(0)

        table.party.host.do("resume")
        table.commit(page.locator(".gob-moves .primary"))
        expect(page.locator(".gob-plays li:not(.pending)")).to_have_attribute("data-card", card)
        page.close()
    mine.forgive(*LOST)
