from random import Random

import pytest

from game.contract import Need
from rooms import clock
from rooms.models import Cause, Member
from rooms.people import longer_clocks, merging, profiles
from rooms.play import dealing, settings
from rooms.play.options import Choices
from rooms.play.snapshots import Snapshots
from tests.rooms.making import Company, exported

pytestmark = pytest.mark.django_db


def factors(*members):
    return [Member.objects.get(pk=each.pk).clock_factor for each in members]


def test_every_decision_in_the_second_game_is_stretched_but_not_the_countdown(monkeypatch):
    monkeypatch.setattr(dealing, "_chance", chance := Random(1))
    company = Company(4)
    settings.change_settings(company.room.pk, company.host.pk, Choices(game="game-of-bluffs"))
    live = company.start()
    live.set_clock_factors(dict.fromkeys(live.members, 2))
    seen = set()
    while timed := [each for each in live.prompts if each.seconds]:
        prompt = timed[0]
        asked_at = live.after_asking(prompt, 0)
        seconds = (live.deadline(prompt) - asked_at).total_seconds()
        seen.add((prompt.offer["kind"], seconds))
        if prompt.need is Need.CHANCE:
            shown = Snapshots(live, asked_at).for_viewer(live.members[prompt.seat], 0)
            assert shown["prompt"]["ms_left"] == seconds * 1000
        plays = [each for each in prompt.offer["choices"] if each["action"] == "play"]
        draft = live.draft(prompt, chance.choice(plays or [prompt.default]), Cause.BOT, clock.now())
        live.advance(draft.move, draft.step)
    assert seen >= {("countdown", 3), ("race", 50), ("card", 50), ("card", 52), ("snitch", 10)}


def test_a_merge_keeps_the_longer_clock_and_undoing_it_gives_each_their_own():
    company = Company()
    room, (host, kept, duplicate) = company.room.pk, company.members
    longer_clocks.set_factor(room, host.pk, duplicate.pk, 3)
    merging.merge(room, host.pk, duplicate.pk, kept.pk)
    assert factors(kept) == [3]
    merging.unmerge(room, duplicate.pk)
    assert factors(kept, duplicate) == [1, 3]
    merging.merge(room, host.pk, kept.pk, duplicate.pk)
    assert factors(duplicate) == [3]


def test_the_export_has_it_until_the_person_is_erased():
    company = Company()
    room, (host, slow, _) = company.room, company.members

    def factors():
        return [each["clock_factor"] for each in exported(room)["members"]]

    longer_clocks.set_factor(room.pk, host.pk, slow.pk, 2)
    assert factors() == [1, 2, 1]
    profiles.erase(room.pk, slow.pk)
    assert factors() == [1, 1, 1]
