import pytest

from rooms.live.talk import PHRASES
from tests.live.phones import Phone, connected, dealt


async def lines(phone):
    await phone.do("ping")
    return [each for each in phone.heard if each["type"] == "chat"]


async def texts(phone):
    return [each["text"] for each in await lines(phone)]


async def test_everyone_hears_a_line_before_and_during_a_round_and_watchers_speak_too():
    host, *_, watcher = phones = await connected(4)
    screen = await Phone(host.code, None, "").connect("screen/")
    await watcher.do("leave")
    await host.do("chat", text="  Chai \n first?\u202e ")
    await host.do("start")
    await watcher.do("chat", text="<b>Haan</b>")
    assert watcher.round["you"] is None
    for phone in (*phones, screen):
        assert await lines(phone) == [
            {"type": "chat", "member": host.member, "text": "Chai first?"},
            {"type": "chat", "member": watcher.member, "text": "<b>Haan</b>"},
        ]


@pytest.mark.parametrize("letter", ["x", "कि", "👩🏽‍🚀"])
async def test_a_line_has_up_to_280_characters_as_a_reader_counts_them(letter):
    speaker, other = await connected(2)
    await speaker.do("chat", text=letter * 281)
    await speaker.do("chat", text=letter * 280)
    assert speaker.refusals == ["text_too_long"]
    assert await texts(other) == [letter * 280]


async def test_an_empty_line_and_an_unknown_phrase_are_refused():
    speaker, other = await connected(2)
    for fields in ({}, {"text": " \u200b "}, {"phrase": "rude"}, {"text": 7}):
        await speaker.do("chat", **fields)
    assert speaker.refusals == ["text_missing", "text_missing", "bad_message", "bad_message"]
    assert await lines(other) == []


async def test_a_phrase_travels_by_its_key_and_cannot_carry_other_words(machine):
    speaker, other = await connected(2)
    for phrase in PHRASES:
        await speaker.do("chat", phrase=phrase, text="Something else")
        await machine.runs(2)
    assert {each["phrase"]: each["text"] for each in await lines(other)} == PHRASES


async def test_each_member_has_five_lines_at_once_and_then_one_in_two_seconds(machine):
    speaker, other = await connected(2)
    second_tab = await Phone(speaker.code, speaker.member, speaker.secret).connect()
    for count in range(5):
        await speaker.do("chat", text=f"{count}")
    await second_tab.do("chat", phrase="ready")
    await other.do("chat", text="mine")
    await machine.runs(2)
    await speaker.do("chat", text="later")
    await speaker.do("chat", text="too soon")
    assert speaker.refusals == second_tab.refusals == ["too_fast"]
    assert await texts(other) == [*"01234", "mine", "later"]


async def test_a_newcomer_is_not_sent_what_was_said_before():
    speaker, other = await connected(2)
    await other.close()
    await speaker.do("chat", text="Behind your back")
    assert await lines(await other.connect()) == []


async def test_a_removed_member_neither_speaks_nor_hears():
    host, other, removed = await dealt()
    await host.do("remove", member=removed.member)
    await removed.until(lambda phone: phone.heard[-1]["type"] == "websocket.close")
    await removed.send("chat", text="Let me back")
    await host.do("chat", text="Gone")
    assert await texts(other) == ["Gone"]
    assert await removed.socket.receive_nothing(0.01)


async def test_a_screen_cannot_speak_and_hears_a_locked_room_only_with_a_credential():
    host, _ = await connected(2)
    stranger = await Phone(host.code, None, "").connect("screen/")
    signed_in = await Phone(host.code, None, host.secret).connect("screen/")
    await signed_in.do("chat", text="From the television")
    for text, locked in (("private", True), ("open", False)):
        await host.do("settings", locked=locked)
        await host.do("chat", text=text)
    assert await texts(stranger) == ["open"]
    assert await texts(signed_in) == ["private", "open"]
    assert signed_in.refusals == ["not_a_member"]
