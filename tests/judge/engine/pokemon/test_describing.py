import re

import pytest

from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.describing import describe
from judge.engine.pokemon.library import READINGS, UNREAD, reading_key
from judge.engine.pokemon.script import Part
from judge.engine.pokemon.striking import Staged
from judge.engine.pokemon.vocabulary.storage import read_reading
from judge.engine.pokemon.vocabulary.terms import KNOWN_TERMS, Term
from judge.engine.pokemon.wording.build import distinct_parts, printed_texts
from tests.shared_data import SHARED_DATA, needs_shared_data

LONGEST_SHARED_RUN = 9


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
            "Move at most 2 Basic Pokémon with at most 70 HP from the player's deck onto the Bench.",
        ),
        (
            "Steps((Flip(2), Bonus(Times(-30, Result('tails')))))",
            "Toss 2 coins. The attack deals 30 less damage × the number of tails.",
        ),
        (
            "Optionally(Steps((If(StadiumIs(), Draw(2)), EndTurn())))",
            "Optionally, (if a Stadium is out: draw 2 cards); then the turn is over.",
        ),
    ],
)
def test_a_description_is_plain_and_shows_how_far_each_clause_reaches(written, words):
    assert described(read_reading(f"(Does({written}),)")) == words


def runs(text):
    words = re.findall(r"[\w'’]+", text.casefold())
    return set(zip(*(words[start:] for start in range(LONGEST_SHARED_RUN + 1)), strict=False))


@needs_shared_data
def test_no_description_repeats_the_printed_wording(readings):
    parts = [
        part for _, part in distinct_parts(printed_texts([SHARED_DATA / "pokemon" / "cards" / "late-sets"]))
    ]
    pairs = [(part, readings.get(reading_key(part.kind, part.text_hash))) for part in parts]
    assert len(pairs) > 100
    assert [part.name for part, reading in pairs if runs(part.text) & runs(described(reading))] == []
