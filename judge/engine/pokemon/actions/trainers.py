"""Playing a card from the hand that is not attached or evolved, which is most often a Trainer."""

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.actions import playing, using
from judge.engine.pokemon.mechanics import moves, zones
from judge.engine.pokemon.state.board import Board, Origin, Stadium
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.forms import Replaces

_STADIUM = "pokemon:rules:trainers.stadium"
_SUPPORTER = "pokemon:rules:trainers.supporter"


def play(game: Game, player: Player, card: PokemonCard) -> None:
    if card.category == "Energy" or card.kind == "Tool":
        raise UnreadableError(
            say(
                "{card} is attached, not played. Write “{player} attaches {card} to …”.",
                card=card.name,
                player=player,
            )
        )
    card = playing.from_hand(game, player, card)
    script = game.rules.library.script(card)
    if card.is_pokemon or script.hp:
        playing.bench_from_hand(game, player, card)
    elif card.kind == "Stadium":
        _play_stadium(game, player, card, script.own)
    else:
        _play_trainer(game, player, card, script.own)


def _already_played(game: Game, player: Player, kind: str, source: str) -> bool:
    question = yes_or_no(
        f"{player} {kind}",
        say("Has Player {player} already played a {kind} this turn?", player=player, kind=kind),
        source,
    )
    seen = any(
        deed.player == player and deed.card and deed.card.kind == kind for deed in game.deeds("played")
    )
    return (seen or bool(game.recall(question))) and not playing.unmodelled_text_allows(
        game, say("Player {player} play another {kind}", player=player, kind=kind), source
    )


def _play_trainer(game: Game, player: Player, card: PokemonCard, part: Part) -> None:
    if card.kind == "Supporter":
        if (
            not part.has("allowed on the first turn")
            and game.within_turn(1)
            and not _judge_allows_first_turn(game, part)
        ):
            game.run.breach(
                say("The player who goes first cannot play a Supporter on the first turn."),
                "pokemon:rules:turn.first",
            )
        if _already_played(game, player, "Supporter", _SUPPORTER):
            game.run.breach(
                say("Player {player} has already played a Supporter this turn.", player=player), _SUPPORTER
            )
    scene = Scene(game, Origin(card.name, part.kind, player, card))
    cards = [card]
    if part.has("played in pairs"):
        cards.append(card)
        if not zones.without(game.board.side(player).hand, card).may_hold(card):
            game.run.breach(say("{card} is played two at a time.", card=card.name), "pokemon:ruling:2366")
    board = zones.moved(game.board, [Located(Spot(player, "hand"), each) for each in cards], "playing")
    game.run.change(
        board, say("Player {player} plays {cards}.", player=player, cards=zones.names(cards)), scene.source
    )
    using.check_use(scene, part)
    if not playing.is_thwarted(game, player, card, "playing"):
        using.resolve(scene, part)
    if left := game.board.side(player).playing.cards:
        board = zones.moved(game.board, [Located(Spot(player, "playing"), each) for each in left], "discard")
        game.run.change(board, say("{card} goes to the discard pile.", card=card.name), scene.source)


def _judge_allows_first_turn(game: Game, part: Part) -> bool:
    prompt = say("Does the text of {name} allow it on the first turn?", name=part.name)
    question = yes_or_no("first turn allowed", prompt, "pokemon:rules:turn.first", manual=True)
    return part.reading is None and game.ask(question)


def _play_stadium(game: Game, player: Player, card: PokemonCard, part: Part) -> None:
    current = game.board.stadium.card if game.board.stadium else None
    replaces = next((each.name for each in part.forms(Replaces)), "")
    if replaces and not (current and current.name == replaces):
        game.run.breach(
            say("{card} can be played only in place of {replaces}.", card=card.name, replaces=replaces),
            _STADIUM,
        )
    if not replaces and _already_played(game, player, "Stadium", _STADIUM):
        game.run.breach(
            say("Player {player} has already played a Stadium this turn.", player=player), _STADIUM
        )
    if current and current.name == card.name:
        game.run.breach(say("{card} is already in play.", card=card.name), _STADIUM)
    cards = (card, *_other_half(game, player, card)) if part.has("comes in halves") else (card,)
    game.run.checked()
    if playing.is_thwarted(game, player, card):
        return
    moves.discard_stadium(game, "")
    board: Board = game.board
    for each in cards:
        board = zones.remove(board, Spot(player, "hand"), each)
    past = tuple(
        deed for deed in board.past if not (deed.what == "used" and deed.card and deed.card.kind == "Stadium")
    )
    stadium = Stadium(cards, player)
    text = say("Player {player} plays {card}.", player=player, card=card.name)
    game.run.change(board._replace(stadium=stadium, past=past), text, moves.stadium_source(stadium))


def _other_half(game: Game, player: Player, card: PokemonCard) -> list[PokemonCard]:
    """The halves are numbered one after the other, so one is odd and one is even."""

    def side_of(half: PokemonCard) -> int:
        return int("0" + "".join(filter(str.isdigit, half.number))) % 2

    hand = zones.without(game.board.side(player).hand, card)
    possible = [*hand.known, *(game.rules.cards.named(card.name) if hand.hides_cards else ())]
    others = [each for each in possible if each.name == card.name and side_of(each) != side_of(card)]
    if not others:
        game.run.breach(
            say("{card} needs both of its halves in the hand.", card=card.name),
            "pokemon:rules:trainers.two-part-stadium",
        )
    return others[:1]
