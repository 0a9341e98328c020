"""Whether a card may be played, used, attached or evolved, and whether a Pokémon may attack or retreat."""

import re

from judge.ask.pokemon.reading.claims.clause import VERBS, Clause
from judge.ask.pokemon.reading.claims.effects import does, evolves_by_card, fetches
from judge.ask.pokemon.reading.sentence import owner_in
from judge.ask.pokemon.reading.words import CARD, Match, main_part, says
from judge.ask.pokemon.staging.deeds import deeds_of
from judge.ask.pokemon.story import Subject, Verb
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.places import AttachedTo

_PREAMBLE = re.compile(r"^(?:(?:declare and|choose to|try to|immediately|legally|just|go ahead and) )+")
_USING = re.compile(
    rf"(?:be )?(?P<verb>play|use|activate|cast|bench|drop|put down|declare|attack with|(?={CARD}))(?:ed|d)?"
    rf" ?(?P<card>{CARD}|it|its ability|its attack)?(?![^ ])(?P<rest>.*)"
)
_MOVING = re.compile(r"(?:be )?(attach|put|evolve|retreat|attack)(?:ed|d)?(?![^ ])(?! .*counters)(.*)")
_SUFFERING = re.compile(rf"be (damaged|hit|targeted|affected|ko)( (?:by|with) {CARD}.*)")
_AIMED = re.compile(rf"(?: (?:onto|on|at|against|up|into|in|to|targeting|for|it)?(?: ?{CARD})?){{0,4}}")
_PURPOSE = re.compile(r"(?: from (?:my )?hand)? to (?!my|their|bench|@|search (?:my )?deck(?! for))(.*)")
_PUTTING_DOWN = ("play", "bench", "drop", "put down")


def may(clause: Clause, found: Match) -> bool:
    claim, is_a_state = clause.claim, clause.text.startswith(("am", "is", "are"))
    if is_a_state and not says("allowed|able|permitted|legal|illegal|possible|ok|okay", clause.text):
        return False
    claim.is_opposite = bool(found.groupdict().get("bad"))
    if asker := owner_in(found["who"] or ""):
        for rival in clause.named_after("against", found["rest"]):
            rival.player = rival.player or opponent(asker)
    is_read = _read_deed(clause, clause.pokemon(found["who"]), found["rest"])
    if is_read and claim.actor and found["who"] in ("i", "they"):
        claim.actor.player = owner_in(found["who"])
    return is_read


def lets(clause: Clause, found: Match) -> bool:
    return _read_deed(clause, clause.pokemon(found["who"]), found["rest"])


def _read_deed(clause: Clause, doer: Subject | None, text: str) -> bool:
    claim, text = clause.claim, _PREAMBLE.sub("", text)
    claim.ask = "may"
    if found := _USING.match(text):
        return _read_use(clause, doer, found)
    if found := _MOVING.match(text):
        claim.verb = VERBS.get(found[1].removesuffix("e"), "attach")
        near = main_part(found[2])
        named = clause.named(near) or (clause.it() if near.startswith(" it") else [])
        return {"attach": _attaching, "evolve": _evolving}.get(claim.verb, _moving)(clause, doer, named, near)
    if doer and (found := _SUFFERING.match(text)):
        verb = {"damaged": "damage", "targeted": "target", "affected": "affect"}.get(found[1], found[1])
        return does(clause, None, f"{verb} {clause.sentence.written(doer)}{found[2]}")
    if found := re.match(r"have (\d)", text):
        claim.ask, claim.kinds, claim.figure, claim.about = "happens", ("room",), int(found[1]), "A"
        return " bench" in text
    if doer and clause.acts(doer) and main_part(text) in ("switch", "search"):
        claim.actor = doer
        return True
    return does(clause, doer, text)


def _read_use(clause: Clause, doer: Subject | None, found: Match) -> bool:
    claim, rest, word = clause.claim, found["rest"], found["card"] or ""
    used = clause.card(word) if word and "its" not in word else doer
    if not used and re.match(r" (?:my |any )?abilit", rest):
        used = clause.doer_of("ability")
    if not used:
        return False
    claim.actor = _second_copy(clause, used.original or used)
    claim.verb = claim.verb or _way_of_using(used, found["verb"], word + rest[:12])
    if doer and doer is not used and doer.is_pokemon and used.is_attached:
        used.holder = doer
    if purpose := _PURPOSE.match(rest):
        return _read_purpose(clause, claim.actor, purpose[1])
    aimed = clause.named(span[0] if (span := _AIMED.match(rest)) else "")
    if clause.does(used, Evolving) and re.match(rf" (?:it |{CARD} )?(?:to|into) ", rest):
        return evolves_by_card(clause, rest, aimed)
    is_after_a_card = aimed and aimed[0].is_attached and clause.does(used, AttachedTo)
    if rest.startswith(" for ") or is_after_a_card:
        return fetches(clause, aimed[:1])
    if used.is_attached and not clause.acts(used) and rest.startswith(" against"):
        return True
    clause.aim_at(aimed)
    claim.is_aimed = any(each is not claim.actor for each in aimed)
    return True


