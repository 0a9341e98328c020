"""A clause that names an effect, such as "kills" or "brings back", as the deed that has that effect."""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import FRAIL, MIGHTY, Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie

FINDING = ("deploy", "revive", "fetch", "reveal")
_AGENTS = {
    "kill": "Strike from the Darkness",
    "bounce": "Victor's Strategy",
    "butcher": "Meat Cleaver",
    "exile": "Hanging Trap",
    "assign": "Stone Pit",
    "discard": "Vaelet",
    "revive": "Medical Supplies",
    "deploy": "Medical Supplies",
    "stand": "Axel's Gambit",
    "rest": "Iceberg",
}
"""A plain way to bring about what a question says happens, where it names no cause."""


def causing(case: Case, setting: Setting, clause: Clause) -> list[Setting]:
    verb, source, aim = _roles(case, clause)
    if verb == "kill" and aim and (not source or source.is_blank) and _is_in_battle(case, setting, aim):
        return [_falls_in_battle(case, setting, aim)]
    source = (source or _agent(case, clause, verb, aim)).of(clause.player)
    if aim and aim is not source and not aim.place:
        aim.place = "hand" if verb == "discard" else ""
        if verb in FINDING:
            aim.lay_for(source, verb)
    ways = ways_for(source, clause.part(source), "choose" if verb == "hit" else verb)
    if verb == "hit":
        ways = [way for way in ways if way.can("harm")] or ways
        verb = (
            "deal"
            if ways and ways[0].bearer and aim and aim.name != ways[0].bearer and clause.part(source)
            else verb
        )
    if verb in ("kill", "deal", "hit") and source.is_pal and aim and clause.part(source) in ("", "attack"):
        is_told = bool(clause.take("battle", "theattack")) or clause.part(source) == "attack"
        if is_told or not ways or _is_in_battle(case, setting, source):
            return [_attacking(setting, source, aim)]
    return [working(case, setting, source, way, aim, verb) for way in ways]


def is_the_means(clause: Clause) -> bool:
    """Whether the card after "with" is what acts. In "the Rifle with Suzaku", it is only there."""
    tool, subject = clause.tool, clause.subject
    is_company = tool and tool.is_pal and subject and subject.ways(able_to="choose")
    return bool(tool and tool.ways() and not is_company)


def _roles(case: Case, clause: Clause) -> tuple[str, Actor | None, Actor | None]:
    verb, source, aim = clause.verb, clause.subject or clause.tool, clause.object or clause.goal
    if verb == "die":
        verb, source, aim = "kill", clause.tool or clause.goal, clause.subject
    elif verb in ("assign", "butcher", "discard") and clause.goal and (clause.object or clause.subject):
        source, aim = clause.goal, clause.object or clause.subject
    elif verb == "get" and source and aim:
        verb = "reduce" if clause.take("minus") else "boost"
    elif is_the_means(clause):
        source = clause.tool
    source = (
        case.gear_of(source) if verb in ("kill", "deal", "hit") and clause.part(source) != "attack" else None
    ) or source
    able = (each for each in case.named if each is not aim and ways_for(each, "", verb))
    is_open = clause is case.asked or verb not in ("kill", "discard")
    return verb, source or (next(able, None) if is_open else None), aim


def _agent(case: Case, clause: Clause, verb: str, aim: Actor | None) -> Actor:
    if verb not in _AGENTS or aim is None or (clause is case.asked and verb != "assign"):
        raise UnclearError
    agent = case.extra(_AGENTS[verb] if aim.is_pal or verb != "kill" else "Lily's Strategy")
    if verb in ("kill", "bounce") and not clause.player:
        case.ties.append(Tie(agent, aim, is_friendly="theirturn" not in case.times))
    return agent


def _is_in_battle(case: Case, setting: Setting, actor: Actor) -> bool:
    return "inbattle" in case.times or setting.fight_of(actor) is not None


def _attacking(setting: Setting, attacker: Actor, aim: Actor) -> Setting:
    fight = setting.fight_of(attacker)
    if fight is None:
        return setting.then(Deed("attack", attacker, target=aim))
    return setting if aim in fight.cast else setting.replacing(fight, fight._replace(aim=aim))


def _falls_in_battle(case: Case, setting: Setting, victim: Actor) -> Setting:
    fight = setting.fight_of(victim) or Deed("attack", case.attacker or case.blank(), target=victim)
    for fighter in fight.cast:
        fighter.shape(power=FRAIL if fighter is victim else MIGHTY)
    return setting if fight in setting.deeds else setting.then(fight)
