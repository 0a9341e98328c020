"""Answers the engine's questions as the asker would: at the card asked about, and otherwise quietly."""

from collections.abc import Mapping, Sequence
from typing import Any

from judge.ask.palworld.staging.setting import Actor, Deed, blank_card
from judge.engine.kernel.dispute import Answer
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.run import ILLEGAL

_PAYMENTS = ("assign", "butcher", "discard")
_QUIET = ("none", "unknown", "pass", "not lucky", "yes")


class Chooser:
    def __init__(
        self,
        deeds: Sequence[Deed],
        ids: Mapping[Actor, Sequence[str]],
        given: Mapping[str, str],
        *,
        insists: bool,
    ) -> None:
        """`deeds` are one action and the responses to it. One who insists picks the aim even if barred."""
        self.recorded: list[Answer] = []
        self.has_aimed = False
        self.was_refused = False
        self._deed, *self._responses = deeds
        self._current = self._deed
        self._ids = ids
        self._given = given
        self._insists = insists
        self._attackers_card = ""

    def to(self, question: Question[Any], occurrence: int) -> str | None:
        if question.key == ILLEGAL or question.manual:
            return None
        value = self._wanted(question)
        if value is None and question.presumed is None:
            value = self._quiet(question)
        if value is not None:
            self.recorded.append(Answer(question.key, occurrence, value))
        return value

    def _wanted(self, question: Question[Any]) -> str | None:
        deed, kind = self._current, question.key.rpartition(" ")[2]
        if question.key == "quick step":
            return self._respond()
        if question.key == "attacker's card":
            return self._attackers_card
        if question.key == "block":
            return self._value(question, deed.blocker, even_barred=True)
        if kind == "X" and kind in self._given:
            return str(min(int(self._given[kind]), question.bounds[1]))
        if kind in self._given:
            return self._given[kind]
        if deed.way and kind in ("mode", "ability") and question.key != "next ability":
            return str(deed.way.mode if kind == "mode" else deed.way.number)
        if kind in _PAYMENTS and deed.payer:
            return self._value(question, deed.payer, even_barred=True)
        is_an_effect = kind == "discard" and deed.way is not None and "may discard" in deed.way.does
        if kind in ("target", "card", "choice") or is_an_effect:
            return self._aim(question, deed)
        return None

    def _respond(self) -> str | None:
        if not self._responses:
            return None
        self._current = self._responses.pop(0)
        assert self._current.actor is not None
        self._attackers_card = self._current.actor.card.name
        is_attackers = self._deed.actor and self._current.actor.side == self._deed.actor.side
        return "attacker" if is_attackers else self._attackers_card

    def _aim(self, question: Question[Any], deed: Deed) -> str | None:
        is_own = bool(deed.actor and question.key.startswith(deed.actor.name))
        aim = deed.second_aim if deed.second_aim and (not is_own or not deed.aim) else deed.aim
        if value := self._value(question, aim, even_barred=False):
            self.has_aimed |= aim is (deed.second_aim or deed.aim)
            return value
        if deed.payer and (value := self._value(question, deed.payer, even_barred=False)):
            return value
        value = self._value(question, aim, even_barred=True) if is_own or deed.second_aim else None
        self.was_refused |= value is not None
        return value if self._insists else None

    def _value(self, question: Question[Any], actor: Actor | None, *, even_barred: bool) -> str | None:
        if actor is None:
            return None
        ids = self._ids.get(actor, ())
        for option in question.options:
            is_it = option.value.split()[0] in ids or option.value == actor.card.name
            is_new = (
                not ids and option.value.endswith(actor.card.name) and option.value[0].upper() == actor.side
            )
            if (is_it or is_new) and (even_barred or not option.barred):
                return option.value
        return None

    def _quiet(self, question: Question[Any]) -> str | None:
        allowed = [option for option in question.options if not option.barred]
        if question.entry == "number":
            return str(min(max(1, question.bounds[0]), question.bounds[1]))
        if allowed:
            return min(allowed, key=_loudness).value
        return blank_card("Pal", {}).name if question.entry == "card" else None


def _loudness(option: Option[Any]) -> int:
    return 0 if option.value in _QUIET else 1 if " Blank " in option.value else 2
