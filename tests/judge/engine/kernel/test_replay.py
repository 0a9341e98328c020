"""The kernel's promises, shown on Palworld boards."""

import pytest

from cards.catalogue.shipped import shipped_palworld
from judge.engine.kernel.picture import changed_parts, physical_fixes
from judge.engine.palworld import moves
from judge.engine.palworld.abilities import Effect
from judge.engine.palworld.cards import SCRIPTS
from judge.engine.palworld.rules import PalworldRules
from judge.engine.palworld.vocabulary import forms, gains, targets
from judge.engine.palworld.vocabulary.flow import ITSELF
from tests.judge.engine.replaying import rules_of, trace_of

RULES = rules_of("palworld")
TAUNTED = "A base: Pyrin\nB base: Warsect; rested\nB life: 5"
STRIKE = "- quick step: pass\n- damage check: not lucky\n- damage check: not lucky"


def play(board, actions="", rules=None):
    return trace_of("palworld", f"turn: A\n{board}", actions, rules)


def with_script(function, *abilities, missing=None):
    scripts = {key: script for key, script in SCRIPTS.items() if key != function}
    if abilities:
        scripts[function] = forms.card(function, "", *abilities, missing=missing)
    return PalworldRules(shipped_palworld(), scripts)


@pytest.mark.parametrize(
    ("board", "actions", "key"),
    [
        ("", "A plays Direhowl", "A standing souls"),
        ("", "A pays to draw", "A already drew"),
        ("A base: Stone Pit", "A uses a1", "Stone Pit already used"),
        ("A base: Bristla", "A uses a1", "A Ingredient"),
        ("A base: Frostallion", "A ends the turn", "A hand size"),
        ("A standing souls: 2", "A plays The Adventure Begins", "A has played"),
        ("A base: Prixter; damage 100", "A ends the turn", "night"),
        ("A base: Cattiva – Brimming Bravado; damage 100", "A ends the turn", "A souls"),
        ("night: this turn", "A plays Selyne", "Selyne graveyard"),
        ("A base: Pyrin", f"A attacks B with a1\n{STRIKE}", "B life"),
    ],
)
def test_an_unknown_is_asked_for_when_a_rule_reads_it(board, actions, key):
    trace = play(board, actions)
    assert (trace.outcome, trace.stop.question.key) == ("question", key)


def test_and_only_then():
    lucky = "A attacks B with a1\n- quick step: pass\n- damage check: lucky\nA ends the turn"
    trace = play("A base: Prixter", lucky)
    assert (trace.outcome, trace.board.b.life, trace.board.night_turn_ends) == ("done", None, None)


def test_a_fact_is_asked_for_once():
    trace = play("", "A plays Direhowl\n- A standing souls: 7\nA plays Direhowl")
    assert (trace.outcome, trace.board.a.standing_souls) == ("done", 1)


def test_every_step_keeps_its_board():
    trace = play("A base: Pyrin\nB life: 5", f"A attacks B with a1\n{STRIKE}")
    assert [step.board.b.life for step in (trace.steps[0], trace.steps[-3], trace.steps[-1])] == [5, 5, 3]


def test_an_edit_keeps_the_answers_that_still_apply_and_asks_for_the_rest():
    trace = play("A base: Pyrin; strike +1\nB life: 5", f"A attacks B with a1\n{STRIKE}")
    assert (trace.stop.question.key, trace.stop.occurrence) == ("damage check", 3)


def test_an_answer_that_nothing_asks_for_is_reported():
    trace = play("A base: Direhowl\nB life: 5", f"A attacks B with a1\n{STRIKE}")
    assert (trace.outcome, [item.line for item in trace.unchecked]) == ("done", [11])


def test_an_answer_follows_its_card_when_ids_shift():
    board = "A base: Direhowl\nB base: b1 Vaelet\nB base: b2 Surfent"
    trace = play(board, "A attacks B with a1\n- block: b1 Surfent\n- quick step: pass")
    assert [piece.id for piece in trace.board.pieces if piece.damage] == ["b2"]


@pytest.mark.parametrize(
    ("written", "problem"), [("Surfent", "could be b1"), ("b7", "not one of the choices")]
)
def test_an_unclear_answer_is_asked_again(written, problem):
    trace = play(
        "A base: Direhowl\nB base: Surfent\nB base: Surfent", f"A attacks B with a1\n- block: {written}"
    )
    assert trace.outcome == "question"
    assert problem in trace.stop.problem


