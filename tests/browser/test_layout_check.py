"""The layout check finds each kind of fault, and lets be what only looks like one."""

import pytest

from tests.support.layout import layout_faults, moved_by_a_tap

TALL = '<div style="height: 900px"></div>'
OVER = "position: absolute; top: 0; left: 0; width: 200px; height: 40px"
RED = f"{OVER}; background: red"
ONE_LINE = "width: 60px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"

FAULTY = {
    f'<div style="overflow: auto; width: 30px; height: 90px">Sideways{TALL}</div>': "is cut by",
    f'<p style="{ONE_LINE}">Asha takes four cards</p>': "is cut by",
    '<p style="width: 60px; height: 20px; overflow: hidden">Asha takes four</p>': "is cut by",
    '<button style="width: 30px; white-space: nowrap">Deal me in</button>': "is cut by",
    f'<div style="position: fixed">{TALL}<button>Play</button></div>': "is off the screen",
    '<p style="margin-left: 300px; white-space: nowrap">Sideways</p>': "is off the screen",
    '<div style="overflow: auto"><p style="margin-top: -30px">Above</p></div>': "is cut by",
    f'Claim<div style="{RED}; pointer-events: none"></div>': "is under",
    f'<input><a href="#" style="{OVER}"></a>': "is under",
    f'{TALL}<p style="position: relative">Far<i style="{RED}"></i></p>': "is under",
    f'Claim<div style="{OVER}">Name</div>': "runs into",
    '<p style="width: 30px; overflow-wrap: anywhere">Badshah</p>': "splits",
    '<select style="width: 60px"><option>As people arrive</select>': "cuts",
}
SOUND = [
    f'<p style="{ONE_LINE}"><bdi>A very long name</bdi></p>',
    f'<div style="position: fixed; inset: 0; overflow: auto">{TALL}<button>Play</button></div>',
    f'<p style="position: sticky; bottom: 0; background: red">Notice</p>{TALL}Below',
    f'Claim<div style="{RED}; visibility: hidden">Name</div>',
    'Behind<dialog open style="top: 0; margin: 0">A sheet</dialog>',
]


@pytest.fixture(scope="module")
def faults_of(browser):
    page = browser.new_page(viewport={"width": 320, "height": 568})

    def find(body, in_view=None):
        page.set_content(f'<!doctype html><body style="margin: 0">{body}')
        return layout_faults(page, in_view)

    yield find
    page.close()


@pytest.mark.parametrize(("body", "fault"), FAULTY.items())
def test_a_fault_is_found(faults_of, body, fault):
    assert any(fault in each for each in faults_of(body))


@pytest.mark.parametrize("body", SOUND)
def test_a_sound_page_passes(faults_of, body):
    assert faults_of(body) == []


def test_what_must_be_in_view_is_not_let_off_by_scrolling(faults_of):
    body = f'<div style="overflow: auto; height: 400px"><p>Near</p>{TALL}<p>Far</p></div>'
    assert faults_of(body) == []
    assert faults_of(body, in_view="p") == ['p. "Far" is out of view']


def test_a_control_that_a_tap_moves_is_found(phone):
    page = phone().page
    page.set_content(
        "<button onclick='this.after(document.createElement(`br`))'>A</button><button>B"
    )
    [moved] = moved_by_a_tap(page, page.get_by_text("A"))
    assert moved.startswith('"B" moved')
