"""Cuts a question into clauses: those that set the scene, and the one that is asked."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.ask.palworld.reading.clause import OPEN_WORDS, Clause
from judge.ask.palworld.reading.phrases import Cast
from judge.ask.palworld.reading.roles import is_entity, read_roles
from judge.ask.palworld.reading.wording import verb_in

_CONDITIONS = ("if", "when", "while", "after", "once", "because", "since")
_JOINS = (*_CONDITIONS, "so", "and", "but", "then", "though")
_STOPS = (",", ".", "?", "!", ";", ":")
_OPENERS = ("can", "do", "is", "must", *OPEN_WORDS)
_WEAK_VERBS = ("get", "have", "take", "use", "count", "cost")
_ASKS_IF_ALLOWED = re.compile(
    r"(is )?(that |this |#it )?(is )?(ok|okay|legal|allowed|fine)|"
    r"(can i )?do (that|this|#it)( work)?|do (that|this) trigger"
)
_PASSIVE_RELATIVE = re.compile(
    r"(?P<patient>#\d+) (?:that |which )?(?:is |get )?(?P<verb>\w+ed|lock|revive) (?:by|with) (?P<agent>#\S+)"
)
_ACTIVE_RELATIVE = re.compile(
    r"(?P<patient>#\d+) (?:that |which )?(?P<agent>#\S+|i) (?:just |already |have )?"
    r"(?P<verb>\w+ed|lock|hit|revive|reveal|rest|deploy|play)\b"
)
_BREAK = rf"(?<!\S)(?:[,.?;]|{'|'.join(_JOINS)})(?!\S)"


class Run(NamedTuple):
    """The words between one conjunction or stop and the next."""

    join: str
    words: list[str]
    sentence: int

    @property
    def is_main(self) -> bool:
        return self.join not in _CONDITIONS


def read_clauses(cast: Cast) -> tuple[list[Clause], Clause | None]:
    """The premises, and what is asked."""
    runs, asks = _with_asks(list(_runs(_with_relatives_first(cast.text).split())))
    premises: list[Clause] = []
    seen: list[Clause] = []
    asked = None
    for run in runs:
        first, *others = _clauses(cast, run, seen)
        if asked and asked is seen[-2] and _adds_to_a_list(run):
            asked.is_doubtful = True
        if asks and run is asks[0]:
            asked = first
            asked.is_doubtful |= len(asks) > 1 or any(other.verb != "attack" for other in others)
            premises += others
        elif not any(run is other for other in asks):
            premises += [first, *others]
    return premises, asked


def _adds_to_a_list(run: Run) -> bool:
    """In "does X kill Y and Z", only Y would be judged."""
    return run.is_main and all(map(is_entity, run.words))


def _with_asks(runs: list[Run]) -> tuple[list[Run], list[Run]]:
    """The runs that matter, and those of them that ask something."""
    kept = runs[:1] + [run for run in runs[1:] if not _ASKS_IF_ALLOWED.fullmatch(" ".join(run.words))]
    main = [run for run in kept if run.is_main]
    spoken = [run for run in main if any(map(verb_in, run.words))]
    if len(kept) < len(runs):
        asks = (spoken or main)[-1:]
        for run in asks:
            run.words.insert(0, "can")
        return kept, asks
    if asks := [run for run in main if run.words[0] in _OPENERS]:
        return runs, [_last_of_a_series(runs, asks[0]), *asks[1:]]
    figures = [run for run in main if {"power", "strike", "damage", "cost"} & set(run.words)]
    if figures and not any(_is_a_claim(word) for word in figures[-1].words):
        figures[-1].words.append("what")
        return runs, figures[-1:]
    last = [run for run in spoken if run.sentence == spoken[-1].sentence]
    return runs, last if len(last) == 1 else []


def _last_of_a_series(runs: Sequence[Run], ask: Run) -> Run:
    """In "can I attack and then use it", the question is about the use, given the attack."""
    for run in runs[runs.index(ask) + 1 :] if ask.words[0] == "can" else ():
        if run.join not in ("and", "then") or not any(map(verb_in, run.words[:3])):
            break
        run.words.insert(0, ask.words.pop(0))
        ask = run
    return ask


def _is_a_claim(word: str) -> bool:
    return verb_in(word) not in ("", "cost") or (word[-1].isdigit() and word[0] != "#")


def _with_relatives_first(text: str) -> str:
    """Turns "can a Pal rested by X block" into "after X rests a Pal, can that Pal block"."""
    found = _PASSIVE_RELATIVE.search(text) or _ACTIVE_RELATIVE.search(text)
    if not found or not (verb := verb_in(found["verb"])):
        return text
    before, after = text[: found.start()], text[found.end() :]
    around = f"{re.split(_BREAK, before)[-1]} {re.split(f'{_BREAK}| can | do ', after)[0]}".split()
    if not any(verb_in(word) or word == "is" for word in around):
        return text
    deed, rest = f"after {found['agent']} {verb} {found['patient']}", f"{before}{found['patient']}{after}"
    return f"{rest} , {deed}" if found["agent"] == "#it" else f"{deed} , {rest}"


def _runs(tokens: Sequence[str]) -> Iterator[Run]:
    run = Run("", [], 0)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        opens = token in ("what", "howmuch") or (token in ("can", "do") and is_entity(following))
        opens |= (token, following) in (("is", "#it"), ("do", "both"))
        is_new_question = opens and bool(run.words) and run.words[0] not in OPEN_WORDS
        if token in _STOPS or token in _JOINS or is_new_question:
            if run.words:
                yield run
            is_continued = token == "and" and not run.is_main and following not in _OPENERS
            join = run.join if is_continued else token if token in _JOINS else ""
            run = Run(join, [token] * is_new_question, run.sentence + (token in ".?!"))
        else:
            run.words.append(token)
    if run.words:
        yield run


def _clauses(cast: Cast, run: Run, seen: list[Clause]) -> list[Clause]:
    """One for each verb, which takes the card just before it as its subject."""
    tokens = run.words
    places = [
        place for place, token in enumerate(tokens) if verb_in(token) and not _is_a_state(tokens, place)
    ]
    places = [place for place in places if verb_in(tokens[place]) not in _WEAK_VERBS] or places[:1]
    starts = [0]
    for last, place in itertools.pairwise(places):
        starts.append(place - (is_entity(tokens[place - 1]) and place - 1 > last + 1))
    clauses = []
    for start, end, place in zip(starts, [*starts[1:], len(tokens)], places or [len(tokens)], strict=True):
        clause = read_roles(cast, tokens[start:end], place - start, seen)
        clause.join = run.join
        clauses.append(clause)
        seen.append(clause)
    return clauses


def _is_a_state(tokens: Sequence[str], place: int) -> bool:
    return tokens[place] == "rested" and not any(map(is_entity, tokens[place + 1 :])) and "can" not in tokens
