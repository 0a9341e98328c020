"""Effects on a Pokémon's health: counters, healing, Special Conditions and Knock Outs."""

from dataclasses import replace
from typing import Literal

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon import choices, health, standing
from judge.engine.pokemon.board import CONDITIONS, Pokemon, SpecialCondition
from judge.engine.pokemon.scene import Scene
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
            shares = {key: choices.up_to(scene, "counters", most) for key, most in shares.items()}
        scene.did = sum(shares.values())
        scene.soon(lambda: self._place(scene, shares))

    def _place(self, scene: Scene, shares: dict[str, int]) -> None:
        scene.did = sum(health.place_counters(scene, each, shares[each.id]) for each in scene.in_play(shares))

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
        shares[target.id] = choices.number(scene, f"counters go on {target}", left if is_last else 1, left)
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
            return choices.up_to(scene, f"counters leave {giver}", most)
        return choices.number(scene, f"counters leave {giver}", 0 if self.how == "any number" else most, most)

    def _move(self, scene: Scene, giver: Pokemon, number: int) -> None:
        if isinstance(self.target, Pick):
            taker = self.target.one(scene, None, [giver.id])
            shares = {taker.id: number} if taker else {}
        else:
            shares = share_out(scene, self.target, number, giver.id)
        if cause := standing.forbidder(scene.game, giver, Cannot("lose damage counters to a move")):
            scene.note(f"{cause} keeps the counters on {giver}.", "pokemon:ruling:2350")
        elif shares and standing.reaches(scene, giver):
            giver = scene.game.now(giver)
            text = f"{giver} loses {count_of(number, 'damage counter')}, which is not healing."
            scene.update(giver._replace(damage=giver.damage - 10 * number), text, "pokemon:ruling:2254")
            for taker in scene.in_play(shares):
                if not health.place_counters(scene, taker, shares[taker.id]):
                    scene.note(f"the counters meant for {taker} go nowhere.", "pokemon:ruling:2257")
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
        healed = [each.id for each in targets if health.heal(scene, each, amounts[each.id])]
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
        chosen = choices.word(scene, "condition", self.conditions) if self.pick_one and ids else ""
        scene.did = 0
        for target in scene.in_play(ids):
            for condition in self.conditions if standing.reaches(scene, target) else ():
                if chosen in ("", condition) and health.inflict(scene, target, condition):
                    scene.did += 1
                    self._worsen(scene, scene.game.now(target), condition)

    def _worsen(self, scene: Scene, target: Pokemon, condition: SpecialCondition) -> None:
        if self.counters and condition in ("Poisoned", "Confused"):
            worse = (
                target._replace(poison_counters=self.counters)
                if condition == "Poisoned"
                else target._replace(confusion_counters=self.counters)
            )
            scene.update(worse, f"being {condition} gives {target} {self.counters} counters each time.")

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
            conditions = [each for each in CONDITIONS if each in target.conditions]
            chosen = choices.word(scene, "condition", conditions) if self.only_one and conditions else ""
            for condition in conditions:
                if chosen in ("", condition):
                    health.cure(scene.game, target, condition, scene.name)

    def can_act(self, scene: Scene) -> bool:
        holders = self.group.entered(scene) or [
            each for each in scene.board.pokemon if each.player == scene.you
        ]
        return any(each.conditions for each in holders)


class KnockOut(Effect):
    group: Group

    def run(self, scene: Scene) -> None:
        scene.did = 0
        for target in self.group.select(scene):
            if standing.reaches(scene, target):
                scene.game.doomed.add(target.id)
                scene.note(f"{target} is to be Knocked Out, and not by damage.")
                scene.did += 1

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)
