"""Who carries a sofa's mic and speaker."""

import pytest

from voice import sofas
from voice.places import Claim


def carriers(caller):
    return {member for member, each in caller.sync().callers.items() if each["carries"]}


def seats(caller):
    return [(each["sofa"], each["carries"]) for each in caller.sync().callers.values()]


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ("AB BA", [("A", False), ("A", True), ("C", True)]),
        ("AB BC", [("C", False), ("C", False), ("C", True)]),
        ("BC AB", [("C", False), ("C", False), ("C", True)]),
        ("AB CA BC", [("C", False), ("C", True), ("C", False)]),
    ],
)
def test_taps_that_cross_end_on_one_sofa_with_one_carrier(party, dial, taps, expected):
    callers = {each.name[0]: dial(each).join(sofa=each.name[0]) for each in party.players}
    for who, whose in taps.split():
        callers[who].do("sofa", sofa=whose)
    assert seats(callers["A"]) == expected


def crossed(seconds_apart, may_speak=lambda member: True):
    """1 and 2 each carried for a companion, and have gone to each other's sofa."""
    claims = [
        Claim(1, 1, "tab", "on", sofa="two", gave_up="one", moved_at=100),
        Claim(2, 2, "tab", "on", sofa="one", gave_up="two", moved_at=100 + seconds_apart),
        Claim(3, 3, "tab", "on", sofa="one"),
        Claim(4, 4, "tab", "on", sofa="two"),
    ]
    changed = sofas.settled(claims, may_speak)
    assert changed == sofas.settled(reversed(claims), may_speak)
    after = [changed.get(claim.member, claim) for claim in claims]
    assert sofas.settled(after, may_speak) == {}
    return {claim.sofa for claim in after}, sofas.carriers(after)


def test_crossing_carriers_bring_their_company_and_one_who_may_talk_carries():
    assert crossed(0) == crossed(1) == ({"one"}, {2})
    assert crossed(1, may_speak=lambda member: member != 2) == ({"two"}, {1})


def test_a_carrier_who_moves_later_takes_nobody_along():
    assert crossed(60) == ({"one", "two"}, set())


def test_a_sofa_hears_while_its_carriers_speaker_is_on(party, dial):
    asha, _ = (dial(player).join(sofa="home") for player in party.players[:2])
    far = dial(party[2]).join(speaker=False)

    def hearing():
        return [each["hears"] for each in far.sync().callers.values()]

    assert hearing() == [True, True, False]
    asha.do("speaker", on=False)
    far.do("speaker", on=True)
    assert hearing() == [False, False, True]


def test_one_device_carries_a_sofa_and_the_others_are_silent(party, dial):
    asha, bilal, far = (
        dial(player).join(fallback=True, sofa=player.name) for player in party.players
    )
    far.listen(asha, bilal)
    for listener in (asha, bilal):
        listener.listen(far)
    bilal.do("sofa", sofa="Asha")
    assert carriers(far) == {asha.member, far.member}
    assert [(each["sofa"], each["mic"]) for each in far.callers.values()] == [
        ("Asha", "on"),
        ("Asha", "listening"),
        ("Chitra", "on"),
    ]
    for talker in (asha, bilal, far):
        talker.say(f"sound of {talker.name}")
    assert far.frames() == ["sound of Asha"]
    assert (asha.frames(), bilal.frames()) == (["sound of Chitra"], ["sound"])


def test_the_job_is_taken_only_on_purpose_and_never_falls_to_anyone(party, dial):
    asha, bilal = (dial(player).join(sofa="home") for player in party.players[:2])
    assert carriers(bilal) == {asha.member}
    bilal.do("sofa", sofa="home", carry=True)
    assert carriers(asha) == {bilal.member}
    bilal.close()
    assert carriers(asha.finds(asha)) == set()

    asha.do("sofa", sofa="home", carry=True)
    dial(party[1]).join(sofa="home")
    assert carriers(asha) == {asha.member}
    dial(party[1]).join(tab="television", sofa="home", screen=True)
    assert carriers(asha) == {bilal.member}
    assert asha.callers[bilal.member]["screen"]


def test_a_watcher_cannot_silence_a_player_and_nobody_a_client_without_sofas(party, dial):
    asha, released = dial(party[0]).join(sofa="home"), dial(party[1]).join()
    watcher = dial(party.join(watch=True)).join(sofa="home", screen=True)
    assert watcher.refused("sofa", sofa="home", carry=True) == "cannot_carry"
    assert asha.refused("sofa", sofa="", carry=True) == "bad_message"
    also_released = dial(party[2]).join()
    assert carriers(asha) == {asha.member, released.member, also_released.member}
