"""The second game through the public interface, in the same rooms as the first."""

import pytest

from tests.game.game_of_bluffs.programs import Programs, duty
from tests.support.players import Party, points_of

SECRET = "I once ate a whole wedding cake"


@pytest.fixture
def table(daphne):
    logged_before = len(daphne.output)
    with Party(daphne, size=4, game="game-of-bluffs") as party:
        party.host.do("settings", turn_seconds=120)
        yield Programs(party)
    assert "Traceback" not in daphne.output[logged_before:]


@pytest.mark.parametrize("style", ["first", "random"])
def test_programs_that_know_only_prompt_and_choices_finish_a_round(table, style):
    table.party.start()
    table.play_until(lambda view: view["over"], getattr(table, style))
    result = table.round
    assert result["question"]["convincing"] is not None
    assert table.party.totals() == points_of(result)
    record = table.party.host.get("rounds/1").json()
    assert (record["points"], record["hand"]) == (result["points"], None)


def test_of_two_simultaneous_accusations_exactly_one_counts(table):
    accused = table.deal().play_off_suit()
    snitches = [each for each in table.party.players if each.round["you"] != accused]
    rivals = [each for each in snitches if not duty(each)]
    (thinker,) = (each for each in snitches if duty(each))
    turn = thinker.round["prompt"]["id"]
    for rival in rivals:
        rival.act("accuse", seat=accused)
    for rival in rivals:
        rival.send("ping")
        while rival.receive()["type"] != "pong":
            pass
    errors = [it["code"] for rival in rivals for it in rival.heard if it["type"] == "error"]
    assert errors == ["stale_prompt"]
    assert len(table.told(thinker.sync(), "accusation")) == 1
    assert thinker.round["prompt"]["id"] == turn


def test_one_answer_leaves_the_others_prompts_and_clocks_alone(table, daphne):
    first, second, *_ = table.party.start().players
    prompt = second.round["prompt"]["id"]
    daphne.time_passes(60)
    table.answer(first, {"action": "confirm_age"})
    assert second.round["prompt"]["id"] == prompt
    assert second.round["ms_left"] <= 60_000


def test_the_chance_to_accuse_lapses_five_seconds_after_the_last_card(table, daphne):
    accused = table.deal().play_off_suit()
    while table.round["turn"] is not None:
        table.answer(table.on_turn, table.first(table.on_turn))
    snitch = table.party[(accused + 1) % 4]
    late = snitch.round["prompt"]
    assert 0 < late["ms_left"] <= 5000
    daphne.time_passes(5)
    snitch.until(lambda player: player.round["last_trick"])
    assert snitch.refused("act", prompt=late["id"], action="accuse", seat=accused) == "stale_prompt"


def test_a_typed_confession_reaches_the_table_and_is_kept_nowhere(table, daphne):
    watcher = table.party.join(watch=True)
    table.deal().play_until(lambda view: view["phase"] == "answer")
    loser = table.on_turn
    bystander = table.party[min({0, 1, 2, 3} - set(table.round["floor"]))]
    assert bystander.refused("say", text=SECRET) == "not_your_turn"
    loser.send("say", text=SECRET)
    assert {each.next("said")["text"] for each in (loser, bystander, watcher)} == {SECRET}
    table.play_until(lambda view: view["over"])
    files = [path for path in daphne.folder.rglob("*") if path.is_file()]
    kept = b"".join(path.read_bytes() for path in files)
    assert table.party.code.encode() in kept, "these should be the server's database and log"
    assert SECRET.encode() not in kept
    assert SECRET not in daphne.output + table.party.host.get("rounds/1").text


def test_the_next_round_remembers_ages_and_water(table):
    party = table.party.start()
    for player, action in zip(party.players, ["water", *["confirm_age"] * 3], strict=True):
        table.answer(player, {"action": action})
    for leaver in party.players[2:]:
        leaver.do("leave").do("sit")
    party.start()
    assert table.round["phase"] != "age"
    assert [seat["water"] for seat in table.round["seats"]] == [True, False, False, False]


def test_one_person_plays_a_round_with_three_bots(daphne):
    with Party(daphne, size=1, game="game-of-bluffs") as party:
        host = party.host.do("settings", bot_seconds=0, options={"first_hostess": "lots"})
        for _ in range(3):
            host.do("add_bot")
        party.start()
        answered = set()
        while not host.round["over"]:
            # A bot's accusation can overtake a pass, which is then stale.
            if (prompt := host.round["prompt"]) and prompt["id"] not in answered:
                answered.add(prompt["id"])
                host.send("act", prompt=prompt["id"], **prompt["choices"][0])
            message = host.receive()
            assert message["type"] != "error" or message["code"] == "stale_prompt"
        assert not any(any(each["counts"][1:]) for each in Programs.told(host, "drinks"))
        assert len(Programs.told(host, "trick")) > 1
