"""Must it be done, or may the player decline?"""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie
from judge.ask.palworld.staging.ways import Way
from judge.ask.palworld.telling import Finding, finding, refusal

_TAUNT = "palworld:cr:12.10.2"
_ANY_CHOICE = ("target", "optional", "card", "discard")
_CHOICES = {
    "": _ANY_CHOICE,
    "choose": _ANY_CHOICE,
    "draw": (),
    "deploy": ("optional", "card"),
    "discard": ("discard",),
    **dict.fromkeys(("reveal", "revive", "fetch", "return"), ("card",)),
}
"""The kinds of question in which the engine would let a player decline each thing."""
_SAME_AS = {"use": "", "trigger": "", "take": "fetch", "hit": "choose", "get": ""}


def must(case: Case, setting: Setting, asked: Clause) -> Finding:
    if asked.verb == "attack" and asked.object:
        return _must_attack(case, setting, asked, asked.object)
    verb = _SAME_AS.get(asked.verb, asked.verb)
    cards = [each for each in (asked.tool, asked.subject, *case.named) if each]
    able = [(each, way) for each in cards for way in _ways(each, asked, verb)]
    if not able or (able[0][1].occasion == "use" and not verb):
        raise UnclearError
    source, way = able[0]
    if verb in ("assign", "butcher", "discard") and way.costs(verb):
        claim = f"That is part of the cost of {source.name}, which has to be paid in full: {way.price}."
        case.is_doubtful |= len(source.ways()) > len(able) and not asked.part(source)
        return finding(True, claim, case.run(setting), (), "palworld:cr:10.4.2.2")
    run = case.play(
        _with_a_choice(case, setting, source, way, asked.object if asked.object is not source else None)
    )
    if way not in ways_for(source) and not run.triggers(source):
        raise UnclearError
    if _may_decline(run, source, verb):
        case.is_doubtful |= not verb and ";" in way.does and not _is_all_optional(way)
        rule = "palworld:qa:34" if "up to" in way.does else "palworld:qa:46"
        return finding(False, f"That part of {source.name} is optional: {way.does}.", run, (), rule)
    claim = f"That part of {source.name} has to be carried out: {way.does}."
    return finding(
        True, claim, run, (), "palworld:cr:10.8.3.1" if run.triggers(source) else "palworld:cr:10.6.3.1"
    )


def _is_all_optional(way: Way) -> bool:
    """What follows a choice only acts on what was chosen, or turns on it."""
    first, *rest = way.does.split("; ")
    return ("you may" in first or "up to" in first) and all(each.startswith(("if ", "it ")) for each in rest)


def _ways(actor: Actor, asked: Clause, verb: str) -> list[Way]:
    started = ways_for(actor, asked.part(actor), verb)
    return started or ([] if asked.part(actor) and ways_for(actor) else actor.ways(able_to=verb))


def _with_a_choice(case: Case, setting: Setting, source: Actor, way: Way, aim: Actor | None) -> Setting:
    """There must be a card to choose, or declining would be the only answer."""
    if way not in ways_for(source):
        return setting if setting.deeds else case.defeating(setting, source)
    if way.can("choose"):
        aim = aim or case.blank()
        aim.shape(trait="dragon")
        aim.lay_for(source)
    return working(case, setting, source, way, aim, "butcher" if way.can("butcher") else "")


def _may_decline(run: Performance, source: Actor, verb: str) -> bool:
    keys = {f"{source.name} {kind}" for kind in _CHOICES.get(verb, ("target", "optional"))}
    options = (
        option for each in run.decisions if each.question.key in keys for option in each.question.options
    )
    return any(option.value in ("none", "no") and not option.barred for option in options)


def _must_attack(case: Case, setting: Setting, asked: Clause, target: Actor) -> Finding:
    attacker = asked.subject or asked.tool or case.blank(asked.player)
    case.ties.append(Tie(attacker, target, is_friendly=False))
    run = case.run(setting.then(Deed("attack", attacker)))
    if run.stop and run.stop.source == _TAUNT:
        return refusal(True, f"{attacker.name} cannot attack past {target.name}.", run)
    if run.stop:
        raise UnclearError
    claim = f"{attacker.name} need not attack {target.name}: only an attackable card with Taunt binds it."
    return finding(False, claim, run, (), _TAUNT)
