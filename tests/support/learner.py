"""A newcomer who does what the page's own hints say, playing the real rules with no server."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random

from game.arena import MOST_MOVES
from game.bluff.bots.baselines import at_random
from game.bluff.cards import rank_of
from game.contract import Deal, Need
from game.lesson import LEARNER, LESSON
from game.playthrough import Playthrough

LEVELS = ("easy", "easy", "medium")


@dataclass
class Played:
    round: Playthrough
    hints: list[str] = field(default_factory=list)
    """What she read before each tap."""

    @property
    def moves(self):
        return [each for each in self.round.history if each.seat == LEARNER]

    @property
    def scores(self):
        return self.round.game.points(self.round.state)

    @property
    def lessons(self):
        """Whether she met each one."""
        return {name: bool(met) for name, met in LESSONS[self.round.game.slug](self).items()}


def _bluffs_lessons(played):
    actions = [move.action for move in played.moves]
    plays = [
        [rank_of(card) == it["rank"] for card in it["cards"]] for it in actions if "rank" in it
    ]
    return {
        "a true set": any(len(cards) > 1 and all(cards) for cards in plays),
        "a lie": not all(map(all, plays)),
        "a call": {"action": "call"} in actions,
        "going out": played.scores and played.scores[LEARNER].won,
    }


def _game_of_bluffs_lessons(played):
    own = [event for event in played.round.events if event.get("seat") == LEARNER]
    kinds = {event["kind"] for event in own}
    plays = [(it.state, it.action["card"]) for it in played.moves if "card" in it.action]
    return {
        "the life suit": any(state.life is None for state, _ in plays),
        "following": any(card.startswith(f"{state.trick.led}:") for state, card in plays),
        "a bluff": any(
            play.seat == LEARNER and play.bluff
            for moment in played.round.history
            for play in moment.state.trick.plays
        ),
        "a right accusation": any(it["kind"] == "accusation" and it["bluff"] for it in own),
        "the choices": {"reward", "caught", "negative"} <= {it.get("about") for it in own},
        "the question": {"question", "vote"} <= kinds,
        "not losing": played.scores and "loser" not in kinds,
    }


LESSONS = {"bluff": _bluffs_lessons, "game-of-bluffs": _game_of_bluffs_lessons}


class Learner:
    def __init__(self, node):
        self._node = node

    def play(self, game, seed, *, lesson=True, strays=0.0, seats=4, options=None):
        """`strays` is how often she makes a random legal move in place of the advised one."""
        rng = Random(seed)
        chosen = {key: values[0] for key, values in game.options.items()}
        chosen |= {"turn_seconds": 60, **game.practice_options, **(options or {}), LESSON: lesson}
        chosen |= game.lesson.options if lesson else {}
        deck = game.lesson.deck(rng) if lesson else game.shuffle(seats, rng)
        usual = next(iter(game.bots.values()))
        levels = zip(range(1, seats), cycle(LEVELS))
        bots = {
            seat: game.lesson.bot if lesson else game.bots.get(it, usual) for seat, it in levels
        }
        opener = LEARNER if lesson else rng.randrange(seats)
        deal = Deal(seats, deck, opener, chosen, {}, frozenset(bots), game.rules_version)
        played = Played(table := Playthrough(game, deal))
        while table.prompts and len(table.history) < MOST_MOVES:
            prompt, answer = self._next_move(played, bots, rng, strays)
            action = game.resolve(table.state, prompt, answer, rng)
            table.take(prompt.seat, action, game.apply(table.state, prompt.seat, action))
        return played

    def _next_move(self, played, bots, rng, strays):
        """She is slower than the bots, and faster than her clock."""
        table = played.round
        asked = [prompt for prompt in table.prompts if prompt.need is not Need.OPTIONAL]
        for prompt in sorted(asked, key=lambda prompt: prompt.need is Need.DUTY):
            if prompt.seat in bots and (answer := bots[prompt.seat](table.sight(prompt), rng)):
                return prompt, answer
        if own := [prompt for prompt in asked if prompt.seat == LEARNER]:
            hints, answer = self.read(table)
            played.hints += hints
            if rng.random() < strays:
                choices = own[0].offer.get("choices")
                answer = rng.choice(choices) if choices else at_random(table.sight(own[0]), rng)
            if answer:
                fitting = (each for each in own if answer in each.offer.get("choices", [answer]))
                return next(fitting), answer
        timed = [prompt for prompt in table.prompts if prompt.seconds is not None]
        soonest = min(timed, key=lambda prompt: prompt.seconds)
        return soonest, soonest.default

    def read(self, table):
        """The hints and their move. They are given what her page is sent, and nothing more."""
        own = [prompt for prompt in table.prompts if prompt.seat == LEARNER]
        pressing = (prompt.offer for prompt in own if prompt.need is not Need.OPTIONAL)
        shown = table.game.view(table.state, LEARNER) | {
            "game": table.game.slug,
            "you": LEARNER,
            "options": table.deal.options,
            "prompt": next(pressing, None),
            "prompts": [prompt.offer for prompt in own],
        }
        print(json.dumps({"round": shown, "log": table.events}), file=self._node.stdin, flush=True)
        reply = json.loads(self._node.stdout.readline())
        return [hint.replace("\xa0", " ") for hint in reply["hints"]], reply["answer"]


@contextmanager
def learner():
    command = ["node", Path(__file__).with_suffix(".js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:
        yield Learner(node)
