"""Who does what to whom within one clause, and which card "it" is."""

from collections.abc import Sequence

from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.reading.phrases import Cast
from judge.ask.palworld.reading.wording import verb_in
from judge.ask.palworld.staging.setting import Actor
from judge.engine.kernel.steps import Player

_PLAYERS: dict[str, Player] = {"i": "A", "opponent": "B"}
_INSTRUMENTAL = ("with", "by", "off", "from", "through", "via")
_PREPOSITIONS = (*_INSTRUMENTAL, "despite", "on", "at", "to", "into", "against", "for")
_SUFFERED = ("die", "survive", "stand", "take", "block")
"""The subject of these is usually the card that something was just done to."""
_IN_BATTLE = ("attack", "block")


def is_entity(token: str) -> bool:
    return token.startswith("#") or token in _PLAYERS


def read_roles(cast: Cast, tokens: Sequence[str], verb_at: int, seen: Sequence[Clause]) -> Clause:
    clause = Clause(verb_in(tokens[verb_at]) if verb_at < len(tokens) else "")
    named = [actor for token in tokens if (actor := cast.actor(token))]
    preposition = ""
    for place, token in enumerate(tokens):
        is_before = place < verb_at
        if token in _PLAYERS and (is_before or preposition == "by") and preposition != "to":
            clause.player = clause.player or _PLAYERS[token]
        elif token in _PLAYERS:
            clause.at_player = _PLAYERS[token]
        elif token.startswith("#") or (token == "itself" and clause.subject):
            actor = cast.actor(token) or _antecedent(cast, clause, token, named, seen, is_subject=is_before)
            if actor is clause.subject and actor and token[1:].isdigit() and not clause.parts:
                actor = cast.twin(actor)  # "can Lamball attack Lamball"
            if actor:
                named.append(actor)
                _give_role(clause, actor, token.partition("/")[2], preposition, is_before=is_before)
        elif place != verb_at:
            clause.words.append(token)
        preposition = token if token in _PREPOSITIONS else preposition if token in ("the", "a", "of") else ""
    if clause.verb:
        _complete(clause, tokens[:verb_at], tokens[verb_at], seen)
    elif not clause.cards and seen and clause.says("rested", "standing"):
        clause.subject = seen[-1].object or seen[-1].subject
    return clause


def _give_role(clause: Clause, actor: Actor, part: str, preposition: str, *, is_before: bool) -> None:
    if part:
        clause.parts[actor] = part
    if preposition == "despite":
        clause.despite = actor
    elif preposition in _INSTRUMENTAL:
        is_looking_on = actor.place == "base" and (
            clause.subject or clause.verb not in ("interrupt", *_IN_BATTLE)
        )
        clause.tool = clause.tool or (None if is_looking_on else actor)
    elif is_before and not clause.subject and preposition not in ("to", "against"):
        clause.subject = actor
    elif preposition and not clause.goal:
        clause.goal = actor
    elif not clause.object:
        clause.object = actor
    else:
        clause.is_doubtful |= actor is not clause.object


def _complete(clause: Clause, before: Sequence[str], written: str, seen: Sequence[Clause]) -> None:
    """Turns a passive round, and finds a subject that is left out: "X blocks and dies"."""
    has_helper = not {"is", "be", "get"}.isdisjoint(before)
    is_participle = written != clause.verb or (has_helper and clause.verb in ("hit", "lock", "revive"))
    is_passive = is_participle and (has_helper or clause.says("by") or clause.verb not in _IN_BATTLE)
    last = next((each for each in reversed(seen) if each.cards or each.player), None)
    if is_passive and not clause.object and not clause.at_player and (clause.subject or not clause.player):
        is_of_a_thing = clause.says("damage", "theattack")
        patient = clause.subject or (last.subject or last.object if last and not is_of_a_thing else None)
        clause.subject, clause.object, clause.tool, clause.is_passive = clause.tool, patient, None, True
    elif (
        last
        and (last.verb or not clause.cards)
        and not clause.subject
        and not clause.player
        and not (set(before) - {"can", "still"} and clause.cards)
    ):
        is_its_patient = last.is_passive or (not last.subject and clause.verb in _SUFFERED)
        clause.subject = (last.object or last.tool) if is_its_patient else last.subject
        clause.subject = clause.subject or (last.tool if last.verb in _IN_BATTLE else None)
        clause.player = None if clause.subject else last.player


def _antecedent(
    cast: Cast,
    clause: Clause,
    token: str,
    named: Sequence[Actor],
    seen: Sequence[Clause],
    *,
    is_subject: bool,
) -> Actor | None:
    pronoun, _, part = token.partition("/")
    if pronoun in ("#attacker", "#defender"):
        return _fighter(cast, seen, is_attacker=pronoun == "#attacker")
    is_own = (
        pronoun == "itself"
        or clause.verb == "stop"
        or bool(part and clause.subject and clause.subject.has(part))
    )
    if is_own and clause.subject and not is_subject:
        return clause.subject
    if clause.despite and not is_subject:
        return clause.despite
    if part and (holders := [each for each in cast.actors if each.has(part)]):
        return holders[0]
    for earlier in reversed(seen):
        if options := [
            each for each in _candidates(clause, earlier, is_subject=is_subject) if each not in named
        ]:
            clause.is_doubtful |= earlier.verb in _IN_BATTLE and len(options) > 1 and clause.verb in _SUFFERED
            return options[0]
    return next((each for each in cast.actors if each not in named), None) or clause.subject


def _candidates(clause: Clause, earlier: Clause, *, is_subject: bool) -> list[Actor]:
    is_patient = not is_subject or clause.verb in _SUFFERED or earlier.verb in ("deploy", "revive")
    is_patient |= clause.verb == "" and earlier.verb in ("hit", "reduce", "boost", "use", "get", "choose")
    roles = (
        (earlier.goal, earlier.object, earlier.subject) if is_patient else (earlier.subject, earlier.object)
    )
    options = [each for each in (*roles, earlier.tool) if each]
    if earlier.verb == "reveal" and clause.verb in ("deploy", "play", "bounce"):
        options.sort(key=lambda each: each is not earlier.object)
    if earlier.verb == "reveal" and clause.verb in ("", "have", "get"):
        options = [each for each in options if each is not earlier.object]
    if clause.verb == "attack" and not is_subject and clause.player:
        options = [each for each in options if each.side != clause.player]
    if clause.verb in (*_IN_BATTLE, "die", "survive"):
        return [each for each in options if each.is_pal] or options
    return options


def _fighter(cast: Cast, seen: Sequence[Clause], *, is_attacker: bool) -> Actor:
    for earlier in reversed(seen):
        doer, other = earlier.subject or earlier.tool, earlier.object or earlier.goal
        found = doer if (earlier.verb == "attack") == is_attacker else other
        if found and earlier.verb in (*_IN_BATTLE, "interrupt"):
            return found
    return cast.unnamed_fighter(is_attacker=is_attacker)
