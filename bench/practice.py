"""How often following the hints meets each lesson, over seeded rounds with the pages' own hints."""

from collections import Counter
from statistics import median

from game.contract import Json
from game.registry import GAMES
from tests.support.learner import learner

ROUNDS = 1000
WAYS: list[tuple[str, str, Json]] = [
    ("bluff", "the lesson", {}),
    ("bluff", "the lesson, with slips", {"strays": 0.2}),
    ("bluff", "a shuffled deal", {"lesson": False}),
    ("game-of-bluffs", "the lesson", {}),
    ("game-of-bluffs", "the lesson, with slips", {"strays": 0.2}),
]


def main() -> None:
    with learner() as newcomer:
        for slug, way, arguments in WAYS:
            met: Counter[str] = Counter()
            moves = []
            for seed in range(ROUNDS):
                played = newcomer.play(GAMES[slug], seed, **arguments)
                lessons = played.lessons
                met.update({name: int(is_met) for name, is_met in lessons.items()})
                met["all"] += all(lessons.values())
                moves.append(len(played.moves))
            shares = ", ".join(f"{name} {count / ROUNDS:.1%}" for name, count in met.items())
            lengths = f"median {median(moves):g}, most {max(moves)}"
            print(f"{slug}, {way}: {shares}; the learner's moves: {lengths}", flush=True)


if __name__ == "__main__":
    main()
