"""A browser in the test's own process, and the steps that tests of identity share."""

import pytest
from django.test import Client
from django.utils.html import strip_tags

from game.refusal import Refusal
from rooms import clock
from rooms.models import Member, ReturnRequest, Room
from rooms.people import identity, returning

OF_PROFILE = ("restyle", "browsers", "link", "key", "revoke", "erase")


class Browser(Client):
    def __init__(self, company, index=None):
        super().__init__()
        self.base = company.room.get_absolute_url()
        self.code = company.room.code
        self.cookies[identity.COOKIE] = (
            identity.new_secret() if index is None else company.secrets[index]
        )

    @property
    def name(self):
        return self.get(f"/api/rooms/{self.code}/me").json().get("name")

    @property
    def totals(self):
        rows = self.get(f"/api/rooms/{self.code}/leaderboard").json()["rows"]
        return {row["name"]: row["points"] for row in rows}

    def do(self, action, **fields):
        page = "me" if action in OF_PROFILE else "manage"
        return self.post(f"{self.base}{page}/", {"action": action, "sure": "on", **fields})

    def make_link(self):
        return self.do("link").context["link"]

    def ask_to_be(self, member):
        return self.post(f"{self.base}claim/", {"member": member.pk})

    @property
    def id(self):
        room = Room.objects.get(code=self.code)
        return identity.require_credential(room, self.cookies[identity.COOKIE].value).pk

    def join(self, name):
        self.post(self.base, {"name": name})
        return Member.objects.current().get(room__code=self.code, name=name)

    def make_key(self):
        return self.do("key").context["key"]

    def use_key(self, typed, **fields):
        return self.post("/key/", {"key": typed, **fields})


def vouched_for(company, member):
    """A new browser that the host has let in as this member."""
    browser = Browser(company)
    browser.ask_to_be(member)
    answer(company)
    return browser


def answer(company, approve=True):
    """The host answers the latest request."""
    host = Room.objects.get(pk=company.room.pk).host
    asked = ReturnRequest.objects.waiting(room=company.room).last()
    returning.answer(company.room.pk, host.pk, host.credentials.first().pk, asked.pk, approve)


def signed_in(company, key):
    browser = Browser(company)
    browser.use_key(key)
    return browser


def merge_as_in_0_1(duplicate_id, kept_id):
    """That release merged any two members, even two who had shared a round."""
    Member.objects.filter(pk=duplicate_id).update(merged_into=kept_id, removed_at=clock.now())


def refusal_of(change, *arguments):
    with pytest.raises(Refusal) as refusal:
        change(*arguments)
    return refusal.value.code


def words(response):
    return " ".join(strip_tags(response.text).split())
