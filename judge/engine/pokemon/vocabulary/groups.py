"""Which Pokémon in play."""

from collections.abc import Callable
from typing import Literal

from foundation.languages.marking import say
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.pokemon.mechanics import choices
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Scene, Whose
from judge.engine.pokemon.vocabulary.terms import Filter, Group

Useful = Callable[[Pokemon], bool]


class The(Group):
    """`this` is the Pokémon that has the text, or that its card is attached to."""

    which: Literal["this", "it", "defending", "attacking", "chosen"]
    only: Filter | None = None

    def includes(self, scene: Scene, pokemon: Pokemon) -> bool:
        return self._is_meant(scene, pokemon) and (
            self.only is None or self.only.fits_pokemon(scene, pokemon)
        )

    def _is_meant(self, scene: Scene, pokemon: Pokemon) -> bool:
        match self.which:
            case "this":
                return pokemon.id == scene.origin.holder
            case "it":
                return pokemon.id in scene.it
            case "chosen":
                return pokemon.id in scene.chosen
            case "defending":
                return pokemon.active and pokemon.player != scene.you
        blow = scene.happening.blow if scene.happening else None
        return blow is not None and pokemon.id == blow.attacker.id


class InPlay(Group):
    whose: Whose
    where: Literal["Active", "Benched", ""] = ""
    only: Filter | None = None

    def includes(self, scene: Scene, pokemon: Pokemon) -> bool:
        if pokemon.player not in scene.players(self.whose) or self.where == (
            "Benched" if pokemon.active else "Active"
        ):
            return False
        return self.only is None or self.only.fits_pokemon(scene, pokemon)

    def open_benches(self, scene: Scene) -> list[Player]:
        players = () if self.where == "Active" else scene.players(self.whose)
        return [player for player in players if not scene.board.side(player).whole_bench]

    def open_active_spots(self, scene: Scene) -> list[Player]:
        players = () if self.where == "Benched" else scene.players(self.whose)
        return [player for player in players if scene.game.lacks_active(player)]

    def may_have_more(self, scene: Scene) -> bool:
        return bool(self.open_benches(scene))

    def is_incomplete(self, scene: Scene) -> bool:
        return self.may_have_more(scene) or bool(self.open_active_spots(scene))

    def select(self, scene: Scene, useful: Useful | None = None) -> list[Pokemon]:
        for player in self.open_active_spots(scene):
            scene.note(
                say(
                    "Player {player}'s Active Pokémon was not entered, so the board shows no change to it.",
                    player=player,
                )
            )
        return super().select(scene, useful)

    def members(self, scene: Scene) -> list[Pokemon]:
        for player in self.open_benches(scene):
            scene.game.complete_bench(player)
        return self.entered(scene)


THIS, IT = The("this"), The("it")
YOUR_ACTIVE, THEIR_ACTIVE = InPlay("you", "Active"), InPlay("opponent", "Active")


class Pick(Group):
    """Some of a group, chosen by whoever is acting."""

    group: Group
    count: int = 1
    up_to: bool = False
    by_owner: bool = False

    def includes(self, scene: Scene, pokemon: Pokemon) -> bool:
        return self.group.includes(scene, pokemon)

    def may_have_more(self, scene: Scene) -> bool:
        return self.group.may_have_more(scene)

    def is_incomplete(self, scene: Scene) -> bool:
        return self.group.is_incomplete(scene)

    def members(self, scene: Scene) -> list[Pokemon]:
        return self.group.members(scene)

    def select(self, scene: Scene, useful: Useful | None = None) -> list[Pokemon]:
        least = int(scene.attack is None) if self.up_to else self.count
        picked: list[str] = []
        while len(picked) < self.count:
            chosen = self.one(
                scene, useful, picked, optional=len(picked) >= least, left=self.count - len(picked)
            )
            if chosen is None:
                break
            picked.append(chosen.id)
        scene.it = picked
        return scene.in_play(picked)

    def one(
        self, scene: Scene, useful: Useful | None, taken: list[str], *, optional: bool = False, left: int = 1
    ) -> Pokemon | None:
        fitting = [each for each in self.entered(scene) if each.id not in taken]
        legal = [each for each in fitting if useful is None or useful(each)]
        is_open = self.may_have_more(scene)
        if not legal and not is_open:
            return None
        group = scene.words(self.group)
        wrong = Breach(
            say("{effect} can choose only among {group}.", effect=scene.name, group=group), scene.source
        )
        futile = Breach(
            say("{effect} can do nothing with that Pokémon.", effect=scene.name),
            "pokemon:rules:trainers.no-effect",
        )
        barred = {
            each.id: futile if each in fitting else wrong for each in scene.board.pokemon if each not in legal
        }
        open_side = self.group.open_benches(scene)[0] if is_open and isinstance(self.group, InPlay) else None
        chooser = opponent(scene.actor) if self.by_owner else scene.actor
        return choices.pokemon(
            scene.game,
            f"{scene.name} target",
            say(
                "{effect}: which of {group} does Player {chooser} choose?",
                effect=scene.name,
                group=group,
                chooser=chooser,
            ),
            scene.source,
            legal,
            barred=barred,
            optional=optional,
            if_none=choices.at_least_one(scene) if self.up_to else None,
            forced=not optional and not is_open and len(legal) <= left,
            newcomer=(open_side, lambda each: self.includes(scene, each)) if open_side else None,
        )


def pool(group: Group) -> Group:
    """Without any picking among it."""
    return group.group if isinstance(group, Pick) else group
