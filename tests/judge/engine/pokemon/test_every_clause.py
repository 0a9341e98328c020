"""No clause and no declared card goes without a scenario that asserts a board."""

import pytest

from cards.importing.records import text_hash
from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.library import reading_key
from judge.engine.pokemon.state.script import kind_of
from judge.engine.pokemon.wording.compiler import compile_text
from judge.engine.pokemon.wording.parser import CLAUSES
from judge.engine.pokemon.wording.parts import worded_parts
from tests.judge.engine.pokemon.made_up import MADE_UP
from tests.judge.engine.pokemon.printed import lexicon, second_source, texts
from tests.judge.engine.pokemon.scenario import FOLDER, read_scenarios, rules
from tests.shared_data import needs_shared_data


@pytest.fixture(scope="module")
def acted():
    """Each title's card, and the name of its part that acted. Only the files for this purpose count."""
    paths = [*FOLDER.glob("clauses-*.txt"), FOLDER / "declared.txt"]
    scenarios = [each for path in paths for each in read_scenarios(path.name)]
    assert {each.subject for each in scenarios} == {each.subject for each in scenarios if each.claims}
    found = set()
    for scenario in scenarios:
        scenario.check()
        subject = rules().find_card(scenario.subject)
        found |= {(subject, name) for name, function in scenario.applied if function == subject.function}
    return found


def parts_of(card):
    """The kind, name and text hash of each."""
    yield kind_of(card), card.name, card.text_hash
    yield from (("Ability", each.name, each.text_hash) for each in card.stats.abilities)
    yield from (("attack", each.name, each.text_hash) for each in card.stats.attacks)


def wordings_of(card):
    yield from worded_parts(card, MADE_UP.get(card) or texts()[card.id])
    if not card.is_pokemon and (other := second_source().get(card.id)):
        yield from worded_parts(card._replace(text_hash=text_hash(other)), other)


def test_every_declared_card_acts_in_a_scenario(acted):
    keys = {
        reading_key(kind, text_hash)
        for card, acting in acted
        for kind, name, text_hash in parts_of(card)
        if name == acting
    }
    tested = {DECLARED[key].name for key in keys & DECLARED.keys()}
    assert {each.name for each in DECLARED.values()} - tested == set()


@needs_shared_data
def test_every_clause_is_in_a_text_that_acts_in_a_scenario(acted):
    used = set()
    for card, name in acted:
        for part in wordings_of(card):
            if part.name == name and reading_key(part.kind, part.text_hash) not in DECLARED:
                compiled = compile_text(part.text, part.kind, lexicon())
                played = (each.reading for each in rules().library.script(card).parts() if each.name == name)
                used |= compiled.clauses if compiled.reading in played else set()
    assert {each.name for clauses in CLAUSES.values() for each in clauses} - used == set()
