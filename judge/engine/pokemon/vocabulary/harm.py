"""Effects on a Pokémon's health: counters, healing, Special Conditions and Knock Outs."""

from dataclasses import replace
from typing import Literal

from foundation.languages.marking import say
from judge.engine.pokemon.mechanics import changing, choices, standing
from judge.engine.pokemon.state.board import Pokemon, SpecialCondition
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Effect, Group, Number, value
from judge.engine.pokemon.vocabulary.traits import Cannot

Moving = Literal["exactly", "up to", "any number", "all"]


def _is_damaged(pokemon: Pokemon) -> bool:
    return pokemon.damage > 0


def _is_ailing(pokemon: Pokemon) -> bool:
    return _is_damaged(pokemon) or bool(pokemon.conditions)


def for_target(number: Number, scene: Scene, target: Pokemon) -> int:
    """Within an amount, `it` is each target in turn."""
    return number if isinstance(number, int) else number.of(replace(scene, it=[target.id]))


class Counters(Effect):
    group: Group
    number: Number
    how: Literal["each", "up to", "shared out"] = "each"

    def run(self, scene: Scene) -> None:
        if self.how == "shared out":
            shares = share_out(scene, self.group, value(self.number, scene))
        else:
            if not isinstance(self.number, int):
                value(self.number, scene)  # what it counts becomes `those`
            shares = {each.id: for_target(self.number, scene, each) for each in self.group.select(scene)}
        if self.how == "up to":
            shares = {key: choices.up_to(scene, say("counters"), most) for key, most in shares.items()}
        scene.did = sum(shares.values())
        scene.soon(lambda: self._place(scene, shares))

    def _place(self, scene: Scene, shares: dict[str, int]) -> None:
        scene.did = sum(
            changing.place_counters(scene, each, shares[each.id]) or 0
            for each in scene.in_play(shares)
            if shares[each.id] > 0
        )

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)


def share_out(scene: Scene, group: Group, total: int, barred: str = "") -> dict[str, int]:
    shares: dict[str, int] = {}
    while (left := total - sum(shares.values())) > 0:
        target = Pick(group).one(scene, None, [*shares, barred])
        if target is None:
            break
        others = {each.id for each in group.entered(scene)} - {*shares, barred, target.id}
        is_last = not others and not group.may_have_more(scene)
        shares[target.id] = choices.number(
            scene, say("counters go on {target}", target=target), left if is_last else 1, left
        )
    return shares


class MoveCounters(Effect):
    source: Group
    target: Group
    number: int = 0
    how: Moving = "all"
    minds_order = True

    def run(self, scene: Scene) -> None:
        scene.did = 0
        if self.how == "any number":
            givers = [each for each in self.source.members(scene) if each.damage]
        else:
            givers = self.source.select(scene, None if scene.attack else _is_damaged)
        for giver in givers:
            if number := self._number(scene, giver):
                self._move(scene, giver, number)

    def _number(self, scene: Scene, giver: Pokemon) -> int:
        most = min(giver.damage // 10, self.number or giver.damage)
        if self.how == "up to":
            return choices.up_to(scene, say("counters leave {giver}", giver=giver), most)
        return choices.number(
            scene, say("counters leave {giver}", giver=giver), 0 if self.how == "any number" else most, most
        )

    def _move(self, scene: Scene, giver: Pokemon, number: int) -> None:
        if isinstance(self.target, Pick):
            taker = self.target.one(scene, None, [giver.id])
            shares = {taker.id: number} if taker else {}
        else:
            shares = share_out(scene, self.target, number, giver.id)
        if cause := standing.forbidder(scene.game, giver, Cannot("lose damage counters to a move")):
            scene.note(
                say("{cause} keeps the counters on {giver}.", cause=cause, giver=giver), "pokemon:ruling:2350"
            )
        elif shares and changing.lift_counters(scene, giver, number):
            for taker in scene.in_play(shares):
                if not changing.place_counters(scene, taker, shares[taker.id]):
                    scene.note(
                        say("the counters meant for {taker} go nowhere.", taker=taker), "pokemon:ruling:2257"
                    )
            scene.did += number

    def can_act(self, scene: Scene) -> bool:
        return self.source.offers(scene, _is_damaged) and self.target.offers(scene)


class Heal(Effect):
    """Afterwards `it` stands for the Pokémon that were healed, or else for those that were chosen."""

    group: Group
    amount: Number | None = None
    before_cure: bool = False
    """A cure follows, for which an undamaged Pokémon may be chosen."""
    minds_order = True

    def run(self, scene: Scene) -> None:
        scene.soon(lambda: self._heal(scene))

    def _heal(self, scene: Scene) -> None:
        useful = _is_ailing if self.before_cure else _is_damaged
        targets = self.group.select(scene, None if scene.attack else useful)
        amounts = {
            each.id: None if self.amount is None else for_target(self.amount, scene, each) for each in targets
        }
        healed = [
            each.id
            for each in targets
            if each.damage and amounts[each.id] != 0 and changing.heal(scene, each, amounts[each.id])
        ]
        scene.did, scene.it = len(healed), healed or scene.it

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene, _is_damaged)


class Inflict(Effect):
    group: Group
    conditions: tuple[SpecialCondition, ...]
    pick_one: bool = False
    counters: int = 0
    """In place of the usual number, for Poison or Confusion."""

    def run(self, scene: Scene) -> None:
        targets = self.group.select(scene)
        scene.soon(lambda: self._inflict(scene, [each.id for each in targets]))

    def _inflict(self, scene: Scene, ids: list[str]) -> None:
        chosen = choices.word(scene, say("condition"), self.conditions) if self.pick_one and ids else ""
        given = [each for each in self.conditions if chosen in ("", each)]
        scene.did = sum(
            changing.inflict(scene, each, given, self.counters) or 0 for each in scene.in_play(ids)
        )

    def can_act(self, scene: Scene) -> bool:
        """To give a condition that is already there does nothing."""
        return self.group.offers(
            scene, lambda each: bool(self.counters) or not set(self.conditions) <= set(each.conditions)
        )


class Cure(Effect):
    group: Group
    only_one: bool = False

    def run(self, scene: Scene) -> None:
        for target in self.group.select(scene):
            if target.conditions:
                changing.cure(scene, target, only_one=self.only_one)

    def can_act(self, scene: Scene) -> bool:
        holders = self.group.entered(scene) or [
            each for each in scene.board.pokemon if each.player == scene.you
        ]
        return any(each.conditions for each in holders) or scene.game.lacks_active(scene.you)


class KnockOut(Effect):
    group: Group

    def run(self, scene: Scene) -> None:
        scene.did = sum(bool(changing.knock_out(scene, each)) for each in self.group.select(scene))

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)
