"""After every effect: triggers, Knock Outs, Prizes, the win, and then a new Active Pokémon."""

from foundation.languages.marking import say, say_n, sentences
from judge.engine.kernel.questions import how_many, yes_or_no
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.mechanics import (
    choices,
    figures,
    moves,
    standing,
    testimony,
    triggers,
    upkeep,
    winning,
    zones,
)
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening
from judge.engine.pokemon.vocabulary.reactions import Cancel, Prizes

_KNOCK_OUT = "pokemon:rules:knock-out"
_PRIZES = "pokemon:rules:knock-out.prizes"
_PROMOTE = "pokemon:rules:knock-out.promote"
_LEAVING = {"hand": "pokemon:ruling:2307", "lost": zones.LOST_ZONE}
_MOST_ROUNDS = 50


def settle(game: Game, *, in_doubt: bool = False) -> None:
    """`in_doubt` is whether unmodelled text had a part in what has just happened."""
    for _ in range(_MOST_ROUNDS):
        owed = _knock_out_the_fallen(game, in_doubt)
        # The player whose turn is next takes Prizes, and promotes, first.
        players = (opponent(game.board.turn), game.board.turn)
        for player in players:
            for fallen, worth in testimony.prizes(game, player, owed):
                if worth:
                    taken = zones.take_prizes(game, player, worth, fallen.card.name)
                    triggers.announce_prizes(game, player, taken)
        triggers.resolve_pending(game)
        _promote_or_end(game, [player for player in players if player in game.needs_active()])
        if not game.pending and not any(_has_fallen(game, each) for each in game.board.pokemon):
            return
    game.run.give_up(say("Knock Outs keep following one another"))


def prizes_for(game: Game, pokemon: Pokemon) -> int:
    """What a lethal blow gives, with nothing else that answers the Knock Out being resolved."""
    worth = figures.prize_value(pokemon.card) + game.extra_prizes.pop(pokemon.id, 0)
    fall = Happening(pokemon, game.blows[pokemon.id], amount=worth)
    for fired in triggers.answering(game, "is Knocked Out", fall):
        if any(isinstance(term, Prizes | Cancel) for term in fired.effect.walk()):
            fired.resolve()
    return _worth(game, pokemon, fall, in_doubt=False)


def _knock_out_the_fallen(game: Game, in_doubt: bool) -> list[tuple[Pokemon, int]]:
    owed: list[tuple[Pokemon, int]] = []
    while True:
        triggers.resolve_pending(game)
        upkeep.enforce_limits(game)
        fallen = [each for each in game.board.pokemon if _is_knocked_out(game, each, in_doubt)]
        fallen = testimony.knock_outs(game, fallen)
        if not fallen:
            break
        falls = [_fall(game, each) for each in fallen]
        # Every trigger is noted before any card leaves, and so a Pokémon answers its own Knock Out.
        game.pending += [each for fall in falls for each in triggers.answering(game, "is Knocked Out", fall)]
        triggers.resolve_pending(game)
        owed += [
            (pokemon, _worth(game, pokemon, fall, in_doubt))
            for pokemon, fall in zip(fallen, falls, strict=True)
        ]
        for pokemon, fall in zip(fallen, falls, strict=True):
            if gone := game.board.get(pokemon.id):
                source = _LEAVING.get(fall.goes_to, _KNOCK_OUT)
                text = say(
                    "{gone} goes {where}, and anything attached to it is discarded.",
                    gone=gone,
                    where=zones.LANDINGS[fall.goes_to],
                )
                game.run.change(moves.leaving(game.board, gone, fall.goes_to, "discard"), text, source)
    for blow in game.blows.values():
        if (survivor := game.board.get(blow.target.id)) and survivor.active:
            left = figures.remaining_hp(game, survivor)
            game.note(
                say("{survivor} has {left} HP left, so it is not Knocked Out.", survivor=survivor, left=left),
                _KNOCK_OUT,
            )
    game.blows.clear()
    return owed


