"""Does an effect reach a card? "Can Relaxaurus rest Pyrin Noct?", "Does the Shotgun kill Chillet?\""""

import re

from judge.ask.palworld.judging.case import Case, ImpossibleError, UnclearError
from judge.ask.palworld.judging.causing import FINDING, is_the_means
from judge.ask.palworld.judging.doing import doing
from judge.ask.palworld.judging.fates import fate
from judge.ask.palworld.judging.working import ways_for
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.performance import Moment, Performance
from judge.ask.palworld.staging.setting import FRAIL, Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie
from judge.ask.palworld.staging.ways import Way, says
from judge.ask.palworld.telling import Finding, finding, notable, reading_of, refusal, story

_SIGNS = {
    "rest": r"rests\.|is already rested",
    "lock": "will not stand|cannot stand for",
    "stand": r"stands\.",
    "bounce": "returns to",
    "exile": "is exiled",
    "butcher": "is butchered",
    "kill": "goes to the graveyard|is butchered|is exiled",
}
_ANY_SIGN = "|".join([*_SIGNS.values(), "is already standing|gets .* for this turn|gains"])
_CHOOSING = "palworld:cr:10.6.3"
_SAID = {"deal": "damage", "kill": "defeat", "revive": "bring back", "bounce": "send back", "fetch": "find"}


def reached(run: Performance, aim: Actor, verb: str) -> list[Moment]:
    """The steps in which this was done to the card."""
    name, arrived = re.escape(aim.card.name), list(filter(None, [run.arrival(aim)]))
    taken = run.saying(f"moves {name} from the {'graveyard' if verb == 'revive' else '.*'} to the hand")
    hits = [hit.moment for hit in run.hits(victim=aim)]
    return {
        "deploy": arrived,
        "revive": [each for each in arrived if "graveyard" in each.text] + taken,
        "fetch": arrived + taken,
        "reveal": run.saying(f"reveals {name}") + arrived + taken,
        "deal": hits,
        **{each: run.about(aim, f" ({sign})") for each, sign in _SIGNS.items() if each == verb},
    }.get(verb, hits + run.about(aim, f" ({_ANY_SIGN})") + (arrived + taken if aim.place else []))


def achieves(case: Case, setting: Setting, asked: Clause) -> Finding:
    source, aim = _parties(case, asked)
    is_to_hand = asked.verb == "bounce"
    verb = asked.verb = _verb(asked, source, aim)
    asked.take("cost0" if verb in FINDING else "", "damage" if verb in ("deal", "hit") else "")
    case.suppose_night(source)
    part = asked.part(source)
    if source.ways(part if source.has(part) else "", verb) and not ways_for(source, part, verb):
        return _by_a_trigger(case, setting, source, aim, verb)
    if verb != "kill":
        aim.shape(colour=source.card.tone)
    if verb in ("hit", "choose") and any("power or less" in way.does for way in ways_for(source, part)):
        aim.shape(power=FRAIL)
    if verb == "stand" and aim.rested is None and not setting.involves(aim):
        aim.rested = True
    options = doing(case, setting, asked)
    if asked.take("again", "twice"):
        options = [each.then(each.deeds[-1]) for each in options]
    if not options:
        case.is_moot, case.is_doubtful = True, case.is_doubtful or not source.ways(able_to="choose")
        case.is_doubtful |= verb not in ("deal", *FINDING) or bool(part)
        return finding(False, f"{reading_of(source.card)} does not do that.", case.run(setting))
    runs = [case.run(option) for option in options]
    run = next((each for each in runs if reached(each, aim, verb) and not each.stop), runs[0])
    case.is_doubtful |= (
        verb == "kill" and not run.death(aim) and _might_attack(case, setting, asked, source, aim)
    )
    case.is_doubtful |= verb != "butcher" and says(source.card, "that the opponent picks")
    case.is_doubtful |= is_to_hand and run.arrival(aim) is not None and verb in FINDING
    return _outcome(case, run, source, aim, verb)


def _parties(case: Case, asked: Clause) -> tuple[Actor, Actor]:
    if (
        asked.verb == "bounce"
        and asked.subject
        and not asked.object
        and not asked.subject.ways(able_to="bounce")
    ):
        asked.subject, asked.object = None, asked.subject
    aim = asked.object or asked.goal or (asked.subject if asked.verb in ("stand", "bounce") else None)
    able = [each for each in case.named if each.ways(able_to=asked.verb)]
    able = able or [each for each in case.named if asked.verb == "bounce" and each.ways(able_to="fetch")]
    tool = asked.tool if is_the_means(asked) else None
    source = tool or asked.subject or next(iter(sorted(able, key=lambda each: each is aim)), None)
    if aim is None or source is None:
        raise UnclearError
    asked.recast(asked.verb, source.of(asked.player), aim)
    return source, aim


