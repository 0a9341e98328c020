"""How much? A figure is asked for, or a figure is put forward to be confirmed."""

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.judging.measuring import METRICS, dealing, measure, paying_for
from judge.ask.palworld.judging.working import ways_for, working
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import Finding, finding, reading_of

_BY_VERB = {"deal": "damage", "hit": "damage", "take": "damage", "cost": "cost"}


def amounts_to(case: Case, setting: Setting, asked: Clause) -> Finding:
    if (asked.verb in ("lose", "take") and not asked.subject) or asked.at_player:
        return to_the_player(case, setting, asked)
    if asked.verb == "take" and asked.subject and not asked.tool and setting.deeds:
        return _taken(case, setting, asked, asked.subject)
    metric = asked.unit(*METRICS) or _BY_VERB.get(asked.verb) or _usual_metric(case, asked)
    is_more, is_less = bool(asked.take("plus", "more", "bonus")), bool(asked.take("minus", "less", "cheaper"))
    wanted = asked.number(metric, "")
    asked.take(metric, "back", "each", "soul" if metric == "cost" else "")
    if asked.take("battle"):
        case.times.add("inbattle")
    subject, victim = _parties(case, setting, asked, metric)
    amount, printed, told = measure(
        case.play(_occasion(case, setting, asked, subject, victim, metric)), subject, metric, victim
    )
    is_counted = says(subject.card, "souls, this|Ingredient that") and not any(
        "A " in key for key in setting.entries
    )
    case.is_doubtful |= is_counted or (subject.is_blank and metric not in subject.traits and not is_more)
    change = printed - amount if is_less else amount - printed
    if wanted is None:
        return told._replace(is_so=change > 0 if is_more or is_less or asked.verb == "get" else amount > 0)
    wanted *= 2 if asked.take("twice") else 1
    if is_more or is_less or (asked.verb == "get" and wanted != amount):
        case.is_doubtful |= change > wanted
        return told._replace(is_so=change == wanted)
    return told._replace(is_so=amount == wanted)


def _taken(case: Case, setting: Setting, asked: Clause, victim: Actor) -> Finding:
    last, wanted = setting.deeds[-1], asked.number("damage", "")
    asked.take("damage", "back")
    if last.actor and not setting.involves(victim):
        case.oppose(last.actor, victim)
        setting = setting.replacing(last, last._replace(aim=last.aim or victim))
    run = case.play(setting)
    hits = list(run.hits(victim=victim))
    total = sum(hit.amount for hit in hits)
    case.is_doubtful |= any(
        any(run.hits(each, victim)) for each in run.setting.actors if each.is_blank
    ) and bool(wanted)
    why = [hit.moment for hit in hits] or run.saying("nullified|no battle damage|no damage back")
    return finding(
        total == wanted if wanted else total > 0, f"{victim.name} takes {total or 'no'} damage.", run, why
    )


def _usual_metric(case: Case, asked: Clause) -> str:
    cards = [each for each in (asked.subject, asked.tool) if each] or case.named
    return (
        "damage" if any(ways_for(each, "", "deal") for each in cards) and not asked.says("plus") else "power"
    )


def _parties(case: Case, setting: Setting, asked: Clause, metric: str) -> tuple[Actor, Actor | None]:
    """The card whose figure it is, and for damage the card that takes it."""
    if metric != "damage":
        fitting = (each for each in case.named if each.is_pal != (metric == "cost") or len(case.named) == 1)
        subject = asked.subject or asked.object or next(fitting, None)
        if subject is None:
            raise UnclearError
        return subject, None
    is_taken = asked.verb == "take"
    dealer, victim = (asked.tool, asked.subject) if is_taken else (asked.subject, asked.object or asked.goal)
    dealers = sorted(
        (e for e in case.named if ways_for(e, "", "deal")), key=lambda e: (e.place == "base", e.is_pal)
    )
    if not asked.verb and not asked.part(dealer) and dealers and not setting.deeds:
        dealer, victim = dealers[0], asked.goal
    acting = [deed.actor for deed in reversed(setting.deeds) if deed.actor and deed.actor is not victim]
    dealer = dealer or asked.tool or next(iter(acting + dealers), None)
    if dealer is None:
        raise UnclearError
    return dealer, victim if victim is not dealer else None


def _occasion(
    case: Case, setting: Setting, asked: Clause, subject: Actor, victim: Actor | None, metric: str
) -> Setting:
    part = asked.part(subject)
    if metric == "cost":
        case.is_doubtful |= bool(part)
        return paying_for(case, setting, subject)
    if metric == "damage":
        return dealing(case, setting, subject, part, victim)
    if "ownbattle" in case.times and not setting.attack:
        return setting.then(Deed("attack", subject))
    if asked.verb == "get" or part == "nocturnal":
        case.suppose_night(subject)
    own = [way for way in ways_for(subject, part) if "this card +" in way.does or "each of your" in way.does]
    if own and (asked.verb == "get" or part) and not setting.by(subject) and not setting.fight_of(subject):
        return working(case, setting, subject, own[0], None)
    return setting


def to_the_player(case: Case, setting: Setting, asked: Clause) -> Finding:
    attacker = asked.subject or asked.tool
    wanted = asked.number("life", "damage", "")
    asked.take("life", "damage", "incheck")
    if (gear := case.gear_of(attacker)) and not setting.attack:
        case.is_doubtful |= says(gear.card, "“when")
        attacker = gear
    if attacker and not attacker.is_pal and ways_for(attacker, "", "deal"):
        claim = f"{reading_of(attacker.card, about='deal ')} deals no damage to a player."
        return finding(False, claim, case.run(setting), (), "palworld:cr:10.6.3")
    if not setting.attack:
        if attacker is None or not attacker.is_pal:
            raise UnclearError
        case.is_doubtful |= asked.part(attacker) not in ("", "attack")
        setting = setting.then(Deed("attack", attacker))
    run = case.play(setting)
    lost = sum(run.figure_in(each, r"loses (\d+) life") for each in run.saying(r"loses \d+ life"))
    why = run.saying(
        "so its strike|icon cancels|nullified|deals no damage|: Breakthrough|trigger twice|to block"
    )
    claim = f"The attacked player loses {lost or 'no'} life{' if no lucky icon turns up' * bool(lost)}."
    return finding(
        lost == wanted if wanted else lost > 0, claim, run, why, *([] if why else ["palworld:cr:11.2.2.3"])
    )


def is_cancelled(case: Case, setting: Setting, asked: Clause) -> Finding:
    found = to_the_player(case, setting, asked)
    return found._replace(is_so=not found.is_so)
