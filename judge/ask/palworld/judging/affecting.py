"""Does one card add to, reduce or double another? It is run with that card and without."""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.measuring import METRICS, dealing, measure, paying_for
from judge.ask.palworld.judging.reaching import achieves
from judge.ask.palworld.judging.triggering import DOUBLING, setting_off
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie
from judge.ask.palworld.staging.ways import Way, says
from judge.ask.palworld.telling import Finding, finding, reading_of, refusal, sentence

_CHANGES = {
    "triggers": DOUBLING,
    "damage": "deal 200 more|damage is doubled",
    "cost": r"costs \w+ less|off its cost",
    "power": r"[+-]\d+ (power|durability)|Nocturnal",
    "strike": r"[+-]\d+ strike",
}
_TWICE = "palworld:cr:5.21.1"


def changes_figures(actor: Actor) -> list[str]:
    return [metric for metric, pattern in _CHANGES.items() if says(actor.card, pattern)]


def affects(case: Case, setting: Setting, asked: Clause) -> Finding:
    source, subject = _parties(case, asked)
    ways, own = ways_for(source, asked.part(source)), changes_figures(source)
    is_aimed = any(way.is_hostile or way.can("fetch") for way in ways) and not says(
        source.card, "^Continuous"
    )
    if asked.verb == "affect" and (is_aimed or not own) and not asked.has_figure:
        asked.recast("hit", source, subject)
        return achieves(case, setting, asked)
    if not own:
        raise UnclearError
    case.suppose_night(source)
    if own[0] == "triggers":
        return _doubles(case, setting, asked, source, subject)
    is_of_the_gift = (
        asked.take("onattack", "ability") or asked.unit("damage") or asked.part(source) == "ability"
    )
    if (
        (gifts := [way for way in ways if way.bearer])
        and subject.is_pal
        and (is_of_the_gift or _is_its_figure(asked, source, gifts[0]))
    ):
        return _gains(case, working(case, setting, source, gifts[0], subject), asked, source, subject)
    case.is_doubtful |= asked.verb == "give" and asked.part(source) == "ability"
    metric = asked.unit(*METRICS) or own[0]
    if metric == "damage" and not (subject.is_pal or subject.is_blank or subject.ways(able_to="deal")):
        claim = f"{reading_of(subject.card)} deals no damage, so {source.name} has none to change."
        return finding(False, claim, case.run(setting), (), "palworld:cr:10.11.1")
    return _compared(case, setting, asked, source, subject, metric)


def _parties(case: Case, asked: Clause) -> tuple[Actor, Actor]:
    source = asked.subject or asked.tool
    subject = asked.object or asked.goal or (asked.tool if asked.subject else None)
    subject = subject or next((each for each in case.named if each is not source), None)
    is_of_battle = asked.says("battle") or "inbattle" in case.times or asked.at_player
    subject = subject or (source if is_of_battle or (source and source.copies > 1) else None)
    if source is None or subject is None:
        raise UnclearError
    if (
        asked.verb == "affect"
        and changes_figures(subject)
        and not source.ways()
        and not changes_figures(source)
    ):
        return subject, source
    return source, subject


