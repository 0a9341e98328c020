"""Whether a clause acted: the same action, with the same answers, goes differently without it."""

import copy
from dataclasses import replace

from judge.engine.pokemon.state.script import Script
from judge.engine.pokemon.state.text import Has, Term
from judge.engine.pokemon.vocabulary.attacks import Fails, Ignoring
from judge.engine.pokemon.vocabulary.cards import Shuffle
from judge.engine.pokemon.vocabulary.flow import Flip, Select
from judge.engine.pokemon.vocabulary.forms import Aura, Does, PlayerRule, Trigger
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import Effect
from judge.engine.pokemon.vocabulary.traits import Provides

_SEARCH = "pokemon:rules:zones.search"


def clauses_of(part):
    """Each effect that has no other inside it, and each standing rule. Failing those, each form."""
    found = []
    for form in part.reading:
        if isinstance(form, Does | Trigger):
            found += _innermost(form.effect)
        elif isinstance(form, Aura | PlayerRule) and form.trait != Provides(("Colorless",)):
            found.append(form)  # one Colorless is what a Special Energy gives anyway
    # A Fossil's HP alone says that it is one, so its text shows only by being played.
    return list(dict.fromkeys(found or [form for form in part.reading if form != Has("is a Fossil")]))


def _innermost(effect):
    inner = [each for each in children(effect) if isinstance(each, Effect)]
    if inner and not isinstance(effect, Lasting):
        return [leaf for each in inner for leaf in _innermost(each)]
    return [] if isinstance(effect, Flip | Select | Shuffle) else [effect]


def children(term):
    for given in vars(term).values():
        yield from given if isinstance(given, tuple) else (given,)


def _without(given, clause):
    if isinstance(given, tuple):
        return tuple(_without(each, clause) for each in given if isinstance(each, Effect) or each != clause)
    if given == clause:
        return _Idle(clause)
    if isinstance(given, Term) and clause in given.walk():
        return replace(given, **{name: _without(each, clause) for name, each in vars(given).items()})
    return given


class _Idle(Effect):
    """Stands in for an effect. It is as legal to use as the effect was, and does nothing."""

    effect: Effect
    says = "{effect}"

    def run(self, scene):
        pass

    def can_act(self, scene):
        return self.effect.can_act(scene)

    def can_pay(self, scene):
        return self.effect.can_pay(scene)


def script_with(script, card, part, reading):
    def reread(each):
        return each._replace(reading=reading) if each == part else each

    moves = [move._replace(part=reread(move.part)) for move in script.moves]
    return Script(card, reread(script.own), list(map(reread, script.abilities)), moves)


def rules_without(rules, card, part, clause):
    script = script_with(rules.library.script(card), card, part, _without(part.reading, clause))
    changed = copy.copy(rules)
    changed.library = copy.copy(rules.library)
    changed.library.script = lambda each: (
        script if each.function == card.function else rules.library.script(each)
    )
    return changed


def differs(clause, before, one, other):
    """An effect must move or show something. What only bars or modifies need only change a step."""
    if isinstance(clause, Effect) and not isinstance(clause, Fails | Ignoring):
        return list(_deeds(before, one)) != list(_deeds(before, other))
    return one.outcome != other.outcome or [step.text for step in one.steps] != [
        step.text for step in other.steps
    ]


def _deeds(board, resolution):
    for step in resolution.steps:
        if (step.seen or _table(step.board) != _table(board)) and step.source != _SEARCH:
            yield step.text
        board = step.board


def _table(board):
    return board.a, board.b, board.pokemon, board.stadium, board.marks, board.turn, board.result
