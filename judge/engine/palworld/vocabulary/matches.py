"""Which cards an ability is about. Combine them with `&`, `|` and `~`."""

from collections.abc import Callable

from cards.catalogue.palworld import NAME_SEPARATOR
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import THIS as THIS
from judge.engine.palworld.abilities import Count, Match
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.naming import Naming
from judge.engine.palworld.script import Ability
from judge.engine.palworld.stand_ins import is_unlisted

ANY_CARD = Match(Naming(), lambda scene, piece: True)
PAL = Match(Naming(nouns=("Pal",)), lambda scene, piece: piece.card.kind == "Pal")
STRUCTURE = Match(Naming(nouns=("structure",)), lambda scene, piece: piece.card.kind == "Structure")
GEAR = Match(Naming(nouns=("gear",)), lambda scene, piece: piece.card.kind == "Gear")
EVENT = Match(Naming(nouns=("event",)), lambda scene, piece: piece.card.kind == "Event")
NORMAL_PAL = Match(
    Naming(("non-lucky",), ("Pal",)), lambda scene, piece: piece.is_pal and not piece.card.lucky
)

OTHER = Match(Naming(("other",)), lambda scene, piece: piece.id != scene.this.id)
YOURS = Match(Naming(is_yours=True), lambda scene, piece: piece.player == scene.player)
THEIRS = Match(Naming(("opposing",)), lambda scene, piece: piece.player != scene.player)
YOUR_PAL = YOURS & PAL
THEIR_PAL = THEIRS & PAL

STANDING = Match(Naming(("standing",)), lambda scene, piece: not piece.rested)
RESTED = Match(Naming(("rested",)), lambda scene, piece: piece.rested)
IN_HAND = Match(Naming(clauses=("in hand",)), lambda scene, piece: piece.zone == "hand")
ATTACKING = Match(
    Naming(("attacking",)),
    lambda scene, piece: (fight := scene.game.board.battle) is not None and fight.attacker == piece.id,
)


def _that(clause: str) -> Naming:
    return Naming(clauses=(clause,))


def _printed(naming: Naming, text: str, kind: str, fits: Callable[[Piece], bool]) -> Match:
    """Something that the description of an unlisted card leaves out, so that the judge is asked."""

    def test(scene: Scene, piece: Piece) -> bool:
        card = piece.card
        return fits(piece) or (
            is_unlisted(card) and card.kind == kind and scene.game.judged(card, f"is {text}")
        )

    return Match(naming, test)


FARMING = _printed(
    Naming(("Farming",), ("structure",)),
    "suited to Farming",
    "Structure",
    lambda piece: "Farming" in piece.card.work,
)
DRAGON = _printed(Naming(("Dragon",)), "Dragon", "Pal", lambda piece: "Dragon" in piece.card.elements)


def colour(name: str) -> Match:
    return Match(Naming((name.lower(),)), lambda scene, piece: piece.card.color == name)


RED, BLUE, GREEN, PURPLE = map(colour, ("Red", "Blue", "Green", "Purple"))


def as_count(amount: int | Count) -> Count:
    return amount if isinstance(amount, Count) else Count(str(amount), lambda scene: amount)


def some(number: str, match: Match | None) -> str:
    """`up to 2 Pals`, or `1 card for each of your gears`."""
    figure, per, unit = number.partition(" for each ")
    return f"{(match or ANY_CARD).naming.counted(figure)}{per}{unit}"


def cost_up_to(limit: int | Count) -> Match:
    most = as_count(limit)
    return Match(
        _that(f"costing {most.text} or less"), lambda s, piece: layers.cost(s.game, piece) <= most.value(s)
    )


def cost_from(least: int) -> Match:
    return Match(
        _that(f"costing {least} or more"), lambda scene, piece: layers.cost(scene.game, piece) >= least
    )


def cost_exactly(cost: Count) -> Match:
    return Match(
        _that(f"costing exactly {cost.text}"), lambda s, piece: layers.cost(s.game, piece) == cost.value(s)
    )


def power_up_to(most: int) -> Match:
    return Match(
        _that(f"with {most} power or less"),
        lambda scene, piece: layers.value(scene.game, piece, "power") <= most,
    )


def called(main_name: str) -> Match:
    """Only a name with a sub name has a main name (2.1.3.2). Added names count (2.1.5)."""
    start = f"{main_name}{NAME_SEPARATOR}"
    return _printed(
        _that(f"named {main_name}"),
        f"a {main_name}",
        "Pal",
        lambda piece: any(name.startswith(start) for name in piece.names),
    )


def having(keyword: Ability) -> Match:
    def test(scene: Scene, piece: Piece) -> bool:
        game = scene.game
        if layers.has(game, piece, keyword):
            return True
        unread = piece.is_pal and game.rules.coverage(piece.card).status != "full"
        return unread and game.judged(piece.card, f"has {keyword.name}")

    return Match(_that(f"with {keyword.name}"), test)
