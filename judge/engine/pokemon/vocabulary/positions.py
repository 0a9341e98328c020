"""Effects that move a Pokémon, or change which card it is."""

from collections.abc import Sequence

from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.steps import Player
from judge.engine.pokemon import choices, moves, standing, zones
from judge.engine.pokemon.board import Pokemon
from judge.engine.pokemon.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary.destinations import Destination, is_kept_in_play
from judge.engine.pokemon.vocabulary.filters import Kind
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Effect, Group


class Switch(Effect):
    """Afterwards `it` is the new Active Pokémon, and `chosen` the one that went to the Bench."""

    active: Group
    benched: Group
    aimed_at_bench: bool = False
    """Which of the two the effect is done to, which decides whose protection counts."""
    minds_order = True

    def run(self, scene: Scene) -> None:
        if not self._switch(scene):
            scene.did, scene.it = 0, []

    def _switch(self, scene: Scene) -> bool:
        """Either Pokémon may be `it`, which must stand until both have been found."""
        leaver = next((each for each in self.active.entered(scene) if each.active), None)
        if (
            leaver is None
            or not self.benched.offers(scene)
            or not (self.aimed_at_bench or standing.reaches(scene, leaver))
        ):
            scene.note("no switch is made.", "pokemon:rules:retreat.switching")
            return False
        newcomer = next((each for each in self.benched.select(scene) if not each.active), None)
        if newcomer is None or (self.aimed_at_bench and not standing.reaches(scene, newcomer)):
            return False
        source = (
            "pokemon:rules:retreat.switching"
            if leaver.player == scene.you
            else "pokemon:rules:retreat.forced-switch"
        )
        moves.make_active(
            scene.game, newcomer, f"{scene.name}: {newcomer} changes places with {leaver}.", source
        )
        scene.did, scene.it, scene.chosen = 1, [newcomer.id], [leaver.id]
        return True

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
        scene.did = 0
        for target in self.group.select(scene):
            if standing.reaches(scene, target) and not (
                self.landing == "hand" and is_kept_in_play(scene, target)
            ):
                board = moves.leaving(
                    scene.board, target, self.landing, "discard" if self.discarding_attached else self.landing
                )
                rest = (
                    "what was attached is discarded"
                    if self.discarding_attached
                    else "so do its attached cards"
                )
                text = f"{scene.name}: {target} goes {zones.LANDINGS[self.landing]}, and {rest}."
                scene.game.run.change(board, text, "pokemon:rules:zones.leaving-play")
                scene.did += 1

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)


class Devolve(Effect):
    group: Group
    landing: zones.Landing
    any_number: bool = False

    def run(self, scene: Scene) -> None:
        scene.did = 0
        for target in self.group.select(scene):
            if not Kind("evolved").fits_pokemon(scene, target) or not standing.reaches(scene, target):
                continue
            if self.landing == "hand" and is_kept_in_play(scene, target):
                continue
            stages = len(_stages_beneath(scene, target))
            for _ in range(choices.number(scene, "stages come off", 1, stages) if self.any_number else 1):
                moves.devolve(scene.game, target, self.landing, f"{scene.name}: ")
            scene.did += 1

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene)


def _stages_beneath(scene: Scene, pokemon: Pokemon) -> tuple[object, ...]:
    game = scene.game
    while not (lowest := (pokemon.card, *pokemon.underneath)[-1]).is_basic_pokemon and lowest.is_pokemon:
        if pokemon.underneath and pokemon.stamp:
            break
        question = Question(
            f"{pokemon.id} underneath",
            f"Which card lies under {lowest.name} on {pokemon}?",
            "pokemon:rules:evolution.devolve",
            entry="card",
            read_entry=lambda text: Option(text, game.read_pokemon(text)),
            owner=pokemon.player,
        )
        pokemon = pokemon._replace(underneath=(*pokemon.underneath, game.ask(question)))
        game.learn(game.board.with_pokemon(pokemon))
    return pokemon.underneath


class InPlaceOf(Destination):
    """The card takes over a Pokémon, with everything on it. The old card goes where the new one was."""

    group: Group
    label = "in place"

    def room(self, scene: Scene, owner: Player) -> int:
        return int(self.group.offers(scene))

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        picker = self.group if isinstance(self.group, Pick) else Pick(self.group)
        for spot, card in cards:
            if card and (target := picker.one(scene, None, [])):
                board = zones.remove(scene.board, spot, card).with_pokemon(target._replace(card=card))
                board = zones.put(
                    board, spot.player, "deck" if spot.zone == "deck" else "discard", [target.card]
                )
                text = (
                    f"{scene.name}: {card.name} takes the place of {target}, which goes to"
                    f" {zones.place_name(board, spot)}."
                )
                scene.game.run.change(board, text, scene.source)
                scene.it = [target.id]
                return [Located(Spot(spot.player, "attached", target.id), card)]
        return []


class DiscardStadium(Effect):
    def run(self, scene: Scene) -> None:
        scene.did = int(self.can_act(scene))
        scene.soon(lambda: moves.discard_stadium(scene.game, f"{scene.name}: "))

    def can_act(self, scene: Scene) -> bool:
        return scene.board.stadium is not None
