"""Things done twice: a second copy of a card, a second use, a copied attack, an attack on two turns."""

import re
from dataclasses import replace

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, Match, says
from judge.ask.pokemon.staging.deeds import deeds_of
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.vocabulary.attacks import Copy

_SEVERAL = r"2 different|2|both|multiple|second|another|more than 1"
_AGAIN = r"twice|again|2 times|second time|more than once"
_TURN_AFTER = r"(?:twice |2 turns |2 times )in row|back to back|consecutive turns|(?:again )?next turn"
_BOTH_IN_A_TURN = (
    rf"(?:play|use) (?:both )?(?P<first>{CARD}) and (?:play |use )?(?P<second>{CARD})"
    r" (?:in|on|during) same turn"
)
_COPYING = (
    rf"({CARD})(?: \1)?(?: to| when it| if it)? cop(?:y|ies|ied|ying)"
    rf" (?:attack (?:from|of) )?(?:benched )?({CARD})"
)


def read_copies(sentence: Sentence) -> None:
    def second(found: Match) -> str:
        _add_copy(sentence, sentence.subject(found[1]))
        return found[1]

    def again(found: Match) -> str:
        subject = sentence.subject(found[1])
        if subject.is_attack:
            return found[0]
        if not subject.is_pokemon:
            _add_copy(sentence, subject)
        elif not _is_copied(sentence, subject):
            sentence.story.done |= {"used", "retreated"}
        return found[1]

    sentence.take(rf"(?:{_SEVERAL})(?: copies of| copy of| of)? ({CARD})(?: each| both)?", second)
    sentence.take(rf"({CARD}) (?:{_AGAIN})(?: in (?:same )?turn)?", again)
    if sentence.remove(rf"(?<=retreat )(?:{_AGAIN})"):
        sentence.story.done.add("retreated")
    if " stack" in sentence.text and len(named := sentence.story.named) == 1:
        sentence.remove(r"2 of (?:them|these)|2")
        _add_copy(sentence, named[0])


def read_both_in_a_turn(sentence: Sentence) -> None:
    """To ask for two cards in one turn is to ask for the second after the first."""

    def in_turn(found: Match) -> str:
        cards = sentence.subject(found["first"]), sentence.subject(found["second"])
        if any(each.is_attack or not each.is_in_use for each in cards):
            return found[0]
        return f"use {found['second']} after i used {found['first']}"

    sentence.take(_BOTH_IN_A_TURN, in_turn)


def read_same_stadium(sentence: Sentence) -> None:
    """A Stadium that is to be played and is also said to be in play is two cards."""
    for written in re.findall(rf"\bplay ({CARD})", sentence.text):
        stadium = sentence.subject(written)
        if (
            stadium.card.kind == "Stadium"
            and sentence.text.split().count(written) > 1
            and says("can|may", sentence.text)
        ):
            _add_copy(sentence, stadium)


def _is_copied(sentence: Sentence, original: Subject) -> bool:
    return any(each.original is original for each in sentence.subjects)


def _add_copy(sentence: Sentence, original: Subject) -> None:
    if not _is_copied(sentence, original):
        settled = set(original.settled)
        sentence.add(replace(original, original=original, settled=settled, conditions=[], falls=False))


def read_copied_attack(sentence: Sentence) -> None:
    def copying(found: Match) -> str:
        user, model = sentence.subject(found[1]), sentence.subject(found[2])
        rivals = [user] if user.part else [user, *map(Subject, user.namesakes)]
        ways = ((each, deed) for each in rivals for deed in deeds_of(sentence.cards, each, "attack"))
        way = next((each for each in ways if each[1].has(Copy)), None)
        if not way or user is model:
            return found[0]
        user.card, user.part, user.verb = way[0].card, way[1].part, "attack"
        user.namesakes, model.is_copied, model.verb = (), True, None
        return found[1]

    sentence.take(_COPYING, copying)


def read_earlier_attack(sentence: Sentence) -> None:
    """For "can it attack?", where the same Pokémon is said to have attacked on its last turn."""
    claim, actor = sentence.story.claim, sentence.story.claim.actor
    if claim.ask != "may" or not actor or actor.blank or not (claim.verb == "attack" or actor.is_attack):
        return
    moves = sentence.cards.script(actor.card).moves
    if len(moves) == 1 and not actor.part and says(_TURN_AFTER, sentence.text):
        actor.part, claim.verb = moves[0].part, None
    itself = [each for each in sentence.subjects if each.card == actor.card and each.is_attack]
    used = next((each for each in itself if each.verb and each.player in (None, actor.player or "A")), None)
    if actor.is_attack and (sentence.remove(_TURN_AFTER) or (used and sentence.remove("again"))):
        used = used or actor
    elif used is actor and not says("after|used|attacked|last turn|previous turn", sentence.text):
        return
    if used:
        actor.used_before = used.part
        actor.part = None if claim.verb == "attack" and used is actor else actor.part
        sentence.forgotten += [used] * (used is not actor)


def read_evolving(sentence: Sentence) -> None:
    """For "can it retreat?", where the Pokémon is said to have evolved in the meantime."""
    claim = sentence.story.claim
    is_plain_attack = claim.verb == "attack" and claim.actor and claim.actor.blank
    if (claim.verb == "retreat" or is_plain_attack) and sentence.remove("evolv(?:e|es|ed|ing)"):
        sentence.story.interlude = "evolved"
