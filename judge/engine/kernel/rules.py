"""What a game gives the kernel, and the one entry point that resolves an action."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol

from cards.catalogue.index import CardIndex
from foundation.languages.marking import say, sentences
from judge.engine.kernel.checking import Check, Checker
from judge.engine.kernel.dispute import Entry
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.phrases import Command, Phrase, read_command
from judge.engine.kernel.picture import Picture
from judge.engine.kernel.piles import CardT
from judge.engine.kernel.questions import Answers, Option, Question
from judge.engine.kernel.run import Decision, Finished, NoAnswers, Outcome, Run, Stop, Stopped
from judge.engine.kernel.sayings import joined_by_or
from judge.engine.kernel.sheet import Layout, Sheet
from judge.engine.kernel.steps import BoardT, Breach, Player, Step

_MOST_LISTED = 8


class Coverage(NamedTuple):
    status: Literal["full", "unchecked", "partial", "manual"]
    """`unchecked` plays in full, by a reading that was compiled here and that nobody has reviewed."""
    missing: str | None = None


class Described(NamedTuple):
    """One part of a card, and what the engine takes it to do."""

    heading: str
    words: str
    is_modelled: bool


class Offer(NamedTuple):
    """An action that the page can enter with one tap."""

    text: str
    label: str
    objection: str = ""
    """Every rule that it breaks, whatever is still unknown."""
    depends: str = ""
    """What must be known before it can be called legal."""


class InPlay(NamedTuple):
    id: str
    player: Player
    name: str
    """As the steps call it."""


class Resolution(NamedTuple, Generic[BoardT]):
    board: BoardT
    steps: Sequence[Step[BoardT]]
    decisions: Sequence[Decision]
    stop: Stop | None
    applied: frozenset[tuple[str, object]]

    @property
    def outcome(self) -> Outcome:
        return self.stop.outcome if self.stop else "done"


class Referee(Protocol[BoardT, CardT]):
    """The part of `Rules` that a game's mechanics call back, so that they need not import their own rules."""

    loop_source: ClassVar[str]
    cards: CardIndex[CardT]

    def find_card(self, text: str) -> CardT: ...

    def write_card(self, card: CardT) -> str: ...

    def coverage(self, card: CardT) -> Coverage: ...

    def by_hand(self, run: Run[BoardT], name: str, prompt: str, source: str) -> None: ...


