"""What a browser fetches."""


def first_visit(phone, party):
    """A guest's way from the link to a dealt table."""
    type_a_name(phone, party.code)
    # As long as typing takes. A file that is cut off by Enter is fetched twice.
    phone.page.wait_for_load_state("networkidle")
    phone.page.keyboard.press("Enter")
    phone.wait_for_room()
    party.start()
    phone.page.wait_for_selector("#controls button:visible")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    phone.page.wait_for_load_state("networkidle")


def type_a_name(phone, code):
    """Open the link as a new guest, and stop short of Enter."""
    phone.visit(f"/r/{code}/").page.locator("#name").fill("Guest")


def wait_until_seated(phone):
    # Unlike a locator, this looks at every frame, so the wait can be timed.
    phone.page.wait_for_function(
        "() => document.querySelector('#people')?.innerText.includes('Guest')"
    )


def wait_for_hand(phone):
    phone.page.wait_for_function(
        "() => [...document.querySelectorAll('#controls button')].some((it) => it.offsetHeight)"
    )


def put_away(phone, relay):
    """Leave the site for long enough that every connection closes."""
    phone.page.goto("about:blank")
    for connection in relay.connections:
        connection.cut()
