"""Another engine at the other end."""

import json
from types import SimpleNamespace

from tests.support.firefox import Firefox

FAKE_MIC = {"media.navigator.streams.fake": True, "media.navigator.permission.disabled": True}


class FirefoxWithMic(Firefox):
    def launch(self):
        lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in FAKE_MIC.items())
        (self.folder / "prefs.js").write_text("\n".join(lines))
        super().launch()


def test_firefox_and_chromium_hear_each_other(studio):
    party = studio.party(1)
    [host] = studio.talking([party.host])
    firefox = studio.start(FirefoxWithMic)
    firefox.visit(f"{studio.server.url}/r/{party.code}/")
    firefox.click("#name")
    firefox.type("Fox\ue007")
    firefox.click(".voice-tools:not([hidden]) [data-taps=mic]")
    fox = party.host.until(lambda it: len(it.room["members"]) == 2).room["members"][1]
    host.hears(SimpleNamespace(**fox))
    firefox.find(f'#people .talking[data-member="{host.member}"]')
    assert firefox.errors == []
