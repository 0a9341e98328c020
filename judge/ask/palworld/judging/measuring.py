"""A card's damage, power, strike or cost, as a run shows it."""

from typing import NamedTuple

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.sides import Tie
from judge.ask.palworld.telling import Finding, finding, plain
from judge.engine.palworld.abilities import Stat

METRICS = ("damage", "power", "strike", "cost")


class Measure(NamedTuple):
    amount: int
    printed: int
    """What it would be if nothing changed it."""
    told: Finding


def paying_for(case: Case, setting: Setting, card: Actor) -> Setting:
    for other in case.named:
        if other is not card and not setting.by(other):
            ways = [way for way in ways_for(other) if "less, but" in way.does]
            setting = working(case, setting, other, ways[0], None) if ways else setting
            case.ties.append(Tie(other, card, is_friendly=True))
    is_played = any(deed.move == "play" for deed in setting.by(card))
    return setting if is_played else setting.then(Deed("play", card))


def dealing(case: Case, setting: Setting, dealer: Actor, part: str, victim: Actor | None) -> Setting:
    """Adds what has to happen for the card to deal damage."""
    is_in_battle = "inbattle" in case.times or part == "attack"
    gear = next(
        (
            each
            for each in setting.deeds
            if each.aim is dealer and each.way and each.way.bearer == dealer.name
        ),
        None,
    )
    if gear and gear.actor and gear.way and not is_in_battle:
        return working(case, setting, gear.actor, gear.way, victim or case.blank(), "deal")
    ways = ways_for(dealer, part, "deal")
    if any(deed.way and not deed.way.can("deal") for deed in setting.by(dealer)):
        return setting  # the question has said which of its abilities is used
    is_acted_on = any(deed.aim is dealer and deed.way and deed.way.is_hostile for deed in setting.deeds)
    case.is_doubtful |= is_acted_on and not setting.by(dealer)
    if ways and not is_in_battle and not setting.fight_of(dealer):
        aims = [deed.aim for deed in setting.by(dealer) if deed.aim and deed.way and not deed.way.bearer]
        blanks = [each for each in case.named if each.is_blank and each.is_pal]
        aim = victim or next(iter(aims + blanks), None) or case.blank()
        return working(case, setting, dealer, ways[0], aim, "deal")
    case.is_doubtful |= part not in ("", "attack")
    if setting.fight_of(dealer):
        return setting
    if not dealer.is_pal:
        raise UnclearError
    return setting.then(Deed("attack", dealer, target=victim or case.blank()))


def measure(run: Performance, subject: Actor, metric: str, victim: Actor | None = None) -> Measure:
    if metric == "damage":
        return _damage(run, subject, victim)
    return (
        _cost(run, subject)
        if metric == "cost"
        else _stat(run, subject, "strike" if metric == "strike" else "power")
    )


def _cost(run: Performance, card: Actor) -> Measure:
    printed, paid = card.card.cost or 0, run.saying(r"rests \d+ souls? to pay", card)
    cost = run.figure_in(paid[-1], r"rests (\d+)") if paid else printed
    told = finding(
        None, f"{card.name} costs {cost}.", run, run.saying("falls to", card), "palworld:cr:10.6.2.3"
    )
    return Measure(cost, printed, told)


def _stat(run: Performance, subject: Actor, stat: Stat) -> Measure:
    figure = run.figure(subject, stat)
    if figure is None or subject.card.kind == "Gear":
        raise UnclearError
    amount, modifiers = figure
    printed = amount - sum(each.amount for each in modifiers)
    parts = f": {printed} printed, {', '.join(map(str, modifiers))}" if modifiers else ", as printed"
    claim = plain(f"{subject.name} has {amount} {stat if subject.is_pal else 'durability'}{parts}.")
    sources = [each.source for each in modifiers] or ["palworld:cr:10.10.1.1"]
    return Measure(amount, printed, finding(None, claim, run, (), *sources))


def _damage(run: Performance, dealer: Actor, victim: Actor | None) -> Measure:
    bearers = [deed.aim for deed in run.setting.by(dealer) if deed.aim and deed.way and deed.way.bearer]
    hits = list(run.hits(bearers[0] if bearers else dealer, victim))
    hits = [hit for hit in hits if not hit.is_battle] or hits
    to_whom = f" to {victim.name}" if victim else ""
    if not hits:
        why = run.saying("deals no damage|nullified|no battle damage")
        return Measure(0, 0, finding(None, f"{dealer.name} deals no damage{to_whom}.", run, why))
    hits = [hit for hit in hits if hit.victim == hits[0].victim]
    total, changes = sum(hit.amount for hit in hits), run.saying(r"replaces \d+")
    printed = run.figure_in(changes[0], r"replaces (\d+)") * len(hits) if changes else total
    each_time = f", in {len(hits)} hits of {hits[0].amount}" if len(hits) > 1 else ""
    claim = f"{dealer.name} deals {total} {'battle ' * hits[0].is_battle}damage{to_whom}{each_time}."
    return Measure(
        total, printed, finding(None, claim, run, changes[:2], *([] if changes else [hits[0].moment.source]))
    )
