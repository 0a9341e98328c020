"""A Palworld card question, from its words to its answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from cards.catalogue.games import PALWORLD
from cards.catalogue.palworld import PalworldCard
from judge.ask.answer import Answer, Assumption, declined, verdict_of
from judge.ask.palworld import assuming, pairs
from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.dispatch import judge
from judge.ask.palworld.published import rulings_on, settled
from judge.ask.palworld.reading.names import Named, named_in
from judge.ask.palworld.staging.setting import Actor, Setting
from judge.ask.palworld.staging.stage import perform
from judge.ask.palworld.telling import Finding, finding, plain, reading_of
from judge.ask.question import Question
from judge.engine.games import rules_for
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import write_dispute
from judge.engine.kernel.rules import AnyRules

MOST_CARDS = 5
_MOST_READINGS = 6
_ONLY_NAMES = re.compile(
    r"(?:(?:@\d+|[,.?!]|and|plus|with|against|or|how|what|do|is|the|happens?|between|interacts?|interactions?|"
    r"work|together|combo|ruling|affect|s|ability|my|their|about|each other|explain)(?: |$))+"
)


class Reading(NamedTuple):
    cards: Sequence[PalworldCard]
    case: Case
    found: Finding


def answer(question: Question) -> Answer | None:
    """What can be said for sure: from a published ruling, or by playing the question out."""
    named = named_in(question)
    if not named.cards:
        return None
    if len(named.cards) > MOST_CARDS:
        return declined(f"That names too many cards to play out. Ask about at most {MOST_CARDS}.")
    rules = rules_for(PALWORLD, question.cards)
    if unread := [
        card for cards in named.cards for card in cards[:1] if rules.coverage(card).status != "full"
    ]:
        missing = rules.coverage(unread[0]).missing
        return declined(f"The engine cannot answer for {unread[0].name}: it does not model {missing}.")
    if _ONLY_NAMES.fullmatch(named.text) and not re.search(r"^(do|is) .*affect", named.text):
        return _in_general(rules, question, named)
    readings = _readings(rules, question, named)
    by_engine = _agreed(question, named, readings) if readings and readings[0].case.is_sure else None
    ruled = settled(named)
    if by_engine and ruled and ruled.verdict and by_engine.verdict != ruled.verdict:
        # The ruling outranks the engine. But if the two clash, one of them has misread the question.
        return replace(ruled, verdict=None) if by_engine.verdict else ruled
    return by_engine or ruled


def best_effort(question: Question) -> Answer | None:
    """Admits the doubt first. Then it tells one reading of an open question, or else what the cards do."""
    named = named_in(question)
    if not named.cards:
        return None
    readings = _readings(rules_for(PALWORLD, question.cards), question, named)
    # A doubtful "it can" or "it dies" would be a verdict in all but name.
    if readings and not readings[0].case.unread and readings[0].found.is_so is None:
        cards, case, found = readings[0]
        text = f"This is only one way to read the question, so check it against the table. {found.text}"
        assumed = [*assuming.which_cards(cards, named.cards), *assuming.on_the_board(case, found.performance)]
        return _told(found._replace(text=text), cards, assumed)
    cards = _choices(question, named)[0]
    text = f"Floorjudge could not work that out. What the cards do: {_what_they_do(cards)}"
    return replace(declined(text), rulings=rulings_on(cards))


def _what_they_do(cards: Sequence[PalworldCard]) -> str:
    return " ".join(f"{reading_of(card)}." for card in cards)


def _choices(question: Question, named: Named) -> list[Sequence[PalworldCard]]:
    narrowed = [
        [card for card in cards if card.number == question.assuming.get(f"card{number}")] or cards
        for number, cards in enumerate(named.cards)
    ]
    return list(islice(product(*narrowed), _MOST_READINGS))


def _readings(rules: AnyRules, question: Question, named: Named) -> list[Reading]:
    readings = []
    for cards in _choices(question, named):
        case = Case(rules, named.text, cards, question.assuming)
        try:
            readings.append(Reading(cards, case, judge(case)))
        except (UnclearError, UnreadableError):
            continue
    return [each for each in readings if not each.case.is_moot] or readings


def _agreed(question: Question, named: Named, readings: Sequence[Reading]) -> Answer:
    """Where a name fits several cards and they differ, each is told and there is no verdict."""
    cards, case, found = readings[0]
    assumed = [*assuming.which_cards(cards, named.cards), *assuming.on_the_board(case, found.performance)]
    outcomes = {
        each.found.text if each.found.is_so is None else each.found.is_so: each for each in reversed(readings)
    }
    if len(outcomes) > 1:
        varying = next(n for n in range(len(cards)) if len({each.cards[n] for each in outcomes.values()}) > 1)
        cases = (
            f"For {each.cards[varying].name}: {each.found.text}"
            for each in readings
            if each in outcomes.values()
        )
        found = found._replace(is_so=None, text=" ".join(cases))
    return _told(found, cards, assumed)


def _in_general(rules: AnyRules, question: Question, named: Named) -> Answer:
    cards = _choices(question, named)[0]
    if len(cards) == 2:
        found = pairs.interplay(rules, *cards)
    else:
        run = perform(rules, Setting([Actor(card, "A") for card in cards]))
        found = finding(None, _what_they_do(cards), run)
    return _told(found, cards, [*assuming.which_cards(cards, named.cards), assuming.PAID])


def _told(found: Finding, cards: Sequence[PalworldCard], assumed: Iterable[Assumption]) -> Answer:
    run = found.performance
    readings = [
        plain(step.text) for _, each, _ in run.played for step in each.steps if step.kind == "reading"
    ]
    return Answer(
        "engine",
        found.text,
        verdict_of(found.is_so),
        tuple(dict.fromkeys(found.sources)),
        tuple(assumed),
        tuple(plain(moment.text) for moment in run.moments),
        tuple(dict.fromkeys(readings)),
        rulings_on(cards),
        write_dispute(run.dispute),
    )
