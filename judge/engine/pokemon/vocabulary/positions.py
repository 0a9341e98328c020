"""Effects that move a Pokémon, or change which card it is."""

from collections.abc import Sequence

from foundation.languages.marking import say
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics import changing, moves, zones
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary.destinations import Destination
from judge.engine.pokemon.vocabulary.filters import Kind
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Effect, Group

_SWITCHING = "pokemon:rules:retreat.switching"


class Switch(Effect):
    """Afterwards `it` is the new Active Pokémon, and `chosen` the one that went to the Bench."""

    active: Group
    benched: Group
    aimed_at_bench: bool = False
    """Which of the two the effect is done to, which decides whose protection counts."""
    minds_order = True

    def run(self, scene: Scene) -> None:
        leaver = next((each for each in self.active.entered(scene) if each.active), None)
        is_unentered = leaver is None and self.active.is_incomplete(scene)
        if is_unentered and not self.benched.entered(scene):
            scene.note(say("the switch is made, between Pokémon that were not entered."), _SWITCHING)
            scene.did, scene.it, scene.chosen = 1, [], []
        elif not (leaver or is_unentered) or not self.benched.offers(scene):
            scene.note(say("no switch is made."), _SWITCHING)
            scene.did, scene.it = 0, []
        elif newcomer := self._switch(scene, leaver):
            scene.did, scene.it, scene.chosen = 1, [newcomer.id], [leaver.id] if leaver else []
        else:
            scene.did, scene.it = 0, []

    def _switch(self, scene: Scene, leaver: Pokemon | None) -> Pokemon | None:
        def find_newcomer() -> Pokemon | None:
            return next((each for each in self.benched.select(scene) if not each.active), None)

        if leaver and not self.aimed_at_bench:
            return changing.switch_out(scene, leaver, find_newcomer)
        newcomer = find_newcomer()
        return newcomer and changing.switch_in(scene, newcomer)

    def can_act(self, scene: Scene) -> bool:
        return self.active.offers(scene, lambda each: each.active) and self.benched.offers(
            scene, lambda each: not each.active
        )


class Remove(Effect):
    """Out of play, which is not a Knock Out."""

    group: Group
    landing: zones.Landing
    discarding_attached: bool = False
    minds_order = True

    def run(self, scene: Scene) -> None:
        attached_to = "discard" if self.discarding_attached else self.landing
        targets = self.group.select(scene)
        scene.did = sum(bool(changing.remove(scene, each, self.landing, attached_to)) for each in targets)

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)


class Devolve(Effect):
    group: Group
    landing: zones.Landing
    any_number: bool = False

    def run(self, scene: Scene) -> None:
        targets = [each for each in self.group.select(scene) if Kind("evolved").fits_pokemon(scene, each)]
        scene.did = sum(
            bool(changing.devolve(scene, each, self.landing, any_number=self.any_number)) for each in targets
        )

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)


class InPlaceOf(Destination):
    """The card takes over a Pokémon, with everything on it. The old card goes where the new one was."""

    group: Group
    label = "in place"

    def room(self, scene: Scene, owner: Player) -> int:
        return int(self.group.offers(scene))

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        picker = self.group if isinstance(self.group, Pick) else Pick(self.group)
        for spot, card in cards:
            if (
                card
                and (target := picker.one(scene, None, []))
                and changing.replace_card(scene, target, spot, card)
            ):
                scene.it = [target.id]
                return [Located(Spot(spot.player, "attached", target.id), card)]
        return []


class DiscardStadium(Effect):
    def run(self, scene: Scene) -> None:
        scene.did = int(self.can_act(scene))
        scene.soon(lambda: moves.discard_stadium(scene.game, scene.name))

    def can_act(self, scene: Scene) -> bool:
        return scene.board.stadium is not None
