"""What real sockets carry fits the structs from which the schema and the browser's types come."""

from typing import get_args

import msgspec
import pytest

from rooms.live.outgoing import Outgoing
from tests.game.game_of_bluffs.programs import Programs
from tests.support.players import Party

pytestmark = pytest.mark.servers("daphne")


def check(party):
    """Validate all that the players heard, and give the types of message that were among it."""
    heard = [message for player in party.players for message in player.heard]
    for message in heard:
        parsed = msgspec.convert(message, Outgoing)
        # Only a round has fields beside the struct's, which are the game's own.
        if message["type"] != "round":
            assert msgspec.to_builtins(parsed).keys() == message.keys()
    return {message["type"] for message in heard}


def test_every_message_of_bluff_fits_its_struct(party):
    watchers = [party.join(watch=True), party.join(watch=True)]
    party.start().move()
    for watcher in watchers:
        watcher.do("guess", event=1, lie=True)
    party[1].do("wait").do("resume")
    party.sync()
    party.move("call")
    party.finish()
    party.host.do("tell_lies", number=1)
    party.host.do("chat", phrase="ready").do("end_evening")
    party.host.do("react", reaction="bravo")
    party[1].refused("start")
    kinds = {kind.__struct_config__.tag for kind in get_args(Outgoing)}
    assert check(party) == kinds - {"said"}


def test_every_message_of_the_game_of_bluffs_fits_its_struct(server):
    with Party(server, size=4, game="game-of-bluffs") as party:
        table = Programs(party).deal().play_until(lambda view: view["phase"] == "answer")
        table.on_turn.do("say", text="Never")
        table.play_until(lambda view: view["over"])
        assert check(party) == {"room", "round", "said", "pong"}