def _has_fallen(game: Game, pokemon: Pokemon) -> bool:
    if pokemon.id in game.doomed:
        return True
    return (
        pokemon.id not in game.spared and pokemon.damage > 0 and pokemon.damage >= figures.hp(game, pokemon)
    )


def _is_knocked_out(game: Game, pokemon: Pokemon, in_doubt: bool) -> bool:
    fallen, source = _has_fallen(game, pokemon), "pokemon:rules:knock-out.hp"
    doubtful = fallen or (in_doubt and pokemon.id in game.blows and pokemon.id not in game.spared)
    if not doubtful or pokemon.id in game.doomed or not standing.unmodelled(game):
        return fallen
    state = say(
        "{pokemon} has {damage} damage, and {hp} HP by the modelled text.",
        pokemon=pokemon,
        damage=pokemon.damage,
        hp=figures.hp(game, pokemon),
    )
    ruled = game.ask(
        yes_or_no(
            "knocked out", sentences(state, say("Given the rest, is it Knocked Out?")), source, manual=True
        )
    )
    if ruled != fallen:
        text = (
            say("The judge rules that {pokemon} is Knocked Out.", pokemon=pokemon)
            if ruled
            else say("The judge rules that {pokemon} is not Knocked Out.", pokemon=pokemon)
        )
        game.note(text, source, "judge")
    if not ruled:
        game.spared.add(pokemon.id)
    return ruled


def _fall(game: Game, pokemon: Pokemon) -> Happening:
    blow = game.blows.get(pokemon.id)
    blow = blow if blow and blow.lethal else None
    game.note(say("{pokemon} is Knocked Out.", pokemon=pokemon), _KNOCK_OUT)
    game.record(pokemon.player, "was Knocked Out", pokemon)
    if blow:
        game.record(pokemon.player, "fell to damage", pokemon)
    game.doomed.discard(pokemon.id)
    worth = figures.prize_value(pokemon.card) + game.extra_prizes.pop(pokemon.id, 0)
    return Happening(pokemon, blow, amount=worth)


def _worth(game: Game, fallen: Pokemon, fall: Happening, in_doubt: bool) -> int:
    worth = 0 if fall.cancelled else max(0, fall.amount)
    if in_doubt or standing.unmodelled(game):
        prompt = say_n(
            "By the modelled text {fallen} gives {count} Prize card. How many here?",
            "By the modelled text {fallen} gives {count} Prize cards. How many here?",
            worth,
            fallen=fallen,
        )
        presumed = None if in_doubt else worth
        worth = game.ask(how_many("prizes given", prompt, _PRIZES, (0, 6), presumed=presumed, manual=True))
    if not worth:
        game.note(say("No Prize card is taken for {card}.", card=fallen.card.name), _PRIZES)
    game.fallen.append((fallen, worth))
    return worth


def _promote_or_end(game: Game, emptied: list[Player]) -> None:
    ways = winning.ways_by_prizes(game)
    # A lone winner on Prizes needs no promotion, unless they too may have no Pokémon left.
    if sum(map(bool, ways.values())) != 1 or any(ways[player] for player in emptied):
        for player in emptied:
            if not _promote(game, player):
                ways[opponent(player)].append(say("Player {player} has no Pokémon in play", player=player))
    winning.end_if_won(game, ways)


def _promote(game: Game, player: Player) -> bool:
    """An empty Bench decides the game, so it is asked about and never assumed."""
    bench, whole = game.board.bench(player), game.board.side(player).whole_bench
    chosen = None
    if bench or not whole:
        prompt = say("Which Benched Pokémon does Player {player} promote?", player=player)
        newcomer = None if whole else (player, lambda each: True)
        chosen = choices.pokemon(game, f"{player} promotes", prompt, _PROMOTE, bench, newcomer=newcomer)
    if chosen is None:
        game.note(say("Player {player} has no Pokémon left in play.", player=player), "pokemon:rules:winning")
        return False
    moves.make_active(
        game,
        chosen,
        say("Player {player} promotes {chosen} to the Active Spot.", player=player, chosen=chosen),
        _PROMOTE,
    )
    return True
