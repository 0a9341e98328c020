"""May it be done? Attacking, blocking, playing and using."""

from judge.ask.palworld.judging.case import Case, ImpossibleError, UnclearError
from judge.ask.palworld.judging.doing import doing
from judge.ask.palworld.judging.reaching import reached
from judge.ask.palworld.judging.working import ways_for
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Deed, Setting
from judge.ask.palworld.staging.ways import says
from judge.ask.palworld.telling import Finding, finding, notable, reading_of, refusal

_PERMISSIONS = {
    "attack": "palworld:cr:9.2.3",
    "block": "palworld:cr:9.4.2",
    "respond": "palworld:cr:9.5.2",
    "play": "palworld:cr:8.2.1",
    "use": "palworld:cr:8.3.1",
    "end": "palworld:cr:7.6.1",
}


def may(case: Case, setting: Setting, asked: Clause) -> Finding:
    doer = asked.subject or asked.tool
    if asked.verb == "block" and doer and not doer.is_pal:
        claim = f"{doer.name} cannot block: only a standing Pal can."
        return finding(False, claim, case.run(setting), (), _PERMISSIONS["block"])
    is_each = bool(asked.take("each", "both")) or any(each.copies > 1 for each in asked.cards)
    times = asked.number("times")
    is_again = bool(asked.take("again", "twice") or times) or (is_each and asked.verb in ("use", "play"))
    most = max((each.copies for each in asked.cards), default=1)
    case.is_doubtful |= is_each and (not is_again or most != 2)
    options = [_repeated(setting, each) if is_again else each for each in doing(case, setting, asked)]
    options = [each.then(*each.deeds[-1:] * ((times or 2) - 2)) for each in options]
    runs = [case.run(option) for option in options]
    if not runs:
        raise UnclearError
    run = next((each for each in runs if not each.stop), runs[0])
    is_mixed = len({each.stop is None for each in runs}) > 1 and asked.verb == "use"
    case.is_doubtful |= is_mixed and not asked.goal and run.setting.deeds[-1].move == "use"
    if run.stopped_early or (run.stop and run.stop.outcome != "illegal"):
        raise ImpossibleError(run)
    doubt_the_attacker(case, run)
    last = run.setting.deeds[-1]
    user = last.blocker if asked.verb == "block" else last.actor
    case.is_doubtful |= bool(asked.player and user and user.side not in (None, asked.player))
    name, what = _deed_in_words(asked, run.setting)
    what += " again" * (is_again and not is_each)
    if run.stop:
        is_by_guess = last.actor and last.target and not (last.actor.side and last.target.side)
        case.is_doubtful |= bool(is_by_guess) and run.stop.message.startswith("Only the opponent")
        return refusal(False, f"{name} cannot {what}.", run)
    if last.aim and last.actor and not reached(run, last.aim, "choose"):
        case.is_doubtful = True
        return finding(False, f"{name} cannot {what}. {reading_of(last.actor.card)}.", run)
    told = notable(run.moments[len(run.moments) - len(run.played[-1].resolution.steps) :])
    shown = [each for each in told if "Assault" in each.text] if last.move == "attack" else told
    shown = run.saying("nullified") if last.move == "respond" else shown
    source = _PERMISSIONS["block" if asked.verb == "block" else last.move]
    return finding(True, f"{name} can {what}.", run, shown[:2], source)


def doubt_the_attacker(case: Case, run: Performance) -> None:
    """A Pal that is not described may or may not be one that a card shuts out."""
    for deed in run.setting.deeds:
        is_vague = deed.actor and deed.actor.is_blank and "cost" not in deed.actor.traits
        case.is_doubtful |= bool(is_vague and deed.target and says(deed.target.card, "attacked by"))


def _repeated(before: Setting, setting: Setting) -> Setting:
    deed = setting.deeds[-1]
    assert deed.actor is not None
    is_second = sum(each.move == deed.move for each in setting.by(deed.actor)) > 1
    if deed.move == "respond" and deed.actor.has("interrupt"):
        raise UnclearError
    if deed.move != "attack":
        return setting if is_second else setting.then(deed)
    if deed.blocker:
        raise UnclearError
    has_stood = any(each.way and each.way.does.startswith("stand ") for each in before.deeds)
    stands = [Deed("use", deed.actor, way=way) for way in ways_for(deed.actor, "act", "stand")]
    return before.then(*[deed] * (not is_second and not has_stood), *stands * (not has_stood), deed)


def _deed_in_words(asked: Clause, setting: Setting) -> tuple[str, str]:
    deed, attack = setting.deeds[-1], setting.attack
    assert deed.actor is not None
    name = deed.actor.name
    if asked.verb == "block" and attack and attack.blocker and attack.actor:
        return attack.blocker.name, f"block {attack.actor.name}"
    if deed.move == "attack":
        return name, f"attack {deed.target.name if deed.target else 'the player'}"
    if deed.actor.has("interrupt") and deed.move != "play":
        return name, "Interrupt the attack"
    if deed.payer and asked.verb == "assign":
        return deed.payer.name, f"be assigned to {name}"
    how = (f" on {deed.aim.name}" if deed.aim else "") + " in the battle" * (deed.move == "respond")
    return name, f"be {'used' if deed.move == 'use' else 'played'}{how}"
