"""How often following the hints meets each lesson, over seeded rounds with the pages' own hints."""

from collections import Counter
from statistics import median

from game.registry import GAMES
from tests.support.learner import LESSONS, learner

ROUNDS = 1000
WAYS = {
    "the lesson, following every hint": {},
    "the lesson, with one move in five at random": {"strays": 0.2},
    "a shuffled deal, following every hint": {"lesson": False},
}


def main() -> None:
    with learner() as newcomer:
        for slug, lessons_of in LESSONS.items():
            for way, arguments in WAYS.items():
                met: Counter[str] = Counter()
                moves = []
                for seed in range(ROUNDS):
                    played = newcomer.play(GAMES[slug], seed, **arguments)
                    lessons = lessons_of(played)
                    met.update({name: int(bool(it)) for name, it in lessons.items()})
                    met["all"] += all(lessons.values())
                    moves.append(len(played.moves))
                shares = ", ".join(f"{name} {count / ROUNDS:.1%}" for name, count in met.items())
                print(
                    f"{slug}, {way}: {shares}; "
                    f"her moves: median {median(moves):g}, most {max(moves)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
