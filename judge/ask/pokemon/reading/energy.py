"""What a question says that a Pokémon has attached, or lacks, where no card's text is at stake."""

from functools import partial

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, HAS, TYPE, TYPES, Match
from judge.ask.pokemon.story import Subject

_ON_IT = r"(?: attached(?: to it)?| on it| on)?"
_SO_MANY = (
    rf"{HAS} (?P<n>[1-9]) (?:basic )?(?:(?P<type>{TYPE})|(?P<card>{CARD}))? ?(?P<word>energy)?(?: cards?)?"
    rf"(?: ?(?:attached to|on) (?P<where>{CARD}|me|mine|it)| attached)?(?! in | from )"
)
_WITHOUT = rf"(?:{HAS} (?:no|0)|without(?: any)?|(?:it )?(?:does|do) not have(?: any)?)"
_ANY_TYPE = "Metal"


def read_energy(sentence: Sentence) -> None:
    sentence.take(_SO_MANY, partial(_so_many, sentence))
    sentence.take(rf"{_WITHOUT} (?:({CARD})|energy){_ON_IT}(?! in | from )", partial(_lacks, sentence))
    for found in sentence.remove(rf"{HAS} energy{_ON_IT}(?! in| from)"):
        sentence.bearer(found).energy = [sentence.cards.energy(_ANY_TYPE)]
    sentence.remove(rf"{HAS} energy in (?:my )?(?:discard|hand|deck)")


def _so_many(sentence: Sentence, found: Match) -> str | None:
    named = sentence.subject(found["card"]) if found["card"] else None
    is_energy = named.card.is_basic_energy if named else found["type"] or found["word"] or found["where"]
    if not is_energy:
        return found[0]
    holder = _holder(sentence, found)
    costs = (symbol for attack in holder.card.stats.attacks[::-1] for symbol in attack.cost)
    usual = next((symbol for symbol in costs if symbol != "Colorless"), _ANY_TYPE)
    card = named.card if named else sentence.cards.energy(TYPES.get(found["type"], usual))
    holder.energy = [*(holder.energy or []), *[card] * int(found["n"])]
    sentence.forgotten += [named] if named else []
    return found["where"] if sentence.subjects_in(found["where"] or "") else None


def _holder(sentence: Sentence, found: Match) -> Subject:
    where = found["where"] or ""
    attackers = [each for each in sentence.subjects if each.is_attack and where in ("me", "mine")]
    return next(iter([*sentence.subjects_in(where), *attackers]), None) or sentence.bearer(found)


def _lacks(sentence: Sentence, found: Match) -> str | None:
    if not found[1]:
        sentence.bearer(found).energy = []
        return None
    named = sentence.subject(found[1])
    is_any_tool = bool(named.blank) and named.card.kind == "Tool"
    if not (named.card.is_basic_energy or is_any_tool):
        return found[0]
    holder = sentence.bearer(found)
    holder.has_no_tool, holder.lacks = is_any_tool, holder.lacks + named.card.types
    sentence.forgotten.append(named)
    return None
