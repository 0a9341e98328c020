"""Which cards an ability is about. Combine them with `&`, `|` and `~`."""

from collections.abc import Callable

from cards.catalogue.palworld import NAME_SEPARATOR
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import THIS as THIS
from judge.engine.palworld.abilities import Ability, Count, Match
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.stand_ins import is_stand_in

ANY_CARD = Match("any card", lambda scene, piece: True)
PAL = Match("Pal", lambda scene, piece: piece.card.kind == "Pal")
STRUCTURE = Match("structure", lambda scene, piece: piece.card.kind == "Structure")
GEAR = Match("gear", lambda scene, piece: piece.card.kind == "Gear")
EVENT = Match("event", lambda scene, piece: piece.card.kind == "Event")
NORMAL_PAL = Match("normal Pal", lambda scene, piece: piece.is_pal and not piece.card.lucky)

OTHER = Match("another card", lambda scene, piece: piece.id != scene.this.id)
YOURS = Match("own", lambda scene, piece: piece.player == scene.player)
THEIRS = Match("the opponent's", lambda scene, piece: piece.player != scene.player)
YOUR_PAL = Match("own Pal", (YOURS & PAL).test)
THEIR_PAL = Match("opposing Pal", (THEIRS & PAL).test)

STANDING = Match("standing", lambda scene, piece: not piece.rested)
RESTED = Match("rested", lambda scene, piece: piece.rested)
IN_HAND = Match("in hand", lambda scene, piece: piece.zone == "hand")
ATTACKING = Match(
    "attacking",
    lambda scene, piece: (fight := scene.game.board.battle) is not None and fight.attacker == piece.id,
)


def _printed(text: str, kind: str, fits: Callable[[Piece], bool]) -> Match:
    """Something that the description of an unlisted card leaves out, so that the judge is asked."""

    def test(scene: Scene, piece: Piece) -> bool:
        card = piece.card
        return fits(piece) or (
            is_stand_in(card) and card.kind == kind and scene.game.judged(card, f"is {text}")
        )

    return Match(text, test)


FARMING = _printed("suited to Farming", "Structure", lambda piece: "Farming" in piece.card.work)
DRAGON = _printed("Dragon", "Pal", lambda piece: "Dragon" in piece.card.elements)


def colour(name: str) -> Match:
    return Match(name.lower(), lambda scene, piece: piece.card.color == name)


RED, BLUE, GREEN, PURPLE = map(colour, ("Red", "Blue", "Green", "Purple"))


def as_count(amount: int | Count) -> Count:
    return amount if isinstance(amount, Count) else Count(str(amount), lambda scene: amount)


def cost_up_to(limit: int | Count) -> Match:
    most = as_count(limit)
    return Match(f"cost at most {most.text}", lambda s, piece: layers.cost(s.game, piece) <= most.value(s))


def cost_from(least: int) -> Match:
    return Match(f"cost at least {least}", lambda scene, piece: layers.cost(scene.game, piece) >= least)


def cost_exactly(cost: Count) -> Match:
    return Match(f"cost exactly {cost.text}", lambda s, piece: layers.cost(s.game, piece) == cost.value(s))


def power_up_to(most: int) -> Match:
    return Match(
        f"power at most {most}", lambda scene, piece: layers.value(scene.game, piece, "power") <= most
    )


def called(main_name: str) -> Match:
    """Only a name with a sub name has a main name (2.1.3.2). Added names count (2.1.5)."""
    start = f"{main_name}{NAME_SEPARATOR}"
    return _printed(
        f"a {main_name}", "Pal", lambda piece: any(name.startswith(start) for name in piece.names)
    )


def having(keyword: Ability) -> Match:
    def test(scene: Scene, piece: Piece) -> bool:
        game = scene.game
        if layers.has(game, piece, keyword):
            return True
        unread = piece.is_pal and game.rules.coverage(piece.card).status != "full"
        return unread and game.judged(piece.card, f"has {keyword.name}")

    return Match(f"with {keyword.name}", test)