def test_an_action_whose_card_is_gone_stops_for_the_judge():
    trace = play("", "A uses a3")
    assert (trace.outcome, trace.stop.question) == ("manual", None)


def test_an_illegal_action_stops_with_its_rule_and_line():
    trace = play(TAUNTED, "A attacks B with a1")
    assert (trace.outcome, [(fault.line, fault.source) for fault in trace.faults]) == (
        "illegal",
        [(9, "palworld:cr:12.10.2")],
    )


def test_an_illegal_choice_is_a_fault_on_its_own_line():
    assert (
        play(TAUNTED + "\nB base: Surfent; rested", "A attacks b1 with a1\n- block: b2").faults[0].line == 11
    )


def test_left_to_stand_it_plays_on_and_says_what_was_seen_since():
    trace = play(TAUNTED, f"A attacks B with a1\n- illegal: let stand\n{STRIKE}")
    assert (trace.outcome, trace.board.b.life) == ("done", 3)
    assert "Damage Check" in trace.faults[0].seen_since[0]


def test_cards_seen_before_a_fault_do_not_count():
    board = "A base: Pyrin\nB life: 5\nB base: Stone Pit"
    again = "A attacks b1 with a1\n- illegal: let stand\n- quick step: pass"
    assert play(board, f"A attacks B with a1\n{STRIKE}\n{again}").faults[0].seen_since == ()


def test_taken_back_it_leaves_the_board_as_it_was():
    trace = play("A standing souls: 1\nA hand: Pyrin", "A plays Pyrin\n- illegal: take back")
    assert (trace.outcome, trace.board, len(trace.faults)) == ("done", trace.steps[0].board, 1)


def test_an_impossible_board_is_accepted_and_its_faults_listed():
    trace = play("A base: Direhowl\n" * 6 + "B base: Jetragon\n" * 2 + "B base: Pal Sphere")
    assert trace.outcome == "done"
    assert {(fault.line, fault.source) for fault in trace.faults} == {
        (10, "palworld:cr:4.4.5.1"),
        (12, "palworld:cr:11.7.1"),
        (13, "palworld:cr:4.4.1"),
    }


def test_assumptions_are_shown_and_can_be_revoked():
    assert len(RULES.assumptions(play("").board)) == 5
    board = play("A deck: 20\nB rest of base: may matter").board
    assert RULES.assumptions(board) == [
        "No effect made earlier still applies, beyond what is entered.",
        "Nothing in Player A's base matters beyond what is entered.",
        "Player B's deck does not run out.",
    ]
    assert "Player B's base" in RULES.caveats(board)[0]


def test_a_card_that_is_not_modelled_stops_for_the_judge_who_resolves_it_by_hand():
    rules, board = with_script("ETD02-003"), "A standing souls: 3\nA ingredient: 0"
    assert rules.coverage(rules.find_card("Flopie")).status == "manual"
    assert play(board, "A plays Flopie", rules).outcome == "manual"
    by_hand = "A plays Flopie\n- Flopie by hand: judge sets A ingredient to 2\n- Flopie by hand: done"
    trace = play(board, by_hand, rules)
    assert (trace.outcome, trace.board.a.ingredient, len(trace.unchecked)) == ("done", 2, 2)
    assert "Flopie" in rules.caveats(trace.board)[0]


@pytest.mark.parametrize("actions", ["A attacks B with a1", "A uses a1", "A ends the turn"])
def test_it_stops_wherever_it_takes_part(actions):
    assert play("A base: Flopie", actions, with_script("ETD02-003")).outcome == "manual"


def test_a_partly_modelled_card_does_its_part_and_then_stops():
    rules = with_script("ETD02-003", forms.on_deploy(gains.GAIN_LIFE), missing="its second ability")
    assert rules.coverage(rules.find_card("Flopie")) == ("partial", "its second ability")
    trace = play("A standing souls: 3\nA life: 1", "A plays Flopie\n- Flopie by hand: done", rules)
    assert trace.board.a.life == 2


