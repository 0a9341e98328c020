"""The passages of an event's records that may name a player, for the organiser to keep or change."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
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
    """What has been typed in a player's event."""

    def __init__(self, player: Player) -> None:
        self._player, self._tables = player, tables_of(player.event)
        others = player.event.players.filter(erased_at=None).exclude(id=player.id)
        names, ids = (ever_known_as(player, each) for each in ("name", "official_id"))
        self._mentions = Mentions(names, ids, others.values_list("name", flat=True))

    def passages(self) -> list[Passage]:
        matches = Match.with_undone.filter(round__event=self._player.event)
        own = set(matches.filter(Q(first=self._player) | Q(second=self._player)).values_list("id", flat=True))
        found: dict[str, Passage] = {}

        def collect(cell: _Cell, text: str) -> str:
            if text in found or self._mentions.may_be_in(text):
                passage = found.setdefault(text, Passage(text, self._mentions.erased(text)))
                if cell.match in own:
                    passage.suggested = self._mentions.erased(text, at_table=True)
                if (place := _place(cell, matches)) not in passage.places:
                    passage.places.append(place)
            return text

        for cell in self._cells():
            self._changed(cell, partial(collect, cell))
        return list(found.values())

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
                rows = rows.exclude(**{typed.to_owner: self._player})
            elif self._player.decklist_id and hasattr(rows.model, "decklist"):
                rows = rows.exclude(decklist=self._player.decklist_id)
            for id_, match, *values in rows.values_list("pk", typed.to_match or "pk", *typed.fields):
                for name, value in zip(typed.fields, values, strict=True):
                    if value:
                        yield _Cell(typed, id_, name, value, match if typed.to_match else None)

    def _changed(self, cell: _Cell, change: Callable[[str], str]) -> Any:
        if cell.typed.is_dispute:
            return self._mentions.in_dispute(cell.value, change)
        is_own_entry = cell.typed.table == "audit" and cell.value.get("player") == self._player.id
        return _each_text(cell.value, change, _CODES.union(OWN_AUDIT_KEYS) if is_own_entry else _CODES)


def ever_known_as(player: Player, detail: str) -> list[str]:
    """Every name, or every ID, that they have had here."""
    changes = AuditEntry.objects.filter(
        scope=player.event.scope, action="player.changed", detail__player=player.id
    )
    known = [vars(player), *(change.get("before", {}) for change in changes.values_list("detail", flat=True))]
    return [each[detail] for each in known if each.get(detail)]


def _each_text(value: Any, change: Callable[[str], str], skipped: frozenset[str]) -> Any:
    """Takes text, or JSON that holds some."""
    if isinstance(value, dict):
        return {
            key: each if key in skipped else _each_text(each, change, skipped) for key, each in value.items()
        }
    if isinstance(value, list):
        return [_each_text(each, change, skipped) for each in value]
    return change(value) if isinstance(value, str) else value


def _place(cell: _Cell, matches: QuerySet[Match]) -> str:
    where = cell.match and matches.filter(id=cell.match).values("round__number", "table").first()
    if not where or not where["table"]:
        return str(cell.typed.label)
    return _("%(record)s, round %(round__number)d, table %(table)d") % {"record": cell.typed.label, **where}
