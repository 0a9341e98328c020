"""Retreating, and paying for it."""

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.sayings import joined_by_and
from judge.engine.kernel.steps import Breach, Player
from judge.engine.pokemon.actions.playing import once_a_turn, unmodelled_text_allows
from judge.engine.pokemon.mechanics import choices, figures, health, moves, standing, triggers, zones
from judge.engine.pokemon.state.board import Cards, Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.vocabulary import traits as t

_RETREAT = "pokemon:rules:retreat"
_FOSSILS = "pokemon:rules:trainers.fossils"


def retreat(game: Game, player: Player, newcomer: Pokemon) -> None:
    leaver = game.board.active(player)
    if leaver is None or newcomer.active:
        raise UnreadableError(say("A retreat needs an Active Pokémon, and a Benched one to take its place."))
    prompt = say("Has Player {player} already retreated this turn?", player=player)
    spent = say("Player {player} has already retreated this turn.", player=player)
    once_a_turn(game, player, "retreated", prompt, Breach(spent, _RETREAT))
    for condition in leaver.conditions:
        if condition in ("Asleep", "Paralyzed"):
            game.run.breach(
                say("{leaver} is {condition}, so it cannot retreat.", leaver=leaver, condition=condition),
                health.CONDITION_SOURCES[condition],
            )
    if not leaver.card.is_pokemon:
        game.run.breach(say("Its own text keeps {leaver} from retreating.", leaver=leaver), _FOSSILS)
    if cause := standing.forbidder(game, leaver, t.Cannot("retreat")):
        game.run.breach(
            say("{cause} keeps {leaver} from retreating.", cause=cause, leaver=leaver),
            "pokemon:rules:abilities.card-text",
        )
    cost, source = figures.retreat_cost(game, leaver), "pokemon:rules:retreat.cost"
    changes = (*standing.traits(game, leaver, t.FreeRetreat), *standing.traits(game, leaver, t.RetreatChange))
    given = joined_by_and(scene.name for scene, _ in changes)
    text = (
        say("The Retreat Cost of {leaver} is {cost}, given {given}.", leaver=leaver, cost=cost, given=given)
        if given
        else say("The Retreat Cost of {leaver} is {cost}.", leaver=leaver, cost=cost)
    )
    game.note(text, source)
    held = sum(figures.supply(game, leaver, card).units for card in game.energy(leaver)) if cost else 0
    if held < cost and not unmodelled_text_allows(
        game, say("{leaver} retreat for less", leaver=leaver), source
    ):
        game.run.breach(
            say(
                "{leaver} has {held} Energy, and its Retreat Cost is {cost}.",
                leaver=leaver,
                held=held,
                cost=cost,
            ),
            source,
        )
    game.run.checked()
    game.record(player, "retreated", leaver)
    if triggers.interrupt(game, "tries to retreat", Happening(leaver)).cancelled:
        game.note(
            say("Player {player}'s retreat for the turn is spent all the same.", player=player),
            "pokemon:ruling:2348",
        )
        return
    _pay_to_retreat(game, game.now(leaver), cost)
    moves.make_active(
        game,
        newcomer,
        say("{leaver} retreats, and {newcomer} becomes Active.", leaver=leaver, newcomer=newcomer),
        _RETREAT,
    )


def _pay_to_retreat(game: Game, leaver: Pokemon, cost: int) -> None:
    spot, pile = Spot(leaver.player, "attached", leaver.id), Cards(leaver.energy.cards, False)
    scene = Scene(game, Origin("retreat", "rule", leaver.player, leaver.card, leaver.id))
    paid: list[Located] = []
    units = 0
    while len(paid) < cost:
        # A card that provides two may count as one or as two, so the payment can stop early.
        owed = (
            min(cost - units, 1)
            if any(figures.supply(game, leaver, each).units > 1 for each in pile.known)
            else cost - units
        )
        chosen = choices.card(scene, {spot: pile}, "Energy", lambda each: True, "discard", needed=owed)
        if chosen is None or chosen.card is None:
            break
        paid.append(chosen)
        pile, units = (
            zones.without(pile, chosen.card),
            units + figures.supply(game, leaver, chosen.card).units,
        )
    if paid:
        text = say(
            "To retreat, {leaver} discards {cards}.",
            leaver=leaver,
            cards=zones.names((card for _, card in paid)),
        )
        game.run.change(zones.moved(game.board, paid, "discard"), text, "pokemon:rules:retreat.cost")
