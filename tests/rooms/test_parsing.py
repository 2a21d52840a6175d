"""Whatever arrives, the only exception is a refusal that can be worded."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.contract import Deal
from game.playthrough import Playthrough
from game.refusal import Refusal
from game.registry import GAMES
from rooms.codes import read_code
from rooms.live import messages
from rooms.models import Room
from rooms.play.options import Choices
from rooms.play.settings import apply
from rooms.text.names import clean_name
from rooms.text.wording import explain

WORDS = st.sampled_from(["play", "pass", "call", "K", "KS", "bluff", "door", "liar", "%(x)s", "%"])
KEYS = st.sampled_from(
    [*Choices.__struct_fields__, "prompt", "action", "cards", "card", "rank", "member", "text"]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | WORDS,
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(KEYS | st.text(), inner, max_size=3)
    ),
    max_leaves=8,
)
FIELDS = st.dictionaries(KEYS, JUNK, max_size=4)


def outcome(work, *arguments):
    try:
        return work(*arguments)
    except Refusal as refusal:
        assert explain(refusal)["message"].encode()  # noqa: PT017
        return None


@settings(max_examples=400)
@given(st.sampled_from(messages.TYPES) | JUNK, FIELDS, st.integers(0, 400) | st.none())
def test_any_frame_is_a_message_or_a_refusal(kind, fields, cut_at):
    parsed = outcome(messages.parse, json.dumps({"type": kind, **fields})[:cut_at])
    if parsed and isinstance(parsed[0], Choices):
        room = Room(game="bluff")
        outcome(apply, room, parsed[0])
        assert 5 <= room.turn_seconds <= 120
        assert 0 <= room.bot_seconds <= 30


@settings(max_examples=300)
@given(st.sampled_from(list(GAMES.values())), FIELDS)
def test_any_answer_is_an_action_that_applies_or_a_refusal(game, answer):
    options = {"turn_seconds": 25} | {key: values[0] for key, values in game.options.items()}
    playthrough = Playthrough(game, Deal(4, game.shuffle(4, Random(1)), 0, options))
    for prompt in playthrough.prompts:
        if action := outcome(game.resolve, playthrough.state, prompt, answer, Random(1)):
            assert game.apply(playthrough.state, prompt.seat, action).state != playthrough.state


@given(st.text(st.characters()))
def test_any_text_is_a_stable_name_or_a_refusal(text):
    assert read_code(text) is None or len(read_code(text)) == 10
    with suppress(Refusal):
        assert clean_name(clean_name(text)).encode() == clean_name(text).encode()
