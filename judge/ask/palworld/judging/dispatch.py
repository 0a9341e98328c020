"""Sends what is asked to the part that can settle it."""

from collections.abc import Callable

from judge.ask.palworld.judging import (
    affecting,
    allowing,
    amounts,
    facts,
    obliging,
    reaching,
    states,
    stopping,
    triggering,
)
from judge.ask.palworld.judging.case import Case, ImpossibleError, OutsideBattleError, UnclearError
from judge.ask.palworld.judging.measuring import METRICS
from judge.ask.palworld.judging.premises import set_scene
from judge.ask.palworld.judging.rephrasing import rephrase
from judge.ask.palworld.judging.working import ways_for
from judge.ask.palworld.reading.clause import OPEN_WORDS, Clause
from judge.ask.palworld.reading.names import PARTS
from judge.ask.palworld.staging.setting import Setting
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import Finding, refusal, story

Judge = Callable[[Case, Setting, Clause], Finding]
_EFFECTS = (
    "choose",
    "hit",
    "rest",
    "lock",
    "kill",
    "bounce",
    "exile",
    "butcher",
    "deploy",
    "revive",
    "fetch",
    "reveal",
)
_BY_VERB: dict[str, Judge] = {
    **dict.fromkeys(("attack", "block", "play", "use", "interrupt", "assign"), allowing.may),
    **dict.fromkeys(("die", "survive"), states.dies),
    **dict.fromkeys(("draw", "discard"), triggering.follows),
    **dict.fromkeys(("stop", "pierce"), stopping.stops),
    **dict.fromkeys(("boost", "reduce", "double", "affect", "give"), affecting.affects),
    **dict.fromkeys(_EFFECTS, reaching.achieves),
    **dict.fromkeys(("deal", "cost", "lose", "take", "get"), amounts.amounts_to),
    "trigger": triggering.triggers,
    "stand": states.stands,
}
_REACHED_BY = {
    **dict.fromkeys(("turnend", "nextturn"), ("end",)),
    **dict.fromkeys(("inbattle", "defending", "ownbattle", "responding"), ("attack", "late")),
    "theirturn": ("attack", "late", "end"),
}
_OPPOSITES = ("survive", "pierce")
"""Each is judged as its opposite, and the verdict turned round, so that the two can never agree."""


def judge(case: Case) -> Finding:
    asked = case.asked
    if asked is None:
        raise UnclearError
    rephrase(case, asked)
    is_turned = (
        asked.words.count("opposite") + asked.words.count("skip") + (asked.verb in _OPPOSITES)
    ) % 2 == 1
    is_open = asked.says(*OPEN_WORDS)
    chosen = _by_wording(asked) or _by_verb(case, asked)
    if chosen is triggering.in_order and len(case.named) == 2 and all(e.has("ondeath") for e in case.named):
        case.premises = []
    asked.take("opposite", "skip", "despite", "must")
    found = _tried(chosen, case, asked)
    for clause in case.clauses:
        case.take_printed_figures(clause)
    setting, stop = found.performance.setting, found.performance.stop
    if stop and stop.outcome != "illegal":
        raise UnclearError
    case.is_doubtful |= _leaves_a_card_out(case, setting) or _is_at_another_time(case, setting)
    case.is_doubtful |= chosen is not facts.is_so and _names_a_missing_ability(case)
    return found._replace(is_so=None if found.is_so is None or is_open else found.is_so != is_turned)


def _tried(chosen: Judge, case: Case, asked: Clause) -> Finding:
    try:
        return chosen(case, set_scene(case, asked), asked)
    except OutsideBattleError as error:
        case.is_doubtful |= chosen not in (allowing.may, stopping.stops)
        return stopping.outside_battle(case, error.holder, error.victim)
    except ImpossibleError as error:
        case.is_doubtful = True
        return refusal(None, "That position cannot be reached.", error.run)


def _by_wording(asked: Clause) -> Judge | None:
    if asked.says("must", "skip"):
        return obliging.must
    if asked.says("order", "first", "before") and (
        asked.says("order", *OPEN_WORDS) or asked.verb == "trigger"
    ):
        return triggering.in_order
    if asked.says("atnight", "day", "night") and asked.verb in ("", "get"):
        return states.is_night
    if facts.is_a_fact(asked):
        return facts.is_so
    if not asked.verb and asked.says("rested", "standing"):
        return states.is_rested
    if asked.says("happens", "happen") and asked.says("what"):
        return _what_happens
    return triggering.follows if asked.verb == "get" and asked.unit(*triggering.SUPPLIES) else None


def _by_verb(case: Case, asked: Clause) -> Judge:
    verb, agent, patient = asked.verb, asked.subject or asked.tool, asked.object or asked.goal
    if verb == "stand":
        is_done = (agent and (asked.object or ways_for(agent, "act", "stand"))) or asked.player
        is_vigilant = any(says(each.card, "Vigilance") for each in case.named)
        if is_done and not (case.times & {"nextturn", "turnend"} or asked.despite or is_vigilant):
            return reaching.achieves
    if verb == "stop" and not asked.cards and asked.says("damage"):
        return amounts.is_cancelled
    if verb == "deal" and patient and not asked.has_figure and not asked.says("back"):
        return reaching.achieves
    if verb == "hit" and (asked.at_player or asked.says("howmuch", "what")):
        return amounts.amounts_to
    if verb in ("", "have") and asked.has_figure and (asked.unit(*METRICS) or not asked.says("what")):
        return amounts.amounts_to
    if verb not in _BY_VERB or (_BY_VERB[verb] is allowing.may and asked.says(*OPEN_WORDS)):
        raise UnclearError
    is_of_fact = asked.says("do") and not asked.says("can") and verb != "interrupt"
    case.is_doubtful |= _BY_VERB[verb] is allowing.may and is_of_fact
    return _BY_VERB[verb]


def _what_happens(case: Case, setting: Setting, asked: Clause) -> Finding:
    asked.take("happens")
    if not setting.deeds:
        raise UnclearError
    return story(case.run(setting))


def _names_a_missing_ability(case: Case) -> bool:
    """The asker may be thinking of another card."""
    parts = [(actor, part) for clause in case.clauses for actor, part in clause.parts.items()]
    missing = [part for actor, part in parts if part in PARTS.split("|") and not actor.has(part)]
    return any(
        not any(says(each.card, f"gains (“|{part.title()})") for each in case.named) for part in missing
    )


def _is_at_another_time(case: Case, setting: Setting) -> bool:
    """Whether the question gives a time that the deeds never came to."""
    moves = {"late" if deed.is_out_of_turn else deed.move for deed in setting.deeds}
    return any(moves.isdisjoint(_REACHED_BY[time]) for time in case.times & _REACHED_BY.keys())


def _leaves_a_card_out(case: Case, setting: Setting) -> bool:
    """Whether a named card that does nothing by merely being there was never used, nor acted on."""
    idle = [each for each in case.named if not (setting.involves(each) or each.is_pal or each.place)]
    is_played_out = bool(setting.deeds) and not setting.deeds[-1].is_out_of_turn
    return is_played_out and any(not says(each.card, "^(Continuous|Automatic|Taunt)") for each in idle)
