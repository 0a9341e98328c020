"""Other things that earlier lines may have meant, to try when a beat does not fit."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import PLAYERS, opponent
from judge.engine.pokemon.live.attempt import Attempt
from judge.engine.pokemon.live.plans import Plan
from judge.engine.pokemon.live.position import family, named
from judge.engine.pokemon.live.printings import modifier_between, moves_of
from judge.engine.pokemon.state.board import Pokemon

_MOST_DAMAGE_TRIED = 340


def suspects(attempt: Attempt) -> list[Pokemon]:
    """The Pokémon that a conflict is about, as they stood before the beat."""
    beat, board, misfit = attempt.beat, attempt.start.board, attempt.misfit
    ids = {each.figure.pokemon.id for each in attempt.comparer.disagreements if each.figure.pokemon}
    events = list(beat.events if attempt.objections else attempt.unexplained)
    if misfit.stray_cards or misfit.knock_outs or misfit.prizes:
        events += beat.of("knocked out")
    if misfit.unexplained or misfit.damage or misfit.prizes:
        ids |= {each.id for each in board.pokemon if each.active and beat.is_attack}
        events.append(beat.head)
    names = {name.key for event in events for name in (event.subject, event.target)}
    return [each for each in board.pokemon if each.id in ids or fold(each.card.name) in names]


def reprints(attempt: Attempt) -> Iterator[Plan]:
    """Another printing of a Pokémon involved, or of a bystander whose printings differ in an Ability."""
    start, context, involved = attempt.start, attempt.context, suspects(attempt)
    if not attempt.misfit._replace(stray_cards=0).is_conflict:
        return
    for pokemon in involved + [each for each in start.board.pokemon if each not in involved]:
        used = {
            move for piece, name, move in start.moves_seen if (piece, name) == (pokemon.id, pokemon.card.name)
        }
        for card in context.printings.others(pokemon.player, pokemon.card):
            matters = pokemon in involved or context.script(card).rules or context.script(pokemon.card).rules
            has_its_moves = used & moves_of(pokemon.card) <= moves_of(card)
            if matters and has_its_moves and _fits_the_hit(attempt, pokemon, card):
                yield Plan((f"read {pokemon.id} as {context.rules.write_card(card)}",))
    if attempt.misfit.damage and attempt.head.varies:
        yield from _discarded_reprints(attempt)


def _discarded_reprints(attempt: Attempt) -> Iterator[Plan]:
    """One name at a time, and then every name that has a printing in one set."""
    by_set: dict[str, list[str]] = defaultdict(list)
    for player in PLAYERS:
        for held in dict.fromkeys(attempt.start.board.side(player).discard.known):
            for card in attempt.context.printings.others(player, held):
                by_set[card.set].append(f"read {player} discard as {attempt.context.rules.write_card(card)}")
                yield Plan((by_set[card.set][-1],))
    yield from (Plan(tuple(changes)) for changes in by_set.values() if len(changes) > 1)


def _fits_the_hit(attempt: Attempt, pokemon: Pokemon, card: PokemonCard) -> bool:
    """The line says when Weakness or Resistance applied, so no printing may bring one in unannounced."""
    head, board = attempt.beat.head, attempt.start.board
    attacker, defender = board.active(attempt.beat.player), board.active(opponent(attempt.beat.player))
    if not (head.is_hit and pokemon.active and attacker and defender):
        return True
    if pokemon is attacker and fold(head.word) in moves_of(pokemon.card) - moves_of(card):
        return False
    pair = (card, defender.card) if pokemon is attacker else (attacker.card, card)
    return modifier_between(*pair) in (head.modifier, modifier_between(attacker.card, defender.card))


def shown_defender(attempt: Attempt) -> Iterator[Plan]:
    """The attack hit a Pokémon that the engine had on the Bench."""
    head = attempt.beat.head
    if head.is_hit and head in attempt.unexplained:
        for pokemon in named(attempt.start.board, head.owner, head.target, "bench"):
            yield Plan((f"judge makes {pokemon.id} active",), head.line)


def shown_cards(attempt: Attempt) -> Iterator[Plan]:
    """The log has cards leave a Pokémon that the engine had elsewhere, so they are fetched first."""
    start, context = attempt.start, attempt.context
    events = attempt.strays + [each for each in attempt.unexplained if each.kind == "detached"]
    holders = [named(start.board, each.owner, each.target) for each in events]
    uncertain = {**start.loose, **start.guessed}
    for choice in range(max(map(len, holders), default=0)):
        changes, line, taken = list[str](), 0, Counter[tuple[str, str]]()
        for event, twins in zip(events, holders, strict=True):
            for name in event.cards if twins else ():
                taker = sorted(twins, key=lambda each: not each.active)[choice % len(twins)]
                givers = [
                    each
                    for each in sorted(start.board.pokemon, key=lambda each: family(each) != family(taker))
                    if each.player == taker.player and each is not taker and each.id in uncertain
                    if sum(fold(card.name) == name.key for card in each.attached if card)
                    > taken[each.id, name.key]
                ]
                if not context.printings.card(taker.player, name, "Energy").is_pokemon:
                    card = context.write(taker.player, name, "Energy")
                    changes += [f"take {card} off {each.id}" for each in givers[:1]]
                    changes.append(f"judge attaches {card} to {taker.id}")
                    taken.update((each.id, name.key) for each in givers[:1])
                    line = uncertain.get(taker.id) or line or event.line
        if changes:
            yield Plan(tuple(changes), line)


def mix_ups(attempt: Attempt) -> Iterator[Plan]:
    """Damage or cards that were given to the wrong one of two Pokémon."""
    start, write = attempt.start, attempt.context.rules.write_card
    guessed = [each for each in start.board.pokemon if each.id in start.guessed]
    pairs = [
        (one, other)
        for one in suspects(attempt)
        for other in guessed
        if one in guessed and other is not one and other.player == one.player
    ]
    for one, other in pairs:
        kinds = {"damage": one.damage != other.damage, "cards": one.attached != other.attached}
        kinds["damage and cards"] = all(kinds.values())
        for what in (what for what, differs in kinds.items() if differs and family(one) == family(other)):
            yield Plan((f"exchange {what} of {one.id} and {other.id}",), start.guessed[one.id])
    for one, other in pairs if attempt.misfit.unexplained or attempt.misfit.damage else ():
        for giver, taker in ((other, one), (one, other)):
            for card in map(write, dict.fromkeys(filter(None, giver.attached))):
                changes = (f"take {card} off {giver.id}", f"judge attaches {card} to {taker.id}")
                yield Plan(changes, start.guessed[one.id])


def unseen_changes(attempt: Attempt) -> Iterator[Plan]:
    """What an unchecked line may have done without the log showing it."""
    board, loose, misfit = attempt.start.board, attempt.start.loose, attempt.misfit
    if not (misfit.unexplained or misfit.damage or misfit.prizes):
        return
    changes = {}
    for player in PLAYERS:
        changes[f"{player} discard"] = [f"forget {player} discard"]
        changes[f"{player} hand"] = [f"forget {player} hand"]
        changes[f"{player} prizes"] = [f"judge sets {player} prizes to {left}" for left in range(1, 7)]
        changes[f"{player} bench"] = [f"judge removes {each.id} to hand" for each in board.bench(player)]

    involved = suspects(attempt) if misfit.damage or misfit.unexplained else []
    for pokemon in board.pokemon if misfit.damage else involved:
        changes[pokemon.id] = list(_unseen_on(attempt, pokemon, is_involved=pokemon in involved))
    for key in sorted(changes.keys() & loose.keys()):
        yield from (Plan((change,), loose[key], bool(misfit.damage)) for change in changes[key])


def _unseen_on(attempt: Attempt, pokemon: Pokemon, *, is_involved: bool) -> Iterator[str]:
    write, board = attempt.context.rules.write_card, attempt.start.board
    yield from (f"take {write(card)} off {pokemon.id}" for card in dict.fromkeys(pokemon.attached) if card)
    if is_involved:
        energy = (
            card for each in board.pokemon if each.player == pokemon.player for card in each.energy.known
        )
        yield from (f"judge attaches {write(card)} to {pokemon.id}" for card in dict.fromkeys(energy))
    if is_involved and attempt.misfit.damage and attempt.head.varies:
        most = min(attempt.context.script(pokemon.card).hp, _MOST_DAMAGE_TRIED)
        yield from (f"judge sets damage of {pokemon.id} to {damage}" for damage in range(0, most, 10))
