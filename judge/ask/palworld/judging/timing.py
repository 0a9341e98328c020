"""When a card is played: in the main phase, in a battle, or out of turn."""

from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.ways import says
from judge.engine.kernel.steps import opponent

_ATTACKERS_PARTS = ("attack", "onattack", "stealth", "breakthrough", "assault")


def timed(case: Case, setting: Setting, deed: Deed) -> Setting:
    actor, times = deed.actor, case.times
    if actor is None or deed.move not in ("play", "use") or actor.side == "B":
        return setting.then(deed)
    is_asked = case.asked is not None and actor in case.asked.cards
    if is_asked and any(
        each.verb in ("attack", "block") and each.join in ("while", "when") for each in case.premises
    ):
        times.add("inbattle")
    elif setting.deeds and setting.deeds[-1] is setting.attack and not times and says(actor.card, "^Quick"):
        # After one's own attack is declared, it is not said whether the battle is over.
        case.is_doubtful |= not _is_attacked(case, setting) and all(
            each.join != "after" for each in case.premises
        )
    if "ownbattle" in times and deed.move == "play":
        actor.side = "A"
        return (setting if setting.attack else setting.then(Deed("attack", case.blank("A")))).then(
            deed._replace(move="respond")
        )
    if deed.move == "play" and _is_in_their_battle(case, setting, actor):
        attacker = deed.aim if deed.way and deed.way.is_hostile and not setting.attack else None
        return under_attack(case, setting, attacker).then(deed._replace(move="respond"))
    case.is_doubtful |= "ownbattle" in times
    is_late = bool(times & {"theirturn", "defending", "responding"}) or _is_attacked(case, setting)
    return setting.then(deed._replace(is_out_of_turn=is_late or (deed.move == "use" and "inbattle" in times)))


def under_attack(case: Case, setting: Setting, attacker: Actor | None) -> Setting:
    """Makes sure that there is an attack, and by this Pal if one is given."""
    if setting.attack and attacker in (None, setting.attack.actor):
        return setting
    hinted = (
        each for clause in case.clauses for each, part in clause.parts.items() if part in _ATTACKERS_PARTS
    )
    return setting.then(Deed("attack", attacker or case.attacker or next(hinted, None) or case.blank()))


def waiting(case: Case, setting: Setting, actor: Actor) -> Setting:
    """Ends the turns that lie before the time asked about."""
    if not case.times & {"nextturn", "turnend"}:
        return setting
    run = case.run(setting)
    piece, turn = run.piece(actor), run.board.turn
    is_two_turns = "nextturn" in case.times and bool(piece and piece.player == turn)
    return setting.then(Deed("end", player=turn), *[Deed("end", player=opponent(turn))] * is_two_turns)


def _is_attacked(case: Case, setting: Setting) -> bool:
    is_over = case.times & {"myturn", "nextturn", "nobattle"} or any(e.join == "after" for e in case.premises)
    return bool(setting.attack and setting.attack.actor and setting.attack.actor.side == "B" and not is_over)


def _is_in_their_battle(case: Case, setting: Setting, actor: Actor) -> bool:
    times = case.times
    if "nobattle" in times or ("responding" in times and setting.deeds and not setting.attack):
        return False
    is_its_chance = says(actor.card, "^Quick") and bool(times & {"theirturn", "responding"})
    return is_its_chance or bool(times & {"defending", "inbattle"}) or _is_attacked(case, setting)
