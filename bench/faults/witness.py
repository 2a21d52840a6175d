"""Keeps what every player was shown, and afterwards holds it against the database."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, Final

import msgspec
import psycopg

from game.bluff import Bluff
from game.contract import Deal, Json
from game.playthrough import Playthrough

_CARD: Final = re.compile(rb'"(?:[2-9JQKA]|10)[CDHS]"')
_NOTES: Final = ("timed_out", "stand_in")

RoundKey = tuple[str, int]


class Witness:
    def __init__(self) -> None:
        self.refusals: Counter[str] = Counter()
        self.violations: list[str] = []
        self._furthest: dict[RoundKey, int] = {}
        self._hands: defaultdict[RoundKey, set[tuple[int, int, str]]] = defaultdict(set)
        self._events: defaultdict[RoundKey, dict[int, bytes]] = defaultdict(dict)
        self._points: dict[RoundKey, list[int]] = {}
        self._reached: dict[tuple[str, int], tuple[int, int]] = {}

    @property
    def moves(self) -> int:
        return sum(self._furthest.values())

    def reached(self) -> dict[tuple[str, int], tuple[int, int]]:
        return dict(self._reached)

    def saw(self, code: str, member: int, message: Json) -> None:
        if message["type"] == "error":
            self.refusals[message["code"]] += 1
        if message["type"] != "round":
            return
        key, seq, seat = (code, message["number"]), message["seq"], message["you"]
        self._furthest[key] = max(seq, self._furthest.get(key, 0))
        if (key[1], seq) < self._reached.get((code, member), (0, 0)):
            self.violations.append(f"{key}: member {member} was taken back to move {seq}")
        self._reached[code, member] = (key[1], seq)
        if seat is not None:
            self._hands[key].add((seq, seat, " ".join(message["hand"])))
            if message["seats"][seat]["member"] != member:
                self.violations.append(f"{key}: member {member} was shown another's seat")
        for event in message["events"]:
            told = _plain(event)
            if self._events[key].setdefault(event["n"], told) != told:
                self.violations.append(f"{key}: event {event['n']} was told in two ways")
        if message["over"] and self._points.setdefault(key, message["points"]) != message["points"]:
            self.violations.append(f"{key}: two results were shown")
        # Only the viewer's own hand, and the cards that a showdown turned over, may name a card.
        public = [each for each in message["events"] if each["kind"] != "showdown"]
        if _CARD.search(msgspec.json.encode(message | {"hand": None, "events": public})):
            self.violations.append(f"{key}: move {seq} showed a hidden card")

    def check(self, database_url: str) -> Iterator[str]:
        """Replay every stored round through the rules alone, and compare."""
        yield from self.violations
        with psycopg.connect(database_url) as database:
            stored = database.execute(
                """SELECT code, number, deck, opener, r.options,
                    (SELECT json_agg(member_id ORDER BY position) FROM rooms_seat
                        WHERE round_id = r.id),
                    (SELECT json_agg(json_build_array(seq, seat, action) ORDER BY seq)
                        FROM rooms_move WHERE round_id = r.id),
                    (SELECT json_agg(json_build_array(member_id, points) ORDER BY member_id)
                        FROM rooms_ledgerentry WHERE round_id = r.id)
                FROM rooms_round r JOIN rooms_room ON rooms_room.id = room_id"""
            ).fetchall()
        for key in self._furthest.keys() - {(code, number) for code, number, *_ in stored}:
            yield f"{key}: a round that was shown is not stored"
        for code, number, deck, opener, options, members, moves, ledger in stored:
            played = Playthrough(Bluff(), Deal(len(members), deck, opener, options))
            for problem in self._compare(
                (code, number), played, members, moves or [], ledger or []
            ):
                yield f"{code, number}: {problem}"

    def _compare(
        self,
        key: RoundKey,
        played: Playthrough,
        members: list[int],
        moves: list[Any],
        ledger: list[Any],
    ) -> Iterator[str]:
        states = [played.state]
        for seq, seat, action in moves:
            if seq != len(states):
                yield f"move {len(states)} is missing"
                return
            played.take(seat, action, played.game.apply(played.state, seat, action))
            states.append(played.state)
        if self._furthest.get(key, 0) > len(moves):
            yield "a move that was shown is not stored"
            return
        for seq, seat, hand in self._hands[key]:
            if hand != " ".join(played.game.view(states[seq], seat)["hand"]):
                yield f"seat {seat} was shown a wrong hand after move {seq}"
        told = {event["n"]: _plain(event) for event in played.events}
        if not self._events[key].items() <= told.items():
            yield "an event that was shown did not happen"
        points = [score.points for score in played.game.points(played.state) or ()]
        if ledger != sorted(map(list, zip(members, points, strict=False))):
            yield "the ledger does not hold its points exactly once"
        if self._points.get(key, points) != points:
            yield "the points that were shown are not its points"


def _plain(event: Json) -> bytes:
    return msgspec.json.encode({k: v for k, v in event.items() if k not in _NOTES}, order="sorted")
