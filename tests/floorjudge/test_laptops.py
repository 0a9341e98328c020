"""What can be checked of a Windows or Mac laptop from another system."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import urllib3

from foundation.printing import pdf
from tests.served import serve, wait_until

CHECKOUT = Path(__file__).resolve().parents[2]
UV = Path(sys.executable).with_name("uv")


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "mingw-w64-ucrt-x86_64-pango"), ("darwin", "DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib")],
)
def test_each_system_is_told_how_to_get_pango(monkeypatch, system, advice):
    monkeypatch.setattr(pdf, "_weasyprint", lambda: None)
    monkeypatch.setattr(pdf.sys, "platform", system)
    assert advice in pdf.missing_libraries_advice()


@pytest.mark.packaging
@pytest.mark.parametrize(
    ("platform", "python"),
    [
        ("x86_64-pc-windows-msvc", "3.13"),
        *(
            (f"{chip}-apple-darwin", each)
            for chip in ("aarch64", "x86_64")
            for each in ("3.11", "3.12", "3.13")
        ),
    ],
)
def test_every_pinned_dependency_installs_with_no_compiler(platform, python):
    target = ["--python-platform", platform, "--python-version", python, "--only-binary", ":all:"]
    command = [UV, "pip", "compile", *target, "pyproject.toml", "requirements.txt"]
    resolved = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert resolved.returncode == 0, resolved.stderr
    assert "psycopg" not in resolved.stdout


@pytest.mark.packaging
def test_the_mac_file_sets_up_once_then_serves_and_opens_the_browser(tmp_path):
    folder, opened, browser = tmp_path / "Floorjudge main", tmp_path / "opened", tmp_path / "browser"
    shutil.copytree(CHECKOUT, folder, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    # `serve` adds its own name to the command, which the file supplies itself.
    command = ["sh", "-c", 'shift; exec "$0" "$@"', folder / "Start Floorjudge (Mac).command"]
    for path in (f"{UV.parent}:/usr/bin:/bin", "/usr/bin:/bin"):
        opened.unlink(missing_ok=True)
        with serve(tmp_path, "--host", "127.0.0.1", command=command, BROWSER=str(browser), PATH=path) as site:
            address = wait_until(lambda: opened.exists() and opened.read_text().strip(), "the browser")
            assert (address, urllib3.request("GET", address).status) == (site.setup_url, 200)
        assert ("Setting Floorjudge up" in site.output) == (path != "/usr/bin:/bin")
