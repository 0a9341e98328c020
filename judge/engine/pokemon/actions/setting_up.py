"""From two shuffled decks to the first turn."""

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say, say_n
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Option, Question, how_many, yes_or_no
from judge.engine.kernel.sayings import NO_MORE, not_in_hand
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.pokemon.mechanics import zones
from judge.engine.pokemon.state.board import BENCH_SIZE, NO_CARDS, Board, Side
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Located, Spot

_SETUP = "pokemon:rules:setup"
_MULLIGAN = "pokemon:rules:setup.mulligan"
_HAND = 7


def set_up(game: Game) -> None:
    old = game.board
    if old.pokemon:
        raise UnreadableError(say("A game is set up from a board with no Pokémon in play."))
    players = (old.turn, opponent(old.turn))
    size = 60 if old.prize_total == 6 else 40
    a, b = (
        Side(
            NO_CARDS,
            side.deck.counted(size) if side.deck.more else side.deck,
            NO_CARDS,
            NO_CARDS,
            NO_CARDS,
            ordered=side.ordered,
            whole_bench=True,
        )
        for side in (old.a, old.b)
    )
    fresh = Board(
        old.turn,
        a,
        b,
        opening=(1, 1),
        watched_from=-2,
        prize_total=old.prize_total,
        tiebreaker=old.tiebreaker,
    )
    game.run.change(
        fresh,
        say("After the coin flip, Player {player} goes first.", player=old.turn),
        "pokemon:rules:setup.coin-flip",
    )
    mulligans = {player: _opening_hand(game, player) for player in players}
    for player in players:
        _place(game, player, "active")
        while len(game.board.bench(player)) < BENCH_SIZE and _place(game, player, "bench"):
            pass
        prizes = zones.blind(game, Spot(player, "deck"), old.prize_total, f"{player} sets aside", "prizes")
        text = say_n(
            "Player {player} sets aside {count} Prize card.",
            "Player {player} sets aside {count} Prize cards.",
            len(prizes),
            player=player,
        )
        source = _SETUP if old.prize_total == 6 else "pokemon:tcg:5"
        game.run.change(zones.moved(game.board, prizes, "prizes"), text, source)
    for player in players:
        if (extra := mulligans[opponent(player)] - mulligans[player]) > 0:
            prompt = say(
                "Player {player} may draw up to {extra} for the opponent's extra mulligans. How many?",
                player=player,
                extra=extra,
            )
            number = game.ask(how_many(f"{player} extra cards", prompt, _MULLIGAN, (0, extra)))
            zones.draw(game, player, number, say("For mulligans"), _MULLIGAN)
            while number and len(game.board.bench(player)) < BENCH_SIZE and _place(game, player, "bench"):
                number -= 1
    game.run.change(
        game.board._replace(draw_due=True), say("Both players turn their Pokémon face up."), _SETUP
    )


def _opening_hand(game: Game, player: Player) -> int:
    """Gives the number of mulligans."""
    mulligans = 0
    while True:
        zones.draw(game, player, _HAND, say("For the opening hand"), _SETUP)
        hand = game.board.side(player).hand
        if any(card.is_basic_pokemon for card in hand.known):
            return mulligans
        in_doubt = hand.hides_cards or any(_may_start(game, card, "active") for card in hand.known)
        prompt = say("Does Player {player} take a mulligan, having no Basic Pokémon?", player=player)
        if in_doubt and not game.ask(yes_or_no(f"{player} mulligan", prompt, _MULLIGAN)):
            return mulligans
        mulligans += 1
        board = zones.moved(game.board, [Located(Spot(player, "hand"), card) for card in hand.cards], "deck")
        text = say(
            "Player {player} shows a hand with no Basic Pokémon and shuffles it back: mulligan {mulligans}.",
            player=player,
            mulligans=mulligans,
        )
        game.run.change(
            board, text, _MULLIGAN, seen=say("Both players saw Player {player}'s hand.", player=player)
        )


def _may_start(game: Game, card: PokemonCard, spot: str) -> bool:
    by_its_text = spot == "active" and game.rules.library.script(card).has("may start as the Active Pokémon")
    return card.is_basic_pokemon or by_its_text


def _place(game: Game, player: Player, spot: str) -> bool:
    hand = game.board.side(player).hand

    def objection(card: PokemonCard) -> Breach | None:
        if not hand.may_hold(card):
            return Breach(not_in_hand(card.name, player), _SETUP)
        source = _SETUP if card.is_pokemon else "pokemon:rules:setup.fossils"
        return (
            None
            if _may_start(game, card, spot)
            else Breach(say("{card} is not a Basic Pokémon.", card=card.name), source)
        )

    def named(text: str) -> Option[PokemonCard | None]:
        card = game.read_pokemon(text)
        return Option(text, card, barred=objection(card))

    script = game.rules.library.script
    options = [
        zones.card_option(game, card, objection(card))
        for card in dict.fromkeys(hand.known)
        if script(card).hp
    ]
    options += [Option("none", None, NO_MORE)] * (spot == "bench")
    legal = [each for each in options if not each.barred]
    question = Question(
        f"{player} starts with" if spot == "active" else f"{player} benches",
        say("Which Pokémon does Player {player} put in the Active Spot?", player=player)
        if spot == "active"
        else say("Which Pokémon does Player {player} put on the Bench?", player=player),
        _SETUP,
        options,
        "card",
        named,
        presumed=legal[0] if len(legal) == 1 and not hand.hides_cards else None,
        owner=player,
    )
    if card := game.ask(question):
        board = zones.remove(game.board, Spot(player, "hand"), card).adding(card, player)
        # Both Active Pokémon are turned up together, and the first player's Ability counts as the earlier.
        new = board.pokemon[-1]._replace(active=spot == "active")
        game.run.applied.update(
            (part.name, card.function) for part in script(card).abilities if not card.is_basic_pokemon
        )
        game.run.change(
            board.with_pokemon(new),
            say("Player {player} starts {new} in the Active Spot.", player=player, new=new)
            if new.active
            else say("Player {player} starts {new} on the Bench.", player=player, new=new),
            _SETUP,
        )
    return card is not None
