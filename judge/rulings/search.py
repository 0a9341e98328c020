"""Searching the digest with Tantivy, in memory, so the ranking is the same on any database."""

import math
from collections import defaultdict
from functools import cache

import tantivy
from rapidfuzz import process
from rapidfuzz.distance import OSA

from judge.rulings.library import Entry, entries, synonyms

_FIELD_WEIGHTS = {"title": 1.2, "asked": 1.2, "cards": 1.0, "text": 1.0}
_SYNONYM_WEIGHT = 0.6
_MOST_WORDS = 40
_CANDIDATES = 10
# The share of a query's weight that some candidate must match, or else nothing fits.
_LEAST_COVERAGE = 0.4
_FILLER = (
    "a about after am an and any are as at be been but by can could did do does for from get gets got had "
    "has have he her his how i if in into is it its me my of on or our s she so t than that the their them "
    "then there they this to was we were what whats when where which who will with would you your"
)

_analyser = (
    tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple())
    .filter(tantivy.Filter.lowercase())
    .filter(tantivy.Filter.ascii_fold())
    .filter(tantivy.Filter.custom_stopword(_FILLER.split()))
    .filter(tantivy.Filter.stemmer("english"))
    .build()
)

Phrase = tuple[str, ...]


def _stems(text: str) -> Phrase:
    return tuple(_analyser.analyze(text.replace("n't", "nt").replace("n’t", "nt")))


class DigestIndex:
    def __init__(self, game: str) -> None:
        self._entries = entries(game)
        builder = tantivy.SchemaBuilder().add_integer_field("position", stored=True)
        for field in _FIELD_WEIGHTS:
            builder.add_text_field(field, tokenizer_name="whitespace")
        self._schema = builder.build()
        index = tantivy.Index(self._schema)
        writer = index.writer(heap_size=15_000_000, num_threads=1)
        self._containing: dict[str, set[int]] = defaultdict(set)
        for position, entry in enumerate(self._entries):
            texts = [entry.title, " ".join(entry.asked), " ".join(entry.cards), entry.text]
            fields = {
                field: " ".join(_stems(text)) for field, text in zip(_FIELD_WEIGHTS, texts, strict=True)
            }
            writer.add_document(tantivy.Document(position=position, **fields))
            for stem in " ".join(fields.values()).split():
                self._containing[stem].add(position)
        writer.commit()
        index.reload()
        self._searcher = index.searcher()
        self._synonyms: dict[Phrase, set[Phrase]] = defaultdict(set)
        for group in synonyms(game):
            phrases = {stems for words in group if (stems := _stems(words))}
            for phrase in phrases:
                self._synonyms[phrase] |= phrases - {phrase}
        self._vocabulary = sorted(
            {*self._containing, *(stem for phrase in self._synonyms for stem in phrase)}
        )

    def search(self, query: str) -> list[Entry]:
        stems = tuple(self._respelled(stem) for stem in _stems(query)[:_MOST_WORDS])
        readings = {stem: self._readings(stems, at) for at, stem in enumerate(stems)}
        clauses = [(tantivy.Occur.Should, self._any_of(stem, others)) for stem, others in readings.items()]
        hits = (
            self._searcher.search(tantivy.Query.boolean_query(clauses), _CANDIDATES).hits if clauses else []
        )
        positions = [self._searcher.doc(address)["position"][0] for _, address in hits]
        if not any(self._coverage(readings, position) >= _LEAST_COVERAGE for position in positions):
            return []
        return [self._entries[position] for position in positions]

    def _respelled(self, stem: str) -> str:
        if stem in self._containing or len(stem) < 5 or not stem.isalpha():
            return stem
        nearest = process.extractOne(
            stem, self._vocabulary, scorer=OSA.distance, score_cutoff=1 + len(stem) // 9
        )
        return nearest[0] if nearest else stem

    def _readings(self, stems: Phrase, at: int) -> set[Phrase]:
        """Synonyms of every phrase of up to three words that takes in this one."""
        spans = (
            stems[start:end] for start in range(max(at - 2, 0), at + 1) for end in range(at + 1, start + 4)
        )
        return {other for span in spans for other in self._synonyms.get(span, ())}

    def _any_of(self, stem: str, others: set[Phrase]) -> tantivy.Query:
        alternatives = [self._in_any_field((stem,), 1.0)]
        alternatives += [self._in_any_field(other, _SYNONYM_WEIGHT / len(other)) for other in sorted(others)]
        return tantivy.Query.disjunction_max_query(alternatives, 0.1)

    def _in_any_field(self, phrase: Phrase, weight: float) -> tantivy.Query:
        def within(field: str) -> tantivy.Query:
            if len(phrase) == 1:
                return tantivy.Query.term_query(self._schema, field, phrase[0])
            return tantivy.Query.phrase_query(self._schema, field, list(phrase))

        fields = [tantivy.Query.boost_query(within(f), weight * boost) for f, boost in _FIELD_WEIGHTS.items()]
        return tantivy.Query.disjunction_max_query(fields, 0.4)

    def _coverage(self, readings: dict[str, set[Phrase]], position: int) -> float:
        """Rare words weigh most, and a word that the digest never uses weighs most of all."""
        matched = total = 0.0
        for stem, others in readings.items():
            weight = math.log(len(self._entries) / (len(self._containing.get(stem, ())) + 0.5))
            total += weight
            if any(
                all(position in self._containing.get(s, ()) for s in phrase) for phrase in {(stem,), *others}
            ):
                matched += weight
        return matched / total


@cache
def digest_index(game: str) -> DigestIndex:
    return DigestIndex(game)
