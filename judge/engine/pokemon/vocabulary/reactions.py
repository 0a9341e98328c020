"""Effects that change how the event behind a trigger turns out."""

from foundation.languages.marking import say
from judge.engine.pokemon.mechanics import changing
from judge.engine.pokemon.state.board import ZoneName
from judge.engine.pokemon.state.scene import Happening, Scene
from judge.engine.pokemon.vocabulary.terms import Effect

_PRIZES = "pokemon:rules:knock-out.prizes"


class Reaction(Effect):
    def run(self, scene: Scene) -> None:
        assert scene.happening, "the compiler accepts these only in a trigger"
        self.react(scene, scene.happening)

    def react(self, scene: Scene, happening: Happening) -> None:
        raise NotImplementedError


class Prizes(Effect):
    """In an attack, it is for each Pokémon that the damage Knocks Out."""

    change: int

    def run(self, scene: Scene) -> None:
        scene.note(say("{words}.", words=self), _PRIZES)
        if scene.happening:
            scene.happening.amount += self.change
            return
        for blow in scene.game.blows.values():
            if blow.lethal and blow.target.player != scene.you:
                scene.game.extra_prizes[blow.target.id] += self.change


class Cancel(Reaction):
    what: str

    def react(self, scene: Scene, happening: Happening) -> None:
        happening.cancelled = True
        scene.note(say("{words}.", words=self))


class Soften(Reaction):
    amount: int | None = None

    def react(self, scene: Scene, happening: Happening) -> None:
        happening.amount = 0 if self.amount is None else max(0, happening.amount - self.amount)
        text = say(
            "Step 5, on {subject}: {effect}: {words}, making {amount}.",
            subject=happening.subject,
            effect=scene.name,
            words=self,
            amount=happening.amount,
        )
        scene.game.note(text, "pokemon:rules:damage.prevention")


class Survive(Reaction):
    hp: int

    def react(self, scene: Scene, happening: Happening) -> None:
        assert happening.subject
        changing.rescue(scene, happening.subject, happening, self.hp)


class FallsTo(Reaction):
    zone: ZoneName

    def react(self, scene: Scene, happening: Happening) -> None:
        assert happening.subject
        changing.divert(scene, happening.subject, happening, self.zone)
