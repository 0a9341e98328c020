"""Signs that a board is not the one that the question tells of."""

from dataclasses import replace

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.observing import FIGURES
from judge.ask.pokemon.playing import Played
from judge.ask.pokemon.staging.deeds import Deed, standing_parts
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.harm import Heal
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.traits import Deals


def is_true_to_the_story(trial: Trial) -> bool:
    signs = (
        _is_actor_misplaced,
        _is_any_card_misplaced,
        _is_attacker_idle,
        _is_described_pokemon_idle,
        _is_first_use_missed,
        _is_copy_missed,
        _is_knock_out_missed,
        _is_trainer_idle,
        _is_history_untried,
        _is_time_unspent,
        _is_sought_card_gone,
        _is_pokemon_doubled,
        _is_boost_reversed,
        _is_text_met_by_a_stand_in,
        _is_deed_unplayed,
    )
    return not any(sign(trial) for sign in signs)


def _is_time_unspent(trial: Trial) -> bool:
    """Another turn is spoken of, yet none goes by and the engine does not ask about one."""
    played = trial.played
    has_passed = any(cue.ends_turn for cue in played.stage.cues[:-1]) or "earlier" in played.prompter.asked
    is_left_for_later = any(fact.kind == "lasting" for fact in trial.facts(played))
    is_told_as_state = trial.story.history is not None or any(each.has_a_state for each in trial.plan.roles)
    is_prevented = trial.story.claim.ask == "stops" and trial.plan.deed.has(Lasting)
    return trial.story.spans_turns and not (
        has_passed or is_left_for_later or is_told_as_state or is_prevented
    )


def _is_sought_card_gone(trial: Trial) -> bool:
    """A turn's draw may have taken the card out of the deck before the search for it."""
    played = trial.played
    is_sought = any(each.is_taken and role.spot == "deck" for each, role in trial.plan.roles.items())
    has_drawn = any(cue.ends_turn for cue in played.stage.cues[:-1])
    return is_sought and has_drawn and not (played.breach or played.prompter.was_chosen)


def _is_pokemon_doubled(trial: Trial) -> bool:
    """A copy was put in to meet a text, since the one that the question tells of was out of its reach."""
    told = {each.card.name for each in trial.others if each.has_a_state or each.is_target}
    stage = trial.played.stage
    extras = (each for each in stage.table.pieces if each.named and each not in stage.holders.values())
    return any(each.card.name in told for each in extras)


def _is_boost_reversed(trial: Trial) -> bool:
    """A named Pokémon takes a stand-in's stronger attack, where nothing said that it was the one hit."""
    is_boosted = any(
        Deed("attack", part).has(Deals) for each in trial.others for part in standing_parts(trial.cards, each)
    )
    is_hit_unasked = any(
        each.is_pokemon
        and not (each.blank or each.is_target or each.player or standing_parts(trial.cards, each))
        and trial.plan.roles[each].player != trial.plan.player
        for each in trial.others
    )
    return is_boosted and is_hit_unasked and trial.plan.actor not in trial.story.subjects


def _is_text_met_by_a_stand_in(trial: Trial) -> bool:
    """The deed comes off only as a stand-in was shaped for it, beside an idle Pokémon of the question."""
    if trial.played.breach or trial.plan.actor not in trial.story.subjects or trial.story.is_literal:
        return False
    bystanders = (each for each in trial.others if each.is_pokemon and not standing_parts(trial.cards, each))
    if all(
        each.is_in_use or each.is_taken or each.is_copied or trial.takes_part(each) for each in bystanders
    ):
        return False
    literal = trial.retold(replace(trial.story, is_literal=True))
    if not literal or _cards_in_play(literal) == _cards_in_play(trial.played):
        return False
    done, plain = ({fact.kind for fact in run.facts} - {*FIGURES} for run in (trial.played, literal))
    return bool(done - plain)


def _cards_in_play(played: Played) -> list[PokemonCard]:
    return [piece.card for piece in played.stage.table.pieces]


def _is_deed_unplayed(trial: Trial) -> bool:
    """The question speaks of retreating, say, and the board has nothing to do with it."""
    played, claim = trial.played, trial.story.claim
    shown = {
        *claim.kinds,
        *(cue.deed.verb for cue in played.stage.cues),
        *(fact.kind for fact in played.facts if fact.kind not in FIGURES),
        *["evolve"] * trial.plan.deed.has(Evolving),
        *["evolve"] * any(each.is_new for each in trial.plan.roles),
        *["copy"] * any(each.is_copied for each in trial.others),
        *["healed"] * trial.plan.deed.has(Heal),
    }
    lasting = " ".join(str(mark.rule) for mark in played.resolution.board.marks).lower()
    is_stopped = claim.ask == "stops" and trial.plan.deed.has(Lasting)
    return not is_stopped and any(deed not in shown and deed not in lasting for deed in trial.story.spoken_of)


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
    """A Knock Out of or by a named card was taken on trust, though the card may be the point."""
    fallen = (trial.played.start.get(trial.id_of(each)) for each in trial.others if each.falls)
    is_blamed = any(not (each.blank or each.is_attached) for each in trial.others)
    return "earlier" in trial.played.prompter.asked and not trial.played.breach and is_blamed and any(fallen)


def _is_actor_misplaced(trial: Trial) -> bool:
    """An attack and a retreat are always staged from the Active Spot, unless a card moved it out."""
    actor = trial.played.start.get(trial.id_of(trial.plan.actor))
    is_moved_out = actor is not None and not actor.active and trial.story.claim.ask == "changes"
    is_benched = trial.plan.actor.spot == "Bench" or is_moved_out
    return is_benched and trial.plan.deed.verb in ("attack", "retreat")


def _is_any_card_misplaced(trial: Trial) -> bool:
    """Staging may move a card to suit an action, but not from where the question put it."""
    return any(
        each.player not in (None, role.player)
        or (each.is_pokemon and not role.deed and not each.original and each.spot not in (None, role.spot))
        for each, role in trial.plan.roles.items()
    )


def _is_attacker_idle(trial: Trial) -> bool:
    return trial.plan.deed.verb == "attack" and any(each.is_attacker for each in trial.others)


def _is_described_pokemon_idle(trial: Trial) -> bool:
    """Nobody describes "their Benched Pokémon" for it to look on."""
    claim = trial.story.claim
    if claim.ask not in ("works", "changes", "happens") or trial.played.breach:
        return False
    described = (each for each in trial.others if each.blank and each.is_pokemon and each.spot == "Bench")
    return any(
        not (each is claim.about or each.is_target or trial.takes_part(each) or trial.changed_by([each]))
        for each in described
    )


def _is_first_use_missed(trial: Trial) -> bool:
    """The engine asks whether an Ability was used already, but never an attack."""
    return "used" in trial.story.done and trial.plan.deed.verb == "attack"


def _is_copy_missed(trial: Trial) -> bool:
    return not trial.played.breach and any(
        each.is_copied and not trial.was_copied(each) for each in trial.others
    )


def _is_knock_out_missed(trial: Trial) -> bool:
    """Unless some card of the question is what saved it."""
    fallen = [trial.id_of(each) for each in trial.others if each.falls]
    if not any(fallen) or trial.played.breach or "earlier" in trial.played.prompter.asked:
        return False
    is_any_standing = any(map(trial.played.resolution.board.get, fallen))
    saviours = [each for each in trial.others if not each.blank]
    is_saved = any(fact.kind not in FIGURES and fact.who in fallen for fact in trial.changed_by(saviours))
    return is_any_standing and not is_saved
