"""Games pasted one after another."""

import json

import pytest

from floorjudge.cli import main
from judge.engine import games
from judge.engine.kernel.errors import UnreadableError
from judge.engine.pokemon.live.pasted import MAX_GAMES, games_in
from tests.judge.engine.pokemon.live.logs import MADE_UP, findings, line_of, trace

CLEAN = MADE_UP.strip()
WRONG = CLEAN.replace("for 270 damage", "for 250 damage")
NO_HEADING = WRONG.removeprefix("Setup\n")


@pytest.mark.parametrize(
    "text",
    [
        f"{CLEAN}\n\n{WRONG}",
        CLEAN + WRONG,
        f"{CLEAN}\n\ufeff{WRONG}".replace("\n", "\r\n"),
        f"Game 1\n{CLEAN}\nGame 2:\n{NO_HEADING}",
        f"{CLEAN}\n{WRONG.replace('Rowan', 'Sam').replace('Mika', 'Kit')}",
        "\n" * 3000 + f"{CLEAN}\n{WRONG}",
    ],
    ids=["apart", "glued", "windows", "notes", "other players", "far down"],
)
def test_each_game_is_replayed_with_the_pastes_line_numbers(text):
    assert [findings(trace(each)) for each in games_in(text)] == [([], []), ([line_of(text, "for 250")], [])]


def test_the_command_gives_a_line_for_each_game_and_the_worst_exit_code(capsys, tmp_path):
    def run(*texts):
        (tmp_path / "log.txt").write_text("\n".join(texts), "utf-8")
        code = main(["replay", "--json", str(tmp_path / "log.txt")])
        lines = map(json.loads, capsys.readouterr().out.splitlines())
        return code, [(each["game"], each["outcome"], len(each["faults"])) for each in lines]

    cut = CLEAN[: CLEAN.index("Mika played Solrock")]
    assert run(CLEAN, cut, WRONG) == (1, [(1, "done", 0), (2, "manual", 0), (3, "done", 1)])
    assert run(CLEAN, "Setup\nAnn won the coin toss.") == (2, [(1, "done", 0), (2, "unreadable", 0)])


def test_a_second_game_without_its_set_up_is_listed_as_unread():
    text = f"{CLEAN}\nSam's Turn\nSam drew a card."
    assert findings(trace(text)) == ([], [line_of(text, "Sam's Turn")])


def test_no_game_is_dropped_in_silence():
    with pytest.raises(UnreadableError, match="holds 2 games"):
        games.read(CLEAN + WRONG)
    with pytest.raises(UnreadableError, match=f"at most {MAX_GAMES} games"):
        games_in(CLEAN * (MAX_GAMES + 1))
