"""The project works once installed, away from its checkout. The git install takes what is committed."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
import urllib3
from pypdf import PdfReader

from tests.builders import sample_list
from tests.floorjudge.visiting import create_organiser, finished
from tests.served import laptop_environment, serve

pytestmark = pytest.mark.packaging

CHECKOUT = Path(__file__).resolve().parents[2]


def built_wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder / "dist", CHECKOUT], check=True)
    return next((folder / "dist").glob("*.whl"))


def git_address(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_address])
def test_an_install_serves_the_site_checks_a_list_and_prints_a_sheet(tmp_path, package):
    programs = tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    pins = CHECKOUT / "requirements.txt"
    subprocess.run(
        [programs / "pip", "install", "--quiet", "--constraint", pins, package(tmp_path)], check=True
    )

    def floorjudge(*arguments, text=""):
        command, environment = [programs / "floorjudge", *arguments], laptop_environment(tmp_path / "data")
        return subprocess.run(
            command, input=text, capture_output=True, text=True, cwd=tmp_path, env=environment
        )

    for game in ("palworld", "pokemon"):
        checked = floorjudge("check", "--game", game, "--date", "2026-12-26", "-", text=sample_list(game))
        assert checked.stdout.startswith("-: legal"), checked.stderr
    assert "palworld:qa:17" in floorjudge("lookup", "--game", "palworld", "three colours").stdout

    with serve(tmp_path, "--demo", command=[programs / "floorjudge"]) as site:
        assets = re.findall(r'"(/static/[^"]+)"', urllib3.request("GET", site.url).data.decode())
        assert "/static/floorjudge/site.css" in assets
        assert {urllib3.request("GET", site.url + asset).status for asset in assets} == {200}
        assert "デッキリスト" in urllib3.request("GET", f"{site.url}/check/?lang=ja").data.decode()
        call = create_organiser(site)
        event = call("GET", "/api/events/")[0]
        job = finished(call, call("POST", f"/api/events/{event['code']}/sheets/", paper="letter"))
        sheet = PdfReader(io.BytesIO(call("GET", job["file"]))).pages[0]
        assert (sheet.mediabox.width, "Amber Sample" in sheet.extract_text()) == (612, True)
