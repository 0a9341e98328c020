"""After an attack: Knock Outs, Prizes, winning and promotion."""

from typing import TYPE_CHECKING, NamedTuple

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Option, Question, how_many, yes_or_no
from judge.engine.kernel.run import Finished, Run
from judge.engine.kernel.steps import Player, count_of, opponent
from judge.engine.pokemon.board import Board, Pokemon

if TYPE_CHECKING:
    from judge.engine.pokemon.rules import PokemonRules

_PRIZES = "pokemon:rules:knock-out.prizes"
_PROMOTE = "pokemon:rules:knock-out.promote"


class Doubts(NamedTuple):
    """What unmodelled text may have changed, so that the printed figures do not decide it."""

    hp: frozenset[str] = frozenset()
    """The ids of Pokémon that may have less HP than is printed."""
    prizes: bool = False


def prize_value(card: PokemonCard) -> int:
    tags = set(card.tags)
    if tags & {"VMAX", "TAG TEAM", "V-UNION"} or {"MEGA", "ex"} <= tags:
        return 3
    return 2 if tags & {"ex", "EX", "GX", "V", "VSTAR"} or card.kind == "LEGEND" else 1


def settle(rules: "PokemonRules", run: Run[Board], doubts: Doubts) -> None:
    text_in_play = bool(run.board.unmodelled())
    fallen = [each for each in run.board.pokemon if each.damage and _is_knocked_out(run, each, doubts)]
    for each in fallen:
        text = f"{each} is Knocked Out, and is discarded with everything attached to it."
        run.change(run.board.discarding(each), text, "pokemon:rules:knock-out")
    for each in fallen:
        _take_prizes(run, each, text_in_play, doubts)
    # The player whose turn is next promotes first.
    players = (opponent(run.board.turn), run.board.turn)
    emptied = [player for player in players if any(each.active and each.player == player for each in fallen)]
    ways_to_win = {player: int(run.board.side(player).prizes == 0) for player in players}
    # A lone winner on Prizes needs no promotion, unless they too may have no Pokémon left.
    if sum(ways_to_win.values()) != 1 or any(ways_to_win[player] for player in emptied):
        for player in emptied:
            ways_to_win[opponent(player)] += not _promote(rules, run, player)
    _end_if_won(run, ways_to_win)


def _is_knocked_out(run: Run[Board], pokemon: Pokemon, doubts: Doubts) -> bool:
    source = "pokemon:rules:knock-out.hp"
    if pokemon.id in doubts.hp or (pokemon.damage >= pokemon.hp and run.board.unmodelled()):
        state = f"{pokemon} has {pokemon.damage} damage and a printed {pokemon.hp} HP."
        prompt = f"{state} Given the text in play, is it Knocked Out?"
        fallen = run.ask(yes_or_no("knocked out", prompt, source, manual=True))
        if not fallen or pokemon.damage < pokemon.hp:
            run.note(
                f"The judge rules that {pokemon} is {'not ' * (not fallen)}Knocked Out.", source, "judge"
            )
        return fallen
    if pokemon.damage < pokemon.hp and pokemon.active and pokemon.player != run.board.turn:
        run.note(
            f"{pokemon} has {pokemon.hp - pokemon.damage} HP left, so it is not Knocked Out.",
            "pokemon:rules:knock-out",
        )
    return pokemon.damage >= pokemon.hp


def _take_prizes(run: Run[Board], fallen: Pokemon, text_in_play: bool, doubts: Doubts) -> None:
    taker, worth = opponent(fallen.player), prize_value(fallen.card)
    if text_in_play or doubts.prizes:
        presumed = None if doubts.prizes else worth
        prompt = f"{fallen} normally gives {count_of(worth, 'Prize card')}. How many here?"
        worth = run.ask(how_many("prizes given", prompt, _PRIZES, (0, 6), presumed=presumed, manual=True))
    side = run.board.side(taker)
    left = side.prizes
    if left is None:
        prompt = f"How many Prize cards does Player {taker} have left, before taking any?"
        left = run.ask(how_many(f"{taker} prizes", prompt, _PRIZES, (1, 6)))
    taken = min(worth, left)
    cards = count_of(taken, "Prize card")
    text = f"Player {taker} takes {cards} for {fallen.card.name}, leaving {left - taken}."
    seen = f"Player {taker} saw {cards}." if taken else ""
    run.change(run.board.with_side(taker, side._replace(prizes=left - taken)), text, _PRIZES, seen=seen)


def _promote(rules: "PokemonRules", run: Run[Board], player: Player) -> bool:
    """An empty Bench decides the game, so it is asked about and never assumed."""

    def not_entered(text: str) -> Option[Pokemon | None]:
        card = rules.find_card(text)
        if not card.stats.hp:
            raise UnreadableError(f"{card.name} has no HP, so it cannot be promoted.")
        return Option(text, Pokemon(run.board.next_id(player), card, player))

    options: list[Option[Pokemon | None]] = [each.option for each in run.board.bench(player)]
    if not options:
        options.append(Option("none", None, "None: the Bench is empty"))
    prompt = f"Which Benched Pokémon does Player {player} promote?"
    chosen = run.ask(
        Question(f"{player} promotes", prompt, _PROMOTE, options, "card", not_entered, owner=player)
    )
    if chosen is None:
        run.note(f"Player {player} has no Pokémon left in play.", "pokemon:rules:winning")
        return False
    others = tuple(each for each in run.board.pokemon if each.id != chosen.id)
    board = run.board._replace(pokemon=(*others, chosen._replace(active=True)))
    run.change(board, f"Player {player} promotes {chosen} to the Active Spot.", _PROMOTE)
    return True


def _end_if_won(run: Run[Board], ways_to_win: dict[Player, int]) -> None:
    winners = [player for player, ways in ways_to_win.items() if ways and ways == max(ways_to_win.values())]
    source = "pokemon:rules:winning.simultaneous" if all(ways_to_win.values()) else "pokemon:rules:winning"
    if len(winners) > 1:
        text = "Both players have won in as many ways, so a tiebreaker game decides."
        run.change(run.board._replace(result="Tiebreaker game"), text, source)
    elif winners:
        how = (
            "has taken every Prize card"
            if run.board.side(winners[0]).prizes == 0
            else "has the only Pokémon in play"
        )
        result = f"Player {winners[0]} wins"
        run.change(
            run.board._replace(result=result), f"Player {winners[0]} {how}, and wins the game.", source
        )
    if winners:
        raise Finished
