import pytest

from rooms.models import Guess
from rooms.people import merging, ownership
from rooms.play import corrections
from rooms.records import recap_picture
from rooms.records.hall_of_fame import Feat, hall_of_fame
from rooms.records.honours import Honour
from rooms.records.roster import Roster
from rooms.templatetags.room_page import script_titles
from tests.rooms.scorebook import Scorebook
from tests.rooms.visiting import Browser, words

pytestmark = pytest.mark.django_db


def hall(book):
    book.room.refresh_from_db()
    return hall_of_fame(book.room, Roster(book.room.pk))


def champions(book):
    shown = Browser(book, 0).get(f"/r/{book.room.code}/hall-of-fame/").context["champions"]
    return {each.season: each.champion for each in shown}


def end_season(book):
    ownership.start_season(book.room.pk, book.host.pk)


def test_each_ended_season_has_its_best_person_as_champion():
    book = Scorebook()
    asha, bilal, chitra, _ = *book.members, book.add_bot()
    book.record(10, 5, 0, 20, with_bots=True)
    book.record(0, 2, 0, 20, with_bots=True, evening=2)
    end_season(book)
    # The same evening goes on in the new season.
    book.record(0, 20, 20, None, season=2, evening=2)
    end_season(book)
    book.record(0, 0, 0, 20, with_bots=True, season=3, evening=3)
    end_season(book)
    book.record(20, 0, 0, None, season=4, evening=4)
    assert champions(book) == {3: None, 2: Honour([bilal, chitra], 20), 1: Honour([asha], 10)}


def test_records_belong_to_the_first_person_who_set_them():
    book = Scorebook()
    asha, bilal, chitra, _ = *book.members, book.add_bot()
    book.record(0, 24, 0, 90, with_bots=True)
    book.record(24, 0, 0, 90, with_bots=True, evening=2)
    book.record(20, 0, 0, 90, with_bots=True, evening=2)
    for evening in (3, 4):
        book.record(0, 0, 5, None, evening=evening)
    found = hall(book)
    assert found.best_round == Feat(1, Honour([bilal], 24))
    assert found.best_evening == Feat(2, Honour([asha], 44))
    assert found.longest_streak == found.most_wins == Honour([asha], 2)
    assert found.most_evenings == Honour([chitra], 2)


def test_corrections_voids_and_merges_move_the_honours():
    book = Scorebook()
    asha, bilal, chitra = book.members
    first, second, third = (
        book.record(30, 0, None),
        book.record(0, 25, None),
        book.record(0, None, 22),
    )
    end_season(book)
    corrections.void(first, "Misdeal", "nani")
    assert hall(book).best_round == Feat(2, Honour([bilal], 25))
    corrections.correct(second, bilal.pk, -10, "Peeked", "nani")
    assert hall(book).best_round == Feat(3, Honour([chitra], 22))
    corrections.correct(third, asha.pk, 23, "Miscounted", "nani")
    assert hall(book).best_round == Feat(3, Honour([asha], 23))
    assert champions(book) == {1: Honour([asha], 23)}
    merging.merge(book.room.pk, asha.pk, chitra.pk, bilal.pk)
    assert champions(book) == {1: Honour([bilal], 37)}


def test_the_page_celebrates_only_a_season_that_has_ended():
    book = Scorebook()
    asha = Browser(book, 0)

    def page(query=""):
        return words(asha.get(f"{asha.base}hall-of-fame/{query}"))

    assert "The first champion is crowned" in page()
    book.record(5, 20, 0)
    assert "Champion of season" not in page("?season=1")
    end_season(book)
    assert "Champion of season 1 Bilal 20 points Season 2 has begun." in page("?season=1")
    assert "Champion of season" not in page()
    assert "Season 1Bilal Best form: Bilal 20" in page()


def test_the_earliest_of_many_champions_is_a_link_away():
    book = Scorebook()
    for season in range(1, 7):
        book.record(season, 0, 0, season=season)
        end_season(book)
    asha = Browser(book, 0)
    latest = asha.get(f"{asha.base}hall-of-fame/")
    assert 'href="?champions=all#champions"' in latest.text
    assert "Season 2Asha Best form: Asha 2" in words(latest)
    assert "Season 1Asha Best form: Asha 1" in words(
        asha.get(f"{asha.base}hall-of-fame/?champions=all")
    )


def test_an_evening_is_won_only_once_it_is_over(time_passes):
    book = Scorebook()
    book.record(5, 20, 0)
    asha = Browser(book, 0)
    during = words(asha.get(f"{asha.base}hall-of-fame/"))
    time_passes(hours=5)
    after = words(asha.get(f"{asha.base}hall-of-fame/"))
    assert "Winner: Bilal (so far)" in during
    assert "Most evenings won" not in during
    assert "Winner: Bilal 20" in after
    assert "Most evenings wonBilal 1" in after


def test_a_recap_names_no_final_winner_while_the_evening_goes_on(time_passes, monkeypatch):
    book = Scorebook()
    book.record(5, 20, 0)
    asha = Browser(book, 0)
    monkeypatch.setattr(recap_picture, "draw", lambda title, subtitle, won: won[0].title)
    for heading in ("Winner (so far)", "Winner"):
        assert f"{heading}: Bilal, 20 points." in asha.get(f"{asha.base}evenings/1/").text
        assert asha.get(f"{asha.base}evenings/1/recap.png").text == heading
        time_passes(hours=5)


def test_a_watcher_can_be_the_best_guesser_of_the_rounds_that_count():
    book = Scorebook()
    asha, bilal, watcher = book.members
    counted, voided = book.record(20, 0, None), book.record(20, 0, None)
    another_evening = book.record(20, 0, None, evening=2)
    for row, member, results in [
        (counted, watcher, [True, True]),
        (counted, asha, [True, False, False, None]),
        (voided, bilal, [True] * 3),
        (another_evening, bilal, [True] * 3),
    ]:
        for event, right in enumerate(results):
            Guess.objects.create(round=row, member=member, event=event, lie=True, right=right)
    corrections.void(voided, "Misdeal", "nani")
    browser = Browser(book, 0)
    recap = browser.get(f"{browser.base}evenings/1/").text
    assert "Best guesser: Chitra, 2 right guesses." in recap
    assert '"best_guesser": ["Best guesser", "%(count)s right guess",' in script_titles()
