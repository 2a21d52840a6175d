"""The site: settings, routes, the ASGI application and the `mandli` command."""

from game import old_names  # noqa: F401
