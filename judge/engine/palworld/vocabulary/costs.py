"""What activated abilities cost. Each cost can say, before anything is paid, whether it is out of reach."""

from functools import partial

from foundation.languages.marking import say, say_n, term
from judge.engine.kernel.questions import how_many
from judge.engine.kernel.steps import Breach, count_of
from judge.engine.palworld import gate, moves, supplies, triggers, zones
from judge.engine.palworld.abilities import Cost, Match
from judge.engine.palworld.board import Event, Piece, Resource, Zone
from judge.engine.palworld.choices import Search, choose_pieces, misfit
from judge.engine.palworld.game import Scene
from judge.engine.palworld.moves import Departure
from judge.engine.palworld.readings import CHOSEN_X
from judge.engine.palworld.vocabulary.matches import some
from judge.engine.palworld.vocabulary.measures import yours
from judge.engine.palworld.vocabulary.piles import discard_from, pick


def _short(what: str) -> Breach:
    return Breach(say("The cost cannot be paid in full: {what}.", what=what), "palworld:cr:10.4.2.2")


def _free(scene: Scene) -> None:
    """A cost in X can always be paid, since X may be 0."""


def choose_x(scene: Scene, most: int, things: str) -> int:
    if scene.game.run.takes_usual(CHOSEN_X):
        prompt = say("{card}: what is X, the number of {things}?", card=scene.this, things=things)
        scene.x = scene.game.run.ask(how_many(scene.key("X"), prompt, "palworld:qa:35", (0, most)))
    else:
        scene.game.run.require(_short(say("there are no {things}", things=things)) if most < 1 else None)
        scene.x = 1
    return scene.x


def souls(number: int) -> Cost:
    return Cost(
        f"pay {count_of(number, 'soul')}",
        lambda scene: supplies.lacks_souls(scene.game, scene.player, number),
        lambda scene: supplies.pay_souls(scene.game, scene.player, number),
    )


def _consume(scene: Scene, amount: int, name: Resource) -> None:
    supplies.lose_resource(scene.game, scene.player, name, amount, consumed=True)
    if amount and name == "Material" and scene.this.zone == "base":
        triggers.emit(scene.game, Event("consumes", scene.this))


def consume(amount: int, name: Resource) -> Cost:
    def lacking(scene: Scene) -> Breach | None:
        held = scene.game.resource(scene.player, name)
        message = say(
            "This consumes {amount} {name}, and Player {player} has {held}.",
            amount=amount,
            name=name,
            player=scene.player,
            held=held,
        )
        return Breach(message, "palworld:cr:3.3.3.2") if held < amount else None

    return Cost(f"spend {amount} {name}", lacking, lambda scene: _consume(scene, amount, name))


def consume_x(name: Resource) -> Cost:
    def pay(scene: Scene) -> None:
        _consume(
            scene,
            choose_x(scene, scene.game.resource(scene.player, name), say("{name} consumed", name=name)),
            name,
        )

    return Cost(f"spend X {name}", _free, pay)


def _cannot_assign(scene: Scene, pal: Piece) -> Breach | None:
    if pal.rested:
        return Breach(say("{pal} is rested, so it cannot be assigned.", pal=pal), "palworld:cr:5.17.1.1")
    return gate.barrier(scene.game, "be assigned", pal, scene.this)


def _assignable(scene: Scene) -> int:
    return sum(not _cannot_assign(scene, pal) for pal in scene.game.board.pals(scene.player))


def _assign(scene: Scene, number: int) -> None:
    game, prompt = scene.game, say("Which Pal is assigned to {card}", card=scene.this)
    pals, objection = game.board.pals(scene.player), partial(_cannot_assign, scene)
    scene.paid = choose_pieces(
        game, scene.key("assign"), prompt, "palworld:cr:5.17.2", pals, objection, number
    )
    moves.assign(game, scene.paid, scene.this)


def assign(number: int = 1) -> Cost:
    def lacking(scene: Scene) -> Breach | None:
        able = _assignable(scene)
        return (
            _short(
                say_n(
                    "it needs {count} Pal to assign, and {able} can be",
                    "it needs {count} Pals to assign, and {able} can be",
                    number,
                    able=able,
                )
            )
            if able < number
            else None
        )

    return Cost(f"assign {count_of(number, 'Pal')}", lacking, lambda scene: _assign(scene, number))


