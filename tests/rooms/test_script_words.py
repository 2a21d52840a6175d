import json

import brotli

from rooms.web.script_words import address, catalog, key_of


def test_each_language_has_its_scripts_words_and_not_the_admins(client):
    hindi, hinglish = (client.get(address(language)) for language in ("hi", "hi-latn"))
    words = json.loads(hindi.text.split("]=", 1)[1])
    assert len(words) == len(catalog("hi")), "two texts share a key: reword one"
    assert words[key_of("Pakda gaya!")] == "पकड़ा गया!"
    assert "पकड़ा" not in hinglish.text
    assert key_of("Choose a Time") not in words
    assert "max-age=31536000" in hindi["Cache-Control"]
    assert address("en") == ""
    assert client.get("/words/xx.js").status_code == 404


def test_a_browser_that_knows_brotli_gets_the_same_words(client):
    packed = client.get(address("hi"), headers={"Accept-Encoding": "gzip, br"})
    assert packed["Content-Encoding"] == "br"
    assert brotli.decompress(packed.content) == client.get(address("hi")).content
