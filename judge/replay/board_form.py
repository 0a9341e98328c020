"""The whole board as one form, built from the fields that its game declares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.text import capfirst, slugify
from django.utils.translation import gettext_lazy as _

from judge.engine.kernel.dispute import Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_LINE, tidy
from judge.engine.kernel.sheet import TURN, Field, Listed, Values, free_id
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon.rules import PokemonRules
from judge.replay.forms import VersionForm, card_search, with_pick
from judge.replay.models import MAX_TITLE, StoredDispute
from judge.replay.pokemon.suggestions import suggestions
from judge.replay.replaying import Replayed

REMOVE = "remove"
_PILE_HINT = _("A number, or names")


@dataclass
class Group:
    """Fields that are shown together, the less common ones folded away."""

    common: list[forms.BoundField]
    rare: list[forms.BoundField]

    @property
    def has_rare_errors(self) -> bool:
        return any(field.errors for field in self.rare)

    @property
    def folded_away(self) -> list[str]:
        """The labels of what has been entered where it cannot be seen."""
        return [str(field.label) for field in self.rare if field.value() and field.name != "title"]


@dataclass
class CardRow:
    listed: Listed[Any]
    details: Group


@dataclass
class ZoneRows:
    label: str
    anchor: str
    cards: list[CardRow]
    search: forms.BoundField | None


@dataclass
class Seat:
    player: Player
    zones: list[ZoneRows]
    values: Group


class BoardForm(VersionForm):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE, required=False)

    def __init__(self, data: Any, stored: StoredDispute, current: Replayed) -> None:
        super().__init__(with_pick(data), initial={"version": stored.version, "title": current.dispute.title})
        self.rules, self.layout = current.rules, current.rules.layout
        self.sheet = current.rules.read_sheet(current.dispute.board)
        self.entries: list[Entry] = []
        in_play = [listed.card for listed in self.sheet.pieces]
        self.suggestions = suggestions(self.rules, in_play) if isinstance(self.rules, PokemonRules) else {}
        for key, field in self.layout.keyed():
            if field.kind != "pieces":
                self._add(key, field, self.sheet, key)
            else:
                widget = card_search(stored.id, slugify(key), key[0], _("Add a card: name or number…"))
                label = _("Add to Player %(player)s's %(zone)s") % {"player": key[0], "zone": field.label}
                self.fields[slugify(key)] = forms.CharField(
                    label=label, max_length=200, required=False, widget=widget
                )
        for listed in self.sheet.pieces:
            for detail in self._details(listed):
                self._add(f"{listed.id} {detail.key}", detail, listed.details, detail.key)

    @property
    def shared(self) -> Group:
        group = self._group("", self.layout.shared)
        return Group(group.common, [*group.rare, self["title"]])

    @property
    def seats(self) -> Iterator[Seat]:
        zones = [field for field in self.layout.each_player if field.kind == "pieces"]
        values = [field for field in self.layout.each_player if field.kind != "pieces"]
        for player in PLAYERS:
            yield Seat(player, [self._zone_rows(player, zone) for zone in zones], self._group(player, values))

    @property
    def goes_beyond_first_zones(self) -> bool:
        """Whether anything is entered but whose turn it is, and the cards nearest the opponent."""
        first = self.layout.each_player[0].key
        return len(self.sheet.written) > 1 or any(listed.zone != first for listed in self.sheet.pieces)

    def clean(self) -> None:
        for key, field in self.layout.keyed():
            if field.kind != "pieces":
                if (text := self._written(key, field)) is not None:
                    self.entries.append(Entry(key, text))
                continue
            for listed in self.sheet.pieces:
                if f"{listed.player} {listed.zone}" == key and listed.id != self.data.get(REMOVE):
                    self.entries.append(Entry(key, self._card_line(listed, field)))
            self._add_new_card(key)

    def _add(self, name: str, field: Field, values: Values[Any], key: str) -> None:
        made: forms.Field
        if field.kind == "flag":
            made = forms.BooleanField(required=False, initial=key in values.words)
        elif field.kind == "choice":
            blank = [] if field is TURN else [("", _("Not stated"))]
            choices = [(choice, capfirst(choice)) for choice in field.choices]
            made = forms.ChoiceField(
                choices=blank + choices, required=field is TURN, initial=values.words.get(key)
            )
        elif field.kind == "number":
            least, most = field.bounds
            made = forms.IntegerField(
                min_value=least, max_value=most, required=False, initial=values.numbers.get(key)
            )
        else:
            made = forms.CharField(max_length=MAX_LINE // 2, required=False, initial=values.written.get(key))
        if field.kind in ("number", "pile"):
            made.widget.attrs["placeholder"] = field.hint or (_PILE_HINT if field.kind == "pile" else "?")
        elif field.kind == "text":
            made.widget.attrs["placeholder"] = field.hint
        if field.key in self.suggestions:
            made.widget.attrs |= {"list": f"names-{field.key}", "autocomplete": "off"}
        made.label = field.label
        self.fields[slugify(name)] = made

    def _details(self, listed: Listed[Any]) -> list[Field]:
        zone = next(field for field in self.layout.each_player if field.key == listed.zone)
        return [
            each for each in zone.details if each.suits(listed.card) or each.key in listed.details.written
        ]

    def _group(self, prefix: str, fields: Sequence[Field]) -> Group:
        bound = [(field.common, self[slugify(f"{prefix} {field.key}")]) for field in fields]
        return Group(
            [each for common, each in bound if common], [each for common, each in bound if not common]
        )

    def _zone_rows(self, player: Player, zone: Field) -> ZoneRows:
        here = [each for each in self.sheet.pieces if (each.player, each.zone) == (player, zone.key)]
        name = slugify(f"{player} {zone.key}")
        rows = [CardRow(listed, self._group(listed.id, self._details(listed))) for listed in here]
        return ZoneRows(zone.label, name, rows, self[name] if len(here) < zone.most else None)

    def _written(self, name: str, field: Field) -> str | None:
        """The field's value as the file has it, or None if it is blank or wrong."""
        value = self.cleaned_data.get(slugify(name))
        if value is None or value is False or not tidy(str(value)):
            return None
        text = "" if value is True else tidy(str(value)).replace(";", ",")
        checked: Values[Any] = Values()
        try:
            checked.read(field.key, field, text, self.rules.find_card)
        except UnreadableError as error:
            self.add_error(slugify(name), error.cause)
            return None
        return text

    def _card_line(self, listed: Listed[Any], zone: Field) -> str:
        texts = ((detail.key, self._written(f"{listed.id} {detail.key}", detail)) for detail in zone.details)
        details = [f"{key} {text}".strip() for key, text in texts if text is not None]
        return "; ".join([f"{listed.id} {self.rules.write_card(listed.card)}", *details])

    def _add_new_card(self, key: str) -> None:
        if not (name := self.cleaned_data.get(slugify(key))):
            return
        used = {listed.id for listed in self.sheet.pieces} | {each.value.split()[0] for each in self.entries}
        free = free_id(key[0], used)
        try:
            self.entries.append(Entry(key, f"{free} {self.rules.write_card(self.rules.find_card(name))}"))
        except UnreadableError as error:
            self.add_error(slugify(key), error.cause)
