"""What every game's cards have in common."""

from collections.abc import Hashable
from typing import Protocol


class Card(Hashable, Protocol):
    """One printing of a card."""

    @property
    def id(self) -> str:
        """Unique within the game, and safe in a URL."""

    @property
    def name(self) -> str:
        """The English name, which copy limits count."""

    @property
    def set(self) -> str: ...

    @property
    def number(self) -> str: ...

    @property
    def code(self) -> str:
        """How a list names this printing, such as `MEG 131` or `EBP01-001`."""

    @property
    def function(self) -> str:
        """Shared by printings that play the same, whatever their wording."""

    @property
    def text_hash(self) -> str:
        """Empty where the card has no rules text."""

    @property
    def source(self) -> str:
        """Where its facts came from."""

    @property
    def tone(self) -> str:
        """The colour or type that the card's tile is drawn in, as a lower-case word."""

    @property
    def summary(self) -> str:
        """One line that tells this card from others of its name."""

    @property
    def facts(self) -> list[tuple[str, str]]:
        """Labelled values for the card's page."""
