"""The site: settings, routes, the ASGI application and the `mandli` command."""
