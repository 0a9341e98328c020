import io
import json

import pytest

from floorjudge.cli import main
from judge.replay.worked_examples import FOLDER
from tests.judge.engine.replaying import dispute_text

DONE, STANDS, ILLEGAL, QUESTION = (
    str(next(FOLDER.glob(f"{number}-*"))) for number in ("01", "03", "05", "10")
)


@pytest.fixture(autouse=True)
def _fresh_install(monkeypatch, tmp_path):
    monkeypatch.setenv("FLOORJUDGE_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("DATABASE_URL", raising=False)


def run(capsys, *arguments):
    code = main([*map(str, arguments), "--json"])
    printed = capsys.readouterr()
    return code, [json.loads(line) for line in printed.out.splitlines()], printed.err


@pytest.mark.parametrize(
    ("file", "outcome", "code"),
    [(DONE, "done", 0), (STANDS, "done", 1), (ILLEGAL, "illegal", 1), (QUESTION, "question", 3)],
)
def test_outcome_and_exit_code(capsys, file, outcome, code):
    exit_code, (line,), errors = run(capsys, "replay", file)
    assert (exit_code, line["file"], line["outcome"], errors) == (code, file, outcome, "")
    assert all(step["text"] and step["source"].startswith("palworld:") for step in line["steps"])


def test_a_fault_gives_its_line_message_and_source(capsys):
    (fault,) = run(capsys, "replay", STANDS)[1][0]["faults"]
    assert (fault["line"], fault["source"], "Taunt" in fault["message"]) == (12, "palworld:cr:12.10.2", True)


def test_another_line_of_play(capsys):
    assert run(capsys, "replay", "--line", 2, STANDS)[0] == 0
    assert run(capsys, "replay", "--line", 3, STANDS)[0] == 2


def test_unmodelled_text_stops_for_a_judge(capsys, tmp_path):
    board = "turn: A\nfirst turn: no\nA active: Mewtwo-EX NXD 54; energy 3 Psychic\nB active: Metang JTG 62"
    (tmp_path / "cut").write_text(dispute_text("pokemon", board, "A attacks with X Ball"), "utf-16")
    code, (line,), _ = run(capsys, "replay", tmp_path / "cut")
    assert (code, line["outcome"], line["stop"]["key"]) == (3, "manual", "base damage")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be opened"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "starts with"),
        (b"#" * 1_000_001, "over 1 MB"),
        (b"floorjudge dispute 1\ngame: palworld\n[board]\nturn: C", "line 4"),
        (b"Setup\nAsh chose heads for the opening coin flip.\n", "opening hand"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_unreadable_file_does_not_stop_the_others(capsys, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad").write_bytes(content)
    code, lines, errors = run(capsys, "replay", tmp_path / "bad", ILLEGAL)
    assert (code, [line["outcome"] for line in lines]) == (2, ["unreadable", "illegal"])
    assert cause in errors


def test_for_a_person_it_says_how_to_answer(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(next(FOLDER.glob("10-*")).read_bytes())))
    assert main(["replay", "-"]) == 3
    assert "“- night: ” and one of: no | this turn | next turn" in capsys.readouterr().out


def test_every_palworld_card_is_covered_in_full(capsys):
    code, lines, _ = run(capsys, "coverage", "--game", "palworld")
    assert (code, len(lines), {(line["status"], line["missing"]) for line in lines}) == (
        0,
        253,
        {("full", None)},
    )
    assert lines[0]["prints"][0] == "EBP01-001"


def test_every_standard_pokemon_card_is_full_or_says_why_not(capsys):
    lines = run(capsys, "coverage", "--game", "pokemon")[1]
    prints = {code for line in lines for code in line["prints"]}
    assert {"JTG 62", "TWM 130", "MEG 131", "DLR 100"} <= prints
    assert "BS 4" not in prints
    for line in lines:
        excused = any(
            why in (line["missing"] or "") for why in ("off the table", "missing from the card data")
        )
        assert (line["status"] == "full") != excused, line
