"""Pairs of much-played cards, and what every answer about one must satisfy."""

import re
from itertools import permutations
from random import Random

from cards.catalogue.shipped import shipped_cards
from judge.ask.palworld.reading.names import much_played
from judge.ask.pokemon.interplay import MOST_PLAYED, NO_EFFECT
from judge.ask.pokemon.pool import pool_of
from judge.engine.games import rules_for
from judge.engine.kernel.notation import read_dispute
from judge.engine.kernel.trace import replay
from tests.judge.ask.scoring import DAY, asked

CARDS = {
    "pokemon": lambda: pool_of(shipped_cards("pokemon"), DAY).much_played[:MOST_PLAYED],
    "palworld": lambda: much_played(shipped_cards("palworld")),
}


def shuffled_pairs(game, seed):
    pairs = list(permutations(CARDS[game](), 2))
    Random(seed).shuffle(pairs)
    return pairs


def asked_of(game, pair):
    """A Pokémon is given with its number, since several may share a name."""
    names = (f"{card.name} {card.code}" if getattr(card, "is_pokemon", False) else card.name for card in pair)
    return asked(" and ".join(names), game)


def interacts(answer):
    return NO_EFFECT not in answer.text


def fault_in(answer, game):
    """None where the engine answered, and its dispute replays to the same steps, with the same figures."""
    if answer.kind != "engine":
        return f"{answer.kind}: {answer.text}"
    trace = replay(rules_for(game, shipped_cards(game)), read_dispute(answer.dispute, [game]))
    if trace.outcome not in ("done", "illegal") or any(played.unused for played in trace.played):
        return f"the replay ends in {trace.outcome}, or leaves an answer unused"
    if trace.stop and not words_of(trace.stop.message) & words_of(answer.text):
        return f"the replay stops at: {trace.stop.message}"
    replayed = [figures_in(step.text) for step in trace.steps]
    told = iter(replayed)
    if not all(figures_in(step) in told for step in answer.steps):
        return "the replay takes other steps"
    return None


def words_of(text):
    return set(re.findall(r"[a-z]{5,}", text))


def figures_in(text):
    """An answer words a step for a reader with no board, but keeps its numbers."""
    return re.findall(r"\b\d+\b", text)
