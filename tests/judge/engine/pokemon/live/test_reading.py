"""The forms that a log comes in, and logs that cannot be read to the end."""

import json
import random
import re

import pytest

from floorjudge.cli import main
from judge.engine import games
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import write_dispute
from judge.engine.kernel.trace import replay
from judge.engine.pokemon.live import search
from judge.engine.pokemon.live.parsing import MAX_LINES
from tests.judge.engine.pokemon.live.logs import MADE_UP, MADE_UP_FILE, findings, line_of, short_log, trace
from tests.judge.engine.replaying import replay_text, rules_of

WRONG = MADE_UP.replace("for 270 damage", "for 250 damage")


def steps(text):
    return [step.text for step in trace(text).steps]


def test_a_clean_log_is_played_to_its_end_with_nothing_on_trust():
    played = trace(MADE_UP)
    board = played.board
    assert (played.outcome, findings(played), board.result) == ("done", ([], []), "Player A wins")
    assert (len(board.a.prizes.cards), len(board.b.prizes.cards)) == (2, 5)
    assert (board.active("A").damage, board.active("B").damage) == (250, 60)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: re.sub(r"(?m)^(?=\w+'s Turn)", "Turn # 1 - ", text),
        lambda text: re.sub(r"\w+'s Turn", "[playerName]'s Turn", text),
        lambda text: re.sub(r"Dragapult ex", "(sv6_130) Dragapult ex", text).replace(
            "Riolu", "(me1_76_ph) Riolu"
        ),
        lambda text: "\ufeff" + text.replace("\n", "  \r\n"),
        lambda text: text.replace("   • ", "- ").replace("’", "'"),
        lambda text: text.replace("'", "’"),
        lambda text: f"Round 3, table 12\n{text}\nGood game!",
    ],
    ids=["numbered", "nameless", "ids", "windows", "dashes", "curly", "notes"],
)
def test_each_form_of_a_log_gives_the_same_game(rewrite):
    assert steps(rewrite(MADE_UP)) == steps(MADE_UP)


@pytest.mark.parametrize(
    "handles",
    [
        ("Ash", "Ash2"),
        ("Dreepy", "Boss"),
        ("Ash", "Ash's Dreepy"),
        ("- x", "• (y)+"),
        ("A played B", "Opponent"),
        ("{N}", "Turn # 1 - \\1"),
        ("ミカ", "O’Neil"),
    ],
)
def test_a_handle_may_hold_anything(handles):
    text = re.sub("Rowan|Mika", lambda found: handles[found[0] == "Mika"], WRONG)
    assert findings(trace(text)) == ([line_of(WRONG, "250")], [])


def test_a_stored_log_has_the_same_steps_and_its_faults_name_the_logs_line():
    stored = replay_text(write_dispute(games.read(WRONG)))
    assert [step.text for step in stored.steps] == steps(WRONG)
    (fault,) = stored.faults
    assert f"log line {line_of(WRONG, '250')}, Dragapult ex" in fault.message


def test_a_judges_edit_is_checked_against_the_logs_figures():
    dispute = games.read(MADE_UP)
    place = next(n for n, each in enumerate(dispute.branches[0].actions) if "Premium Power Pro" in each.text)
    (fault,) = replay(rules_of("pokemon"), dispute.splicing(0, place)).faults
    assert fault.message.endswith("takes 160 damage. By the cards, it takes 130.")


def test_a_log_cut_at_any_line_gives_the_steps_so_far_and_that_line():
    lines, whole = MADE_UP.splitlines(), steps(MADE_UP)
    for last in range(line_of(MADE_UP, "Mika drew 7"), len(lines)):
        if lines[last - 1]:
            played = trace("\n".join(lines[:last]))
            assert (played.outcome, played.faults, played.played[-1].action.line) == ("manual", [], last)
    assert [step.text for step in played.steps] == whole[: len(played.steps)]


def test_a_garbled_line_stops_the_replay_there():
    played = trace(MADE_UP.replace("used Mega Brave on Rowan’s Dragapult ex for 270 damage.", "us\ufffd\x07"))
    assert (played.outcome, played.faults) == ("manual", [])
    assert f"stops at line {line_of(MADE_UP, 'Mega Brave')}" in played.stop.message
    assert played.board.active("B").damage == 200


