"""Plays out what a question says has already happened."""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.doing import doing
from judge.ask.palworld.judging.working import beforehand, ways_for
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import FRAIL, Actor, Deed, Setting
from judge.ask.palworld.staging.ways import Way, says

_CAUSES = {"die": "kill", "survive": "kill", "attack": "harm"}
"""What a card must do to bear on the verb that is asked about."""
_NEEDS_NO_TOOL = ("attack", "block", "", "have", "get", "deal", "cost", "stand")


def set_scene(case: Case, asked: Clause) -> Setting:
    setting = case.setting
    for clause in case.premises:
        if clause.take("not", "no", "without"):
            raise UnclearError
        if not clause.verb and clause.subject and clause.goal:
            clause.verb, clause.object, clause.subject = "use", clause.subject, None
            case.is_doubtful |= clause.object.is_pal and not clause.says("on", "at", "into")
        if clause.verb == "survive" and clause.subject:
            setting = _surviving(case, setting, clause.subject)
        elif clause.verb not in ("", "have"):
            setting = _premise(case, setting, clause, asked)
        case.take_printed_figures(clause)
    setting = _with_implied_deeds(case, setting, asked)
    newcomer = asked.subject or asked.tool or asked.object
    if "fresh" in case.times and newcomer and not setting.by(newcomer):
        return setting.then(Deed("play", newcomer))
    return setting


def _surviving(case: Case, setting: Setting, pal: Actor) -> Setting:
    if not setting.deeds:
        attacker = case.attacker or case.blank()
        attacker.shape(power=FRAIL)
        setting = setting.then(Deed("attack", attacker, target=pal))
    case.is_doubtful |= case.run(setting).piece(pal) is None
    return setting


def _premise(case: Case, setting: Setting, clause: Clause, asked: Clause) -> Setting:
    card = clause.object or clause.subject
    if (
        clause.verb == "reduce"
        and clause.subject
        and says(clause.subject.card, "Pal has -")
        and clause.object
    ):
        case.oppose(clause.subject, clause.object)
        return setting.then(Deed("draw"))
    if clause.verb == "stand" and card and not clause.tool and ways_for(card, "act", "stand"):
        card.rested, clause.subject, clause.object = not setting.by(card), card, card
    victim = card if clause.verb in ("die", "kill") and not clause.says("incheck") else None
    if victim:
        victim.shape(power=FRAIL)
        if setting.deeds and case.run(setting).departure(victim):
            return setting
    if clause.verb in ("trigger", "draw") and card and not setting.by(card):
        clause.verb = "use"
    options = doing(case, setting, clause)
    if not options:
        raise UnclearError
    if victim:
        deadly = [each for each in options if case.run(each).departure(victim)]
        case.is_doubtful |= not deadly
        return (deadly or options)[0]
    return _likeliest(case, options, asked)


def _likeliest(case: Case, options: list[Setting], asked: Clause) -> Setting:
    if len(options) > 1:
        options = [each for each in options if not case.run(each).stop] or options
    fitting = [each for each in options if _bears_on(each.deeds[-1].way, asked)]
    case.is_doubtful |= len(options) > 1 and not fitting
    return (fitting or options)[0]


def _bears_on(way: Way | None, asked: Clause) -> bool:
    return way is not None and way.can(_CAUSES.get(asked.verb, asked.verb))


def _with_implied_deeds(case: Case, setting: Setting, asked: Clause) -> Setting:
    """A locked Pal, "with the Harness" and "after Axel's Strategy" all mean that a card has been used."""
    focus = next((each for each in (asked.subject, asked.object, asked.tool) if each and each.is_pal), None)
    if focus is None and asked.despite and asked.verb in ("attack", "block"):
        focus = asked.subject = case.blank(asked.player)
    for actor in case.named:
        if not setting.by(actor) and (implied := _implied(case, setting, asked, actor, focus)):
            setting = beforehand(case, setting, actor, *implied)
    for pal in case.named:
        case.is_doubtful |= pal.is_locked and not any(deed.aim is pal for deed in setting.deeds)
    return setting


def _implied(
    case: Case, setting: Setting, asked: Clause, actor: Actor, focus: Actor | None
) -> tuple[Way, Actor] | None:
    clause = next((each for each in case.clauses if actor in each.cards), asked)
    ways, pals = ways_for(actor, clause.part(actor)), [e for e in case.named if e.is_pal and e is not actor]
    locks = ways_for(actor, "", "lock")
    if locks and (held := [each for each in pals if each.is_locked]):
        return locks[0], held[0]
    if actor in (asked.subject, asked.object, asked.goal, focus) or setting.involves(actor) or not ways:
        return None
    borne = [(way, pal) for way in ways for pal in pals if way.bearer == pal.name]
    is_the_cause = actor is asked.tool and not (asked.verb in _NEEDS_NO_TOOL and asked.subject)
    if borne and not actor.place and asked.verb not in ("get", "hit", "choose"):
        return borne[0]
    if asked.unit("damage") and ways_for(actor, "", "deal"):
        return None
    is_meant = clause.join == "after" or actor is asked.despite or clause.part(actor)
    aim = next((each for each in (clause.goal, clause.subject, focus) if each in pals), focus)
    if is_the_cause or actor.place or not aim or not (is_meant or actor.card.kind in ("Event", "Gear")):
        return None
    if actor.card.kind == "Gear" and says(actor.card, "^Continuous") and not is_meant:
        return None
    fitting = [way for way in ways if _bears_on(way, asked)]
    case.is_doubtful |= len(ways) > 1 and not fitting and actor.card.kind == "Event"
    return (fitting or [way for way in ways if way.can("boost")] or ways)[0], aim
