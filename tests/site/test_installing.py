import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.players import Party, points_of
from tests.support.servers import HTTP, ROOT, Server


def test_an_installed_wheel_serves_a_round_from_any_folder(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    venv.create(tmp_path / "env", symlinks=True)
    commands = tmp_path / "env" / "bin"
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run(
        [*pip, "--python", commands / "python", "install", "--no-deps", wheel], check=True
    )
    # The dependencies are borrowed. This checkout is not: their folder's .pth files go unread.
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    installed = Server(tmp_path / "run", command=[commands / "mandli"], cwd="/", PATH=str(commands))
    with installed as server, Party(server) as party:
        assert points_of(party.start().finish()) == party.totals()
        headers = party.host.headers | {"Accept-Language": "hi"}
        page = HTTP.get(f"{server.url}/r/{party.code}/", headers=headers).text
        assert "दोस्तों को बुलाइए" in page
        files = re.findall(r'"(/static/[^"]+\.\w+)"', page)
        assert any(path.endswith("bundles/js/table-page.js") for path in files)
        assert {HTTP.get(server.url + path).status_code for path in files} == {200}


def test_the_serve_script_prints_an_address_for_phones_and_its_qr_code(tmp_path):
    with Server(tmp_path, command=["sh", "-c", 'shift; exec scripts/serve "$@"', "sh"]) as server:
        (host,) = re.findall(rf"Mandli is at http://(.+):{server.port}/", server.output)
        assert host not in ("127.0.0.1", "localhost", "0.0.0.0")
        assert "█▄▄▄█" in server.output


def test_a_busy_port_is_explained(daphne, tmp_path):
    options = ["--host", "127.0.0.1", "--port", str(daphne.port), "--data", tmp_path]
    run = subprocess.run(
        [sys.executable, Path("manage.py"), "serve", *options],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 1
    assert "Try another --port" in run.stderr
