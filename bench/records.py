"""Queries and time for the leaderboard, history and admin lists, as a room's past grows."""

import gc
import os
import statistics
import tempfile
import time

import django

from mandli_site.server.collector import YOUNG_THRESHOLD

SIZES = (1_000, 10_000)
RUNS = 9
ADMIN_LISTS = ("room", "member", "round", "ledgerentry")


def measure(rounds: int) -> dict[str, tuple[int, float, float]]:
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from rooms.operating.bulk import fill_room
    from rooms.people import identity

    room, client = fill_room(rounds), Client()
    client.cookies[identity.COOKIE] = secret = identity.new_secret()
    room.members.earliest("pk").credentials.create(digest=identity.digest(secret))
    operator = User.objects.create_superuser(f"operator-{rounds}")
    client.force_login(operator, "django.contrib.auth.backends.ModelBackend")
    urls = {
        "leaderboard (JSON)": f"/api/rooms/{room.code}/leaderboard",
        "leaderboard page, with chart": f"/r/{room.code}/leaderboard/",
        "tonight's leaderboard page": f"/r/{room.code}/leaderboard/?period=tonight",
        "a player's page": f"/r/{room.code}/players/{room.host_id}/",
        "standings picture, once drawn": f"/r/{room.code}/leaderboard.png?period=season",
        "history": f"/r/{room.code}/history/",
        "hall of fame": f"/r/{room.code}/hall-of-fame/",
        "an evening": f"/r/{room.code}/evenings/50/",
        **{f"admin: {model}": f"/admin/rooms/{model}/" for model in ADMIN_LISTS},
    }
    results = {}
    for name, url in urls.items():
        client.get(url)
        with CaptureQueriesContext(connection) as queries:
            if (status := client.get(url).status_code) != 200:
                raise SystemExit(f"{url} answered {status}")
        count, times = len(queries), []
        for _ in range(RUNS):
            began, used = time.perf_counter(), time.process_time()
            client.get(url)
            times.append((time.perf_counter() - began, time.process_time() - used))
        wall, cpu = (statistics.median(each) * 1000 for each in zip(*times, strict=True))
        results[name] = (count, wall, cpu)
    room.delete()
    return results


def main() -> None:
    gc.set_threshold(YOUNG_THRESHOLD)  # As a server has it.
    with tempfile.TemporaryDirectory() as folder:
        # Never the operator's own database.
        os.environ.update(
            MANDLI_DATA=folder,
            DATABASE_URL="",
            REDIS_URL="",
            MANDLI_PUBLIC_URL="",
            DJANGO_SETTINGS_MODULE="mandli_site.settings",
        )
        django.setup()
        from rooms.operating.migrating import migrate

        migrate()
        columns = [measure(rounds) for rounds in SIZES]
    print(f"{'':32}" + "".join(f"{rounds:>31,} rounds" for rounds in SIZES))
    for name in columns[0]:
        cells = ("{:>6} queries {:6.0f} ms {:6.0f} ms CPU".format(*each[name]) for each in columns)
        print(f"{name:32}" + "".join(cells))


if __name__ == "__main__":
    main()