def test_a_card_newer_than_the_catalogue_can_be_described_and_fights_by_its_figures():
    board = (
        "A base: unlisted red Pal cost 3 power 500 strike 1\nB base: Direhowl; rested\nA base: Flame Cauldron"
    )
    assert play(board, "A attacks b1 with a1").outcome == "manual"
    by_hand = "- Unlisted red Pal cost 3 power 500 strike 1 by hand: done"
    trace = play(board, f"A attacks b1 with a1\n{by_hand}\n- quick step: pass")
    assert [(piece.id, piece.damage) for piece in trace.board.pieces] == [("a1", 500), ("a2", 0)]


def test_an_unmodelled_card_can_nullify_an_attack_by_hand():
    by_hand = "- Cryolinx by hand: judge nullifies the attack\n- Cryolinx by hand: done"
    trace = play(
        "A base: Pyrin", f"A attacks B with a1\n- quick step: Cryolinx\n{by_hand}", with_script("EBP01-038")
    )
    assert (trace.outcome, trace.faults, trace.board.b.graveyard.cards) == ("done", [], ())


def reassign(scene):
    moves.assign(scene.game, scene.chosen, scene.this)
    scene.game.run.board = scene.game.board._replace(this_turn=())


@pytest.mark.parametrize(
    ("extra", "outcome", "result"), [((), "done", "Draw"), ((gains.GAIN_LIFE,), "manual", "")]
)
def test_an_endless_loop_is_a_draw_or_if_it_keeps_changing_stops_for_the_judge(extra, outcome, result):
    again = (ITSELF, targets.STAND, Effect("assign it", reassign), *extra)
    loop = forms.trigger("Loop", "assigned", forms.involving("{} is assigned", forms.THIS), *again)
    board = "earlier this turn: nothing else\nA life: 1\nA base: Flopie\nA base: Stone Pit"
    trace = play(board, "A uses a2", with_script("ETD02-003", loop))
    assert (trace.outcome, trace.board.result) == (outcome, result)
    assert (trace.stop or trace.steps[-1]).source.startswith("palworld:cr:13.1.1")


def test_one_ability_used_without_end_stops_for_the_judge():
    trace = play("A base: Bristla", "judge sets A ingredient to 1\nA uses a1\n" * 200)
    assert (trace.outcome, len(trace.played), trace.stop.source) == ("manual", 202, "palworld:cr:13.1.1")


def test_offers_say_which_actions_are_illegal_and_why():
    offers = {offer.label: offer.objection for offer in RULES.offers(play(TAUNTED).board)}
    assert "Taunt" in offers["Pyrin (a1) attacks Player B"]
    assert offers["Pyrin (a1) attacks Warsect (b1)"] == offers["End the turn"] == ""


def test_a_tile_shows_current_power_and_why_or_what_it_depends_on():
    board = play("A base: Gobfin Ignis\nA base: Pyrin; damage 100\nA base: Prixter").board
    _, pyrin, prixter = RULES.draw(board).halves[0].rows[0].tiles
    assert (pyrin.stats[0], pyrin.marks) == (("Power", "1500"), (("Damage", "100"),))
    assert pyrin.notes == ("Power +300 from Gobfin Ignis (a1)",)
    assert (prixter.stats[0], "night" in prixter.notes[-1]) == (("Power", "600?"), True)


def test_what_a_step_changed():
    steps = play("A base: Pyrin\nB life: 5", f"A attacks B with a1\n{STRIKE}").steps
    pictures = [RULES.draw(step.board) for step in steps]
    assert changed_parts(pictures[0], pictures[1]) == {"a1"}
    assert changed_parts(pictures[-3], pictures[-2]) == {"B Life"}


def test_physical_fixes_need_no_hidden_zone_to_be_known():
    board = "A base: Stone Pit\nA base: Direhowl\nA standing souls: 6\nearlier this turn: nothing else"
    actual, correct = (RULES.draw(play(board, actions).board) for actions in ("A uses a1\nA plays Pyrin", ""))
    assert physical_fixes(actual, correct) == [
        "Player A: take Pyrin – Cinder Steed (a3) out of play (Pals).",
        "Player A: stand Direhowl – Proud Fang (a2).",
        "Player A: change Standing souls from 0 to 6.",
        "Player A: lower Material by 3.",
        "Player A: take out of the hand: 1 × unnamed card.",
        "Player A: put into the hand: 1 × Pyrin – Cinder Steed.",
        "Player A: put into the deck: 1 × unnamed card.",
    ]
    assert physical_fixes(actual, actual) == []
