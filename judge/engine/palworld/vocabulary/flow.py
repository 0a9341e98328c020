"""Putting instructions together, and choosing the cards in the base that the next ones act on."""

from collections.abc import Callable, Iterable, Sequence

from foundation.languages.marking import say
from judge.engine.kernel.steps import opponent
from judge.engine.palworld import choices, gate, moves
from judge.engine.palworld.abilities import Chosen, Condition, Count, Effect, Match
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.readings import CHOOSE_ALL
from judge.engine.palworld.vocabulary.matches import as_count, some


def in_order(*effects: Effect) -> Effect:
    def perform(scene: Scene) -> None:
        for effect in effects:
            effect.perform(scene)

    return Effect(_told(effects), perform)


def _told(effects: Sequence[Effect]) -> str:
    """A choice is told within the instruction that follows it, unless that one starts with a condition."""
    parts: list[str] = []
    chosen: Chosen | None = None
    for effect in effects:
        text = effect.text
        if chosen and chosen.first != chosen.later and (text.startswith("if ") or "{it}" not in text):
            parts.append(f"pick {chosen.first}")
            chosen = Chosen(chosen.later, chosen.later)
        if chosen and "{it}" in text:
            text = text.replace("{it}", chosen.first, 1).replace("{it}", chosen.later)
            chosen = Chosen(chosen.later, chosen.later)
        chosen = effect.chooses or chosen
        parts.append(text)
    return "; ".join(filter(None, parts))


def when(condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> Effect:
    then = in_order(*effects)

    def perform(scene: Scene) -> None:
        if condition.holds(scene):
            then.perform(scene)
        elif otherwise:
            otherwise.perform(scene)
        else:
            text = say(
                "Part of {card} applies only if {condition}, so it is skipped.",
                card=scene.this,
                condition=condition.text,
            )
            scene.game.run.note(text, "palworld:cr:10.3.3")

    text = f"if {condition.text}, {then.text.replace('; ', ' and ')}"
    return Effect(f"{text}; otherwise {otherwise.text}" if otherwise else text, perform)


def may(*effects: Effect) -> Effect:
    then = in_order(*effects)

    def perform(scene: Scene) -> None:
        scene.done = 0
        if choices.may(scene, then.text.replace("{it}", "it")):
            then.perform(scene)

    return Effect(f"you may {then.text}", perform)


def repeat(count: Count, *effects: Effect) -> Effect:
    each_time = in_order(*effects)

    def perform(scene: Scene) -> None:
        for _ in range(count.value(scene)):
            each_time.perform(scene)

    return Effect(f"{count.text} times over, {each_time.text}", perform)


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
            scene.game.run.note(
                say("{chosen} has left the base, so it is not affected.", chosen=chosen), "palworld:cr:4.1.4"
            )
    return present


def _choosing(number: int | Count, match: Match, *, optional: bool, by_opponent: bool) -> Effect:
    most = as_count(number)

    def perform(scene: Scene) -> None:
        chooser = opponent(scene.player) if by_opponent else scene.player
        select(scene, choices.choose_targets(scene, match, most.value(scene), chooser, optional=optional))

    cards = some(f"{'up to ' * optional}{most.text}", match) + " that the opponent picks" * by_opponent
    return Effect("", perform, Chosen(cards, "it" if number == 1 else "each of them"))


def choose(number: int | Count, match: Match) -> Effect:
    return _choosing(number, match, optional=False, by_opponent=False)


def up_to(number: int | Count, match: Match) -> Effect:
    return _choosing(number, match, optional=True, by_opponent=False)


def opponent_chooses(number: int, match: Match) -> Effect:
    return _choosing(number, match, optional=False, by_opponent=True)


def every(match: Match) -> Effect:
    def reaches(scene: Scene, piece: Piece) -> bool:
        barred = gate.barrier(scene.game, "be chosen", piece, scene.this)
        if barred and scene.game.run.takes_usual(CHOOSE_ALL):
            scene.game.run.note(*barred)
            return False
        return True

    def perform(scene: Scene) -> None:
        select(scene, [p for p in scene.game.board.pieces if match.test(scene, p) and reaches(scene, p)])
        if not scene.chosen:
            scene.game.run.note(
                say("There is no {kind} for {card} to act on.", kind=match.naming.singular, card=scene.this),
                "palworld:cr:10.6.3.1.3",
            )

    return Effect("", perform, Chosen(match.naming.each, "each of them"))


def _meaning(cards: str, find: Callable[[Scene], Iterable[Piece | None]]) -> Effect:
    """These cards are named by the text, not chosen, so no shield against being chosen applies."""
    return Effect("", lambda scene: select(scene, find(scene)), Chosen(cards, cards))


def _assigned_this_turn(scene: Scene) -> list[Piece]:
    rested = [pal for pal in scene.game.board.pals(scene.player) if pal.rested]
    return [pal for pal in rested if moves.was_assigned(scene.game, pal)]


ITSELF = _meaning("this card", lambda scene: [scene.this])
THAT_PAL = _meaning("that Pal", lambda scene: [scene.event and scene.event.subject])
BATTLE_OPPONENT = _meaning("the Pal that it was fighting", lambda scene: [scene.event and scene.event.other])
ASSIGNED_PAL = _meaning("the assigned Pal", lambda scene: scene.paid)
ALL_ASSIGNED = _meaning("each Pal that was assigned this turn", _assigned_this_turn)
