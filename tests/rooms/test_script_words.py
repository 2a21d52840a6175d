import json
import re

from rooms.web.script_words import FETCHED_LATER, address, first_catalog
from tests.support.servers import ROOT


def test_a_page_carries_the_first_words_and_can_fetch_the_rest(client):
    first = first_catalog("hi", "bluff")
    rest = json.loads(client.get(address("hi")).content)
    assert first.items() < rest.items()
    assert {"Reconnecting…", "Pakda gaya!"} <= set(first)
    assert {"Jhootha!", "Tall tales"} <= set(rest) - set(first)
    assert address("en") == ""
    assert client.get("/words/xx.json").status_code == 404


def test_no_first_script_of_a_room_imports_one_whose_words_come_later():
    scripts = ROOT / "static" / "js"
    patterns = ("table-page", "screen-page", "lib/*", "room/*", "member/*", "games/*/*", "voice/*")
    later = re.compile(rf'^(?:import|export|}}).* from "[./]+({"|".join(FETCHED_LATER)})/', re.M)
    first = [path for pattern in patterns for path in scripts.glob(f"{pattern}.js")]
    assert first
    assert [path.name for path in first if later.search(path.read_text())] == []
