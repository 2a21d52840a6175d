"""The Profile page says what happened, however often a form arrives."""

import re

import pytest

from rooms.models import Member, Room, Round, Status
from rooms.people import hosting, membership, merging
from tests.rooms.making import Company
from tests.rooms.visiting import Browser, vouched_for, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    return Company()


def twice(browser, action, **fields):
    """The page that a double tap ends on. Both taps must have been sent the same way."""
    first, second = (browser.do(action, **fields) for _ in range(2))
    assert (first.status_code, second.status_code, second.get("Location")) == (302, 302, first.url)
    return browser.get(second.url)


def profile(browser):
    return browser.get(f"{browser.base}me/")


def managing(browser):
    return browser.get(f"{browser.base}manage/")


def hidden(response, name):
    return re.search(rf'type="hidden" name="{name}" value="([^"]*)"', response.text)[1]


def test_each_form_says_what_it_did_after_a_double_tap(company):
    asha, (_, bilal, chitra) = Browser(company, 0), company.members

    def said(action, **fields):
        return words(twice(asha, action, **fields))

    assert "Your name and colour are saved." in said("restyle", name="Asha R")
    assert "The room is now called Adda." in said("name", room_name="Adda")
    assert "Chitra is merged into Bilal" in said("merge", duplicate=chitra.pk, kept=bilal.pk)
    assert "Chitra is separate again" in said("unmerge", member=chitra.pk)
    membership.remove(company.room.pk, company.host.pk, bilal.pk)
    assert "Bilal is back in the room." in said("readmit", member=bilal.pk)
    asha.make_key()
    assert "That key no longer works." in said("revoke")
    Room.objects.update(host=chitra)
    assert "You are the host again." in said("host")


def test_a_merge_that_did_not_happen_is_neither_reported_nor_forgiven(company):
    asha, (host, bilal, chitra) = Browser(company, 0), company.members
    report = asha.do("merge", duplicate=chitra.pk, kept=bilal.pk).url
    assert asha.do("merge", duplicate=chitra.pk, kept=host.pk).status_code == 400
    merging.unmerge(company.room.pk, chitra.pk)
    assert "is merged into" not in words(asha.get(report))


def test_a_season_ends_once_and_leads_to_its_champion(company):
    asha = Browser(company, 0)
    assert "Nothing has been played" in words(asha.do("season", season=1))
    assert "no champion yet" in words(managing(asha))
    company.play_round()
    totals, offer = asha.totals, managing(asha)
    champion = max(totals, key=totals.get)
    assert f"the champion is: {champion} ({totals[champion]} points)" in words(offer)
    hall = f"{asha.base}hall-of-fame/?season=1"
    assert champion in words(twice(asha, "season", season=hidden(offer, "season")))
    # The old form, sent again from the browser's history, spares the new season.
    company.play_round()
    assert asha.do("season", season=1).url == hall
    assert asha.do("season", season=3).status_code == 400
    assert Room.objects.get().season == 2


def test_leaving_for_good_says_so_after_a_double_tap(company):
    assert "You are erased" in words(
        twice(Browser(company, 1), "erase", member=company.members[1].pk)
    )
    assert Member.objects.filter(erased=True).count() == 1
    assert twice(Browser(company, 0), "delete").request["PATH_INFO"] == "/"
    assert twice(Browser(Company(1), 0), "erase").request["PATH_INFO"] == "/erased/"
    assert not Room.objects.exists()


def test_a_refused_export_says_why_and_for_how_long(company, time_passes):
    hosting.hand_over(company.room.pk, company.host.pk, company.members[1].pk)
    asha = vouched_for(company, company.host)
    export = f"{asha.base}room.json"
    time_passes(days=4, hours=1)
    refused = asha.get(export)
    assert (refused.status_code, refused.get("Content-Disposition")) == (403, None)
    for page in (refused, managing(asha)):
        assert "Days left: 3" in words(page)
    assert export not in managing(asha).text
    time_passes(days=3)
    # With a `download` attribute, a browser would hide any refusal.
    assert f'href="{export}">' in managing(asha).text
    assert asha.get(export)["Content-Disposition"].startswith("attachment")


def test_erasing_oneself_warns_before_it_ends_a_round(company):
    bilal = Browser(company, 1)
    before_the_deal = profile(bilal)
    company.start()
    assert "ends it for everyone" in words(profile(bilal))
    warning = bilal.do("erase", warned=hidden(before_the_deal, "warned"))
    assert warning.status_code == 409
    assert "That would end the round for everyone." in words(warning)
    assert (bilal.name, len(company.live.members_playing)) == ("Bilal", 3)
    bilal.do("erase", warned=hidden(warning, "warned"))
    assert (bilal.name, Round.objects.get().status) == (None, Status.FINISHED)


def test_erasing_oneself_from_a_round_that_goes_on_needs_no_second_tap():
    company = Company(4)
    company.start()
    page = profile(bilal := Browser(company, 1))
    assert "the others play on" in words(page)
    bilal.do("erase", warned=hidden(page, "warned"))
    assert (bilal.name, len(company.live.members_playing)) == (None, 3)


def test_a_merge_never_ends_a_round(company):
    company.start()
    twin, bilal = Browser(company).join("Billu"), company.members[1]
    for duplicate, kept in ((bilal, twin), (twin, bilal)):
        refused = Browser(company, 0).do("merge", duplicate=duplicate.pk, kept=kept.pk)
        assert "Wait until this round is over." in words(refused)
    assert len(company.live.members_playing) == 3
