"""Whether a text works, whether a card does something, and whether something happens to a Pokémon."""

import re

from judge.ask.pokemon.reading.claims.clause import Clause, kinds_in
from judge.ask.pokemon.reading.sentence import owner_in
from judge.ask.pokemon.reading.words import CARD, CONDITION, TYPE, Match, main_part, says
from judge.ask.pokemon.staging.deeds import Deed, deeds_of, standing_parts
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.vocabulary.harm import Counters
from judge.engine.pokemon.vocabulary.positions import DiscardStadium

_FETCHING = re.compile(
    r"(?:get|grab|search(?: for| out)?|find|fetch|recover|retrieve|take|pick|pull|move|discard|remove|return"
    rf"|(?:bring|put|shuffle) back|tutor)s?(?: back| up| out)? {CARD}"
)
_GUST = r"(?:bring|pull|drag|chain|call|boss) (?:up|in|out)|gust|switch in|promote"
_TOUCHING = re.compile(
    rf"(?:hit|snipe|target|choose|select|affect|blast|attack|shuffle|put|place|switch|move|{_GUST})s?\b"
)
_RECEIVING = re.compile(
    rf"(?:be|get|become|take|receive|have|has|give|draw)\b|weak|worth|(?:ko|{CONDITION})(?! {CARD}| it)"
)
_STAYING = ("stay", "remain")
_COUNTS_FOR = rf"$|(?: (?:on|for|against|from|towards?))? {CARD}| (?:from|on|under|with) "
_UPON = rf"(?: (?:on|for|to|against))? {CARD}"
_A_PRONOUN = ("it", "effect", "ability", "its ability", "its effect")


def works(clause: Clause, found: Match) -> bool:
    claim, text, verb = clause.claim, main_part(found["rest"]), found["verb"]
    named, others = clause.named(found["who"]), clause.named(text)
    subject = named[0] if named else clause.card(found["who"].split()[-1])
    if verb in ("trigger", "activate", "set off") and text.startswith(" @"):
        subject, others = others[0], [*named, *others[1:]]
        if "counters" in found["who"] and not named:
            claim.actor = clause.sentence.attacker("5 counters")
    elif not named and found["who"] not in _A_PRONOUN:
        return False
    if subject is None or subject.blank or (verb == "count" and not re.match(_COUNTS_FOR, text)):
        return False
    if verb in _STAYING and subject.is_attached:
        return False
    if verb == "apply" and re.match(" (?:weakness|resistance)", text):
        claim.ask, claim.actor, claim.kinds = "happens", subject, kinds_in(text)
        clause.aim_at(others)
        clause.aim_at_the_bench(text)
        return True
    claim.ask, claim.cause, claim.kinds = "works", subject, kinds_in(found["who"] + text * (verb == "affect"))
    claim.kinds = () if claim.kinds == ("effects",) else claim.kinds
    claim.actor = claim.actor or next(filter(clause.acts, others), None)
    if re.match(rf" (?:on|for|with|to) {CARD}", text) and _may_hold(clause, others[0], subject, text):
        subject.holder = others[0]
    if others and others[0].is_pokemon and not clause.acts(others[0]) and re.match(_UPON, text):
        claim.about = others[0]
        # Where only its side is said of a Pokémon, the side is the point.
        subject.player = subject.player or ("A" if others[0].blank and others[0].player else None)
    clause.aim_at(clause.named_after("damage (?:done |dealt )?to", text))
    if clause.acts(subject) or text.startswith(" against"):
        clause.aim_at(others[:1])
    return True


def _may_hold(clause: Clause, pokemon: Subject, card: Subject, text: str) -> bool:
    is_free = card.is_attached and not card.holder and pokemon.is_pokemon and not pokemon.is_target
    return is_free and ("attack" in text or not clause.acts(pokemon))


def modifier_applies(clause: Clause, found: Match) -> bool:
    claim, named = clause.claim, clause.named(clause.text) or clause.sentence.subjects
    claim.ask, claim.kinds, claim.actor = (
        "happens",
        kinds_in(found[1]),
        next(filter(clause.acts, named), None),
    )
    clause.aim_at(named)
    clause.aim_at_the_bench(clause.text)
    return bool(claim.actor)


def is_placed(clause: Clause, found: Match) -> bool:
    """As in "are counters placed on it?"."""
    turned = re.fullmatch(r"(?P<who>\S+) (?P<rest>.*)", f"{found['who']} get counters{found['rest']}")
    return turned is not None and happens(clause, turned)