class Rules(ABC, Generic[BoardT, CardT]):
    layout: ClassVar[Layout]
    actions: ClassVar[tuple[Phrase, ...]]
    overrides: ClassVar[tuple[Phrase, ...]]
    records: ClassVar[tuple[Phrase, ...]] = ()
    """Actions that only the reader of a log writes."""
    board_source: ClassVar[str]
    """Cited for the board as entered, and for an action that names a card which is not on it."""
    loop_source: ClassVar[str]
    unlisted_advice: ClassVar[str] = ""
    """How to enter a card that the catalogue lacks, where the game has a way."""

    def __init__(self, cards: CardIndex[CardT]) -> None:
        self.cards = cards

    @abstractmethod
    def candidates(self, text: str) -> Sequence[CardT]:
        """The different cards that this name or number could mean."""

    @abstractmethod
    def write_card(self, card: CardT) -> str:
        """Text that means this card alone."""

    @abstractmethod
    def coverage(self, card: CardT) -> Coverage: ...

    @abstractmethod
    def build_board(self, sheet: Sheet[CardT]) -> BoardT: ...

    @abstractmethod
    def board_faults(self, board: BoardT) -> Iterator[tuple[str, Breach]]:
        """What no legal game could have led to, each with the piece id or board key that shows it."""

    @abstractmethod
    def assumptions(self, board: BoardT) -> list[str]: ...

    @abstractmethod
    def caveats(self, board: BoardT) -> list[str]:
        """What is in play that the engine cannot take into account."""

    @abstractmethod
    def perform(self, run: Run[BoardT], command: Command) -> None:
        """Tests the action, calls `run.checked()`, and then carries it out."""

    @abstractmethod
    def possible_actions(self, board: BoardT) -> Iterator[Offer]:
        """Actions worth trying, legal or not."""

    @abstractmethod
    def plays_of(self, board: BoardT, card: CardT) -> Iterator[Offer]:
        """What the turn player might do with this card from the hand."""

    @abstractmethod
    def in_play(self, board: BoardT) -> list[InPlay]: ...

    @abstractmethod
    def draw(self, board: BoardT) -> Picture: ...

    def describe(self, card: CardT) -> Sequence[Described]:
        """Empty where a game has no words for its cards."""
        return ()

    def unchecked_text(self, board: BoardT) -> list[str]:
        """Those caveats that are about text which is played by a reading that nobody has reviewed."""
        return []

    def find_card(self, text: str, likeliest: Sequence[CardT] = ()) -> CardT:
        """Where it could be several cards, the refusal lists the likeliest first, and then the newest."""
        found = self.candidates(text)
        if len(found) == 1:
            return found[0]
        if found:
            ranked = list(dict.fromkeys([*reversed(likeliest), *reversed(found)]))
            listed = "; ".join(self.write_card(card) for card in ranked[:_MOST_LISTED])
            raise UnreadableError(
                say(
                    "{text} could be {number} different cards, such as: {listed}.",
                    text=quoted(text),
                    number=len(found),
                    listed=listed,
                )
            )
        close = self.cards.close_names(text)
        hint = say("Did you mean {choices}?", choices=joined_by_or(close)) if close else self.unlisted_advice
        raise UnreadableError(
            sentences(say("No card in the catalogue is called {text}.", text=quoted(text)), hint)
        )

    def read_sheet(self, entries: Sequence[Entry]) -> Sheet[CardT]:
        return Sheet(entries, self.layout, self.find_card)

    def phrases_for(self, text: str) -> Sequence[Phrase]:
        return self.records if self.records and text.startswith("the log ") else self.actions + self.overrides

    def read_action(self, text: str, phrases: Sequence[Phrase] = ()) -> Command:
        command = read_command(text, phrases or self.phrases_for(text))
        for slot in command.phrase.slots:
            if slot.kind == "card":
                self.find_card(command.words[slot.name])
        return command

    def resolve(self, board: BoardT, action: Command, answers: Answers) -> Resolution[BoardT]:
        run = Run(board, answers, self.loop_source)
        stop = None
        try:
            self.perform(run, action)
        except Finished:
            pass
        except Stopped as stopped:
            stop = stopped.stop
        except UnreadableError as error:
            stop = Stop("manual", error.cause, self.board_source)
        # Copied, since a question that is kept can still reach the run.
        return Resolution(run.board, list(run.steps), list(run.decisions), stop, frozenset(run.applied))

    def check(self, board: BoardT, action: Command, answers: Answers | None = None) -> Check:
        """Legal, illegal or depends, by the very tests that doing the action applies."""
        if action.phrase in self.overrides:
            return Check("legal")
        return Checker(board, lambda run: self.perform(run, action), answers, self.loop_source).check({})

    def silent_run(self, board: BoardT) -> Run[BoardT]:
        """For reading a board, with nobody there to answer questions."""
        return Run(board, NoAnswers(), self.loop_source)

    def offers(self, board: BoardT) -> list[Offer]:
        """The possible actions, each with the rules that it breaks or the questions that it depends on."""
        offers = []
        for offer in self.possible_actions(board):
            check = self.check(board, self.read_action(offer.text))
            broken = check.breaches if check.verdict == "illegal" else ()
            offers.append(
                offer._replace(
                    objection=sentences(*(breach.message for breach in broken)),
                    depends=sentences(*(each.prompt for each in check.questions)) or check.problem,
                )
            )
        return offers

    def by_hand(self, run: Run[BoardT], name: str, prompt: str, source: str) -> None:
        """Stops for the judge, who changes the board an override at a time until the card is resolved."""
        done: Option[Command | None] = Option("done", None, say("Nothing more to change"))
        question = Question(
            f"{name} by hand", prompt, source, (done,), "override", self._override, manual=True
        )
        while command := run.ask(question):
            self.perform(run, command)
        run.note(say("The judge has resolved {name} by hand.", name=name), source, "judge")

    def _override(self, text: str) -> Option[Command | None]:
        return Option(text, self.read_action(text, self.overrides))


AnyRules = Rules[Any, Any]
