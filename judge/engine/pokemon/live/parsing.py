"""A log's lines as events. Handles may hold anything, so they are found first and matched by position."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_BYTES, MAX_LINE, tidy
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.live.events import NOBODY, Event, Kind, Name
from judge.engine.pokemon.live.pasted import FOREIGN_HAND, LANGUAGES, LINE_BREAK, START, TURN, games_in
from judge.engine.pokemon.live.pasted import is_log as is_log
from judge.engine.pokemon.live.shapes import PLACES, SHAPES, SLOTS

MAX_LINES = 3000
_MOST_CARDS = 60
_OPENING_HAND = re.compile(r"(.{1,100}) drew [0-9]{1,2} cards for the opening hand\.")
_WITH_ID = re.compile(r"\(([\w.-]+_[\w-]+)\) (.+)")

_SENTENCE = re.compile(r"(?:\S+ ){2}.*\w[.!]")


class Log(NamedTuple):
    handles: tuple[str, str]
    """Player A is the first to draw an opening hand."""
    events: list[Event]
    garbled: Event | None
    """The line at which reading had to stop."""
    last_line: int
    after_the_end: int = 0
    """The first turn's heading after the game has ended, if there is one."""


def parse(text: str, key_of: Callable[[str], str]) -> Log:
    if len(text) > MAX_BYTES or len(LINE_BREAK.split(text.strip())) > MAX_LINES:
        raise UnreadableError(f"A log has at most {MAX_LINES} lines, and at most 1 MB.")
    if (count := len(games_in(text))) > 1:
        raise UnreadableError(
            f"This log holds {count} games, and a dispute is one game. Open it as a new log."
        )
    raw = LINE_BREAK.split(text)
    lines = [(number, tidy(line).replace("’", "'")) for number, line in enumerate(raw, start=1)]
    lines = [(number, line) for number, line in lines if line]
    handles = _handles(text.lstrip(), lines)
    grammar, events = _Grammar(handles, key_of), list[Event]()
    for number, line in lines:
        event = grammar.read(number, line)
        if event is None and events and (listing := grammar.continuing(events[-1], line)):
            events[-1] = listing

        elif event is None and line[0] in "•*":
            continue
        elif event is None and (_is_unknown_sentence(line) or not events):
            events.append(Event(number, "unread", line[:200], line[0] == "-"))
        elif event is None:
            return Log(handles, events, Event(number, "unread", line), number)
        elif event.kind != "noise":
            events.append(event)
            if event.kind == "ending":
                later = (at for at, each in lines if at > number and TURN.search(each))
                return Log(handles, events, None, number, next(later, 0))
    return Log(handles, events, None, lines[-1][0])


def _is_unknown_sentence(line: str) -> bool:
    """Live has shapes of line that we have not met, and those should not end a replay."""
    return len(line) <= MAX_LINE and "\ufffd" not in line and bool(_SENTENCE.fullmatch(line))


def _handles(text: str, lines: list[tuple[int, str]]) -> tuple[str, str]:
    found = list(dict.fromkeys(match[1] for _, line in lines if (match := _OPENING_HAND.fullmatch(line))))
    if len(found) >= 2:
        return found[0], found[1]
    start = START.match(text)
    language = LANGUAGES.get(start[1]) if start else None
    if not found and (language or FOREIGN_HAND.search(text[:2000])):
        raise UnreadableError(
            f"This Pokémon TCG Live log is in {language or 'another language'}, and only English logs are "
            "read. Live writes a log in the language of its client."
        )
    cause = "This Pokémon TCG Live log lacks a line for each player's opening hand, which names them."
    raise UnreadableError(cause, lines[:10][-1][0] if lines else None)


class _Grammar:
    def __init__(self, handles: tuple[str, str], key_of: Callable[[str], str]) -> None:
        self._players: dict[str, Player] = {handles[0]: "A", handles[1]: "B"}
        self._key_of = key_of
        either = "|".join(map(re.escape, sorted(handles, key=len, reverse=True)))
        self._slots = {
            **SLOTS,
            "P": f"(?P<player>{either})",
            "Q": f"(?P<owner>{either})",
            "R": f"(?:{either})",
        }
        self._patterns: dict[str, re.Pattern[str]] = {}

    def read(self, number: int, line: str) -> Event | None:
        if len(line) > MAX_LINE:
            return None
        # A handle may itself start with a dash.
        for sentence in self._with_and_without_dash(line):
            for cue, kind, shape in SHAPES:
                if cue in sentence and (match := self._pattern(shape).fullmatch(sentence)):
                    return self._event(Event(number, kind, sentence, sentence != line), match.groupdict())
        return None

    def continuing(self, event: Event, line: str) -> Event | None:
        """The event, with this line as its list of cards. Some pasted logs have a dash for the bullet."""
        names = line[2:].split(", ")
        wants_list = event.kind in ("opening hand", "moved", "benched", "detached") and not event.cards
        if wants_list and line[0] in "•*-" and len(names) == event.number and len(line) <= MAX_LINE:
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
        return event._replace(
            player=self._players.get(said.get("player", ""), "A"),
            owner=self._players.get(said.get("owner", "")),
            subject=self._name(said.get("subject", "")),
            target=self._name(said.get("target", "")),
            cards=cards,
            number=number if kind in ("used", "took", "healed", "total") else min(number, _MOST_CARDS),
            word=said.get("word", ""),
            place=PLACES.get(said.get("place", ""), ""),
            modifier=said.get("modifier", ""),
        )

    def _name(self, written: str) -> Name:
        if not written:
            return NOBODY
        with_id = _WITH_ID.fullmatch(written)
        live_id, text = with_id.groups() if with_id else ("", written)
        return Name(text, self._key_of(text), live_id)
