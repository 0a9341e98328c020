"""A game's digest with its claims, indexed for answering."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from judge.ask.policy.claims import Claim, read_claim, spelled_out, written_claims
from judge.ask.policy.vocabulary import Terms, all_synonyms, ideas_of, wording
from judge.rulings.library import Entry, entries, entry_named
from judge.rulings.mentions import card_kinds
from judge.rulings.search.index import TextIndex
from judge.rulings.search.lexicon import Lexicon


@dataclass(frozen=True)
class Shelf:
    game: str
    index: TextIndex

    @property
    def lexicon(self) -> Lexicon:
        return self.index.lexicon

    @cached_property
    def claims(self) -> list[Claim]:
        written = written_claims(self.game).items()
        return [read_claim(entry, each, self.lexicon) for entry, claims in written for each in claims]

    @cached_property
    def claimed(self) -> Terms:
        """The terms that some claim turns on."""
        return frozenset().union(*(claim.needed for claim in self.claims))

    def terms_of(self, claim: Claim) -> Terms:
        """Those of its entry's summary."""
        entry = entry_named(self.game, claim.entry)
        return frozenset(self.lexicon.terms(f"{entry.title} {entry.text}"))

    def against(self, claim: Claim) -> Terms:
        """The terms of the claims that have the other sense, on much the same subject."""

        def is_near(other: Claim) -> bool:
            shared = sum(bool(part.terms & other.needed) for part in claim.parts)
            return other.entry == claim.entry or shared >= min(2, len(claim.parts))

        others = (other for other in self.claims if other.is_affirmed != claim.is_affirmed)
        return frozenset().union(*(other.needed for other in others if is_near(other)))

    @cached_property
    def opposites(self) -> list[tuple[Terms, Terms]]:
        pairs = [
            [ideas_of(word, self.lexicon, with_idle=True)[0] for word in pair]
            for pair in wording()["opposites"]
        ]
        return [each for one, other in pairs for each in ((one, other), (other, one))]


def headlines(entry: Entry) -> list[str]:
    """The short lines that say what an entry answers."""
    return [entry.title, *entry.asked, *map(spelled_out, written_claims(entry.game).get(entry.id, ()))]


@lru_cache(maxsize=4)
def shelf_of(game: str, cards: CardIndex[Card]) -> Shelf:
    passages = [(entry.title, entry.text, *headlines(entry), *entry.cards) for entry in entries(game)]
    return Shelf(game, TextIndex(passages, all_synonyms(game), card_kinds(cards)))
