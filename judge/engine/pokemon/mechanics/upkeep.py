"""Limits that are put right as soon as text comes or goes."""

from foundation.languages.marking import say
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.mechanics import choices, figures, health, moves, standing, zones
from judge.engine.pokemon.state.board import Cards, Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary.traits import CarriedOnlyBy

_BENCH = "pokemon:rules:bench.full"


def enforce_limits(game: Game) -> None:
    is_any_card_particular = bool(standing.on_table(game, CarriedOnlyBy))
    for pokemon in game.board.pokemon:
        for condition in pokemon.conditions:
            if cause := figures.immunity(game, pokemon, condition):
                health.cure(game, pokemon, condition, cause)
        for scene, trait in (
            list(standing.traits(game, pokemon, CarriedOnlyBy)) if is_any_card_particular else ()
        ):
            if not trait.holder.fits_pokemon(scene, pokemon):
                _discard(scene, Located(Spot(pokemon.player, "attached", pokemon.id), scene.origin.card))
        if len(pokemon.tools) > 1 and not standing.unmodelled(game):
            _trim_tools(game, pokemon)
    first = game.last_stadium_owner or opponent(game.board.turn)
    for player in (first, opponent(first)):
        _trim_bench(game, player)


def _discard(scene: Scene, located: Located) -> None:
    holder = zones.place_name(scene.board, located.spot)
    text = say(
        "{holder} may not keep {cards}, which is discarded.", holder=holder, cards=zones.names([located.card])
    )
    scene.game.run.change(zones.moved(scene.board, [located], "discard"), text, scene.source)


def _trim_tools(game: Game, pokemon: Pokemon) -> None:
    spot = Spot(pokemon.player, "attached", pokemon.id)
    scene = Scene(game, Origin("Tool limit", "Tool", pokemon.player, pokemon.card))
    while len(tools := game.now(pokemon).tools) > figures.tool_limit(game, game.now(pokemon)):
        chosen = choices.card(
            scene, {spot: Cards(tools, False)}, "a Tool", lambda each: True, "discard", needed=1
        )
        if chosen is None:
            return
        _discard(scene, chosen)


def _trim_bench(game: Game, player: Player) -> None:
    while len(bench := game.board.bench(player)) > (limit := figures.bench_limit(game, player)):
        if standing.unmodelled(game) or player in game.overfull:
            return
        prompt = say(
            "Player {player} has room for {limit} Benched Pokémon. Which is discarded?",
            player=player,
            limit=limit,
        )
        gone = choices.pokemon(game, f"{player} discards", prompt, _BENCH, bench)
        assert gone
        text = say(
            "{gone} is discarded to fit the Bench of {limit}. That is not a Knock Out.",
            gone=gone,
            limit=limit,
        )
        game.run.change(moves.leaving(game.board, gone, "discard", "discard"), text, _BENCH)
