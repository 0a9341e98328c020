"""Does it trigger, how often, in what order, and what does a player get from it?"""

import re
from collections import Counter
from collections.abc import Iterator

from judge.ask.palworld.judging.case import Case, ImpossibleError, UnclearError
from judge.ask.palworld.judging.timing import waiting
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.performance import Moment, Performance
from judge.ask.palworld.staging.setting import FRAIL, MIGHTY, Actor, Deed, Setting
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import Finding, finding, reading_of
from judge.engine.kernel.steps import count_of
from judge.engine.palworld.abilities import auto_of

DOUBLING = "trigger twice"
SUPPLIES = ("material", "ingredient", "life")
_TIMES = {1: "once", 2: "twice"}
_WAITING = "palworld:cr:10.8.2"


def triggers(case: Case, setting: Setting, asked: Clause) -> Finding:
    watcher, cause = asked.subject, asked.tool or asked.goal
    if asked.object and (asked.player or asked.subject):
        watcher, cause = asked.object, asked.subject or asked.tool
    watcher = watcher or asked.object or next((each for each in case.named if each.has("auto")), None)
    if watcher is None or not (
        watcher.has("auto") or says(watcher.card, "gains Breakthrough") or _has_gained(setting, watcher)
    ):
        case.is_moot = True
        raise UnclearError
    part = asked.part(watcher) if watcher.ways(asked.part(watcher)) else ""
    if part and not set(watcher.ways(part)) & set(watcher.ways("auto")):
        raise UnclearError
    run = setting_off(case, setting, watcher, part, cause)
    found = run.triggers(watcher, part)
    counts = Counter((each.after.pending[-1].holder.id, each.after.pending[-1].ability) for each in found)
    times = max(counts.values(), default=0)
    wanted = 2 if asked.take("twice") else asked.number("times") or (1 if asked.take("once") else None)
    asked.take("times")
    is_so = times == wanted if wanted else times > 0
    if not found:
        is_involved = run.setting.involves(watcher) or watcher.place
        case.is_doubtful |= not is_involved and says(watcher.card, "when this card")
        claim = f"{reading_of(watcher.card, part)} does not trigger."
        return finding(is_so, claim, run, _what_befell(run, watcher), _WAITING)
    case.is_doubtful |= not part and len(counts) < len(watcher.ways("auto")) and watcher.has("retaliate")
    effect = auto_of(found[0].after.pending[-1]).effect.text
    claim = f"{watcher.name} triggers {_TIMES.get(times, f'{times} times')}: {effect}."
    return finding(is_so, claim, run, run.saying(DOUBLING)[:1], found[-1].source)


def _what_befell(run: Performance, actor: Actor) -> list[Moment]:
    name = re.escape(actor.card.name)
    return run.about(actor, " (rests to|goes to|is butchered|is exiled|returns)") + run.saying(
        f"(discards|puts) {name}"
    )


def _has_gained(setting: Setting, pal: Actor) -> bool:
    return bool(pal.keyword) or any(
        deed.aim is pal and deed.way and "gains" in deed.way.does for deed in setting.deeds
    )


def setting_off(case: Case, setting: Setting, watcher: Actor, part: str, cause: Actor | None) -> Performance:
    """Plays the question's own deeds, or else the likeliest thing that the watcher could be waiting for."""
    doublers = [each for each in case.named if says(each.card, DOUBLING)]
    for doubler in doublers if watcher.side == "B" else ():
        # Who calls one card the opponent's means the other to be their own.
        doubler.side = doubler.side or "A"
    case.suppose_night(watcher, *doublers)
    cause = None if cause in doublers and cause is not watcher else cause
    if setting.deeds and (cause is None or setting.involves(cause)):
        return case.play(waiting(case, setting, watcher))
    options = (
        _by_another(case, setting, watcher, cause) if cause else _by_itself(case, setting, watcher, part)
    )
    runs = [case.run(option) for option in options]
    if not runs:
        raise UnclearError
    run = next((each for each in runs if each.triggers(watcher, part) and not each.stop), runs[0])
    if run.stop:
        raise ImpossibleError(run)
    return run


def _by_another(case: Case, setting: Setting, watcher: Actor, cause: Actor) -> Iterator[Setting]:
    if cause is watcher:
        yield setting.then(Deed("play", watcher))
        return
    part = next((each.part(cause) for each in case.clauses if each.part(cause)), "")
    aimed = [
        (way, verb) for verb in ("kill", "bounce", "butcher", "assign") for way in ways_for(cause, part, verb)
    ]
    if not aimed and (aimed := [(way, "deploy") for way in ways_for(cause, part, "deploy")]):
        watcher.lay_for(cause, "deploy")
    yield from (working(case, setting, cause, way, watcher, verb) for way, verb in aimed)
    if cause.is_pal and part in ("", "attack") and (not aimed or not says(watcher.card, "when this card")):
        cause.shape(power=MIGHTY)
        case.is_doubtful |= says(watcher.card, "when this card") and not part
        yield from (
            setting.then(each) for each in (Deed("play", cause), Deed("attack", cause, target=watcher))
        )


