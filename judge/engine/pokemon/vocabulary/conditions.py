"""What text can ask about the game as it stands."""

from typing import Literal

from judge.engine.pokemon.mechanics import moves
from judge.engine.pokemon.state.scene import Scene, Whose
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.amounts import DID, HEADS, TAILS, Result
from judge.engine.pokemon.vocabulary.filters import ANY
from judge.engine.pokemon.vocabulary.groups import IT, InPlay, The
from judge.engine.pokemon.vocabulary.places import OnShow, Those
from judge.engine.pokemon.vocabulary.terms import (
    COMPARE,
    Comparison,
    Condition,
    Effect,
    Filter,
    Group,
    Number,
    value,
)


class Compare(Condition):
    left: Number
    comparison: Comparison
    right: Number

    def holds(self, scene: Scene) -> bool:
        return COMPARE[self.comparison](value(self.left, scene), value(self.right, scene))


IT_WORKED, ANY_HEADS, ANY_TAILS = (Compare(each, ">=", 1) for each in (DID, HEADS, TAILS))


def is_foreseeable(asked: Term) -> bool:
    """Whether it can be read before the effect that it is part of has begun."""
    return not any(
        isinstance(term, Result | Those | OnShow) or term == IT or term.is_said_aloud for term in asked.walk()
    )


class Is(Condition):
    """Of some member of the group, or of every one. A lone Pokémon that is asked about becomes `it`."""

    group: Group
    wanted: Filter = ANY
    every: bool = False

    def holds(self, scene: Scene) -> bool:
        if self.every:
            members = self.group.members(scene)
            return bool(members) and all(self.wanted.fits_pokemon(scene, each) for each in members)
        entered = self.group.entered(scene)
        if isinstance(self.group, The) or (isinstance(self.group, InPlay) and self.group.where == "Active"):
            scene.it = [each.id for each in entered]
        if any(self.wanted.fits_pokemon(scene, each) for each in entered):
            return True
        return self.group.may_have_more(scene) and any(
            self.wanted.fits_pokemon(scene, each) for each in self.group.members(scene)
        )


class Both(Condition):
    parts: tuple[Condition, ...]

    def holds(self, scene: Scene) -> bool:
        return all(part.holds(scene) for part in self.parts)


def both(*parts: Condition | None) -> Condition | None:
    flat = [each for part in parts if part for each in (part.parts if isinstance(part, Both) else (part,))]
    return Both(tuple(flat)) if len(flat) > 1 else flat[0] if flat else None


class Either(Condition):
    parts: tuple[Condition, ...]

    def holds(self, scene: Scene) -> bool:
        return any(part.holds(scene) for part in self.parts)


class Unless(Condition):
    part: Condition

    def holds(self, scene: Scene) -> bool:
        return not self.part.holds(scene)


class StadiumIs(Condition):
    wanted: Filter = ANY
    whose: Whose = "both"

    def holds(self, scene: Scene) -> bool:
        stadium = scene.board.stadium
        if stadium is None or not self.wanted.fits(scene, stadium.card):
            return False
        return self.whose == "both" or moves.stadium_owner(scene.game) == scene.player(self.whose)


class FirstTurn(Condition):
    going: Literal["", "second"] = ""

    def holds(self, scene: Scene) -> bool:
        return scene.game.within_turn(2) and not (self.going and scene.game.within_turn(1))


class TurnOf(Condition):
    """`it` is the player of the Pokémon spoken of."""

    whose: Literal["you", "opponent", "it"]

    def holds(self, scene: Scene) -> bool:
        players = (
            [each.player for each in scene.in_play(scene.it)]
            if self.whose == "it"
            else [scene.player(self.whose)]
        )
        return not scene.game.between_turns and scene.board.turn in players


class Able(Condition):
    effect: Effect

    def holds(self, scene: Scene) -> bool:
        return self.effect.can_pay(scene)


class ByAttack(Condition):
    """In a trigger: what happened came of an attack's damage."""

    by: Filter | None = None
    opposing: bool = True

    def holds(self, scene: Scene) -> bool:
        blow = scene.happening.blow if scene.happening else None
        if blow is None or (self.opposing and blow.attacker.player == blow.target.player):
            return False
        return self.by is None or self.by.fits_pokemon(scene, blow.attacker)


class IsThisCard(Condition):
    """In a trigger. Copies attached earlier do not answer with it."""

    def holds(self, scene: Scene) -> bool:
        return scene.happening is not None and scene.happening.card == scene.origin.card


class Was(Condition):
    """In a trigger: of the Pokémon concerned, as it stood when the damage landed."""

    wanted: Filter

    def holds(self, scene: Scene) -> bool:
        happening = scene.happening
        subject = (happening.blow.target if happening.blow else happening.subject) if happening else None
        return subject is not None and self.wanted.fits_pokemon(scene, subject)
