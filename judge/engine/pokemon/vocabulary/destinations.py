"""Where an effect sends its cards."""

from collections.abc import Sequence
from typing import ClassVar

from foundation.languages.marking import say, say_n
from judge.engine.kernel.sayings import joined_by_and, led_by
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics import changing, figures, moves, standing, zones
from judge.engine.pokemon.state.board import Board, Pokemon
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.filters import Like
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.terms import Group
from judge.engine.pokemon.vocabulary.traits import Cannot

PLENTY = 200


class Destination(Term):
    needs_names: ClassVar[bool] = True

    @property
    def label(self) -> str:
        raise NotImplementedError

    def room(self, scene: Scene, owner: Player) -> int:
        return PLENTY

    def admits(self, scene: Scene, at: Located) -> bool:
        return True

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        """Moves them, and gives where they now are."""
        raise NotImplementedError


class To(Destination):
    landing: zones.Landing
    mixed: bool = False
    """Whether they reach an end of the deck shuffled, or in an order that only the player knows."""
    needs_names = False

    @property
    def label(self) -> str:
        return self.landing

    def admits(self, scene: Scene, at: Located) -> bool:
        if at.card and at.spot.zone == "discard" and self.landing not in ("lost", "discard"):
            return not scene.game.rules.library.script(at.card).has("stays in the discard pile")
        return True

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        cards = [each for each in cards if not self._is_held_back(scene, each)]
        if not cards:
            return []
        what, owner = zones.names(card for _, card in cards), cards[0].spot.player
        origins = joined_by_and(dict.fromkeys(zones.place_name(scene.board, spot) for spot, _ in cards))
        text = led_by(scene.name, self._told(what, origins, len(cards)))
        is_hidden = cards[0].spot.zone in ("deck", "bottom", "prizes") and owner not in scene.searched
        is_seen = is_hidden and self.landing != "prizes"
        seen = (
            say("Player {player} saw {what} from {origins}.", player=scene.actor, what=what, origins=origins)
            if is_seen
            else ""
        )
        source = zones.LOST_ZONE if self.landing == "lost" else scene.source
        scene.game.run.change(self._landed(scene.board, cards), text, source, seen=seen)
        zone = "deck" if self.landing == "top" else self.landing
        if zone == "aside":
            scene.there = Spot(owner, "aside")
        return [Located(Spot(spot.player, zone), card) for spot, card in cards]

    def _told(self, cards: str, origins: str, count: int) -> str:
        if self.landing == "aside":
            return say_n(
                "{cards} from {origins} is set aside.",
                "{cards} from {origins} are set aside.",
                count,
                cards=cards,
                origins=origins,
            )
        if self.landing == "deck":
            return say_n(
                "{cards} from {origins} goes into the deck, which is shuffled.",
                "{cards} from {origins} go into the deck, which is shuffled.",
                count,
                cards=cards,
                origins=origins,
            )
        where = zones.LANDINGS[self.landing]
        return say_n(
            "{cards} from {origins} goes {where}.",
            "{cards} from {origins} go {where}.",
            count,
            where=where,
            cards=cards,
            origins=origins,
        )

    def _landed(self, board: Board, cards: Sequence[Located]) -> Board:
        board = zones.moved(board, cards, self.landing)
        if not self.mixed or len({card for _, card in cards}) == 1:
            return board
        owner = cards[0].spot.player
        side = board.side(owner)
        above = 0 if self.landing == "top" else len(side.deck.cards) - len(cards)
        return board.with_side(owner, side._replace(ordered=min(side.ordered, above)))

    def _is_held_back(self, scene: Scene, at: Located) -> bool:
        holder = scene.board.get(at.spot.holder)
        return self.landing == "hand" and holder is not None and changing.is_kept_in_play(scene, holder)


class Shown(Destination):
    """The cards stay where they are."""

    label = "shown"

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        board = scene.board
        for spot, card in cards:
            pile = zones.pile_at(board, spot)
            shown = sum(each == (spot, card) for each in cards)
            if card and spot.zone == "hand" and pile.cards.count(card) < shown:
                board = board.with_pile(spot.player, "hand", pile.naming(card))
        what = zones.names(card for _, card in cards)
        if cards:
            scene.game.run.change(
                board,
                say("{effect}: {what} is shown.", effect=scene.name, what=what),
                scene.source,
                seen=say("Player {player} saw or showed {what}.", player=scene.actor, what=what),
            )
        return list(cards)


