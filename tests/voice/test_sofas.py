"""Who carries a sofa's mic and speaker."""


def carriers(caller):
    return {member for member, each in caller.sync().callers.items() if each["carries"]}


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