def _read_purpose(clause: Clause, user: Subject, text: str) -> bool:
    """One that is not understood may be passed over only if it names no card."""
    named = clause.named(main_part(text))
    if text.startswith("attach") and named and clause.acts(user):
        return _attaching(clause, user, named, text)
    if does(clause, user, text):
        return True
    clause.claim.ask, clause.claim.kinds = "may", ()
    is_a_search = says("(?:for|get|find|grab) (?:basic )?energy", text)
    return not is_a_search and all(each is user or each.is_plain for each in named)


def _second_copy(clause: Clause, used: Subject) -> Subject:
    """Where there are two, the first has been used, and it is the second that is asked about."""
    copy = next((each for each in clause.story.subjects if each.original is used), None)
    if copy:
        deeds = deeds_of(clause.cards, used, "play" if used.card.kind == "Stadium" else None)
        used.player, used.verb = "A", deeds[0].verb if deeds else None
    return copy or used


def _way_of_using(used: Subject, verb: str, what: str) -> Verb | None:
    if "abilit" in what:
        return "ability"
    if used.part:
        return None
    return "play" if verb in _PUTTING_DOWN else "attack" if verb == "attack with" else None


def _attaching(clause: Clause, doer: Subject | None, named: list[Subject], text: str) -> bool:
    cards, claim = [doer, *named] if doer else named, clause.claim
    means = [doer] if doer and not doer.is_attached else clause.named_after("with|using", text)
    if user := next(filter(clause.acts, means), None):
        claim.actor, claim.verb, claim.is_aimed = user, None, True
        clause.aim_at(named)
        user.player = user.player or "A"
        for card in named:
            card.player, card.is_taken = card.player or user.player or "A", card.is_attached
        return True
    actor = next((each for each in cards if each.is_attached), None) or clause.doer_of("attach")
    rivals = clause.named_after("against", text)
    holders = (each for each in cards if each.is_pokemon and each not in rivals)
    actor.holder = actor.holder or next(holders, None)
    claim.actor = actor
    clause.aim_at([actor.holder] if actor.holder else [])
    return "energy" in clause.text or not actor.blank or bool(named)


def _moving(clause: Clause, doer: Subject | None, named: list[Subject], text: str) -> bool:
    """Attacking or retreating."""
    claim, is_attack = clause.claim, clause.claim.verb == "attack"
    is_direct = re.match(rf" (?:with )?(?:{CARD}|it)", text)
    direct = next((each for each in named[:1] if is_direct and each.is_pokemon), None)
    claim.actor = doer or direct or clause.doer_of("attack" if is_attack else "retreat")
    if is_attack and text.startswith(" twice") and "row" not in text:
        claim.ask, claim.kinds, claim.figure = "happens", ("attacks",), 2
    elif is_attack and doer and text.startswith(" @"):
        clause.aim_at(named[:1])
        claim.is_aimed = True
    return True


def _evolving(clause: Clause, doer: Subject | None, named: list[Subject], text: str) -> bool:
    claim, into = clause.claim, clause.named_after("into|to", text)
    if doer and not doer.is_pokemon and clause.does(doer, Evolving):
        claim.actor, claim.verb = doer, None
        return evolves_by_card(clause, text, named)
    base = doer or next((each for each in named if each.is_pokemon and each not in into), None)
    if into:
        later = into[0]
    elif base and not base.blank and not clause.cards.heir_of(base.card):
        later, base = base, None
    else:
        base = base or clause.doer_of("evolve")
        later = _heir(clause, base)
    if means := next(filter(clause.acts, clause.named_after("with|using", text)), None):
        claim.actor, claim.verb, later.is_taken = means, None, True
        return True
    claim.actor, later.holder = later, base
    if base and later.is_new:
        base.is_new, later.is_new = True, False
    return True


def _heir(clause: Clause, base: Subject) -> Subject:
    if base.blank or not (card := clause.cards.heir_of(base.card)):
        return clause.sentence.stand_in(Blank("Stage 1"))
    clause.sentence.add(heir := Subject(card))
    return heir
