"""What the engines say is marked for translation."""

import ast
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest

import judge.engine
import judge.replay
from foundation.languages.marking import Message, translate
from tests.judge.engine.palworld import scenario as palworld
from tests.judge.engine.pokemon import scenario as pokemon
from tests.judge.engine.pokemon.live import logs
from tests.judge.engine.replaying import replay_text, trace_of

ENGINE = Path(judge.engine.__file__).parent
DISPUTES = {
    "worked examples": lambda: [
        replay_text(path.read_text("utf-8")) for path in Path(judge.replay.__file__).parent.rglob("*.txt")
    ],
    "Palworld's rules": lambda: [each.trace for each in palworld.read_scenarios("rules.txt")],
    "Pokémon's attacks": lambda: [each.trace for each in pokemon.read_scenarios("rules-attacks.txt")],
    "Pokémon's turns": lambda: [each.trace for each in pokemon.read_scenarios("rules-setup-and-turns.txt")],
    "a Live log": lambda: [logs.trace(logs.MADE_UP)],
}


def texts_of(trace):
    yield from (text for step in trace.steps for text in (step.text, step.seen))
    yield from (fault.message for fault in trace.faults)
    yield from trace.rules.assumptions(trace.board)
    questions = [each.question for played in trace.played for each in played.resolution.decisions]
    if trace.stop:
        yield from (trace.stop.message, trace.stop.problem)
        questions += filter(None, [trace.stop.question])
    for question in questions:
        yield question.prompt
        yield from (option.barred.message for option in question.options if option.barred)


@pytest.mark.parametrize("disputes", DISPUTES)
def test_every_step_question_and_fault_is_marked(disputes):
    texts = [text for trace in DISPUTES[disputes]() for text in texts_of(trace) if text]
    assert len(texts) > 50
    assert [text for text in texts if not isinstance(text, Message)] == []
    assert [translate(text, NullTranslations()) for text in texts] == texts


def test_a_step_can_be_put_into_another_language():
    class German(NullTranslations):
        def gettext(self, message):
            return {
                "{attacker} rests and attacks {target}.": "{target} wird von {attacker} angegriffen.",
                "Player {player}": "Spieler {player}",
            }[message]

    trace = trace_of("palworld", "turn: A\nA base: a1 Pyrin", "A attacks B with a1")
    assert translate(trace.steps[1].text, German()) == "Spieler B wird von Pyrin (a1) angegriffen."


def calls_in_the_engine(*names):
    for path in ENGINE.rglob("*.py"):
        code = path.read_text("utf-8")
        for node in ast.walk(ast.parse(code)) if "say(" in code or "say_n(" in code else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.relative_to(ENGINE)}:{node.lineno}", node


def test_every_template_is_literal_and_has_a_value_for_each_place():
    """Few disputes reach some of them, and a missing value would fail only there."""
    calls = list(calls_in_the_engine("say", "say_n"))
    assert len(calls) > 500
    for where, call in calls:
        for template in call.args[:2]:
            assert isinstance(template, ast.Constant), where
            places = {name for _, name, _, _ in Formatter().parse(template.value) if name is not None}
            assert places - {"count"} == {keyword.arg for keyword in call.keywords}, where
