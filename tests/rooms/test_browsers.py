"""A member's several browsers, and the wait of one that a host let in."""

import pytest

from rooms.models import Member
from rooms.people import hosting, personal_keys
from tests.rooms.making import Company
from tests.rooms.visiting import Browser, signed_in, vouched_for, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def company():
    """Bilal hosts, so that the founder can be let in on his word."""
    company = Company()
    hosting.hand_over(company.room.pk, company.host.pk, company.members[1].pk)
    return company


def waits(browser):
    return browser.get(f"{browser.base}room.json").status_code == 403


def test_profile_lists_my_browsers_and_a_lost_one_is_signed_out_with_its_links(company):
    lost, laptop = Browser(company, 0), Browser(company)
    agent = {"User-Agent": "Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0"}
    laptop.post("/key/", {"key": lost.make_link()}, headers=agent)
    assert "Firefox, Windows" in words(lost.get(f"{lost.base}me/"))
    way_back = lost.make_link()
    Browser(company, 2).do("browsers", sign_out=lost.id)
    assert lost.name == "Asha"
    company.host.credentials.filter(pk=lost.id).update(has_cards=True)
    laptop.do("browsers", sign_out=lost.id)
    assert company.host.credentials.filter(has_cards=True).count() == 1
    lost.use_key(way_back)
    assert (lost.name, laptop.name) == (None, "Asha")


def test_a_browser_that_a_host_let_in_does_nothing_for_good_nor_does_what_it_lets_in(company):
    real = Browser(company, 0)
    key = real.make_key()
    impostor = vouched_for(company, company.host)
    by_key = signed_in(company, key)
    for each in (impostor, signed_in(company, impostor.make_link())):
        tries = [each.do(action) for action in ("key", "revoke", "erase", "delete")]
        tries += [each.do("browsers", sign_out=other.id) for other in (real, by_key)]
        tries += [each.do("browsers", approve=each.id)]
        tries += [each.do("erase_member", member=company.members[2].pk)]
        assert {it.status_code for it in tries} == {403}
        assert waits(each)


@pytest.mark.parametrize("by_key", [False, True])
def test_signing_an_impostor_out_takes_its_key_and_its_other_browsers(company, by_key):
    real = Browser(company, 0)
    key = real.make_key() if by_key else None
    impostor = vouched_for(company, company.host)
    false_key = impostor.make_link() if by_key else impostor.make_key()
    second = signed_in(company, impostor.make_link())
    (signed_in(company, key) if by_key else real).do("browsers", sign_out=impostor.id)
    assert [it.name for it in (impostor, second, signed_in(company, false_key))] == [None] * 3
    assert real.name == "Asha"


@pytest.mark.parametrize("proof", ["week", "operator", "older browser", "key"])
def test_the_wait_ends(company, time_passes, proof):
    old = Browser(company, 0)
    key, new = old.make_key(), vouched_for(company, company.host)
    time_passes(days=6)
    assert waits(new)
    match proof:
        case "week":
            time_passes(days=1)
        case "operator":
            new.use_key(personal_keys.make_link(company.host))
        case "older browser":
            old.do("browsers", approve=new.id)
        case "key":
            new.use_key(key)
    assert not waits(new)


def test_a_host_who_lets_in_their_own_name_is_an_older_browser(company):
    assert vouched_for(company, company.members[1]).do("erase").status_code == 302


def test_the_founder_erases_a_member_who_has_to_wait(company):
    chitra = company.members[2]
    new = vouched_for(company, chitra)
    assert Browser(company, 1).do("erase_member", member=chitra.pk).status_code == 403
    asha = Browser(company, 0)
    assert "They are erased." in words(asha.get(asha.do("erase_member", member=chitra.pk).url))
    assert (new.name, Member.objects.get(pk=chitra.pk).name) == (None, "Anonymous")
