import csv
import io
from typing import Final

import qrcode
from django.http import HttpRequest, HttpResponse

from rooms import identity
from rooms.totals import totals
from rooms.web import visitors
from rooms.web.refusals import answers

_COLUMNS: Final = ("place", "name", "points", "rounds", "wins")
_FORMULA_STARTS: Final = tuple("=+-@＝＋－＠")


@answers("GET")
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    room = identity.find_room(code)
    identity.require_open_door(room, visitors.secret_of(request))
    picture = io.BytesIO()
    qrcode.make(visitors.invitation_url(request, room), box_size=12).save(picture)
    return HttpResponse(picture.getvalue(), content_type="image/png")


@answers("GET")
def leaderboard_csv(request: HttpRequest, code: str) -> HttpResponse:
    room = identity.find_room(code)
    identity.require_member(room, visitors.secret_of(request))
    response = HttpResponse(
        "\N{BYTE ORDER MARK}",  # Without it Excel garbles every name that is not ASCII.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="mandli-{room.code}.csv"'},
    )
    sheet = csv.DictWriter(response, _COLUMNS, extrasaction="ignore")
    sheet.writeheader()
    sheet.writerows(row | {"name": _as_text(row["name"])} for row in totals(room.pk))
    return response


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
