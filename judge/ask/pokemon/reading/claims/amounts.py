"""How much, in what order, and whether one card changes a figure."""

import re

from judge.ask.pokemon.reading.claims.clause import Clause, kinds_in
from judge.ask.pokemon.reading.sentence import owner_in
from judge.ask.pokemon.reading.words import CARD, Match, main_part
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.vocabulary.lasting import Lasting

_DEALING = re.compile(rf"{CARD} (?:damage|does|do|deals?)\b")
_PROVIDING = re.compile(rf"energy (?:does|do|will|would) {CARD} (?:give|provide)\b")


def how_much(clause: Clause, found: Match) -> bool:
    claim, text, named = clause.claim, found["rest"], clause.named(clause.text)
    claim.ask, claim.kinds = "amount", kinds_in(text) or (("cost",) if "energy" in text else ("damage",))
    if _PROVIDING.search(text):
        claim.kinds = ("provides",)
    claim.actor = next(filter(clause.acts, named), None)
    targets = clause.named_after("to|against|into|on|for", clause.text)
    if claim.kinds in (("retreat",), ("hp",), ("provides",)):
        claim.about = next((each for each in (*named, *clause.story.subjects) if each.is_pokemon), None)
        claim.actor = None
    elif claim.kinds in (("prizes",), ("cards",)):
        claim.about = owner_in(" ".join(re.findall(r"(?:do|does|did|will|would) (?:i|they)", text)))
        idle = [each for each in named if each.is_pokemon and not clause.acts(each)]
        for subject in (targets or idle) if claim.kinds == ("prizes",) else ():
            subject.falls = True
    else:
        clause.aim_at(targets)
        _choose_attacker(clause, named)
    return True


def _choose_attacker(clause: Clause, named: list[Subject]) -> None:
    if not any(map(clause.acts, clause.story.subjects)):
        clause.claim.actor = next((each for each in named if each.is_pokemon and not each.is_target), None)
        clause.claim.verb = "attack" if clause.claim.actor else None


def in_order(clause: Clause, found: Match) -> bool:
    clause.claim.ask = "order"
    return True


def stacks(clause: Clause, found: Match) -> bool:
    named = [each for each in clause.story.named if not each.is_target]
    causes = [*(each for each in reversed(named) if each.original), *clause.named(clause.text), *named]
    clause.claim.ask, clause.claim.cause, clause.claim.needs_all = "changes", next(iter(causes), None), True
    return bool(causes) and ("stack" in clause.text or bool(causes[0].original))


def is_changed(clause: Clause, found: Match) -> bool:
    is_read = changes(clause, found)
    clause.claim.direction = -1 if found["verb"] in ("reduc", "lower") else 1
    return is_read


def changes(clause: Clause, found: Match) -> bool:
    claim, text, cause = clause.claim, main_part(found["rest"]), clause.card(found["cause"])
    if not cause:
        return False
    claim.kinds = kinds_in(text)
    clause.read_figure(f"{found['verb']} {text}")
    others = [each for each in clause.named(text) if each is not cause]
    if clause.acts(cause) and not clause.does(cause, Lasting):
        claim.actor, claim.ask = cause, "happens"
        clause.aim_at(others)
        return bool(claim.kinds)
    claim.ask, claim.cause, claim.actor = "changes", cause, next(filter(clause.acts, others), None)
    clause.aim_at(clause.named_after("against|into", text))
    if claim.kinds in (("retreat",), ("hp",), ("weak",)):
        claim.about = next((each for each in others if each.is_pokemon), None)
        cause.holder = cause.holder or (claim.about if cause.is_attached else None)
        claim.kinds = ("weakness",) if claim.kinds == ("weak",) else claim.kinds
    elif claim.kinds == ("damage",):
        dealers = [*clause.named_after("by|of|for", text), *clause.named(" ".join(_DEALING.findall(text)))]
        dealer = next((each for each in dealers if each.is_pokemon and each is not cause), None)
        if dealer and not claim.actor and "tak" not in text:
            claim.actor, claim.verb = dealer, "attack"
        clause.aim_at(clause.named(" ".join(re.findall(rf"{CARD} (?:takes?|receives?)\b", text))))
        victims = clause.named_after("to|on", text)
        is_dealt_to = found["verb"] not in ("add", "give") or "done" in text
        clause.aim_at([each for each in victims if is_dealt_to or claim.actor or each.spot == "Bench"])
        clause.aim_at_the_bench(text)
    return bool(claim.kinds) or found["verb"] not in ("give", "make")
