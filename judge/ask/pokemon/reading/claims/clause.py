"""The clause that asks, and what its readers all need of it."""

import re

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, CONDITION, LESS, MORE, says
from judge.ask.pokemon.staging.deeds import deeds_of, standing_parts
from judge.ask.pokemon.story import Claim, Subject, Verb
from judge.engine.pokemon.blanks import Blank

VERBS: dict[str, Verb] = {
    "attack": "attack",
    "retreat": "retreat",
    "evolv": "evolve",
    "attach": "attach",
    "play": "play",
    "bench": "play",
}
"""By stem."""
_PRONOUNS = ("it", "that", "effect", "ability")
_KINDS_OF_FACT = {
    "prizes": "prizes",
    "retreat": "retreat(?:ing)?",
    "cost": "costs?|energy (?:does|do|is|to (?:attack|use))",
    "weak": "weakness|weak",
    "resisted": "resistance",
    "counters": "counters?|spread",
    "knocked out": "ko",
    "condition": f"{CONDITION}|conditions?",
    "healed": "heal(?:s|ed|ing)?",
    "cards": "draws?|drawing|cards",
    "hp": "hp",
    "devolved": "devolved?",
    "damage": "damage|damaged|hurt",
    "effects": "effects?",
}


def kinds_in(text: str) -> tuple[str, ...]:
    """The kind of fact that these words are about, if any."""
    return next(((kind,) for kind, pattern in _KINDS_OF_FACT.items() if says(pattern, text)), ())


class Clause:
    def __init__(self, sentence: Sentence, text: str) -> None:
        self.sentence, self.story, self.cards, self.text = sentence, sentence.story, sentence.cards, text

    @property
    def claim(self) -> Claim:
        return self.story.claim

    def named(self, text: str | None) -> list[Subject]:
        return self.sentence.subjects_in(text or "")

    def named_after(self, words: str, text: str) -> list[Subject]:
        return self.named(" ".join(re.findall(rf"\b(?:{words}) {CARD}", text)))

    def pokemon(self, word: str | None) -> Subject | None:
        """The card that a word names. "It" is the Pokémon aimed at, or else the first."""
        if word not in _PRONOUNS:
            return next(iter(self.named(word)), None)
        pokemon = [each for each in self._named_before() if each.is_pokemon]
        return min(pokemon, key=lambda each: not each.is_target, default=None)

    def it(self) -> list[Subject]:
        return [pokemon] if (pokemon := self.pokemon("it")) else []

    def card(self, word: str | None) -> Subject | None:
        """The card that a word names. "It" is the last that has a text."""
        if word not in _PRONOUNS:
            return next(iter(self.named(word)), None)
        return next((each for each in reversed(self._named_before()) if not each.blank), None)

    def _named_before(self) -> list[Subject]:
        return self.named(self.sentence.text.partition(self.text)[0]) or self.sentence.subjects

    def acts(self, subject: Subject) -> bool:
        """Whether it was named for something that it does."""
        return subject.is_in_use and bool(deeds_of(self.cards, subject))

    def has_standing_text(self, subject: Subject) -> bool:
        return bool(standing_parts(self.cards, subject))

    def does(self, subject: Subject, *terms: type) -> bool:
        return any(deed.has(*terms) for deed in deeds_of(self.cards, subject))

    def aim_at(self, subjects: list[Subject]) -> None:
        for subject in subjects:
            subject.is_target |= subject.is_pokemon and subject is not self.claim.actor

    def aim_at_the_bench(self, text: str) -> None:
        """For "the Bench damage", where no Pokémon is named to take it."""
        has_one = any(each.is_target or each.spot == "Bench" for each in self.sentence.subjects)
        if says("bench", text) and not has_one:
            self.sentence.stand_in(Blank(), spot="Bench").is_target = True

    def read_figure(self, text: str) -> None:
        self.claim.direction = 1 if says(MORE, text) else -1 if says(LESS, text) else 0
        number = re.search(r"(?<![@\d])(\d+)\b", text)
        self.claim.figure = int(number[1]) if number else 0 if says("free", text) else None

    def doer_of(self, verb: Verb) -> Subject:
        """For a deed that no card is named for: a Pokémon of the question, or else a stand-in."""
        able = [each for each in self.sentence.subjects if self._could_be_doing(each)]
        if able and verb in ("attack", "retreat", "evolve"):
            return min(able, key=lambda each: each.player == "B")
        self.claim.verb = verb
        blank = Blank("Special Energy") if verb == "attach" else Blank(ability=verb == "ability")
        return self.sentence.stand_in(blank)

    def _could_be_doing(self, subject: Subject) -> bool:
        is_described = subject.blank or subject.conditions or subject.is_new or subject.energy is not None
        is_free = subject.is_pokemon and subject is not self.claim.cause and not subject.verb
        return is_free and bool(is_described or not self.has_standing_text(subject))
