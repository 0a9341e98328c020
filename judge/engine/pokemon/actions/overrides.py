"""The judge setting something by hand. It triggers nothing, and each step says that the judge did it."""

from collections.abc import Callable, Mapping
from typing import cast

from foundation.languages.marking import say, say_n
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.overriding import SET_TURN, record_override, sets_turn
from judge.engine.kernel.phrases import CARD, NUMBER, PIECE, PLAYER, Phrase, Slot, Words
from judge.engine.kernel.questions import read_number
from judge.engine.kernel.steps import as_player, opponent
from judge.engine.pokemon.mechanics import moves, winning, zones
from judge.engine.pokemon.state.board import CONDITIONS, Board, Cards, SpecialCondition, Stadium, ZoneName
from judge.engine.pokemon.state.game import ZONE_NAMES, Game
from judge.engine.pokemon.state.scene import Located, Spot

Changed = tuple[Board, str]
_PILES = ("hand", "deck", "discard", "lost", "prizes")
_FROM, _TO = Slot("origin", "From", "choice", _PILES), Slot("zone", "To", "choice", _PILES)
_CONDITION = Slot("condition", "Special Condition", "choice", CONDITIONS)
_WAIVED = {"Double": 2, "Quadruple": 4}


def _set_damage(game: Game, words: Words) -> Changed:
    pokemon, damage = game.board.find(words["piece"]), read_number(words["number"], 0, 9990)
    return game.board.with_pokemon(pokemon._replace(damage=damage)), say(
        "sets the damage on {pokemon} to {damage}", pokemon=pokemon, damage=damage
    )


def _set_prizes(game: Game, words: Words) -> Changed:
    player, prizes = as_player(words["player"]), read_number(words["number"], 0, 6)
    board = game.board.with_pile(player, "prizes", Cards((None,) * prizes, False))
    return board, say("sets Player {player}'s Prize cards to {prizes}", player=player, prizes=prizes)


