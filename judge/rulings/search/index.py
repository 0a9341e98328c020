"""BM25 with Tantivy, in memory, and the judgement of whether anything fits."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import tantivy

from judge.rulings.search.lexicon import Lexicon, Query

MOST_RESULTS = 10
FIT = {
    "among": 5,  # one of this many leading results must fit, or nothing does
    "least": 0.5,  # it fits if the words that it matches, less the charges below, come to this
    "missed": 0.2,  # for a word that only other passages use
    "unknown": 1.25,  # for a word that no passage uses
    "tail": 0.4,  # results under this share of the best score are left out
}

Passage = Sequence[str]
"""Lines of text. A phrase does not run from one into the next."""


class TextIndex:
    def __init__(
        self, passages: Sequence[Passage], synonyms: Sequence[Sequence[str]], card_kinds: Mapping[str, str]
    ) -> None:
        self.lexicon = Lexicon((line for passage in passages for line in passage), synonyms, card_kinds)
        builder = tantivy.SchemaBuilder().add_integer_field("position", stored=True)
        self._schema = builder.add_text_field(
            "terms", tokenizer_name="whitespace", index_option="freq"
        ).build()
        index = tantivy.Index(self._schema)
        writer = index.writer(heap_size=50_000_000, num_threads=1)
        self._size = len(passages)
        self._holding: dict[str, set[int]] = defaultdict(set)
        for position, passage in enumerate(passages):
            terms = [term for line in passage for term in self.lexicon.terms(line)]
            writer.add_document(tantivy.Document(position=position, terms=" ".join(terms)))
            for term in terms:
                self._holding[term].add(position)
        writer.commit()
        index.reload()
        self._searcher = index.searcher()

    def search(self, text: str, *, loosely: bool = False) -> list[int]:
        """Positions among the passages, best first. Empty where nothing fits, unless asked loosely."""
        query = self.lexicon.read(text)
        hits = self.hits(query.terms, MOST_RESULTS)
        if not loosely and not any(self._fits(query, position) for position, _ in hits[: int(FIT["among"])]):
            return []
        return [position for position, score in hits if score >= FIT["tail"] * hits[0][1]]

    def share_matched(self, query: str, text: str) -> float:
        """How much of a query a text from outside the index holds, with rare words counting most."""
        held = set(self.lexicon.terms(text))
        ideas = self.lexicon.read(query).ideas.values()
        matched = sum(self.rarity(terms) for terms in ideas if held.intersection(terms))
        return matched and matched / sum(map(self.rarity, ideas))

    def exported(self) -> dict[str, Any]:
        """Each term's scores, and the lexicon: all that `offline-search.js` needs to rank as this does."""
        return {
            "size": self._size,
            "scores": {
                term: [
                    n for at, score in self.hits({term: 1}, len(holding)) for n in (at, round(score * 100))
                ]
                for term, holding in self._holding.items()
            },
            **self.lexicon.exported(),
            "fit": FIT,
            "mostResults": MOST_RESULTS,
        }

    def hits(self, terms: Mapping[str, float], limit: int) -> list[tuple[int, float]]:
        weighted = [
            tantivy.Query.boost_query(tantivy.Query.term_query(self._schema, "terms", term, "freq"), weight)
            for term, weight in terms.items()
        ]
        any_of = tantivy.Query.boolean_query([(tantivy.Occur.Should, each) for each in weighted])
        hits = self._searcher.search(any_of, limit).hits
        return [(self._searcher.doc(address)["position"][0], score) for score, address in hits]

    def rarity(self, terms: Sequence[str]) -> float:
        return math.log(1 + self._size / max(1, *(len(self._holding.get(term, ())) for term in terms)))

    def _fits(self, query: Query, position: int) -> bool:
        """A card's name that the passages never use counts neither way."""
        fit = 0.0
        for word, terms in query.ideas.items():
            holding = [self._holding[term] for term in terms if term in self._holding]
            if any(position in each for each in holding):
                fit += 1
            elif holding or word not in self.lexicon.card_kinds:
                fit -= FIT["missed" if holding else "unknown"]
        return fit >= FIT["least"]
