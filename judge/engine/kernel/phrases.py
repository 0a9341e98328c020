"""The sentences that actions are written in. One declaration gives the reader, the writer and the form."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.steps import PLAYERS

SlotKind = Literal["choice", "number", "card", "piece", "target", "text"]
"""A piece is a card in play; a target is a piece or a player."""


class Slot(NamedTuple):
    name: str
    label: str
    kind: SlotKind
    choices: tuple[str, ...] = ()

    @property
    def pattern(self) -> str:
        if self.kind == "choice":
            return "|".join(map(re.escape, self.choices))
        return "[+-]?[0-9]{1,5}" if self.kind == "number" else ".+?"


PLAYER = Slot("player", "Player", "choice", PLAYERS)
PIECE = Slot("piece", "Card in play", "piece")
CARD = Slot("card", "Card", "card")
NUMBER = Slot("number", "Number", "number")
Words = Mapping[str, str]
"""What was written in each slot."""


@dataclass(frozen=True)
class Phrase:
    name: str
    label: str
    template: str
    """Such as `{player} plays {card}`. Stored files depend on it."""
    slots: tuple[Slot, ...] = ()
    common: bool = False
    """Often needed, and not among the actions that a board can offer ready-made."""

    def write(self, **words: object) -> str:
        return self.template.format(**words)

    def read(self, text: str) -> dict[str, str] | None:
        match = self._pattern.fullmatch(text)
        if not match:
            return None
        words = match.groupdict()
        for slot in self.slots:
            spellings = (
                choice for choice in slot.choices if choice.casefold() == words[slot.name].casefold()
            )
            words[slot.name] = next(spellings, words[slot.name])
        return words

    @property
    def example(self) -> str:
        return self.write(**{slot.name: slot.name.upper() for slot in self.slots})

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        groups = {slot.name: f"(?P<{slot.name}>{slot.pattern})" for slot in self.slots}
        return re.compile(self.template.format(**groups), re.IGNORECASE | re.ASCII)


END = Phrase("end", "End the turn", "{player} ends the turn", (PLAYER,))
CONCEDE = Phrase("concede", "Concede", "{player} concedes", (PLAYER,))


class Command(NamedTuple):
    """An action that has been read."""

    phrase: Phrase
    words: Words


def read_command(text: str, phrases: Sequence[Phrase]) -> Command:
    for phrase in phrases:
        if (words := phrase.read(text)) is not None:
            return Command(phrase, words)
    by_judge = text.casefold().startswith("judge")
    near = [phrase for phrase in phrases if phrase.template.startswith("judge") == by_judge] or phrases
    forms = "; ".join(phrase.example for phrase in near)
    raise UnreadableError(
        say("{text} is not an action. The forms are: {forms}.", text=quoted(text), forms=forms)
    )
