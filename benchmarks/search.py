"""How often and how fast the lookup answers, beside plain BM25 over the official text.

Run from the project's root, with ../shared/data in place: python -m benchmarks.search
"""

import contextlib
import os
import platform
import re
import tempfile
from collections.abc import Callable
from statistics import quantiles
from time import perf_counter

import tantivy

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.shipped import shipped_cards
from floorjudge.runtime.startup import prepare_database
from judge.rulings.lookup import as_results, find
from tests.judge.rulings.questions import labelled_questions, score
from tests.shared_data import SHARED_DATA, read_jsonl

Search = Callable[[str, str], list[tuple[str, ...]]]

FOLDERS = ("palworld", "palworld/as-found", "pokemon/documents")
COMPENDIUM_SIZE = 1881


def fresh_install(game: str, query: str) -> list[tuple[str, ...]]:
    return [result.sources for result in as_results(find(game, query, shipped_cards(game)))]


def plain_bm25(texts: dict[str, list[tuple[str, str]]]) -> Search:
    schema = tantivy.SchemaBuilder().add_text_field("source", stored=True)
    built = schema.add_text_field("text", tokenizer_name="en_stem").build()
    indexes = {game: tantivy.Index(built) for game in texts}
    for game, index in indexes.items():
        writer = index.writer()
        for source, text in texts[game]:
            writer.add_document(tantivy.Document(source=source, text=text))
        writer.commit()
        index.reload()

    def search(game: str, query: str) -> list[tuple[str, ...]]:
        searcher, words = indexes[game].searcher(), " ".join(re.findall(r"\w+", query.lower()))
        hits = searcher.search(indexes[game].parse_query(words, ["text"]), 10).hits
        return [tuple(searcher.doc(address)["source"]) for _, address in hits]

    return search


def stand_in_compendium() -> bytes:
    """The real one is not in the data, so the paraphrases are repeated up to its size."""
    rulings = read_jsonl("pokemon/rulings.jsonl")
    page = '<div class="ruling-{}"><dl><dt>{question}</dt><dd>{answer}</dd></dl></div>'
    return "".join(page.format(n + 1, **rulings[n % len(rulings)]) for n in range(COMPENDIUM_SIZE)).encode()


def print_times(name: str, search: Callable[[str, str], object], queries: list[tuple[str, str]]) -> None:
    for game in {game for game, _ in queries}:
        search(game, "builds the index")
    times = []
    for game, query in queries:
        started = perf_counter()
        search(game, query)
        times.append((perf_counter() - started) * 1000)
    cuts = quantiles(times, n=100)
    print(f"{name}: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms", flush=True)


def main() -> None:
    prepare_database()
    from django.test import Client  # these load only once Django has started

    from judge.rulings.official.finding import official_text
    from judge.rulings.official.loading import NotADocumentError, load_document

    for path in (path for folder in FOLDERS for path in (SHARED_DATA / folder).glob("*.*")):
        with contextlib.suppress(NotADocumentError):
            load_document(None, path.read_bytes())
    texts = {
        game: [(each.source, f"{each.heading} {each.text}") for each in official_text(game).sections]
        for game in GAME_NAMES
        if official_text(game).sections
    }
    rulings = read_jsonl("pokemon/rulings.jsonl")
    texts["pokemon"] += [
        (f"pokemon:ruling:{each['id']}", f"{each['question']} {each['answer']}") for each in rulings
    ]
    baseline = plain_bm25(texts)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for half, held_out in (("tuned on", False), ("held out", True)):
        for name, search in (("Floorjudge", fresh_install), ("plain BM25", baseline)):
            print(f"{name}, {half}: {score(labelled_questions(held_out=held_out), search)}")

    load_document(None, stand_in_compendium())
    client = Client(headers={"Host": "localhost", "HX-Target": "results"})

    def everything(game: str, query: str) -> object:
        return official_text(game).uncited(find(game, query, shipped_cards(game)))

    def request(game: str, query: str) -> None:
        assert client.get("/lookup/", {"game": game, "q": query}).status_code == 200

    # Each question whole, and as it stands a third and two thirds of the way through typing it.
    queries = [
        (each["game"], each["question"][: len(each["question"]) * thirds // 3])
        for each in read_jsonl("questions.jsonl")
        for thirds in (1, 2, 3)
    ]
    print_times("plain BM25", baseline, queries)
    print_times("search, everything loaded", everything, queries)
    print_times("whole request, with rendering", request, queries)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(FLOORJUDGE_DATA=folder, DATABASE_URL="")
        main()
