"""The [board] section, read against the fields that a game declares. What is left out is unknown."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Generic, Literal, NamedTuple

from cards.catalogue.names import fold
from foundation.languages.marking import say
from judge.engine.kernel.dispute import Entry
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.piles import CardT, Pile
from judge.engine.kernel.questions import PIECE_ID, read_number
from judge.engine.kernel.sayings import joined_by_or
from judge.engine.kernel.steps import PLAYERS, Player, as_player

MAX_PILE = 200
MAX_PIECES = 30
_COUNTED = re.compile(r"([0-9]{1,6}) ?x? (.+)", re.IGNORECASE)


class Field(NamedTuple):
    key: str
    label: str
    kind: Literal["number", "choice", "flag", "id", "text", "pile", "pieces"]
    bounds: tuple[int, int] = (0, 99)
    choices: tuple[str, ...] = ()
    details: tuple["Field", ...] = ()
    """What may be said about each card of a `pieces` field."""
    common: bool = False
    """Whether most disputes need it, so that a form shows it first."""
    most: int = MAX_PIECES
    hint: str = ""
    """What a blank box shows."""
    suits: Callable[[Any], bool] = lambda card: True
    """Which cards a form offers this detail for."""


TURN = Field("turn", "Whose turn", "choice", choices=PLAYERS, common=True)


class Layout(NamedTuple):
    shared: tuple[Field, ...]
    each_player: tuple[Field, ...]

    def keyed(self) -> Iterator[tuple[str, Field]]:
        yield from ((field.key, field) for field in self.shared)
        yield from ((f"{player} {field.key}", field) for player in PLAYERS for field in self.each_player)


class Values(Generic[CardT]):
    """Checked values by key: those of a whole board, or the details of one card."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.words: dict[str, str] = {}
        self.piles: dict[str, Pile[CardT]] = {}
        self.written: dict[str, str] = {}

    def pile(self, key: str) -> Pile[CardT]:
        return self.piles.get(key, Pile())

    def read(self, key: str, field: Field, text: str, find_card: Callable[[str], CardT]) -> None:
        if key in self.written:
            raise UnreadableError(say("{key} is given twice.", key=quoted(key)))
        self.written[key] = text
        if field.kind == "number":
            self.numbers[key] = read_number(text, *field.bounds)
        elif field.kind == "pile":
            self.piles[key] = read_pile(text, find_card)
        elif field.kind == "text":
            self.words[key] = text
        elif field.kind == "id":
            if not PIECE_ID.fullmatch(text):
                raise UnreadableError(
                    say(
                        "{key} takes the id of a card, such as b1, not {text}.",
                        key=quoted(key),
                        text=quoted(text),
                    )
                )
            self.words[key] = text.lower()
        else:
            allowed = field.choices or ("",)
            chosen = next((choice for choice in allowed if fold(choice) == fold(text)), None)
            if chosen is None:
                wanted = joined_by_or(field.choices) or say("nothing after it")
                raise UnreadableError(
                    say(
                        "{key} takes {wanted}, not {text}.", key=quoted(key), wanted=wanted, text=quoted(text)
                    )
                )
            self.words[key] = chosen


class Listed(NamedTuple, Generic[CardT]):
    """A card in play, as the board section lists it."""

    id: str
    player: Player
    zone: str
    card: CardT
    details: Values[CardT]
    entry: Entry


class Sheet(Values[CardT]):
    def __init__(self, entries: Sequence[Entry], layout: Layout, find_card: Callable[[str], CardT]) -> None:
        super().__init__()
        self.pieces: list[Listed[CardT]] = []
        self.lines: dict[str, int | None] = {}
        """By piece id, and by key."""
        self._find_card = find_card
        fields = {fold(key): (key, field) for key, field in layout.keyed()}
        self._taken_ids = {found[1].lower() for entry in entries if (found := PIECE_ID.match(entry.value))}
        for entry in entries:
            try:
                self._read_entry(entry, fields)
            except UnreadableError as error:
                raise UnreadableError(error.cause, entry.line) from None

    @property
    def turn(self) -> Player:
        if TURN.key not in self.words:
            raise UnreadableError(say("The board must say whose turn it is. Add “turn: A” under [board]."))
        return as_player(self.words[TURN.key])

    def _read_entry(self, entry: Entry, fields: Mapping[str, tuple[str, Field]]) -> None:
        if fold(entry.key) not in fields:
            known = ", ".join(key for key, _ in fields.values() if not key.startswith("B "))
            raise UnreadableError(
                say(
                    "{key} is not part of this game's board. It has: {known}.",
                    key=quoted(entry.key),
                    known=known,
                )
            )
        key, field = fields[fold(entry.key)]
        self.lines[key] = entry.line
        if field.kind != "pieces":
            self.read(key, field, entry.value, self._find_card)
            return
        player: Player = "A" if key.startswith("A ") else "B"
        if sum((piece.player, piece.zone) == (player, field.key) for piece in self.pieces) >= field.most:
            raise UnreadableError(say("{key} can list at most {most}.", key=quoted(key), most=field.most))
        name, *details = (part.strip() for part in entry.value.split(";"))
        piece_id, name = self._split_id(player, name)
        self.lines[piece_id] = entry.line
        card = self._find_card(name)
        self.pieces.append(Listed(piece_id, player, field.key, card, self._details(field, details), entry))

    def _split_id(self, player: Player, text: str) -> tuple[str, str]:
        if not (written := PIECE_ID.match(text)):
            free = free_id(player, self._taken_ids)
            self._taken_ids.add(free)
            return free, text
        piece_id = written[1].lower()
        if any(piece.id == piece_id for piece in self.pieces):
            raise UnreadableError(say("Two cards have the id {piece_id}.", piece_id=piece_id))
        return piece_id, text[written.end() :]

    def _details(self, field: Field, parts: Sequence[str]) -> Values[CardT]:
        values: Values[CardT] = Values()
        for part in filter(None, parts):
            spaced = f"{part.casefold()} "
            detail = next((known for known in field.details if spaced.startswith(f"{known.key} ")), None)
            if detail is None:
                allowed = ", ".join(known.key for known in field.details)
                raise UnreadableError(
                    say(
                        "{text} is not a detail of a card. Use: {allowed}.",
                        text=quoted(part),
                        allowed=allowed,
                    )
                )
            values.read(detail.key, detail, part[len(detail.key) :].strip(), self._find_card)
        return values


def free_id(player: str, taken: Collection[str]) -> str:
    ids = (f"{player.lower()}{number}" for number in count(1))
    return next(piece_id for piece_id in ids if piece_id not in taken)


def read_pile(text: str, find_card: Callable[[str], CardT]) -> Pile[CardT]:
    """`2 Dark Cannon, 3 unknown` is five cards. A final `more` leaves the size open, and `none` is empty."""
    cards: list[CardT | None] = []
    more = False
    for item in filter(None, (part.strip() for part in text.split(","))):
        if item.isascii() and item.isdigit():
            item = f"{item} unknown"
        counted = _COUNTED.fullmatch(item)
        copies, name = (int(counted[1]), counted[2]) if counted else (1, item)
        if len(cards) + copies > MAX_PILE:
            raise UnreadableError(say("A zone holds at most {most} cards.", most=MAX_PILE))
        if fold(name) == "more":
            more = True
        elif fold(name) != "none":
            cards += [None if fold(name) == "unknown" else find_card(name)] * copies
    return Pile(tuple(cards), more)
