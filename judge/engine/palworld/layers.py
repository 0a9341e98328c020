"""Continuous effects. Nothing here is stored: each value is worked out from the board when it is read."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeVar, cast

from foundation.languages.marking import say
from judge.engine.kernel.steps import Player
from judge.engine.palworld.abilities import NIGHT_WHILE_RESTED, THIS, Boost, Discount, Grant, Marker, Stat
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Held, Scene
from judge.engine.palworld.script import Ability

AbilityT = TypeVar("AbilityT", bound=Ability)
OWN_TEXT = say("its own text")


class Modifier(NamedTuple):
    amount: int
    origin: str
    source: str

    def __str__(self) -> str:
        return f"{self.amount:+} from {self.origin}"


def in_force(game: Game, kind: type[AbilityT]) -> list[tuple[AbilityT, Piece, str]]:
    """Every ability of one kind that the bases and the players hold, oldest card first (10.10.1.6)."""
    board = game.run.board
    pieces, player_effects, by_kind = game.in_force
    if pieces is not board.pieces or player_effects is not board.player_effects:
        by_kind = _abilities_by_kind(game)
        game.in_force = (board.pieces, board.player_effects, by_kind)
    return cast("list[tuple[AbilityT, Piece, str]]", by_kind.get(kind, []))


def _abilities_by_kind(game: Game) -> dict[type, list[Held]]:
    by_kind: dict[type, list[Held]] = defaultdict(list)
    for piece in game.board.pieces:
        for ability in game.printed(piece.card):
            by_kind[type(ability)].append(Held(ability, piece, ""))
        for lasting in piece.effects:
            by_kind[type(lasting.ability)].append(Held(lasting.ability, piece, lasting.origin))
    for maker, lasting in game.board.player_effects:
        by_kind[type(lasting.ability)].append(Held(lasting.ability, maker, lasting.origin))
    # A grant that looks for an ability depends on the grants that give it, so it comes after (10.10.1.5).
    grants = cast("list[tuple[Grant, Piece, str]]", by_kind[Grant])
    for grant, giver, _ in sorted(grants, key=lambda held: held[0].needs is not None):
        qualified = {held.holder.id for held in by_kind[type(grant.needs)] if held.ability is grant.needs}
        for pal in game.board.pals(giver.player):
            if grant.needs is None or pal.id in qualified:
                by_kind[type(grant.ability)].append(Held(grant.ability, pal, str(giver)))
                game.applied(giver, grant)
    return by_kind


def has(game: Game, piece: Piece, ability: Ability) -> bool:
    if piece.zone != "base" or not game.board.piece(piece.id):
        return ability in game.printed(piece.card)
    return any(held is ability and holder.id == piece.id for held, holder, _ in in_force(game, type(ability)))


def holders(game: Game, marker: Marker, player: Player | None = None) -> list[Piece]:
    return [
        holder
        for ability, holder, _ in in_force(game, Marker)
        if ability is marker and player in (None, holder.player)
    ]


def is_night(game: Game) -> bool:
    for holder in holders(game, NIGHT_WHILE_RESTED):
        if holder.rested:
            game.applied(holder, NIGHT_WHILE_RESTED)
            return True
    return game.night_by_effect()


def printed_value(piece: Piece, stat: Stat) -> int:
    return (piece.card.power if stat == "power" else piece.card.strike) or 0


def stat_name(piece: Piece, stat: Stat) -> str:
    return "durability" if stat == "power" and not piece.is_pal else stat


def modifiers(game: Game, piece: Piece, stat: Stat) -> Iterator[Modifier]:
    for boost, holder, origin in in_force(game, Boost):
        if boost.stat != stat or (boost.who is THIS and holder.id != piece.id):
            continue
        scene = Scene(game, holder)
        if boost.who.test(scene, piece) and boost.when.holds(scene) and (amount := boost.amount.value(scene)):
            game.applied(holder, boost)
            name = origin or (OWN_TEXT if holder.id == piece.id else str(holder))
            yield Modifier(amount, f"{name}: {boost.name}" if boost.name else name, boost.source)


def value(game: Game, piece: Piece, stat: Stat) -> int:
    return printed_value(piece, stat) + sum(modifier.amount for modifier in modifiers(game, piece, stat))


def explained_value(game: Game, piece: Piece, stat: Stat) -> int:
    """The same as `value`, with a step for each layer."""
    total, name = printed_value(piece, stat), stat_name(piece, stat)
    applying = list(modifiers(game, piece, stat))
    if applying:
        game.run.note(
            say("{piece} has a printed {name} of {total}.", piece=piece, name=name, total=total),
            "palworld:cr:10.10.1.1",
        )
    for modifier in applying:
        total += modifier.amount
        game.run.note(
            say(
                "{piece} gets {amount:+} from {origin}, so its {name} is {total}.",
                piece=piece,
                amount=modifier.amount,
                origin=modifier.origin,
                name=name,
                total=total,
            ),
            modifier.source,
        )
    return total


def cost_changes(game: Game, piece: Piece, *, playing: bool = False) -> Iterator[tuple[int, str]]:
    """The card's cost after each reduction that applies, with where that comes from."""
    cost = piece.card.cost or 0
    if piece.zone == "base":
        return
    own = [(ability, piece, "") for ability in game.printed(piece.card) if isinstance(ability, Discount)]
    others = [held for held in in_force(game, Discount) if not held[0].own]
    for discount, holder, origin in [held for held in own if held[0].own] + others:
        scene = Scene(game, holder)
        if (
            (playing or not discount.next_play)
            and discount.who.test(scene, piece)
            and discount.when.holds(scene)
        ):
            lowered = max(cost - discount.amount.value(scene), min(cost, discount.floor))
            if lowered != cost:
                cost = lowered
                game.applied(holder, discount)
                yield cost, origin or (OWN_TEXT if discount.own else str(holder))


def cost(game: Game, piece: Piece) -> int:
    return min((lowered for lowered, _ in cost_changes(game, piece)), default=piece.card.cost or 0)
