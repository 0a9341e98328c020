"""What no legal game could have led to."""

from collections.abc import Iterator
from functools import partial

from foundation.languages.marking import say
from judge.engine.kernel.steps import PLAYERS, Breach, Player
from judge.engine.pokemon.mechanics import figures, standing
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.game import Game


def board_faults(game: Game) -> Iterator[tuple[str, Breach]]:
    is_modelled = not standing.unmodelled(game)
    for pokemon in game.board.pokemon:
        yield from ((pokemon.id, Breach(*fault)) for fault in _on_sight(pokemon))
        if is_modelled:
            found = game.if_known(partial(_by_text, game, pokemon))
            yield from ((pokemon.id, Breach(*fault)) for fault in found or ())
    for player in PLAYERS:
        yield from ((f"{player} played", Breach(*fault)) for fault in _in_trainers_played(game, player))
        if (left := len(game.board.side(player).prizes.cards)) > game.board.prize_total == 4:
            message = say(
                "Player {player} has {left} Prize cards in a game that starts with 4.",
                player=player,
                left=left,
            )
            yield f"{player} prizes", Breach(message, "pokemon:tcg:5")
        bench, limit = game.board.bench(player), game.if_known(partial(figures.bench_limit, game, player))
        if is_modelled and limit and len(bench) > limit:
            message = say(
                "Player {player} has {number} Benched Pokémon, and the limit is {limit}.",
                player=player,
                number=len(bench),
                limit=limit,
            )
            yield bench[-1].id, Breach(message, "pokemon:rules:bench.full")


def _in_trainers_played(game: Game, player: Player) -> Iterator[tuple[str, str]]:
    cards = [
        deed.card for deed in game.board.past if (deed.player, deed.what) == (player, "played") and deed.card
    ]
    for card in cards:
        if card.kind == "Tool":
            message = say(
                "{card} is a Tool, and does nothing until it is entered on a Pokémon.", card=card.name
            )
            yield message, "pokemon:rules:trainers.tool"
        elif card.category != "Trainer":
            yield say("{card} is not a Trainer card.", card=card.name), "pokemon:rules:trainers"
    if len(supporters := [card.name for card in cards if card.kind == "Supporter"]) > 1:
        message = say(
            "Player {player} has played more than one Supporter in a turn: {supporters}.",
            player=player,
            supporters=", ".join(supporters),
        )
        yield message, "pokemon:rules:trainers.supporter"


def _on_sight(pokemon: Pokemon) -> Iterator[tuple[str, str]]:
    if pokemon.damage % 10:
        yield (
            say("The damage on {pokemon} is not a multiple of 10.", pokemon=pokemon),
            "pokemon:rules:damage.counters",
        )
    for card in pokemon.energy.known:
        if card.category != "Energy":
            yield say("{card} is not an Energy card.", card=card.name), "pokemon:rules:energy"
    for card in pokemon.tools:
        if card.kind != "Tool":
            yield (
                say(
                    "{card} is not a Tool, so it does nothing on {pokemon}.", card=card.name, pokemon=pokemon
                ),
                "pokemon:rules:trainers.tool",
            )
    if pokemon.conditions and not pokemon.active:
        yield (
            say("{pokemon} is on the Bench, so it has no Special Condition.", pokemon=pokemon),
            "pokemon:rules:conditions",
        )
    if len({"Asleep", "Confused", "Paralyzed"}.intersection(pokemon.conditions)) > 1:
        yield (
            say("{pokemon} can be only one of Asleep, Confused and Paralyzed.", pokemon=pokemon),
            "pokemon:rules:conditions.stacking",
        )


def _by_text(game: Game, pokemon: Pokemon) -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []
    if pokemon.damage >= (hp := figures.hp(game, pokemon)):
        text = say(
            "{pokemon} has {damage} damage and {hp} HP, so it should be Knocked Out.",
            pokemon=pokemon,
            damage=pokemon.damage,
            hp=hp,
        )
        found.append((text, "pokemon:rules:knock-out"))
    if len(pokemon.tools) > figures.tool_limit(game, pokemon):
        found.append(
            (
                say("{pokemon} has more Tools than it may hold.", pokemon=pokemon),
                "pokemon:rules:trainers.tool",
            )
        )
    for condition in pokemon.conditions:
        if cause := figures.immunity(game, pokemon, condition):
            found.append(
                (
                    say(
                        "{cause} keeps {pokemon} from being {condition}.",
                        cause=cause,
                        pokemon=pokemon,
                        condition=condition,
                    ),
                    "pokemon:rules:conditions",
                )
            )
    return found