def test_a_sentence_of_a_new_shape_is_listed_and_passed_over():
    text = MADE_UP.replace("Mika played Solrock to", "Mika admired the playmat.\nMika played Solrock to")
    played = trace(text)
    assert (played.outcome, findings(played)) == ("done", ([], [line_of(text, "admired")]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Préparation\nAnn a choisi pile.\n", "is in French"),
        ("Vorbereitung\nAnn hat Kopf gewählt.\n", "opening hand"),
        ("Valmistelu\nAnn nosti kortit.\n- 7 nostettua korttia.\n", "another language"),
        ("Setup\nAnn won the coin toss.\n", "opening hand"),
        (MADE_UP + "x\n" * MAX_LINES, "at most 3000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_says_why(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        games.read(text)


def test_damaged_logs_never_crash_and_are_stored_as_they_replay():
    chance, lines = random.Random(7), MADE_UP.splitlines()
    for _ in range(40):
        text = list(lines)
        for _ in range(chance.randint(1, 6)):
            one, other = chance.randrange(9, len(text)), chance.choice(lines[9:])
            cut = other[: chance.randrange(len(other) + 1)]
            swapped = re.sub(
                r"Dreepy|Mika|\d+", chance.choice(["Rowan", "Judge", "0", "99999", "?"]), text[one]
            )
            text[one : one + 1] = chance.choice([[], [other], [text[one], other], [cut], [swapped]])
        dispute = games.read("\n".join(text))
        played = replay(rules_of("pokemon"), dispute)
        assert played.outcome in ("done", "manual")
        assert replay_text(write_dispute(dispute)).board == played.board


def test_a_board_of_twins_that_never_fits_is_searched_within_the_budget(monkeypatch):
    attempts = []
    monkeypatch.setattr(search, "MOST_ATTEMPTS", 150)
    monkeypatch.setattr(
        search.Attempt, "play", lambda self, play=search.Attempt.play: attempts.append(play(self))
    )
    turn = """{0} attached Basic Psychic Energy to Dreepy on the Bench.
        {0} retreated Dreepy to the Bench.
        {0}'s Dreepy is now in the Active Spot.
        {0}'s Dreepy used Bite on {1}'s Dreepy for 0 damage."""
    team = ", ".join(["Dreepy"] * 6)
    turns = [turn.format(*names) for names in [("Bo", "Ann"), ("Ann", "Bo")] * 15]
    assert trace(short_log(team, team, "", *turns)).outcome == "done"
    assert len(attempts) < 150 + 2 * 4 * len(turns)


def test_the_command_gives_the_logs_own_lines_and_the_exit_codes(capsys, tmp_path):
    def run(text, *flags):
        (tmp_path / "log.txt").write_text(text, "utf-8")
        code = main(["replay", "--json", *flags, str(tmp_path / "log.txt")])
        return code, json.loads(capsys.readouterr().out)

    assert main(["replay", str(MADE_UP_FILE)]) == 0
    assert "made-up-game.txt: done" in capsys.readouterr().out
    code, report = run(WRONG)
    assert (code, report["outcome"]) == (1, "done")
    assert [(each["line"], each["source"]) for each in report["faults"]] == [
        (line_of(WRONG, "250"), "pokemon:rules:damage")
    ]
    assert run(MADE_UP[:1500])[0] == 3
    assert run("Preparação\nAnn escolheu coroa.\n")[0] == 2
    (tmp_path / "list.txt").write_text("4 Riolu ASC 112\n4 Makuhita MEG 72\n", "utf-8")
    hurt = short_log(
        "Dreepy",
        "Riolu, Makuhita",
        "Ann attached Basic Psychic Energy to Dreepy in the Active Spot.",
        "",
        "Ann's Dreepy used Petty Grudge on Bo's Riolu for 10 damage.",
    )
    assert "80 HP" in str(run(hurt, "--list", str(tmp_path / "list.txt"))[1]["steps"])
    (tmp_path / "list.txt").write_text("4 Riolu PRE 50\n4 Makuhita MEG 72\n", "utf-8")
    assert "70 HP" in str(run(hurt, "--list", str(tmp_path / "list.txt"))[1]["steps"])
