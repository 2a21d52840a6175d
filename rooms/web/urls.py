from django.urls import path, re_path

from rooms.web import api, downloads, pages, rules

urlpatterns = [
    path("", pages.home, name="home"),
    path("how-to-play/", rules.rules, name="rules"),
    path("how-to-play/<slug>/", rules.rules, name="rules"),
    path("join/", pages.find_room, name="find-room"),
    path("r/<code>/", pages.room, name="room"),
    path("r/<code>/screen/", pages.screen, name="screen"),
    path("r/<code>/qr.png", downloads.qr_code, name="qr"),
    path("r/<code>/leaderboard.csv", downloads.leaderboard_csv, name="leaderboard-csv"),
    re_path(r"^api/rooms/?$", api.create_room),
    re_path(r"^api/rooms/(?P<code>[^/]+)/members/?$", api.join),
    re_path(r"^api/rooms/(?P<code>[^/]+)/me/?$", api.me),
    re_path(r"^api/rooms/(?P<code>[^/]+)/leaderboard/?$", api.leaderboard),
    re_path(r"^api/rooms/(?P<code>[^/]+)/rounds/(?P<number>[0-9]{1,9})/?$", api.round_record),
]
