import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from events.models import Role
from foundation.audit.models import AuditEntry
from judge.replay import playing, services
from judge.replay.access import disputes_seen_by
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from judge.replay.services import ConflictError, Editing
from judge.replay.worked_examples import worked_examples
from tests.builders import make_staff
from tests.judge.engine.replaying import dispute_text, replay_text

BLOCK, TAUNT, SIXTH_PAL, NIGHT, POKEMON = 1, 3, 5, 10, 11


def editing(stored, actor=None):
    return Editing(actor or stored.opened_by, stored, stored.version)


def test_each_example_ends_as_its_title_says_and_uses_every_answer():
    traces = {name[:2]: replay_text(each.text) for name, each in worked_examples().items()}
    assert len(traces) >= 12
    assert {name: trace.outcome for name, trace in traces.items() if trace.stop} == {
        "05": "illegal",
        "10": "question",
        "17": "illegal",
    }
    assert [name for name, trace in traces.items() if trace.faults] == [
        "03",
        "05",
        "09",
        "12",
        "14",
        "17",
        "18",
    ]
    assert not any(played.unused for trace in traces.values() for played in trace.played)


def test_every_change_is_a_kept_and_audited_version(example):
    stored = example(NIGHT)
    first_text = stored.text
    playing.answer(editing(stored), 0, 0, "night", "this turn")
    playing.add_action(editing(stored), 0, "A ends the turn")
    services.restore(editing(stored), 1)
    summaries = [version.summary for version in stored.versions.all()]
    assert summaries == ["Went back to version 1", "Player A ends the turn", "night: this turn", "Opened"]
    assert StoredDispute.objects.get().text == first_text
    assert AuditEntry.objects.filter(scope=stored.scope).count() == 4


def test_a_change_to_a_version_that_has_been_replaced_is_refused(example):
    stored = example(BLOCK)
    elsewhere = StoredDispute.objects.get()
    playing.add_action(editing(stored), 0, "A ends the turn")
    with pytest.raises(ConflictError):
        playing.add_action(editing(elsewhere), 0, "B concedes")
    assert "concedes" not in StoredDispute.objects.get().text


def test_changing_an_earlier_answer_keeps_those_that_still_apply(example):
    stored = example(BLOCK)
    playing.answer(editing(stored), 0, 0, "block", "none")
    trace = replayed(stored.text).trace()
    assert any("plays Stone Blast" in step.text for step in trace.steps)
    assert trace.stop.question.key == "damage check"


def test_a_second_occurrence_is_answered_by_its_number(example):
    stored = example(TAUNT)
    playing.answer(editing(stored), 0, 0, "damage check #2", "lucky")
    assert replayed(stored.text).trace().board.b.life == 6


@pytest.mark.parametrize(
    ("change", "arguments", "cause"),
    [
        (playing.answer, (0, 0, "night", "perhaps"), "not one of the choices"),
        (playing.answer, (0, 0, "weather", "no"), "does not ask"),
        (playing.answer, (0, 5, "night", "no"), "does not reach"),
        (playing.answer, (3, 0, "night", "no"), "no such line"),
        (playing.add_action, (0, "A ends the turn"), "has not finished"),
        (services.restore, (9,), "no version 9"),
        (services.save_text, ("hello",), "Line 1"),
        (services.save_text, (services.blank_text("pokemon"),), "has to be one of Palworld"),
    ],
)
def test_refusals_name_the_cause_and_keep_nothing(example, change, arguments, cause):
    stored = example(NIGHT)
    with pytest.raises(ValidationError, match=cause):
        change(editing(stored), *arguments)
    assert stored.versions.count() == 1


@pytest.mark.parametrize(
    ("text", "cause"), [("A uses a9", "No card in play"), ("judge sets A souls to 11", "0 to 10")]
)
def test_an_action_that_cannot_be_carried_out_is_not_added(example, text, cause):
    with pytest.raises(ValidationError, match=cause):
        playing.add_action(editing(example(BLOCK)), 0, text)


def test_a_branch_at_an_illegal_choice_asks_that_question_again(example):
    stored = example(SIXTH_PAL)
    line = playing.branch(editing(stored), 0, 0)
    current = replayed(stored.text)
    assert (current.trace(0).outcome, current.trace(line).stop.question.key) == ("illegal", "pal limit")


def test_there_is_a_limit_to_branching(example):
    stored = example(BLOCK)
    for _ in range(9):
        playing.branch(editing(stored), 0, 0)
    with pytest.raises(ValidationError, match="at most 10"):
        playing.branch(editing(stored), 0, 0)


@pytest.mark.parametrize(
    ("role", "allowed"), [(Role.JUDGE, True), (Role.HEAD_JUDGE, True), (Role.SCOREKEEPER, False)]
)
def test_only_an_events_judges_see_its_disputes(example, match, role, allowed):
    at_table, private = example(BLOCK, match), example(BLOCK)
    colleague = make_staff(match.round.event, role)
    assert list(disputes_seen_by(colleague)) == [at_table] * allowed
    for stored in [private] if allowed else [private, at_table]:
        with pytest.raises(PermissionDenied):
            playing.add_action(editing(stored, colleague), 0, "A concedes")


def test_a_table_takes_only_its_own_game_and_only_from_a_judge(example, match):
    with pytest.raises(ValidationError, match="has to be one of Palworld"):
        example(POKEMON, match)
    with pytest.raises(PermissionDenied):
        services.open_dispute(
            make_staff(match.round.event, Role.SCOREKEEPER), services.blank_text("palworld"), match
        )


def test_an_answer_whose_fit_turns_on_a_later_question_leads_to_that_question(example):
    board = "turn: A\nA active: Dreepy TWM 128\nB active: Dreepy TWM 128"
    stored = services.open_dispute(
        example(BLOCK).opened_by, dispute_text("pokemon", board, "A plays Love Ball")
    )
    playing.answer(editing(stored), 0, 0, "Love Ball card", "Drakloak TWM 129")
    assert replayed(stored.text).trace().stop.question.key == "B also has"
