"""The entry that answers a question, or nothing where none really does."""

from dataclasses import replace

from judge.ask.answer import Answer, verdict_of
from judge.ask.linking import Mention, key_of
from judge.ask.named import Named, names_in, typed
from judge.ask.policy.outcomes import outcome_of
from judge.ask.policy.ranking import Fit, ranked
from judge.ask.policy.sense import Sense, senses_of
from judge.ask.policy.shelf import shelf_of
from judge.ask.policy.verdicts import finding
from judge.ask.policy.vocabulary import is_off_topic, plainer, tokens_of
from judge.ask.question import Question
from judge.ask.stories.answering import story_of
from judge.ask.stories.retelling import retold
from judge.rulings.editions import renumberings
from judge.rulings.library import (
    Entry,
    NumberedSection,
    entries_citing,
    entry_named,
    number_key,
    sections_by_number,
)
from judge.rulings.lookup import number_note
from judge.rulings.mentions import main_name

_RULINGS = ("ruling", "qa")
_RULES_OF_PLAY = (*_RULINGS, "rules", "cr", "penalty")
_LEAST_HELD = 0.35
_LEAST_HELD_FOR_A_PENALTY = 0.6
_LEAST_HEADLINE = 0.51
_SURE_HEADLINE = 0.7
_LEAST_FIT = 1.45
_LEAST_FIT_BESIDE_A_CARD = 2.0
# No entry holds all of a long question, so each further word that it does hold counts for it.
_SHARED_BY_CHANCE, _ALLOWANCE, _MOST_ALLOWANCE = 3, 0.04, 0.2


def answer(question: Question) -> Answer | None:
    if numbered := sections_by_number(question.game).get(number_key(question.text)):
        return _by_number(numbered, question)
    if is_off_topic(question.plain):
        return None
    if outcome := outcome_of(story := retold(question), question.game):
        entry = entry_named(question.game, outcome.entry)
        return _led_by(outcome.says, outcome.verdict_on(story), entry, question)
    shelf, named = shelf_of(question.game, question.cards), names_in(question)
    for sense in () if named else _senses(question):
        if found := finding(sense, shelf):
            entry = entry_named(question.game, found.claim.entry)
            lead = found.claim.sentence(tokens_of(question.plain, shelf.lexicon), shelf.lexicon)
            return _led_by(lead, found.is_so, entry, question)
    fits = (fit for fit in ranked(question.plain, shelf) if _is_about(fit.entry, named, question))
    best = next(fits, None)
    if not best or not _answers(best, named, question):
        return None
    told = story_of(question, best.entry) if best.held >= _LEAST_HELD_FOR_A_PENALTY else None
    return told or _from(best.entry, question)


def _senses(question: Question) -> list[Sense]:
    readings = dict.fromkeys([question.plain, plainer(question.plain)])
    return [sense for reading in readings for sense in senses_of(reading)]


def _from(entry: Entry, question: Question) -> Answer:
    return Answer("rule", f"{entry.title_on(question.day)}. {entry.text}", sources=entry.sources)


def _led_by(lead: str, is_so: bool | None, entry: Entry, question: Question) -> Answer:
    given = _from(entry, question)
    if question.day < entry.changed_on:
        return given
    return replace(given, text=f"{lead}\n{given.text}", verdict=verdict_of(is_so))


def _by_number(sections: list[NumberedSection], question: Question) -> Answer:
    """The section that has the number in the edition of the day."""

    def is_in_force(section: NumberedSection) -> bool:
        moved = renumberings().get(section.source_id)
        return not moved or section.is_newer == (question.day >= moved.starts)

    meant = next(filter(is_in_force, sections), sections[0])
    note = number_note(question.game, question.text)
    return replace(_from(entries_citing(meant.source_id)[0], question), cautions=(note,) if note else ())


def _answers(fit: Fit, named: list[Mention[Named]], question: Question) -> bool:
    """A card's own text may overrule a rule of play, so an entry that does not name it must fit closely."""
    is_of_play = _document(fit.entry) in _RULES_OF_PLAY
    is_beside_a_card = is_of_play and bool(_uncovered(fit.entry, named, question))
    least = _LEAST_FIT_BESIDE_A_CARD if is_beside_a_card else _LEAST_FIT
    if fit.misses_the_subject and fit.headline < _SURE_HEADLINE:
        return False
    # A short yes-or-no question is not answered by its words lying scattered through an entry.
    if fit.shared <= _SHARED_BY_CHANCE and fit.headline < _LEAST_HEADLINE and senses_of(question.plain):
        return False
    allowance = min(_MOST_ALLOWANCE, _ALLOWANCE * max(0, fit.shared - _SHARED_BY_CHANCE))
    return fit.held >= _LEAST_HELD and fit.held + 2 * fit.headline + allowance >= least


def _is_about(entry: Entry, named: list[Mention[Named]], question: Question) -> bool:
    """A ruling must be on just the cards asked about. A general rule does not settle how two cards meet."""
    uncovered = _uncovered(entry, named, question)
    if not _is_ruling(entry):
        return len({mention.meanings for mention in uncovered}) < 2
    title = Question(entry.title, question.game, question.cards, question.day)
    asked = frozenset().union(*map(_card_names, named))
    return not uncovered and all(_card_names(mention) & asked for mention in names_in(title))


def _uncovered(entry: Entry, named: list[Mention[Named]], question: Question) -> list[Mention[Named]]:
    said, cards = key_of(f"{entry.title} {entry.text}"), entry.cards if _is_ruling(entry) else ()
    return [
        mention
        for mention in named
        if key_of(typed(mention, question)) not in said
        and not any(not each.move and each.card.name in cards for each in mention.meanings)
    ]


def _card_names(mention: Mention[Named]) -> frozenset[str]:
    return frozenset(main_name(meaning.card).removesuffix(" ex") for meaning in mention.meanings)


def _is_ruling(entry: Entry) -> bool:
    return bool(entry.cards) and _document(entry) in _RULINGS


def _document(entry: Entry) -> str:
    return entry.sources[0].split(":")[1]
