"""Whether an action is allowed, found without doing it.

The action's own tests are run on a trial, which notes each breach and goes on. Where one of them asks
something, every answer is tried, so that what is unknown cannot hide a rule that is broken anyway.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, Literal, NamedTuple

from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Answers, Question
from judge.engine.kernel.run import Finished, Run, Stopped
from judge.engine.kernel.steps import BoardT, Breach

_MOST_TRIALS = 256
Supposed = Mapping[tuple[str, int], str]


class Check(NamedTuple):
    verdict: Literal["legal", "illegal", "depends"]
    breaches: tuple[Breach, ...] = ()
    """If illegal, every rule that is broken. If it depends, those that some answer would break."""
    questions: tuple[Question[Any], ...] = ()
    """What it depends on."""
    problem: str = ""
    """Why the engine cannot tell, where no question would settle it."""


class _Supposing(NamedTuple):
    given: Answers | None
    supposed: Supposed

    def to(self, question: Question[Any], occurrence: int) -> str | None:
        supposed = self.supposed.get((question.key, occurrence))
        return supposed or (None if self.given is None else self.given.to(question, occurrence))


class _Trial(Run[BoardT]):
    def __init__(self, board: BoardT, answers: _Supposing, loop_source: str) -> None:
        super().__init__(board, answers, loop_source)
        self.breaches: dict[Breach, None] = {}
        self.is_checked = False
        self._has_choices = answers.given is not None

    def breach(self, message: str, source: str) -> None:
        self.breaches[Breach(message, source)] = None

    def checked(self) -> None:
        self.is_checked = True
        if not self._has_choices:  # a choice on record may yet be one that is not allowed
            raise Finished


class Checker(Generic[BoardT]):
    def __init__(
        self, board: BoardT, perform: Callable[[Run[BoardT]], None], answers: Answers | None, loop_source: str
    ) -> None:
        self._board = board
        self._perform = perform
        self._answers = answers
        self._loop_source = loop_source
        self._trials = 0

    def check(self, supposed: Supposed) -> Check:
        self._trials += 1
        trial = _Trial(self._board, _Supposing(self._answers, supposed), self._loop_source)
        problem = ""
        try:
            self._perform(trial)
        except Finished:
            pass
        except UnreadableError as error:
            problem = error.cause
        except Stopped as stopped:
            question, problem = stopped.stop.question, stopped.stop.message
            if question and not trial.is_checked:
                return self._try_each(question, stopped.stop.occurrence, supposed, tuple(trial.breaches))
        if trial.breaches:
            return Check("illegal", tuple(trial.breaches))
        return Check("depends", problem=problem) if problem and not trial.is_checked else Check("legal")

    def _try_each(
        self, question: Question[Any], occurrence: int, supposed: Supposed, so_far: tuple[Breach, ...]
    ) -> Check:
        cases: list[Check] = []
        is_exhaustive = question.entry in ("", "number")
        for answer in _answers_to(question):
            if self._trials >= _MOST_TRIALS:
                is_exhaustive = False
                break
            cases.append(self.check({**supposed, (question.key, occurrence): answer}))
            if cases[-1].verdict != cases[0].verdict:
                break
        if is_exhaustive and cases and all(case.verdict == cases[0].verdict for case in cases):
            return _agreed(cases)
        if so_far:
            return Check("illegal", so_far)
        return _undecided(cases, question)


def _answers_to(question: Question[Any]) -> Iterator[str]:
    allowed = [option for option in question.options if not option.barred]
    yield from (option.value for option in allowed or question.options)
    if question.entry == "number":
        least, most = question.bounds
        # The two ends differ most often, which settles that it depends.
        yield from (str(number) for number in (most, *range(least, min(most, least + _MOST_TRIALS))))


def _agreed(cases: list[Check]) -> Check:
    """The same verdict whatever the answer. A breach that only some answers bring is left out."""
    if cases[0].verdict == "depends":
        return _undecided(cases)
    certain = tuple(each for each in cases[0].breaches if all(each in case.breaches for case in cases))
    return Check(cases[0].verdict, certain or _any_breach(cases))


def _undecided(cases: list[Check], *first: Question[Any]) -> Check:
    asked = {each.key: each for each in (*first, *(each for case in cases for each in case.questions))}
    problem = next((case.problem for case in cases if case.problem), "")
    return Check("depends", _any_breach(cases), tuple(asked.values()), problem)


def _any_breach(cases: Iterable[Check]) -> tuple[Breach, ...]:
    return tuple(dict.fromkeys(each for case in cases for each in case.breaches))