def _verb(asked: Clause, source: Actor, aim: Actor) -> str:
    """What a loose word comes to, given what the card does."""
    verb, part = asked.verb, asked.part(source)
    if verb == "bounce" and not source.ways(able_to="bounce"):
        return (
            "revive" if source.ways(able_to="revive") else "fetch" if source.ways(able_to="fetch") else verb
        )
    if (
        verb in ("hit", "choose")
        and (aim.place or not source.ways(able_to="harm"))
        and source.ways(able_to="fetch")
    ):
        is_deployed = any("deploy" in way.does for way in source.ways(able_to="fetch"))
        return "deploy" if is_deployed else "fetch"
    if (
        verb == "choose"
        and source.is_pal
        and not ways_for(source, part, verb)
        and not source.ways(able_to=verb)
    ):
        raise UnclearError
    return verb


def _outcome(case: Case, run: Performance, source: Actor, aim: Actor, verb: str) -> Finding:
    what = f"{_SAID.get(verb, verb)} {'itself' if aim is source else aim.name}"
    if run.stopped_early or (run.stop and run.stop.outcome != "illegal"):
        raise ImpossibleError(run)
    if run.stop:
        case.is_doubtful |= _turns_on_the_unsaid(aim, run.stop.message.partition("asks for")[2])
        return refusal(False, f"{source.name} cannot {what}.", run)
    way = next((deed.way for deed in run.setting.by(source) if deed.way), None)
    if aim.copies > 1 and not (way and "each " in way.does and verb != "kill"):
        return _of_several(case, run, source, way)
    if verb == "kill":
        return fate(case, run, aim)
    if signs := reached(run, aim, verb):
        return finding(True, f"{source.name} can {what}.", run, signs[:2])
    why = run.about(aim, " cannot") or run.saying(f"moves {re.escape(aim.card.name)}")
    case.is_doubtful |= (
        not why
        and not aim.place
        and (
            _turns_on_the_unsaid(aim, way.does) and "each opposing" not in way.does
            if way
            else aim is not source
        )
    )
    says_to = f" ({way.does})" if way and not why else ""
    return finding(False, f"{source.name} does not {what}{says_to}.", run, why, *([] if why else [_CHOOSING]))


def _of_several(case: Case, run: Performance, source: Actor, way: Way | None) -> Finding:
    if not way or not re.search(r"\b1 (\w+ )?Pal", way.does) or "X times" in way.does:
        return story(run)
    if len(run.triggers(source)) > 1:
        return finding(
            True, f"{source.name} triggers twice, and picks a Pal each time.", run, run.saying("twice")
        )
    return finding(False, f"{source.name} reaches only one Pal: {way.does}.", run, (), _CHOOSING)


def _turns_on_the_unsaid(aim: Actor, asked_for: str) -> bool:
    unsaid = [word for word in ("cost", "named", "power or less") if word.split()[0] not in aim.traits]
    return aim.is_blank and aim.is_pal and any(word in asked_for for word in unsaid)


def _might_attack(case: Case, setting: Setting, asked: Clause, source: Actor, aim: Actor) -> bool:
    """A Pal whose ability fails to defeat another might still do so in battle."""
    if says((case.gear_of(source) or source).card, "“when"):
        return not (asked.part(source) or asked.has_figure)
    if not source.is_pal or asked.part(source) or setting.deeds or not asked.says("can"):
        return False
    return bool(case.run(setting.then(Deed("attack", source, aim, target=aim))).death(aim))


def _by_a_trigger(case: Case, setting: Setting, source: Actor, aim: Actor, verb: str) -> Finding:
    """The ability is not used, but set off: "can Menasting return Chillet?\""""
    if aim is not source and verb in FINDING:
        aim.lay_for(source, verb)
    case.ties.append(Tie(source, aim, is_friendly=verb != "kill"))
    if not setting.deeds and verb == "kill" and source.has("retaliate") and aim.is_pal:
        setting = setting.then(Deed("attack", aim, target=source))
    elif not setting.deeds:
        setting = case.defeating(setting, source)
    last = setting.deeds[-1]
    is_chosen = verb != "kill" or not source.has("retaliate")
    run = case.run(setting.replacing(last, last._replace(second_aim=aim if is_chosen else None)))
    if run.triggers(source):
        return _outcome(case, run, source, aim, verb)
    if run.stop or not (setting.involves(source) or source.place):
        raise UnclearError
    claim = f"{reading_of(source.card)} does not trigger here."
    return finding(False, claim, run, notable(run.moments)[:2], "palworld:cr:10.8.2")
