"""The public endpoints, and how to walk each. A source gives its cards in full, or raises."""

import json
import re
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple
from urllib.parse import quote

from cards.catalogue.games import PALWORLD, POKEMON
from cards.catalogue.palworld import PalworldSet
from cards.catalogue.palworld_index import printed_number
from cards.importing.palworld_sources import BUSHIROAD
from cards.importing.pokemon_sources import POCKET_SERIES
from cards.importing.recognise import NotCardDataError, read_json
from cards.importing.records import Records, one_line
from cards.importing.translations import LANGUAGES
from cards.syncing.http import MAX_PAGES, Endpoint, NotFoundError, Progress, SourceError

_PROMOS = "pr"
_SETS_STILL_BEING_TRANSLATED = 6


@dataclass
class Fetched:
    records: Records
    documents: list[bytes] = field(default_factory=list)
    """Anything that is not cards, such as the official Q&A."""
    gaps: list[str] = field(default_factory=list)
    """What the source lists and did not give, in words that follow "Passed over:"."""


def _bushiroad(endpoint: Endpoint, settled: Container[str], progress: Progress) -> Fetched:
    try:
        groups = endpoint.get("manage/card-list-user/products")["products"]
        products = {item["code"]: item for group in groups for item in group["items"]}
    except NotFoundError:
        products = {"": {}}
    rows, sets, gaps = [], [], []
    for done, (code, product) in enumerate(products.items(), start=1):
        query = {**({"expansion": code} if code else {}), "per_page": 100, "sort": "card_no"}
        rows += (cards := endpoint.get_pages("manage/card-list-user/list", query, "items", "total"))
        if not cards:
            gaps.append(f"product {code}, which Bushiroad lists with no cards")
        if dated := _dated_set(product):
            sets.append(dated)
        elif cards and code and product.get("type") != _PROMOS:
            gaps.append(f"the release date of {code}, which Bushiroad does not give")
        progress(done, len(products))
    records = _records(rows, "cards")
    records.palworld_sets = sets
    return Fetched(records, [json.dumps({"items": _questions(endpoint)}).encode()], gaps)


def _dated_set(product: dict[str, Any]) -> PalworldSet | None:
    """Promos come out one by one, so their product's date says nothing about a card."""
    number = printed_number(f"{product.get('code')}-001")
    day = re.match(r"(\d{4})\D(\d\d?)\D(\d\d?)", str(product.get("date")))
    if not (number and day) or number.startswith("EPR") or product.get("type") == _PROMOS:
        return None
    return PalworldSet(number.partition("-")[0], date(*map(int, day.groups())), BUSHIROAD)


def _questions(endpoint: Endpoint) -> list[Any]:
    path, query = "manage/rule-qa/list", {"per_page": 200, "status": "published"}
    if "total" in endpoint.get(path, {**query, "page": 1}):
        return endpoint.get_pages(path, query, "items", "total")
    return _until_nothing_new(lambda page: endpoint.get(path, {**query, "page": page})["items"])


def _tcgdex(endpoint: Endpoint, settled: Container[str], progress: Progress) -> Fetched:
    """One request for each card, so those that the installation already has are left out."""
    briefs = _until_nothing_new(
        lambda page: endpoint.get("sets", {"pagination:page": page, "pagination:itemsPerPage": 100})
    )
    sets = endpoint.get_each("sets", [brief["id"] for brief in briefs], progress)
    sets = [each for each in sets if each.get("serie", {}).get("id") != POCKET_SERIES]
    fetched = Fetched(_records(sets, "sets"))
    wanted = {card["id"]: each["id"] for each in sets for card in each["cards"] if card["id"] not in settled}
    if wanted:
        fetched.records.add(_records(endpoint.get_each("cards", list(wanted), progress), "cards"))
    # Translations reach TCGdex later than the English cards do.
    newest = sorted(sets, key=lambda each: str(each["releaseDate"]))[-_SETS_STILL_BEING_TRANSLATED:]
    _add_names(fetched, endpoint, sorted({*wanted.values(), *(each["id"] for each in newest)}), progress)
    return fetched


def _add_names(fetched: Fetched, english: Endpoint, set_ids: list[str], progress: Progress) -> None:
    """A language that fails is reported, and does not hold back the cards."""
    root, _, language = english.base_url.rpartition("/")
    if language != "en":
        fetched.gaps.append("translated names, since the address of TCGdex does not end in /en")
        return
    endpoint = Endpoint(root)
    for done, language in enumerate(LANGUAGES, start=1):
        try:
            for set_id in set_ids:
                with suppress(NotFoundError):
                    cards = endpoint.get(f"{language}/sets/{quote(set_id, safe='')}")["cards"]
                    fetched.records.translations += [(str(c["id"]), one_line(c.get("name"))) for c in cards]
        except SourceError as error:
            fetched.gaps.append(f"some names in “{language}”, since TCGdex {error}")
        progress(done, len(LANGUAGES))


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

    def fetch(self, url: str, settled: Container[str], progress: Progress) -> Fetched:
        """`settled` holds the ids of printings that need not be fetched again."""
        try:
            return self.walk(Endpoint(url), settled, progress)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise SourceError(f"sent a reply in a shape that is not known ({error!r})") from None


SOURCES = {
    "bushiroad": Source("Bushiroad", PALWORLD, _bushiroad),
    "tcgdex": Source("TCGdex", POKEMON, _tcgdex),
}
