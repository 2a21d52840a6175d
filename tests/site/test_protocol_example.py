import re
import subprocess
import sys

from tests.support.players import Party
from tests.support.servers import ROOT


def test_the_program_in_the_protocol_page_joins_and_plays_a_round(daphne):
    (program,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text(), re.DOTALL
    )
    with Party(daphne, size=2) as party:
        command = [sys.executable, "-c", program, daphne.url, party.code]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as guest:
            try:
                party.host.until(
                    lambda host: sum(each["online"] for each in host.room["members"]) == 3
                )
                party.start()
                while not (seen := party.host.round)["over"]:
                    party.reach(seen["seq"] + 1) if seen["turn"] == 2 else party.move()
                assert guest.communicate(timeout=20)[0] == f"I scored {seen['points'][2]}\n"
            finally:
                guest.kill()
