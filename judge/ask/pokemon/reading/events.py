"""What a question tells of before the thing that it asks: arrivals, Knock Outs and cards that were used."""

import re
from functools import partial

from judge.ask.pokemon.reading.sentence import Sentence, owner_in
from judge.ask.pokemon.reading.words import CARD, CONDITIONS, Match
from judge.ask.pokemon.staging.deeds import deeds_of
from judge.ask.pokemon.story import Subject, Verb
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.vocabulary.forms import Trigger
from judge.engine.pokemon.vocabulary.harm import Counters
from judge.engine.pokemon.vocabulary.history import Earlier

_PUT = (
    r"(?:(?:is|was|were) )?(?:just )?"
    r"(?:play|played|bench|benched|evolves?|evolved|put down|(?:came|comes|put) (?:into play|in play|down))"
)
_THIS_TURN = r"(?:(?:on|in|during|earlier) )?(?:this|(?:that )?same|that) turn"
_ARRIVALS = (
    rf"(?:on |in )?(?:same )?turn (?:that )?(?:i|it|they) {_PUT}(?: it| {CARD})?(?: down)?",
    rf"(?:that|which|(?:that |which )?(?:i|it)) {_PUT}(?: it)? {_THIS_TURN}",
    rf"(?:that |which )?(?:i|it|was) just {_PUT}(?: it)?(?! {CARD})",
    rf"(?:i|they) {_PUT}(?: into)? {CARD}(?: down)? {_THIS_TURN}",
    rf"{CARD} (?:was |got )(?:just )?(?:played|benched|evolved|put into play) {_THIS_TURN}",
    rf"(?:on |in )?(?:same )?turn (?:that )?{CARD} {_PUT}",
    rf"(?:freshly|newly|just) (?:played|benched|evolved) {CARD}",
)
_NO_ARRIVAL = (
    r"(?:(?:that|it) )?(?:has|have) been (?:in play|out|down|there) (?:since|for) "
    r"(?:last|previous|\d|few|couple)(?: turns?)?"
)
_LAST_TURN = r"(?: (?:last turn|(?:on|during) their (?:last |previous )?turn))?"
_TOLD = r"(?:(?<=if )|(?<=when )|(?<=after )|^)"
_IS_KO = rf"(?:that )?(?:is|was|gets|got|being|getting|were|has been|had been) ko{_LAST_TURN}"
_BY_SOMETHING = (
    r"(?:by|from|to|with) (poison|burn|counters|attack|damage|their attack)(?: damage| from attack)?"
    rf"(?: checkup)?(?! from {CARD}| of {CARD}| placed)"
)
_DAMAGE_FROM = rf"\b(?:damage|damaged|hit)(?: [^ ,.?]+){{0,3}} (?:from|by) ({CARD})"
_USED = re.compile(
    r"(?:\b(?P<who>i|they)(?: have| had| already| just)* )?\b(?P<how>played|plays?|playing|used|uses?|using"
    rf"|attack(?:ed|s) with|hits with|under|after|by|benched|attached|blew up) (?P<card>{CARD})"
    rf"|(?P<doer>{CARD}) (?:was (?:used|played)|uses|used|(?P<attacks>attacks|attacked|hits?))\b"
)


def read_arrivals(sentence: Sentence) -> None:
    def new(found: Match) -> str:
        named = sentence.subjects_in(found[0])
        if named and (not named[0].is_pokemon or (named[0].part and " into " not in found[0])):
            return found[0]
        (named[0] if named else sentence.bearer(found)).is_new = True
        is_named_elsewhere = named and found.string.split().count(sentence.written(named[0])) > 1
        return "" if is_named_elsewhere else " ".join(map(sentence.written, named))

    for pattern in _ARRIVALS:
        sentence.take(pattern, new)
    sentence.remove(_NO_ARRIVAL)


