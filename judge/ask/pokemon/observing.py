"""What an action did, and how the Pokémon stood, as facts that two runs can be compared by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.engine.kernel.run import Stopped
from judge.engine.kernel.steps import PLAYERS, Step
from judge.engine.pokemon.mechanics import costs, figures, standing
from judge.engine.pokemon.state.board import Board, Pokemon
from judge.engine.pokemon.state.game import Game

ATTACK_ENDS = "pokemon:rules:attack.ends-turn"
FIGURES = ("hp", "retreat", "weakness", "types", "silenced", "provides", "cost", "room")
"""The kinds of fact that say how things stand, and not what happened."""
_ATTACK_DAMAGE = "pokemon:rules:damage"
_NOT_AN_EFFECT = ("pokemon:rules:turn.draw", "pokemon:rules:knock-out.promote")
_PRIZES = "pokemon:rules:knock-out.prizes"
_FALLING = ("pokemon:rules:knock-out", "pokemon:ruling:2307", "pokemon:rules:zones.lost-zone")


class Fact(NamedTuple):
    kind: str
    who: str
    """A Pokémon's id, or a player."""
    detail: str = ""


Facts = dict[Fact, int]


def happenings(start: Board, steps: Sequence[Step[Board]]) -> tuple[Facts, dict[Fact, Step[Board]]]:
    """Each fact with its amount, and the step at which it first came about."""
    amounts: Counter[Fact] = Counter()
    first: dict[Fact, Step[Board]] = {}
    before = start
    for step in steps:
        if step.board is not before and step.source not in _NOT_AN_EFFECT:
            for fact, amount in _changes(before, step):
                amounts[fact] += amount
                first.setdefault(fact, step)
        before = step.board
    return dict(amounts), first


def _changes(before: Board, step: Step[Board]) -> Iterator[tuple[Fact, int]]:
    after = step.board
    for old in before.pokemon:
        if (new := after.get(old.id)) is None:
            yield Fact("knocked out" if step.source in _FALLING else "removed", old.id), 1
        elif new is not old:
            yield from _changes_to(old, new, step.source)
    yield from (
        (Fact("benched", new.player, new.card.name), 1) for new in after.pokemon if not before.get(new.id)
    )
    yield from _changes_to_marks(before, step)
    yield from _changes_to_the_game(before, step)


def _changes_to_marks(before: Board, step: Step[Board]) -> Iterator[tuple[Fact, int]]:
    after = step.board
    for mark in after.marks if after.marks is not before.marks else ():
        if mark not in before.marks:
            yield Fact("lasting", mark.on or mark.origin.player, str(mark.rule)), 1
    for mark in before.marks if after.clock == before.clock and step.source != ATTACK_ENDS else ():
        if mark not in after.marks and after.get(mark.on):
            yield Fact("shed", mark.on, mark.origin.name), 1


def _changes_to_the_game(before: Board, step: Step[Board]) -> Iterator[tuple[Fact, int]]:
    after = step.board
    if before.stadium and not after.stadium:
        yield Fact("stadium gone", after.turn, before.stadium.card.name), 1
    for player in PLAYERS:
        gained = sum(
            change > 0 for _, change in after.side(player).hand.ledger[len(before.side(player).hand.ledger) :]
        )
        if gained:
            yield Fact("prizes" if step.source == _PRIZES else "cards", player), gained
    if after.result != before.result:
        yield Fact("result", after.turn, after.result), 1


def _changes_to(old: Pokemon, new: Pokemon, source: str) -> Iterator[tuple[Fact, int]]:
    who, harm = new.id, new.damage - old.damage
    if harm > 0:
        yield (Fact("damage", who), harm) if source == _ATTACK_DAMAGE else (Fact("counters", who), harm // 10)
    elif harm < 0:
        kinds = {"pokemon:rules:damage.healing": "healed", "pokemon:rules:knock-out.hp": "survives"}
        yield Fact(kinds.get(source, "relieved"), who), -harm
    yield from ((Fact("condition", who, each), 1) for each in new.conditions if each not in old.conditions)
    yield from ((Fact("cured", who, each), 1) for each in old.conditions if each not in new.conditions)
    if new.active and not old.active:
        yield Fact("switched", who), 1
    if new.card != old.card:
        yield (
            Fact("evolved" if len(new.underneath) >= len(old.underneath) else "devolved", who, new.card.name),
            1,
        )
    had, has = (Counter(card.name if card else "Energy" for card in each.attached) for each in (old, new))
    yield from ((Fact("stripped", who, name), copies) for name, copies in (had - has).items())
    yield from ((Fact("attached", who, name), copies) for name, copies in (has - had).items())


def standings(game: Game, ids: Iterable[str], attack: str) -> Facts:
    """Of these Pokémon, and of the attack that the turn player is about to use."""
    facts: Facts = {}
    with suppress(Stopped):
        for pokemon in filter(None, map(game.board.get, ids)):
            facts |= _figures_of(game, pokemon)
        for player in PLAYERS:
            facts[Fact("room", player)] = figures.bench_limit(game, player)
        attacker = game.board.active(game.board.turn)
        for move in game.rules.library.script(attacker.card).moves if attacker else ():
            if attacker and move.attack.name == attack:
                cost, spare, _ = costs.current_cost(game, attacker, move)
                facts[Fact("cost", attacker.id, attack)] = max(0, len(cost) - spare)
    return facts


def _figures_of(game: Game, pokemon: Pokemon) -> Facts:
    who = pokemon.id
    facts = {
        Fact("hp", who): figures.hp(game, pokemon),
        Fact("retreat", who): figures.retreat_cost(game, pokemon),
    }
    weak, _ = figures.weaknesses(game, pokemon)
    facts[Fact("weakness", who, ", ".join(map(" ".join, weak)) or "none")] = 1
    if (types := figures.types(game, pokemon)) != pokemon.card.types and pokemon.card.is_pokemon:
        facts[Fact("types", who, " and ".join(types))] = 1
    for part in game.rules.library.script(pokemon.card).abilities:
        if standing.silencer(game, pokemon, part.name):
            facts[Fact("silenced", who, part.name)] = 1
    for card in pokemon.energy.known:
        supply = figures.supply(game, pokemon, card)
        if supply.units > 1 or not card.is_basic_energy:
            types_given = "any type" if supply.types == figures.EVERY_TYPE else " or ".join(supply.types)
            facts[Fact("provides", who, f"{card.name} (as {types_given})")] = supply.units
    return facts
