"""Debian's Firefox over WebDriver BiDi. Playwright drives only its own patched build."""

import json

from websockets.sync.client import connect

from tests.support.servers import Service, free_port, program
from tests.support.waiting import PATIENCE, eventually
from tests.support.webdriver import Hands


class Firefox(Hands, Service):
    def launch(self):
        # A proxy that is not there keeps Firefox's own traffic on this machine.
        preferences = {"network.proxy.type": 1}
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = free_port()
        lines = (
            f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()
        )
        (self.folder / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--profile", self.folder, "--remote-debugging-port", self.port]
        self._run([program("firefox-esr"), *options], env={"HOME": str(self.folder)})

    def __enter__(self):
        self.start()
        self.errors = []
        self._socket = connect(f"ws://127.0.0.1:{self.port}/session", proxy=None).__enter__()
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        viewport = {"width": 390, "height": 844}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)
        return self

    def __exit__(self, *_):
        self._socket.close()
        self.stop()

    def is_ready(self):
        return "WebDriver BiDi listening" in self.output

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def find(self, selector):
        def located():
            locator = {"type": "css", "value": selector}
            # Asking fails while a page is being replaced.
            found = self._ask(
                "browsingContext.locateNodes", True, context=self._tab, locator=locator
            )
            return found.get("nodes")

        return eventually(located, selector)[0]

    def _aim_at(self, selector):
        return {"type": "element", "element": {"sharedId": self.find(selector)["sharedId"]}}

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def _ask(self, method, may_fail=False, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(3 * PATIENCE)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert may_fail or reply["type"] == "success", reply
        return reply.get("result", {})
