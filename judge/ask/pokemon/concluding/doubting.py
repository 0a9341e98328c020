"""Signs that a board is not the one that the question tells of."""

from judge.ask.pokemon.judging import Trial


def is_true_to_the_story(trial: Trial) -> bool:
    signs = (
        _is_actor_misplaced,
        _is_copy_missed,
        _is_knock_out_missed,
        _is_trainer_idle,
        _is_history_untried,
    )
    return not any(sign(trial) for sign in signs)


def _is_trainer_idle(trial: Trial) -> bool:
    """An Item or a Supporter that nothing is said or asked of was named for a part that it was not given."""
    return any(
        each.card.kind in ("Item", "Supporter")
        and not (each.is_pokemon or each.blank or each.verb or each.spot or each.is_taken or each.original)
        and each is not trial.story.claim.cause
        and not trial.changed_by([each])
        for each in trial.others
        if trial.plan.actor.blank
    )


def _is_history_untried(trial: Trial) -> bool:
    """A Knock Out by a named card was taken on trust, though how it came about may be the point."""
    fallen = (trial.played.start.get(trial.id_of(each)) for each in trial.others if each.falls)
    is_blamed = any(not (each.blank or each.falls or each.is_attached) for each in trial.others)
    return "earlier" in trial.played.prompter.asked and not trial.played.breach and is_blamed and any(fallen)


def _is_actor_misplaced(trial: Trial) -> bool:
    """An attack and a retreat are always staged from the Active Spot."""
    return trial.plan.actor.spot == "Bench" and trial.plan.deed.verb in ("attack", "retreat")


def _is_copy_missed(trial: Trial) -> bool:
    return not trial.played.breach and any(
        each.is_copied and not trial.was_copied(each) for each in trial.others
    )


def _is_knock_out_missed(trial: Trial) -> bool:
    """Unless some card of the question is what saved it."""
    fallen = [trial.id_of(each) for each in trial.others if each.falls]
    if not any(fallen) or trial.played.breach or trial.story.claim.kinds != ("prizes",):
        return False
    is_any_standing = any(map(trial.played.resolution.board.get, fallen))
    return is_any_standing and not trial.changed_by([each for each in trial.others if not each.blank])
