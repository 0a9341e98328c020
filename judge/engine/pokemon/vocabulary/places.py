"""Where an effect finds its cards."""

from collections.abc import Callable
from typing import ClassVar, Literal

from foundation.languages.marking import say
from judge.engine.pokemon.mechanics import changing, zones
from judge.engine.pokemon.state.board import Cards, Pokemon
from judge.engine.pokemon.state.scene import Located, Scene, Spot, Whose
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Filter, Group

Pools = dict[Spot, Cards]
Fits = Callable[[Located], bool]


def holds_some(pools: Pools, fits: Fits) -> bool:
    return any(
        pile.hides_cards or any(fits(Located(spot, card)) for card in pile.known)
        for spot, pile in pools.items()
    )


class Place(Term):
    is_blind: ClassVar[bool] = False
    """Whether cards come from it unchosen."""

    def pools(self, scene: Scene) -> Pools:
        """As they stand, without asking anything."""
        raise NotImplementedError

    def open(self, scene: Scene, fits: Fits) -> Pools:
        """For taking cards out."""
        return {
            spot: pile
            for spot, pile in self.pools(scene).items()
            if not (holder := scene.board.get(spot.holder)) or changing.may_lose_cards(scene, holder)
        }

    def is_private(self, scene: Scene) -> bool:
        """Whether a player may fail to find a described card here."""
        return False


class Zone(Place):
    whose: Whose
    zone: Literal["hand", "deck", "discard", "lost", "prizes"]

    def pools(self, scene: Scene) -> Pools:
        return {
            Spot(player, self.zone): scene.board.side(player).pile(self.zone)
            for player in scene.players(self.whose)
        }

    def open(self, scene: Scene, fits: Fits) -> Pools:
        if self.zone == "deck":
            player = scene.player(self.whose)
            scene.searched.add(player)
            board = scene.board.with_side(player, scene.board.side(player)._replace(ordered=0))
            text, seen = (
                say("{effect}: Player {player} searches the deck.", effect=scene.name, player=player),
                say("Player {player} saw their deck.", player=player),
            )
            scene.game.run.change(board, text, "pokemon:rules:zones.search", seen=seen)
        return self.pools(scene)

    def is_private(self, scene: Scene) -> bool:
        return self.zone == "deck"


class Unseen(Place):
    whose: Whose
    part: Literal["top", "bottom", "hand", "prizes"]
    is_blind = True

    def spot(self, scene: Scene) -> Spot:
        return Spot(scene.player(self.whose), "deck" if self.part == "top" else self.part)

    def pools(self, scene: Scene) -> Pools:
        return {self.spot(scene): zones.pile_at(scene.board, self.spot(scene))}


class OnShow(Place):
    """A revealed hand, or what is left of the cards being looked at."""

    def pools(self, scene: Scene) -> Pools:
        return {scene.there: zones.pile_at(scene.board, scene.there)} if scene.there else {}

    def is_private(self, scene: Scene) -> bool:
        return scene.there is not None and scene.there.zone == "aside"


class Those(Place):
    """The cards that were last moved, wherever they now are. If none were, the cards last counted."""

    def pools(self, scene: Scene) -> Pools:
        those = scene.those or scene.counted
        spots = dict.fromkeys(spot for spot, _ in those)
        return {spot: Cards(tuple(card for at, card in those if at == spot), False) for spot in spots}

    def is_private(self, scene: Scene) -> bool:
        return any(spot.zone == "aside" for spot, _ in scene.those)


class ThisCard(Place):
    def pools(self, scene: Scene) -> Pools:
        card, you = scene.origin.card, scene.you
        spots = [Spot(you, "attached", scene.origin.holder), Spot(you, "playing"), Spot(you, "discard")]
        if scene.origin.kind == "Ability":
            spots = [Spot(you, "hand")]
        elif scene.happening and scene.happening.card == card and scene.origin.kind == "Energy":
            spots = [
                Spot(you, "discard")
            ]  # it answers its own discarding, though a copy may still be attached
        found = (
            spot for spot in spots if spot.zone == "hand" or card in zones.pile_at(scene.board, spot).cards
        )
        return {spot: Cards((card,), False) for spot in list(found)[:1]}


class AttachedTo(Place):
    holders: Group

    def pools(self, scene: Scene) -> Pools:
        pools = {_spot(each): zones.pile_at(scene.board, _spot(each)) for each in self.holders.entered(scene)}
        return pools | ({Spot(scene.you, "attached"): Cards()} if self.holders.is_incomplete(scene) else {})

    def open(self, scene: Scene, fits: Fits) -> Pools:
        def has_some(pokemon: Pokemon) -> bool:
            return holds_some({_spot(pokemon): zones.pile_at(scene.board, _spot(pokemon))}, fits)

        is_choice = isinstance(self.holders, Pick)
        holders = self.holders.select(scene, has_some if is_choice else None)
        holders = [each for each in holders if has_some(each) and changing.may_lose_cards(scene, each)]
        return {_spot(each): Cards((*scene.game.energy(each), *each.tools), False) for each in holders}


def _spot(pokemon: Pokemon) -> Spot:
    return Spot(pokemon.player, "attached", pokemon.id)


def fitting(scene: Scene, wanted: Filter) -> Fits:
    """An unnamed card fits, as far as anyone knows."""
    return lambda at: at.card is None or wanted.fits(scene, at.card, scene.board.get(at.spot.holder))
