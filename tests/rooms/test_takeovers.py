"""Nobody can take a room over."""

import pytest

from rooms.live.room_state import RoomState, read_room
from rooms.models import LedgerEntry, ReturnRequest, Room
from rooms.people import hosting, membership, merging, ownership, readmitting, returning, trust
from tests.rooms.making import Company, set_present
from tests.rooms.visiting import Browser, merge_as_in_0_1, refusal_of, signed_in, vouched_for, words

pytestmark = pytest.mark.django_db


class Evening(Company):
    """Asha, Bilal and Chitra have played a round."""

    def __init__(self, time_passes):
        super().__init__()
        self.time_passes = time_passes
        self.play_round()

    @property
    def now(self):
        return Room.objects.get(pk=self.room.pk)

    def only(self, *members, arrived=None):
        """These alone are connected, for long enough for hosting to pass."""
        present = [member.pk for member in members]
        set_present(self.process, self.room.pk, present, arrived and arrived.pk)
        self.time_passes(seconds=31)
        hosting.replace_absent_host(self.room.pk)
        self.host = self.now.host
        return self.host

    def newcomer(self, name):
        browser = Browser(self)
        return browser, browser.join(name)


@pytest.fixture
def evening(time_passes):
    return Evening(time_passes)


def test_a_stand_in_runs_the_table_and_nothing_more(evening):
    room, (_, bilal, _) = evening.room.pk, evening.members
    (browser, stranger), (_, other) = evening.newcomer("Dev"), evening.newcomer("Esha")
    assert evening.only(stranger) == stranger
    Browser(evening).ask_to_be(bilal)
    claim = ReturnRequest.objects.get().pk
    attempts = [
        (returning.answer, browser.id, claim, True),
        (returning.answer, browser.id, claim, False),
        (returning.approve_all, browser.id, [claim]),
        (merging.merge, stranger.pk, bilal.pk),
        (membership.remove, bilal.pk),
        (readmitting.let_back, bilal.pk),
        (ownership.start_season,),
    ]
    for change, *arguments in attempts:
        assert refusal_of(change, room, stranger.pk, *arguments) == "stand_in_host"
    for path in ("/", f"{browser.base}manage/"):
        assert "You are standing in as host" in words(browser.get(path))
    membership.remove(room, stranger.pk, other.pk)
    for _ in range(2):
        membership.add_bot(room, stranger.pk, None)
    evening.play_round()
    assert trust.has_stand_in_host(evening.now)


def test_strangers_cannot_qualify_each_other_but_a_round_with_a_regular_does(evening):
    strangers = [evening.newcomer(name)[1] for name in ("Dev", "Esha", "Farid")]
    evening.only(*strangers)
    evening.play_round()
    hosting.hand_over(evening.room.pk, strangers[0].pk, strangers[1].pk)
    assert trust.has_stand_in_host(evening.now)
    assert evening.only(*strangers, evening.members[1]) == strangers[1]
    evening.play_round()
    assert not trust.has_stand_in_host(evening.now)


def test_hosting_passes_to_a_player_before_a_stranger(evening):
    _, bilal, chitra = evening.members
    _, stranger = evening.newcomer("Dev")
    assert [evening.only(chitra), evening.only(bilal, stranger)] == [chitra, bilal]


def test_those_dealt_in_by_a_founder_who_only_watches_are_trusted():
    company = Company(4)
    membership.leave(company.room.pk, company.host.pk)
    company.play_round()
    hosting.hand_over(company.room.pk, company.host.pk, company.members[1].pk)
    company.members[3].refresh_from_db()
    assert company.members[3].trusted


def test_a_newcomer_who_is_handed_hosting_has_every_power(evening):
    _, dev = evening.newcomer("Dev")
    evening.only(evening.host, dev)
    hosting.hand_over(evening.room.pk, evening.host.pk, dev.pk)
    ownership.start_season(evening.room.pk, dev.pk)
    assert evening.now.season == 2