ASSIGN_X = Cost(
    "assign X Pals", _free, lambda s: _assign(s, choose_x(s, _assignable(s), say("Pals assigned")))
)
REST_THIS = Cost(
    "rest this card",
    lambda scene: _short(say("{card} is already rested", card=scene.this)) if scene.this.rested else None,
    lambda scene: moves.rest(scene.game, scene.this),
)
DISCARD_THIS = Cost(
    "discard this card", _free, lambda scene: zones.discard(scene.game, scene.player, scene.this.card)
)


def discarding(number: int, match: Match | None = None) -> Cost:
    def lacking(scene: Scene) -> Breach | None:
        # A card that is itself being discarded cannot also pay for this.
        needed = number + (scene.this.zone == "hand")
        hand = scene.game.board.side(scene.player).hand
        if match and not hand.hides_cards and not _fitting(scene, match, "hand"):
            return _short(say("no card in the hand is {kind}", kind=match.text))
        if match or scene.game.hand_has(scene.player, needed):
            return None
        return _short(
            say_n("it needs {count} card in the hand", "it needs {count} cards in the hand", needed)
        )

    def pay(scene: Scene) -> None:
        discard_from(scene, scene.player, Search("hand", match, number))
        scene.game.run.require(_short(say("too few cards were discarded")) if scene.done < number else None)

    return Cost(f"discard {some(str(number), match)}", lacking, pay, needs_unseen_cards=bool(match))


def _discard_x(scene: Scene) -> None:
    number = choose_x(scene, scene.game.hand_size(scene.player), say("cards discarded"))
    discard_from(scene, scene.player, Search("hand", None, number))


DISCARD_X = Cost("discard X cards", _free, _discard_x)


def milling(number: int) -> Cost:
    def lacking(scene: Scene) -> Breach | None:
        deck = scene.game.board.side(scene.player).deck
        return (
            _short(say("the deck has fewer than {number} cards", number=number))
            if len(deck.reaching(number).cards) < number
            else None
        )

    return Cost(
        f"send the top {number} cards of your deck to the graveyard",
        lacking,
        lambda scene: zones.mill(scene.game, scene.player, number),
    )


def butchering(match: Match) -> Cost:
    def pay(scene: Scene) -> None:
        game, prompt = scene.game, say("Which Pal is butchered for {card}", card=scene.this)
        pals, objection = game.board.pals(scene.player), partial(misfit, scene, match)
        chosen = choose_pieces(game, scene.key("butcher"), prompt, "palworld:cr:5.16.2", pals, objection, 1)
        moves.leave(
            game, [Departure(pal, "graveyard", "palworld:cr:5.16.1", butchered=True) for pal in chosen]
        )

    return Cost(
        f"butcher one of your {match.naming.plural}",
        lambda s: None if yours(s, match) else _short(say("there is no Pal to butcher")),
        pay,
    )


def exiling(number: int, match: Match) -> Cost:
    """From the graveyard."""
    too_few = _short(say("it needs {cards} in the graveyard", cards=some(str(number), match)))

    def lacking(scene: Scene) -> Breach | None:
        graveyard = scene.game.board.side(scene.player).graveyard
        unnamed = len(graveyard.cards) - len(graveyard.known)
        return (
            too_few if not graveyard.more and _fitting(scene, match, "graveyard") + unnamed < number else None
        )

    def pay(scene: Scene) -> None:
        cards = pick(scene, scene.player, Search("graveyard", match, number), term("deed", "exile"))
        scene.game.run.require(too_few if len(cards) < number else None)
        scene.paid = scene.chosen
        for card in cards:
            zones.move(scene.game, scene.player, card, "graveyard", "exile", "palworld:cr:5.5.1")

    return Cost(
        f"exile {some(str(number), match)} from your graveyard", lacking, pay, needs_unseen_cards=True
    )


def _fitting(scene: Scene, match: Match, zone: Zone) -> int:
    known = scene.game.board.side(scene.player).pile(zone).known
    return sum(match.test(scene, Piece(card, scene.player, zone)) for card in known)
