"""Puts the cards of a question to the list checker, as a short list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.games import PALWORLD, POKEMON
from decklists.checker import Checker, Severity, Terms, checker_for
from decklists.checker.games import default_format
from decklists.checker.report import Finding
from judge.ask.answer import Answer, Assumption, verdict_of
from judge.ask.legality.limits import limit_asked
from judge.ask.legality.marks import about_a_mark
from judge.ask.legality.reading import ORDINARY, DeckQuestion, Line, read
from judge.ask.question import Question

_OF_A_DECK = re.compile(
    r"\b(?:legal|illegal|banned|rotated?|rotation|format|decks?|decklist|list|run|running|together"
    r"|playable)\b"
)
_OF_A_GAME = re.compile(r"\b(?:how|what|count|from (?:my|the) deck|with \S+ souls?(?! cards| in))\b")
_YES_OR_NO = re.compile(
    r"(?:^|[,.] )(?:hey |judge |, )*(?:is|are|can|may|could|am|was|has|did|does|do)\b|\b(?:legal|ok"
    r"|okay|allowed|banned|rotated)(?: [\w ]+)?(?: \?)?$"
)
_OF_A_WHOLE_LIST = {"deck-size", "no-basic", "soul-deck"}
_SOURCES = {
    POKEMON: ("pokemon:tcg:4", "pokemon:tcg:4.1.3", "pokemon:tcg:4.1.1"),
    PALWORLD: ("palworld:cr:6.1.1.2", "palworld:floor:3.3", "palworld:floor:3.3"),
}
"""Why so many copies, an older printing, and a card at all are legal."""
_MOST_NAMED = 4
_MORE_THAN_A_TURN = 3


class _Found(NamedTuple):
    text: str
    findings: Sequence[Finding]


def answer(question: Question) -> Answer | None:
    asked = read(question)
    if not asked.lines:
        return about_a_mark(question, asked) or _about_a_limit(question, asked)
    words = [word for word in re.sub(r"\b1 deck\b", "deck", asked.rest).split() if word[0].isalnum()]
    most = max(line.copies or 0 for line in asked.lines) * ("with" not in words)
    # Two names and nothing else ask how the cards meet, even with their numbers.
    is_of_a_printing = any(line.names_printing for line in asked.lines) and (
        _YES_OR_NO.search(asked.rest) or (len(asked.lines) == 1 and "and" not in words)
    )
    is_of_a_deck = _OF_A_DECK.search(asked.rest) or most >= _MORE_THAN_A_TURN or is_of_a_printing
    if not is_of_a_deck or not ORDINARY.issuperset(words) or _OF_A_GAME.search(question.plain):
        return None
    checker = checker_for(Terms(question.game, asked.format, question.day), question.cards)
    is_legal, found = _judged(
        checker, asked, is_old=bool(re.search(r"\b(?:old|older|original)\b", asked.rest))
    )
    if "banned" in words:
        is_so = None if is_legal is None else any(each.code == "banned" for each in found.findings)
    elif {"rotate", "rotated"} & set(words):
        is_so = None if is_legal is None else any(each.code == "rotated" for each in found.findings)
    else:
        is_so = None if is_legal is None else is_legal != ("illegal" in words)
    sources = tuple(dict.fromkeys(each.source for each in found.findings)) or (
        _source_of_legality(checker, asked),
    )
    assumed = (Assumption(f"The format is {checker.rules.format.name}"),) * (
        "format" not in words and len(checker.rules.formats) > 1
    )
    return Answer(
        "legality", found.text, verdict_of(is_so if _YES_OR_NO.search(asked.rest) else None), sources, assumed
    )


def _about_a_limit(question: Question, asked: DeckQuestion) -> Answer | None:
    if not (found := limit_asked(question.game, asked)):
        return None
    limit, count = found
    is_asked = (
        count is not None
        and _YES_OR_NO.search(asked.rest)
        and not re.search(r"\b(?:need|max|maximum|only)\b.*\d|\bmax", asked.rest)
    )
    is_so = limit.allows(count) != ("illegal" in asked.rest) if count is not None and is_asked else None
    return Answer("legality", limit.rule.format(limit.number), verdict_of(is_so), (limit.source,))


def _judged(checker: Checker, asked: DeckQuestion, *, is_old: bool) -> tuple[bool | None, _Found]:
    chosen = [_best_printing(checker, line) for line in asked.lines]
    text = "\n".join(
        f"{line.copies or 1} {checker.rules.written(card)}"
        for line, card in zip(asked.lines, chosen, strict=True)
    )
    findings = [each for each in checker.check(text).findings if each.code not in _OF_A_WHOLE_LIST]
    faults = [each for each in findings if each.severity != Severity.NOTE]
    if faults:
        is_sure = any(each.severity == Severity.ERROR for each in faults) and not (
            len(asked.lines) > 1 and any(map(_has_other_names, asked.lines))
        )
        return False if is_sure else None, _Found(
            " ".join(dict.fromkeys(each.message for each in faults)), faults
        )
    named = [_called(line, card) for line, card in zip(asked.lines, chosen, strict=True)]
    is_plural = len(named) > 1 or (asked.lines[0].copies or 1) > 1
    said = (
        f"{' and '.join(named)} {'are' if is_plural else 'is'} legal in "
        f"{checker.rules.format.name}{' in one deck' * is_plural}."
    )
    barred = [
        card
        for line in asked.lines
        for card in checker.rules.cards.distinct(line.printings)
        if _problem(checker, line, card)
    ]
    if barred:
        codes = ", ".join(card.code for card in barred[: -_MOST_NAMED - 1 : -1])
        said += f" Some older cards of that name are not, or cannot be verified, such as {codes}."
    notes = " ".join(each.message for each in findings)
    return None if barred and is_old else True, _Found(f"{said} {notes}".strip(), findings)


def _has_other_names(line: Line) -> bool:
    """Another of the cards that share a main name might have fitted."""
    return len({card.name for card in line.printings}) > 1


def _problem(checker: Checker, line: Line, card: Card) -> int:
    problem = checker.card_problem(card, line.names_printing)
    return {Severity.ERROR: 2, Severity.UNVERIFIED: 1}.get(problem.severity, 0) if problem else 0


def _best_printing(checker: Checker, line: Line) -> Card:
    """The newest that is legal, where the question leaves a choice."""
    meant = line.printings if line.names_printing else checker.rules.cards.distinct(line.printings)
    return min(reversed(meant), key=lambda card: _problem(checker, line, card))


def _called(line: Line, card: Card) -> str:
    return " ".join(filter(None, [str(line.copies or ""), card.name, f"({card.code})" * line.names_printing]))


def _source_of_legality(checker: Checker, asked: DeckQuestion) -> str:
    is_counted = len(asked.lines) > 1 or asked.lines[0].copies
    counted, reprinted, current = _SOURCES.get(checker.terms.game, (checker.rules.format.source,) * 3)
    is_of_the_default = asked.format == default_format(checker.terms.game)
    return (
        (counted if is_counted else reprinted if asked.lines[0].names_printing else current)
        if is_of_the_default
        else checker.rules.format.source
    )
