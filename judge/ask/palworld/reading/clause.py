"""One clause of a question."""

import re
from dataclasses import dataclass, field

from judge.ask.palworld.staging.setting import Actor
from judge.engine.kernel.steps import Player

OPEN_WORDS = ("what", "howmuch", "which", "who", "how")
"""These ask for something other than yes or no."""


@dataclass
class Clause:
    verb: str = ""
    subject: Actor | None = None
    object: Actor | None = None
    tool: Actor | None = None
    """Named after "with", "by" or "off"."""
    goal: Actor | None = None
    """Named after "on", "at" or "to"."""
    despite: Actor | None = None
    """The card that is thought to prevent this."""
    player: Player | None = None
    """Where a player is the subject."""
    at_player: Player | None = None
    parts: dict[Actor, str] = field(default_factory=dict)
    """The ability of each card that is meant, where one is."""
    words: list[str] = field(default_factory=list)
    """All the others. What is still here at the end was not taken into account."""
    join: str = ""
    is_passive: bool = False
    is_doubtful: bool = False

    @property
    def cards(self) -> list[Actor]:
        return [each for each in (self.subject, self.object, self.tool, self.goal, self.despite) if each]

    @property
    def has_figure(self) -> bool:
        return self.says("howmuch", "what", "plus", "minus", "more", "cheaper") or any(
            word[-1].isdigit() for word in self.words
        )

    def says(self, *wanted: str) -> bool:
        return any(word in wanted for word in self.words)

    def unit(self, *units: str) -> str:
        """The first of these that is there, with or without a figure."""
        return next((unit for word in self.words if (unit := word.rstrip("0123456789")) in units), "")

    def take(self, *wanted: str) -> str:
        """Uses up these words, and gives the first of them that was there."""
        found = [word for word in self.words if word in wanted]
        self.words = [word for word in self.words if word not in wanted]
        return found[0] if found else ""

    def number(self, *units: str) -> int | None:
        """Uses up a figure in one of these units. The empty unit is a bare number."""
        for unit in units:
            for word in self.words:
                if re.fullmatch(rf"{unit}\d{{1,5}}", word):
                    return int(self.take(word).removeprefix(unit))
        return None

    def part(self, actor: Actor | None) -> str:
        return self.parts.get(actor, "") if actor else ""

    def recast(self, verb: str, subject: Actor | None, patient: Actor | None) -> None:
        self.verb, self.subject, self.object, self.tool, self.goal = verb, subject, patient, None, None
