"""The sentences that a player's actions are written in, and which of them a board offers."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.phrases import CARD, CONCEDE, END, PIECE, PLAYER, Phrase, Slot, Words
from judge.engine.kernel.rules import Offer
from judge.engine.kernel.sayings import already_over
from judge.engine.kernel.steps import Player, as_player, opponent
from judge.engine.pokemon.actions import attack, playing, retreating, setting_up, trainers, turns, using
from judge.engine.pokemon.mechanics import knock_outs, winning
from judge.engine.pokemon.mechanics.earlier_effects import settle_earlier_effects
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.vocabulary.forms import Usable

_ATTACK = Slot("attack", "Attack's name", "text")
_ABILITY = Slot("ability", "Ability's name", "text")

ATTACK = Phrase("attack", "Attack", "{player} attacks with {attack}", (PLAYER, _ATTACK))
WORK_OUT = Phrase("work-out", "Work out an attack's damage", "{player} works out {attack}", (PLAYER, _ATTACK))
PLAY = Phrase(
    "play", "Play a Trainer or a Basic Pokémon", "{player} plays {card}", (PLAYER, CARD), common=True
)
ATTACH = Phrase(
    "attach-card",
    "Attach Energy or a Tool",
    "{player} attaches {card} to {piece}",
    (PLAYER, CARD, PIECE),
    common=True,
)
EVOLVE = Phrase(
    "evolve", "Evolve", "{player} evolves {piece} into {card}", (PLAYER, PIECE, CARD), common=True
)
RETREAT = Phrase("retreat", "Retreat", "{player} retreats for {piece}", (PLAYER, PIECE))
STADIUM = Phrase("stadium", "Use the Stadium", "{player} uses the Stadium", (PLAYER,))
FROM_HAND = Phrase(
    "from-hand",
    "Use an Ability from the hand",
    "{player} reveals {card} to use {ability}",
    (PLAYER, CARD, _ABILITY),
)
ABILITY = Phrase("ability", "Use an Ability", "{player} has {piece} use {ability}", (PLAYER, PIECE, _ABILITY))
FOSSIL = Phrase("fossil", "Discard a Fossil from play", "{player} discards {piece}", (PLAYER, PIECE))
DRAW = Phrase("draw", "Draw for the turn", "{player} draws for the turn", (PLAYER,))
SET_UP = Phrase("set-up", "Set the game up", "the game is set up")


def _play(game: Game, player: Player, words: Words) -> None:
    trainers.play(game, player, game.rules.find_card(words["card"]))


def _attach(game: Game, player: Player, words: Words) -> None:
    playing.attach_from_hand(
        game, player, game.rules.find_card(words["card"]), playing.own(game, player, words["piece"])
    )


def _evolve(game: Game, player: Player, words: Words) -> None:
    playing.evolve_from_hand(
        game, player, playing.own(game, player, words["piece"]), game.rules.find_card(words["card"])
    )


def _from_hand(game: Game, player: Player, words: Words) -> None:
    using.use_from_hand(game, player, game.rules.find_card(words["card"]), words["ability"])


def _ability(game: Game, player: Player, words: Words) -> None:
    using.use_ability(game, player, playing.own(game, player, words["piece"]), words["ability"])


_IN_A_TURN: Mapping[Phrase, Callable[[Game, Player, Words], None]] = {
    ATTACK: lambda game, player, words: attack.attack(game, player, words["attack"]),
    PLAY: _play,
    ATTACH: _attach,
    EVOLVE: _evolve,
    RETREAT: lambda game, player, words: retreating.retreat(
        game, player, playing.own(game, player, words["piece"])
    ),
    STADIUM: lambda game, player, words: using.use_stadium(game, player),
    FROM_HAND: _from_hand,
    ABILITY: _ability,
    FOSSIL: lambda game, player, words: using.discard_fossil(game, playing.own(game, player, words["piece"])),
    DRAW: lambda game, player, words: None,
    END: lambda game, player, words: None,
}
ACTIONS = (WORK_OUT, *_IN_A_TURN, CONCEDE, SET_UP)


def perform(game: Game, phrase: Phrase, words: Words) -> None:
    if phrase is SET_UP:
        game.run.checked()
        setting_up.set_up(game)
        return
    player = as_player(words["player"])
    if game.board.result:
        game.run.breach(already_over(game.board.result), "pokemon:rules:winning")
    if phrase is CONCEDE:
        winning.win(
            game, opponent(player), say("Player {player} concedes", player=player), "pokemon:tournament:5.4"
        )
    if phrase is WORK_OUT:
        attack.work_out(game, player, words["attack"])
        return
    if phrase is not END:
        settle_earlier_effects(game)
    if player != game.board.turn:
        game.run.breach(say("It is Player {player}'s turn.", player=game.board.turn), "pokemon:rules:turn")
    if phrase is DRAW and not game.board.draw_due:
        game.run.breach(
            say("Player {player} has already drawn for this turn.", player=player), "pokemon:rules:turn.draw"
        )
        game.learn(game.board._replace(draw_due=True))
    if phrase in (DRAW, END):
        game.run.checked()
    turns.draw_if_due(game)
    _IN_A_TURN[phrase](game, player, words)
    knock_outs.settle(game)
    if phrase in (ATTACK, END) or game.turn_ends:
        turns.end_turn(
            game, "pokemon:rules:attack.ends-turn" if phrase is ATTACK else "pokemon:rules:turn.end"
        )


def possible_actions(game: Game) -> Iterator[Offer]:
    board, player = game.board, game.board.turn
    if board.result:
        return
    if not board.pokemon:
        yield Offer(SET_UP.write(), SET_UP.label)
        return
    if (attacker := board.active(player)) and board.active(opponent(player)):
        moves = (
            game.if_known(lambda: attack.available_moves(game, attacker))
            or game.rules.library.script(attacker.card).moves
        )
        for name in dict.fromkeys(each.attack.name for each in moves):
            yield Offer(ATTACK.write(player=player, attack=name), f"{attacker} uses {name}")
            yield Offer(WORK_OUT.write(player=player, attack=name), f"Only the damage of {name}")
    yield from _on_the_table(game, player)
    for card in dict.fromkeys(board.side(player).hand.known):
        yield from plays_of(game, card)
    if board.draw_due:
        yield Offer(DRAW.write(player=player), DRAW.label)
    yield Offer(END.write(player=player), END.label)


def _on_the_table(game: Game, player: Player) -> Iterator[Offer]:
    board, script = game.board, game.rules.library.script
    for pokemon in board.pokemon:
        if pokemon.player != player:
            continue
        piece = pokemon.option.value
        for part in script(pokemon.card).abilities:
            if part.reading is None or (part.forms(Usable) and not part.has("is used from the hand")):
                yield Offer(
                    ABILITY.write(player=player, piece=piece, ability=part.name),
                    f"{pokemon} uses {part.name}",
                )
        if not pokemon.active and board.active(player):
            yield Offer(RETREAT.write(player=player, piece=piece), f"Retreat for {pokemon}")
        if script(pokemon.card).is_fossil:
            yield Offer(FOSSIL.write(player=player, piece=piece), f"Discard {pokemon}")
    if board.stadium and ((own := script(board.stadium.card).own).reading is None or own.forms(Usable)):
        yield Offer(STADIUM.write(player=player), f"Use {own.name}")


def plays_of(game: Game, card: PokemonCard) -> Iterator[Offer]:
    player = game.board.turn
    mine = [each for each in game.board.pokemon if each.player == player]
    written = game.rules.write_card(card)
    if card.category == "Energy" or card.kind == "Tool":
        for each in mine:
            yield Offer(
                ATTACH.write(player=player, card=written, piece=each.option.value),
                f"Attach {card.name} to {each}",
            )
    elif card.is_basic_pokemon or not card.is_pokemon:
        yield Offer(PLAY.write(player=player, card=written), f"Play {card.name}")
    for each in mine if card.is_pokemon and card.stats.evolves_from else ():
        if game.if_known(partial(playing.evolves_into, game, each, card)) is not False:
            yield Offer(
                EVOLVE.write(player=player, card=written, piece=each.option.value),
                f"Evolve {each} into {card.name}",
            )
    for part in game.rules.library.script(card).abilities:
        if part.has("is used from the hand"):
            yield Offer(
                FROM_HAND.write(player=player, card=written, ability=part.name),
                f"{card.name} uses {part.name}",
            )
