import re

import pytest

from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.library import READINGS, UNREAD, reading_key
from judge.engine.pokemon.mechanics.striking import Staged
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.text import KNOWN_TERMS, Term, describe
from judge.engine.pokemon.vocabulary.conditions import Able, Unless
from judge.engine.pokemon.vocabulary.flow import If
from judge.engine.pokemon.vocabulary.storage import read_reading
from judge.engine.pokemon.wording.build import distinct_parts
from tests.judge.engine.pokemon.printed import texts
from tests.judge.engine.replaying import trace_of
from tests.shared_data import needs_shared_data
from tests.test_no_printed_text import runs


def described(reading):
    return Part("attack", "", reading).description


@pytest.fixture(scope="module")
def readings():
    rows = (
        line.split("\t") for path in READINGS.glob("*.tsv") for line in path.read_text("utf-8").splitlines()
    )
    compiled = {key: read_reading(written) for key, _, written in rows if written != UNREAD}
    return compiled | {key: each.reading for key, each in DECLARED.items()}


def test_every_term_has_its_words():
    concrete = [kind for kind in KNOWN_TERMS.values() if not kind.__subclasses__() and kind is not Staged]
    wordless = [
        kind for kind in concrete if describe.dispatch(kind) is describe.dispatch(Term) and not kind.says
    ]
    assert wordless == []


def test_readings_that_differ_are_described_differently(readings):
    seen = {}
    for reading in readings.values():
        unordered = frozenset(reading)
        assert seen.setdefault(described(reading), unordered) == unordered


def test_no_description_shows_code(readings):
    assert [text for text in map(described, readings.values()) if re.search(r"[\[{=→]|\w\(|None", text)] == []


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (
            "Take(Zone('you', 'deck'), (Some(AllOf((Kind('Basic'), Measures(Stat('HP'), '<=', 70))),"
            " 2, 'up to'),), OntoBench())",
            "Search the player's deck for at most 2 Basic Pokémon with at most 70 HP, then bench them.",
        ),
        (
            "Steps((Flip(2), Bonus(Times(-30, Result('tails')))))",
            "Flip 2 coins. The attack deals 30 less damage per tails.",
        ),
        (
            "Optionally(Steps((If(StadiumIs(), Draw(2)), EndTurn())))",
            "Optionally, (if a Stadium is in play, draw 2 cards); then the turn ends.",
        ),
    ],
)
def test_a_description_is_plain_and_shows_how_far_each_clause_reaches(written, words):
    assert described(read_reading(f"(Does({written}),)")) == words


def test_every_condition_can_be_denied_in_plain_words(readings):
    terms = (term for reading in readings.values() for form in reading for term in form.walk())
    for condition in {term.condition for term in terms if isinstance(term, If)}:
        if not (condition.is_said_aloud or isinstance(condition, Able)):
            denied = str(Unless(condition))
            assert denied != str(condition)
            assert not re.search(r"\b(true|false)\b|\bnot (not|no)\b", denied), denied


def test_a_step_states_the_fact_and_names_the_player():
    board = "turn: A\nA active: Solrock MEG 75\nA rest of bench: none\nB active: Munkidori"
    said = [step.text for step in trace_of("pokemon", board, "A works out Cosmic Beam").steps]
    assert "Cosmic Beam: Player A has no Lunatone on the Bench." in said


@needs_shared_data
def test_no_description_repeats_the_printed_wording(readings):
    parts = [part for _, part in distinct_parts(texts())]
    pairs = [(part, readings.get(reading_key(part.kind, part.text_hash))) for part in parts]
    assert len(pairs) > 100
    assert [part.name for part, reading in pairs if runs(part.text) & runs(described(reading))] == []
