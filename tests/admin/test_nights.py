from random import Random

from rooms.operating import simulation
from rooms.people import membership
from rooms.play import settings
from rooms.play.options import Choices
from rooms.records.export import RoomExport
from tests.admin.pages import listed, page_of, words
from tests.rooms.making import Company, exported


def test_a_night_shows_its_deals_who_stood_and_who_sat_down_as_the_export_does(admin_client):
    company = Company(4)
    room, (asha, bilal, chitra, dev) = company.room, company.members
    settings.change_settings(room.pk, asha.pk, Choices(game="game-of-bluffs"))
    before = simulation.play(company.start(), Random(0))
    settings.change_settings(room.pk, asha.pk, Choices(options={"length": "night"}))
    first = simulation.play(company.start(), Random(0))
    membership.leave(room.pk, dev.pk)
    second = company.start().row
    assert "Being played" in words(admin_client.get(page_of(first.night)))
    membership.leave(room.pk, bilal.pk)

    night = admin_client.get(page_of(first.night))
    for shown in ("Status: Over", "Standing: Asha, Chitra", "Sat down, in order: Dev, Bilal"):
        assert shown in words(night).replace(" ,", ",")
    assert listed(admin_client, "night", room=room.pk) == [first.night]
    assert listed(admin_client, "round", night=first.night_id) == [second, first]
    assert "Dev sat down not dealt in" in words(admin_client.get(page_of(second)))
    assert before.night is None
    stood, sat_down = [asha.pk, chitra.pk], [dev.pk, bilal.pk]
    assert exported(room)["nights"] == [
        {"evening": 1, "rounds": [2, 3], "standing": stood, "sat_down": sat_down}
    ]
    assert b'"had"' not in b"".join(RoomExport(room.pk)).replace(b'"had":null', b"")