def test_a_hand_over_lasts_while_rounds_go_on_whichever_phone_sleeps(evening):
    asha, bilal, chitra = everyone = evening.members
    hosting.hand_over(evening.room.pk, asha.pk, bilal.pk)
    for _ in range(2):
        evening.only(bilal, chitra)
        evening.time_passes(hours=3)
        assert evening.only(*everyone, arrived=asha) == bilal
        evening.play_round()
    assert evening.only(asha, chitra) == chitra
    assert evening.only(*everyone, arrived=bilal) == bilal
    assert Browser(evening, 2).do("host").status_code == 403
    Browser(evening, 0).do("host")
    evening.only(asha, chitra)
    assert evening.only(*everyone, arrived=bilal) == asha


def test_a_host_by_chance_cannot_hand_over_to_keep_the_founder_out(evening):
    asha, bilal, chitra = evening.members
    evening.only(bilal, chitra)
    hosting.hand_over(evening.room.pk, bilal.pk, chitra.pk)
    assert evening.only(*evening.members, arrived=asha) == asha


def test_only_the_founder_merges_the_founder(evening):
    asha, bilal, _ = evening.members
    _, twin = evening.newcomer("Asha 2")
    evening.only(bilal, twin)
    for pair in ((asha.pk, twin.pk), (twin.pk, asha.pk)):
        assert refusal_of(merging.merge, evening.room.pk, bilal.pk, *pair) == "not_founder"
    own = Browser(evening, 0)
    own.do("host")
    own.do("merge", duplicate=asha.pk, kept=twin.pk)
    assert (own.name, evening.now.founder) == ("Asha 2", twin)
    own.do("unmerge", member=asha.pk)
    assert (own.name, evening.now.founder, evening.now.host) == ("Asha", asha, asha)


def test_two_who_shared_a_round_are_not_merged_even_by_way_of_a_third(evening):
    room, (asha, bilal, chitra) = evening.room.pk, evening.members
    _, third = evening.newcomer("Dev")
    assert refusal_of(merging.merge, room, asha.pk, bilal.pk, chitra.pk) == "two_people"
    merging.merge(room, asha.pk, bilal.pk, third.pk)
    assert refusal_of(merging.merge, room, asha.pk, chitra.pk, third.pk) == "two_people"


def test_the_founder_alone_merges_two_who_shared_a_round_after_a_warning(evening):
    asha, bilal, chitra = evening.members
    founder, pair = Browser(evening, 0), {"duplicate": chitra.pk, "kept": bilal.pk}
    hosting.hand_over(evening.room.pk, asha.pk, bilal.pk)
    assert Browser(evening, 1).do("merge", **pair, warned="on").status_code == 409
    founder.do("host")
    assert "Merge them anyway" in words(founder.do("merge", **pair))
    founder.do("merge", **pair, warned="on")
    assert founder.totals.keys() == {"Asha", "Bilal"}


def test_a_merge_keeps_every_browser_and_is_undone_whole(evening):
    asha, bilal, chitra = evening.members
    founder, old = Browser(evening, 0), Browser(evening, 1)
    new, twin = evening.newcomer("Billu")
    keys = {"Bilal": old.make_key(), "Billu": new.make_key()}
    evening.only(asha, chitra, twin)
    evening.play_round()
    before, ledger = founder.totals, list(LedgerEntry.objects.values())

    founder.do("merge", duplicate=twin.pk, kept=bilal.pk)
    assert (new.name, old.name) == ("Bilal", "Bilal")
    since = signed_in(evening, new.make_link())
    assert founder.totals["Bilal"] == before["Bilal"] + before["Billu"]
    assert Browser(evening, 2).do("unmerge", member=twin.pk).status_code == 403

    founder.do("unmerge", member=twin.pk)
    assert (old.name, new.name, founder.totals) == ("Bilal", "Billu", before)
    assert (since.name, list(LedgerEntry.objects.values())) == ("Billu", ledger)
    for name, key in keys.items():
        another = Browser(evening)
        another.use_key(key)
        assert another.name == name


