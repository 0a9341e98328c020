"""Signs that a board is not the one that the question tells of."""

from judge.ask.pokemon.judging import Trial


def is_true_to_the_story(trial: Trial) -> bool:
    return not (_is_actor_misplaced(trial) or _is_copy_missed(trial) or _is_knock_out_missed(trial))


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
