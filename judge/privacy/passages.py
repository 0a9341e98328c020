"""The passages of events' records that may name a person, for the organiser to keep or change."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils.formats import date_format
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from events.models import Match, Player
from events.services.deletion import OWN_AUDIT_KEYS
from foundation.audit.models import AuditEntry
from judge.privacy.holdings import tables_of
from judge.privacy.mentions import Mentions

MAX_PASSAGE = 20_000


class Typed(NamedTuple):
    """Where a table holds what people have typed."""

    table: str
    label: Promise
    fields: list[str]
    to_match: str | None = None
    to_owner: str | None = None
    """To a player whose erasure empties the row, so that there is nothing to review."""
    is_dispute: bool = False


_TYPED = [
    Typed("event", _("Event details"), ["description", "prizes"]),
    Typed("announcements", _("Announcement"), ["text"]),
    Typed("list-versions", _("Change of list"), ["reason"]),
    Typed("accepted-findings", _("Accepted finding"), ["reason"]),
    Typed("matches", _("Pairing"), ["note"], "id"),
    Typed("results", _("Result"), ["reason"], "match"),
    Typed("extensions", _("Extension"), ["reason"], "match"),
    Typed("deck-checks", _("Deck check"), ["note", "problems"], "match", "player"),
    Typed("penalties", _("Penalty"), ["note", "deviation"], "match", "player"),
    Typed("penalties", _("Penalty"), ["judges_present"], "match"),
    Typed("penalty-steps", _("Penalty"), ["note"], "penalty__match", "penalty__player"),
    Typed("calls", _("Judge call"), ["note", "ruling"], "match"),
    Typed("call-records", _("Judge call"), ["question"], "call__match", "penalties__player"),
    Typed("call-records", _("Judge call"), ["answer", "fix"], "call__match"),
    Typed("appeal-steps", _("Appeal"), ["note"], "record__call__match", "record__penalties__player"),
    Typed("event-rulings", _("Head judge's ruling"), ["title", "text"]),
    Typed("disputes", _("Dispute"), ["title"], "match"),
    Typed("disputes", _("Dispute"), ["text"], "match", is_dispute=True),
    Typed("dispute-versions", _("Dispute"), ["summary"], "dispute__match"),
    Typed("dispute-versions", _("Dispute"), ["text"], "dispute__match", is_dispute=True),
    Typed("dispute-rulings", _("Ruling on a dispute"), ["decision", "frozen"], "dispute__match"),
    Typed("audit", _("Audit log"), ["detail"]),
]
_CODES = frozenset({"outcome", "source", "overrides", "rank", "infraction", "kind", "digests"})


@dataclass
class Passage:
    """One wording, wherever it is stored: a note and its copy in the audit log are decided together."""

    text: str
    suggested: str
    places: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


class _Cell(NamedTuple):
    typed: Typed
    id: int
    field: str
    value: Any
    match: int | None


class Records:
    """What has been typed in the events that one person has entered."""

    def __init__(self, entries: Sequence[Player], *more_names: str) -> None:
        self._own = {entry.id for entry in entries}
        self._lists = {entry.decklist_id for entry in entries if entry.decklist_id}
        self._tables = tables_of(*(entry.event for entry in entries))
        others = self._tables["players"].filter(erased_at=None).exclude(id__in=self._own)
        names, self.official_ids = _ever_known_as(entries)
        self.names = names.union(more_names)
        self._mentions = Mentions(
            self.names, self.official_ids, others.values_list("name", flat=True).distinct()
        )

    def passages(self) -> list[Passage]:
        at_their_tables = self._tables["matches"].filter(Q(first__in=self._own) | Q(second__in=self._own))
        own = set(at_their_tables.values_list("id", flat=True))
        found: dict[str, Passage] = {}
        cells = defaultdict(list)
        may_name_them = cache(self._mentions.may_be_in)

        def collect(cell: _Cell, text: str) -> str:
            if may_name_them(text):
                passage = found.setdefault(text, Passage(text, self._mentions.erased(text)))
                if cell.match in own:
                    passage.suggested = self._mentions.erased(text, at_table=True)
                cells[text].append(cell)
            return text

        for cell in self._cells():
            self._changed(cell, partial(collect, cell))
        matches = Match.with_undone.filter(id__in={cell.match for each in cells.values() for cell in each})
        tables = {
            id_: {"round": number, "table": table, "date": date_format(day)}
            for id_, number, table, day in matches.exclude(table=None).values_list(
                "id", "round__number", "table", "round__event__date"
            )
        }
        for text, passage in found.items():
            places = (self._place(cell, tables.get(cell.match or 0)) for cell in cells[text])
            passage.places = list(dict.fromkeys(places))
        return list(found.values())

    def _place(self, cell: _Cell, where: Mapping[str, object] | None) -> str:
        if where is None:
            return str(cell.typed.label)
        place = _("%(record)s, round %(round)d, table %(table)d") % {"record": cell.typed.label, **where}
        return f"{place}, {where['date']}" if len(self._own) > 1 else place

    def rewrite(self, wordings: Mapping[str, str]) -> None:
        """Takes the new wording of each old one."""
        for cell in list(self._cells()):
            value = self._changed(cell, lambda text: wordings.get(text, text))
            if value != cell.value:
                table = self._tables[cell.typed.table]
                if isinstance(value, str):  # the mark may be longer than the name that it stands for
                    value = value[: table.model._meta.get_field(cell.field).max_length]
                table.filter(pk=cell.id).update(**{cell.field: value})

    def _cells(self) -> Iterator[_Cell]:
        for typed in _TYPED:
            rows = self._tables[typed.table].order_by("pk")
            if typed.to_owner:
                rows = rows.exclude(**{f"{typed.to_owner}__in": self._own})
            elif hasattr(rows.model, "decklist"):
                rows = rows.exclude(decklist__in=self._lists)
            for id_, match, *values in rows.values_list("pk", typed.to_match or "pk", *typed.fields):
                for name, value in zip(typed.fields, values, strict=True):
                    if value:
                        yield _Cell(typed, id_, name, value, match if typed.to_match else None)

    def _changed(self, cell: _Cell, change: Callable[[str], str]) -> Any:
        if cell.typed.is_dispute:
            return self._mentions.in_dispute(cell.value, change)
        is_own_entry = cell.typed.table == "audit" and cell.value.get("player") in self._own
        return _each_text(cell.value, change, _CODES.union(OWN_AUDIT_KEYS) if is_own_entry else _CODES)


def _ever_known_as(entries: Sequence[Player]) -> tuple[set[str], set[str]]:
    """Every name, and every ID, that they have had here."""
    own, scopes = {entry.id for entry in entries}, [entry.event.scope for entry in entries]
    changes = AuditEntry.objects.filter(scope__in=scopes, action="player.changed")
    earlier = [each for each in changes.values_list("detail", flat=True) if each.get("player") in own]
    known = [*map(vars, entries), *(change.get("before", {}) for change in earlier)]
    names, ids = ({each[detail] for each in known if each.get(detail)} for detail in ("name", "official_id"))
    return names, ids


def _each_text(value: Any, change: Callable[[str], str], skipped: frozenset[str]) -> Any:
    """Takes text, or JSON that holds some."""
    if isinstance(value, dict):
        return {
            key: each if key in skipped else _each_text(each, change, skipped) for key, each in value.items()
        }
    if isinstance(value, list):
        return [_each_text(each, change, skipped) for each in value]
    return change(value) if isinstance(value, str) else value
