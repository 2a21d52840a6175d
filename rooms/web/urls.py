from django.urls import path, re_path

from rooms.web import api, downloads, pages, profile, records, rules

urlpatterns = [
    path("", pages.home, name="home"),
    path("how-to-play/", rules.rules, name="rules"),
    path("how-to-play/<slug>/", rules.rules, name="rules"),
    path("join/", pages.find_room, name="find-room"),
    path("r/<code>/", pages.room, name="room"),
    path("r/<code>/screen/", pages.screen, name="screen"),
    path("r/<code>/me/", profile.profile, name="profile"),
    path("r/<code>/move/<secret>/", profile.move, name="move"),
    path("r/<code>/erase/", profile.erase_removed, name="erase"),
    path("r/<code>/claim/", profile.claim, name="claim"),
    path("r/<code>/leaderboard/", records.standings, name="leaderboard"),
    path("r/<code>/players/<int:member_id>/", records.player, name="player"),
    path("r/<code>/history/", records.history, name="history"),
    path("r/<code>/evenings/<int:number>/", records.evening, name="evening"),
    path("r/<code>/rounds/<int:number>/", records.replay, name="replay"),
    path("r/<code>/evenings/<int:number>/recap.png", downloads.recap_png, name="recap"),
    path("r/<code>/room.json", downloads.room_json, name="export"),
    path("r/<code>/qr.png", downloads.qr_code, name="qr"),
    path("r/<code>/leaderboard.csv", downloads.leaderboard_csv, name="leaderboard-csv"),
    re_path(r"^api/rooms/?$", api.create_room),
    re_path(r"^api/rooms/(?P<code>[^/]+)/members/?$", api.join),
    re_path(r"^api/rooms/(?P<code>[^/]+)/me/?$", api.me),
    re_path(r"^api/rooms/(?P<code>[^/]+)/leaderboard/?$", api.standings),
    re_path(r"^api/rooms/(?P<code>[^/]+)/rounds/(?P<number>[0-9]{1,9})/?$", api.round_record),
]
