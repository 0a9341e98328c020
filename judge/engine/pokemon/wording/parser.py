"""A backtracking parser for clauses written as templates.

In a template, `<NAME>` is a phrase of that category and `{a|b}` is one of these words: each is passed to the
clause's builder, as None if it was skipped. `[a]` is optional, `(a|b)` is either, and `a~` may end in -s.
`#NAME` is a set formula, and `$NAME` a short phrase. Of two ways to read the same words, the earlier clause
wins, and then the longer first phrase.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from string import Template
from typing import Any, NamedTuple

from judge.engine.pokemon.wording.formulas import FORMULAS, Formula
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.phrases import PHRASES

Builder = Callable[..., Any]
"""Gives None to refuse words that fit the template and make no sense."""
Scanner = Callable[[Lexicon, Sequence[str], int], Iterator[tuple[int, Any]]]
_PIECE = re.compile(r"<\w+>|\\.|[][(){}|]|[^][(){}|<\s\\]+")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
MAX_DEPTH = 40
MAX_STEPS = 20_000


class TangledError(Exception):
    """The words nest more deeply, or can be grouped in more ways, than those of any card."""


class Choice(NamedTuple):
    opener: str
    options: tuple["Pattern", ...]
    captures: tuple[int, ...]
    """How many each option gives."""


Pattern = tuple[frozenset[str] | str | Formula | Choice, ...]
"""A set is one word's spellings, and a string is a category."""


class Clause(NamedTuple):
    name: str
    pattern: Pattern
    build: Builder


class Parsed(NamedTuple):
    value: Any
    clauses: frozenset[str]


CLAUSES: dict[str, list[Clause]] = defaultdict(list)
SCANNERS: dict[str, Scanner] = {}
_NO_CLAUSES: frozenset[str] = frozenset()


def clause(category: str, template: str, build: Builder) -> None:
    pieces = iter(_PIECE.findall(Template(template).substitute(PHRASES)))
    CLAUSES[category].append(Clause(f"{category}: {template}", _options(pieces, "")[0], build))


def constant(category: str, template: str, meaning: object) -> None:
    clause(category, template, lambda: meaning)


def _options(pieces: Iterator[str], closer: str) -> tuple[Pattern, ...]:
    options: list[list[frozenset[str] | str | Formula | Choice]] = [[]]
    for piece in pieces:
        if piece == closer:
            break
        if piece == "|":
            options.append([])
        elif piece in _CLOSERS:
            inner = _options(pieces, _CLOSERS[piece])
            options[-1].append(Choice(piece, inner, tuple(map(_captures, inner))))
        elif piece.startswith("#"):
            options[-1].append(FORMULAS[piece[1:]])
        elif piece.startswith("<"):
            options[-1].append(piece[1:-1])
        else:
            word = piece.removeprefix("\\").casefold()
            stem = word.removesuffix("~")
            inflected = {"have": "has", "don't": "doesn't", "is": "are"}.get(stem) or stem + (
                "es" if stem.endswith(("ch", "o")) else "s"
            )
            options[-1].append(frozenset({stem, inflected} if word != stem else {word}))
    return tuple(map(tuple, options))


def _captures(pattern: Pattern) -> int:
    nested = (1 if part.opener == "{" else sum(part.captures) for part in pattern if isinstance(part, Choice))
    return sum(isinstance(part, str) for part in pattern) + sum(nested)


_Match = tuple[int, tuple[Any, ...], frozenset[str]]


class Parser:
    def __init__(self, words: Sequence[str], lexicon: Lexicon) -> None:
        self.words, self._lexicon = words, lexicon
        self._folded = [word.casefold() for word in words]
        self._found: dict[tuple[str, int], list[tuple[int, Parsed]]] = {}
        self._depth = self._steps = 0
        self.furthest = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS or self._depth > MAX_DEPTH:
            raise TangledError

    def phrases(self, category: str, start: int) -> list[tuple[int, Parsed]]:
        """One reading for each place where such a phrase could end, the longest first."""
        if start >= len(self.words):
            return []
        if (category, start) not in self._found:
            self._depth += 1
            by_end: dict[int, Parsed] = {}
            for end, value in (
                SCANNERS[category](self._lexicon, self.words, start) if category in SCANNERS else ()
            ):
                by_end[end] = Parsed(value, _NO_CLAUSES)
            for name, pattern, build in CLAUSES.get(category, ()):
                if isinstance(pattern[0], frozenset) and self._folded[start] not in pattern[0]:
                    continue
                for end, captured, used in self._match(pattern, 0, start):
                    if end not in by_end and (value := build(*captured)) is not None:
                        by_end[end] = Parsed(value, used | {name})
            self._depth -= 1
            self._found[category, start] = sorted(by_end.items(), key=lambda item: -item[0])
        return self._found[category, start]

    def _match(self, pattern: Pattern, index: int, at: int) -> Iterator[_Match]:
        self.step()
        while index < len(pattern) and isinstance(word := pattern[index], frozenset):
            if at >= len(self.words) or self._folded[at] not in word:
                return
            index, at = index + 1, at + 1
            self.furthest = max(self.furthest, at)
        if index == len(pattern):
            yield at, (), _NO_CLAUSES
            return
        part = pattern[index]
        assert not isinstance(part, frozenset)
        for middle, captured, used in self._match_part(part, at):
            for end, rest, more in self._match(pattern, index + 1, middle):
                yield end, captured + rest, used | more

    def _match_part(self, part: str | Formula | Choice, at: int) -> Iterator[_Match]:
        if isinstance(part, str):
            yield from ((end, (parsed.value,), parsed.clauses) for end, parsed in self.phrases(part, at))
            return
        if isinstance(part, Formula):
            if Formula.of(self._folded[at : at + part.length]) == part:
                yield at + part.length, (), _NO_CLAUSES
            return
        for place, option in enumerate(part.options):
            before, after = (None,) * sum(part.captures[:place]), (None,) * sum(part.captures[place + 1 :])
            for end, captured, used in self._match(option, 0, at):
                words = (" ".join(self._folded[at:end]),)
                yield end, words if part.opener == "{" else before + captured + after, used
        if part.opener == "[":
            yield at, (None,) * sum(part.captures), _NO_CLAUSES
