"""The judge setting something by hand. Each step says that the judge did it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.phrases import CARD, NUMBER, PIECE, PLAYER, Phrase
from judge.engine.kernel.questions import read_number
from judge.engine.kernel.run import Run
from judge.engine.kernel.steps import as_player
from judge.engine.pokemon.board import Board

if TYPE_CHECKING:
    from judge.engine.pokemon.rules import PokemonRules

Words = Mapping[str, str]
Changed = tuple[Board, str]


def _set_damage(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    pokemon, damage = board.find(words["piece"]), read_number(words["number"], 0, 9990)
    return board.with_pokemon(pokemon._replace(damage=damage)), f"sets the damage on {pokemon} to {damage}"


def _set_prizes(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    player, prizes = as_player(words["player"]), read_number(words["number"], 0, 6)
    side = board.side(player)._replace(prizes=prizes)
    return board.with_side(player, side), f"sets Player {player}'s Prize cards to {prizes}"


def _attach(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    pokemon, card = board.find(words["piece"]), rules.find_card(words["card"])
    if card.category == "Energy":
        changed = pokemon._replace(energy=pokemon.energy.on_top(card))
    else:
        changed = pokemon._replace(tools=(*pokemon.tools, card))
    return board.with_pokemon(changed), f"attaches {card.name} to {pokemon}"


def _detach(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    pokemon, card = board.find(words["piece"]), rules.find_card(words["card"])
    tools = [tool.function for tool in pokemon.tools]
    if card.function in tools:
        place = tools.index(card.function)
        changed = pokemon._replace(tools=pokemon.tools[:place] + pokemon.tools[place + 1 :])
    elif card.category == "Energy" and pokemon.energy.may_hold(card):
        changed = pokemon._replace(energy=pokemon.energy.without(card))
    else:
        raise UnreadableError(f"{card.name} is not attached to {pokemon}.")
    side = board.side(pokemon.player)
    board = board.with_side(pokemon.player, side._replace(discard=side.discard.on_top(card)))
    return board.with_pokemon(changed), f"discards {card.name} from {pokemon}"


def _switch(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    pokemon = board.find(words["piece"])
    if benched := board.active(pokemon.player):
        board = board.with_pokemon(benched._replace(active=False))
    return board.with_pokemon(pokemon._replace(active=True)), f"makes {pokemon} the Active Pokémon"


def _set_turn(rules: "PokemonRules", board: Board, words: Words) -> Changed:
    player = as_player(words["player"])
    return board._replace(turn=player), f"makes it Player {player}'s turn"


OVERRIDES: Mapping[Phrase, Callable[["PokemonRules", Board, Words], Changed]] = {
    Phrase("damage", "Set damage", "judge sets damage of {piece} to {number}", (PIECE, NUMBER)): _set_damage,
    Phrase(
        "prizes", "Set Prizes left", "judge sets {player} prizes to {number}", (PLAYER, NUMBER)
    ): _set_prizes,
    Phrase("attach", "Attach a card", "judge attaches {card} to {piece}", (PIECE, CARD)): _attach,
    Phrase(
        "detach", "Discard an attached card", "judge discards {card} from {piece}", (PIECE, CARD)
    ): _detach,
    Phrase("switch", "Switch the Active Pokémon", "judge makes {piece} active", (PIECE,)): _switch,
    Phrase("turn", "Set whose turn it is", "judge sets turn to {player}", (PLAYER,)): _set_turn,
}


def override(rules: "PokemonRules", run: Run[Board], phrase: Phrase, words: Words) -> None:
    board, deed = OVERRIDES[phrase](rules, run.board, words)
    run.change(board._replace(result=""), f"The judge {deed}.", "pokemon:penalty:5.5.1", "judge")
