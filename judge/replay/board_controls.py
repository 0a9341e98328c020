"""What can be tapped on an entered board, built from the fields that its game declares."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cards.catalogue.card import Card
from judge.engine.kernel.picture import Picture
from judge.engine.kernel.sheet import TURN, Field, Listed, Sheet, Values
from judge.engine.kernel.steps import PLAYERS, Player
from judge.replay.board_changes import is_open_ended
from judge.replay.game_pages import GamePages
from judge.replay.replaying import Replayed

_MOST_NUMBER_BUTTONS = 11


class Chip(NamedTuple):
    label: str
    value: str
    tone: str = ""
    note: str = ""


class Control(NamedTuple):
    subject: str
    field: Field
    player: str
    """Whose list its search offers first."""
    value: str | None
    chips: Sequence[Chip] = ()
    """Its choices, or the cards that it is likely to take."""
    held: Sequence[Chip] = ()
    steps: Sequence[int] = ()
    is_open_ended: bool = False
    size: int | None = None


class Group(NamedTuple):
    controls: list[Control]

    @property
    def common(self) -> list[Control]:
        """With whatever has been entered, so that nothing that counts is out of sight."""
        return [each for each in self.controls if each.field.common or each.value is not None]

    @property
    def rare(self) -> list[Control]:
        return [each for each in self.controls if not each.field.common and each.value is None]

    @property
    def by_key(self) -> dict[str, Control]:
        return {each.field.key: each for each in self.controls}


class Place(NamedTuple):
    """A zone of play that a card can be put into."""

    subject: str
    field: Field
    player: Player
    row: str
    """The label of the drawn row that it belongs in."""
    chips: Sequence[Chip]
    has_room: bool


class Piece(NamedTuple):
    listed: Listed[Any]
    details: Group
    elsewhere: list[Place]


@dataclass(frozen=True)
class Controls:
    current: Replayed
    pages: GamePages
    lists: Mapping[str, Sequence[Card]]

    @cached_property
    def sheet(self) -> Sheet[Any]:
        return self.current.rules.read_sheet(self.current.dispute.board)

    @cached_property
    def picture(self) -> Picture:
        return self.current.rules.draw(self.current.trace().steps[0].board)

    @cached_property
    def shared(self) -> Group:
        fields = (field for field in self.current.rules.layout.shared if field is not TURN)
        return Group([self._control(field.key, field, "", self.sheet, field.key) for field in fields])

    @cached_property
    def sides(self) -> dict[str, Group]:
        fields = [field for field in self.current.rules.layout.each_player if field.kind != "pieces"]
        keyed = {player: [(f"{player} {field.key}", field) for field in fields] for player in PLAYERS}
        return {
            player: Group([self._control(key, field, player, self.sheet, key) for key, field in own])
            for player, own in keyed.items()
        }

    @cached_property
    def places(self) -> list[Place]:
        rows = [row.label for row in self.picture.halves[0].rows]
        taken = Counter((each.player, each.zone) for each in self.sheet.pieces)
        return [
            Place(
                f"{player} {zone.key}",
                zone,
                player,
                zone.label if zone.label in rows else rows[0],
                self._offered(zone, player),
                taken[player, zone.key] < zone.most,
            )
            for player in PLAYERS
            for zone in self.current.rules.layout.each_player
            if zone.kind == "pieces"
        ]

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        return {listed.id: self._piece(listed) for listed in self.sheet.pieces}

    def first_place(self, player: str) -> Place:
        return next(place for place in self.places if place.player == player)

    def chips(self, cards: Iterable[Card]) -> list[Chip]:
        """Each has its short name, or where another shares that, its whole name and its number."""
        short = {card: self.pages.short_name(card) for card in cards}
        bearers, write = Counter(short.values()), self.current.rules.write_card
        return [
            Chip(name, write(card), card.tone)
            if bearers[name] == 1
            else Chip(card.name, write(card), card.tone, card.code)
            for card, name in short.items()
        ]

    def _piece(self, listed: Listed[Any]) -> Piece:
        own = [place for place in self.places if place.player == listed.player]
        zone = next(place.field for place in own if place.field.key == listed.zone)
        details = [
            self._control(f"{listed.id} {each.key}", each, listed.player, listed.details, each.key)
            for each in zone.details
            if each.suits(listed.card) or each.key in listed.details.written
        ]
        return Piece(listed, Group(details), [place for place in own if place.field is not zone])

    def _control(self, subject: str, field: Field, player: str, values: Values[Any], key: str) -> Control:
        control = Control(subject, field, player, values.words.get(key, values.written.get(key)))
        if field.kind != "pile":
            steps = self.pages.damage_steps if field.key == "damage" else ()
            return control._replace(chips=self._choices(field), steps=steps)
        pile, write = values.pile(key), self.current.rules.write_card
        held = [
            Chip(card.name, write(card), card.tone, f"{copies} ×" * (copies > 1))
            for card, copies in Counter(pile.known).items()
        ]
        offered = self._offered(field, player) if field.key in self.pages.fits else []
        taken = {chip.value for chip in held if field.key in self.pages.holds_one}
        return control._replace(
            chips=[chip for chip in offered if chip.value not in taken],
            held=held,
            is_open_ended=is_open_ended(self.current.rules, self.pages, field),
            size=None if pile.more else len(pile.cards),
        )

    def _choices(self, field: Field) -> list[Chip]:
        least, most = field.bounds
        if field.kind == "number" and most - least < _MOST_NUMBER_BUTTONS:
            return [Chip(str(number), str(number)) for number in range(least, most + 1)]
        if field.kind == "id":
            return [Chip(f"{each.card.name} ({each.id})", each.id) for each in self.sheet.pieces]
        if field.kind == "text":
            suggested = self.pages.suggested(self.current.rules, (each.card for each in self.sheet.pieces))
            return [Chip(name, name) for name in suggested.get(field.key, ())]
        return [Chip(f"Player {each}" if field.choices == PLAYERS else each, each) for each in field.choices]

    def _offered(self, field: Field, player: str) -> list[Chip]:
        rules, fits = self.current.rules, self.pages.fits[field.key]
        lists = [self.lists[seat] or self.pages.staples(rules) for seat in PLAYERS if player in ("", seat)]
        cards = {card.function: card for each in lists for card in each if fits(rules, card)}
        return self.chips(cards.values())
