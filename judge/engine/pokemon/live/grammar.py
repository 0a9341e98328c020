"""One line of a log as an event. Handles may hold anything, so they are matched by position."""

import re
from collections.abc import Callable, Iterator

from judge.engine.kernel.notation import MAX_LINE
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.live.events import NOBODY, Event, Kind, Name
from judge.engine.pokemon.live.languages.language import SLOTS, Language

_MOST_CARDS = 60
_WITH_ID = re.compile(r"\(([\w.-]+_[\w-]+)\) (.+)")
_WITH_LISTS = ("opening hand", "moved", "benched", "detached", "revealed", "mulligan hand")


class Grammar:
    def __init__(
        self, language: Language, handles: tuple[str, str], key_of: Callable[[str, str], str]
    ) -> None:
        self._language = language
        self._players: dict[str, Player] = {handles[0]: "A", handles[1]: "B"}
        self._key_of = key_of
        either = "|".join(map(re.escape, sorted(handles, key=len, reverse=True)))
        self._slots = {
            **SLOTS,
            **language.slots,
            "P": f"(?P<player>{either})",
            "Q": f"(?P<owner>{either})",
            "R": f"(?:{either})",
        }
        self._patterns: dict[str, re.Pattern[str]] = {}

    def read(self, number: int, line: str) -> Event | None:
        if len(line) > MAX_LINE:
            return None
        if line == self._language.heading:
            return Event(number, "noise", line)
        # A handle may itself start with a dash.
        for sentence in self._with_and_without_dash(line):
            for cue, kind, shape in self._language.shapes:
                if cue in sentence and (match := self._pattern(shape).fullmatch(sentence)):
                    return self._event(Event(number, kind, sentence, sentence != line), match.groupdict())
        return Event(number, "tiebreaker", line) if self._language.tiebreaker in line else None

    def continuing(self, event: Event, line: str) -> Event | None:
        """The event, with this line as its list of cards. Some pasted logs have a dash for the bullet."""
        names = line[2:].split(", ")
        wants_list = event.kind in _WITH_LISTS and not event.cards
        is_whole = len(names) == event.number or (event.kind == "mulligan hand" and len(names) > 1)
        if wants_list and line[0] in "•*-" and is_whole and len(line) <= MAX_LINE:
            return event._replace(cards=tuple(map(self._name, names)))
        return None

    def _with_and_without_dash(self, line: str) -> Iterator[str]:
        is_bare = line.startswith(tuple(self._players))
        if is_bare or line[0] not in "-–•*":
            yield line
        if line[0] in "-–" or (line[0] in "•*" and line.endswith(" damage")):
            yield line[1:].lstrip()

    def _pattern(self, shape: str) -> re.Pattern[str]:
        if shape not in self._patterns:
            self._patterns[shape] = re.compile(shape.format(**self._slots))
        return self._patterns[shape]

    def _event(self, event: Event, found: dict[str, str | None]) -> Event:
        said = {key: value for key, value in found.items() if value}
        kind: Kind = event.kind
        cards = (self._name(said["card"]),) if "card" in said else ()
        number = int(said.get("number") or bool(cards or "one" in said))
        words, word = self._language.words, said.get("word", "")
        if kind == "coins":
            flips, shown = (int(word), number) if word else (1, 1)
            number = max(0, flips - shown) if words.get(said["face"], said["face"]) == "tails" else shown
        elif kind == "healed" and number % 10:
            number *= 10  # one of Live's sentences counts counters, and calls them damage
        elif kind == "moved" and word:
            word = "for mulligans"
        return event._replace(
            player=self._players.get(said.get("player", ""), "A"),
            owner=self._players.get(said.get("owner", "")),
            subject=self._name(said.get("subject", "")),
            target=self._name(said.get("target", "")),
            cards=cards,
            number=number if kind in ("used", "took", "healed", "total") else min(number, _MOST_CARDS),
            word=word if kind in ("used", "chose") else words.get(word, word),
            place=words.get(said.get("place", ""), ""),
            modifier=words.get(modifier := said.get("modifier", ""), modifier),
        )

    def _name(self, written: str) -> Name:
        if not written:
            return NOBODY
        with_id = _WITH_ID.fullmatch(written)
        live_id, text = with_id.groups() if with_id else ("", written)
        return Name(text, self._key_of(text, live_id), live_id)
