"""How does it end up? Whether a card dies, stands or is rested, and whether it is night."""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.fates import fate
from judge.ask.palworld.judging.reaching import achieves
from judge.ask.palworld.judging.timing import waiting
from judge.ask.palworld.judging.working import beforehand, ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import Finding, finding, notable, reading_of
from judge.engine.palworld import layers

_WHEN = {"atonce": "at once", "turnend": "at the end of the turn", "nextturn": "in its next stand phase"}


def dies(case: Case, setting: Setting, asked: Clause) -> Finding:
    if asked.take("both"):
        return _both_die(case, setting, asked)
    victim, cause = asked.subject, asked.tool or asked.goal or asked.object
    if victim is None:
        raise UnclearError
    if cause and (cause is not victim) and not any(victim in deed.cast for deed in setting.by(cause)):
        asked.recast("kill", cause, victim)
        return achieves(case, setting, asked)
    if not setting.deeds and not victim.damage:
        raise UnclearError
    last = setting.deeds[-1] if setting.deeds else None
    if last and last.way and last.way.is_hostile and not last.aim and last.actor is not victim:
        setting = setting.replacing(last, last._replace(aim=victim))
    elif last and last.actor and not setting.involves(victim) and not victim.is_own:
        case.oppose(last.actor, victim)
    return fate(
        case, case.play(waiting(case, setting, victim) if last else setting.then(Deed("draw"))), victim
    )


def _both_die(case: Case, setting: Setting, asked: Clause) -> Finding:
    fight = setting.attack
    other = fight and (fight.blocker or fight.target)
    if not fight or not fight.actor or not other:
        raise UnclearError
    run = case.play(setting)
    first, second = fate(case, run, fight.actor), fate(case, run, other)
    # Surviving is asked as the opposite of dying, so "both survive" must come out as "neither dies".
    is_so = bool(first.is_so and second.is_so) if asked.verb == "die" else bool(first.is_so or second.is_so)
    return Finding(is_so, f"{first.text} {second.text}", run, first.sources + second.sources)


def stands(case: Case, setting: Setting, asked: Clause) -> Finding:
    pal = asked.object or asked.subject
    if pal is None:
        raise UnclearError
    asked.take("again")
    holders = [each for each in case.named if each is not pal and ways_for(each, "", "lock")]
    setting = _rested_and_helped(case, setting, pal, holders)
    when = next((each for each in _WHEN if each in case.times), "")
    if not when:
        is_vigilant = any(says(each.card, "Vigilance") for each in case.named)
        when = "turnend" if is_vigilant else "nextturn" if holders else "atonce"
        case.is_doubtful |= when == "atonce" and not setting.deeds
    case.times.add(when)
    run = case.play(waiting(case, setting, pal))
    piece = run.piece(pal)
    if piece is None:
        raise UnclearError
    why = run.about(pal, " (cannot stand.*because|triggers: Vigilance)")[-1:]
    why += filter(None, map(run.departure, holders))
    claim = f"{pal.name} {'does not stand' if piece.rested else 'stands'} {_WHEN[when]}."
    return finding(not piece.rested, claim, run, why, *([] if why else ["palworld:cr:7.2.1"]))


def _rested_and_helped(case: Case, setting: Setting, pal: Actor, holders: list[Actor]) -> Setting:
    if holders and not setting.by(holders[0]):
        setting = beforehand(case, setting, holders[0], ways_for(holders[0], "", "lock")[0], pal)
    elif (
        pal.rested is None
        and not holders
        and not any(pal in (e.actor, e.blocker, e.payer) for e in setting.deeds)
    ):
        pal.rested = True
    for helper in case.named:
        ways = ways_for(helper, "", "stand")
        if helper is not pal and ways and not setting.by(helper):
            setting = working(case, setting, helper, ways[0], pal)
    return setting


def is_rested(case: Case, setting: Setting, asked: Clause) -> Finding:
    actor, state = asked.subject or asked.object, asked.take("rested", "standing")
    if actor is None or not setting.involves(actor):
        raise UnclearError
    run = case.play(waiting(case, setting, actor))
    piece = run.piece(actor)
    if piece is None:
        raise UnclearError
    claim = f"{actor.name} is {'rested' if piece.rested else 'standing'}."
    told = [run.arrival(actor), *notable(run.about(actor, " (rests|stands|cannot stand)"))]
    return finding(piece.rested == (state == "rested"), claim, run, told)


def is_night(case: Case, setting: Setting, asked: Clause) -> Finding:
    wants_day = asked.take("day", "atnight", "night") == "day"
    maker = next((each for each in case.named if says(each.card, "night falls|night for as long")), None)
    if maker is None or "nextturn" in case.times:
        raise UnclearError
    ways = ways_for(maker, "", "night")
    if ways and not setting.by(maker):
        setting = beforehand(case, setting, maker, ways[0], None)
    if not ways and maker.rested is None and not setting.by(maker):
        case.is_doubtful |= not asked.says("let") and not setting.involves(maker)
        maker.rested = True
    asked.take("let")
    run = case.play(setting)
    is_dark = layers.is_night(run.looking_at(run.board))
    claim = f"It is {'night' if is_dark else 'not night'} here: {reading_of(maker.card, about='night f')}."
    return finding(is_dark != wants_day, claim, run, [run.departure(maker)], "palworld:cr:5.3.4")
