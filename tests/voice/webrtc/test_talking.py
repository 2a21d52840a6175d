"""Who hears whom, and the ring."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.voice_phones import AUDIBLE
from tests.support.waiting import eventually

TALKING = re.compile("talking")

# Each change of a ring, as the page makes it.
WATCH_RING = """(face) => {
  face.changes = [];
  new MutationObserver(() => {
    const lit = face.classList.contains("talking");
    if (lit !== face.changes.at(-1)?.lit) face.changes.push({ lit, at: performance.now() });
  }).observe(face, { attributeFilter: ["class"] });
}"""


def ring_comes_and_goes(phone, talker):
    """Once for each sentence: not for each syllable, and not for ever."""
    face = phone.face(talker)
    face.evaluate(WATCH_RING)

    def spells():
        changes = face.evaluate("(face) => face.changes")[1:]
        pairs = pairwise(changes)
        return [after["at"] - before["at"] for before, after in pairs if before["lit"]]

    eventually(lambda: any(length > 1000 for length in spells()), "a ring for a whole sentence")


def stays_silent(phone, talker):
    """Speech keeps arriving, and none of it is played."""

    def energy_after(packets):
        enough = phone.counter("received", talker) + packets
        eventually(lambda: phone.counter("received", talker) >= enough, "more speech")
        return phone.counter("energy", talker)

    # A pause in the speech is too few packets to pass for this.
    eventually(lambda: energy_after(1) == energy_after(20), "what was buffered to drain")


def test_four_players_all_hear_each_other_through_lobby_round_and_result(studio):
    party = studio.party(4)
    phones = [studio.phone(player) for player in party.players]
    for phone in phones:
        phone.speaker.tap()
    for phone in phones:
        eventually(lambda phone=phone: phone.working_connections() == 3, "a full mesh", every=0.2)

    # Two at a time: four live mics leave two cores nothing to play the sound with.
    for tapping, talking in ((phones[2:], phones[2:]), (phones, phones[:2])):
        for phone in tapping:
            phone.mic.tap()
        for phone in phones:
            phone.hears(*(talker for talker in talking if talker is not phone))
    made = [phone.spied("connections.length") for phone in phones]
    party.start()
    expect(phones[0].page.locator(f'.seat [data-member="{phones[1].member}"]')).to_have_class(
        TALKING
    )
    for player in party.players[1:]:
        player.do("leave")
    expect(phones[0].page.locator(".result")).to_be_visible()
    party.host.do("settings", watchers_speak=True)
    phones[1].mic.tap()
    phones[0].hears(phones[1])
    phones[1].hears(phones[0])
    assert [phone.spied("connections.length") for phone in phones] == made


def test_eight_seats_hear_one_talker(studio):
    party = studio.party(8).start()
    party.host.do("pause")
    phones = [studio.phone(player) for player in party.players]
    talker = phones.pop(3)
    talker.mic.tap()
    # Fifty-six audio streams fill two cores, so this is over as soon as it can be.
    for phone in phones:
        phone.page.evaluate("document.querySelector('header [data-taps=speaker]').click()")
    for phone in phones:
        eventually(
            lambda phone=phone: phone.counter("energy", talker) > AUDIBLE, patience=90, every=0.5
        )
        assert phone.spied("mics.length") == 0
    expect(talker.page.locator(".seat [data-voice=listening]")).to_have_count(7)


def test_the_ring_follows_speech_even_with_the_speaker_off(studio):
    party = studio.party(2)
    [talker] = studio.talking([party[0]])
    listener = studio.phone(party[1])
    listener.speaker.tap()
    listener.hears(talker)
    listener.speaker.tap()
    expect(listener.speaker).to_have_attribute("aria-pressed", "false")
    talker.sees(listener, "deafened")
    ring_comes_and_goes(listener, talker)
    ring_comes_and_goes(talker, talker)
    assert talker.page.locator("#people .talking:not([data-voice=on])").count() == 0
    listener.speaker.tap()
    talker.sees(listener, "listening")


def test_muting_sends_nothing_and_each_way_of_not_listening_silences(studio):
    party = studio.party(3)
    [talker] = studio.talking([party[1]])
    me, witness = studio.phone(party[0]), studio.phone(party[2])
    for phone in (me, witness):
        phone.speaker.tap()
    me.hears(talker)

    me.speaker.tap()
    stays_silent(me, talker)
    me.speaker.tap()
    me.hears(talker)

    me.open_sheet()
    me.page.get_by_role("switch", name="Hear Bilal").uncheck()
    me.sees(talker, "silenced")
    stays_silent(me, talker)
    me.page.get_by_role("switch", name="Hear Bilal").check()
    me.hears(talker)

    witness.mic.tap()
    talker.mic.tap()
    me.sees(talker, "muted")
    expect(me.face(talker)).not_to_have_class(TALKING)
    sent, heard = talker.counter("sent", me), talker.counter("received", witness)
    eventually(lambda: talker.counter("received", witness) > heard + 20, "over a second to pass")
    assert talker.counter("sent", me) == sent > 0
    talker.mic.tap()
    me.hears(talker)


def test_a_watcher_listens_and_talks_only_while_the_host_allows(studio):
    party = studio.party(3)
    watcher = studio.phone(party.join(watch=True))
    party.start()
    [host] = studio.talking([party.host])
    watcher.sees(host, "on")
    watcher.mic.tap()
    expect(watcher.page.locator("#toast")).to_contain_text("only if the host allows")
    watcher.hears(host)
    assert watcher.spied("mics.length") == 0

    party.host.do("settings", watchers_speak=True)
    expect(watcher.page.locator("#voice-status")).to_contain_text("sofa")
    watcher.mic.tap()
    host.hears(watcher)
    expect(host.page.locator("#voice-gallery").get_by_text("Dev")).to_be_visible()

    party.host.do("settings", watchers_speak=False)
    eventually(lambda: watcher.open_mics() == 0, "the mic to close")
    # A watcher's browser need not obey, so the host's does not play them either.
    expect(host.page.locator("audio")).to_have_js_property("muted", True)


def test_removal_cuts_off_one_member_and_saath_ends_voice_for_all(studio):
    party = studio.party(3, mode="saath")
    host = studio.phone(party.host)
    loaded = host.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert [url for url in loaded if "voice" in url] == []
    expect(host.mic).to_have_count(0)

    party.host.do("settings", mode="door")
    host.mic.tap()
    friend, pest = studio.talking(party.players[1:])
    host.hears(friend, pest)
    party.host.do("remove", member=pest.member)
    expect(host.face(pest)).to_have_count(0)
    assert host.open_connections() == 1
    expect(pest.page.get_by_role("button", name="Erase my name")).to_be_visible()
    pest.forgive("403")

    party.host.do("settings", mode="saath")
    for phone in (host, friend):
        expect(phone.mic).to_have_count(0)
        assert (phone.open_connections(), phone.open_mics()) == (0, 0)
        phone.sees(host, None)
