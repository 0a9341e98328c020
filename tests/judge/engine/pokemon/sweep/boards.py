"""A random board for one text of Player A's, leaning towards what that text speaks of."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle

from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.pokemon.state.board import BENCH_SIZE, CONDITIONS
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.amounts import Plus
from judge.engine.pokemon.vocabulary.attacks import Ignoring
from judge.engine.pokemon.vocabulary.conditions import IT_WORKED, Compare, FirstTurn, StadiumIs
from judge.engine.pokemon.vocabulary.filters import Carrying, Kind, Like, Measures, Stat
from judge.engine.pokemon.vocabulary.forms import Replaces, Trigger
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.harm import Cure
from judge.engine.pokemon.vocabulary.positions import DiscardStadium
from judge.engine.pokemon.vocabulary.taking import Some
from tests.judge.engine.pokemon.sweep import casting
from tests.judge.engine.pokemon.sweep.casting import BASIC_ENERGY, RULES

_PLAYED_FROM_THE_HAND = {"is benched from the hand", "evolves from the hand", "gets Energy from the hand"}
_LARGEST_PILE = 30
_LEANINGS = (0.2, 0.7, 0.9, 1, 1)
_ROLES = {
    "Pokémon": lambda card: RULES.library.script(card).hp,
    "Basic": lambda card: card.is_basic_pokemon,
    "Energy": lambda card: card.category == "Energy",
    "Tool": lambda card: card.kind == "Tool",
    "Stadium": lambda card: card.kind == "Stadium",
    "card": lambda card: True,
}


@cache
def _fillers(role):
    return [*BASIC_ENERGY.values()] if role == "Energy" else list(filter(_ROLES[role], casting.extras()))


@cache
def _cast(wanted, role):
    return [
        card for place in sorted(casting.fitting(wanted)) if _ROLES[role](card := casting.extras()[place])
    ]


@dataclass
class _Piece:
    card: object
    energy: list
    tools: list
    pays_for: object = None
    """The attack whose cost it is given, if it is Active."""


class BoardMaker:
    def __init__(self, rng, card, part):
        self.rng, self.card, self.part = rng, card, part
        self.terms = casting.terms_of(part)
        self._casts = cache(self._casts_for)
        self._conditions = [each for each in CONDITIONS if each in repr(part.reading)]
        # An Ability may say when its Pokémon can attack at all.
        self._gates = RULES.library.script(card).abilities if part.kind == "attack" else []
        terms = self.terms + [term for each in self._gates for term in casting.terms_of(each)]
        self._numbers = [each for term in terms for each in _thresholds(term) if each <= _LARGEST_PILE]

    def having(self, *kinds):
        return [term for term in self.terms if isinstance(term, kinds)]

    def make(self, topic):
        """`topic` is the trait or event to be provoked, if any. Sets `provoker` too."""
        rng, self._topic = self.rng, topic
        self._leaning = rng.choice(_LEANINGS)
        self._piles = {
            (player, zone): self._some("card", least, most)
            for player in "AB"
            for zone, least, most in (("hand", 0, 5), ("deck", 3, 8), ("discard", 0, 5))
        }
        self._piles |= {(player, "prize cards"): self._some("card", 1, 6)[:6] for player in "AB"}
        self._teams = {player: self._team() for player in "AB"}
        self._stadium = self._one("Stadium") if self._chance(self.having(StadiumIs, DiscardStadium)) else None
        self._add_cards_to_play()
        self.provoker = self._provoker()
        if self.provoker:
            self._place(*self.provoker)
        self._place(self.card, self.part, "A")
        self._match_types()

    def dispute(self, turn):
        is_early = self.having(FirstTurn, t.EvolvesEarly, t.May) or self.part.has("allowed on the first turn")
        lines = [("turn", turn), ("turn number", self.rng.choice((1, 2, 7)) if is_early else 7)]
        if self._stadium:
            lines += [("stadium", self._stadium.id), ("stadium owner", self.rng.choice("AB"))]
        for player, (active, *bench) in self._teams.items():
            lines += [(f"{player} active", self._written(active, True))]
            lines += [(f"{player} bench", self._written(each, False)) for each in bench]
            lines += [(f"{player} rest of bench", "none"), (f"{player} lost zone", "none")]
        lines += [(" ".join(key), _pile(cards)) for key, cards in self._piles.items()]
        return Dispute("pokemon", board=tuple(Entry(key, str(value)) for key, value in lines))

    def _chance(self, is_spoken_of):
        return self.rng.random() < (0.6 if is_spoken_of else 0.06)

    def _casts_for(self, role):
        wanted = (each for part in (self.part, *self._gates) for each in casting.descriptions(part))
        return [cast for each in wanted if (cast := _cast(each, role))]

    def _cards(self, role, number):
        """All of one description, or of each description in turn, with some of anything."""
        rng, casts = self.rng, self._casts(role)
        themes = cycle(rng.sample(casts, rng.choice((1, len(casts)))) if casts else [None])
        return [
            rng.choice(theme if theme and rng.random() < self._leaning else self._anything(role))
            for _, theme in zip(range(number), themes, strict=False)
        ]

    def _anything(self, role):
        return _fillers(self.rng.choice(("Pokémon", "Energy", "card")) if role == "card" else role)

    def _one(self, role):
        return self._cards(role, 1)[0]

    def _number(self, least, most):
        if self._numbers and self.rng.random() < 0.5:
            return max(least, self.rng.choice(self._numbers) + self.rng.choice((-1, 0, 0, 0, 1)))
        return self.rng.randint(least, most)

    def _some(self, role, least, most):
        return self._cards(role, self._number(least, most))

    def _team(self):
        self._leaning = self.rng.choice(_LEANINGS)
        wants_many = self.having(t.BenchLimit) or len(self._casts("Pokémon")) > 2
        size = BENCH_SIZE + 1 if self._chance(wants_many) else min(self._number(1, 4), BENCH_SIZE + 1)
        wants_tools = (
            Kind("Tool") in self.terms or self.having(t.ToolLimit) or t.Cannot("use its Tools") in self.terms
        )
        return [
            _Piece(card, self._some("Energy", 0, 2), self._cards("Tool", self._chance(wants_tools)))
            for card in self._cards("Pokémon", size)
        ]

    def _add_cards_to_play(self):
        """Gives each player something to bench, to attach and to evolve, where the text may care."""
        rng = self.rng
        for player in "AB" if self.having(Like, Trigger, t.Trait) and rng.random() < 0.7 else "":
            later, team = self._one("Pokémon"), self._teams[player]
            if line := _line_under(rng, later):
                rng.choice(team).card = rng.choice([*line, line[-1]])
            names = [self.card.name, *(each.name for each in self.having(t.EvolvesAs))]
            evolutions = [rng.choice(heirs) for name in names if (heirs := casting.heirs(name))]
            self._piles[player, "deck"] += [later, *line[:1], *evolutions, self._teams["B"][0].card]
            self._piles[player, "hand"] += [later, *evolutions, *map(self._one, ("Basic", "Energy", "Tool"))]

    def _provoker(self):
        provokers = casting.provokers(self._topic)
        if not provokers or self.rng.random() < 0.2:
            return None
        cast = set(self.rng.choice(self._casts("Pokémon") or [()]))
        spoken_of = [each for each in provokers if each.card in cast]
        return self.rng.choice(spoken_of if spoken_of and self.rng.random() < 0.7 else provokers)

    def _place(self, card, part, player):
        rng, team = self.rng, self._teams[player]
        events = {each.event for each in part.forms(Trigger)}
        is_played = (
            events & _PLAYED_FROM_THE_HAND
            or part.has("is a Fossil")
            or part.has("enters play only by an effect")
        )
        in_hand = part.has("is used from the hand") or (is_played and rng.random() < 0.7)
        wants_bench = rng.random() < (0.7 if Kind("Benched") in casting.terms_of(part) else 0.3)
        holder = rng.choice(team[1:] or team) if wants_bench and part.kind != "attack" else team[0]
        if part.kind == "attack":
            holder.pays_for = part
        if "this card is milled" in events:
            self._piles[player, "deck"].insert(0, card)
        elif card.kind == "Stadium" and not (part.forms(Replaces) and rng.random() < 0.5):
            self._stadium = card
        elif card.kind == "Tool":
            holder.tools = [card]
            if part.kind == "attack":
                holder.card = BoardMaker(rng, card, RULES.library.script(card).own).suitable_holder()
        elif card.category == "Energy" and not in_hand:
            holder.energy.append(card)
            if isinstance(self._topic, t.Provides) and rng.random() < 0.5:
                holder.card = rng.choice(casting.needing(self._topic.types[0]) or [holder.card])
        elif RULES.library.script(card).hp and not in_hand:
            holder.card = card
        else:
            self._piles[player, "hand"] += [card] * rng.choice((1, 2))
            holder.card = rng.choice(casting.earlier_stages(card) or [holder.card])
            for replaced in part.forms(Replaces):
                self._stadium = RULES.find_card(replaced.name)

    def suitable_holder(self):
        return self.rng.choice((self._casts("Pokémon") or [_fillers("Pokémon")])[0])

    def _match_types(self):
        """Weakness and Resistance seldom apply by chance."""
        mine, theirs = self._teams["A"][0], self._teams["B"][0]
        if self.having(Ignoring) and not self.provoker and self.rng.random() < 0.7:
            kind = self.rng.choice(("weaknesses", "resistances"))
            matched = casting.with_modifier(kind, mine.card.types)
            cast = self._casts("Pokémon")
            theirs.card = self.rng.choice(
                [each for each in matched if cast and each in cast[0]] or matched or [theirs.card]
            )

    def _written(self, piece, is_active):
        rng, hp = self.rng, RULES.library.script(piece.card).hp
        damage = min(hp - 10, rng.choice((0, 10 * self._number(1, 5), rng.randrange(0, hp, 10), hp)))
        energy = piece.energy + (self._cost(piece) if is_active else [])
        details = [piece.card.id, f"damage {damage}", f"energy {_pile(energy)}"]
        for key, cards in (("tool", piece.tools), ("underneath", _line_under(rng, piece.card))):
            details += [f"{key} {_pile(cards)}"] * bool(cards)
        cares = self._conditions or self.having(Cure) or Stat("Special Conditions") in self.terms
        if is_active and self._chance(cares):
            details.append(rng.choice(self._conditions or CONDITIONS).lower())
        return "; ".join(details)

    def _cost(self, piece):
        moves = [move for card in (piece.card, *piece.tools) for move in RULES.library.script(card).moves]
        wanted = [move for move in moves if move.part == piece.pays_for] or moves
        cost = self.rng.choice(wanted).attack.cost if wanted else ()
        may_cost_less = isinstance(self._topic, casting.ABOUT_COSTS)
        if self._chance(may_cost_less):
            cost = cost[self.rng.randint(1, 2) :]
        elif self.part.kind != "attack" and self.having(Carrying) and self.rng.random() < 0.4:
            cost = ()
        return [BASIC_ENERGY.get(kind) or self._one("Energy") for kind in cost]


def _thresholds(term):
    numbers = [abs(each) for each in vars(term).values() if type(each) is int]
    if isinstance(term, Compare | Measures):
        return numbers if term != IT_WORKED else []
    return [each + 1 for each in numbers if each > 1] if isinstance(term, Some | Pick | Plus) else []


def _line_under(rng, card):
    line = []
    while len(line) < 2 and (earlier := casting.earlier_stages(card)):
        line.append(card := rng.choice(earlier))
    return line


def _pile(cards):
    return ", ".join(card.id for card in cards) or "none"
