"""Which entry answers a question, and how well. BM25 offers candidates, whose wording is then compared."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from judge.ask.policy.sense import asking_sentence, main_clause
from judge.ask.policy.shelf import Shelf, headlines
from judge.ask.policy.vocabulary import Terms, Token, ideas_of, stems_of, tokens_of
from judge.rulings.library import Entry, entries

_CANDIDATES = 12
_SHORT = 4
_BACKGROUND = 0.6
_SETTING = 0.6
_IDLE = 0.25
_FRAME = re.compile(
    r"\b(?:(?:appropriate|correct|proper) (?=penalt|fix|procedure|ruling)"
    r"|and (?:corrective )?(?:fix|procedure|action)"
    r"|should be (?:applied|issued|followed)|should a judge \w+)\b"
)
WEIGHTS = {"bm25": 1.0, "held": 1.0, "headline": 1.0}


@dataclass(frozen=True)
class Fit:
    entry: Entry
    bm25: float
    """As a share of the best candidate's."""
    held: float
    """The share of the question that the entry holds, with rare words counting most."""
    headline: float
    """How nearly its title, or a way that it is asked, is the question."""
    shared: int
    """How many of the question's words it holds."""
    misses_the_subject: bool
    """It lacks the rarest word of what a yes-or-no question asks."""

    @property
    def score(self) -> float:
        return sum(weight * float(getattr(self, name)) for name, weight in WEIGHTS.items())


def ranked(plain: str, shelf: Shelf) -> list[Fit]:
    weights = _weights(_FRAME.sub("", plain), shelf)
    terms: dict[str, float] = {}
    for token, weight in weights.items():
        for term in token.terms:
            terms[term] = max(terms.get(term, 0), weight / len(token.terms) ** 0.5)
    hits = shelf.index.hits(terms, _CANDIDATES) if terms else []
    wanted = {token: weight * shelf.index.rarity(list(token.terms)) for token, weight in weights.items()}
    asked = (token for token in tokens_of(main_clause(plain), shelf.lexicon) if token in wanted)
    # A long question has words to spare, so only a word of the game can be its subject.
    is_short = len(wanted) <= _SHORT
    subject = max(
        (token for token in asked if token.terms & shelf.claimed or (is_short and not token.is_idle)),
        key=wanted.__getitem__,
        default=None,
    )
    fits = (
        _fit(entries(shelf.game)[position], score / hits[0][1], wanted, subject, shelf)
        for position, score in hits
    )
    return sorted(fits, key=lambda fit: -fit.score)


def _weights(plain: str, shelf: Shelf) -> dict[Token, float]:
    """The sentence that asks counts for more than those that set the scene."""
    return {
        token: weight * _importance(token)
        for text, weight in ((plain, _BACKGROUND), (asking_sentence(plain), 1))
        for token in tokens_of(text, shelf.lexicon)
        if not token.is_filler
    }


def _importance(token: Token) -> float:
    if token.terms & stems_of("settings"):
        return _SETTING
    return _IDLE if token.is_idle and len(token.terms) == 1 else 1


def _fit(entry: Entry, bm25: float, wanted: dict[Token, float], subject: Token | None, shelf: Shelf) -> Fit:
    lines = headlines(entry)
    holds = frozenset(
        term for line in (entry.text, *lines, *entry.cards) for term in shelf.lexicon.terms(line)
    )
    return Fit(
        entry,
        bm25,
        _share(wanted, holds),
        max(_likeness(ideas_of(line, shelf.lexicon), wanted, shelf) for line in lines),
        sum(bool(token.terms & holds) for token in wanted if not token.is_idle),
        subject is not None and not subject.terms & holds,
    )


def _share(wanted: dict[Token, float], holds: Terms) -> float:
    return sum(weight for token, weight in wanted.items() if token.terms & holds) / sum(wanted.values())


def _likeness(line: Sequence[Terms], wanted: dict[Token, float], shelf: Shelf) -> float:
    asked = frozenset(term for token in wanted for term in token.terms)
    rarities = {idea: shelf.index.rarity(list(idea)) for idea in line}
    met = sum(rarity for idea, rarity in rarities.items() if idea & asked)
    return met and (met / sum(rarities.values()) * _share(wanted, frozenset().union(*line))) ** 0.5
