"""What the checker needs to know about a game."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from decklists.checker.lines import Line
from decklists.checker.report import Entry, Finding, Row, Severity
from foundation.languages.marking import say

CardT = TypeVar("CardT", bound=Card)
KeyT = TypeVar("KeyT", bound=Hashable)

MAX_SUGGESTIONS = 6
DECLARED = "declared"
"""The code of a note whose subject is a declaration, as an export writes it."""

_LINK = re.compile(r"(?:https?://|www\.)\S+")


@dataclass(frozen=True)
class Terms:
    """What a list is judged by: a format on a date, and whatever the organiser changed."""

    game: str
    format: str
    date: date
    waived: frozenset[str] = frozenset()
    """Finding codes."""
    banned: tuple[str, ...] = ()
    """Card names, or single cards by number."""
    sets: frozenset[str] = frozenset()
    """Where given, the only sets allowed."""


class Format(NamedTuple):
    name: str
    deck_size: int
    source: str
    """Of the deck size."""


class Problem(NamedTuple):
    """A finding about one card, before it is tied to a line."""

    code: str
    severity: Severity
    message: str
    source: str


class Identity(NamedTuple, Generic[CardT]):
    """What the words of a line name."""

    card: CardT | None = None
    names_printing: bool = False
    candidates: tuple[CardT, ...] = ()
    problem: Problem | None = None
    suggestions: tuple[CardT, ...] = ()
    recognised: bool = True
    """False where nothing in the words is a card's name or number."""


class PhysicalCheck(NamedTuple):
    text: str
    source: str
    infraction: str
    """Where the penalty guide deals with a deck that fails it."""


class GameRules(ABC, Generic[CardT]):
    formats: ClassVar[dict[str, Format]]
    """The default comes first."""
    groups: ClassVar[tuple[str, ...]]
    """The piles of a laid-out deck, in order."""
    physical_checks: ClassVar[tuple[PhysicalCheck, ...]]
    waivable: ClassVar[dict[str, str]] = {}
    """The codes of rules that an organiser may waive, and what each waiver means."""
    list_source: ClassVar[str]
    """The rule that asks for a clear and complete list."""
    house_rule_source: ClassVar[str]
    declaration: ClassVar[re.Pattern[str] | None] = None
    """Fits a line that says something of the whole deck, and names no card."""

    def __init__(self, terms: Terms, cards: CardIndex[CardT]) -> None:
        self.terms = terms
        self.cards = cards
        self.format = self.formats[terms.format]
        self.is_playable = lru_cache(maxsize=8192)(lambda card: not self.card_problem(card, False))

    @abstractmethod
    def identify(self, text: str) -> Identity[CardT]: ...

    @abstractmethod
    def card_problem(self, card: CardT, names_printing: bool) -> Problem | None:
        """Why this card may not be played at all."""

    @abstractmethod
    def deck_findings(self, entries: Sequence[Entry[CardT]], complete: bool) -> Iterator[Finding]:
        """Every rule about the deck as a whole but its size. `complete`: no line was left unread."""

    @abstractmethod
    def release_dates(self) -> dict[str, date]:
        """By set code, those of sets whose cards we lack too."""

    @abstractmethod
    def row(self, card: CardT, count: int, names_printing: bool) -> Row: ...

    @abstractmethod
    def written(self, card: CardT) -> str:
        """The card as a line of this game's usual export, less the count."""

    @abstractmethod
    def export_lines(self, piles: Sequence[tuple[int, CardT]]) -> Iterator[str]:
        """Counted cards, in the text format that this game's players pass around."""

    def declaration_findings(self, lines: Sequence[Line]) -> Iterable[Finding]:
        return ()

    def link_problem(self, text: str) -> Finding | None:
        """Where the text only points to a list that is elsewhere."""
        if not _LINK.fullmatch(text.strip()):
            return None
        message = say("That is a link. Open it, copy the list as text, and paste that here.")
        return Finding("unreadable-list", Severity.ERROR, message, self.list_source)

    def printing_note(self, card: CardT) -> Problem | None:
        """What a judge should know of a printing that is allowed."""
        return None

    def in_main_deck(self, card: CardT) -> bool:
        return True

    def is_set_code(self, word: str) -> bool:
        """Whether a figure after this word is a card's number."""
        return False

    def in_every_set(self, card: CardT) -> bool:
        """Whether a restriction to some sets leaves this card alone."""
        return False

    def foreign_list(self, texts: Sequence[str]) -> str | None:
        """The name of a related game that these lines belong to."""
        return None

    def unverified(self, code: str, message: str) -> Problem:
        return Problem(code, Severity.UNVERIFIED, message, self.list_source)

    def unknown_name(self, name: str, shown: str) -> Identity[CardT]:
        close = [card for each in self.cards.close_names(name) for card in self.cards.named(each)]
        message = say(
            "No card is known as “{name}”. It may be misspelled, or newer than the catalogue.", name=shown
        )
        return Identity(
            problem=self.unverified("unknown-card", message),
            suggestions=self.best_of(close),
            recognised=False,
        )

    def ambiguous(self, name: str, candidates: Iterable[CardT]) -> Identity[CardT]:
        distinct = self.cards.distinct(candidates)
        message = say(
            "“{name}” fits {total} different cards. Give its number.", name=name, total=len(distinct)
        )
        return Identity(
            candidates=tuple(distinct),
            problem=self.unverified("ambiguous-card", message),
            suggestions=self.best_of(reversed(distinct)),
        )

    def mismatch(self, name: str, numbered: CardT, named: Iterable[CardT]) -> Identity[CardT]:
        message = say(
            "{code} is {card}, but the line says “{name}”.", code=numbered.code, card=numbered.name, name=name
        )
        others = [card for card in self.best_of(named) if card.function != numbered.function]
        return Identity(
            problem=self.unverified("name-mismatch", message),
            suggestions=(numbered, *others)[:MAX_SUGGESTIONS],
        )

    def best_of(self, cards: Iterable[CardT]) -> tuple[CardT, ...]:
        """A few different cards to offer, the playable ones first."""
        distinct = sorted(self.cards.distinct(cards), key=lambda card: not self.is_playable(card))
        return tuple(distinct[:MAX_SUGGESTIONS])


def over_limit(
    entries: Iterable[Entry[CardT]], key: Callable[[CardT], KeyT | None], limit: Callable[[KeyT], int]
) -> Iterator[tuple[KeyT, int, int]]:
    """Each key with too many cards: the key, its total, and the line that takes it over.

    A line that is not identified counts where all the cards it could be have the same key.
    """
    totals: dict[KeyT, int] = defaultdict(int)
    first_over: dict[KeyT, int] = {}
    for entry in entries:
        if entry.card is not None:
            counted = key(entry.card)
        else:
            keys = {key(card) for card in entry.candidates}
            counted = keys.pop() if len(keys) == 1 else None
        if counted is not None:
            totals[counted] += entry.count
            if totals[counted] > limit(counted):
                first_over.setdefault(counted, entry.line)
    return ((counted, totals[counted], line) for counted, line in first_over.items())
