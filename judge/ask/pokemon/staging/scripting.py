"""The actions that a plan calls for, in order, with the ends of turns between them."""

from collections.abc import Iterator
from dataclasses import replace

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.staging.casting import Role
from judge.ask.pokemon.staging.deeds import Deed, standing_parts
from judge.ask.pokemon.staging.stage import Cue, ImpossibleError, Stage
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.phrases import END
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.actions import phrases
from judge.engine.pokemon.blanks import STAGES, Blank

_PHRASES = {
    "attack": phrases.ATTACK,
    "ability": phrases.ABILITY,
    "play": phrases.PLAY,
    "attach": phrases.ATTACH,
    "evolve": phrases.EVOLVE,
    "stadium": phrases.STADIUM,
    "retreat": phrases.RETREAT,
    "end": END,
}
_LAST_TURN, _THEIR_TURN, _THIS_TURN = range(3)


def script(stage: Stage) -> list[Cue]:
    plan = stage.plan
    earlier = [
        _cue(stage, subject, role)
        for subject, role in plan.roles.items()
        if role.deed and subject is not plan.actor
    ]
    if plan.actor.used_before:
        role = Role(plan.player, "Active", Deed("attack", plan.actor.used_before))
        earlier.append(_cue(stage, plan.actor, role))
    earlier.sort(key=lambda cue: _moment(stage, cue))
    return [*earlier, *_interlude(stage), _cue(stage, plan.actor, plan.roles[plan.actor])]


def _moment(stage: Stage, cue: Cue) -> tuple[int, bool]:
    if cue.player != stage.plan.player:
        return _THEIR_TURN, cue.ends_turn
    was_last_turn = cue.ends_turn or (cue.subject and cue.subject.was_last_turn)
    return _LAST_TURN if was_last_turn else _THIS_TURN, cue.ends_turn


def with_turn_ends(stage: Stage, cues: list[Cue]) -> Iterator[Cue]:
    turn, moment = cues[0].player, _moment(stage, cues[0])[0]
    for cue in cues:
        is_later_turn = (
            moment == _LAST_TURN
            and turn == cue.player
            and (cue is cues[-1] or _moment(stage, cue)[0] == _THIS_TURN)
        )
        for _ in range(2 if is_later_turn and cue is not cues[0] else turn != cue.player):
            yield _ending(turn)
            turn = opponent(turn)
        yield cue
        turn, moment = opponent(turn) if cue.ends_turn else turn, _moment(stage, cue)[0]


def passed_over(cue: Cue) -> Cue | None:
    """What is left of an action that is not taken. The turns go by all the same, and with them the draws."""
    return _ending(cue.player) if cue.ends_turn else None


def _ending(player: Player) -> Cue:
    return Cue(END.write(player=player), player, Deed("end"))


def _interlude(stage: Stage) -> Iterator[Cue]:
    player, interlude = stage.plan.player, stage.story.interlude
    mover, bench = stage.table.active(player), stage.table.bench(player)
    if interlude == "evolved":
        later = stage.cards.heir_of(mover.card) or Blank("Stage 1", earlier=mover.card.name).card
        stage.table.pile(player, "hand").append(later)
        written = stage.cards.rules.write_card(later)
        yield Cue(phrases.EVOLVE.write(player=player, piece=mover.id, card=written), player, Deed("evolve"))
    elif interlude and not bench:
        raise ImpossibleError
    elif interlude:
        for piece in (bench[-1], mover)[: 2 if interlude == "bench and back" else 1]:
            stage.table.pile(player, "hand").append(stage.cards.rules.find_card("Switch"))
            yield Cue(
                phrases.PLAY.write(player=player, card="Switch"), player, Deed("play"), aims=(piece.id,)
            )


def _cue(stage: Stage, subject: Subject, role: Role) -> Cue:
    deed, piece = role.deed, stage.holders.get(subject)
    assert deed
    name, aims = deed.part.name if deed.part else "", _aims(stage, subject, role.player)
    words = {"player": role.player, "card": stage.cards.rules.write_card(_played_card(stage, subject))}
    words |= {"attack": name, "ability": name, "piece": piece.id if piece else ""}
    if deed.verb == "retreat":
        if not (bench := stage.table.bench(role.player)):
            raise ImpossibleError
        words["piece"] = bench[-1].id
    phrase = phrases.FROM_HAND if deed.verb == "ability" and not piece else _PHRASES[deed.verb]
    return Cue(
        phrase.write(**{slot.name: words[slot.name] for slot in phrase.slots}),
        role.player,
        deed,
        subject,
        aims,
    )


def _played_card(stage: Stage, subject: Subject) -> PokemonCard:
    """A stand-in that evolves from a fitted one takes after it."""
    role, base = stage.plan.roles[subject], stage.holders.get(subject)
    if not (subject.blank and base and role.deed and role.deed.verb == "evolve"):
        return subject.card
    kind = STAGES[min(STAGES.index(base.card.kind) + 1, 2)] if base.card.kind in STAGES else "Stage 1"
    return replace(subject.blank, kind=kind, type=base.card.types[0], earlier=base.card.name).card


def _aims(stage: Stage, user: Subject, player: Player) -> tuple[str, ...]:
    others = [each for each in stage.holders if each is not user]
    drawing = [
        each for each in others if each.is_attached or each.is_target or not standing_parts(stage.cards, each)
    ]
    drawing.sort(key=lambda each: not (each.falls or each.is_target))
    theirs = stage.table.side(opponent(player))
    usual = theirs[::-1] if stage.plan.aim == "Bench" else theirs
    return tuple(each.id for each in (*(stage.holders[each] for each in drawing), *usual))
