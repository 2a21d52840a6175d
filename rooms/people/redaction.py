"""Taking an erased member's name out of what other people typed."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from typing import Final

import regex
from django.contrib.admin.models import LogEntry
from django.db.models import CharField, Q, QuerySet
from django.db.models.functions import Cast

from rooms.models import EntryKind, LedgerEntry, Member, Room, Round
from rooms.text.names import LONGEST_ROOM_NAME, cut

_LONGEST_TEXT: Final = 200
"""Of a ledger entry's reason, and of a log entry's subject."""

_UNSEEN: Final = r"\p{Default_Ignorable_Code_Point}"
# These scripts put no space after a name, so their letters never make it part of a longer word.
_UNSPACED: Final = "".join(
    rf"\p{{{script}}}"
    for script in ("Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar")
)
_LETTER: Final = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSEEN}{_UNSPACED}]]"


def redact_room(room: Room, names: Collection[str], substitute: str) -> None:
    """Inside `changing`, once those names are no longer their members'."""
    if not names:
        return
    others = room.members.filter(erased=False).values_list("name", flat=True)
    redact = redactor(names, others, substitute)
    room.name = redact(room.name, LONGEST_ROOM_NAME)
    amendments = room.ledger.exclude(kind=EntryKind.RESULT)
    for pk, reason in list(amendments.values_list("pk", "reason")):
        if (redacted := redact(reason, _LONGEST_TEXT)) != reason:
            LedgerEntry.objects.filter(pk=pk).update(reason=redacted)
    for pk, subject in list(_log_of(room).values_list("pk", "object_repr")):
        # Only the room's name was typed. A member called "Round" must not blank the rest.
        what, joint, where = subject.partition(" in ")
        if (redacted := redact(where, _LONGEST_TEXT - len(what + joint))) != where:
            LogEntry.objects.filter(pk=pk).update(object_repr=what + joint + redacted)


def redactor(
    names: Collection[str], spared: Iterable[str], substitute: str
) -> Callable[[str, int], str]:
    """Replaces the names as whole words, except within a longer name that is to be spared.

    >>> redact = redactor(["Asha"], ["Asha Rao"], "Anonymous")
    >>> redact("ASHA's cards went to Natasha and Asha Rao", 200)
    "Anonymous's cards went to Natasha and Asha Rao"

    Where the substitute would make the text too long, an ellipsis stands in for it.

    >>> redact("Asha won", 10)
    '… won'
    >>> redact("Asha 🇮🇳🇮🇳🇮🇳🇮🇳🇮🇳", 11)
    '… 🇮🇳🇮🇳🇮🇳🇮🇳🇮🇳'
    """
    erased = _any_of(names)
    longer = [each for each in spared if erased.search(each) and not erased.fullmatch(each)]
    found = _any_of([*names, *longer])

    def replaced(text: str, by: str) -> str:
        return found.sub(lambda match: by if erased.fullmatch(match[0]) else match[0], text)

    def redact(text: str, longest: int) -> str:
        composed = unicodedata.normalize("NFC", text)
        if (redacted := replaced(composed, substitute)) == composed:
            return text
        # A room's name is limited in characters, so it may already have more code points.
        most = max(longest, len(text))
        return redacted if len(redacted) <= most else cut(replaced(composed, "…"), most)

    return redact


def _any_of(names: Iterable[str]) -> regex.Pattern[str]:
    spellings = {unicodedata.normalize(form, name) for name in names for form in ("NFC", "NFKC")}
    longest_first = sorted(spellings, key=len, reverse=True)
    words = filter(None, map(_as_word, longest_first))
    return regex.compile("|".join(words) or "(*FAIL)", regex.VERSION1 | regex.IGNORECASE)


def _as_word(name: str) -> str:
    """With or without its spaces, joiners and variation selectors."""
    if not (parts := regex.findall(rf"[^\s{_UNSEEN}]+", name)):
        return ""
    # A joiner may also have been typed inside a part. Matching that whole folds "ß" with "SS".
    loose = (f"{_UNSEEN}*".join(map(regex.escape, part)) for part in parts)
    either = (f"(?:{regex.escape(part)}|{each})" for part, each in zip(parts, loose, strict=True))
    start = f"(?<!{_LETTER})" if regex.match(_LETTER, parts[0][0], regex.VERSION1) else ""
    end = f"(?!{_LETTER})" if regex.match(_LETTER, parts[-1][-1], regex.VERSION1) else ""
    return start + rf"[\s{_UNSEEN}]*".join(either) + end


def _log_of(room: Room) -> QuerySet[LogEntry]:
    about = Q()
    for model in (Round, Member):
        ids = model.objects.filter(room=room).values(text=Cast("pk", CharField()))
        about |= Q(content_type__model=model._meta.model_name, object_id__in=ids)
    return LogEntry.objects.filter(about, content_type__app_label="rooms")
