"""The actions that only a log has, and the changes that they make to bring the board into line with it."""

from collections.abc import Callable, Mapping
from typing import cast

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.phrases import (
    CARD,
    NUMBER,
    PIECE,
    PLAYER,
    Command,
    Phrase,
    Slot,
    Words,
    read_command,
)
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.run import Stop, Stopped
from judge.engine.kernel.sayings import won_by
from judge.engine.kernel.steps import as_player
from judge.engine.pokemon.actions.overrides import OVERRIDES, Changed
from judge.engine.pokemon.mechanics import figures, knock_outs, testimony, zones
from judge.engine.pokemon.state.board import CONDITIONS, NO_CARDS, ZoneName
from judge.engine.pokemon.state.game import ZONE_NAMES, Game
from judge.engine.pokemon.state.scene import Spot

SOURCE = "pokemon:rules:zones"
_TEXT = Slot("text", "The log's words", "text")
_ZONE = Slot("zone", "Zone", "choice", ("hand", "deck", "discard"))
_OTHER = Slot("other", "Other card in play", "piece")
_CONDITION = Slot("condition", "Special Condition", "choice", CONDITIONS)

SAYS = Phrase("log-says", "Take a line of the log on trust", "the log says {text}", (_TEXT,))
IMPLIES = Phrase("log-implies", "Fit the board to the log", "the log implies {text}", (_TEXT,))
STOPS = Phrase("log-stops", "The log stops early", "the log stops {text}", (_TEXT,))
SET_UP, COIN_FLIP = "pokemon:rules:setup", "pokemon:rules:setup.coin-flip"
MULLIGAN, WINNING = "pokemon:rules:setup.mulligan", "pokemon:rules:winning"
_RULE = Slot("rule", "Rule", "choice", (COIN_FLIP, MULLIGAN, SET_UP, WINNING))
BREAKS = Phrase("log-breaks", "The log breaks a rule", "the log breaks {rule}: {text}", (_RULE, _TEXT))
RECORDS = (SAYS, IMPLIES, STOPS, BREAKS)


def _forget(game: Game, words: Words) -> Changed:
    player, zone = as_player(words["player"]), cast(ZoneName, words["zone"])
    side = game.board.side(player)
    kept = side.pile(zone)._replace(more=True, cards=side.discard.cards if zone == "discard" else ())
    board = game.board.with_side(player, side._replace(ordered=0)).with_pile(player, zone, kept)
    return board, say("stops keeping count of Player {player}'s {zone}", player=player, zone=ZONE_NAMES[zone])


def _forget_order(game: Game, words: Words) -> Changed:
    player = as_player(words["player"])
    board = game.board.with_side(player, game.board.side(player)._replace(ordered=0))
    return board, say("lets the log say what is on top of Player {player}'s deck", player=player)


