"""Words that stand for a card named elsewhere in the question, such as "its Ability" or "the attack"."""

from functools import partial

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import AUX, CARD, LESS, MORE, STOP, Match
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.blanks import Blank

_OF_ITS_OWN = r"s |ability |attack |of |s attack |s ability |with |with its |uses |used |uses its "
_AN_EXAMPLE = rf"(?:item lock |lock )?(?:effect |attack |ability |card )?(?:such as|like)(?= {CARD})"


def join_cards_to_their_moves(sentence: Sentence) -> None:
    def name_part(found: Match) -> str:
        _name_part(sentence, sentence.subject(found[1]), found[3], found[2])
        return found[1]

    def once(found: Match) -> str:
        if " use" in found[0] and (subject := sentence.subject(found[1])).is_attack:
            subject.verb = "attack"
        return found[1]

    def without_noun(found: Match) -> str:
        return found[1] if sentence.subject(found[1]).is_attack else found[0]

    sentence.take(rf"({CARD}) (?:s|(?:uses|used) its) (?:(first|second) )?(attack|ability)", name_part)
    for found in sentence.remove(rf"ability of(?= ({CARD}))"):
        _name_part(sentence, sentence.subject(found[1]), "ability")
    sentence.take(rf"({CARD}) (?:{_OF_ITS_OWN})?\1", once)
    sentence.take(rf"(?<!can )({CARD}) attack", without_noun)
    sentence.take(rf"({CARD}) attack(?= be )", without_noun)
    sentence.take(rf"({CARD}) (?:s(?= |$)|ability)", lambda found: found[1])
    sentence.take(
        rf"({CARD}) energy",
        lambda found: found[1 if sentence.subject(found[1]).card.category == "Energy" else 0],
    )
    sentence.take(rf"({CARD}) effect(?= (?:{MORE}|{LESS}|{STOP})\b)", lambda found: found[1])
    sentence.take(rf"is ({CARD}) affected by ({CARD})", lambda found: f"does {found[2]} affect {found[1]}")
    sentence.remove(_AN_EXAMPLE)


def _name_part(sentence: Sentence, subject: Subject, kind: str, which: str | None = None) -> None:
    script = sentence.cards.script(subject.card)
    parts = script.abilities if kind == "ability" else [move.part for move in script.moves]
    parts = parts[which == "second" :][:1] if which else parts
    if not subject.part and subject.is_pokemon and len(parts) == 1:
        subject.part = parts[0]
    if kind == "attack" and parts and not subject.part:
        subject.verb = "attack"


def read_references(sentence: Sentence) -> None:
    sentence.take(rf"(?<=[a-z] )(?:its|this|that) ability(?! {CARD})", partial(_its_ability, sentence))
    sentence.take(
        rf"({AUX}) (?:this |that |its )?attack(?! damage| effects?)", partial(_the_attack, sentence)
    )
    sentence.take(rf"tera(?: rule| ability| protection)?(?= (?:{STOP})s? )", partial(_tera, sentence))


def _its_ability(sentence: Sentence, found: Match) -> str:
    owners = [each for each in sentence.pokemon_near(found) if each.card.stats.abilities and not each.blank]
    if not owners or owners[0].is_attack:
        return found[0]
    _name_part(sentence, owners[0], "ability")
    return sentence.written(owners[0])


def _the_attack(sentence: Sentence, found: Match) -> str:
    attackers = [
        each for each in sentence.subjects if (each.is_attack or each.verb == "attack") and not each.is_copied
    ]
    return f"{found[1]} {sentence.written(attackers[0])}" if len(attackers) == 1 else found[0]


def _tera(sentence: Sentence, found: Match) -> str:
    named = (each for each in sentence.subjects if "Tera" in each.card.tags and not each.is_attack)
    tera = next(named, None) or sentence.stand_in(Blank(tags=frozenset({"Tera", "ex"})))
    tera.is_target, tera.spot = True, tera.spot or "Bench"
    return sentence.written(tera)
