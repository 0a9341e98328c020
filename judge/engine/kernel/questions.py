"""What the engine asks when it cannot know, and how a written answer is matched to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from cards.catalogue.names import fold
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.sayings import joined_by_or, player_name
from judge.engine.kernel.steps import PLAYERS, Breach, Player

T = TypeVar("T")
MeaningT = TypeVar("MeaningT", covariant=True)
PIECE_ID = re.compile(r"([ab][0-9]{1,4})(?:\s+|$)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")


class Option(NamedTuple, Generic[MeaningT]):
    value: str
    """As a dispute file writes it. Stored files depend on it, so it never changes."""
    meaning: MeaningT
    label: str = ""
    aliases: tuple[str, ...] = ()
    barred: Breach | None = None
    """Set on what a player may have done but was not allowed to."""


_YES_OR_NO = (Option("yes", True, say("Yes")), Option("no", False, say("No")))


@dataclass(frozen=True, slots=True)
class Question(Generic[T]):
    key: str
    """Names what is asked, such as `block` or `Kitsun target`. Stored files depend on it."""
    prompt: str
    source: str
    options: Sequence[Option[T]] = ()
    entry: Literal["", "card", "number", "override"] = ""
    """What may be typed in place of an option."""
    read_entry: Callable[[str], Option[T]] | None = None
    bounds: tuple[int, int] = (0, 0)
    presumed: Option[T] | None = None
    """Taken without stopping, as when the rules leave one choice. A recorded answer still overrules it."""
    manual: bool = False
    """Asked because the engine does not model something, so the answer is taken on trust."""
    owner: Player | None = None
    """Whose card is to be named, so that a search can offer their list first."""
    topic: object = None
    """What the game adds for a reader that answers from a record of play."""

    def interpret(self, text: str) -> Option[T]:
        option = find_option(self.options, text)
        if option is not None:
            return option
        if self.read_entry is not None:
            return self.read_entry(text)
        allowed = ", ".join(option.value for option in self.options if not option.barred)
        raise UnreadableError(
            say("{text} is not one of the choices here: {allowed}.", text=quoted(text), allowed=allowed)
        )


class Answers(Protocol):
    def to(self, question: Question[Any], occurrence: int) -> str | None:
        """The answer to the nth asking of this question within one action, if there is one."""


def piece_option(
    piece: T, piece_id: str, name: str, *aliases: str, barred: Breach | None = None
) -> Option[T]:
    return Option(f"{piece_id} {name}", piece, f"{name} ({piece_id})", (piece_id, name, *aliases), barred)


def find_option(options: Sequence[Option[T]], text: str) -> Option[T] | None:
    """Matches a value or an alias. `a3 Lamball` still finds Lamball after an edit has changed its id."""
    for option in options:
        if option.value == text:
            return option
    wanted = fold(text)
    found = [option for option in options if fold(option.value) == wanted] or _known_as(options, text)
    if not found and (written_id := PIECE_ID.match(text)):
        named = _known_as(options, text[written_id.end() :])
        found = _known_as(named, written_id[1]) or named
    if len(found) > 1:
        raise UnreadableError(
            say(
                "{text} could be {choices}.",
                text=quoted(text),
                choices=joined_by_or(option.value for option in found),
            )
        )
    return found[0] if found else None


def _known_as(options: Sequence[Option[T]], name: str) -> list[Option[T]]:
    wanted = fold(name)
    return [option for option in options if any(fold(alias) == wanted for alias in option.aliases)]


def only_legal(options: Sequence[Option[T]]) -> Option[T] | None:
    legal = [option for option in options if not option.barred]
    return legal[0] if len(legal) == 1 else None


def read_number(text: str, least: int, most: int) -> int:
    if not _WHOLE_NUMBER.fullmatch(text) or not least <= int(text) <= most:
        raise UnreadableError(
            say(
                "{text} is not a whole number from {least} to {most}.",
                text=quoted(text),
                least=least,
                most=most,
            )
        )
    return int(text)


def yes_or_no(key: str, prompt: str, source: str, *, manual: bool = False) -> Question[bool]:
    return Question(key, prompt, source, _YES_OR_NO, manual=manual)


def which_player(key: str, prompt: str, source: str) -> Question[Player]:
    return Question(key, prompt, source, [Option(each, each, player_name(each)) for each in PLAYERS])


def how_many(
    key: str,
    prompt: str,
    source: str,
    bounds: tuple[int, int],
    *,
    presumed: int | None = None,
    manual: bool = False,
) -> Question[int]:
    if bounds[0] == bounds[1]:
        presumed = bounds[0]
    return Question(
        key,
        prompt,
        source,
        entry="number",
        read_entry=lambda text: Option(text, read_number(text, *bounds)),
        bounds=bounds,
        presumed=None if presumed is None else Option(str(presumed), presumed),
        manual=manual,
    )


class Reading(NamedTuple):
    """A point on which the official texts conflict or are silent."""

    name: str
    doubt: str
    usual: str
    other: str
    source: str
