"""Whose each card is, where it is, and what it is attached to."""

from functools import partial

from judge.ask.pokemon.reading.sentence import Sentence, owner_in
from judge.ask.pokemon.reading.words import CARD, Match
from judge.ask.pokemon.story import Spot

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
    rf"{_CARD}(?: (?:is|was|sits|sitting|that is|which is))? (?:on|in|from) {_WHOSE}(?:{'|'.join(_SPOTS)})",
    rf"{_CARD}(?: is)? (?:benched|active)(?! this| last| by| {CARD})",
    rf"{_CARD}(?: is)? (?:in play|out|on board|on (?:my|their) (?:side|board|field))",
    rf"(?:i|they) (?:only |already )?(?:have|has|had|got|control) {_CARD}",
)
_HOLDS = (
    r"(?:that |which |who )?(?:has|had|have|having|with|holding|holds|wearing|is holding|carrying)(?: only)?"
)
_ON_IT = r"(?: attached(?: to it)?| on it)?"


def read_places(sentence: Sentence) -> None:
    sentence.take(rf"({CARD}) (?:is|as) ({CARD})", partial(_same_pokemon, sentence))
    for pattern in _PLACES:
        sentence.take(pattern, partial(_place, sentence))


def _same_pokemon(sentence: Sentence, found: Match) -> str:
    """As in "Budew is their Active Pokémon"."""
    first, second = sentence.subject(found[1]), sentence.subject(found[2])
    if not (first.is_pokemon and second.is_plain) or first is second:
        return found[0]
    first.player, first.spot = second.player or first.player, second.spot or first.spot
    sentence.forgotten.append(second)
    return found[1]


def _place(sentence: Sentence, found: Match) -> str:
    subject = sentence.subject(found["card"])
    spot = next((_SPOTS[word] for word in found[0].split() if word in _SPOTS), None)
    if spot == "Bench" and subject.is_attack and found[0].startswith("@") and " from " not in found[0]:
        # "Phantom Dive on the Bench" says where it lands, and not where its user is.
        others = (each for each in sentence.subjects if each is not subject)
        subject = next((each for each in others if each.is_pokemon or each.is_attached), subject)
        if subject.is_attack:
            return found[0]
    subject.player = owner_in(found[0]) or subject.player
    subject.spot = spot if spot and subject.card.kind != "Stadium" else subject.spot
    return found["card"]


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
            if card.is_attached and not card.holder:
                card.holder = sentence.bearer(found)


def _attach(sentence: Sentence, found: Match) -> str:
    card, holder = sentence.subject(found["card"]), sentence.subject(found["holder"])
    if not (card.is_attached and holder.is_pokemon):
        return found[0]
    card.holder = holder
    return " ".join(map(sentence.written, sentence.subjects_in(found[0])))


def _attach_to_nearest(sentence: Sentence, found: Match) -> str:
    if not (card := sentence.subject(found["card"])).is_attached:
        return found[0]
    card.holder = card.holder or next(sentence.pokemon_near(found), None)
    return found["card"]
