"""Nearly every effect that moves cards is one `Take`: so many of these, from here, to there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from foundation.languages.marking import say
from judge.engine.kernel.questions import Reading, yes_or_no
from judge.engine.pokemon.mechanics import choices, figures, triggers, zones
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary.conditions import is_foreseeable
from judge.engine.pokemon.vocabulary.destinations import PLENTY, Destination, Onto, OntoBench, To
from judge.engine.pokemon.vocabulary.filters import ANY
from judge.engine.pokemon.vocabulary.groups import IT
from judge.engine.pokemon.vocabulary.places import (
    AttachedTo,
    Fits,
    Place,
    Pools,
    Unseen,
    Zone,
    fitting,
    holds_some,
)
from judge.engine.pokemon.vocabulary.terms import Effect, Filter, Number, value


class Some(Term):
    """So many cards of a kind."""

    cards: Filter = ANY
    count: Number = 1
    how: Literal["exactly", "up to", "any number", "all"] = "exactly"
    units: bool = False
    """Whether Energy is counted by what it provides."""
    different_types: bool = False


EVERYTHING = (Some(how="all"),)


class Take(Effect):
    place: Place
    wanted: tuple[Some, ...]
    to: Destination
    reveal: bool = False

    def run(self, scene: Scene) -> None:
        picked = self._pick(scene)
        scene.did, scene.those = len(picked), picked
        if not picked:
            self._take_nothing(scene)
            if isinstance(self.to, Onto):
                scene.it = []
        elif isinstance(self.place, AttachedTo) and all(spot.player == scene.you for spot, _ in picked):
            if scene.before_damage:
                scene.note(
                    say("the cards are chosen now, and stay attached for the damage."), "pokemon:ruling:2385"
                )
            scene.soon(lambda: self._send(scene, picked))
        else:
            self._send(scene, picked)

    def can_act(self, scene: Scene) -> bool:
        if not self._room(scene) or all(_is_none(scene, some) for some in self.wanted):
            return False
        pools = self.place.pools(scene)
        if self.place.is_blind or self.place.is_private(scene):
            return any(not pile.is_empty for pile in pools.values())
        return any(holds_some(pools, self._fits(scene, some)) for some in self.wanted)

    def can_pay(self, scene: Scene) -> bool:
        pools = self.place.pools(scene)
        for some in self.wanted:
            fits, needed = self._fits(scene, some), value(some.count, scene) if some.how == "exactly" else 1
            counted = [Located(spot, card) for spot, pile in pools.items() for card in pile.cards]
            sure = sum(
                _worth(scene, some, at) for at in counted if (at.card or some.cards == ANY) and fits(at)
            )
            possible = sure + sum(at.card is None for at in counted) * (some.cards != ANY)
            if sure < needed and not (possible >= needed or any(pile.more for pile in pools.values())):
                return False
            if sure < needed and scene.attack and not self._judge_finds_enough(scene, some):
                return False
        return True

    def stock(self, scene: Scene) -> int | None:
        """How many cards there are to take, where they lie in a pile that is known in full."""
        pools = self.place.pools(scene)
        if not isinstance(self.place, Zone) or any(pile.hides_cards for pile in pools.values()):
            return None
        return (
            None
            if self.place.is_private(scene)
            else len(_everything(scene, pools, self._fits(scene, self.wanted[0])))
        )

    def _judge_finds_enough(self, scene: Scene, some: Some) -> bool:
        prompt = say(
            "{effect}: does Player {player} give up {some} from {place}?",
            effect=scene.name,
            player=scene.actor,
            some=some,
            place=scene.words(self.place),
        )
        return scene.game.ask(yes_or_no(f"{scene.name} paid", prompt, scene.source))

    def _fits(self, scene: Scene, some: Some) -> Fits:
        described = fitting(scene, some.cards)
        return lambda at: described(at) and self.to.admits(scene, at)

    def _room(self, scene: Scene) -> int:
        pools = self.place.pools(scene)
        return self.to.room(scene, next(iter(pools)).player) if pools else 0

    def _take_nothing(self, scene: Scene) -> None:
        hows = {some.how for some in self.wanted}
        if self.to == To("deck") and hows == {"all"}:
            for spot in self.place.pools(scene):
                _shuffle_in_nothing(scene, spot)
        elif isinstance(self.to, OntoBench) and self.place.pools(scene) and not self._room(scene):
            source = "pokemon:rules:bench.full" if scene.attack else "pokemon:ruling:2322"
            scene.note(say("the Bench is full, so no card is looked for."), source)
        elif self.place.is_private(scene) and "all" not in hows:
            scene.note(say("no card is taken."), "pokemon:rules:zones.search")
        else:
            scene.note(say("no card is taken."), choices.UP_TO if scene.attack and hows == {"up to"} else "")

    def _pick(self, scene: Scene) -> list[Located]:
        room = self._room(scene)
        if not room:
            return []
        if isinstance(self.place, Unseen):
            spot, some = self.place.spot(scene), self.wanted[0]
            number = zones.size_at(scene.game, spot) if some.how == "all" else value(some.count, scene)
            return zones.blind(scene.game, spot, number, f"{scene.name} card", self.to.label)
        before = replace(scene)
        pools = self.place.open(scene, lambda at: any(self._fits(before, some)(at) for some in self.wanted))
        if IT in self.to.walk():
            scene.it = before.it  # the Pokémon that gives the cards is not the `it` that gets them
        picked: list[Located] = []
        for some in self.wanted if pools else ():
            picked += self._pick_some(scene, some, pools, room - len(picked), bool(picked))
        return picked

    def _pick_some(self, scene: Scene, some: Some, pools: Pools, room: int, has_begun: bool) -> list[Located]:
        fits = self._fits(scene, some)
        if some.how == "all" and (some.cards == ANY or not any(pile.hides_cards for pile in pools.values())):
            return _everything(scene, pools, fits)
        most = min(room, value(some.count, scene) if some.how in ("exactly", "up to") else PLENTY)
        least = self._least(scene, some, most, has_begun)
        needs_only_one = least == 1 and (some.how == "up to" or self._is_search)
        picked: list[Located] = []
        while len(picked) < most:
            types = {kind for _, card in picked if card and some.different_types for kind in card.types}
            chosen = choices.card(
                scene,
                pools,
                some.cards,
                lambda at, types=types: fits(at) and not (at.card and types.intersection(at.card.types)),  # type: ignore[misc]
                self.to.label,
                needed=least - sum(_worth(scene, some, at) for at in picked),
                if_none=choices.at_least_one(scene) if needs_only_one else None,
                must_name=self.to.needs_names,
            )
            if chosen is None:
                break
            picked.append(chosen)
            pools[chosen.spot] = zones.without(pools[chosen.spot], chosen.card)
        return picked

    def _least(self, scene: Scene, some: Some, most: int, has_begun: bool) -> int:
        """A described card may go unfound in a private zone. Only an attack may choose none of `up to`."""
        is_private = self.place.is_private(scene)
        attaches_from_hand = (
            isinstance(self.to, Onto) and isinstance(self.place, Zone) and self.place.zone == "hand"
        )
        if some.cards != ANY and (is_private or (scene.attack and attaches_from_hand)):
            return 0
        if some.how in ("exactly", "all"):
            return most
        if some.how == "any number":
            return 0
        if some.cards == ANY and (is_private or self._is_search):
            return 1
        return int(not (scene.attack or has_begun or some is not self.wanted[-1]))

    @property
    def _is_search(self) -> bool:
        return isinstance(self.place, Zone) and self.place.zone in ("deck", "discard")

    def _send(self, scene: Scene, picked: Sequence[Located]) -> None:
        game = scene.game
        if self.to == To("discard"):
            self._announce_discards(scene, picked)
        if self.reveal:
            what = zones.names(card for _, card in picked)
            game.note(
                say("{effect}: the cards are revealed: {what}.", effect=scene.name, what=what),
                scene.source,
                seen=say("Both players saw {what}.", what=what),
            )
        scene.those = self.to.receive(scene, picked)

    def _announce_discards(self, scene: Scene, picked: Sequence[Located]) -> None:
        for spot, card in picked:
            if scene.attack and card and spot.holder == scene.origin.holder:
                happening = Happening(scene.board.get(spot.holder), card=card)
                fired = triggers.answering(scene.game, "discards this card with its attack", happening)
                scene.game.pending += [each for each in fired if each.origin.card == card][:1]
            elif card and spot.zone in ("deck", "aside") and spot.player != scene.you:
                triggers.announce_milled(scene, spot.player, card)


def _shuffle_in_nothing(scene: Scene, spot: Spot) -> None:
    """The two rulings on cards that were looked at disagree. Each is followed for its own kind of card."""
    if spot.zone == "hand":
        scene.note(say("an empty hand is still shuffled in."), "pokemon:ruling:2413")
        zones.shuffle(scene.game, spot.player, scene.source)
    elif spot.zone == "aside":
        doubt = say(
            "No card is left to go back. By the rulings, an Item then shuffles and an attack does not."
        )
        stays, shuffled = say("the deck keeps its order."), say("the deck is shuffled all the same.")
        reading = (
            Reading("shuffling in nothing", doubt, stays, shuffled, "pokemon:ruling:2403")
            if scene.attack
            else Reading("shuffling in nothing", doubt, shuffled, stays, "pokemon:ruling:2377")
        )
        if scene.game.run.takes_usual(reading) != bool(scene.attack):
            zones.shuffle(scene.game, spot.player, scene.source)


def _is_none(scene: Scene, some: Some) -> bool:
    """Whether its number can already be seen to be nothing, as when a small hand is to be cut down."""
    return not isinstance(some.count, int) and is_foreseeable(some.count) and value(some.count, scene) <= 0


def _worth(scene: Scene, some: Some, at: Located) -> int:
    holder = scene.board.get(at.spot.holder)
    return (
        max(1, figures.supply(scene.game, holder, at.card).units) if some.units and holder and at.card else 1
    )


def _everything(scene: Scene, pools: Pools, fits: Fits) -> list[Located]:
    found: list[Located] = []
    for spot, pile in pools.items():
        cards = pile.counted(zones.size_at(scene.game, spot)).cards if pile.more else pile.cards
        found += [at for card in cards if fits(at := Located(spot, card))]
    return found
