"""Does one card stop another?"""

from judge.ask.palworld.judging.allowing import doubt_the_attacker
from judge.ask.palworld.judging.case import Case, OutsideBattleError, UnclearError
from judge.ask.palworld.judging.reaching import reached
from judge.ask.palworld.judging.timing import under_attack
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie
from judge.ask.palworld.staging.ways import Way, says
from judge.ask.palworld.telling import Finding, finding, notable, refusal

_GUARDS = "Taunt|cannot be attacked"


def stops(case: Case, setting: Setting, asked: Clause) -> Finding:
    is_attack = bool(asked.take("theattack", "battle"))
    shield, threat, ward = _parties(case, setting, asked, is_attack=is_attack)
    part = asked.part(threat)
    ways = ways_for(threat, part, "harm" if part in ("", "ability") else "")
    is_attack |= threat.is_pal and part in ("attack", "stealth", "assault")
    is_attack |= (
        threat.is_pal and not part and (not ways or shield.has("interrupt") or bool(setting.by(threat)))
    )
    asked.take("damage")
    if shield.has("interrupt") or says(shield.card, "^Quick"):
        return _in_the_quick_step(
            case, setting, asked, shield, threat, [] if is_attack else ways_for(threat, part)
        )
    case.ties.append(Tie(threat, shield, is_friendly=False))
    case.is_doubtful |= not says(shield.card, f"{_GUARDS}|cannot be chosen") or bool(ways_for(shield))
    if is_attack:
        return _against_an_attack(case, setting, shield, threat, ward)
    if not ways:
        raise UnclearError
    case.is_doubtful |= threat.is_pal and not part and says(shield.card, _GUARDS)
    ward = ward or next((each for each in case.named if each.is_pal and each not in (shield, threat)), shield)
    run = case.run(working(case, setting, threat, ways[0], ward, "kill"))
    if moments := reached(run, ward, "choose"):
        return finding(False, f"{shield.name} does not stop {threat.name}.", run, notable(moments))
    case.is_doubtful |= not run.has_applied(shield)
    claim = f"{threat.name} does not reach {ward.name}."
    return (
        refusal(True, claim, run) if run.stop else finding(True, claim, run, run.saying("cannot be chosen"))
    )


def outside_battle(case: Case, holder: Actor, victim: Actor | None) -> Finding:
    holder.place = "hand"
    run = case.run(Setting([holder], [Deed("play", holder, is_out_of_turn=True)]))
    what = f"stop {victim.name}" if victim else "be used for that"
    claim = f"{holder.name} cannot {what}: it can respond only in the quick step of the opponent's attack."
    return finding(
        False, claim, run, (), "palworld:cr:12.8.2" if holder.has("interrupt") else "palworld:qa:25"
    )


def _parties(
    case: Case, setting: Setting, asked: Clause, *, is_attack: bool
) -> tuple[Actor, Actor, Actor | None]:
    """The card that protects, the card that threatens, and the card threatened if that is a third."""
    shield, threat, ward = asked.subject, asked.object, None
    if asked.is_passive and asked.says("from"):
        shield, threat, ward = threat, shield, threat
    elif shield is None:
        shield = asked.tool
    elif asked.tool and threat:
        threat, ward = asked.tool, threat
    threat = threat or (asked.tool if asked.tool is not shield else None)
    threat = threat or next(
        (deed.actor for deed in reversed(setting.deeds) if deed.actor is not shield), None
    )
    threat = threat or (case.blank() if is_attack else None)
    if shield is None or threat is None or threat is shield:
        raise UnclearError
    return shield, threat, ward


def _against_an_attack(
    case: Case, setting: Setting, shield: Actor, threat: Actor, ward: Actor | None
) -> Finding:
    target = ward or (None if shield.has("taunt") else shield)
    run = case.run(setting if setting.by(threat) else setting.then(Deed("attack", threat, target=target)))
    doubt_the_attacker(case, run)
    if run.stop:
        case.is_doubtful |= not run.has_applied(shield)
        return refusal(True, f"{shield.name} stops that attack by {threat.name}.", run)
    claim = f"{shield.name} does not stop {threat.name} from attacking."
    return finding(False, claim, run, (), "palworld:cr:9.2.3")


def _in_the_quick_step(
    case: Case, setting: Setting, asked: Clause, shield: Actor, threat: Actor, ways: list[Way]
) -> Finding:
    """`ways` are those of the threat that are meant, where it is not simply its attack."""
    has_gained = any(deed.aim is threat and deed.way and deed.way.bearer for deed in setting.deeds)
    is_trigger = any(way.occasion == "attack" or "“when" in way.does for way in ways) or (
        has_gained and asked.has_figure
    )
    if not is_trigger and (ways or not threat.is_pal):
        raise OutsideBattleError(shield, threat)
    if ways and ways[0].bearer:
        setting = working(case, setting, threat, ways[0], case.blank(), "deal")
    else:
        setting = under_attack(case, setting, threat)
    if is_trigger and setting.attack and not setting.attack.aim:
        setting = setting.replacing(setting.attack, setting.attack._replace(aim=case.blank()))
    way = next(iter(ways_for(shield)), None)
    run = case.run(setting.then(Deed("respond", shield, threat if way and way.is_hostile else None, way)))
    if run.stop:
        case.is_doubtful |= not run.saying(f"plays {shield.name}|uses {shield.name}")
        return refusal(False, f"{shield.name} does not stop {threat.name}.", run)
    if is_trigger:
        claim = f"{shield.name} comes too late: an attack trigger resolves before the quick step."
        return finding(
            False, claim, run, [hit.moment for hit in run.hits() if not hit.is_battle], "palworld:cr:9.3.2"
        )
    is_stopped = not any(hit.is_battle for hit in run.hits(threat))
    case.is_doubtful |= threat.is_blank and bool(way and way.is_hostile)
    claim = f"{shield.name} {'stops' if is_stopped else 'does not stop'} the attack by {threat.name}."
    why = run.saying("nullified|no battle damage|deals no damage")
    return finding(is_stopped, claim, run, why, *([] if why else ["palworld:cr:9.5.2"]))
