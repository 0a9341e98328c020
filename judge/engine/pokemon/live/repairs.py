"""Other things that earlier lines may have meant, to try when a beat does not fit."""

from collections.abc import Iterator

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import PLAYERS, opponent
from judge.engine.pokemon.board import Pokemon
from judge.engine.pokemon.live.attempt import Attempt, Plan
from judge.engine.pokemon.live.events import Name
from judge.engine.pokemon.live.position import family
from judge.engine.pokemon.live.printings import moves_of


def suspects(attempt: Attempt) -> list[Pokemon]:
    """The Pokémon that a conflict is about, as they stood before the beat."""
    beat, board = attempt.beat, attempt.start.board
    ids = {each.figure.pokemon.id for each in attempt.comparer.disagreements if each.figure.pokemon}
    misfit = attempt.misfit
    events = attempt.unexplained + beat.of("knocked out") * bool(
        misfit.stray_cards or misfit.knock_outs or misfit.prizes
    )
    names = {name.key for event in events for name in (event.subject, event.target)}
    if misfit.unexplained or misfit.damage:
        names |= {
            name.key
            for event in beat.events
            for name in (event.subject, event.target)
            if attempt.objections or event is beat.head
        }
        ids |= {each.id for each in board.pokemon if each.active and beat.is_attack}
    return [each for each in board.pokemon if each.id in ids or fold(each.card.name) in names]


def reprints(attempt: Attempt) -> Iterator[Plan]:
    """Another printing of a Pokémon involved, or of a bystander whose printings differ in an Ability."""
    start, context, involved = attempt.start, attempt.context, suspects(attempt)
    misfit = attempt.misfit
    reaches_further = misfit.damage or misfit.prizes or misfit.unexplained or misfit.knock_outs
    for pokemon in involved + [
        each for each in start.board.pokemon if each not in involved and reaches_further
    ]:
        name = Name(pokemon.card.name, fold(pokemon.card.name))
        used = {move for piece, card, move in start.moves_seen if (piece, card) == (pokemon.id, name.text)}
        for card in context.printings.others(pokemon.player, name, pokemon.card):
            matters = pokemon in involved or context.script(card).rules or context.script(pokemon.card).rules
            if (
                matters
                and used & moves_of(pokemon.card) <= moves_of(card)
                and _fits_the_hit(attempt, pokemon, card)
            ):
                yield Plan((f"read {pokemon.id} as {context.rules.write_card(card)}",))


def _fits_the_hit(attempt: Attempt, pokemon: Pokemon, card: PokemonCard) -> bool:
    """The line says when Weakness or Resistance applied, so no printing may bring one in unannounced."""
    head, board = attempt.beat.head, attempt.start.board
    attacker, defender = board.active(attempt.beat.player), board.active(opponent(attempt.beat.player))
    if not (head.is_hit and pokemon.active and attacker and defender):
        return True
    if pokemon is attacker and fold(head.word) in moves_of(pokemon.card) - moves_of(card):
        return False
    pair = (card, defender.card) if pokemon is attacker else (attacker.card, card)
    return _modifier(*pair) in (head.modifier, _modifier(attacker.card, defender.card))


def _modifier(attacker: PokemonCard, defender: PokemonCard) -> str:
    kinds = {"Weakness": defender.stats.weaknesses, "Resistance": defender.stats.resistances}
    return next(
        (kind for kind, found in kinds.items() if any(each.type in attacker.types for each in found)), ""
    )


def mix_ups(attempt: Attempt) -> Iterator[Plan]:
    """Damage or cards that were given to the wrong one of two related Pokémon."""
    start, write = attempt.start, attempt.context.rules.write_card
    for pokemon in suspects(attempt):
        for other in start.board.pokemon if (line := start.guessed.get(pokemon.id)) else ():
            if other is pokemon or other.id not in start.guessed or other.player != pokemon.player:
                continue
            assert line
            for what in ("damage", "cards", "damage and cards") if family(other) == family(pokemon) else ():
                yield Plan((f"exchange {what} of {pokemon.id} and {other.id}",), line)
            for giver, taker in ((pokemon, other), (other, pokemon)):
                for card in map(write, dict.fromkeys(filter(None, giver.attached))):
                    yield Plan((f"take {card} off {giver.id}", f"judge attaches {card} to {taker.id}"), line)


def unseen_changes(attempt: Attempt) -> Iterator[Plan]:
    """What an unchecked line may have done without the log showing it."""
    start, misfit, write = attempt.start, attempt.misfit, attempt.context.rules.write_card
    board, loose = start.board, start.loose
    if not (misfit.unexplained or misfit.damage or misfit.prizes):
        return
    for player in PLAYERS:
        if line := loose.get(f"{player} discard"):
            yield Plan((f"forget {player} discard",), line)
        for number in range(1, 7) if (line := loose.get(f"{player} prizes")) else ():
            yield Plan((f"judge sets {player} prizes to {number}",), line or 0)
        for benched in board.bench(player) if (line := loose.get(f"{player} bench")) else ():
            yield Plan((f"judge removes {benched.id} to hand",), line or 0)
    involved = suspects(attempt)
    for pokemon in involved + [each for each in board.pokemon if each not in involved and misfit.damage]:
        if not (line := loose.get(pokemon.id)):
            continue
        for card in map(write, dict.fromkeys(filter(None, pokemon.attached))):
            yield from (Plan((f"take {card} off {pokemon.id}",) * copies, line) for copies in (1, 2))
        energy = (
            card for each in board.pokemon if each.player == pokemon.player for card in each.energy.known
        )
        for card in map(write, dict.fromkeys(energy)) if pokemon in involved else ():
            yield Plan((f"judge attaches {card} to {pokemon.id}",), line)
        for damage in (
            range(0, attempt.context.script(pokemon.card).hp, 10)[:35]
            if misfit.damage and pokemon in involved
            else ()
        ):
            yield Plan((f"judge sets damage of {pokemon.id} to {damage}",), line)
