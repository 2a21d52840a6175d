import json
import re

from rooms.web import assets
from rooms.web.script_words import address, address_of_rest, first_catalog
from tests.support.servers import ROOT


def test_a_page_carries_the_first_words_and_can_fetch_the_rest(client):
    first = first_catalog("hi", assets.TABLE, [assets.renderer("bluff")])
    rest = json.loads(client.get(address("hi")).content)
    assert first.items() < rest.items()
    assert {"Reconnecting…", "Pakda gaya!"} <= set(first)
    assert {"Jhootha!", "Tall tales"} <= set(rest) - set(first)
    assert address("en") == ""
    assert client.get("/words/xx.json").status_code == 404


def test_a_page_fetches_only_the_words_that_it_lacks(client):
    later = [assets.renderer("bluff")]
    rest = address_of_rest("hi", assets.TABLE, later)
    everything = client.get(f"{rest}&part=").json()
    whole = client.get(address("hi")).json()
    assert everything.keys() == whole.keys() - first_catalog("hi", assets.TABLE, later).keys()
    chats = client.get(f"{rest}&part=js/chat/index.js").json()
    assert "Jhootha!" in chats
    assert "Tall tales" in everything.keys() - chats.keys()
    assert address_of_rest("en", assets.TABLE, later) == ""


def test_every_later_part_with_words_is_named_where_it_is_imported():
    scripts = "".join(path.read_text() for path in ROOT.glob("static/js/**/*.js"))
    named = set(re.findall(r'"(js/[\w/-]+\.js)"', scripts))
    worded = {
        part
        for script, parts in assets.manifest().pages.items()
        for part in parts
        if part != script and assets.words_of(script, [part])
    }
    # `loadGame` makes a renderer's name from its slug.
    assert {part for part in worded - named if not re.match(r"js/games/[^/]+/index", part)} == set()