def _attach(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.rules.find_card(words["card"])
    if card.category == "Energy":
        changed = pokemon._replace(energy=pokemon.energy.on_top(card))
    else:
        changed = pokemon._replace(tools=(*pokemon.tools, card))
    return game.board.with_pokemon(changed), say(
        "attaches {card} to {pokemon}", card=card.name, pokemon=pokemon
    )


def _detach(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.rules.find_card(words["card"])
    card = next((each for each in pokemon.attached if each and each.function == card.function), card)
    if card not in pokemon.tools and not (card.category == "Energy" and pokemon.energy.may_hold(card)):
        raise UnreadableError(say("{card} is not attached to {pokemon}.", card=card.name, pokemon=pokemon))
    located = Located(Spot(pokemon.player, "attached", pokemon.id), card)
    return zones.moved(game.board, [located], "discard"), say(
        "discards {card} from {pokemon}", card=card.name, pokemon=pokemon
    )


def _switch(game: Game, words: Words) -> Changed:
    board = game.board
    pokemon = board.find(words["piece"])
    if (benched := board.active(pokemon.player)) and benched.id != pokemon.id:
        marks = tuple(mark for mark in board.marks if mark.on != benched.id or mark.origin.kind != "attack")
        board = board.with_pokemon(benched._replace(active=False, conditions=()))._replace(marks=marks)
    return board.with_pokemon(pokemon._replace(active=True)), say(
        "makes {pokemon} the Active Pokémon", pokemon=pokemon
    )


def _set_turn(game: Game, words: Words) -> Changed:
    player = as_player(words["player"])
    return game.board._replace(turn=player), sets_turn(player)


def _inflict(game: Game, words: Words) -> Changed:
    pokemon, condition = game.board.find(words["piece"]), cast(SpecialCondition, words["condition"])
    changed = pokemon._replace(conditions=tuple(dict.fromkeys((*pokemon.conditions, condition))))
    return game.board.with_pokemon(changed), say(
        "makes {pokemon} {condition}", pokemon=pokemon, condition=condition
    )


def _clear(game: Game, words: Words) -> Changed:
    pokemon = game.board.find(words["piece"])
    board = game.board._replace(marks=tuple(mark for mark in game.board.marks if mark.on != pokemon.id))
    return board.with_pokemon(pokemon._replace(conditions=())), say(
        "ends every condition and effect on {pokemon}", pokemon=pokemon
    )


def _bench(game: Game, words: Words) -> Changed:
    player = as_player(words["player"])
    board = game.board.adding(game.read_pokemon(words["card"]), player)
    return board, say("puts {pokemon} on Player {player}'s Bench", pokemon=board.pokemon[-1], player=player)


def _evolve(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.read_pokemon(words["card"])
    changed = pokemon._replace(card=card, underneath=(pokemon.card, *pokemon.underneath))
    return game.board.with_pokemon(changed), say(
        "evolves {pokemon} into {card}", pokemon=pokemon, card=card.name
    )


def _remove(game: Game, words: Words) -> Changed:
    pokemon, zone = game.board.find(words["piece"]), cast(ZoneName, words["zone"])
    return moves.leaving(game.board, pokemon, zone, zone), say(
        "sends {pokemon} and its cards {where}", pokemon=pokemon, where=zones.LANDINGS[zone]
    )


def _move(game: Game, words: Words) -> Changed:
    player, origin, zone = (
        as_player(words["player"]),
        cast(ZoneName, words["origin"]),
        cast(ZoneName, words["zone"]),
    )
    if "card" in words:
        cards = [Located(Spot(player, origin), game.rules.find_card(words["card"]))]
    else:
        number = read_number(words["number"], 1, 60)
        cards = zones.blind(game, Spot(player, origin), number, "card moved", zone)
    what = zones.names(card for _, card in cards)
    return zones.moved(game.board, cards, zone), say(
        "moves {what} from Player {player}'s {origin} {where}",
        what=what,
        player=player,
        origin=ZONE_NAMES[origin],
        where=zones.LANDINGS[zone],
    )


def _set_stadium(game: Game, words: Words) -> Changed:
    card = game.rules.find_card(words["card"]) if "card" in words else None
    stadium = Stadium((card,), as_player(words["player"])) if card else None
    return game.board._replace(stadium=stadium), say(
        "makes {card} the Stadium", card=card.name
    ) if card else say("takes the Stadium away")


def _penalise(game: Game, words: Words) -> Changed:
    offender, waived = as_player(words["player"]), _WAIVED[words["size"]]
    side = game.board.side(opponent(offender))
    board = game.board.with_side(opponent(offender), side._replace(prizes_waived=side.prizes_waived + waived))
    fewer = say_n("{count} fewer Prize card", "{count} fewer Prize cards", waived)
    return (
        board,
        say(
            "gives Player {offender} a {size} Prize Card penalty, so the opponent needs {fewer}",
            offender=offender,
            size=words["size"],
            fewer=fewer,
        ),
    )


PENALTY = Phrase(
    "penalty",
    "Give a Prize penalty",
    "judge gives {player} a {size} Prize penalty",
    (PLAYER, Slot("size", "Penalty", "choice", tuple(_WAIVED))),
)
OVERRIDES: Mapping[Phrase, Callable[[Game, Words], Changed]] = {
    Phrase("damage", "Set damage", "judge sets damage of {piece} to {number}", (PIECE, NUMBER)): _set_damage,
    Phrase(
        "prizes", "Set Prizes left", "judge sets {player} prizes to {number}", (PLAYER, NUMBER)
    ): _set_prizes,
    Phrase("attach", "Attach a card", "judge attaches {card} to {piece}", (PIECE, CARD)): _attach,
    Phrase(
        "detach", "Discard an attached card", "judge discards {card} from {piece}", (PIECE, CARD)
    ): _detach,
    Phrase("switch", "Switch the Active Pokémon", "judge makes {piece} active", (PIECE,)): _switch,
    Phrase(
        "inflict", "Give a Special Condition", "judge makes {piece} {condition}", (PIECE, _CONDITION)
    ): _inflict,
    Phrase("clear", "End conditions and effects", "judge clears {piece}", (PIECE,)): _clear,
    Phrase("bench", "Bench a Pokémon", "judge benches {card} for {player}", (PLAYER, CARD)): _bench,
    Phrase("stage", "Evolve a Pokémon", "judge evolves {piece} into {card}", (PIECE, CARD)): _evolve,
    Phrase("remove", "Take a Pokémon out of play", "judge removes {piece} to {zone}", (PIECE, _TO)): _remove,
    Phrase(
        "move-top",
        "Move unnamed cards",
        "judge moves top {number} from {player} {origin} to {zone}",
        (PLAYER, NUMBER, _FROM, _TO),
    ): _move,
    Phrase(
        "move",
        "Move a card",
        "judge moves {card} from {player} {origin} to {zone}",
        (PLAYER, CARD, _FROM, _TO),
    ): _move,
    Phrase("no-stadium", "Take the Stadium away", "judge ends the Stadium"): _set_stadium,
    Phrase(
        "set-stadium", "Set the Stadium", "judge sets {player} stadium to {card}", (PLAYER, CARD)
    ): _set_stadium,
    SET_TURN: _set_turn,
    PENALTY: _penalise,
}


def override(game: Game, phrase: Phrase, words: Words) -> None:
    board, deed = OVERRIDES[phrase](game, words)
    source = winning.PENALTY_SOURCES[_WAIVED[words["size"]]] if phrase is PENALTY else "pokemon:penalty:5.5.1"
    record_override(game.run, board._replace(result=""), deed, source)
    if phrase is PENALTY:
        winning.end_if_won(game, winning.ways_by_prizes(game))
