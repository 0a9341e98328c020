"""What text can ask about earlier play. Play from before the board was entered is asked of the judge."""

from typing import Literal

from foundation.languages.marking import say
from judge.engine.kernel.questions import how_many, yes_or_no
from judge.engine.pokemon.state.board import Deed, DeedKind
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.terms import Amount, Condition, Filter, Group

When = Literal["this turn", "own last turn", "opposing last turn"]
_AS_THIS_CARD: tuple[DeedKind, ...] = ("became Active", "was healed")
"""These do not count if they happened to an earlier stage."""


class Earlier(Term):
    what: DeedKind
    when: When
    who: Group | None = None
    """Without one, it is about the player: whoever had that turn."""
    card: Filter | None = None
    name: str = ""

    def ago(self, scene: Scene) -> int:
        if self.when == "this turn":
            return 0
        return 2 if (self.when == "own last turn") == (scene.board.turn == scene.you) else 1

    def seen(self, scene: Scene) -> list[Deed]:
        return [deed for deed in scene.game.deeds(self.what, self.ago(scene)) if self._matches(scene, deed)]

    def _matches(self, scene: Scene, deed: Deed) -> bool:
        if self.name not in ("", deed.name) or (
            self.card and not (deed.card and self.card.fits(scene, deed.card))
        ):
            return False
        if self.who is None:
            return (deed.player == scene.you) != (self.when == "opposing last turn")
        then = deed.pokemon
        now = then and scene.board.get(then.id)
        if then is None or (self.what in _AS_THIS_CARD and now and now.card != then.card):
            return False
        return self.who.includes(scene, then)


class Happened(Condition):
    earlier: Earlier

    def holds(self, scene: Scene) -> bool:
        prompt = say(
            "{effect} turns on whether {earlier}. Did that happen?",
            effect=scene.name,
            earlier=scene.words(self.earlier),
        )
        question = yes_or_no(f"{scene.name} earlier", prompt, scene.source)
        return bool(self.earlier.seen(scene) or scene.game.recall(question, self.earlier.ago(scene)))


class Tally(Amount):
    earlier: Earlier

    def of(self, scene: Scene) -> int:
        prompt = say(
            "{effect}: what is {words}, up to the board as entered?",
            effect=scene.name,
            words=scene.words(self),
        )
        question = how_many(f"{scene.name} earlier amount", prompt, scene.source, (0, 9990))
        return sum(deed.amount for deed in self.earlier.seen(scene)) + scene.game.recall(
            question, self.earlier.ago(scene)
        )
