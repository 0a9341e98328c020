"""Numbers that are read off the game."""

from typing import Literal

from foundation.languages.marking import say
from judge.engine.kernel.questions import how_many
from judge.engine.pokemon.mechanics import costs, figures, zones
from judge.engine.pokemon.state.board import Cards
from judge.engine.pokemon.state.scene import Located, Scene, Spot, Whose
from judge.engine.pokemon.state.script import Move, Part
from judge.engine.pokemon.vocabulary.filters import ANY, Figure
from judge.engine.pokemon.vocabulary.places import OnShow, Place, Those, Zone
from judge.engine.pokemon.vocabulary.terms import Amount, Filter, Group, Number, value


class Result(Amount):
    """Of the effect so far."""

    name: Literal["did", "searched", "heads", "tails", "dealt", "taken", "cost", "felled"]

    def of(self, scene: Scene) -> int:
        attack, blows = scene.attack, scene.game.blows
        match self.name:
            case "searched":
                return len(scene.searched)
            case "dealt":
                return blows[attack.defender].amount if attack and attack.defender in blows else 0
            case "felled":
                return sum(blow.lethal and blow.target.player != scene.you for blow in blows.values())
            case "taken":
                return scene.happening.blow.amount if scene.happening and scene.happening.blow else 0
            case "cost":
                assert attack
                move = Move(attack.used, Part("attack", attack.used.name, ()), scene.origin.card)
                cost, spare, _ = costs.current_cost(scene.game, scene.game.now(attack.attacker), move)
                return max(0, len(cost) - spare)
        return {"did": scene.did, "heads": scene.heads, "tails": scene.tails}[self.name]


DID, HEADS, TAILS = Result("did"), Result("heads"), Result("tails")


class Times(Amount):
    factor: int
    amount: Number

    def of(self, scene: Scene) -> int:
        return self.factor * value(self.amount, scene)


class Plus(Amount):
    one: Number
    other: Number

    def of(self, scene: Scene) -> int:
        return value(self.one, scene) + value(self.other, scene)


class InCounters(Amount):
    damage: Number

    def of(self, scene: Scene) -> int:
        return max(0, value(self.damage, scene)) // 10


class Count(Amount):
    group: Group

    def of(self, scene: Scene) -> int:
        return len(self.group.members(scene))


class Sum(Amount):
    figure: Figure
    group: Group

    def of(self, scene: Scene) -> int:
        return sum(self.figure.on(scene, each) for each in self.group.members(scene))


class CardsIn(Amount):
    place: Place
    cards: Filter = ANY

    def of(self, scene: Scene) -> int:
        game = scene.game
        if self.cards == ANY and isinstance(self.place, Zone | OnShow):
            return sum(zones.size_at(game, spot) for spot in self.place.pools(scene))
        counted: list[Located] = []
        for spot, pile in self.place.pools(scene).items():
            holder = scene.board.get(spot.holder)
            counted += [Located(spot, card) for card in pile.known if self.cards.fits(scene, card, holder)]
            counted += [Located(spot, None)] * self._unnamed(scene, spot, pile)
        scene.counted = counted
        return len(counted)

    def _unnamed(self, scene: Scene, spot: Spot, pile: Cards) -> int:
        if not pile.hides_cards:
            return 0
        place = zones.place_name(scene.board, spot)
        where = (
            say("of the {number} cards just moved to {place}", number=len(pile.cards), place=place)
            if isinstance(self.place, Those)
            else say("cards in {place}", place=place)
        )
        prompt = (
            say(
                "{effect}: how many {where} count as {kind}, besides those named?",
                effect=scene.name,
                where=where,
                kind=self.cards,
            )
            if pile.known
            else say(
                "{effect}: how many {where} count as {kind}?", effect=scene.name, where=where, kind=self.cards
            )
        )
        most = 60 if pile.more else len(pile.cards) - len(pile.known)
        question = how_many(f"{scene.name} count", prompt, scene.source, (0, most))
        return scene.game.once((self.cards, spot, pile), lambda: scene.game.ask(question))


class PrizesTaken(Amount):
    whose: Whose

    def of(self, scene: Scene) -> int:
        total = scene.board.prize_total
        return sum(max(0, total - scene.game.size(player, "prizes")) for player in scene.players(self.whose))


class TypesAmong(Amount):
    place: Place
    cards: Filter

    def of(self, scene: Scene) -> int:
        found: set[str] = set()
        for spot, pile in self.place.open(scene, lambda each: True).items():
            holder = scene.board.get(spot.holder)
            fitting = [card for card in pile.known if self.cards.fits(scene, card, holder)]
            found.update(
                *(
                    figures.supply(scene.game, holder, card).types if holder else card.types
                    for card in fitting
                )
            )
        return len(found)
