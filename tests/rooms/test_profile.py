"""The Profile page says what happened, however often a form arrives."""

import re

import pytest
from django.test import Client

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
    assert "no champion yet" in words(profile(asha))
    company.play_round()
    totals, offer = asha.totals, profile(asha)
    champion = max(totals, key=totals.get)
    assert f"the champion is: {champion} ({totals[champion]} points)" in words(offer)
    hall = f"{asha.base}hall-of-fame/?season=1"
    assert champion in words(twice(asha, "season", season=hidden(offer, "season")))
    # The old form, sent again from the browser's history, spares the new season.
    company.play_round()
    assert asha.do("season", season=1).url == hall
    assert asha.do("season", season=3).status_code == 400
    assert Room.objects.get().season == 2


def test_leaving_for_good_leads_home_after_a_double_tap(company):
    assert twice(Browser(company, 1), "erase").request["PATH_INFO"] == "/"
    assert Member.objects.filter(erased=True).count() == 1
    assert twice(Browser(company, 0), "delete").request["PATH_INFO"] == "/"
    assert twice(Browser(Company(1), 0), "erase").request["PATH_INFO"] == "/"
    assert not Room.objects.exists()


def test_a_refused_export_says_why_and_for_how_long(company, time_passes):
    hosting.hand_over(company.room.pk, company.host.pk, company.members[1].pk)
    asha = vouched_for(company, company.host)
    export = f"{asha.base}room.json"
    time_passes(days=4, hours=1)
    refused = asha.get(export)
    assert (refused.status_code, refused.get("Content-Disposition")) == (403, None)
    for page in (refused, profile(asha)):
        assert "A host let this browser in, so that has to wait a week. Days left: 3" in words(page)
    assert export not in profile(asha).text
    time_passes(days=3)
    # With a `download` attribute, a browser would hide any refusal.
    assert f'href="{export}">' in profile(asha).text
    assert asha.get(export)["Content-Disposition"].startswith("attachment")


def test_a_private_link_outlives_a_reload_until_it_is_replaced(company, time_passes):
    bilal = Browser(company, 1)
    first = twice(bilal, "move", keep=hidden(profile(bilal), "keep"))
    time_passes(minutes=5)
    again = bilal.get(f"{bilal.base}me/?link")
    assert again.context["link"] == first.context["link"]
    assert "works for 10 more minutes" in words(again)
    assert Client().get(first.context["link"]).status_code == 200
    second = twice(bilal, "move", keep="on", replaces=hidden(again, "replaces"))
    assert Client().get(first.context["link"]).status_code == 410
    assert Client().get(second.context["link"]).status_code == 200
    time_passes(minutes=15)
    assert "has expired. Make a new one." in words(bilal.get(f"{bilal.base}me/?link"))


def test_a_double_tap_on_a_private_link_signs_in_and_lets_nobody_else_in(company):
    link, new = Browser(company, 1).moving_link(), Browser(company)
    form = {"member": hidden(new.get(link), "member")}
    assert [new.post(link, form).status_code for _ in range(2)] == [302, 302]
    assert new.name == "Bilal"
    for other in (Browser(company), Browser(company, 2)):
        assert other.post(link, form).status_code == 410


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
