"""Effects that outlast their resolving, and those that end a turn or a game."""

from dataclasses import replace
from typing import Literal

from foundation.languages.marking import say
from judge.engine.pokemon.mechanics import changing, winning
from judge.engine.pokemon.state.board import LAST_TURN, Mark
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.text import Rule
from judge.engine.pokemon.vocabulary.forms import Aura, Trigger
from judge.engine.pokemon.vocabulary.groups import The
from judge.engine.pokemon.vocabulary.terms import Effect
from judge.engine.pokemon.vocabulary.traits import Cannot

Span = Literal[
    "this turn",
    "the opponent's coming turn",
    "own coming turn",
    "until own coming turn ends",
    "while it stays Active",
]
CHOSEN_ATTACK = "the attack picked"
TURNS: dict[Span, tuple[int, int]] = {
    "this turn": (0, 0),
    "the opponent's coming turn": (1, 1),
    "own coming turn": (2, 2),
    "until own coming turn ends": (0, 2),
    "while it stays Active": (0, LAST_TURN),
}


class Lasting(Effect):
    """A rule about one particular Pokémon sits on it. Any other sits on the game."""

    span: Span
    rules: tuple[Rule, ...]

    def run(self, scene: Scene) -> None:
        scene.soon(lambda: self._leave(scene))

    def _leave(self, scene: Scene) -> None:
        first, last = (scene.board.clock + offset for offset in TURNS[self.span])
        for rule in self.rules:
            if isinstance(rule, Aura) and rule.trait == Cannot("attack", CHOSEN_ATTACK):
                rule = replace(rule, trait=Cannot("attack", scene.named))
            who = rule.who if isinstance(rule, Aura | Trigger) else None
            mark, words = Mark(scene.origin, rule, "", first, last), scene.words(replace(self, rules=(rule,)))
            if isinstance(who, The):
                for holder in who.select(scene):
                    changing.leave_mark(scene, holder, mark, words.replace(str(who), "it"))
            else:
                board = scene.board._replace(marks=(*scene.board.marks, mark))
                scene.game.run.change(
                    board,
                    say("{effect} leaves an effect on the game: {words}.", effect=scene.name, words=words),
                    scene.source,
                )


class EndTurn(Effect):
    def run(self, scene: Scene) -> None:
        scene.game.turn_ends = True

    def can_act(self, scene: Scene) -> bool:
        return False


class Win(Effect):
    def run(self, scene: Scene) -> None:
        winning.win(
            scene.game, scene.you, say("the terms of {effect} are met", effect=scene.name), scene.source
        )
