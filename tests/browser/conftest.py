import os
from contextlib import ExitStack

import pytest

from tests.support.browsers import Phone, chromium
from tests.support.players import Party


# For this package only: Playwright keeps an event loop running, which the ORM refuses to share.
@pytest.fixture(scope="package")
def browser():
    # The same engine for a quarter less CPU. It has no microphone, which only voice needs.
    with chromium(build="chromium-headless-shell") as running:
        yield running


@pytest.fixture
def phone(browser, daphne, request):
    """Opens phones. A console error or CSP violation on any of them fails the test."""
    daphne.deal_from(request.node.name + os.environ.get("TEST_SEED", ""))
    opened = []

    def open_phone(*args, origin=daphne.url, **options):
        opened.append(Phone(browser, origin, *args, **options))
        return opened[-1]

    yield open_phone
    problems = [problem for each in opened for problem in each.problems]
    for each in opened:
        each.context.close()
    assert problems == []


@pytest.fixture
def gather(daphne):
    """Makes rooms of programs, for phones to take seats in."""
    with ExitStack() as stack:

        def new_party(size=3, **options):
            party = stack.enter_context(Party(daphne, size=size, **options))
            party.host.do("settings", turn_seconds=120)
            return party

        yield new_party
