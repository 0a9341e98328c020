"""One game's lines as events. The opening hands give its language and the players' handles."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_LINE
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.grammar import Grammar
from judge.engine.pokemon.live.languages import HEADINGS, LANGUAGES
from judge.engine.pokemon.live.languages.language import Language
from judge.engine.pokemon.live.pasted import FOREIGN_HAND, LINE_BREAK, START, TURN, games_in, plain

MAX_LINES = 3000
_SENTENCE = re.compile(r"(?:\S+ ){2}.*\w[.!]")


class Log(NamedTuple):
    language: Language
    handles: tuple[str, str]
    """Player A is the first to draw an opening hand."""
    events: list[Event]
    last_line: int
    ending: Event | None = None
    garbled: Event | None = None
    """The line at which reading had to stop."""
    after_the_end: int = 0
    """The first turn's heading after the game has ended, if there is one."""


def parse(text: str, key_of: Callable[[Language, str, str], str]) -> Log:
    """`key_of` takes a card's name and its id."""
    if (count := len(games_in(text))) > 1:
        raise UnreadableError(
            say("This log holds {number} games, and a dispute is one. Open it as a new log.", number=count)
        )
    if len(LINE_BREAK.split(text.strip())) > MAX_LINES:
        raise UnreadableError(say("A game's log has at most {most} lines.", most=MAX_LINES))
    numbered = enumerate(map(plain, LINE_BREAK.split(text)), start=1)
    lines = [(number, line) for number, line in numbered if line]
    language, handles = _opening(text.lstrip(), lines)
    grammar, events = Grammar(language, handles, cache(partial(key_of, language))), list[Event]()
    for number, line in lines:
        event = grammar.read(number, line)
        if event is None and events and (listing := grammar.continuing(events[-1], line)):
            events[-1] = listing
        elif event is None and line[0] in "•*":
            continue
        elif event is None and (_is_unknown_sentence(line) or not events):
            events.append(Event(number, "unread", line[:200], line[0] == "-"))
        elif event is None:
            return Log(language, handles, events, number, garbled=Event(number, "unread", line))
        elif event.kind == "ending" or (event.kind == "tiebreaker" and any(e.kind == "turn" for e in events)):
            later = (at for at, each in lines if at > number and TURN.search(each))
            return Log(language, handles, events, number, event, after_the_end=next(later, 0))
        elif event.kind != "noise":
            events.append(event)
    return Log(language, handles, events, lines[-1][0])


def _is_unknown_sentence(line: str) -> bool:
    """Live has shapes of line that we have not met, and those should not end a replay."""
    return len(line) <= MAX_LINE and "\ufffd" not in line and bool(_SENTENCE.fullmatch(line))


def _opening(text: str, lines: Sequence[tuple[int, str]]) -> tuple[Language, tuple[str, str]]:
    for language in LANGUAGES:
        hand = re.compile(f"(.{{1,100}}) {language.hand}")
        found = list(dict.fromkeys(match[1] for _, line in lines if (match := hand.fullmatch(line))))
        if len(found) >= 2:
            return language, (found[0], found[1])
    start, known = START.match(text), [each.name for each in LANGUAGES]
    named = HEADINGS[start[1]] if start else "another language" * bool(FOREIGN_HAND.search(text[:2000]))
    if named and named not in known:
        raise UnreadableError(
            say(
                "This Pokémon TCG Live log is in {named}. Logs are read in {known} and {last}. Live "
                "writes a log in the language of its client.",
                named=named,
                known=", ".join(known[:-1]),
                last=known[-1],
            )
        )
    cause = say("This Pokémon TCG Live log lacks a line for each player's opening hand, which names them.")
    raise UnreadableError(cause, lines[:10][-1][0] if lines else None)
