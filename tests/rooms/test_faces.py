"""No two people in a room have the same letters on their faces."""

import pytest

from rooms.text.faces import longer_faces
from tests.rooms.making import Company


@pytest.mark.parametrize(
    "faces",
    [
        {"Asha": "As", "anil": "An", "Bilal": None},
        {"Asha": "Aa", "Ashok": "Ao"},
        {"Asha Rao": "AR", "Asha Verma": "AV", "Asha": "As"},
        {"A": "A2", "A 2": "A3"},
        {"रमा": "रमा", "रवि": "रवि", "राम": None},
    ],
)
def test_those_who_share_an_initial_get_a_second_letter(faces):
    assert longer_faces(tuple(faces)) == {name: face for name, face in faces.items() if face}


@pytest.mark.django_db
def test_a_page_draws_them_too(client):
    company = Company()
    company.add("Anil")
    page = client.get(f"/r/{company.room.code}/").text
    assert all(f">{letters}</bdi></span>" in page for letters in ("As", "An", "B"))
