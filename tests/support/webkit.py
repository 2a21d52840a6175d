"""Debian's WebKitGTK, the engine of Safari, over WebDriver. It needs a display, so it gets Xvfb."""

import base64
import os
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image

from tests.support.browsers import PHONE
from tests.support.servers import Service, free_port, program
from tests.support.waiting import PATIENCE, eventually
from tests.support.webdriver import Hands

# WebDriver has no log of the console, so the page is asked to keep one.
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


class Display(Service):
    def launch(self):
        # It picks a free number, and writes it out once it is ready.
        options = ["-displayfd", 1, "-screen", 0, "1280x1024x24", "-nolisten", "tcp"]
        self._run([program("Xvfb", "xvfb"), *options])

    @property
    def number(self):
        return next((line for line in self.output.splitlines() if line.isdigit()), None)

    def is_ready(self):
        return self.number is not None


class WebKit(Hands, Service):
    def launch(self):
        # A proxy that is not there keeps the browser's own traffic on this machine.
        nowhere = f"http://127.0.0.1:{free_port()}"
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "DISPLAY": f":{self._display.number}",
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, drawing by the CPU is quicker than imitating one.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "http_proxy": nowhere,
            "https_proxy": nowhere,
            "no_proxy": "127.0.0.1",
        }
        self._run([self._driver, "--host=127.0.0.1", f"--port={self.port}"], env=environment)

    def __enter__(self):
        self._driver = program("WebKitWebDriver", "webkit2gtk-driver")
        with ExitStack() as stack:
            self._display = stack.enter_context(Display(self.folder / "display"))
            stack.callback(lambda: self.process and self.stop())
            self.start()
            self._http = stack.enter_context(httpx.Client(trust_env=False, timeout=3 * PATIENCE))
            self._url = f"http://127.0.0.1:{self.port}/session"
            [browser] = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
            options = {"binary": str(browser), "args": ["--automation"]}
            wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
            self._url += "/" + self._ask("", capabilities=wanted)["sessionId"]
            stack.callback(self._http.delete, self._url)
            self.resize(PHONE)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    @property
    def errors(self):
        """Since `note_errors` was called on this page."""
        return self.evaluate("return errors")

    def note_errors(self):
        self.evaluate(NOTE_ERRORS)

    def resize(self, viewport):
        self._ask("/window/rect", **viewport)

    def visit(self, url):
        self._ask("/url", url=url)

    def evaluate(self, script, *arguments):
        return self._ask("/execute/sync", script=script, args=arguments)

    def find(self, selector):
        def located():
            # Asking fails while a page is being replaced.
            found = self._ask("/elements", True, using="css selector", value=selector)
            return isinstance(found, list) and found

        return eventually(located, selector)[0]

    def screenshot(self, selector="body"):
        [element] = self.find(selector).values()
        picture = self._http.get(f"{self._url}/element/{element}/screenshot").json()["value"]
        return Image.open(BytesIO(base64.b64decode(picture)))

    def _aim_at(self, selector):
        element = self.find(selector)
        self.evaluate("arguments[0].scrollIntoView({block: 'nearest'})", element)
        return element

    def _perform(self, actions):
        self._ask("/actions", actions=actions)

    def _ask(self, path, may_fail=False, **body):
        reply = self._http.post(self._url + path, json=body)
        assert may_fail or reply.is_success, f"{reply.text}\n{self.output}"
        return reply.json()["value"]