class OntoBench(Destination):
    label = "bench"

    def room(self, scene: Scene, owner: Player) -> int:
        return figures.bench_room(scene.game, owner)

    def admits(self, scene: Scene, at: Located) -> bool:
        script = scene.game.rules.library.script(at.card) if at.card else None
        return script is None or (bool(script.hp) and not script.has("enters play only by an effect"))

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        scene.it = [moves.bench(scene.game, spot, card, scene.name).id for spot, card in cards if card]
        return list(cards)


class Onto(Destination):
    """With `spread`, each card has its own target. Afterwards `it` stands for the Pokémon that got one."""

    group: Group
    spread: bool = False
    label = "attached"

    def room(self, scene: Scene, owner: Player) -> int:
        return PLENTY if self.group.offers(scene) else 0

    def admits(self, scene: Scene, at: Located) -> bool:
        return self.group.offers(scene, lambda each: self._takes(scene, each, at))

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        batches = [[each] for each in cards] if self.spread else [list(cards)] * bool(cards)
        landed: list[Located] = []
        for batch in batches:
            target = self._target(scene, batch)
            for at in batch if target else ():
                assert target
                if changing.attach(scene, target, at):
                    landed.append(Located(Spot(target.player, "attached", target.id), at.card))
                elif at.spot.zone == "attached":
                    scene.note(say("what cannot be attached is discarded."), "pokemon:rules:energy.moving")
                    To("discard").receive(scene, [at])
        scene.it = list(dict.fromkeys(spot.holder for spot, _ in landed))
        return landed

    def _target(self, scene: Scene, batch: Sequence[Located]) -> Pokemon | None:
        picker = self.group if isinstance(self.group, Pick) else Pick(self.group)
        return picker.one(scene, lambda each: all(self._takes(scene, each, at) for at in batch), [])

    def _takes(self, scene: Scene, pokemon: Pokemon, at: Located) -> bool:
        if at.card and at.card.kind == "Tool":
            return len(pokemon.tools) < figures.tool_limit(scene.game, pokemon)
        is_barred = at.spot.zone == "hand" and standing.forbidder(
            scene.game, pokemon, Cannot("get Energy from the hand")
        )
        return pokemon.id != at.spot.holder and not is_barred


class Evolving(Destination):
    like: Like
    settled_only: bool = False
    """Whether the Pokémon must have been in play, as it is, since before this turn."""
    label = "evolving"

    def room(self, scene: Scene, owner: Player) -> int:
        return int(
            self.like.group.offers(
                scene, lambda each: self._is_ready(scene, each) and _can_evolve(scene, each)
            )
        )

    def admits(self, scene: Scene, at: Located) -> bool:
        if at.card and scene.game.rules.library.script(at.card).has("enters play only by an effect"):
            return False
        return self.like.group.offers(scene, lambda each: self._suits(scene, each, at))

    def receive(self, scene: Scene, cards: Sequence[Located]) -> list[Located]:
        for at in cards:
            target = Pick(self.like.group).one(scene, lambda each, at=at: self._suits(scene, each, at), [])  # type: ignore[misc]
            if target and at.card and changing.evolve(scene, target, at.spot, at.card):
                scene.it = [target.id]
                return [at]
        return []

    def _is_ready(self, scene: Scene, pokemon: Pokemon) -> bool:
        return not (self.settled_only and moves.is_new(scene.game, pokemon))

    def _suits(self, scene: Scene, pokemon: Pokemon, at: Located) -> bool:
        return (at.card is None or self.like.relates(scene, at.card, None, pokemon)) and self._is_ready(
            scene, pokemon
        )


def _can_evolve(scene: Scene, pokemon: Pokemon) -> bool:
    """Everyone knows that nothing evolves from a Stage 2."""
    return pokemon.card.kind != "Stage 2"
