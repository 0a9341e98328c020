"""Numbers and conditions that abilities read from the board."""

from collections.abc import Sequence
from itertools import combinations

from foundation.languages.marking import say
from judge.engine.kernel.questions import yes_or_no
from judge.engine.palworld import layers, moves
from judge.engine.palworld.abilities import Condition, Count, Match
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.readings import ADDED_NAMES

X = Count("X", lambda scene: scene.x)
OWN_POWER = Count("its power", lambda s: layers.explained_value(s.game, s.game.current(s.this), "power"))
INGREDIENTS = Count(
    "1 for each Ingredient that you have", lambda scene: scene.game.resource(scene.player, "Ingredient")
)

NIGHT = Condition("it is night", lambda scene: layers.is_night(scene.game))
YOUR_TURN = Condition("it is your turn", lambda scene: scene.game.board.turn == scene.player)
IS_RESTED = Condition("this card is rested", lambda scene: scene.game.current(scene.this).rested)
DID = Condition("that was done", lambda scene: scene.done > 0)
DID_NOT = Condition("that was not done", lambda scene: scene.done == 0)
WAS_ASSIGNED = Condition("this card was assigned this turn", lambda s: moves.was_assigned(s.game, s.this))
FIRST_CARD_PLAYED = Condition(
    "this is the first card that you have played in the game", lambda s: not s.game.has_played(s.player)
)


def yours(scene: Scene, match: Match) -> list[Piece]:
    return [p for p in scene.game.board.pieces if p.player == scene.player and match.test(scene, p)]


def number_of(match: Match) -> Count:
    return Count(f"1 for each of your {match.naming.plural}", lambda scene: len(yours(scene, match)))


def times(factor: int, count: Count) -> Count:
    _, per, unit = count.text.partition(" for each ")
    text = f"{factor}{per}{unit}" if per else f"{factor} × {count.text}"
    return Count(text, lambda scene: factor * count.value(scene))


def cost_of_subject(plus: int = 0) -> Count:
    """Of the card that set the ability off."""

    def value(scene: Scene) -> int:
        subject = scene.event and scene.event.subject
        return ((subject.card.cost or 0) if subject else 0) + plus

    return Count(f"that Pal's cost{f' {plus:+}' if plus else ''}", value)


def cost_of_assigned(plus: int) -> Count:
    return Count(
        f"the assigned Pal's cost {plus:+}",
        lambda scene: sum(pal.card.cost or 0 for pal in scene.paid) + plus,
    )


def you_have(match: Match, at_least: int = 1) -> Condition:
    text = f"you have {match.naming.counted(f'at least {at_least}')}"
    return Condition(text, lambda scene: len(yours(scene, match)) >= at_least)


def souls_from(least: int) -> Condition:
    return Condition(f"you have at least {least} souls", lambda s: s.game.souls(s.player) >= least)


def chosen_is(match: Match) -> Condition:
    def holds(scene: Scene) -> bool:
        return any(match.test(scene, scene.game.current(piece)) for piece in scene.chosen)

    return Condition(f"it is {match.text}", holds)


def did_all(cards: int) -> Condition:
    return Condition(f"there were {cards}", lambda scene: scene.done >= cards)


def both(first: Condition, second: Condition) -> Condition:
    return Condition(f"{first.text} and {second.text}", lambda s: first.holds(s) and second.holds(s))


def graveyard_has(least: int, match: Match) -> Condition:
    def holds(scene: Scene) -> bool:
        player = scene.player
        graveyard = scene.game.board.side(player).graveyard
        found = sum(match.test(scene, Piece(card, player, "graveyard")) for card in graveyard.known)
        unnamed = len(graveyard.cards) - len(graveyard.known)
        if found >= least or (not graveyard.more and found + unnamed < least):
            return found >= least
        prompt = say(
            "Does Player {player}'s graveyard hold {least} or more {kind}?",
            player=player,
            least=least,
            kind=match.naming.plural,
        )
        return scene.game.run.ask(yes_or_no(scene.key("graveyard"), prompt, "palworld:cr:4.7.2"))

    return Condition(f"your graveyard holds at least {least} {match.naming.plural}", holds)


def _with_word(scene: Scene, match: Match, word: str) -> list[Piece]:
    return [piece for piece in yours(scene, match) if any(word in name for name in piece.names)]


def _differently_named(pieces: Sequence[Piece]) -> int:
    """The most of these cards that can be picked with no name shared between any two (5.20.2)."""
    plain = {piece.card.name for piece in pieces if not piece.added_names}
    renamed = list({frozenset(piece.names) for piece in pieces if piece.added_names})
    # Cards renamed together share the added name, so few can ever be picked.
    groups = (group for size in (0, 1, 2) for group in combinations(renamed, size))
    return max(
        len(group) + len(plain.difference(*group))
        for group in groups
        if all(first.isdisjoint(second) for first, second in combinations(group, 2))
    )


def names_containing(word: str, match: Match) -> Count:
    def value(scene: Scene) -> int:
        pieces = _with_word(scene, match, word)
        if any(piece.added_names for piece in pieces) and not scene.game.run.takes_usual(ADDED_NAMES):
            return _differently_named(pieces)
        return len({name for piece in pieces for name in piece.names if word in name})

    return Count(f"1 for each different {word} name among your {match.naming.plural}", value)


def differently_named(least: int, word: str, match: Match) -> Condition:
    text = f"you have {least} differently named {word} {match.naming.plural}"
    return Condition(text, lambda scene: _differently_named(_with_word(scene, match, word)) >= least)
