"""One tap on the board, as a change to the lines of a dispute's [board] section."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import tidy
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.questions import PIECE_ID, read_number
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.sheet import MAX_PILE, TURN, Field, free_id, read_pile
from judge.engine.kernel.steps import PLAYERS
from judge.replay.game_pages import GamePages

_LARGEST_STEP = 1000


class Change(NamedTuple):
    """A button's value is `verb|subject|value`, such as `add|a1 tool|Hero's Cape`."""

    verb: str
    subject: str
    """A key of the board, a card in play, or one of its details."""
    value: str = ""


class _Card(NamedTuple):
    zone: str
    card: Any
    details: dict[str, str]


class Draft:
    """A dispute's board while it is being changed."""

    def __init__(
        self, rules: AnyRules, pages: GamePages, dispute: Dispute, find: Callable[[str], Any]
    ) -> None:
        sheet = rules.read_sheet(dispute.board)
        self._rules, self._pages, self._dispute, self._find = rules, pages, dispute, find
        self._fields = dict(rules.layout.keyed())
        self.values = dict(sheet.written)
        self.cards = {
            each.id: _Card(f"{each.player} {each.zone}", each.card, dict(each.details.written))
            for each in sheet.pieces
        }

    @property
    def dispute(self) -> Dispute:
        entries = []
        for key in self._fields:
            entries += [Entry(key, self.values[key])] if key in self.values else []
            entries += [Entry(key, self._line(name)) for name, each in self.cards.items() if each.zone == key]
        return replace(self._dispute, board=tuple(entries))

    def footprint(self, subject: str) -> object:
        """All that a change to this subject acts on, to tell whether someone else has changed it."""
        if found := PIECE_ID.match(subject):
            return self.cards.get(found[1])
        in_zone = [(name, each.card) for name, each in self.cards.items() if each.zone == subject]
        heading = subject not in self._fields and (self._dispute.title, self._dispute.player_names)
        return self.values.get(subject), in_zone, heading

    def label(self, subject: str) -> str:
        """In the engine's words, which `Names` can put into people's."""
        if found := PIECE_ID.match(subject):
            name = self._card(found[1]).card.name
            return f"{name}, {self._locate(subject)[2].label}" if subject != found[1] else name
        if subject not in self._fields:
            return _("Names")
        return f"Player {subject[0]}, " * (subject[:2] in ("A ", "B ")) + self._fields[subject].label

    def apply(self, change: Change) -> None:
        verbs: dict[str, Callable[[str, str], object]] = {
            "set": self._set,
            "raise": self._raise,
            "add": self._add,
            "drop": self._drop,
            "count": self._count,
            "place": self.place,
            "lead": self._lead,
            "move": self._move,
            "remove": self._remove,
            "name": self._name,
        }
        if change.verb not in verbs:
            raise _not_on_the_board()
        verbs[change.verb](change.subject, tidy(change.value).replace(";", ","))

    def place(self, zone: str, name: str) -> str:
        """Gives the newcomer's id."""
        field = self._zone(zone)
        card = self._fitting(field, self._find(name))
        if field.most == 1:
            self.cards = {key: each for key, each in self.cards.items() if each.zone != zone}
        piece_id = free_id(zone[0], self.cards)
        self.cards[piece_id] = _Card(zone, card, {})
        return piece_id

    def written_name(self, name: str) -> str:
        return self._rules.write_card(self._find(name))

    def _lead(self, zone: str, name: str) -> None:
        """Places the card that acts, which also says whose turn it is."""
        self.place(zone, name)
        self.values[TURN.key] = zone[0]

    def _move(self, piece_id: str, zone: str) -> None:
        """A card that has the only place there changes places with it."""
        moving = self._card(piece_id)
        if self._zone(zone).most == 1:
            for key, each in self.cards.items():
                self.cards[key] = each._replace(zone=moving.zone) if each.zone == zone else each
        self.cards[piece_id] = moving._replace(zone=zone)

    def _remove(self, piece_id: str, _value: str) -> None:
        self._card(piece_id)
        del self.cards[piece_id]

    def _name(self, whom: str, name: str) -> None:
        if whom in PLAYERS:
            first, second = self._dispute.player_names
            self._dispute = replace(
                self._dispute, player_names=(name, second) if whom == "A" else (first, name)
            )
        else:
            self._dispute = replace(self._dispute, title=name)

    def _set(self, subject: str, value: str) -> None:
        values, key, field = self._locate(subject)
        if not value:
            values.pop(key, None)
        elif field.kind == "pile":
            values[key] = self._written(self._read_pile(field, value))
        else:
            values[key] = "" if field.kind == "flag" else value

    def _raise(self, subject: str, step: str) -> None:
        values, key, _field = self._locate(subject)
        before = values.get(key, "0")
        total = read_number(before, 0, 99_999) + read_number(step, -_LARGEST_STEP, _LARGEST_STEP)
        self._set(subject, str(total) if total > 0 else "")

    def _add(self, subject: str, names: str) -> None:
        values, key, field = self._locate(subject, "pile")
        pile, added = self._pile(subject), self._read_pile(field, names)
        if field.key in self._pages.holds_one:
            pile = Pile((), False)
        for card in added.cards:
            pile = pile.naming(card) if card else pile._replace(cards=(*pile.cards, None))
        if added.cards:
            values[key] = self._written(pile)

    def _drop(self, subject: str, name: str) -> None:
        pile = self._pile(subject).without(self._find(name) if name else None)
        self._set(subject, self._written(pile) if pile.cards else "")

    def _count(self, subject: str, size: str) -> None:
        cards = list(self._pile(subject).cards)
        while cards and cards[-1] is None:
            cards.pop()
        pile: Pile[Any] = Pile(tuple(cards))
        if size:
            pile = pile.counted(read_number(size, len(cards), MAX_PILE))
        self._set(subject, self._written(pile) if size or cards else "")

    def _pile(self, subject: str) -> Pile[Any]:
        values, key, field = self._locate(subject, "pile")
        if key in values:
            return read_pile(values[key], self._rules.find_card)
        return Pile(more=is_open_ended(self._rules, self._pages, field))

    def _read_pile(self, field: Field, text: str) -> Pile[Any]:
        return read_pile(text, lambda name: self._fitting(field, self._find(name)))

    def _written(self, pile: Pile[Any]) -> str:
        names = (self._rules.write_card(card) if card else "unknown" for card in pile.cards)
        runs = ((len(list(alike)), name) for name, alike in groupby(names))
        items = [f"{copies} {name}" if copies > 1 else name for copies, name in runs]
        return ", ".join(items + ["more"] * pile.more) or "none"

    def _fitting(self, field: Field, card: Any) -> Any:
        if field.key in self._pages.fits and not self._pages.fits[field.key](self._rules, card):
            words = {"card": card.name, "kind": card.kind, "label": field.label}
            raise UnreadableError(_("%(card)s (%(kind)s) does not belong under “%(label)s”.") % words)
        return card

    def _line(self, piece_id: str) -> str:
        _zone, card, details = self.cards[piece_id]
        said = (f"{key} {text}".strip() for key, text in details.items())
        return "; ".join([f"{piece_id} {self._rules.write_card(card)}", *said])

    def _card(self, piece_id: str) -> _Card:
        if piece_id not in self.cards:
            raise _not_on_the_board()
        return self.cards[piece_id]

    def _zone(self, key: str) -> Field:
        if key not in self._fields or self._fields[key].kind != "pieces":
            raise _not_on_the_board()
        return self._fields[key]

    def _locate(self, subject: str, kind: str = "") -> tuple[dict[str, str], str, Field]:
        values, key, fields = self.values, subject, self._fields
        if found := PIECE_ID.match(subject):
            zone, _card, values = self._card(found[1])
            key, fields = subject[found.end() :], {each.key: each for each in self._fields[zone].details}
        if key not in fields or fields[key].kind == "pieces" or kind not in ("", fields[key].kind):
            raise _not_on_the_board()
        return values, key, fields[key]


def is_open_ended(rules: AnyRules, pages: GamePages, field: Field) -> bool:
    """Naming cards in a deck, a hand or the like says nothing of how many others are there."""
    return field.kind == "pile" and field in rules.layout.each_player and field.key not in pages.fits


def _not_on_the_board() -> ValidationError:
    return ValidationError(_("That is not on the board, or no longer is."))
