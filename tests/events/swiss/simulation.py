"""Made-up events, and dense blossom matching to judge their pairings by."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import rustworkx

from events.swiss.records import Entrant, Outcome, PlayedMatch
from events.swiss.rules import swiss_rules

POKEMON = swiss_rules("pokemon")
PALWORLD = swiss_rules("palworld")

_SIGNS = {">": Outcome.FIRST_WINS, "<": Outcome.SECOND_WINS, "=": Outcome.TIE, "x": Outcome.DOUBLE_LOSS}
_ALONE = {"+": Outcome.BYE, "*": Outcome.AWARDED_BYE, "-": Outcome.MISSED}


def played(*rounds):
    """A string a round: A>B a win, A=B a tie, AxB a double loss, A+ a bye, A* an awarded one, A- missed."""
    return [
        PlayedMatch(number, text[0], text[2:] or None, (_SIGNS | _ALONE)[text[1]])
        for number, line in enumerate(rounds, start=1)
        for text in line.split()
    ]


def entered(ids, **flags):
    """`entered("ABC", dropped="C")`"""
    return [Entrant(id_, **{flag: id_ in who for flag, who in flags.items()}) for id_ in ids]


class SimulatedEvent:
    def __init__(self, players, seed, *, ties=0.12, drops=0.0, late=0.0):
        self.rng = Random(seed)
        self.ties, self.drops, self.late = ties, drops, late
        self.entrants = [Entrant(f"p{number}") for number in range(players)]
        self.matches = []
        self.round = 0

    def play(self, pairings):
        self.round += 1
        decided = (1 - self.ties) / 2
        weights = (decided, decided, self.ties * 0.9, self.ties * 0.1)
        outcomes = self.rng.choices(list(_SIGNS.values()), weights, k=len(pairings))
        self.matches += [
            PlayedMatch(self.round, pairing.first, pairing.second, pairing.outcome or outcome)
            for pairing, outcome in zip(pairings, outcomes, strict=True)
        ]
        self.entrants = [
            replace(entrant, dropped=True) if self.rng.random() < self.drops else entrant
            for entrant in self.entrants
        ]
        while self.rng.random() < self.late:
            newcomer = f"p{len(self.entrants)}"
            self.entrants.append(Entrant(newcomer))
            self.matches += [PlayedMatch(n + 1, newcomer, None, Outcome.MISSED) for n in range(self.round)]


class Referee:
    """Scores pairings from the matches alone, sharing no code with the method under test."""

    def __init__(self, rules, entrants, matches):
        self.players = [entrant.id for entrant in entrants if entrant.active]
        self.points, self.byes, self.met = Counter(), Counter(), set()
        for match in matches:
            self.points[match.first] += rules.points(match.outcome, "first")
            self.points[match.second] += rules.points(match.outcome, "second")
            self.byes[match.first] += match.outcome in (Outcome.BYE, Outcome.AWARDED_BYE)
            self.met |= {(match.first, match.second), (match.second, match.first)}

    def cost(self, pairs):
        """Rematches, earlier byes of the player with the bye, their points, and the squared differences."""
        assert sorted(player for pair in pairs for player in pair if player) == sorted(self.players)
        tables = [pair for pair in pairs if pair[1] is not None]
        byes = [first for first, second in pairs if second is None]
        assert len(byes) == len(self.players) % 2
        return (
            sum(pair in self.met for pair in tables),
            sum(self.byes[player] for player in byes),
            sum(self.points[player] for player in byes),
            sum((self.points[first] - self.points[second]) ** 2 for first, second in tables),
        )

    def dense_pairs(self, *, allow_rematches=False):
        """Blossom matching over every possible table, or None if it cannot seat everyone."""
        players, points = self.players, [self.points[player] for player in self.players]
        bye_weight = len(players) * max(points) ** 2 + 1
        rematch_weight = bye_weight * (max(points) + 1)
        edges = []
        for i, j in combinations(range(len(players)), 2):
            rematch = (players[i], players[j]) in self.met
            if allow_rematches or not rematch:
                edges.append((i, j, (points[i] - points[j]) ** 2 + rematch * rematch_weight))
        nodes = players + [None] * (len(players) % 2)
        if len(players) % 2:
            most = min(self.byes[player] for player in players) if allow_rematches else 0
            edges += [
                (i, len(players), points[i] * bye_weight)
                for i, player in enumerate(players)
                if self.byes[player] <= most
            ]
        graph = rustworkx.PyGraph()
        graph.add_nodes_from(nodes)
        graph.add_edges_from(edges)
        matching = rustworkx.max_weight_matching(
            graph, max_cardinality=True, weight_fn=lambda cost: 2 * rematch_weight - cost
        )
        if 2 * len(matching) < len(nodes):
            return None
        return [(nodes[min(pair)], nodes[max(pair)]) for pair in matching]


def seats(pairings):
    return [(pairing.first, pairing.second) for pairing in pairings]