def happens(clause: Clause, found: Match) -> bool:
    claim, near, who = clause.claim, main_part(found["rest"]), clause.pokemon(found["who"])
    if who and near.startswith("survive"):
        near, claim.is_opposite = "be ko", True
    if not _RECEIVING.match(near) or (who and not who.is_pokemon and near.startswith("draw")):
        return found["who"] not in ("i", "they") and does(clause, who, found["rest"])
    near = near.replace("double damage", "weakness")
    claim.ask, claim.kinds, player = "happens", kinds_in(near), owner_in(found["who"])
    clause.read_figure(near)
    claim.about = player if claim.kinds in (("prizes",), ("cards",)) else who
    if claim.kinds == ("weak",) and (weak_to := re.search(rf"weak to ({TYPE})", near)):
        claim.kinds, claim.detail = ("weakness",), weak_to[1]
    elif claim.kinds == ("prizes",):
        for fallen in [who] if who else [each for each in clause.story.subjects if each.falls]:
            fallen.falls, fallen.player = True, fallen.player or (player and opponent(player))
    elif who and clause.acts(who) and claim.direction:
        claim.actor, claim.about = who, None
    elif who and claim.kinds not in (("retreat",), ("hp",)):
        who.is_target, claim.is_loose = True, claim.kinds == ("damage",)
    return bool(claim.kinds)


def does(clause: Clause, doer: Subject | None, text: str) -> bool:
    """Whether a card does something, to a card or at all."""
    claim, near = clause.claim, re.split(" that | which ", main_part(text))[0]
    near = near.replace("double damage", "weakness")
    means = list(filter(clause.acts, clause.named_after("with|using|off|from|by", near)))
    objects = [each for each in clause.named(near) if each is not doer and each not in means]
    objects = objects or (clause.it() if says("it", near) else [])
    claim.ask, claim.kinds = "happens", ("switched",) if re.match(_GUST, near) else kinds_in(near)
    if doer and _works_by_itself(clause, doer):
        claim.cause, claim.actor = doer, next(iter(means), None)
    elif doer and (clause.acts(doer) or not means):
        claim.actor = doer
    elif means:
        claim.actor = means[0]
    else:
        return False
    if claim.kinds == ("counters",) and objects and objects[0] in clause.named_after("from|off", near):
        claim.kinds = ("relieved",)
        _put_on_my_side(objects[0], claim.actor)
    if near.startswith("evolve"):
        return evolves_by_card(clause, near, objects)
    claim.kinds = _kinds_by_verb(clause, near, objects) or claim.kinds
    is_after_a_card = objects and not objects[0].is_pokemon and _TOUCHING.match(near)
    if (_FETCHING.match(near) or is_after_a_card) and objects and not claim.kinds:
        return fetches(clause, objects[:1])
    if not claim.kinds and not _touches(clause, near, objects):
        return False
    claim.about = next((each for each in objects if each.is_pokemon), None)
    clause.aim_at([claim.about] if claim.about else [])
    claim.is_loose = claim.kinds == ("damage",) and not says("(?:do|deal|does) damage", near)
    clause.read_figure(near)
    return True


def _put_on_my_side(*subjects: Subject | None) -> None:
    for subject in filter(None, subjects):
        subject.player = subject.player or "A"


def _touches(clause: Clause, text: str, objects: list[Subject]) -> bool:
    """Damage alone is no answer to whether a Pokémon is moved, and the Active one is not sniped."""
    if not (_TOUCHING.match(text) and objects) or (text.startswith("switch") and objects[0].spot != "Bench"):
        return False
    if re.match("shuffle|put|place|switch|move", text):
        clause.claim.kinds = ("effects",)
    return not (text.startswith("snipe") and objects[0].spot == "Active")


def _kinds_by_verb(clause: Clause, text: str, objects: list[Subject]) -> tuple[str, ...]:
    actor, is_a_stadium = clause.claim.actor, objects and objects[0].card.kind == "Stadium"
    if actor and is_a_stadium and clause.does(actor, DiscardStadium) and says("discard|remove", text):
        return ("stadium gone",)
    if actor and re.match(r"attach energy\b", text):
        return ("attached",)
    return ("turn ends",) if re.match(r"end (?:my |their )?turn", text) else ()


def _works_by_itself(clause: Clause, doer: Subject) -> bool:
    if doer.card.kind == "Stadium" or doer.is_attached or not deeds_of(clause.cards, doer):
        return not clause.acts(doer)
    places_counters = any(Deed("end", part).has(Counters) for part in standing_parts(clause.cards, doer))
    return places_counters and not doer.is_in_use and clause.claim.kinds in ((), ("counters",), ("damage",))


def fetches(clause: Clause, wanted: list[Subject]) -> bool:
    for subject in wanted:
        subject.is_taken = True
    clause.claim.ask, clause.claim.kinds = "happens", ("taken",)
    return bool(wanted)


def evolves_by_card(clause: Clause, text: str, named: list[Subject]) -> bool:
    claim = clause.claim
    for later in clause.named_after("to|into", text):
        if later in named and later.is_pokemon and not later.card.is_basic_pokemon:
            later.is_taken = not later.blank
            clause.sentence.forgotten += [later] * bool(later.blank)
    _put_on_my_side(claim.actor)
    for base in clause.story.subjects:
        if base.is_pokemon and not (base.is_taken or base.is_attack) and base is not claim.actor:
            base.player = base.player or (claim.actor and claim.actor.player) or "A"
            base.is_target |= base.is_new
    claim.ask, claim.kinds, claim.actor, claim.cause = "may", (), claim.actor or claim.cause, None
    return True
