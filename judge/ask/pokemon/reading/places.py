"""Whose each card is, where it is, and what it is attached to."""

import re
from functools import partial

from judge.ask.pokemon.reading.sentence import Sentence, owner_in
from judge.ask.pokemon.reading.words import CARD, Match
from judge.ask.pokemon.staging.casting import helps_its_owner_act
from judge.ask.pokemon.staging.deeds import Deed
from judge.ask.pokemon.story import Spot, Subject
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.vocabulary.forms import Usable
from judge.engine.pokemon.vocabulary.harm import Counters, MoveCounters

_SPOTS: dict[str, Spot] = {
    "bench": "Bench",
    "benched": "Bench",
    "active": "Active",
    "hand": "hand",
    "deck": "deck",
    "discard": "discard",
}
_CARD, _WHOSE = rf"(?P<card>{CARD})", r"(?:(?:my|their) )?"
_PLACES = (
    rf"{_WHOSE}(?:benched|active|defending) {_CARD}",
    rf"(?:my|their) {_CARD}",
    rf"{_CARD} is (?:mine|theirs)",
    rf"{_CARD}(?: (?:is|was|sits|sitting|that is|which is))? (?:on|in|from) {_WHOSE}(?:{'|'.join(_SPOTS)})",
    rf"{_CARD}(?: is)? (?:benched|active)(?! this| last| by| {CARD})",
    rf"{_CARD}(?: is)? (?:in play|out|on board|on (?:my|their) (?:side|board|field))",
    rf"(?:i|they) (?:only |already )?(?:have|has|had|got|control) {_CARD}",
)
_WHERE_IT_IS = rf"(?:from|(?:while|if|when)(?: it is)? (?:on|in)|(?<=work )(?:on|in)) {_WHOSE}(bench|active)"
_WHERE_IT_SUFFERS = (
    rf"(?P<how>(?:ko|hit|damaged|sniped)(?: by (?:attack|{CARD}))?) (?:while )?(?:on|in) {_WHOSE}"
    r"(?P<spot>bench|active)"
)
_BENCHING = (
    r"(?:when|if|as) (?:i (?:bench it|(?:put|play) it (?:on|onto|to) (?:my )?bench)"
    r"|it is played(?= from)"
    r"|it is (?:put|played|placed) (?:on|onto|to) (?:my )?bench)(?: from (?:my )?hand)?(?= [,.?]|$)"
    r"|(?:is )?(?:put|placed) (?:on|onto) (?:my )?bench(?= by | with | using )"
)
_HOLDS = (
    r"(?:that |which |who )?(?:already )?"
    r"(?:has|had|have|having|with|holding|holds|wearing|is holding|carrying)(?: only)?"
)
_ON_IT = r"(?: attached(?: to it)?| on it)?"


def read_places(sentence: Sentence) -> None:
    sentence.take(rf"({CARD}) (?:is|as) ({CARD})", partial(_same_pokemon, sentence))
    for found in sentence.remove(r"(?<=\d )(?:that |which )?is already (?:attached|on it)(?! to)"):
        for card in sentence.subjects_in(found.string[: found.start()])[-1:]:
            card.spot = "Active"
    for pattern in _PLACES:
        sentence.take(pattern, partial(_place, sentence))
    sentence.take(_WHERE_IT_SUFFERS, partial(_where_it_suffers, sentence))
    sentence.remove(_BENCHING)
    only = [each for each in sentence.subjects if each.is_pokemon or each.is_attached]
    if len(only) > 1:
        only = [each for each in only if each.is_pokemon and not (_is_aimed(each) or each.spot)]
    if len(only) == 1 and not only[0].spot and not _is_aimed(only[0]):
        for found in sentence.remove(_WHERE_IT_IS):
            only[0].spot = _SPOTS[found[1]]


