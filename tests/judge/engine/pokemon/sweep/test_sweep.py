"""A slice of what `python -m benchmarks.pokemon_play --sweep` runs in full."""

import re

import pytest

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.cards import Draw
from judge.engine.pokemon.vocabulary.conditions import Compare
from judge.engine.pokemon.vocabulary.flow import If, Steps
from judge.engine.pokemon.vocabulary.forms import Does
from tests.judge.engine.pokemon.sweep.casting import RULES, marked, standard, terms_of, texts
from tests.judge.engine.pokemon.sweep.clauses import children, script_with
from tests.judge.engine.pokemon.sweep.half_known import run_half_known
from tests.judge.engine.pokemon.sweep.running import sweep

_FIGURES_AND_TYPES = re.compile("|".join([r"\d+", *ENERGY_SYMBOLS.values()]))


def one_of_each_wording(found):
    """Wordings that differ only in their numbers and types count as one."""
    return list(
        {_FIGURES_AND_TYPES.sub("", repr(part.reading)): (card, part) for card, part in found}.values()
    )


def novel(found, met):
    """Those that put one kind of term inside another as no text before them has."""
    for card, part in found:
        nestings = {
            (part.kind, type(term), type(inner))
            for term in terms_of(part)
            for inner in children(term)
            if isinstance(inner, Term)
        }
        if not nestings <= met:
            met |= nestings
            yield card, part


@pytest.mark.parametrize("kind", ["attack", "Ability", "Item", "Supporter", "Stadium", "Tool", "Energy"])
def test_every_clause_acts(kind):
    found = [each for each in texts(standard()) if each[1].kind == kind]
    # Attacks are many, and mostly the same few clauses.
    wordings = list(novel(found, set())) if kind == "attack" else one_of_each_wording(found)
    assert wordings
    assert {f"{card.code} {part.name}": idle for card, part in wordings if (idle := sweep(card, part))} == {}


def test_a_clause_that_cannot_act_is_found(monkeypatch):
    card, scripts = RULES.find_card("Judge"), RULES.library.script
    reading = (Does(Steps((Draw(1), If(Compare(1, ">", 2), Draw(2))))),)
    changed = script_with(scripts(card), card, scripts(card).own, reading)
    monkeypatch.setattr(
        RULES.library, "script", lambda each: changed if each.name == "Judge" else scripts(each)
    )
    assert sweep(card, changed.own, most_boards=5) == [Draw(2)]


def test_every_kind_of_text_ends_on_a_half_known_board():
    played = [run_half_known(*each) for each in novel(texts(standard()), set())]
    assert sum(any(action.answers for action in each.actions) for each in played) > len(played) / 2


def test_kinds_of_text_that_only_rotated_cards_have():
    current = texts(standard())
    rotated = [each for each in novel(current + texts(marked("DEFG")), set()) if each not in current]
    assert sum(not sweep(*each, most_boards=2) for each in rotated) > len(rotated) / 4
