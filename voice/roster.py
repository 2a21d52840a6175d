from collections.abc import Container, Mapping

from django.conf import settings

from voice import routes
from voice.outgoing import Caller, RosterMessage
from voice.permissions import Permissions
from voice.places import MOST_CALLERS, Claim


class CallRoster:
    """Who is in voice, with the room's rules applied to what they claim."""

    def __init__(
        self, places: Mapping[int, Claim], permissions: Permissions, carriers: Container[int]
    ) -> None:
        heard = {each for each in places if permissions.may_speak(each) and each in carriers}
        talkers = {each for each in heard if places[each].mic == "on"}
        playing = {each for each in places if each in carriers and places[each].speaker}
        sofas_with_sound = {places[each].sofa for each in playing} - {""}
        self.routes = routes.plan(places, talkers, carriers)
        self._permissions = permissions
        self._callers = [
            Caller(
                member=member,
                tab=claim.tab,
                mic=claim.mic if member in heard else "listening",
                may_speak=permissions.may_speak(member),
                fallback=claim.fallback,
                sofa=claim.sofa or None,
                carries=member in carriers,
                screen=claim.screen,
                hears=member in playing or claim.sofa in sofas_with_sound,
            )
            for member, claim in places.items()
        ]

    def message_for(self, member: int) -> RosterMessage:
        return RosterMessage(
            limit=MOST_CALLERS,
            callers=self._callers,
            may_speak=self._permissions.may_speak(member),
            fallback=settings.MANDLI_VOICE.fallback,
            listeners=sorted(self.routes.get(member, ())),
        )
