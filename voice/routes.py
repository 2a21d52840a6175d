"""Whose audio the server passes to whom."""

from collections.abc import Container, Mapping
from typing import Literal, TypeAlias

from voice.places import Claim

Share: TypeAlias = Literal["sound", "ring"]
Routes: TypeAlias = dict[int, dict[int, Share]]
"""For each talker, what each listener gets."""


def plan(places: Mapping[int, Claim], talkers: Container[int], carriers: Container[int]) -> Routes:
    """Listeners get what they asked for, from those who may be heard. Silent phones get rings."""
    routes: Routes = {}
    for listener, claim in places.items():
        for talker in {*claim.sound_of, *claim.ring_of} - {listener}:
            if talker in talkers and places[talker].fallback:
                plays = talker in claim.sound_of and listener in carriers
                routes.setdefault(talker, {})[listener] = "sound" if plays else "ring"
    return routes