def test_a_merged_key_is_no_better_than_the_hosts_word(evening):
    asha, bilal, _ = evening.members
    accomplice, twin = evening.newcomer("Dev")
    key = accomplice.make_key()
    evening.only(asha, twin)
    merging.merge(evening.room.pk, asha.pk, twin.pk, bilal.pk)
    accomplice.use_key(key)
    assert (accomplice.name, accomplice.do("erase").status_code) == ("Bilal", 403)
    real = Browser(evening, 1)
    real.do("browsers", sign_out=accomplice.id)
    assert (real.name, accomplice.use_key(key).status_code) == ("Bilal", 403)


def test_the_operator_undoes_a_takeover_from_the_first_release_though_the_name_is_taken(evening):
    asha, bilal, _ = evening.members
    merge_as_in_0_1(asha.pk, bilal.pk)
    Room.objects.update(founder=bilal, host=bilal)
    evening.newcomer("asha")
    merging.unmerge(evening.room.pk, asha.pk)
    assert (evening.now.founder, evening.now.founder.name) == (asha, "Asha 2")


def test_a_host_who_vouches_for_a_false_founder_gains_nothing_for_good(evening):
    asha, bilal, chitra = evening.members
    _, twin = evening.newcomer("Dev")
    evening.only(bilal)
    impostor = vouched_for(evening, asha)
    assert asha.seats.get().last_view == {"you": 0, "hand": []}
    key = impostor.make_key()
    impostor.use_key(key)
    impostor.do("host")
    assert impostor.do("merge", duplicate=asha.pk, kept=twin.pk).status_code == 403
    assert [impostor.do(action).status_code for action in ("erase", "delete")] == [403, 403]
    membership.remove(evening.room.pk, asha.pk, chitra.pk)

    real = Browser(evening, 0)
    real.do("browsers", sign_out=impostor.id)
    assert (real.name, impostor.name, impostor.use_key(key).status_code) == ("Asha", None, 403)
    real.do("readmit", member=chitra.pk)
    assert Browser(evening, 2).name == "Chitra"


def test_a_stand_in_is_told_exactly_whom_they_cannot_remove(evening):
    room = evening.room.pk
    stranger, bystander, former_host = (evening.newcomer(it)[1] for it in ("Dev", "Esha", "Ira"))
    evening.only(evening.members[0], former_host)
    hosting.hand_over(room, evening.host.pk, former_host.pk)
    evening.only(stranger)
    protected = read_room(evening.now, None, RoomState()).protected
    assert len(protected) == 5
    for member in protected:
        assert refusal_of(membership.remove, room, stranger.pk, member)
    membership.remove(room, stranger.pk, bystander.pk)
    assert read_room(evening.now, None, RoomState()).removed == []


def test_nobody_is_let_back_into_a_full_room(evening, settings):
    room, (asha, _, chitra) = evening.room.pk, evening.members
    evening.newcomer("Dev")
    membership.remove(room, asha.pk, chitra.pk)
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"members": 3}
    assert refusal_of(readmitting.let_back, room, asha.pk, chitra.pk) == "room_full"
    assert Browser(evening, 0).do("readmit", member=chitra.pk).context["error"]["code"] == (
        "room_full"
    )


def test_a_new_season_is_offered_only_when_it_can_begin(evening):
    def is_offered():
        asha = Browser(evening, 0)
        return "Start a new season" in words(asha.get(f"{asha.base}manage/"))

    assert is_offered()
    ownership.start_season(evening.room.pk, evening.host.pk)
    assert not is_offered()
    evening.play_round()
    evening.start()
    assert not is_offered()


def test_a_founder_who_erases_herself_leaves_the_room_to_a_player():
    company = Company(4)
    membership.leave(company.room.pk, company.members[1].pk)
    company.play_round()
    Browser(company, 0).do("erase")
    assert Room.objects.get().founder == company.members[2]
