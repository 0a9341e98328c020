"""A bare name in a dispute file means the card that is legal on the day."""

from datetime import date

import pytest

from floorjudge.cli import main
from judge.engine import games
from judge.engine.kernel.errors import UnreadableError
from judge.engine.naming import with_numbers
from judge.replay import services
from tests.judge.engine.replaying import dispute_text, replay_text, rules_of

DAY = date(2026, 10, 1)


def named(board, play="", day=DAY):
    text = dispute_text("pokemon", f"turn: A\n{board}", play)
    return with_numbers(text, games.read(text), rules_of("pokemon"), day)


def test_names_get_their_numbers_on_the_board_in_actions_and_in_answers():
    board = "# a remark\nA active: a1 budew; damage 10\nA hand: 2 Budew, Buddy-Buddy Poffin"
    play = "A plays Budew\nA plays Buddy-Buddy Poffin\n" + "- Buddy-Buddy Poffin card: Budew\n" * 2
    text = named(board, play)
    assert "# a remark\nA active: a1 Budew ASC 16; damage 10\nA hand: 2 Budew ASC 16, Buddy" in text
    trace = replay_text(text)
    assert (trace.outcome, [each.card.code for each in trace.board.pokemon]) == ("done", ["ASC 16"] * 4)


def test_an_answer_that_picks_a_pokemon_in_play_is_left_alone():
    board = "A hand: Budew, Switch\nA active: Munkidori\n"
    board += "A bench: Budew DP 43\nA bench: Dreepy TWM 128\nA rest of bench: none"
    text = named(board, "A plays Switch\n- Switch target: Budew")
    assert replay_text(text).board.active("A").card.code == "DP 43"


def test_the_meaning_follows_the_day_and_then_stays():
    then = named("A active: Lunatone", day=date(2023, 6, 1))
    assert "Lunatone CRZ 62" in then
    assert "Lunatone ASC 105" in named("A active: Lunatone")
    assert with_numbers(then, games.read(then), rules_of("pokemon"), DAY) == then


def test_several_legal_cards_stay_ambiguous_and_are_listed_first():
    with pytest.raises(UnreadableError, match=r"such as: Dunsparce JTG 120; Dunsparce PRE 79;") as refusal:
        named("A active: Dunsparce")
    assert refusal.value.line == 5


def test_the_command_takes_the_day(tmp_path, capsys):
    path = tmp_path / "dispute.txt"
    path.write_text(
        dispute_text("pokemon", "turn: A\nA active: Budew\nB active: Budew", "A works out Itchy Pollen")
    )
    assert main(["replay", "--date", "2026-10-01", str(path)]) == 0
    assert "takes 10 damage" in capsys.readouterr().out


def test_a_stored_dispute_holds_the_number(django_user_model):
    judge = django_user_model.objects.create(is_superuser=True, is_staff=True)
    stored = services.open_dispute(judge, dispute_text("pokemon", "turn: A\nA active: Budew"))
    assert "A active: Budew ASC 16" in stored.text
