from argparse import ArgumentParser
from collections.abc import Collection, Mapping
from itertools import starmap
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from game.arena import MOST_MOVES, Match, Result
from game.base import BaseGame
from game.bluff import Bluff
from game.bluff.bots.targets import AGAINST_BASELINES, FIXTURES, LEAST_AVERAGE, STRATEGIES, Fixture
from game.contract import Bot
from game.game_of_bluffs import GameOfBluffs, trials
from game.registry import DEFAULT_GAME, GAMES


class Command(BaseCommand):
    help = (
        "Play seeded rounds of a game between bots, offline, and print the win rates. With no "
        "strategies named, measure Bluff's targets, The Game of Bluffs' bot at every table size, "
        "or each of another game's bots against its first. "
        f"Bluff's strategies: {', '.join(STRATEGIES)}. "
        f"The Game of Bluffs': {', '.join(trials.STRATEGIES)}."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, role in (("challenger", "plays one seat"), ("field", "plays all the others")):
            parser.add_argument(name, nargs="?", help=role)
        parser.add_argument(
            "--game", choices=GAMES, default=DEFAULT_GAME, help=f"default: {DEFAULT_GAME}"
        )
        parser.add_argument("--seats", type=int, help="default: 4, or the game's nearest size")
        parser.add_argument("--rounds", type=int, default=2000, help="per match; default: 2000")
        parser.add_argument("--seed", type=int, default=2026, help="default: 2026")
        parser.add_argument(
            "--rule", action="append", default=[], help="NAME or NAME=VALUE; may be repeated"
        )

    def handle(self, *_: Any, rounds: int, seed: int, rule: list[str], **options: Any) -> None:
        game = GAMES[options["game"]]
        strategies = _strategies(game)
        fixtures = _fixtures(game, options["challenger"], options["field"], options["seats"])
        rules = dict(_rule(game, typed) for typed in rule)
        for fixture in fixtures:
            _require("strategy", fixture.challenger, strategies)
            _require("strategy", fixture.field, strategies)
            _require("table size", fixture.seats, game.table_sizes)
        if rounds < 1:
            raise CommandError("--rounds must be at least 1.")
        counts_accusations = isinstance(game, GameOfBluffs)
        last = trials.HEADINGS if counts_accusations else ("target",)
        headings = ("one", "against", "seats", "wins", "95% interval", "stopped", *last)
        self._row(*headings)
        self._row(*["---"] * len(headings))
        results = {}
        for fixture in fixtures:
            bots = strategies[fixture.challenger], strategies[fixture.field]
            match = Match(game, *bots, fixture.seats, rules)
            title = f"{fixture.challenger} v {fixture.field}"
            # The bar goes to a terminal only, and leaves the table fit to paste.
            bar = tqdm(match.played(rounds, seed), title, rounds, leave=False, disable=None)
            accusing = trials.Accusing()
            played = accusing.watch(match, bar) if counts_accusations else bar
            result = results[fixture] = Result.of(starmap(match.outcome, played))
            verdict = _verdict(result.rate, fixture.at_least, fixture.at_most)
            self._row(
                fixture.challenger,
                fixture.field,
                fixture.seats,
                f"{result.rate:.1%}",
                "{:.1%} to {:.1%}".format(*result.interval),
                result.unfinished,
                *(accusing.cells(rounds) if counts_accusations else [verdict]),
            )
        self.stdout.write(
            f"\n{rounds} rounds a match, seed {seed}, house rules: {', '.join(rule) or 'none'}. "
            f"A round is stopped after {MOST_MOVES} moves, and counts as not won."
        )
        if fixtures is FIXTURES:
            average = fmean(results[each].rate for each in AGAINST_BASELINES)
            verdict = _verdict(average, LEAST_AVERAGE, None)
            self.stdout.write(f"Hard averages {average:.1%} against the baselines ({verdict}).")

    def _row(self, *cells: object) -> None:
        self.stdout.write(f"| {' | '.join(map(str, cells))} |")
        self.stdout.flush()


def _strategies(game: BaseGame[Any]) -> Mapping[str, Bot]:
    if isinstance(game, GameOfBluffs):
        return trials.STRATEGIES
    return STRATEGIES if isinstance(game, Bluff) else game.bots


def _fixtures(
    game: BaseGame[Any], challenger: str | None, field: str | None, seats: int | None
) -> tuple[Fixture, ...]:
    size = min(game.table_sizes, key=lambda each: abs(each - 4)) if seats is None else seats
    if challenger and field:
        return (Fixture(challenger, field, size),)
    if challenger or (seats is not None and isinstance(game, Bluff)):
        raise CommandError("Name two strategies, as in: mandli arena hard casual --seats 6")
    if isinstance(game, Bluff):
        return FIXTURES
    if isinstance(game, GameOfBluffs):
        sizes = game.table_sizes if seats is None else [seats]
        return tuple(Fixture("sensible", it, each) for it in trials.STRATEGIES for each in sizes)
    return tuple(Fixture(level, next(iter(game.bots)), size) for level in game.bots)


def _rule(game: BaseGame[Any], typed: str) -> tuple[str, bool | str]:
    name, _, value = typed.partition("=")
    _require("rule", name, game.options)
    values = {str(each).lower(): each for each in game.options[name]}
    value = value.lower() or "true"
    _require(f"value for {name}", value, values)
    return name, values[value]


def _require(what: str, given: object, offered: Collection[object]) -> None:
    if given not in offered:
        choices = f" Choose from: {', '.join(map(str, offered))}." if offered else ""
        raise CommandError(f"This game has no such {what}: {given}.{choices}")


def _verdict(rate: float, at_least: float | None, at_most: float | None) -> str:
    if at_least is not None:
        return f"at least {at_least:.1%}: {'met' if rate >= at_least else 'MISSED'}"
    if at_most is not None:
        return f"at most {at_most:.1%}: {'met' if rate <= at_most else 'MISSED'}"
    return ""
