import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.engine import games
from judge.engine.kernel.dispute import Action, Answer, Branch, Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_BYTES, write_dispute
from judge.replay.worked_examples import worked_examples
from tests.judge.engine.replaying import dispute_text, replay_text

GOOD = dispute_text(
    "palworld", "turn: A\nA base: a1 Direhowl; damage 100", "A attacks B with a1\n- quick step: pass"
)
EXAMPLES = [example.text for example in worked_examples().values()]


@pytest.mark.parametrize("text", EXAMPLES, ids=worked_examples())
def test_writing_gives_back_what_was_read(text):
    written = write_dispute(games.read(text))
    assert write_dispute(games.read(written)) == written
    assert games.is_log(text) or written == text


@pytest.mark.parametrize(
    "untidy",
    [
        "\ufeff" + GOOD,
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        GOOD.replace("\n", " \t\n\n  "),
        GOOD.replace(" ", "\u00a0"),
        GOOD.replace("- quick", "• quick").replace(": ", " :  "),
        GOOD.replace("[play]", "# a remark\n[ Play ]"),
        GOOD.rstrip(),
        GOOD.replace("A attacks", "\x1b[32mA attacks\x1b[0m"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(untidy):
    assert games.read(untidy) == games.read(GOOD)


def test_case_does_not_matter():
    assert replay_text(GOOD.upper()).steps == replay_text(GOOD).steps


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("floorjudge dispute 1", "hello", 1, "starts with"),
        ("dispute 1", "dispute 2", 1, "up to version 1"),
        ("game: palworld", "game: chess", 2, "not a game"),
        ("game: palworld", "", 1, "game is missing"),
        ("[board]", "", 4, "Is [board] missing"),
        ("[board]", "[table]", 3, "not a section"),
        ("turn: A", "turn A", 4, "a colon"),
        ("turn: A", "turn: C", 4, "takes A or B"),
        ("turn: A", "turn: A\nturn: B", 5, "twice"),
        ("turn: A", "turn: A\nA mana: 3", 5, "not part of this game's board"),
        ("turn: A", "turn: A\nA life: lots", 5, "whole number"),
        ("turn: A", "turn: A\nA hand: 999999 unknown", 5, "at most 200"),
        ("turn: A", "turn: A\nB base: a1 Pyrin", 6, "Two cards have the id a1"),
        ("turn: A", "", None, "whose turn"),
        ("Direhowl", "Direhowl – Proud Fung", 5, "Did you mean Direhowl – Proud Fang"),
        ("Direhowl", "Foxparks", 5, "could be 3 different cards"),
        ("damage 100", "sleepy", 5, "not a detail"),
        ("damage 100", "damage -1", 5, "whole number"),
        ("A attacks B with a1", "A dances", 7, "not an action"),
        ("A attacks B with a1", "A plays Nothing Real", 7, "No card in the catalogue"),
        ("A attacks B with a1\n", "", 7, "must come under"),
        ("- quick step: pass", "- quick step: pass\n- quick step #1: pass", 9, "answered twice"),
        ("- quick step: pass", "- quick step: " + "x" * 3000, 8, "at most 2000 characters"),
        ("- quick step: pass", "A concedes\n" * 2000, 2007, "at most 2000 actions"),
        ("- quick step: pass", "[play]\n" * 10, 17, "at most 10 lines of play"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_file_gets_its_line_and_cause(old, new, line, cause):
    with pytest.raises(UnreadableError) as raised:
        replay_text(GOOD.replace(old, new))
    assert raised.value.line == line
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), (GOOD + "#é\n" * (MAX_BYTES // 4), "over 1 MB")], ids=len
)
def test_a_file_is_refused_whole(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        games.read(text)


def test_answers_keep_their_occurrence_in_whatever_order_they_were_given():
    answers = (Answer("block", 2, "a1"), Answer("block", 1, "a2"), Answer("Type: Null target", 1, "b1"))
    text = write_dispute(Dispute("palworld", branches=(Branch(actions=(Action("A concedes", answers),)),)))
    read = games.read(text).branches[0].actions[0]
    assert [read.answer_to(each.key, each.occurrence).value for each in answers] == ["a1", "a2", "b1"]


@settings(max_examples=300)
@given(st.sampled_from(EXAMPLES), st.data())
def test_a_damaged_file_replays_or_is_refused_but_never_crashes(text, data):
    words = text.replace("\n", " \n ").split(" ")
    stray = st.sampled_from([*words, "", ";", ",", ":", "-", "0", "99999", "²", "{player}", "a9"]) | st.text(
        max_size=4
    )
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(5, len(words) - 1))] = data.draw(stray)
    try:
        trace = replay_text(" ".join(words))
    except UnreadableError as error:
        cause = error.cause
    else:
        cause = trace.outcome
        assert trace.rules.draw(trace.board).halves
    assert cause
