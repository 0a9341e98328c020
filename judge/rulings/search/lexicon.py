"""What the words of a text or a query stand for: stems, and groups of synonyms."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from judge.rulings.search.words import FILLER, SPELLINGS, stem, words

MOST_WORDS = 40
LONGEST_PHRASE = 5
WEIGHTS = {"synonym": 0.9, "beside_synonym": 0.4, "guess": 0.8, "kind": 0.5}


@dataclass
class Query:
    terms: dict[str, float] = field(default_factory=dict)
    """With their weights."""
    ideas: dict[str, list[str]] = field(default_factory=dict)
    """For the stem of each word that matters, the terms that would answer it."""

    def weigh(self, term: str, weight: float) -> None:
        self.terms[term] = max(weight, self.terms.get(term, 0))


class Lexicon:
    def __init__(
        self, texts: Iterable[str], synonyms: Sequence[Sequence[str]], card_kinds: Mapping[str, str]
    ) -> None:
        """`card_kinds` gives the kind of each card that has a one-word name, such as Supporter."""
        self.groups: dict[str, list[str]] = defaultdict(list)
        for number, group in enumerate(synonyms):
            for phrase in dict.fromkeys(" ".join(map(stem, words(each))) for each in group):
                self.groups[phrase].append(f"~{number}")
        self.uses = Counter(word for text in [*texts, *map(" ".join, synonyms)] for word in words(text))
        self.card_kinds = {stem(name): kind and stem(kind) for name, kind in card_kinds.items()}
        self._stems = {*map(stem, self.uses), *self.card_kinds}
        self._spellings = sorted({*self.uses, *card_kinds})

    def terms(self, text: str) -> list[str]:
        """What a line of text is indexed under."""
        found = words(text)
        stems = [stem(word) for word in found if word not in FILLER]
        groups = dict.fromkeys((end, group) for _, end, group in self.synonyms_in(found))
        return [*stems, *(group for _, group in groups)]

    def read(self, text: str) -> Query:
        typed = words(text)[:MOST_WORDS]
        meant = [self.meant(word, is_last=at == len(typed) - 1) for at, word in enumerate(typed)]
        query, groups_at = Query(), defaultdict(list)
        for start, end, group in self.synonyms_in(meant):
            query.weigh(group, WEIGHTS["synonym"])
            for at in range(start, end):
                groups_at[at].append(group)
        for at, word in enumerate(meant):
            if word in FILLER:
                continue
            term = stem(word)
            weight = WEIGHTS["beside_synonym"] if groups_at[at] else 1
            query.weigh(term, weight * (1 if word == typed[at] else WEIGHTS["guess"]))
            query.ideas.setdefault(term, [term]).extend(groups_at[at])
            if kind := self.card_kinds.get(term):
                query.weigh(kind, WEIGHTS["kind"])
        return query

    def exported(self) -> dict[str, Any]:
        return {
            "words": {word: [stem(word), self.uses[word]] for word in self._spellings},
            "groups": self.groups,
            "cardKinds": self.card_kinds,
            "filler": sorted(FILLER),
            "spellings": SPELLINGS,
            "weights": WEIGHTS,
            "mostWords": MOST_WORDS,
            "longestPhrase": LONGEST_PHRASE,
        }

    def synonyms_in(self, found: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Where each phrase of a group starts and ends, with the group's term."""
        stems = [stem(word) for word in found]
        for start in range(len(stems)):
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(stems)) + 1):
                for group in self.groups.get(" ".join(stems[start:end]), ()):
                    yield start, end, group

    def meant(self, word: str, *, is_last: bool) -> str:
        """An unknown word may be half typed, or mistyped after its first letter."""
        # Cutting a long ending off a typo can leave a real stem: "weekness" is not about weeks.
        is_known = word in self.uses or (stem(word) in self._stems and len(word) - len(stem(word)) < 4)
        if word in FILLER or is_known or len(word) < 3 or not word.isalpha():
            return word
        guesses = self._starting(word) if is_last or len(word) > 4 else []
        if not guesses and len(word) > 3:
            slips = 1 if len(word) < 8 else 2
            near = process.extract(
                word, self._starting(word[0]), scorer=OSA.distance, score_cutoff=slips, limit=None
            )
            # In a short word, only a dropped or swapped letter is a likelier reading than another word.
            guesses = [
                guess
                for guess, distance, _ in near
                if distance == near[0][1] and (len(word) > 5 or not Counter(word) - Counter(guess))
            ]
        return min(guesses, key=lambda guess: (-self.uses[guess], guess), default=word)

    def _starting(self, letters: str) -> list[str]:
        return self._spellings[
            bisect_left(self._spellings, letters) : bisect_left(self._spellings, f"{letters}~")
        ]
