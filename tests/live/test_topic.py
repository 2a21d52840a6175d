"""A typed question, for a phone that arrives while it is open."""

from rooms.live.topic import MOST_LINES
from tests.live.phones import Phone, connected

QUESTION = "Who ate the last ladoo?"


async def play_until(phones, reached):
    """With no ping between moves: the clock stands still, so pings would use up the rate limit."""
    for phone in phones:
        await phone.do("ping")
    while not reached(view := phones[0].round):
        mover = next(each for each in phones if each.round["prompt"])
        prompt = mover.round["prompt"]
        await mover.send("act", prompt=prompt["id"], **prompt["choices"][0])
        for phone in phones:
            await phone.until(lambda it: it.round["seq"] > view["seq"])
    return view


async def at_the_question(machine):
    phones = await connected(8, game="game-of-bluffs")
    options = {"drinks": "alcohol_free", "first_hostess": "lots"}
    await phones[0].do("settings", options=options)
    await phones[0].do("start")
    await machine.runs(3)
    view = await play_until(phones, lambda view: view["phase"] == "ask")
    return phones, phones[view["question"]["asker"]]


async def repeated_to(phone):
    second_tab = await Phone(phone.code, phone.member, phone.secret).connect()
    await second_tab.close()
    return [each["text"] for each in second_tab.heard if each["type"] == "said"]


async def test_a_question_is_repeated_once_to_arrivals_until_it_is_over(machine):
    phones, asker = await at_the_question(machine)
    await asker.do("say", text=QUESTION)
    await play_until(phones, lambda view: view["phase"] == "vote")
    await asker.do("say", text=QUESTION)
    assert asker.refusals == []
    assert await repeated_to(phones[0]) == [QUESTION]

    for count in range(MOST_LINES):
        await machine.runs(2)
        await asker.do("say", text=f"{count}")
    assert await repeated_to(phones[0]) == [QUESTION, *map(str, range(1, MOST_LINES))]

    await play_until(phones, lambda view: view["over"])
    assert await repeated_to(phones[0]) == []


async def test_reactions_do_not_use_up_a_speakers_lines(machine):
    _, asker = await at_the_question(machine)
    for _ in range(3):
        await asker.send("react", reaction="bravo")
    for count in range(MOST_LINES + 1):
        await asker.send("say", text=f"{count}")
    await asker.do("ping")
    said = [each for each in asker.heard if each["type"] == "said"]
    assert (len(said), asker.refusals) == (MOST_LINES, ["too_fast"])