def _compared(
    case: Case, setting: Setting, asked: Clause, source: Actor, subject: Actor, metric: str
) -> Finding:
    is_less = bool(asked.take("minus", "less", "cheaper")) or asked.verb == "reduce"
    wanted = int(asked.part(source)) if asked.part(source).isdigit() else asked.number(metric, "")
    asked.take(metric, "plus", "more", "bonus", "each")
    if asked.take("battle", "theattack"):
        case.times.add("inbattle")
    subject.shape(colour=source.card.tone)
    is_hostile = (is_less or says(source.card, "each opposing Pal has")) and metric != "cost"
    case.ties.append(Tie(source, subject, is_friendly=not is_hostile))
    setting = _occasion(case, setting, asked, source, subject, metric)
    run = case.run(setting)
    if run.stop:
        case.is_doubtful |= run.stopped_early or "does not fit" not in run.stop.message
        return refusal(False, f"{source.name} cannot be applied to {subject.name}.", run)
    amount, printed, told = measure(run, subject, metric)
    without = (
        printed if source is subject else measure(case.run(setting.without(source)), subject, metric).amount
    )
    change = without - amount if is_less else amount - without
    is_so = {"double": amount == 2 * without > 0, "affect": change != 0, "give": change != 0}.get(
        asked.verb, change > 0
    )
    if is_so and wanted not in (None, abs(change), amount):
        is_so = False
        case.is_doubtful |= not says(source.card, str(wanted)) or source.copies > 1 or metric == "damage"
    whose = "its own" if source is subject else f"{subject.name}'s"
    if amount == without:
        reading = reading_of(source.card, about=_CHANGES[changes_figures(source)[0]])
        return told._replace(is_so=False, text=f"{reading} does not change {whose} {metric}. {told.text}")
    figures = f"by {abs(change)}" if subject.is_blank else f"from {without} to {amount}"
    claim = f"{source.name} {'raises' if amount > without else 'lowers'} {whose} {metric} {figures}."
    return told._replace(is_so=is_so, text=sentence(claim))


def _occasion(
    case: Case, setting: Setting, asked: Clause, source: Actor, subject: Actor, metric: str
) -> Setting:
    if metric == "cost":
        return paying_for(case, setting, subject)
    if metric == "damage":
        part = asked.part(subject)
        is_vague = subject.is_pal and not ways_for(subject, part, "deal") and not setting.involves(subject)
        case.is_doubtful |= is_vague and subject.is_blank and "inbattle" not in case.times
        if asked.at_player:
            return setting.then(Deed("attack", subject))
        return dealing(case, setting, subject, part, None)
    ways = [way for way in ways_for(source, asked.part(source)) if way.can("boost") or way.can("reduce")]
    return working(case, setting, source, ways[0], subject) if ways and not setting.by(source) else setting


def _is_its_figure(asked: Clause, gear: Actor, gift: Way) -> bool:
    given = gift.does.partition("“")[2].partition("”")[0].split()
    return any(word.isdigit() and word in given for word in (*asked.words, asked.part(gear)))


def _gains(case: Case, setting: Setting, asked: Clause, gear: Actor, pal: Actor) -> Finding:
    asked.take("damage")
    run = case.play(setting)
    gained = run.about(pal, " gains")
    claim = f"{pal.name} {'gains' if gained else 'does not gain'} the extra ability from {gear.name}."
    return finding(bool(gained), claim, run, run.about(pal, " gets") + gained)


def _doubles(case: Case, setting: Setting, asked: Clause, source: Actor, subject: Actor) -> Finding:
    asked.take("twice")
    case.ties.append(Tie(source, subject, is_friendly=True))
    part = asked.part(subject) if subject.has(asked.part(subject)) else ""
    if not set(subject.ways(part)) & set(subject.ways("auto")):
        case.is_moot, reading = not subject.has("auto"), reading_of(subject.card, part)
        has_gift = any("“when" in way.does for each in case.named for way in each.ways())
        case.is_doubtful |= subject.is_blank or (has_gift and not asked.says("200"))
        case.is_doubtful |= asked.verb != "double" and says(subject.card, "night")
        claim = f"{source.name} doubles only automatic abilities of Pals, so not {reading}."
        return finding(False, claim, case.run(setting), (), _TWICE)
    run = setting_off(case, setting, subject, part, None)
    found = run.triggers(subject, part)
    if not found:
        raise UnclearError
    if any(DOUBLING in each.text for each in found):
        whom = "its own ability" if source is subject else subject.name
        return finding(True, f"At night, {source.name} makes {whom} trigger twice.", run, (), _TWICE)
    claim = f"{subject.name} triggers once: {source.name} doubles only its own side, and only at night."
    return finding(False, claim, run, (), _TWICE)
