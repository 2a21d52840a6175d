"""The operator's pages, in English. They read, and change a room only as its members do."""

from django.contrib import admin

from rooms.admin import ledger, log, members, nights, rooms, rounds

__all__ = ["ledger", "log", "members", "nights", "rooms", "rounds"]

admin.site.site_header = admin.site.site_title = "Mandli admin"
admin.site.index_title = "Overview"
admin.site.enable_nav_sidebar = False  # The lists need the width.
