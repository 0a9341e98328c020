import pytest

from tests.judge.engine.replaying import rules_of, trace_of

RULES = rules_of("palworld")
CASES = [
    ("A base: Pyrin", "A attacks B with a1", "legal", []),
    ("A base: Pyrin; rested\nB base: Direhowl", "A attacks b1 with a1", "illegal", ["9.2.2.1", "9.2.3"]),
    ("", "A plays Pal Sphere", "depends", ["10.4.2.2"]),
    ("A standing souls: 8", "A plays Astegon", "legal", []),
    ("A standing souls: 2", "A plays Zoe's Strategy", "illegal", ["10.4.2.2"]),
    ("A hand: none", "A plays Pal Sphere", "illegal", ["8.2.1"]),
    ("A base: Stone Pit", "A uses a1", "illegal", ["10.4.2.2"]),
    ("A base: Stone Pit\nA base: Pyrin", "A uses a1", "depends", ["10.7.2"]),
    ("A base: Mammorest Cryst\nA hand: 3 unknown", "A uses a1", "depends", ["10.4.2.2"]),
    ("A standing souls: 2", "A pays to draw", "illegal", ["10.4.2.2"]),
    ("A base: Shadowbeak", "A ends the turn", "legal", []),
]


@pytest.mark.parametrize(("board", "action", "verdict", "rules"), CASES)
def test_a_check_is_not_stopped_by_what_is_unknown(board, action, verdict, rules):
    check = RULES.check(trace_of("palworld", f"turn: A\n{board}", "").board, RULES.read_action(action))
    assert (check.verdict, [each.source.rpartition(":")[2] for each in check.breaches]) == (verdict, rules)
