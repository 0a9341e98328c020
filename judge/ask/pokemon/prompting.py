"""Answers the engine's questions as the story would have them, and keeps what it answered."""

from collections.abc import Callable, Collection
from typing import Any

from judge.ask.pokemon.staging.stage import Cue
from judge.ask.pokemon.story import Story
from judge.engine.kernel.dispute import Answer
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.run import ILLEGAL
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Located

_SOME = 2
_PICKS_OF_A_KIND = 3
_SAID_YES = ("optional", "met", "paid", "evolved")


class Prompter:
    def __init__(
        self, story: Story, cue: Cue, history: bool, targets: Collection[str], *, insists: bool = False
    ) -> None:
        """With `insists`, what the question aims at is chosen even where the rules bar it."""
        self.story, self.cue, self._history, self._targets, self._insists = (
            story,
            cue,
            history,
            targets,
            insists,
        )
        self.given: dict[tuple[str, int], Answer] = {}
        self.asked: dict[str, tuple[Question[Any], str]] = {}
        """By the last word of the key, the first such question and its answer."""
        self.wanted = [each.card.function for each in story.subjects if each.is_taken]
        self.was_barred = self.was_chosen = False

    def to(self, question: Question[Any], occurrence: int) -> str | None:
        slot = question.key, occurrence
        if slot not in self.given and question.key != ILLEGAL and not question.manual:
            topic = question.key.rpartition(" ")[2]
            if (value := self._answer(topic, question, occurrence)) is None:
                return None
            self.given[slot] = Answer(*slot, value)
            self.asked.setdefault(topic, (question, value))
        return self.given[slot].value if slot in self.given else None

    def _answer(self, topic: str, question: Question[Any], occurrence: int) -> str | None:
        if topic == "card":
            return self._card(question, occurrence)
        if any(isinstance(option.meaning, Pokemon) for option in question.options):
            return self._pokemon(topic, question)
        if question.presumed and topic != "mode":
            return None
        if question.entry == "number":
            return str(self._number(topic, question))
        if [option.value for option in question.options] == ["yes", "no"]:
            return "yes" if self._is_so(topic, question.key) else "no"
        chosen = {
            "coin": "tails" if self.story.coin is False else "heads",
            "mode": str(self.cue.deed.mode or 1),
            "energy": "none",
            "underneath": str(Blank()),
        }
        named = {each.part.name for each in self.story.subjects if each.part}
        legal = [option.value for option in question.options if not option.barred]
        return chosen.get(topic) or next(iter(sorted(legal, key=lambda value: value not in named)), None)

    def _is_so(self, topic: str, key: str) -> bool:
        if topic == "earlier":
            return self._history
        if topic == "optional" and self.story.count == 0:
            return False
        return topic in _SAID_YES or topic in self.story.done or key in self.story.done

    def _number(self, topic: str, question: Question[Any]) -> int:
        least, most = question.bounds
        told = (
            self.story.count
            if self.story.count is not None or topic != "heads" or self.story.coin is not False
            else 0
        )
        usual = most if topic == "number" else 0 if topic == "amount" and not self._history else _SOME
        return max(least, min(most, usual if told is None else told))

    def _pokemon(self, topic: str, question: Question[Any]) -> str | None:
        by_id = {each.meaning.id: each for each in question.options if isinstance(each.meaning, Pokemon)}
        legal = [key for key, option in by_id.items() if not option.barred]
        if topic != "target":
            return None if question.presumed else by_id[legal[-1]].value
        if chosen := self._prefer(list(by_id.values()), lambda option: option.meaning.id in self._targets):
            return chosen
        aimed = next((key for key in (*self.cue.aims, *legal) if key in legal), None)
        return None if question.presumed else by_id[aimed].value if aimed else "none"

    def _card(self, question: Question[Any], occurrence: int) -> str | None:
        def is_wanted(option: Option[Any]) -> bool:
            card = option.meaning.card if isinstance(option.meaning, Located) else None
            return card is not None and card.function in self.wanted

        if chosen := self._prefer(list(question.options), is_wanted):
            return chosen
        if question.presumed:
            return None
        legal = [option for option in question.options if not option.barred]
        most = _PICKS_OF_A_KIND * 2 if self.story.count is None else self.story.count
        told = {each.card for each in self.story.subjects}

        def rank(option: Option[Any]) -> tuple[bool, bool]:
            """A card that the question names is the last to be spent on a cost."""
            at = option.meaning
            is_told = isinstance(at, Located) and at.card in told and at.spot.player == self.cue.player
            is_spare = (
                at is None or not isinstance(at, Located) or at.card is None or at.spot.zone != "attached"
            )
            return (at is None) != (occurrence > most), is_told or (is_spare and option.value != "unknown")

        named_on_them = (
            each
            for each in legal
            if isinstance(each.meaning, Located)
            and each.meaning.card in told
            and each.meaning.spot.player != self.cue.player
        )
        return next((each.value for each in (*named_on_them, *sorted(legal, key=rank))), None)

    def _prefer(self, options: list[Option[Any]], is_wanted: Callable[[Option[Any]], bool]) -> str | None:
        for option in filter(is_wanted, options):
            if not option.barred:
                self.was_chosen = True
                return option.value
            self.was_barred = True
            if self._insists:
                return option.value
        return None
