"""What a question says of a Pokémon's HP, damage, Special Conditions, Weakness and Resistance."""

from dataclasses import replace

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, CONDITIONS, HAS, TYPE, TYPES, Match

_HOW = r"(?P<how>asleep|sleeping|burned|burnt|confused|paraly[sz]ed|poisoned)"
_UNHARMED = r"(?:full hp|no damage(?: on it)?|no counters(?: on it)?|undamaged)"


def read_health(sentence: Sentence) -> None:
    for found in sentence.remove(rf"{HAS} (\d{{1,2}}0) hp(?: left| remaining)?(?! {CARD})"):
        sentence.bearer(found).hp_left = int(found[1])
    for found in sentence.remove(rf"(\d{{1,2}}0) hp(?= ({CARD}))"):
        subject = sentence.subject(found[2])
        if subject.blank:
            subject.describe(replace(subject.blank, hp=int(found[1])), "hp")
        else:
            subject.hp_left = int(found[1])
    for found in sentence.remove(rf"{HAS} (\d{{1,3}}) (damage|counters?)(?: on it)?(?: already)?"):
        sentence.bearer(found).damage = int(found[1]) * (1 if found[2] == "damage" else 10)
    for found in sentence.remove(rf"{_UNHARMED}(?= ({CARD}))"):
        sentence.subject(found[1]).damage = 0
    for found in sentence.remove(rf"(?:{HAS} |is )?{_UNHARMED}"):
        sentence.bearer(found).damage = 0
    _read_conditions(sentence)
    _read_modifiers(sentence)


def _read_conditions(sentence: Sentence) -> None:
    def affected(found: Match) -> str:
        sentence.subject(found["card"]).conditions.append(CONDITIONS[found["how"]])
        return found["card"]

    for found in sentence.remove(rf"(?:it )?is not {_HOW}"):
        sentence.bearer(found).is_unaffected = True
    sentence.take(rf"{_HOW} (?P<card>{CARD})", affected)
    sentence.take(rf"(?P<card>{CARD}) (?:that |which )?(?:is|was) (?:already )?{_HOW}(?! by)", affected)
    for found in sentence.remove(rf"(?:while|when|if|and)(?: it is| i am| they are)? {_HOW}"):
        sentence.bearer(found).conditions.append(CONDITIONS[found["how"]])


def _read_modifiers(sentence: Sentence) -> None:
    def modifier(found: Match) -> str | None:
        subject, energy_type = sentence.bearer(found), TYPES[found[2]]
        if not subject.blank:
            return found[0]
        if found[1].startswith("weak"):
            subject.describe(replace(subject.blank, weak=energy_type), "weak")
        else:
            subject.describe(replace(subject.blank, resists=energy_type), "resists")
        return None

    sentence.take(rf"(?:with|has|that has) ({TYPE}) weakness", lambda found: f"weak to {found[1]}")
    sentence.take(rf"(?:(?:that|which|and) (?:is )?)?(weak to|resists|resistant to) ({TYPE})", modifier)