def read_knock_outs(sentence: Sentence) -> None:
    """A Knock Out that is told of, and not asked about."""
    falls = partial(_falls, sentence)
    sentence.take(rf"(?P<card>{CARD})(?: {CARD})? {_IS_KO}", falls)
    sentence.take(rf"(?:if|when|after|and) (?:it {_IS_KO}|ko(?= by ))", falls)
    sentence.take(
        rf"{_TOLD}(?:{CARD}|i|they)(?: \w+)? ko (?P<card>{CARD}){_LAST_TURN}",
        falls,
    )
    sentence.take(rf"(?:for|after|by|from|to) ko(?: of)? (?P<card>{CARD})", falls)
    if victim := next((each for each in sentence.subjects if each.falls), None):
        sentence.take(_BY_SOMETHING, partial(_by_something, sentence, victim))
        _by_an_attack_unless_told(sentence, victim)
        for found in re.finditer(rf"by ({CARD})( checkup)?", sentence.text):
            if (source := sentence.subject(found[1])).is_pokemon and (found[2] or _acts_in_checkup(source)):
                source.verb, source.player = "end", source.player or opponent(victim.player or "A")
        for found in sentence.remove(rf"(?<=by )counters (?:from|of|placed by)(?= ({CARD}))"):
            _by_counters(sentence, victim, sentence.subject(found[1]))


def _acts_in_checkup(source: Subject) -> bool:
    triggers = source.part.forms(Trigger) if source.part else ()
    return any(each.event == "Pokémon Checkup comes" for each in triggers)


def _falls(sentence: Sentence, found: Match) -> str:
    named = found.groupdict().get("card")
    victim = sentence.subject(named) if named else sentence.bearer(found)
    victim = victim.holder or victim
    victim.falls = True
    if found[0].endswith("turn"):
        victim.player = victim.player or "A"
    return " ".join(re.findall(rf"{CARD}|^(?:i|they)\b", found[0]))


def _by_something(sentence: Sentence, victim: Subject, found: Match) -> str:
    killer = sentence.attacker("5 counters" if found[1] == "counters" else "100")
    killer.verb, killer.player = "attack", victim.player and opponent(victim.player)
    if condition := CONDITIONS.get(found[1]):
        victim.conditions.append(condition)
        killer.verb, killer.part = "end", None
    return f"by {sentence.written(killer)}"


def _by_an_attack_unless_told(sentence: Sentence, victim: Subject) -> None:
    """A card that asks about a Knock Out may care which Pokémon fell, so it is played out."""
    others = [each for each in sentence.subjects if each is not victim]
    asks = len(others) == 1 and any(deed.has(Earlier) for deed in deeds_of(sentence.cards, others[0]))
    if asks and victim.player == "A" and not victim.is_plain:
        killer = sentence.attacker("100")
        killer.verb, killer.player = "attack", "B"


def _by_counters(sentence: Sentence, victim: Subject, source: Subject) -> None:
    """An attack that does damage as well would fell an Active Pokémon with that, before any counter."""
    names = {deed.part.name for deed in deeds_of(sentence.cards, source) if deed.part and deed.has(Counters)}
    if any(attack.damage for attack in source.card.stats.attacks if attack.name in names):
        victim.spot = victim.spot or "Bench"


def read_uses(sentence: Sentence, text: str) -> None:
    """Cards that this part of the question says were used."""
    for found in _USED.finditer(text):
        subject = sentence.subject(found["card"] or found["doer"])
        deeds = deeds_of(sentence.cards, subject, _way_used(subject, found))
        stays_in_play = subject.is_attached or subject.card.kind == "Stadium"
        if deeds and not stays_in_play and not (subject.blank and subject.is_pokemon and found["how"]):
            subject.verb = subject.verb or deeds[0].verb
        subject.player = subject.player or owner_in(found["who"] or "")
        subject.was_last_turn = bool(re.match(r"[^,.?]{0,24}(?:last|previous) turn", text[found.end() :]))
        if subject.verb or (subject.card.kind == "Stadium" and "play" in found[0]):
            sentence.story.last_used = subject


def read_attacker(sentence: Sentence) -> None:
    """The Pokémon that damage is said to come from is the one that attacks."""
    claim = sentence.story.claim
    for found in re.finditer(_DAMAGE_FROM, sentence.text) if claim.ask in ("happens", "works") else ():
        source = sentence.subject(found[1])
        if source.is_pokemon and not (claim.actor or source.is_in_use or source.is_target):
            source.verb = None if source is claim.cause else "attack"


def _way_used(subject: Subject, found: Match) -> Verb | None:
    if subject.is_pokemon and not subject.part and found["how"] in ("played", "play", "plays", "benched"):
        return "play"
    return "attack" if found["attacks"] or "attack" in (found["how"] or "") else None
