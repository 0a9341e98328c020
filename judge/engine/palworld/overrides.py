"""The judge setting something by hand. Nothing triggers, and each step says that the judge did it."""

from collections.abc import Callable, Mapping
from typing import Literal, cast

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.overriding import SET_TURN, record_override, sets_turn
from judge.engine.kernel.phrases import CARD, NUMBER, PIECE, PLAYER, Phrase, Slot, Words
from judge.engine.kernel.questions import read_number
from judge.engine.kernel.steps import as_player
from judge.engine.palworld import layers, moves
from judge.engine.palworld.abilities import Stat
from judge.engine.palworld.board import SOUL_LIMIT, ZONE_NAMES, Board, Lasting, Piece, Zone
from judge.engine.palworld.choices import find_piece
from judge.engine.palworld.entry import NIGHTS
from judge.engine.palworld.game import Game
from judge.engine.palworld.vocabulary.keywords import NAMED_KEYWORDS
from judge.engine.palworld.vocabulary.lasting import change_of

JUDGE = say("the judge")
Changed = tuple[Board, str]
_ZONES = ("graveyard", "hand", "exile", "deck")
_ZONE = Slot("zone", "To", "choice", _ZONES)
_ORIGIN = Slot("origin", "From", "choice", _ZONES)
_COUNTER_BOUNDS = {
    "life": (-99, 99),
    "standing souls": (0, SOUL_LIMIT),
    "souls": (0, SOUL_LIMIT),
    "material": (0, 99),
    "ingredient": (0, 99),
}


def _set_counter(game: Game, words: Words) -> Changed:
    player, counter = as_player(words["player"]), words["counter"]
    number = read_number(words["number"], *_COUNTER_BOUNDS[counter])
    side = game.board.side(player)._replace(**{counter.replace(" ", "_"): number})  # type: ignore[arg-type]
    return game.board.with_side(player, side), say(
        "sets Player {player}'s {counter} to {number}", player=player, counter=counter, number=number
    )


def _set_value(game: Game, words: Words) -> Changed:
    piece, name = find_piece(game.board, words["piece"]), words["value"]
    if name == "damage":
        number = read_number(words["number"], 0, 99_999)
        return game.board.with_piece(piece._replace(damage=number)), say(
            "sets the damage on {piece} to {number}", piece=piece, number=number
        )
    stat, number = cast("Stat", name), int(words["number"])
    lasting = Lasting(change_of(stat, number - layers.value(game, piece, stat)), JUDGE, turn_ends=1)
    changed = piece._replace(effects=(*piece.effects, lasting))
    return game.board.with_piece(changed), say(
        "sets the {stat} of {piece} to {number} for this turn", stat=stat, piece=piece, number=number
    )


def _turn_card(game: Game, words: Words) -> Changed:
    piece = find_piece(game.board, words["piece"])
    rested = words["way"] == "rests"
    deed = say("rests {piece}", piece=piece) if rested else say("stands {piece}", piece=piece)
    return game.board.with_piece(piece._replace(rested=rested)), deed


def _give_keyword(game: Game, words: Words) -> Changed:
    piece, keyword = find_piece(game.board, words["piece"]), words["keyword"]
    changed = piece._replace(effects=(*piece.effects, Lasting(NAMED_KEYWORDS[keyword], JUDGE, turn_ends=1)))
    return game.board.with_piece(changed), say(
        "gives {piece} {keyword} for this turn", piece=piece, keyword=keyword
    )


def _remove(game: Game, words: Words) -> Changed:
    piece, zone = find_piece(game.board, words["piece"]), cast("Zone", words["zone"])
    return moves.without_piece(game.board, piece, zone), say(
        "moves {piece} to its owner's {zone}", piece=piece, zone=ZONE_NAMES[zone]
    )