def _by_itself(case: Case, setting: Setting, watcher: Actor, part: str) -> Iterator[Setting]:
    for way in watcher.ways("act"):
        if "gains Breakthrough" in way.does:
            yield setting.then(
                Deed("use", watcher, way=way), Deed("attack", watcher, target=case.blank(power=FRAIL))
            )
    for way in watcher.ways(part or "auto"):
        if way in ways_for(watcher):
            yield working(case, setting, watcher, way, None)
        elif way.ability.name in ("Breakthrough", "When its opponent falls"):
            yield setting.then(Deed("attack", watcher, target=case.blank(power=FRAIL)))
        elif way.occasion in ("die", "attacked") or way.ability.name == "Retaliate":
            yield setting.then(Deed("attack", case.blank(power=MIGHTY), target=watcher))


def follows(case: Case, setting: Setting, asked: Clause) -> Finding:
    """Whether, or how much, a player draws, discards or gains."""
    unit = asked.unit(*SUPPLIES)
    wording = f"(?i)gain .*{unit}" if unit else "opponent discards" if asked.verb == "discard" else "draw "
    cards = [each for each in (asked.subject, asked.tool, *case.named) if each and says(each.card, wording)]
    if not cards:
        return _gives_nothing(case, setting, asked)
    busy = [deed.actor for deed in setting.deeds if deed.way and not re.search(wording, deed.way.does)]
    cards = [each for each in cards if each in asked.cards or each not in busy] or cards
    source = cards[0]
    case.is_doubtful |= len(set(cards)) > 1 and source not in asked.cards
    run = _bringing_about(case, setting, asked, source, unit or asked.verb)
    pattern = (
        rf"(?:gets|gains) (\d+) (?i:{unit})"
        if unit
        else r"draws (\d+)"
        if asked.verb == "draw"
        else "discards ()"
    )
    found = [each for each in run.saying(pattern, source) if not each.source.endswith(":7.3.3")]
    if asked.player and source.side:
        found = [each for each in found if each.text.startswith(f"Player {asked.player}")]
    else:
        case.is_doubtful |= bool(found) and asked.player == ("A" if asked.verb == "discard" else "B")
    total = sum(run.figure_in(each, pattern) for each in found)
    wanted = asked.number(unit or "cards", "")
    is_so = len(found) == 2 if asked.take("twice") else total == wanted if wanted else total > 0
    asked.take(unit)
    if not found:
        why = run.saying("gains no life|so it is skipped", source) or _what_befell(run, source)
        rule = "palworld:qa:41" if source.has("ondeath") else _WAITING
        return finding(is_so, f"{reading_of(source.card)} does not do that here.", run, why, rule)
    doing = "gives" if unit else "draws" if asked.verb == "draw" else "makes its opponent discard"
    claim = f"{source.name} {doing} {f'{total} {unit.title()}' if unit else count_of(total, 'card')}."
    return finding(
        is_so, claim, run, run.saying(DOUBLING)[:1], *(each.source for each in run.triggers(source) + found)
    )


def _gives_nothing(case: Case, setting: Setting, asked: Clause) -> Finding:
    named = [each for each in case.named if not each.is_blank]
    case.is_moot = True
    if len(named) != 1 or asked.verb != "draw" or case.times or not all(map(setting.involves, named)):
        raise UnclearError
    run = case.play(setting)
    case.is_doubtful |= bool(run.saying(" draws "))
    return finding(False, f"{reading_of(named[0].card)} draws no card.", run)


def _bringing_about(case: Case, setting: Setting, asked: Clause, source: Actor, what: str) -> Performance:
    ways = [way for way in ways_for(source, asked.part(source)) if what in way.does.lower()]
    if ways and not any(source in (deed.actor, deed.aim) for deed in setting.deeds):
        case.suppose_night(*case.named)
        return case.play(working(case, setting, source, ways[0], None))
    cause = next((each for each in (asked.tool, asked.goal) if each and each is not source), None)
    return setting_off(case, setting, source, "", cause)


def in_order(case: Case, setting: Setting, asked: Clause) -> Finding:
    if not setting.deeds and all(each.has("ondeath") for each in case.named):
        case.oppose(case.named[0], case.named[-1])
        setting = setting.then(Deed("play", case.extra("Zoe's Gambit", "A")))
    run = case.play(setting)
    resolved = run.saying(" resolves ")
    if not resolved:
        raise UnclearError
    asked.words.clear()
    asked.is_doubtful = False
    claim = (
        "Any effect in progress finishes first. Then the turn player's waiting abilities resolve, "
        "in any order, and then the other player's."
    )
    return finding(None, claim, run, resolved, "palworld:cr:10.5.3.2")
