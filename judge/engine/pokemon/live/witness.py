"""Answers the engine's questions about one action from a beat of the log, and writes the answers down."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import Answer
from judge.engine.kernel.questions import Question
from judge.engine.kernel.run import ILLEGAL, IN_DOUBT
from judge.engine.kernel.steps import Breach
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.comparing import Comparer
from judge.engine.pokemon.mechanics.testimony import Figure
from judge.engine.pokemon.mechanics.zones import Picking
from judge.engine.pokemon.state.board import Board, Pokemon
from judge.engine.pokemon.state.game import Game

_MOST_TRIED = 31
_FIXED = {
    ILLEGAL: "let stand",
    "other text matters": "no",
    "other text allows": "yes",
    "first turn allowed": "yes",
    "evolves from it": "yes",
    "knocked out": "yes",
    "cost met": "yes",
}
"""Live enforces the rules, so unmodelled text is taken to allow what it shows, and to change no figure."""
_COPY = "pokemon:rules:attack.copy"
_BEYOND_DOUBT = ("pokemon:rules:trainers.supporter", "pokemon:rules:turn.first")


class Guess(NamedTuple):
    """A number that the log does not give."""

    key: str
    shapes_damage: bool


class Witness:
    def __init__(
        self, beat: Beat, chooser: Chooser, comparer: Comparer, line: int, changes: Iterator[str]
    ) -> None:
        self._beat, self._chooser, self._comparer, self._changes = beat, chooser, comparer, changes
        self._evidence, self._picks = chooser.evidence, chooser.picks
        self.log_line = line
        self.answers: list[Answer] = []
        self.objections: list[Breach] = []
        self.guesses: list[Guess] = []

    def to(self, question: Question[Any], occurrence: int) -> str | None:
        line = self.log_line
        if isinstance(question.topic, Figure):
            claim = self._comparer.claim(question.topic)
            text, line = (str(claim), claim.line) if claim else (None, line)
        else:
            text = self._answer(question)
        if text is None or (question.presumed and question.presumed.value == text):
            return None
        self.answers.append(Answer(question.key, occurrence, text, line))
        return text

    def _answer(self, question: Question[Any]) -> str | None:
        key, topic = question.key, question.topic
        if isinstance(topic, Picking):
            return self._chooser.card(question, topic)
        if isinstance(topic, Board):
            self._chooser.board = topic
            return next(self._changes, None)
        if isinstance(topic, Game):
            return self._comparer.also_fallen(topic)
        if key == "objection":
            return self._objection(Breach(question.prompt, question.source))
        if self._chooser.copies and key.endswith((" attack", " count")):
            self._doubt_the_copy(question)
        if key in _FIXED or question.entry == "override":
            return _FIXED.get(key, "done")
        if any(isinstance(each.meaning, Pokemon) for each in question.options):
            return self._chooser.pokemon(question)
        if question.entry == "number":
            return self._number(question)
        if key.endswith(" coin"):
            return self._coin(key)
        return None if question.presumed or not question.options else self._option(question)

    def _doubt_the_copy(self, question: Question[Any]) -> None:
        """A copy is checked only if the log names the card, and the attack where there is a choice."""
        chosen = {fold(each.word) for each in self._evidence.choices}
        offered = {fold(each.value) for each in question.options}
        if question.source == _COPY:
            is_known = bool(chosen & offered) or (len(offered) == 1 and not chosen)
        else:
            is_known = fold(question.key) != fold(f"{self._beat.head.word} count")
        if not is_known:
            self._comparer.doubts.setdefault("", "the log does not show which attack was copied")
            self.guesses.append(Guess(question.key, shapes_damage=True))

    def _coin(self, key: str) -> str:
        coins = self._evidence.coins
        if key == "Confusion coin" and self._beat.head.is_hit:
            if coins and coins[0].number and not coins[0].word and self._picks.among((True, False)):
                coins.pop(0)
            return "heads"
        if coins:
            return "heads" if coins.pop(0).number else "tails"
        return self._picks.among(("tails", "heads"))

    def _objection(self, breach: Breach) -> str | None:
        is_sure = breach.source in _BEYOND_DOUBT and breach.message.startswith(("Player", "The player"))
        if is_sure and "cannot pay" not in breach.message and not self._comparer.doubts:
            return None
        self.objections.append(breach)
        return IN_DOUBT

    def _option(self, question: Question[Any]) -> str:
        values = [each.value for each in question.options if not each.barred]
        for event in self._evidence.choices:
            if chosen := next((each for each in values if fold(each) == fold(event.word)), None):
                self._evidence.choices.remove(event)
                return chosen
        if values == ["yes", "no"] and not self._shows_more(question.key.rpartition(" ")[0]):
            values.reverse()
        return self._picks.among(values or [question.options[0].value])

    def _shows_more(self, name: str) -> bool:
        """Whether the beat has lines that an optional effect of this name could account for."""
        is_head = fold(name) in (fold(self._beat.head.word), *(each.key for each in self._beat.head.cards))
        if is_head:
            tokens = [each for each in self._evidence.tokens if each.landing != "prize"]
            return bool(tokens or self._beat.of("switched", "counters", "took", "healed", "coins"))
        announced = self._beat.of("used", "activated")
        return any(fold(name) in (fold(each.word), *(card.key for card in each.cards)) for each in announced)

    def _number(self, question: Question[Any]) -> str | None:
        least, most = question.bounds
        if question.presumed:
            return None
        if question.key == "base damage":
            return None
        shown = [each for each in dict.fromkeys(self._numbers_shown(question)) if least <= each <= most]
        if shown and question.key.endswith(" heads"):
            return str(shown[0])
        if question.manual or not (shown or question.key.endswith(" number")):
            head = self._beat.head
            is_early = head in self._evidence.hits if head.is_hit else bool(self._beat.of("counters", "took"))
            self.guesses.append(Guess(question.key, self._beat.is_attack and is_early))
        usual = [most] * question.key.endswith(" number")
        possible = range(0) if shown and usual else range(max(least, 0), min(most, least + _MOST_TRIED) + 1)
        return str(self._picks.among(list(dict.fromkeys([*shown, *usual, *possible]))))

    def _numbers_shown(self, question: Question[Any]) -> list[int]:
        key, evidence = question.key, self._evidence
        if key.endswith(" heads"):
            return self._heads()
        if key.endswith(" hand size"):
            sizes = {each.event: None for each in evidence.tokens if each.landing in ("deck", "discard")}
            return [event.number for event in sizes]
        if key.startswith("after "):
            return [each.number for each in evidence.hits]
        if not key.endswith(" number"):
            return []
        mention = self._chooser.last_mention
        numbers = [mention.event.number] if mention and mention.event.kind in ("counters", "shifted") else []
        numbers += [int(each.word[:6]) for each in evidence.choices if each.word.isdecimal()]
        return numbers or [each.number for each in self._beat.of("counters", "shifted")]

    def _heads(self) -> list[int]:
        coins = self._evidence.coins
        if coins and coins[0].word:
            return [coins.pop(0).number]
        singles = []
        while coins and not coins[0].word:
            singles.append(coins.pop(0).number)
        return [sum(singles)] if singles else []