def read_what_is_implied(sentence: Sentence) -> None:
    """A state told of the only Pokémon is that of the Tool's holder, and "my own" covers the other cards."""
    pokemon = [each for each in sentence.subjects if each.is_pokemon]
    is_told_of = (
        len(pokemon) == 1 and pokemon[0].blank and (pokemon[0].is_unaffected or pokemon[0].conditions)
    )
    for card in sentence.subjects:
        if is_told_of and card.is_attached and pokemon[0].player != "B":
            card.holder = card.holder or pokemon[0]
        if sentence.is_one_sided and len(sentence.subjects) == 2:
            card.player = card.player or "A"


def _where_it_suffers(sentence: Sentence, found: Match) -> str:
    before = sentence.subjects_in(found.string[: found.start()])
    if not re.search(r"\b(?:is|was|gets|being) $", found.string[: found.start()]):
        return found[0]
    victim = next((each for each in reversed(before) if each.is_pokemon and not each.is_attack), None)
    if not victim:
        return found[0]
    victim.spot = _SPOTS[found["spot"]]
    return found["how"]


def _same_pokemon(sentence: Sentence, found: Match) -> str:
    """As in "Budew is their Active Pokémon"."""
    first, second = sentence.subject(found[1]), sentence.subject(found[2])
    if first.is_plain:
        first, second = second, first
    if not (first.is_pokemon and second.is_plain) or first is second:
        return found[0]
    first.player, first.spot = second.player or first.player, second.spot or first.spot
    sentence.forgotten.append(second)
    return sentence.written(first)


def _place(sentence: Sentence, found: Match) -> str:
    subject = sentence.subject(found["card"])
    spot = next((_SPOTS[word] for word in found[0].split() if word in _SPOTS), None)
    if spot == "Bench" and re.match(rf"{CARD} on ", found[0]) and _is_aimed(subject):
        # "Phantom Dive on the Bench" says where it lands, and not where its user is.
        others = (each for each in sentence.subjects if each is not subject and not each.part)
        subject = next((each for each in others if each.is_pokemon or each.is_attached), None) or _aim(
            sentence
        )
    subject.player = owner_in(found[0]) or subject.player
    subject.spot = spot if spot and subject.card.kind != "Stadium" else subject.spot
    return found["card"]


def _is_aimed(subject: Subject) -> bool:
    ability = Deed("ability", subject.part)
    return subject.is_attack or (ability.has(Usable) and ability.has(Counters, MoveCounters))


def _aim(sentence: Sentence) -> Subject:
    target = sentence.stand_in(Blank())
    target.is_target = True
    return target


def read_attachments(sentence: Sentence) -> None:
    # Twice, since a Pokémon may be given a Tool and an Energy in one phrase.
    for _ in range(2):
        sentence.take(rf"(?P<holder>{CARD}) {_HOLDS} {_CARD}{_ON_IT}", partial(_attach, sentence))
        sentence.take(
            rf"{_CARD}(?: is| was)? (?:attached to|on|onto|to) (?P<holder>{CARD})", partial(_attach, sentence)
        )
    sentence.take(
        rf"(?:it (?:only )?has|with(?: only)?(?= {CARD} (?:on it|attached))) {_CARD}{_ON_IT}",
        partial(_attach_to_nearest, sentence),
    )
    for found in sentence.remove(r"(?<=\d )(?:that )?it is (?:attached to|on)(?! @| my| their| bench)"):
        for card in sentence.subjects:
            if card.is_attached and not (card.holder or card.card.stats.attacks):
                card.holder = sentence.bearer(found)


def _attach(sentence: Sentence, found: Match) -> str:
    card, holder = sentence.subject(found["card"]), sentence.subject(found["holder"])
    if not (card.is_attached and holder.is_pokemon):
        return found[0]
    is_aimed_at_it = card.card.stats.attacks and " on " in found[0]
    is_a_defence = holder.is_attack and " with " in found[0] and not helps_its_owner_act(sentence.cards, card)
    if not (is_aimed_at_it or is_a_defence):
        card.holder = holder
    return " ".join(map(sentence.written, sentence.subjects_in(found[0])))


def _attach_to_nearest(sentence: Sentence, found: Match) -> str:
    if not (card := sentence.subject(found["card"])).is_attached:
        return found[0]
    card.holder = card.holder or next(sentence.pokemon_near(found), None)
    return found["card"]
