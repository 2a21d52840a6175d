"""An erased name leaves what other people typed."""

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core import serializers

from rooms.models import Room
from rooms.people import merging, profiles
from rooms.people.redaction import redactor
from rooms.play import corrections
from tests.admin.pages import page_of
from tests.rooms.making import Company
from tests.rooms.visiting import Browser


def everything_stored():
    rows = (row for model in apps.get_models() for row in model.objects.all())
    return serializers.serialize("json", rows).lower()


def test_no_table_keeps_an_erased_name_or_its_duplicates(admin_client):
    company = Company()
    row, bilal = company.play_round(), company.members[1]
    twin = Browser(company).join("Billu Miyan")
    merging.merge(company.room.pk, company.host.pk, twin.pk, bilal.pk)
    Room.objects.update(name="Bilal's terrace")
    entry = corrections.correct(row, company.host.pk, 2, "BILAL (billu miyan) saw Asha's", "op")
    admin_client.post(page_of(row, "void"), {"reason": "Bilal misdealt"})
    admin_client.post(page_of(company.host, "link"))
    assert "bilal" in everything_stored()

    profiles.erase(company.room.pk, bilal.pk)
    assert [name for name in ("bilal", "billu miyan") if name in everything_stored()] == []
    entry.refresh_from_db()
    assert (entry.reason, entry.points) == ("Anonymous (Anonymous) saw Asha's", 2)
    assert LogEntry.objects.earliest("pk").object_repr == "Round 1 in Anonymous's terrace"


@pytest.mark.django_db
def test_a_namesake_in_another_room_keeps_their_name():
    company, other = Company(), Company()
    entry = corrections.correct(other.play_round(), other.host.pk, 1, "Bilal peeked", "op")
    profiles.erase(company.room.pk, company.members[1].pk)
    entry.refresh_from_db()
    assert entry.reason == "Bilal peeked"


@pytest.mark.parametrize(
    ("name", "typed", "left"),
    [
        ("राम", "राम ने रामू को देखा", "X ने रामू को देखा"),
        ("Zoë", "Zoe\u0308 peeked", "X peeked"),
        ("小明", "小明看了牌", "X看了牌"),
        ("A.*(", "A.*( and Abe", "X and Abe"),
        ("\u3164", "Nobody peeked", "Nobody peeked"),
    ],
)
def test_a_name_is_found_as_a_whole_word_in_any_script(name, typed, left):
    assert redactor([name], [], "X")(typed, 200) == left
