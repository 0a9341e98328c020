"""Whether one card stops another, asked from either end, and whether an effect can be shaken off."""

import re

from judge.ask.pokemon.reading.claims.clause import VERBS, Clause, kinds_in
from judge.ask.pokemon.reading.words import CARD, CONDITION, CONDITIONS, Match, main_part, says
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.vocabulary.lasting import Lasting

_GUARDING = ("protect", "shield", "save", "guard", "defend", "keep")
_A_DEED = re.compile(rf"\b(?:from|to|me|them|it) ({'|'.join(VERBS)})(?:e|ing)?\b")
_A_FIGURE = re.compile(r"(?<![@\d])(\d+)(?= (?:damage|counters|spread|from|of|on|to|bench)\b| ?$)")


def stops(clause: Clause, found: Match) -> bool:
    clause.claim.cause = cause = clause.card(found["cause"])
    if cause and says("itself", found["rest"]):
        cause.is_target = True
    return bool(cause) and _read_what_is_stopped(clause, found["rest"], is_guard=found["verb"] in _GUARDING)


def is_stopped(clause: Clause, found: Match) -> bool:
    clause.claim.cause = clause.card(found["cause"])
    return _read_what_is_stopped(clause, found["object"] + found["rest"], is_guard=False)


def is_protected(clause: Clause, found: Match) -> bool:
    if guarded := clause.pokemon(found["who"]):
        guarded.is_target = True
    return _read_what_is_stopped(clause, found["rest"], is_guard=True)


def gets_through(clause: Clause, found: Match) -> bool:
    claim, walls = clause.claim, clause.named(found["rest"])
    claim.is_opposite = True
    if says("weakness|resistance", found["rest"]):
        claim.ask, claim.kinds, claim.actor = "happens", kinds_in(found["rest"]), clause.card(found["object"])
        return True
    claim.cause = min(walls, key=lambda each: not clause.has_standing_text(each), default=None)
    walled = " ".join(re.findall(CARD, found["rest"]))
    return _read_what_is_stopped(clause, f"{found['object']} on {walled}", is_guard=False)


def _read_what_is_stopped(clause: Clause, text: str, *, is_guard: bool) -> bool:
    claim, text = clause.claim, main_part(text)
    deed = _A_DEED.search(re.sub(r"\bto bench\b", "", text))
    claim.ask, claim.kinds, claim.verb = "stops", kinds_in(text), VERBS[deed[1]] if deed else None
    if (
        claim.kinds == ("counters",)
        and says(rf"counters (?:off|from) {CARD}", text)
        and says("mov\\w+", text)
    ):
        claim.kinds = ("relieved",)
    claim.needs_all = says("all of|completely|entirely|whole|fully", text)
    others = [each for each in clause.named(text) if each is not claim.cause]
    claim.actor = _source(clause, text, others, is_guard=is_guard)
    is_of_harm = claim.actor and not claim.verb and claim.kinds in ((), ("damage",), ("counters",))
    if is_of_harm and (figure := _A_FIGURE.search(text)):
        claim.figure = int(figure[1])
    is_any_acting = any(clause.acts(each) for each in clause.story.subjects if each is not claim.cause)
    if claim.verb:
        claim.kinds, claim.actor = (), claim.actor or clause.doer_of(claim.verb)
    elif not claim.actor and not is_any_acting:
        claim.actor = _unnamed_source(clause, text)
        if claim.cause and not (claim.actor or others or claim.kinds or claim.is_opposite):
            claim.ask, claim.is_sure = "works", not text.strip()
    clause.aim_at(others)
    return True


def _source(clause: Clause, text: str, others: list[Subject], *, is_guard: bool) -> Subject | None:
    """After "protect", the first card named is the one protected, and not the one stopped."""
    verb, sources = clause.claim.verb, clause.named_after("from|against|by|of", text)
    first = [] if is_guard and not verb else others[:1]
    placed = (each for each in (*sources, *first) if each in others and not each.is_target)
    doers = (*filter(clause.acts, others), *placed)
    return next(
        (each for each in doers if not (each.blank and each.is_pokemon) or verb or each in sources), None
    )


def _unnamed_source(clause: Clause, text: str) -> Subject | None:
    """Such as "an attack", "damage counters" or "Abilities"."""
    kinds, attacker = clause.claim.kinds, clause.sentence.attacker
    is_benched = any(each.spot == "Bench" and each.is_pokemon for each in clause.story.subjects)
    reach = " bench" * (is_benched or says("bench", text))
    if "abilit" in text and not kinds:
        return clause.doer_of("ability")
    if kinds == ("condition",):
        condition = re.search(rf"\b({CONDITION})\b", text)
        return attacker(CONDITIONS[condition[1]] if condition else "Poisoned")
    if kinds in (("counters",), ("effects",)) and "abilit" not in text:
        return attacker(f"5 counters{reach}")
    return attacker(f"100{reach}") if kinds == ("damage",) or "attack" in text or "itself" in text else None


def sheds(clause: Clause, found: Match) -> bool:
    """Leaving the Active Spot is played out with a Switch, since the effect may forbid retreating."""
    claim, how, what = clause.claim, found["how"], main_part(found["rest"])
    sources = clause.named(what) or (clause.story.named if says("effect|lock|it", what) else [])
    source = next((each for each in sources if each.is_pokemon and clause.does(each, Lasting)), None)
    movers = clause.named(how)
    if not source or (how.startswith("@") and movers[0].is_pokemon):
        return False
    if how.startswith("@"):
        claim.actor = movers[0]
    elif how.startswith("evol"):
        claim.actor, claim.verb = clause.sentence.stand_in(Blank("Stage 1")), "evolve"
    else:
        clause.sentence.add(switch := Subject(clause.cards.rules.find_card("Switch")))
        claim.actor = switch
    if source in movers:
        source.player = claim.actor.player = "A"
    clause.sentence.forgotten += [each for each in clause.story.subjects if each.is_plain]
    claim.ask, claim.kinds, source.verb = "happens", ("shed",), "attack"
    return True
