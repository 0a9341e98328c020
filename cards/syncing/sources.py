"""The public endpoints, and how to walk each. A source gives all that was asked for, or raises."""

import json
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cards.catalogue.games import PALWORLD, POKEMON
from cards.importing.pokemon_sources import POCKET_SERIES
from cards.importing.recognise import NotCardDataError, read_json
from cards.importing.records import Records
from cards.syncing.http import MAX_PAGES, Endpoint, NotFoundError, Progress, SourceError


@dataclass
class Fetched:
    records: Records
    documents: list[bytes] = field(default_factory=list)
    """Anything that is not cards, such as the official Q&A."""


def _bushiroad(endpoint: Endpoint, settled: Container[str], progress: Progress) -> Fetched:
    filters: list[dict[str, object]]
    try:
        groups = endpoint.get("manage/card-list-user/products")["products"]
        codes = dict.fromkeys(item["code"] for group in groups for item in group["items"])
        filters = [{"expansion": code, "title": code} for code in codes]
    except NotFoundError:
        filters = [{}]
    rows = []
    for done, chosen in enumerate(filters, start=1):
        query = {**chosen, "per_page": 100, "sort": "card_no"}
        rows += endpoint.get_pages("manage/card-list-user/list", query, "items", "total")
        progress(done, len(filters))
    return Fetched(_records(rows, "cards"), [json.dumps({"items": _questions(endpoint)}).encode()])


def _questions(endpoint: Endpoint) -> list[Any]:
    path = "manage/rule-qa/list"
    if "total" in endpoint.get(path, {"page": 1, "per_page": 200}):
        return endpoint.get_pages(path, {"per_page": 200}, "items", "total")
    return _until_nothing_new(lambda page: endpoint.get(path, {"page": page, "per_page": 200})["items"])


def _tcgdex(endpoint: Endpoint, settled: Container[str], progress: Progress) -> Fetched:
    """One request for each card, so those that the installation already has are left out."""
    briefs = _until_nothing_new(
        lambda page: endpoint.get("sets", {"pagination:page": page, "pagination:itemsPerPage": 100})
    )
    sets = endpoint.get_each("sets", [brief["id"] for brief in briefs], progress)
    sets = [each for each in sets if each.get("serie", {}).get("id") != POCKET_SERIES]
    records = _records(sets, "sets")
    wanted = [card["id"] for each in sets for card in each["cards"] if card["id"] not in settled]
    if wanted:
        records.add(_records(endpoint.get_each("cards", wanted, progress), "cards"))
    return Fetched(records)


def _pokemontcg(endpoint: Endpoint, settled: Container[str], progress: Progress) -> Fetched:
    sets = endpoint.get_pages("sets", {"pageSize": 250}, "data", "totalCount")
    records, rows = _records(sets, "sets"), []
    for done, each in enumerate(sets, start=1):
        rows += endpoint.get_pages(
            "cards", {"q": f"set.id:{each['id']}", "pageSize": 250}, "data", "totalCount"
        )
        progress(done, len(sets))
    records.add(_records(rows, "cards"))
    return Fetched(records)


def _until_nothing_new(get_page: Callable[[int], Any]) -> list[Any]:
    """For a listing with no total, which may also ignore the page number."""
    rows: dict[str, Any] = {}
    for page in range(1, MAX_PAGES + 1):
        before = len(rows)
        rows |= {row["id"]: row for row in get_page(page)}
        if len(rows) == before:
            return list(rows.values())
    raise SourceError(f"has more than {MAX_PAGES} pages")


def _records(rows: list[Any], what: str) -> Records:
    if not rows:
        raise SourceError(f"listed no {what}")
    try:
        return read_json(rows)
    except NotCardDataError as error:
        raise SourceError(f"sent a reply that {error}") from None


class Source(NamedTuple):
    name: str
    game: str
    walk: Callable[[Endpoint, Container[str], Progress], Fetched]
    is_default: bool = True

    def fetch(self, url: str, settled: Container[str], progress: Progress) -> Fetched:
        """`settled` holds the ids of printings that need not be fetched again."""
        try:
            return self.walk(Endpoint(url), settled, progress)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise SourceError(f"sent a reply in a shape that is not known ({error!r})") from None


SOURCES = {
    "bushiroad": Source("Bushiroad", PALWORLD, _bushiroad),
    "tcgdex": Source("TCGdex", POKEMON, _tcgdex),
    "pokemontcg": Source("pokemontcg.io", POKEMON, _pokemontcg, is_default=False),
}
