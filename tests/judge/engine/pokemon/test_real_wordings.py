"""The compiler on the printed texts."""

import random

import pytest

from judge.engine.pokemon.library import READINGS
from judge.engine.pokemon.vocabulary.storage import read_reading, write_reading
from judge.engine.pokemon.wording.build import distinct_parts, reading_files
from judge.engine.pokemon.wording.compiler import compile_text
from judge.engine.pokemon.wording.tokens import tokens
from tests.judge.engine.pokemon.printed import lexicon, texts
from tests.shared_data import needs_shared_data

pytestmark = needs_shared_data

SAMPLE = 150
FILLERS = (
    "a also already an and any back both by card cards during each have in more of or other that the then you"
)
"""Words that one printing has and another leaves out, with the same meaning."""


@pytest.fixture(scope="module")
def sample():
    """The kind, words and reading of some Standard texts."""
    parts = [part for card, part in distinct_parts(texts()) if set(card.marks) & set("HIJ")]
    chosen = random.Random(1).sample(sorted(parts), SAMPLE)
    read = [(each.kind, tokens(each.text)) for each in chosen]
    compiled = [(kind, words, found) for kind, words in read if (found := reading_of(words, kind))]
    assert len(compiled) > SAMPLE * 0.9
    return compiled


def reading_of(words, kind):
    return compile_text(" ".join(words), kind, lexicon()).reading


def test_the_shipped_readings_are_what_the_compiler_gives():
    shipped = {path.name: path.read_text("utf-8").splitlines() for path in READINGS.glob("*.tsv")}
    assert {path.name: content.splitlines() for path, content in reading_files(texts())} == shipped


def test_a_reading_is_the_same_after_it_is_stored(sample):
    assert all(read_reading(write_reading(reading)) == reading for _, _, reading in sample)


def test_an_unknown_word_anywhere_is_refused(sample):
    chance = random.Random(2)
    for kind, words, _ in sample:
        place = chance.randrange(len(words))
        for rest in (words[place:], words[place + 1 :]):
            changed = [*words[:place], "wombat", *rest]
            assert reading_of(changed, kind) is None, changed


def test_a_word_added_or_dropped_is_refused_or_changes_the_reading(sample):
    chance, fillers = random.Random(3), FILLERS.split()
    for kind, words, reading in sample:
        places = [at for at, word in enumerate(words) if word.isalnum() and word.casefold() not in fillers]
        for place in chance.sample(places, min(2, len(places))):
            added = chance.choice(("not", "Benched", "opponent", "7", "Fairy", "tails"))
            for changed in (words[:place] + words[place + 1 :], [*words[:place], added, *words[place:]]):
                is_repeat = len(changed) > len(words) and added in words
                assert is_repeat or reading_of(changed, kind) != reading, " ".join(changed)


def test_every_number_bears_on_the_reading(sample):
    for kind, words, reading in sample:
        for place in (at for at, word in enumerate(words) if word.isdigit()):
            changed = [*words[:place], str(int(words[place]) + 1), *words[place + 1 :]]
            assert reading_of(changed, kind) != reading, " ".join(changed)
