from tests.support.firefox import Firefox


def test_a_round_is_played_in_firefox(gather, daphne, tmp_path):
    party = gather(2)
    with Firefox(tmp_path) as firefox:
        firefox.visit(f"{daphne.url}/r/{party.code}/")
        firefox.click("#name")
        firefox.type("Chitra")
        firefox.click("form .primary")
        firefox.find("body[data-screen]")
        party.start()
        while not (seen := party.host.round)["over"]:
            if seen["turn"] != 2:
                party.move()
                continue
            firefox.find(".my-turn")
            if seen["seats"][1]["cards"] == 0:
                firefox.click('.moves button:nth-child(2)[aria-disabled="false"]')
            else:
                firefox.click(".stack-of:not([hidden])")
                firefox.click('.moves .primary[aria-disabled="false"]')
            party.reach(seen["seq"] + 1)
            firefox.find('.bluff-controls:not(.my-turn), [data-screen="lobby"]')
        firefox.find("#result:not([hidden]) .points")
    assert firefox.errors == []
    assert sum(party.totals().values()) >= 35
