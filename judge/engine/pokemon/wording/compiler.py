"""One part of a card, from its text to its reading."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from judge.engine.pokemon.state.board import OriginKind
from judge.engine.pokemon.state.text import Form, Reading, Rule, Term
from judge.engine.pokemon.vocabulary.amounts import HEADS, TAILS, Result
from judge.engine.pokemon.vocabulary.attacks import AttackEffect, Recoil
from judge.engine.pokemon.vocabulary.flow import Flip, Pay
from judge.engine.pokemon.vocabulary.forms import Aura, Does, Trigger, Usable
from judge.engine.pokemon.vocabulary.reactions import Reaction, Soften
from judge.engine.pokemon.vocabulary.traits import CostChange, CostWaived, OtherCost
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.parser import Parsed, Parser, TangledError
from judge.engine.pokemon.wording.sense import nonsense
from judge.engine.pokemon.wording.tokens import tokens

MAX_WORDS = 200
_OF_AN_ATTACK = (Result("cost"), Result("dealt"), Result("felled"))
# Each adds its clauses as it is imported. Where two read the same words, the earlier wins.
_GRAMMAR = ("words", "kinds", "targets", "counting", "asking", "damaging", "affecting", "moving_cards")
for _module in (*_GRAMMAR, "events", "standing_text", "composing", "sentences"):
    import_module(f"{__package__}.{_module}")


class Compiled(NamedTuple):
    reading: Reading | None
    clauses: frozenset[str] = frozenset()
    problem: str = ""


def compile_text(text: str, kind: OriginKind, lexicon: Lexicon) -> Compiled:
    words = tokens(text)
    if len(words) > MAX_WORDS:
        return Compiled(None, problem=f"it has over {MAX_WORDS} words")
    parser = Parser(words if not words or words[-1] in ".)" else [*words, "."], lexicon)
    try:
        found = next(_readings(parser, 0, ()), None)
    except TangledError:
        return Compiled(None, problem="its wording is too tangled")
    if found is None:
        return Compiled(None, problem=f"not understood from “{' '.join(words[parser.furthest :][:6])}”")
    reading = tuple(map(_timed, found[0]))
    if _reads_unflipped_coins(reading):
        return Compiled(None, problem="it speaks of coins that it does not flip")
    if not _suits(reading, kind):
        article = "an" if kind[0] in "aAIE" else "a"
        return Compiled(None, problem=f"its wording is not that of {article} {kind}")
    if problem := nonsense(words, reading):
        return Compiled(None, problem=problem)
    return Compiled(reading, found[1])


def _readings(parser: Parser, start: int, so_far: Reading) -> Iterator[tuple[Reading, frozenset[str]]]:
    parser.step()
    if start == len(parser.words):
        yield so_far, frozenset()
    for end, sentence in _sentences(parser, start):
        if (longer := sentence.value(so_far)) is not None:
            yield from (
                (reading, clauses | sentence.clauses) for reading, clauses in _readings(parser, end, longer)
            )


def _sentences(parser: Parser, start: int) -> Iterator[tuple[int, Parsed]]:
    for end, sentence in parser.phrases("SENTENCE", start):
        if parser.words[end : end + 1] == ["."]:
            yield end + 1, sentence
        elif parser.words[end - 2 : end] == [".", ")"]:
            yield end, sentence
    yield from parser.phrases("ASIDE", start)


def _timed(form: Form) -> Form:
    """Text that lessens damage is worded as if the damage had landed, and must act before it does."""
    if isinstance(form, Trigger) and _contains(form, Soften):
        return replace(form, event="is about to take attack damage")
    return form


def _contains(term: Term, kind: type | tuple[type, ...]) -> bool:
    return any(isinstance(each, kind) for each in term.walk())


def _reads_unflipped_coins(reading: Reading) -> bool:
    terms = [term for form in reading for term in form.walk()]
    return (HEADS in terms or TAILS in terms) and not any(isinstance(term, Flip) for term in terms)


def _suits(reading: Reading, kind: OriginKind) -> bool:
    does = [form for form in reading if isinstance(form, Does)]
    rules = [form for form in reading if isinstance(form, Rule)]
    is_usable = any(isinstance(form, Usable) for form in reading)
    inside_triggers = {
        each for form in reading for term in form.walk() if isinstance(term, Trigger) for each in term.walk()
    }
    if any(
        isinstance(term, Reaction) and term not in inside_triggers for form in reading for term in form.walk()
    ):
        return False
    if len(does) > 1 or any(isinstance(term, AttackEffect | Recoil | Pay) for term in inside_triggers):
        return False
    if kind == "attack":
        about_cost = all(
            isinstance(each, Aura) and isinstance(each.trait, OtherCost | CostWaived | CostChange)
            for each in rules
        )
        return about_cost and not is_usable
    if any(_contains(form, (AttackEffect, Recoil)) for form in does):
        return False
    if any(term in _OF_AN_ATTACK for form in reading for term in form.walk()):
        return False
    if kind in ("Item", "Supporter"):
        return not rules and not is_usable
    return is_usable == bool(does) and (kind in ("Ability", "Stadium") or not is_usable)
