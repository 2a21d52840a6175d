import json

from rooms.web import assets
from rooms.web.script_words import address, first_catalog


def test_a_page_carries_the_first_words_and_can_fetch_the_rest(client):
    first = first_catalog("hi", assets.TABLE, [assets.renderer("bluff")])
    rest = json.loads(client.get(address("hi")).content)
    assert first.items() < rest.items()
    assert {"Reconnecting…", "Pakda gaya!"} <= set(first)
    assert {"Jhootha!", "Tall tales"} <= set(rest) - set(first)
    assert address("en") == ""
    assert client.get("/words/xx.json").status_code == 404
