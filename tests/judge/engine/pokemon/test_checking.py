"""An action is checked without being done."""

import pytest

from judge.engine.kernel.dispute import Action, Answer
from tests.judge.engine.pokemon.scenario import read_scenarios, rules
from tests.judge.engine.replaying import trace_of

ASLEEP = "pokemon:rules:conditions.asleep"
FIRST_TURN = "pokemon:rules:turn.first"


def board_of(*lines, active="Plain"):
    return trace_of(
        "pokemon", "\n".join(("turn: A", f"A active: a1 {active}", "B active: b1 Plain", *lines)), "", rules()
    ).board


def check(board, text, answers=None):
    given = answers and Action(text, tuple(Answer(key, 1, value) for key, value in answers.items()))
    return rules().check(board, rules().read_action(text), given)


def sources(found):
    return [breach.source for breach in found.breaches]


def test_an_unknown_turn_does_not_hide_that_the_active_pokemon_is_asleep():
    board = board_of("A bench: a2 Plain", active="Plain; Asleep")
    offers = [each for each in rules().offers(board) if " attacks " in each.text or " retreats " in each.text]
    assert len(offers) == 5
    assert all("Asleep" in offer.objection and not offer.depends for offer in offers)
    assert sources(check(board, "A attacks with Tap")) == [ASLEEP]


def test_every_breach_is_given():
    found = check(
        board_of("turn number: 1", active="Dragapult ex TWM 130; Asleep; energy none"),
        "A attacks with Phantom Dive",
    )
    assert (found.verdict, sources(found)) == ("illegal", [FIRST_TURN, ASLEEP, "pokemon:rules:attack.cost"])


def test_it_depends_on_every_open_question_until_they_are_answered():
    board, attack = board_of(active="Dragapult ex TWM 130"), "A attacks with Phantom Dive"
    found = check(board, attack)
    assert (found.verdict, {each.key for each in found.questions}) == ("depends", {"first turn", "cost met"})
    assert FIRST_TURN in sources(found)
    assert check(board, attack, {"first turn": "no", "cost met": "yes"}).verdict == "legal"
    assert check(board, attack, {"first turn": "yes"}).verdict == "illegal"
    offer = next(each for each in rules().offers(board) if each.text == attack)
    assert "first turn?" in offer.depends
    assert not offer.objection


def test_energy_that_was_not_entered_is_not_taken_to_be_none():
    found = check(board_of("A bench: a2 Plain", "earlier this turn: nothing else"), "A retreats for a2")
    assert (found.verdict, [each.key for each in found.questions]) == ("depends", ["a1 energy"])


def test_choices_made_in_doing_it_leave_it_legal_unless_one_is_barred():
    board = board_of(
        "turn number: 5", "earlier this turn: nothing else", "B bench: b2 Plain", "B bench: b3 Plain"
    )
    assert check(board, "A plays Boss's Orders").verdict == "legal"
    assert check(board, "A plays Boss's Orders", {"Boss's Orders target": "a1"}).verdict == "illegal"


@pytest.mark.parametrize(
    ("active", "card", "is_offered"),
    [
        ("Porygon2 PAR 143", "Porygon2 PAR 143", False),
        ("Charmeleon MEW 5", "Charizard ex MEW 6", True),
        ("Pikachu ex SSP 57", "Raichu MEW 26", False),
        ("Eevee ex PRE 75", "Sylveon ex SSP 86", True),
        ("Eevee ex PRE 75", "Sylveon PRE 40", False),
    ],
)
def test_an_evolution_is_offered_by_the_whole_name_or_by_an_ability(active, card, is_offered):
    offers = rules().offers(board_of(f"A hand: {card}", active=active))
    assert any(" evolves " in offer.text for offer in offers) == is_offered


def test_the_check_agrees_with_doing_in_every_scenario_of_the_rules():
    for scenario in read_scenarios("rul*.txt"):
        trace = scenario.trace
        boards = [trace.steps[0].board, *(played.resolution.board for played in trace.played)]
        for board, (action, resolution, _) in zip(boards, trace.played, strict=False):
            found = rules().check(board, rules().read_action(action.text), action)
            faults = [(step.text, step.source) for step in resolution.steps if step.kind == "fault"]
            if faults:
                assert (found.verdict, found.breaches[0]) == ("illegal", faults[0]), action
            elif not resolution.stop:
                assert found.verdict == "legal", action
