"""What a clause says is done, as deeds. Where a card could do it in several ways, each is offered."""

from judge.ask.palworld.judging.case import Case, OutsideBattleError, UnclearError
from judge.ask.palworld.judging.causing import causing
from judge.ask.palworld.judging.timing import timed, under_attack
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.engine.kernel.steps import opponent


def doing(case: Case, setting: Setting, clause: Clause) -> list[Setting]:
    verb, card = clause.verb, clause.object or clause.subject
    if verb in ("attack", "connect"):
        return [_attack(case, setting, clause)]
    if verb == "block":
        return [_block(case, setting, clause)]
    if verb == "interrupt" or (verb == "use" and card and card.has("interrupt")):
        return [_interrupt(case, setting, clause)]
    if verb in ("play", "deploy"):
        clause.verb = verb = "deploy" if _is_by_an_effect(case, clause) else "play"
    if verb in ("play", "use"):
        return _playing(case, setting, clause)
    if verb == "mill" or clause.says("incheck"):
        return [_mill(case, setting, clause)]
    return causing(case, setting, clause)


def _is_by_an_effect(case: Case, clause: Clause) -> bool:
    card = clause.object or clause.subject
    deployers = [each for each in case.named if each is not card and each.ways(able_to="deploy")]
    if clause.verb == "play":
        return any(each in deployers for each in (clause.subject, clause.tool))
    is_from_a_pile = card is not None and card.place in ("graveyard", "deck")
    return bool(deployers or is_from_a_pile or (clause.subject and clause.object) or clause.tool)


def _attack(case: Case, setting: Setting, clause: Clause) -> Setting:
    target = clause.object or clause.goal
    tool = clause.tool if clause.tool and (clause.tool.is_pal or not clause.subject) else None
    idle = [each for each in case.named if each.is_pal and each is not target and each.side == clause.player]
    is_implied = clause.player and len(idle) == 1 and clause is not case.asked
    attacker = (clause.subject or tool or (idle[0] if is_implied else case.blank())).of(clause.player)
    attacker.of(clause.at_player and opponent(clause.at_player))
    last = setting.deeds[-1] if setting.deeds else None
    if last and last.move == "attack" and last.actor is attacker and clause.verb == "connect":
        return setting
    is_late = clause is case.asked and attacker.side != "B" and bool(case.times & {"theirturn", "defending"})
    return setting.then(Deed("attack", attacker, target=target, is_out_of_turn=is_late))


def _block(case: Case, setting: Setting, clause: Clause) -> Setting:
    clause.take("theattack")
    protected = clause.goal if clause.says("for") or clause.says("on") else None
    attacker = clause.object or (None if protected else clause.goal)
    if attacker and not attacker.is_pal:
        raise UnclearError
    blocker = (clause.subject or clause.tool or case.blank()).of(clause.player)
    case.is_doubtful |= clause is case.asked and "myturn" in case.times and "theirturn" not in case.times
    has_attacked = setting.attack is not None and setting.attack.actor is blocker
    setting = under_attack(case, setting, attacker or (case.blank() if has_attacked else None))
    attack = setting.attack
    assert attack is not None
    return setting.replacing(attack, attack._replace(blocker=blocker, target=attack.target or protected))


def _interrupt(case: Case, setting: Setting, clause: Clause) -> Setting:
    is_of_an_attack = bool(clause.take("theattack"))
    used = clause.object if clause.verb == "use" or clause.part(clause.object) == "interrupt" else None
    holders = [each for each in (clause.tool, clause.subject, used) if each and each.has("interrupt")]
    user = clause.tool or clause.subject
    if user and not holders:
        raise UnclearError
    holders += [each for each in case.named if each.has("interrupt") and each is not clause.object]
    holder = (holders[0] if holders else case.extra("Cryolinx")).of(clause.player)
    is_deployed = holder.rested is not None or "fresh" in case.times or bool(setting.fight_of(holder))
    is_deployed = is_deployed or any(deed.move == "play" for deed in setting.by(holder))
    if holder.place == "base" or (is_deployed and holder.copies == 1 and holder.place != "hand"):
        return setting.then(Deed("use", holder))
    target = clause.goal if is_of_an_attack and clause.says("on", "at") else None
    victim = next(
        (each for each in (clause.object, clause.goal) if each and each not in (holder, target)), None
    )
    if not victim and setting.deeds and "responding" in case.times and not setting.attack:
        raise OutsideBattleError(holder, setting.deeds[-1].actor)
    is_an_attack = not victim or (victim.is_pal and clause.part(victim) not in ("ondeploy", "act", "eot"))
    if not is_an_attack or case.times & {"nobattle", "myturn", "ownbattle"}:
        raise OutsideBattleError(holder, victim)
    case.is_doubtful |= clause is case.asked and clause.part(victim) not in ("", "attack", "stealth")
    setting = under_attack(case, setting, victim)
    if target and setting.attack:
        setting = setting.replacing(setting.attack, setting.attack._replace(target=target))
    return setting.then(Deed("respond", holder))


def _playing(case: Case, setting: Setting, clause: Clause) -> list[Setting]:
    actor = clause.object or clause.subject
    if actor is None:
        raise UnclearError
    aim = clause.goal or (clause.subject if clause.subject is not actor else None)
    ways = ways_for(actor.of(clause.player), clause.part(actor))
    is_played = clause.verb == "play" or actor.card.kind == "Event"
    if is_played and (not aim or any(way.occasion == "play" for way in ways)):
        ways = [way for way in ways if way.occasion == "play"]
    else:
        is_a_shot = clause is not case.asked and aim is not None
        ways = [way for way in ways if way.occasion == "use" or (is_a_shot and way.is_hostile)] or ways
    is_of_no_act = not is_played and not aim and not any(way.occasion == "use" for way in ways)
    case.is_doubtful |= is_of_no_act and clause is case.asked and not case.times & {"theirturn", "defending"}
    if not ways:
        if not is_played or aim:
            raise UnclearError
        return [timed(case, setting, Deed("play", actor))]
    if ways[0].bearer and _is_fired(case, clause, actor, aim):
        case.is_doubtful |= aim is not None and aim.name != ways[0].bearer
        return [working(case, setting, actor, ways[0], None, "deal")]
    ways = [way for way in ways if aim and way.can("choose")] or ways
    if aim and not aim.place and ways[0].can("fetch"):
        aim.lay_for(actor)
    options = [working(case, setting, actor, way, aim) for way in ways]
    copies = actor.copies - 1 if clause is not case.asked else 0
    return [each.then(*each.deeds[-1:] * copies) for each in options]


def _is_fired(case: Case, clause: Clause, gear: Actor, aim: Actor | None) -> bool:
    """Whether it is the ability that the gear gives which is used, and not just the gear."""
    is_by_bearer = aim is not None and aim is clause.subject
    about_the_end = case.asked is not None and case.asked.verb in ("die", "survive", "draw")
    return is_by_bearer or (about_the_end and clause.part(gear) == "ability")


def _mill(case: Case, setting: Setting, clause: Clause) -> Setting:
    card = clause.object or clause.subject
    if card is None:
        raise UnclearError
    card.of(clause.player).of("A").place = "deck"
    clause.take("incheck")
    setting = under_attack(case, setting, None)
    if setting.attack and setting.attack.actor and card.side:
        setting.attack.actor.of(opponent(card.side))
    return setting
