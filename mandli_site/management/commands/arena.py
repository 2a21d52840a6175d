from argparse import ArgumentParser
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from game.arena import MOST_MOVES, Match, Result
from game.bluff import Bluff
from game.bluff.bots.targets import AGAINST_BASELINES, FIXTURES, LEAST_AVERAGE, STRATEGIES, Fixture


class Command(BaseCommand):
    help = (
        "Play seeded rounds of Bluff between bots, offline, and print the win rates. With no "
        f"strategies named, measure every target. Strategies: {', '.join(STRATEGIES)}."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, role in (("challenger", "plays one seat"), ("field", "plays all the others")):
            parser.add_argument(name, nargs="?", choices=STRATEGIES, metavar=name, help=role)
        seats = range(Bluff.min_seats, Bluff.max_seats + 1)
        parser.add_argument("--seats", type=int, choices=seats, help="default: 4")
        parser.add_argument("--rounds", type=int, default=2000, help="per match; default: 2000")
        parser.add_argument("--seed", type=int, default=2026, help="default: 2026")
        parser.add_argument(
            "--rule", action="append", default=[], choices=Bluff.options, help="may be repeated"
        )

    def handle(self, *_: Any, rounds: int, seed: int, rule: list[str], **options: Any) -> None:
        fixtures = _fixtures(options["challenger"], options["field"], options["seats"])
        if rounds < 1:
            raise CommandError("--rounds must be at least 1.")
        self._row("one", "against", "seats", "wins", "95% interval", "stopped", "target")
        self._row(*["---"] * 7)
        results = {}
        for fixture in fixtures:
            bots = STRATEGIES[fixture.challenger], STRATEGIES[fixture.field]
            match = Match(Bluff(), *bots, fixture.seats, dict.fromkeys(rule, True))
            title = f"{fixture.challenger} v {fixture.field}"
            # The bar goes to a terminal only, and leaves the table fit to paste.
            bar = tqdm(match.outcomes(rounds, seed), title, rounds, leave=False, disable=None)
            result = results[fixture] = Result.of(bar)
            self._row(
                fixture.challenger,
                fixture.field,
                fixture.seats,
                f"{result.rate:.1%}",
                "{:.1%} to {:.1%}".format(*result.interval),
                result.unfinished,
                _verdict(result.rate, fixture.at_least, fixture.at_most),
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


def _fixtures(challenger: str | None, field: str | None, seats: int | None) -> tuple[Fixture, ...]:
    if challenger and field:
        return (Fixture(challenger, field, seats or 4),)
    if challenger or seats:
        raise CommandError("Name two strategies, as in: mandli arena hard casual --seats 6")
    return FIXTURES


def _verdict(rate: float, at_least: float | None, at_most: float | None) -> str:
    if at_least is not None:
        return f"at least {at_least:.1%}: {'met' if rate >= at_least else 'MISSED'}"
    if at_most is not None:
        return f"at most {at_most:.1%}: {'met' if rate <= at_most else 'MISSED'}"
    return ""