def _put(game: Game, words: Words) -> Changed:
    player, card = as_player(words["player"]), game.rules.find_card(words["card"])
    origin, zone = cast("Zone", words["origin"]), cast("Zone | Literal['base']", words["zone"])
    board = game.board.removing(player, origin, card)
    if zone == "base":
        number = board.last_number + 1
        piece = Piece(card, player, "base", f"{player.lower()}{number}", number)
        board = board._replace(pieces=(*board.pieces, piece), last_number=number)
    else:
        board = board.adding(player, zone, card)
    return board, say(
        "moves {card} from Player {player}'s {origin} to the {zone}",
        card=card.name,
        player=player,
        origin=ZONE_NAMES[origin],
        zone=ZONE_NAMES[zone],
    )


def _move_cards(game: Game, words: Words) -> Changed:
    player, board = as_player(words["player"]), game.board
    origin, zone, number = cast("Zone", words["origin"]), cast("Zone", words["zone"]), words["number"]
    for _ in range(read_number(number, 1, 50)):
        pile = board.side(player).pile(origin).reaching(1)
        if pile.cards:
            board = board.with_pile(player, origin, pile.without_top(1))
            board = board.adding(player, zone, pile.cards[0])
    return board, say(
        "moves the top {number} of Player {player}'s {origin} to the {zone}",
        number=number,
        player=player,
        origin=ZONE_NAMES[origin],
        zone=ZONE_NAMES[zone],
    )


def _set_night(game: Game, words: Words) -> Changed:
    until = words["night"]
    deed = {
        "no": say("rules that no effect has made it night"),
        "this turn": say("makes it night through this turn"),
        "next turn": say("makes it night through next turn"),
    }[until]
    return game.board._replace(night_turn_ends=NIGHTS[until]), deed


def _nullify(game: Game, words: Words) -> Changed:
    if game.board.battle is None:
        raise UnreadableError(say("There is no attack to nullify at this point."))
    return game.board._replace(battle=game.board.battle._replace(nullified=True)), say("nullifies the attack")


def _set_turn(game: Game, words: Words) -> Changed:
    player = as_player(words["player"])
    return game.board._replace(turn=player), sets_turn(player)


OVERRIDES: Mapping[Phrase, Callable[[Game, Words], Changed]] = {
    Phrase(
        "counter",
        "Set life, souls or a resource",
        "judge sets {player} {counter} to {number}",
        (PLAYER, Slot("counter", "What", "choice", tuple(_COUNTER_BOUNDS)), NUMBER),
    ): _set_counter,
    Phrase(
        "value",
        "Set damage, power or strike",
        "judge sets {value} of {piece} to {number}",
        (PIECE, Slot("value", "What", "choice", ("damage", "power", "strike")), NUMBER),
    ): _set_value,
    Phrase(
        "way",
        "Rest or stand a card",
        "judge {way} {piece}",
        (PIECE, Slot("way", "The judge", "choice", ("rests", "stands"))),
    ): _turn_card,
    Phrase(
        "keyword",
        "Give a keyword for this turn",
        "judge gives {keyword} to {piece}",
        (PIECE, Slot("keyword", "Keyword", "choice", tuple(NAMED_KEYWORDS))),
    ): _give_keyword,
    Phrase("remove", "Take a card out of a base", "judge removes {piece} to {zone}", (PIECE, _ZONE)): _remove,
    Phrase(
        "top",
        "Move cards off the top of a zone",
        "judge moves top {number} from {player} {origin} to {zone}",
        (PLAYER, NUMBER, _ORIGIN, _ZONE),
    ): _move_cards,
    Phrase(
        "put",
        "Move a named card",
        "judge moves {card} from {player} {origin} to {zone}",
        (PLAYER, CARD, _ORIGIN, _ZONE._replace(choices=("base", *_ZONES))),
    ): _put,
    Phrase(
        "night",
        "Set night",
        "judge sets night to {night}",
        (Slot("night", "Night", "choice", tuple(NIGHTS)),),
    ): _set_night,
    Phrase("nullify", "Nullify the attack", "judge nullifies the attack"): _nullify,
    SET_TURN: _set_turn,
}


def override(game: Game, phrase: Phrase, words: Words) -> None:
    board, deed = OVERRIDES[phrase](game, words)
    # The judge may be undoing what ended the game. If not, the next check timing ends it again.
    record_override(game.run, board._replace(result=""), deed, "palworld:penalty:3.3.2")
