"""The dispute file. Its first line gives a version, and every version ever written must stay readable."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from cards.catalogue.names import fold
from foundation.languages.marking import say
from judge.engine.kernel.dispute import WHAT_HAPPENED, Action, Answer, Branch, Dispute, Entry
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.sayings import joined_by_or

VERSION = 1
MAX_BYTES = 1_000_000
MAX_LINE = 2000
MAX_BOARD_LINES = 200
MAX_ACTIONS = 2000
MAX_BRANCHES = 10
TOO_LARGE = say("The file is over 1 MB, which is the limit for a dispute.")

_FIRST_LINE = re.compile(r"floorjudge dispute ([0-9]{1,6})", re.IGNORECASE)
_HEADING = re.compile(r"\[ ?(?:(board)|play(?: ?: ?(.*?))?) ?\]", re.IGNORECASE)
_NUMBERED_KEY = re.compile(r"(.*?) ?# ?([1-9][0-9]{0,3})")
LINE_BREAK = re.compile(r"\r\n|\r|\n")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b-\u200f\u2060\ufeff]")
_BULLETS = "-–—•*"
_HEADER_KEYS = ("game", "title", "playera", "playerb")
Lines = list[tuple[int, str]]


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def read_dispute(text: str, games: Collection[str]) -> Dispute:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    lines = list(_meaningful_lines(text))
    _check_version(lines)
    header: Lines = []
    board: Lines = []
    plays: list[tuple[str, Lines]] = []
    section = header
    for number, line in lines[1:]:
        if not line.startswith("["):
            section.append((number, line))
        elif not (heading := _HEADING.fullmatch(line)):
            raise UnreadableError(
                say("{text} is not a section. Use [board] or [play].", text=quoted(line)), number
            )
        elif heading[1]:
            section = board
        elif len(plays) == MAX_BRANCHES:
            raise UnreadableError(
                say("A dispute holds at most {most} lines of play.", most=MAX_BRANCHES), number
            )
        else:
            section = []
            plays.append((heading[2] or WHAT_HAPPENED, section))
    if len(board) > MAX_BOARD_LINES:
        raise UnreadableError(
            say("A board has at most {most} lines.", most=MAX_BOARD_LINES), board[MAX_BOARD_LINES][0]
        )
    about = _read_header(header, games, lines[0][0])
    return Dispute(
        fold(about["game"]),
        about.get("title", ""),
        (about.get("playera", ""), about.get("playerb", "")),
        tuple(Entry(*_key_and_value(line, number, "A life: 7"), number) for number, line in board),
        tuple(Branch(name, _read_actions(play)) for name, play in plays) or (Branch(),),
    )


def write_dispute(dispute: Dispute) -> str:
    about = zip(("title", "player A", "player B"), (dispute.title, *dispute.player_names), strict=True)
    lines = [f"floorjudge dispute {VERSION}", f"game: {dispute.game}"]
    lines += [f"{key}: {value}" for key, value in about if value]
    lines += ["", "[board]", *(f"{entry.key}: {entry.value}" for entry in dispute.board)]
    for branch in dispute.branches:
        lines += ["", "[play]" if branch.name == WHAT_HAPPENED else f"[play: {branch.name}]"]
        for action in branch.actions:
            lines += [action.text, *_write_answers(action)]
    return "".join(f"{tidy(line)}\n" for line in lines)


def write_key(key: str, occurrence: int, *, numbered: bool = False) -> str:
    return key.replace(":", "") + (f" #{occurrence}" if numbered or occurrence > 1 else "")


def _write_answers(action: Action) -> Iterator[str]:
    written: set[str] = set()
    for answer in action.answers:
        # A first answer given after a second needs its number, or it would be read as the third.
        key = write_key(answer.key, answer.occurrence, numbered=answer.key in written)
        written.add(answer.key)
        yield f"- {key}: {answer.value}"


def _meaningful_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(LINE_BREAK.split(text), start=1):
        line = tidy(raw)
        if len(line) > MAX_LINE:
            raise UnreadableError(say("A line has at most {most} characters.", most=MAX_LINE), number)
        if line and not line.startswith("#"):
            yield number, line


def _check_version(lines: Lines) -> None:
    if not lines:
        raise UnreadableError(say("The file is empty."))
    number, line = lines[0]
    if not (first := _FIRST_LINE.fullmatch(line)):
        raise UnreadableError(
            say("A dispute starts with “floorjudge dispute 1”, not {text}.", text=quoted(line)), number
        )
    if not 1 <= int(first[1]) <= VERSION:
        cause = say(
            "This Floorjudge reads dispute files up to version {known_version}, and this is version "
            "{version}.",
            known_version=VERSION,
            version=first[1],
        )
        raise UnreadableError(cause, number)


def _key_and_value(line: str, number: int, example: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in line.partition(":"))
    if not key or not value:
        raise UnreadableError(
            say(
                "{text} needs a name, a colon and a value, like “{example}”.",
                text=quoted(line),
                example=example,
            ),
            number,
        )
    return key, value


def _read_header(lines: Lines, games: Collection[str], first_line: int) -> dict[str, str]:
    about: dict[str, str] = {}
    for number, line in lines:
        key, value = _key_and_value(line, number, "game: palworld")
        if fold(key) not in _HEADER_KEYS:
            cause = say(
                "{key} is not game, title, player A or player B. Is [board] missing above it?",
                key=quoted(key),
            )
            raise UnreadableError(cause, number)
        if fold(key) in about:
            raise UnreadableError(say("{key} is given twice.", key=quoted(key)), number)
        about[fold(key)] = value
        if fold(key) == "game" and fold(value) not in games:
            raise UnreadableError(
                say("{text} is not a game. Use {choices}.", text=quoted(value), choices=joined_by_or(games)),
                number,
            )
    if "game" not in about:
        raise UnreadableError(say("The game is missing. Add a line like “game: palworld”."), first_line)
    return about


def _read_actions(lines: Lines) -> tuple[Action, ...]:
    grouped: list[tuple[int, str, Lines]] = []
    for number, line in lines:
        if line[0] not in _BULLETS:
            if len(grouped) == MAX_ACTIONS:
                raise UnreadableError(
                    say("A line of play has at most {most} actions.", most=MAX_ACTIONS), number
                )
            grouped.append((number, line, []))
        elif grouped:
            grouped[-1][2].append((number, line[1:]))
        else:
            raise UnreadableError(say("An answer must come under the action that it belongs to."), number)
    return tuple(Action(text, _read_answers(answers), number) for number, text, answers in grouped)


def _read_answers(lines: Lines) -> tuple[Answer, ...]:
    answers: dict[tuple[str, int], Answer] = {}
    latest: dict[str, int] = {}
    for number, line in lines:
        key, value = _key_and_value(line, number, "- block: none")
        if numbered := _NUMBERED_KEY.fullmatch(key):
            answer = Answer(numbered[1], int(numbered[2]), value, number)
        else:
            answer = Answer(key, latest.get(fold(key), 0) + 1, value, number)
        if answer.slot in answers:
            raise UnreadableError(say("{key} is answered twice.", key=quoted(key)), number)
        answers[answer.slot] = answer
        latest[fold(answer.key)] = answer.occurrence
    return tuple(answers.values())
