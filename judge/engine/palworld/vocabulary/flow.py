"""Putting instructions together, and choosing the cards in the base that the next ones act on."""

from collections.abc import Iterable

from judge.engine.kernel.steps import opponent
from judge.engine.palworld import choices, layers
from judge.engine.palworld.abilities import Condition, Count, Effect, Match
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.readings import CHOOSE_ALL
from judge.engine.palworld.vocabulary.matches import as_count


def in_order(*effects: Effect) -> Effect:
    def perform(scene: Scene) -> None:
        for effect in effects:
            effect.perform(scene)

    return Effect("; ".join(effect.text for effect in effects).replace(":;", ":"), perform)


def when(condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> Effect:
    then = in_order(*effects)

    def perform(scene: Scene) -> None:
        if condition.holds(scene):
            then.perform(scene)
        elif otherwise:
            otherwise.perform(scene)
        else:
            text = f"Part of {scene.this} applies only if {condition.text}, so it is skipped."
            scene.game.run.note(text, "palworld:cr:10.3.3")

    return Effect(
        f"if {condition.text}: {then.text}{f', or else {otherwise.text}' if otherwise else ''}", perform
    )


def may(*effects: Effect) -> Effect:
    then = in_order(*effects)

    def perform(scene: Scene) -> None:
        scene.done = 0
        if choices.may(scene, then.text):
            then.perform(scene)

    return Effect(f"optionally {then.text}", perform)


def repeat(count: Count, *effects: Effect) -> Effect:
    each_time = in_order(*effects)

    def perform(scene: Scene) -> None:
        for _ in range(count.value(scene)):
            each_time.perform(scene)

    return Effect(f"{count.text} times over: {each_time.text}", perform)


def select(scene: Scene, pieces: Iterable[Piece | None]) -> None:
    scene.chosen = [piece for piece in pieces if piece]
    scene.done = len(scene.chosen)


def still_in_base(scene: Scene) -> list[Piece]:
    """The chosen cards, as they are now. One that has left is a new card, which the effect misses (4.1.4)."""
    present = []
    for chosen in scene.chosen:
        if piece := scene.game.board.piece(chosen.id):
            present.append(piece)
        else:
            scene.game.run.note(f"{chosen} has left the base, so it is not affected.", "palworld:cr:4.1.4")
    return present


def _choosing(text: str, number: int | Count, match: Match, *, optional: bool, by_opponent: bool) -> Effect:
    most = as_count(number)

    def perform(scene: Scene) -> None:
        chooser = opponent(scene.player) if by_opponent else scene.player
        select(scene, choices.choose_targets(scene, match, most.value(scene), chooser, optional=optional))

    return Effect(f"{text} {most.text} ({match.text})", perform)


def choose(number: int | Count, match: Match) -> Effect:
    return _choosing("pick", number, match, optional=False, by_opponent=False)


def up_to(number: int | Count, match: Match) -> Effect:
    return _choosing("pick at most", number, match, optional=True, by_opponent=False)


def opponent_chooses(number: int, match: Match) -> Effect:
    return _choosing("the opponent picks", number, match, optional=False, by_opponent=True)


def every(match: Match) -> Effect:
    def reaches(scene: Scene, piece: Piece) -> bool:
        barred = layers.forbidden(scene.game, "be chosen", piece, scene.this)
        if barred and scene.game.run.takes_usual(CHOOSE_ALL):
            scene.game.run.note(*barred)
            return False
        return True

    def perform(scene: Scene) -> None:
        select(scene, [p for p in scene.game.board.pieces if match.test(scene, p) and reaches(scene, p)])
        if not scene.chosen:
            scene.game.run.note(f"No card fits ({match.text}).", "palworld:cr:10.6.3.1.3")

    return Effect(f"pick every card ({match.text})", perform)


ITSELF = Effect("on itself:", lambda scene: select(scene, [scene.this]))
THAT_PAL = Effect("on that Pal:", lambda scene: select(scene, [scene.event and scene.event.subject]))
BATTLE_OPPONENT = Effect("on its battle opponent:", lambda s: select(s, [s.event and s.event.other]))
ASSIGNED_PAL = Effect("on the assigned Pal:", lambda scene: select(scene, scene.paid))
