from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"
    # The admin links to the app above its lists, and one of those is called Rooms.
    verbose_name = "Game records"
