"""What a browser fetches."""


def first_visit(phone, party):
    """A guest's way from the link to a dealt table."""
    phone.join(party.code, "Guest")
    party.start()
    phone.page.wait_for_selector("#controls button:visible")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    phone.page.wait_for_load_state("networkidle")
