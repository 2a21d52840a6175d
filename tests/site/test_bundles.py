"""The build, on a tiny site of its own, and the pages that use the real one."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from django.conf import settings as site
from django.template import Context, Template

from rooms.web import assets
from tests.support.servers import ROOT
from tools import bundles

SOURCES = {
    "js/page.js": """import "./lib/a.js"; import "./lib/b.js";
        import("./later/a.js"); import("./later/b.js"); import(`./games/${name}/index.js`);""",
    "js/lib/a.js": 'export const a = gettext("At once");',
    "js/lib/b.js": "// A comment.\nexport const b = `\n  // kept\n`; document.title = b;",
    "js/later/a.js": 'import { a } from "../lib/a.js"; alert(a + gettext("Later"));',
    "js/later/b.js": 'import { b } from "../lib/b.js"; export class B { static { alert(b); } }',
    "js/games/new/index.js": "export const mount = 1;",
    "js/sound/worklet.js": 'registerProcessor("a", class {});',
    "css/page.css": '@import url("parts/part.css");',
    "css/parts/part.css": "@media (width >= 9px) { a { mask: none } }",
}


@pytest.fixture(scope="module")
def static(tmp_path_factory):
    if not shutil.which("node"):
        pytest.skip("needs Node")
    folder = tmp_path_factory.mktemp("static")
    for name, text in SOURCES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def built(static):
    return {name: content.decode() for name, content in bundles.build(static).items()}


def test_entries_are_found_by_where_they_are(built):
    assert {re.sub(r"-\w{8}\.js", "", name) for name in built} == {
        *("js/page.js", "js/page/shared", "js/page/later/a.js", "js/page/later/b.js"),
        *("js/page/games/new/index.js", "js/sound/worklet.js", "css/page.css", "manifest.json"),
    }


def test_a_pages_first_modules_stay_in_one_chunk_whichever_parts_share_them(built):
    manifest = json.loads(built["manifest.json"])
    parts = manifest["pages"]["js/page.js"]
    _, shared = parts["js/page.js"]
    assert parts["js/later/a.js"] == ["bundles/js/page/later/a.js", shared]


def test_comments_go_but_not_a_strings_line_that_looks_like_one(built):
    everything = "".join(built.values())
    assert "  // kept" in everything
    assert "A comment" not in everything


def test_newer_syntax_is_lowered(built):
    assert "static" not in built["js/page/later/b.js"]
    assert "(min-width:9px){a{-webkit-mask:none" in built["css/page.css"]


def test_the_output_does_not_depend_on_the_folder(static, built, tmp_path):
    shutil.copytree(static, tmp_path / "some" / "where")
    (tmp_path / "link").symlink_to(tmp_path / "some" / "where")
    again = bundles.build(tmp_path / "link")
    assert {name: content.decode() for name, content in again.items()} == built


def test_the_check_fails_until_the_bundles_are_remade(static, tmp_path):
    def run(*options):
        command = [sys.executable, "-m", "tools.bundles", "--static", copy, *options]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    copy = shutil.copytree(static, tmp_path / "static")
    (copy / "bundles").mkdir()
    (copy / "bundles" / "left-over.js").touch()
    assert (run().returncode, run("--check").returncode) == (0, 0)
    (copy / "css/parts/part.css").write_text("a { color: red }")
    assert "css/page.css is out of date" in run("--check").stderr


def addresses_in(tags):
    page = Template("{% load assets %}" + tags).render(Context())
    return re.findall(rf'"{site.STATIC_URL}([^"]*)"', page)


def test_a_page_gets_bundles_and_under_debug_the_sources(settings):
    tags = '{% stylesheet "css/pages/site.css" %}{% script "js/site.js" %}'
    assert addresses_in(tags) == ["bundles/css/pages/site.css", "bundles/js/site.js"]
    settings.DEBUG = True
    assert addresses_in(tags) == ["css/pages/site.css", "js/site.js"]


def test_a_game_that_the_build_has_not_seen_is_served_as_it_is():
    assert addresses_in('{% game_stylesheet "dare" %}') == ["css/games/dare.css"]
    assert f"{site.STATIC_URL}js/games/dare/index.js" in assets.modules(
        assets.TABLE, [assets.renderer("dare")]
    )


def test_no_template_names_a_script_or_stylesheet_that_is_not_bundled():
    templates = "".join(path.read_text() for path in ROOT.glob("templates/**/*.html"))
    named = set(re.findall(r"""["']((?:js|css)/[\w/-]+\.(?:js|css))["']""", templates))
    assert assets.TABLE in named
    assert named - assets.manifest().files == set()
    assert re.findall(r"""{% static ["'](?:js|css)/""", templates) == []
