"""The entry that answers a question, or nothing where none really does."""

from cards.catalogue.names import fold
from judge.ask.answer import Answer, verdict_of
from judge.ask.linking import Mention, key_of
from judge.ask.named import Named, names_in
from judge.ask.policy.ranking import Fit, ranked
from judge.ask.policy.sense import sense_of
from judge.ask.policy.shelf import headlines, shelf_of
from judge.ask.policy.verdicts import finding
from judge.ask.policy.vocabulary import tokens_of
from judge.ask.question import Question
from judge.rulings.library import Entry, entries_by_number, entry_named, number_key

_LEAST_HELD = 0.45
_LEAST_FIT = 0.85


def answer(question: Question) -> Answer | None:
    if numbered := entries_by_number(question.game).get(number_key(question.text)):
        return _from(numbered[0])
    shelf, named = shelf_of(question.game, question.cards), names_in(question)
    sense = None if named else sense_of(question.plain)
    if found := sense and finding(sense, shelf):
        entry = entry_named(question.game, found.claim.entry)
        lead = found.claim.sentence(tokens_of(question.plain, shelf.lexicon), shelf.lexicon)
        return Answer("rule", f"{lead} {entry.text}", verdict_of(found.is_so), entry.sources)
    fits = (fit for fit in ranked(question.plain, shelf) if _is_about(fit.entry, named, question))
    best = next(fits, None)
    return _from(best.entry) if best and _answers(best) else None


def _from(entry: Entry) -> Answer:
    return Answer("rule", f"{entry.title}. {entry.text}", sources=entry.sources)


def _answers(fit: Fit) -> bool:
    return fit.held >= _LEAST_HELD and fit.held + fit.headline >= _LEAST_FIT


def _is_about(entry: Entry, named: list[Mention[Named]], question: Question) -> bool:
    """A ruling must be on just the cards asked about. A general rule does not settle how two cards meet."""
    said = key_of(" ".join([entry.text, *headlines(entry), *entry.cards]))
    covered = [mention for mention in named if _is_covered(mention, entry, said, question)]
    if not _is_ruling(entry):
        return len({mention.meanings for mention in named if mention not in covered}) < 2
    asked = {fold(meaning.card.name) for mention in named for meaning in mention.meanings}
    title = Question(entry.title, question.game, question.cards, question.day)
    headlined = ({fold(meaning.card.name) for meaning in mention.meanings} for mention in names_in(title))
    return bool(named) and covered == named and all(names & asked for names in headlined)


def _is_covered(mention: Mention[Named], entry: Entry, said: str, question: Question) -> bool:
    typed = " ".join(word.text for word in question.words[mention.start : mention.end])
    return key_of(typed) in said or any(
        not each.move and each.card.name in entry.cards for each in mention.meanings
    )


def _is_ruling(entry: Entry) -> bool:
    return bool(entry.cards) and entry.sources[0].split(":")[1] in ("ruling", "qa")
