"""Private guesses at whether a play was a lie. They are judged by the public log alone."""

from collections.abc import Mapping

from rooms.models import Guess, Move, statements
from rooms.transactions import short_transaction


def store(guess: Guess, seq: int) -> bool:
    """Store a guess made after move `seq`, unless a later move may already have shown the cards."""
    with short_transaction():
        if Move.objects.filter(round=guess.round_id, seq__gt=seq).exists():
            return False
        Guess.objects.bulk_create(
            [guess],
            update_conflicts=True,
            unique_fields=["round", "member", "event"],
            update_fields=["lie"],
        )
    return True


def made_at(round_id: int, event: int) -> list[bool]:
    return list(Guess.objects.filter(round=round_id, event=event).values_list("lie", flat=True))


def settle(round_id: int, verdicts: Mapping[int, bool]) -> None:
    """With a round's last move: mark the guesses at plays that were called, and forget the rest."""
    if not statements.has_guesses(round_id):
        return
    guesses = Guess.objects.filter(round=round_id)
    made = list(guesses.values_list("pk", "event", "lie"))
    guesses.exclude(event__in=verdicts).delete()
    right = [pk for pk, event, lie in made if verdicts.get(event) == lie]
    guesses.update(right=False)
    guesses.filter(pk__in=right).update(right=True)
