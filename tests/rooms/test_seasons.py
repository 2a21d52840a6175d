"""Seasons that end by themselves."""

import pytest

from rooms import clock
from rooms.evenings import lapses, lifecycle, seasons
from rooms.models import Room
from rooms.people import hosting, ownership
from rooms.play.options import Choices
from rooms.records import titles
from rooms.records.roster import Roster
from tests.rooms.making import Company
from tests.rooms.scorebook import Scorebook
from tests.rooms.visiting import Browser, refusal_of, words

pytestmark = pytest.mark.django_db


class League(Company):
    def __init__(self, evenings):
        super().__init__()
        self.set_length(evenings)

    def set_length(self, evenings):
        ownership.change_settings(self.room.pk, self.host.pk, Choices(season_evenings=evenings))

    def play_evening(self):
        row = self.play_round()
        lifecycle.end(self.room.pk, self.host.pk)
        return row

    @property
    def state(self):
        """The season, and its evenings to go."""
        room = Room.objects.get(pk=self.room.pk)
        return room.season, seasons.evenings_left(room, lapses.latest_evening(room.pk, clock.now()))


def test_a_season_counts_down_and_the_next_begins_with_an_evening():
    league = League(2)
    states = [(league.play_evening().season, *league.state) for _ in range(4)]
    assert states == [(1, 1, 1), (1, 1, 0), (2, 2, 1), (2, 2, 0)]


def test_playing_on_keeps_the_season_open_and_may_lengthen_it():
    league = League(1)
    league.play_evening()
    lifecycle.play_on(league.room.pk, league.host.pk)
    assert league.state == (1, 1)
    assert league.play_evening().season == 1
    league.set_length(3)
    assert league.state == (1, 0)
    lifecycle.play_on(league.room.pk, league.host.pk)
    league.play_evening()
    assert league.state == (1, 2)


def test_an_evening_that_leaves_no_trace_neither_ends_nor_begins_a_season():
    league = League(1)
    for state in ((1, 1), (1, 0)):
        league.start()
        hosting.cancel_round(league.room.pk, league.host.pk)
        assert league.state == state
        league.play_evening()
    assert league.state == (2, 0)


def test_a_lapse_crowns_the_champion_with_nobody_there(time_passes):
    league = League(1)
    league.play_round()
    visitor = Browser(league)
    for crowned in (False, True):
        for path in ("leaderboard/", "hall-of-fame/?season=1"):
            assert ("Champion of season 1" in words(visitor.get(visitor.base + path))) is crowned
        time_passes(hours=5)
    assert league.play_round().season == 2


def test_a_round_that_outlasts_the_last_evening_is_waited_for(time_passes):
    league = League(1)
    league.start()
    last_move = league.play_to_the_last_move()
    time_passes(hours=5)
    assert league.state == (1, 1)
    league.commit(last_move)
    assert league.state == (1, 0)


def test_a_length_that_is_already_past_ends_the_season_with_an_evening():
    league = League(0)
    league.play_evening()
    assert league.state == (1, None)
    league.set_length(1)
    assert league.state == (1, 1)
    league.set_length(0)
    league.play_round()
    league.set_length(1)
    lifecycle.end(league.room.pk, league.host.pk)
    assert league.state == (1, 0)


def test_a_season_that_the_host_begins_is_not_skipped_or_undone():
    league = League(1)
    league.play_evening()
    ownership.start_season(league.room.pk, league.host.pk)
    league.start()
    hosting.cancel_round(league.room.pk, league.host.pk)
    assert league.state == (2, 1)


def test_the_host_sets_the_length_on_the_rooms_page_and_a_stand_in_cannot():
    league = League(0)
    league.play_round()
    host = Browser(league, 0)
    for typed, status in (("101", 400), ("", 302), ("4", 302)):
        form = {"action": "season_length", "season_evenings": typed}
        assert host.post(f"{host.base}manage/", form).status_code == status
    assert league.state == (1, 4)
    league.add("Stranger")
    league.host = league.members[-1]
    Room.objects.update(host=league.host)
    assert refusal_of(league.set_length, 1) == "stand_in_host"


def test_best_form_needs_a_third_of_the_rounds_and_is_not_rounded_into_a_tie():
    book = Scorebook()

    def best_form():
        found = titles.of_season(book.room.pk, Roster(book.room.pk), 1).best_form
        return [each.name for each in found.members]

    for points in ((5, 5, 20), (5, 5, None), (5, 5, None)):
        book.record(*points)
    assert best_form() == ["Chitra"]
    book.record(5, 5, None)
    assert best_form() == ["Asha", "Bilal"]
    for _ in range(20):
        book.record(5, 5, None)
    book.record(5, 6, None)
    assert best_form() == ["Bilal"]
