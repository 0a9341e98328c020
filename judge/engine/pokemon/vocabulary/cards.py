"""Drawing, shuffling, showing a hand, and Prize cards."""

from foundation.languages.marking import say
from judge.engine.pokemon.mechanics import triggers, zones
from judge.engine.pokemon.state.scene import Located, Scene, Spot, Whose
from judge.engine.pokemon.vocabulary.amounts import DID
from judge.engine.pokemon.vocabulary.conditions import is_foreseeable
from judge.engine.pokemon.vocabulary.terms import Effect, Number, value


class Draw(Effect):
    number: Number = 1
    from_bottom: bool = False

    def run(self, scene: Scene) -> None:
        number = value(self.number, scene)
        scene.did = zones.draw(
            scene.game, scene.actor, number, scene.name, scene.source, bottom=self.from_bottom
        )

    def can_act(self, scene: Scene) -> bool:
        if not isinstance(self.number, int) and DID in self.number.walk():
            return False  # it draws only if the step before it did something
        return not scene.board.side(scene.actor).deck.is_empty and (
            not (isinstance(self.number, int) or is_foreseeable(self.number)) or value(self.number, scene) > 0
        )


class DrawUpTo(Effect):
    size: Number

    def run(self, scene: Scene) -> None:
        Draw(value(self.size, scene) - scene.game.size(scene.actor, "hand")).run(scene)

    def can_act(self, scene: Scene) -> bool:
        held = scene.game.size(scene.actor, "hand") - scene.about_to_pay
        return not scene.board.side(scene.actor).deck.is_empty and held < value(self.size, scene)


class Shuffle(Effect):
    only_if_searched: bool = False

    def run(self, scene: Scene) -> None:
        if scene.actor in scene.searched or not self.only_if_searched:
            self._put_back_what_was_looked_at(scene)
            zones.shuffle(scene.game, scene.actor, scene.source)

    def _put_back_what_was_looked_at(self, scene: Scene) -> None:
        """Such cards never left the deck, unlike those that a search has set aside."""
        spot = Spot(scene.actor, "aside")
        cards = [Located(spot, card) for card in zones.pile_at(scene.board, spot).cards]
        if cards and scene.actor not in scene.searched:
            text = say(
                "{effect}: what was looked at goes back, to be shuffled with the rest.", effect=scene.name
            )
            scene.game.run.change(zones.moved(scene.board, cards, "top"), text, scene.source)

    def can_act(self, scene: Scene) -> bool:
        return scene.attack is not None


class ShowHand(Effect):
    whose: Whose

    def run(self, scene: Scene) -> None:
        player = scene.player(self.whose)
        scene.there = Spot(player, "hand")
        text, seen = (
            say("{effect}: Player {player}'s hand is revealed.", effect=scene.name, player=player),
            say("Both players saw Player {player}'s hand.", player=player),
        )
        scene.game.note(text, "pokemon:rules:zones.looking", seen=seen)

    def can_act(self, scene: Scene) -> bool:
        return not scene.board.side(scene.player(self.whose)).hand.is_empty


class TakePrizes(Effect):
    number: int = 1

    def run(self, scene: Scene) -> None:
        taken = zones.take_prizes(scene.game, scene.actor, self.number, scene.name)
        triggers.announce_prizes(scene.game, scene.actor, taken)
        scene.did = len(taken)


class SeePrize(Effect):
    whose: Whose
    turn_up: bool = False

    def run(self, scene: Scene) -> None:
        player = scene.player(self.whose)
        scene.did = int(self.can_act(scene))
        if scene.did:
            side = scene.board.side(player)
            board = scene.board.with_side(
                player, side._replace(face_up_prizes=side.face_up_prizes + self.turn_up)
            )
            text = (
                say(
                    "{effect}: one of Player {player}'s Prize cards is turned face up.",
                    effect=scene.name,
                    player=player,
                )
                if self.turn_up
                else say(
                    "{effect}: one of Player {player}'s Prize cards is looked at.",
                    effect=scene.name,
                    player=player,
                )
            )
            scene.game.run.change(
                board,
                text,
                "pokemon:rules:zones.looking",
                seen=say("Player {player} saw a Prize card.", player=scene.you),
            )

    def can_act(self, scene: Scene) -> bool:
        side = scene.board.side(scene.player(self.whose))
        return side.prizes.more or side.face_up_prizes < len(side.prizes.cards)
