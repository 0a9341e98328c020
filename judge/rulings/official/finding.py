"""Finding sections of the official text that this installation holds."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from django.db import connection
from django.db.models import Q

from judge.rulings.library import Entry, number_key, number_keys, synonyms
from judge.rulings.lookup import Found, Result, is_rule_number
from judge.rulings.models import OfficialDocument, OfficialSection
from judge.rulings.search.index import TextIndex

MOST_UNCITED = 3
LONGEST_OPEN_QUOTATION = 600
_MOST_SUBSECTIONS = 60
_MOST_ON_A_CARD = 40


class OfficialText:
    """One game's English sections, held in memory until a document changes."""

    def __init__(self, game: str, sections: Iterable[OfficialSection]) -> None:
        self.sections = [section for section in sections if section.text]
        passages = [
            (section.heading, section.heading, *section.text.splitlines()) for section in self.sections
        ]
        self.index = TextIndex(passages, synonyms(game), {}) if passages else None
        # Another edition may have other numbers, so its sections are searched but never put under an entry.
        self.sources = ["" if each.document.other_digest_edition else each.source for each in self.sections]
        self._by_source: dict[str, list[int]] = defaultdict(list)
        self.by_number: dict[str, list[int]] = defaultdict(list)
        for position, section in enumerate(self.sections):
            self._by_source[self.sources[position]].append(position)
            for key in number_keys(section.source) if section.number else ():
                self.by_number[key].append(position)

    def wording(self, entry: Entry) -> list[int]:
        """The positions of the entry's main source, and of the sub-rules of it that the entry takes in."""
        own = {
            each for each in (*entry.sources, *entry.covers) if f"{each}.".startswith(f"{entry.sources[0]}.")
        }
        return sorted(position for source in own for position in self._by_source.get(source, ()))

    def uncited(self, found: Found) -> list[OfficialSection]:
        """The best sections for a query that the entries found for it do not rest on."""
        query = found.mentions.query
        positions = self.by_number.get(number_key(query), [])
        if self.index and not positions and not is_rule_number(query):
            positions = self.index.search(query)
        cited = {source for entry in found.entries for source in (*entry.sources, *entry.covers)}
        return [self.sections[at] for at in positions[:MOST_UNCITED] if self.sources[at] not in cited]

    def naming(self, card_name: str) -> list[OfficialSection]:
        """Rulings that name a card. A rulebook uses cards only as examples."""
        name = re.compile(rf"(?<!\w){re.escape(card_name)}(?!\w)")
        rulings = (section for section in self.sections if section.document.holds_rulings)
        return [each for each in rulings if name.search(f"{each.heading} {each.text}".replace("’", "'"))][
            :_MOST_ON_A_CARD
        ]

    def results(self, found: Found) -> list[Result]:
        return [as_result(section) for section in self.uncited(found)]


def as_result(section: OfficialSection) -> Result:
    return Result(str(section), section.text, (section.source,) if section.source else (), "official")


def has_tables() -> bool:
    """A command may meet a database that has not been migrated yet."""
    return OfficialDocument._meta.db_table in connection.introspection.table_names()


def official_text(game: str) -> OfficialText:
    """Costs one small query, unless a document has changed since this process last looked."""
    return _as_loaded(game, tuple(OfficialDocument.objects.filter(game=game).values_list("key", "loaded_at")))


@lru_cache(maxsize=4)
def _as_loaded(game: str, loadings: tuple[object, ...]) -> OfficialText:
    sections = OfficialSection.objects.filter(document__game=game, document__language="en")
    return OfficialText(game, sections.prefetch_related("document") if loadings else [])


def sections_of(source_id: str) -> list[OfficialSection]:
    """A numbered section with those under it, or else the rulebook topic that a detail belongs to."""
    sections = OfficialSection.objects.select_related("document")
    found = list(
        sections.filter(Q(source=source_id) | Q(source__startswith=f"{source_id}."))[:_MOST_SUBSECTIONS]
    )
    topic, dot, detail = source_id.rpartition(".")
    return found or (list(sections.filter(source=topic)) if dot and not detail.isdigit() else [])
