"""One action being resolved. It stops at the first thing it cannot know, and is later run again."""

from typing import Any, Generic, Literal, NamedTuple, NoReturn, TypeVar

from foundation.languages.marking import say, sentences
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Answers, Option, Question, Reading
from judge.engine.kernel.steps import BoardT, Breach, Step, StepKind

T = TypeVar("T")
Outcome = Literal["done", "question", "illegal", "manual"]
STEP_BUDGET = 2000
ILLEGAL = "illegal"
IN_DOUBT = "in doubt"
"""In place of a ruling, where a log may have left the board wrong."""
_RULINGS = (
    Option("let stand", True, say("It was carried out: see what followed")),
    Option("take back", False, say("It was stopped before it did anything")),
)


class Decision(NamedTuple):
    """A question that was answered."""

    question: Question[Any]
    occurrence: int
    chosen: Option[Any]
    recorded: bool
    """False where the answer was presumed."""
    steps_before: int


class Stop(NamedTuple):
    """Why an action could not be finished."""

    outcome: Outcome
    message: str
    source: str
    question: Question[Any] | None = None
    occurrence: int = 1
    problem: str = ""
    """What was wrong with the answer on record."""


class Stopped(Exception):  # noqa: N818 - stopping is the ordinary way to ask
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


class Finished(Exception):  # noqa: N818
    """Nothing more of the action happens: the game has ended, or the action was taken back."""


def as_recorded(question: Question[Any], text: str) -> str:
    """An answer as a dispute file writes it. Raises UnreadableError if it is no answer to this question."""
    try:
        return question.interpret(text).value
    except Stopped:
        return text  # it was read, and whether it is allowed turns on a question still to come


class NoAnswers:
    def to(self, question: Question[Any], occurrence: int) -> str | None:
        return None


class Run(Generic[BoardT]):
    def __init__(self, board: BoardT, answers: Answers, loop_source: str) -> None:
        self.board = board
        self.steps: list[Step[BoardT]] = []
        self.decisions: list[Decision] = []
        self.applied: set[tuple[str, object]] = set()
        """Each ability that did something, with its card's function id."""
        self.log_line: int | None = getattr(answers, "log_line", None)
        """Set where the action was read from a game's log."""
        self._start = board
        self._answers = answers
        self._loop_source = loop_source
        self._occurrences: dict[str, int] = {}
        self._readings: dict[Reading, bool] = {}

    def change(self, board: BoardT, text: str, source: str, kind: StepKind = "rule", seen: str = "") -> None:
        if len(self.steps) >= STEP_BUDGET:
            self.give_up(say("This action had not ended after {most} steps", most=STEP_BUDGET))
        self.board = board
        self.steps.append(Step(text, source, board, kind, seen))

    def note(self, text: str, source: str, kind: StepKind = "rule", seen: str = "") -> None:
        """A step that changes nothing, which includes saying why something did not happen."""
        self.change(self.board, text, source, kind, seen)

    def give_up(self, symptom: str) -> NoReturn:
        raise Stopped(
            Stop(
                "manual",
                say("{symptom}, so this may be an endless loop.", symptom=symptom),
                self._loop_source,
            )
        )

    def ask(self, question: Question[T]) -> T:
        chosen = self._decide(question, "manual" if question.manual else "question")
        if chosen.barred:
            self.breach(*chosen.barred)
        return chosen.meaning

    def consult(self, question: Question[T]) -> Option[T] | None:
        """The answer on record, if there is one. Nobody is stopped for it."""
        occurrence = self._occurrences.get(question.key, 0) + 1
        if (written := self._answers.to(question, occurrence)) is None:
            self._occurrences[question.key] = occurrence
            return None
        return self._take(question, "question", written)

    def breach(self, message: str, source: str) -> None:
        """Flags a broken rule. Returns only if the judge lets it stand."""
        if self.log_line:
            if self.consult(Question("objection", message, source, (Option(IN_DOUBT, True),))):
                self.note(
                    say("{message} The log may have left that in doubt, so play goes on.", message=message),
                    source,
                    "reading",
                )
                return
            message = say("Log line {log_line}: {message}", log_line=self.log_line, message=message)
        self.note(message, source, "fault")
        if self._decide(Question(ILLEGAL, message, source, _RULINGS), "illegal").meaning:
            self.note(say("The judge lets this stand, to see what followed."), source, "judge")
        else:
            self.change(self._start, say("The judge has the whole action taken back."), source, "judge")
            raise Finished

    def checked(self) -> None:
        """Marks the end of the action's tests. What is asked later has no bearing on its being allowed."""

    def require(self, breach: Breach | None) -> None:
        if breach:
            self.breach(*breach)

    def takes_usual(self, reading: Reading) -> bool:
        """Says which reading is taken, once an action."""
        if reading not in self._readings:
            options = (Option("usual", True, reading.usual), Option("other", False, reading.other))
            key = f"reading of {reading.name}"
            usual = self.ask(Question(key, reading.doubt, reading.source, options, presumed=options[0]))
            self._readings[reading] = usual
            taken = (
                say("Reading taken: {usual}", usual=reading.usual)
                if usual
                else say("The judge's reading: {other}", other=reading.other)
            )
            self.note(sentences(reading.doubt, taken), reading.source, "reading")
        return self._readings[reading]

    def _decide(self, question: Question[T], outcome: Outcome) -> Option[T]:
        written = self._answers.to(question, self._occurrences.get(question.key, 0) + 1)
        return self._take(question, outcome, written)

    def _take(self, question: Question[T], outcome: Outcome, written: str | None) -> Option[T]:
        occurrence = self._occurrences[question.key] = self._occurrences.get(question.key, 0) + 1
        problem = ""
        try:
            chosen = question.presumed if written is None else question.interpret(written)
        except UnreadableError as error:
            chosen, problem = None, error.cause
        if chosen is None:
            raise Stopped(Stop(outcome, question.prompt, question.source, question, occurrence, problem))
        self.decisions.append(Decision(question, occurrence, chosen, written is not None, len(self.steps)))
        return chosen
