"""Whether a card ends in the graveyard, and why."""

from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor
from judge.ask.palworld.telling import Finding, finding


def fate(case: Case, run: Performance, victim: Actor) -> Finding:
    hits, end = list(run.hits(victim=victim)), run.departure(victim)
    if end is None or "damage and" in end.text:
        # It turns on powers, which the question may not have given.
        dealers = [
            each for each in run.setting.actors if any(hit.is_battle for hit in run.hits(each, victim))
        ]
        vague = [
            each
            for each in (victim, *dealers)
            if "power" not in each.traits and (each.is_blank or each.is_extra)
        ]
        case.is_doubtful |= bool(vague) and (bool(hits) or victim.is_pal)
    is_repeated = any(deed.way and "X times" in deed.way.does for deed in run.setting.deeds)
    is_counted = "X" in run.setting.answers or any(clause.has_figure for clause in case.clauses)
    case.is_doubtful |= is_repeated and not is_counted and end is None
    causes = run.about(victim, r" gets -\d+ power for") + run.saying("replaces|triggers: Retaliate|nullified")
    told = sorted({*causes, *(hit.moment for hit in hits)}, key=run.moments.index)
    if end:
        is_dead = not run.departure(victim, "returns to")
        return finding(is_dead, "", run, [*told[-3:], end])
    power = (run.figure(victim, "power") or (0,))[0]
    damage = sum(hit.amount for hit in hits) + victim.damage
    stat = "power" if victim.is_pal else "durability"
    figures = f", with {damage or 'no'} damage and {power} {stat}" * (
        victim.card.kind != "Gear" and not victim.is_blank
    )
    source = "palworld:qa:92" if power <= 0 and victim.is_pal else "palworld:cr:11.4.1"
    return finding(False, f"{victim.name} stays in the base{figures}.", run, told[-3:], source)