def _reprint(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.read_pokemon(words["card"])
    return game.board.with_pokemon(pokemon._replace(card=card)), say(
        "takes {pokemon} to be {card}", pokemon=pokemon, card=words["card"]
    )


def _reprint_discards(game: Game, words: Words) -> Changed:
    player, card = as_player(words["player"]), game.rules.find_card(words["card"])
    pile = game.board.side(player).discard
    cards = tuple(card if each and each.name == card.name else each for each in pile.cards)
    deed = say(
        "takes each {card} that Player {player} has discarded to be {printing}",
        card=card.name,
        player=player,
        printing=words["card"],
    )
    return game.board.with_pile(player, "discard", pile._replace(cards=cards)), deed


def _name(game: Game, words: Words) -> Changed:
    player, card = as_player(words["player"]), game.rules.find_card(words["card"])
    board = game.board.with_pile(player, "discard", game.board.side(player).discard.naming(card))
    return board, say(
        "notes {card} among the cards that Player {player} discarded", card=card.name, player=player
    )


def _empty(game: Game, words: Words) -> Changed:
    player = as_player(words["player"])
    return game.board.with_pile(player, "hand", NO_CARDS), say(
        "empties Player {player}'s hand", player=player
    )


def _devolve(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.read_pokemon(words["card"])
    changed = pokemon._replace(card=card, underneath=pokemon.underneath[1:], conditions=())
    return game.board.with_pokemon(changed), say(
        "devolves {pokemon} into {card}", pokemon=pokemon, card=card.name
    )


def _cure(game: Game, words: Words) -> Changed:
    pokemon = game.board.find(words["piece"])
    left = tuple(each for each in pokemon.conditions if each != words["condition"])
    return game.board.with_pokemon(pokemon._replace(conditions=left)), say(
        "has {pokemon} recover", pokemon=pokemon
    )


def _exchange(game: Game, words: Words) -> Changed:
    one, other = game.board.find(words["piece"]), game.board.find(words["other"])
    board = game.board
    for taker, giver in ((one, other), (other, one)):
        hurt = giver if "damage" in words["what"] else taker
        laden = giver if "cards" in words["what"] else taker
        board = board.with_pokemon(taker._replace(damage=hurt.damage, energy=laden.energy, tools=laden.tools))
    return board, say("exchanges the {what} of {one} and {other}", what=words["what"], one=one, other=other)


def _take_off(game: Game, words: Words) -> Changed:
    pokemon, card = game.board.find(words["piece"]), game.rules.find_card(words["card"])
    held = next((each for each in pokemon.attached if each and each.function == card.function), card)
    board = zones.remove(game.board, Spot(pokemon.player, "attached", pokemon.id), held)
    return board, say("takes {card} off {pokemon}", card=card.name, pokemon=pokemon)


def _knock_out(game: Game, words: Words) -> Changed:
    pokemon = game.board.find(words["piece"])
    if testimony.is_knocked_out(game, pokemon, not figures.remaining_hp(game, pokemon)):
        game.doomed.add(pokemon.id)
    return game.board, say("Knocks Out {pokemon}", pokemon=pokemon)


def _count_prizes(game: Game, words: Words) -> Changed:
    player, taken = as_player(words["player"]), int(words["number"])
    testimony.prizes_taken(game, player, taken)
    return game.board, say("counts the Prize cards that Player {player} took", player=player)


def _resume(game: Game, words: Words) -> Changed:
    return game.board._replace(result=""), say("lets the game go on")


def _finish(game: Game, words: Words) -> Changed:
    result = won_by(as_player(words["player"]))
    return game.board._replace(result=result), say("records that {result}", result=result)


_WHAT = Slot("what", "What", "choice", ("damage", "cards", "damage and cards"))
_CHANGES: Mapping[Phrase, Callable[[Game, Words], Changed]] = {
    Phrase("forget-order", "", "forget the order of {player} deck", (PLAYER,)): _forget_order,
    Phrase("forget", "", "forget {player} {zone}", (PLAYER, _ZONE)): _forget,
    Phrase("empty", "", "empty {player} hand", (PLAYER,)): _empty,
    Phrase("name", "", "name {card} in {player} discard", (CARD, PLAYER)): _name,
    Phrase("reprint-discards", "", "read {player} discard as {card}", (PLAYER, CARD)): _reprint_discards,
    Phrase("reprint", "", "read {piece} as {card}", (PIECE, CARD)): _reprint,
    Phrase("devolve", "", "devolve {piece} into {card}", (PIECE, CARD)): _devolve,
    Phrase("cure", "", "cure {piece} of {condition}", (PIECE, _CONDITION)): _cure,
    Phrase("exchange", "", "exchange {what} of {piece} and {other}", (_WHAT, PIECE, _OTHER)): _exchange,
    Phrase("take-off", "", "take {card} off {piece}", (CARD, PIECE)): _take_off,
    Phrase("knock-out", "", "knock out {piece}", (PIECE,)): _knock_out,
    Phrase("count", "", "count {number} prizes for {player}", (NUMBER, PLAYER)): _count_prizes,
    Phrase("resume", "", "resume"): _resume,
    Phrase("finish", "", "{player} wins", (PLAYER,)): _finish,
    **OVERRIDES,
}


def _read_change(text: str) -> Option[Command]:
    return Option(text, read_command(text, tuple(_CHANGES)))


def perform(game: Game, phrase: Phrase, words: Words) -> None:
    if phrase is STOPS:
        raise Stopped(Stop("manual", say("The log stops {words}", words=words["text"]), SOURCE))
    if phrase is BREAKS:
        game.note(words["text"], words["rule"], "fault")
        return
    text = (
        say("The log says {words}", words=words["text"])
        if phrase is SAYS
        else say("The log implies {words}", words=words["text"])
    )
    game.note(text, SOURCE, "reading")
    while chosen := game.run.consult(
        Question("change", say("What else changes?"), SOURCE, read_entry=_read_change, topic=game.board)
    ):
        try:
            board, deed = _CHANGES[chosen.meaning.phrase](game, chosen.meaning.words)
        except UnreadableError as error:
            game.note(
                say("A change from the log no longer fits: {cause}", cause=error.cause), SOURCE, "reading"
            )
        else:
            game.run.change(board, say("Following the log, the engine {deed}.", deed=deed), SOURCE, "reading")
    if phrase is SAYS:
        knock_outs.settle(game)
