"""What a table knows of its members' browsers: which may stay, and which has the cards."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from uuid import UUID

from rooms.live.outgoing import BrowserEntry
from rooms.models import Credential, Presence


@dataclass(frozen=True, slots=True)
class Browsers:
    welcome: Set[int] = frozenset()
    removed: Set[int] = frozenset()
    """Those whose member has just been removed."""

    with_cards: dict[int, BrowserEntry] = field(default_factory=dict)
    newest: dict[int, BrowserEntry] = field(default_factory=dict)
    """Both by member."""

    showing_cards: Set[int] = frozenset()
    """Those that have cards which no process can still be showing to another browser."""

    processes_behind: Set[UUID] = field(default=frozenset(), compare=False)
    any_at_the_table: bool = field(default=False, compare=False)

    def cards_elsewhere(self, member: int | None, browser: int | None) -> str | None:
        """The label of the browser that has this member's cards, unless it is this one."""
        holder = self.with_cards.get(member or 0, BrowserEntry(0, ""))
        return None if member is None or holder.browser == browser else holder.label

    def newer_than(self, member: int | None, browser: int | None) -> BrowserEntry | None:
        newest = self.newest.get(member or 0)
        return newest if newest and newest.browser != browser else None


def read_browsers(room_id: int, presences: Sequence[Presence], known: Browsers) -> Browsers:
    current = Credential.objects.filter(member__room=room_id, member__removed_at=None)
    welcome, with_cards, newest = set(), {}, {}
    rows = current.order_by("pk").values_list("pk", "member", "label", "has_cards")
    for pk, member, label, has_cards in rows:
        welcome.add(pk)
        newest[member] = BrowserEntry(pk, label)
        if has_cards:
            with_cards[member] = newest[member]
    holders = {member: each.browser for member, each in with_cards.items()}
    at_the_table = [each for each in presences if each.browsers]
    behind = [each for each in at_the_table if each.cards_on != holders.get(each.member_id)]
    in_transit = {each.member_id for each in behind}
    lost = Credential.objects.filter(pk__in=known.welcome - welcome)
    return Browsers(
        welcome=welcome,
        removed=set(lost.values_list("pk", flat=True)),
        with_cards=with_cards,
        newest=newest,
        showing_cards={browser for member, browser in holders.items() if member not in in_transit},
        processes_behind={each.process_id for each in behind},
        any_at_the_table=bool(at_the_table),
    )
