from collections import Counter
from random import Random

import pytest

from game.arena import Match, Result, play_round
from game.bluff import Bluff
from game.bluff.bots.counting import Count
from game.bluff.bots.reading import Reading
from game.bluff.bots.targets import STRATEGIES
from game.bluff.cards import DECK, rank_of
from game.contract import LEAVE, Deal
from game.playthrough import Playthrough
from tests.game.bluff.positions import every_house

hard = Bluff.bots["hard"]


class Scene(Playthrough):
    """Three seats. Each is dealt the cards named for it, and made up to 17 with low ones."""

    def __init__(self, *named):
        hands = [hand.split() for hand in named]
        rest = iter([card for card in DECK if not any(card in hand for hand in hands)])
        deck = [
            card for hand in hands for card in hand + [next(rest) for _ in range(17 - len(hand))]
        ]
        super().__init__(Bluff(), Deal(3, [*deck, *rest], 0, {"turn_seconds": 25}))

    def then(self, *moves):
        """Each move is "pass", "call", or cards and the rank claimed for them."""
        for move in moves:
            *cards, last = move.split()
            answer = {"action": "play", "cards": cards, "rank": last} if cards else {"action": last}
            action = Bluff.resolve(self.state, self.prompts[0], answer, Random())
            self.take(self.state.turn, action, Bluff.apply(self.state, self.state.turn, action))
        return self

    @property
    def seen(self):
        return self.sight(self.prompts[0])

    def answers(self, bot):
        return [bot(self.seen, Random(seed)) for seed in range(40)]


@every_house
@pytest.mark.parametrize("seats", range(3, 9))
def test_every_strategy_answers_legally(seats, house):
    rng = Random(f"{seats} {house}")
    for _ in range(2):
        bots = [*Bluff.bots.values(), *rng.sample(list(STRATEGIES.values()), seats - 3)]
        assert Bluff.points(play_round(Bluff(), bots, house, rng).state)


@every_house
def test_bots_take_over_from_time_outs_and_play_around_leavers(house):
    rng = Random(str(house))
    playthrough = Playthrough(
        Bluff(), Deal(8, Bluff.shuffle(8, rng), 0, {"turn_seconds": 25, **house})
    )
    while playthrough.prompts:
        prompt = playthrough.prompts[0]
        for each in playthrough.prompts:
            for bot in Bluff.bots.values():
                if answer := bot(playthrough.sight(each), rng):
                    assert Bluff.resolve(playthrough.state, each, answer, rng)
        seat, action = prompt.seat, hard(playthrough.sight(prompt), rng)
        if rng.random() < 0.2:
            action = prompt.default
        if rng.random() < 0.06:
            seat, action = rng.choice(Bluff.playing(playthrough.state)), LEAVE
        playthrough.take(seat, action, Bluff.apply(playthrough.state, seat, action))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_claim_that_its_hand_disproves_is_called(level):
    scene = Scene("QS QH JS JH", "KS", "").then("QS QH JS JH K")
    # Hard may now and then prefer its own true play.
    assert scene.answers(Bluff.bots[level]).count({"action": "call"}) > 30


def test_hard_remembers_the_kings_that_it_played_into_a_discarded_pile():
    scene = Scene("QS QH JS", "KS KH KD KC", "")
    scene.then("JS K", "KS KH KD KC K", "pass", "pass", "5S 5", "pass", "pass")
    scene.then("5H 5", "pass", "QS 5", "pass", "pass", "QH K")
    assert Count(scene.seen, scene.events, "K", copies=4, doubt=0.1).at_large == 0
    assert scene.answers(hard).count({"action": "call"}) > 20


def test_hard_knows_who_picked_up_its_cards():
    scene = Scene("KS KH KD", "", "KC").then("KS KH KD K", "call")
    count = Count(scene.seen, scene.events, "K", copies=4, doubt=0.1)
    assert sum(count.holdings(1)[3:]) > 0.8
    assert sum(count.holdings(2)[3:]) < 0.05


def test_hard_learns_who_lies_and_who_calls():
    def rates(*moves):
        reading = Reading(2, Scene("KS KH KD", "", "").then(*moves).events, 4, False)
        pads = sum(kind.pads * odds for kind, odds in reading.liar(0).items())
        return pads, sum(kind.rate(True, 1) * odds for kind, odds in reading.caller(1).items())

    trusting = rates("KS K", "pass", "pass", "KH K", "pass", "pass")
    truthful = rates("KS K", "call", "KH K", "call")
    lying = rates("KS KH Q", "call")
    assert lying[0] > 2 * truthful[0]
    assert truthful[1] > 2 * trusting[1]


def test_hard_mixes_its_play():
    """Over many deals its openings are neither all true nor all false."""
    truths = Counter()
    for seed in range(100):
        rng = Random(seed)
        playthrough = Playthrough(Bluff(), Deal(4, Bluff.shuffle(4, rng), 0, {"turn_seconds": 25}))
        play = hard(playthrough.sight(playthrough.prompts[0]), rng)
        truths[all(rank_of(card) == play["rank"] for card in play["cards"])] += 1
    assert min(truths[True], truths[False]) >= 5


def test_hard_goes_out_on_a_true_play():
    last_plays = Counter()

    def noting(sight, rng):
        answer = hard(sight, rng)
        if len(answer.get("cards", ())) == len(sight.view["hand"]):
            last_plays[all(rank_of(card) == answer["rank"] for card in answer["cards"])] += 1
        return answer

    list(Match(Bluff(), noting, STRATEGIES["casual"], 4, {}).outcomes(40, seed=1))
    assert last_plays[True] > 10 * last_plays[False]


@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "medium"), ("medium", "easy")])
def test_each_level_beats_the_one_below(stronger, weaker):
    match = Match(Bluff(), Bluff.bots[stronger], Bluff.bots[weaker], 4, {})
    assert Result.of(match.outcomes(120, seed=1)).interval[0] > 1 / 4
