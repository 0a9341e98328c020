"""The engine says `Player A` and `Pyrin (a1)`. A page says the names that people know."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.phrases import Slot
from judge.engine.kernel.questions import PIECE_ID
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import PLAYERS
from judge.engine.kernel.trace import Trace

PLAYER_NAMED = re.compile(r"\bPlayer ([AB])\b")
PIECE_NAMED = re.compile(r" \(([ab][0-9]{1,4})\)")


class Names(NamedTuple):
    players: Mapping[str, str]
    twins: Mapping[str, str] | None = None
    """By id, what tells a card from another of its name. With None, the ids themselves have to."""

    def say(self, text: str) -> str:
        if (twins := self.twins) is not None:
            text = PIECE_NAMED.sub(lambda found: f" ({twins[found[1]]})" if found[1] in twins else "", text)
        return PLAYER_NAMED.sub(lambda found: self.players.get(found[1], found[0]), text)


def twins_in(traces: Iterable[Trace]) -> dict[str, str]:
    """A number for each card that meets its namesake on its own side; an owner, if across the table."""
    beside: dict[str, None] = {}
    across: dict[str, str] = {}
    for trace in traces:
        for board in (trace.steps[0].board, *(played.resolution.board for played in trace.played)):
            pieces = trace.rules.in_play(board)
            for piece in pieces:
                owners = [other.player for other in pieces if other.name == piece.name and other is not piece]
                if piece.player in owners:
                    beside[piece.id] = None
                if set(owners) - {piece.player}:
                    across[piece.id] = f"Player {piece.player}'s"
    numbers = {
        piece_id: str(number)
        for letter in "ab"
        for number, piece_id in enumerate((each for each in beside if each[0] == letter), 1)
    }
    return {each: " ".join(filter(None, (across.get(each), numbers.get(each)))) for each in across | numbers}


def spoken(rules: AnyRules, text: str, board: Any) -> str:
    """An action as the steps would put it, given the board that it was taken on."""
    phrase, words = rules.read_action(text)
    in_play = {piece.id: piece.name for piece in rules.in_play(board)}
    said = phrase.write(**{slot.name: _word(rules, slot, words[slot.name], in_play) for slot in phrase.slots})
    return said[0].upper() + said[1:]


def _word(rules: AnyRules, slot: Slot, word: str, in_play: Mapping[str, str]) -> str:
    if (slot.choices == PLAYERS or slot.kind == "target") and word.upper() in PLAYERS:
        return f"Player {word.upper()}"
    if slot.kind == "card":
        with suppress(UnreadableError):
            return str(rules.find_card(word).name)
    if slot.kind in ("piece", "target") and (found := PIECE_ID.match(word)):
        piece_id, written = found[1].lower(), word[found.end() :]
        name = in_play.get(piece_id, "")
        # As in the engine, the name wins where an edit has changed the ids.
        return (
            f"{name} ({piece_id})" if name and (not written or written.startswith(name)) else written or word
        )
    return word


def spoken_actions(trace: Trace, texts: Iterable[str]) -> list[str]:
    """Those that the replay does not reach are read on the board where it stops."""
    boards = [trace.steps[0].board, *(played.resolution.board for played in trace.played)]
    return [spoken(trace.rules, text, boards[min(n, len(boards) - 1)]) for n, text in enumerate(texts)]
