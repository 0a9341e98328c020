import io
import json

import pytest

from floorjudge.cli import main
from tests.decklists.checking import palworld_deck, pokemon_deck

pytestmark = pytest.mark.django_db

LISTS = {
    "legal": pokemon_deck(),
    "illegal": pokemon_deck("5 Ultra Ball MEG 131"),
    "unverified": pokemon_deck("1 Newmon XYZ 1"),
    "unreadable": "Nothing but words",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in LISTS.items():
        (tmp_path / name).write_text(text, encoding="utf-16")

    def run(*arguments):
        try:
            code = main(["check", "--date", "2026-12-26", *arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("files", "exit_code"),
    [
        (["legal"], 0),
        (["legal", "unverified"], 3),
        (["unverified", "illegal"], 1),
        (["unreadable", "illegal", "legal"], 2),
    ],
)
def test_a_line_for_each_file_and_the_worst_exit_code(run, files, exit_code):
    code, out, _ = run("--game", "pokemon", "--json", *files)
    assert code == exit_code
    assert [(line["file"], line["verdict"]) for line in map(json.loads, out.splitlines())] == [
        (f, f) for f in files
    ]


def test_the_json_has_the_documented_fields(run):
    report = json.loads(run("--game", "pokemon", "--json", "illegal")[1])
    assert report["total"] == 60
    assert {"count": 5, "name": "Ultra Ball", "set": "MEG", "number": "131"} in report["cards"]
    expected = {"code": "copy-limit", "severity": "error", "line": 1, "source": "pokemon:tcg:4"}
    assert expected.items() < report["findings"][0].items()


def test_a_file_that_cannot_be_read_says_why_and_does_not_stop_the_others(run, tmp_path):
    (tmp_path / "scan").write_bytes(b"%PDF-1.7")
    (tmp_path / "huge").write_bytes(b"4 N\n" * 70_000)
    code, out, err = run("--game", "pokemon", "missing", "scan", "huge", ".", "legal")
    assert (code, out.splitlines()[-1]) == (2, "legal: legal, 60 cards")
    assert all(cause in err for cause in ("No such file", "a PDF", "256 KB", "directory"))


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(palworld_deck("5 EBP01-007").encode())))
    code, out, _ = run("--game", "palworld", "-")
    assert code == 1
    assert "line 1: The deck has 5 copies of Kitsun" in out
    assert "[palworld:cr:6.1.1.2]" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "palworld", "--format", "glc"], "Use constructed"),
        (["--game", "pokemon", "--date", "26/12/2026"], "YYYY-MM-DD"),
        (["--game", "chess"], "invalid choice"),
    ],
)
def test_wrong_usage(run, arguments, cause):
    code, out, err = run(*arguments, "legal")
    assert (code, out) == (2, "")
    assert cause in err
