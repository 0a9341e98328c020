"""Plans: the cheapest way to pair a field if most of its history is ignored.

A plan treats some score brackets as *exact*, player by player with their real history, and the rest as
interchangeable stand-ins who have met nobody. Ignoring history can only make pairing cheaper, so a plan's
cost is a lower bound, and real players who fit a plan are optimally paired. docs/swiss.md has the proof.
"""

from collections.abc import Collection, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

import rustworkx

from events.swiss.field import Field


class Slot(NamedTuple):
    score: int
    # None stands for anyone on that score.
    player: int | None = None


class Plan(NamedTuple):
    bye: Slot | None
    # Everyone who is not in a link or the bye plays within their own bracket.
    links: list[tuple[Slot, Slot]]


def neighbours_plan(field: Field, bye_score: int | None) -> Plan:
    """With no exact bracket, the best plan pairs neighbours in score order."""
    links = []
    waiting: Slot | None = None
    for score, players in field.brackets.items():
        left = len(players) - (score == bye_score)
        if waiting is not None and left:
            links.append((waiting, Slot(score)))
            waiting, left = None, left - 1
        if left % 2:
            waiting = Slot(score)
    return Plan(None if bye_score is None else Slot(bye_score), links)


def scores_open_to_bye(field: Field) -> set[int]:
    if not field.needs_bye:
        return set()
    return {score for score, players in field.brackets.items() if any(map(field.may_have_bye, players))}


def blossom_plan(field: Field, exact: Collection[int], rng: Random, *, allow_rematches: bool) -> Plan | None:
    """The best plan that honours the history of the exact brackets, or None if there is none."""
    slots, walls = _slots(field, exact)
    # Blossom matching settles ties by node order.
    rng.shuffle(slots)
    lowest = min(field.brackets)
    spread = max(field.brackets) - lowest
    # Each objective outweighs everything that the later ones can add up to.
    bye_weight = len(slots) * spread**2 + 1
    rematch_weight = bye_weight * (spread + 1)

    edges = []
    for i, j in _candidate_edges(slots, walls):
        one, other = slots[i], slots[j]
        rematch = (
            one.player is not None and other.player is not None and field.have_met(one.player, other.player)
        )
        if allow_rematches or not rematch:
            edges.append((i, j, (one.score - other.score) ** 2 + rematch * rematch_weight))
    bye_node = len(slots)
    open_to_bye = scores_open_to_bye(field)
    edges += [
        (i, bye_node, (slot.score - lowest) * bye_weight)
        for i, slot in enumerate(slots)
        if slot.score in open_to_bye and (slot.player is None or field.may_have_bye(slot.player))
    ]

    matching = _cheapest_perfect_matching(len(slots) + field.needs_bye, edges, 2 * rematch_weight)
    if matching is None:
        return None
    bye = next((slots[i] for i, j in matching if j == bye_node), None)
    # Equal slots are two stand-ins of one bracket, which need no link.
    return Plan(bye, [(slots[i], slots[j]) for i, j in matching if j != bye_node and slots[i] != slots[j]])


def _slots(field: Field, exact: Collection[int]) -> tuple[list[Slot], list[int]]:
    """The plan's nodes, and its walls: the scores that are sure to hold a pair of stand-ins."""
    known = [player for score, players in field.brackets.items() if score in exact for player in players]
    # The most players that a bracket can send out in a best plan: a clique each way, and the bye.
    most_leaving = 2 * _clique_bound(field, known) + 1
    slots = [Slot(field.points[player], player) for player in known]
    walls = []
    for score, players in field.brackets.items():
        if score not in exact:
            same_parity = most_leaving + (len(players) - most_leaving) % 2
            slots += [Slot(score)] * min(len(players), same_parity)
            if len(players) > most_leaving:
                walls.append(score)
    return slots, walls


def _clique_bound(field: Field, players: list[int]) -> int:
    """No more of these players have all met each other than a greedy colouring has colours."""
    colours: dict[int, int] = {}
    for player in players:
        taken = {colour for other, colour in colours.items() if field.have_met(player, other)}
        colours[player] = next(colour for colour in count() if colour not in taken)
    return max(colours.values(), default=0) + 1


def _candidate_edges(slots: list[Slot], walls: list[int]) -> Iterator[tuple[int, int]]:
    """Every pair of slots with no wall between them: splitting a wall's pair beats jumping over it."""
    by_score = sorted(range(len(slots)), key=lambda i: slots[i].score)
    for position, i in enumerate(by_score):
        reach = min((wall for wall in walls if wall > slots[i].score), default=None)
        for j in by_score[position + 1 :]:
            if reach is not None and slots[j].score > reach:
                break
            yield i, j


def _cheapest_perfect_matching(
    nodes: int, edges: list[tuple[int, int, int]], ceiling: int
) -> list[tuple[int, int]] | None:
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(edges)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda c: ceiling - c)
    if 2 * len(matching) < nodes:
        return None
    # rustworkx returns a set whose order varies between processes.
    return sorted((min(pair), max(pair)) for pair in matching)
