"""Which card a name stands for: by its id, a supplied list, the moves that it uses, and the log's era."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import PLAYERS, Player
from judge.engine.pokemon.live.card_names import card_with_id
from judge.engine.pokemon.live.events import Event, Name
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.stand_ins import stand_in

_AN_ENERGY = re.compile("Energ(?:y|ie)$|^Energ[ií]a ")
_PUNCTUATION = re.compile("[;,]")
_MARKS_IN_A_FORMAT = 3
_MARK_BY_THEN = {True: "H", False: "I"}
"""Live numbered its turns in 2024 and 2025, and stopped in January 2026."""
_LIST_OVERLAP = 0.8
_SOME_ABILITY = "*"
"""Live writes some Abilities as the Pokémon being played, with no name."""


def moves_of(card: PokemonCard) -> set[str]:
    stats = card.stats
    named = {fold(each.name) for moves in (stats.attacks, stats.abilities) for each in moves}
    return named | {_SOME_ABILITY} if stats.abilities else named


def modifier_between(attacker: PokemonCard, defender: PokemonCard) -> str:
    kinds = {"Weakness": defender.stats.weaknesses, "Resistance": defender.stats.resistances}
    applying = (kind for kind, found in kinds.items() if any(each.type in attacker.types for each in found))
    return next(applying, "")


class Printings:
    def __init__(
        self, rules: PokemonRules, events: Sequence[Event], lists: Sequence[Sequence[PokemonCard]]
    ) -> None:
        self._rules = rules
        self._used: dict[tuple[Player, str], list[str]] = defaultdict(list)
        names = {name for each in events for name in each.cards}
        self._with_ids = {name.key for name in names if card_with_id(rules.cards, name.live_id)}
        self._found: dict[tuple[Player, Name], Sequence[PokemonCard]] = {}
        played: dict[Player, set[str]] = {player: set() for player in PLAYERS}
        for event in events:
            if event.kind == "used":
                self._used[event.player, event.subject.key].append(fold(event.word))
            elif event.kind in ("placed", "played", "evolved", "attached") and not event.nested:
                played[event.player].update(name.key for name in event.cards)
            if event.kind == "played":
                self._used[event.player, event.cards[0].key].append(_SOME_ABILITY)
        is_numbered = any(each.kind == "turn" and each.text.startswith("Turn #") for each in events)
        self._oldest, self._newest = self._era(played["A"] | played["B"], is_numbered)
        self._sets_in_use: dict[Player, set[str]] = {player: set() for player in PLAYERS}
        for (player, key), used in self._used.items():
            named = rules.cards.by_name.get(key, ())
            self._sets_in_use[player].update(
                card.set for card in named if card.marks and moves_of(card).intersection(used)
            )
        self._listed = {player: _list_of(played[player], lists) for player in PLAYERS}

    def card(self, player: Player, name: Name, what: str = "Item") -> PokemonCard:
        """`what` is the kind of card to stand in for one that the catalogue lacks."""
        found = self.candidates(player, name)
        what = "Tool" if what == "Energy" and not _AN_ENERGY.search(name.text) else what
        card = (
            found[0]
            if found
            else stand_in(f"unlisted {what} {_PUNCTUATION.sub('', name.text)[:80].strip() or 'card'}")
        )
        assert card
        return card

    def pokemon(self, player: Player, name: Name) -> PokemonCard:
        card = self.card(player, name, "Pokémon")
        return (
            card
            if self._rules.library.script(card).hp
            else self.card(player, name._replace(key=""), "Pokémon")
        )

    def candidates(self, player: Player, name: Name) -> Sequence[PokemonCard]:
        """The different cards that it could be, likeliest first."""
        if (player, name) not in self._found:
            self._found[player, name] = self._candidates(player, name)
        return self._found[player, name]

    def others(self, player: Player, card: PokemonCard) -> list[PokemonCard]:
        """What a card may turn out to be instead."""
        name = Name(card.name, fold(card.name))
        candidates = () if name.key in self._with_ids else self.candidates(player, name)
        return [each for each in candidates if each.function != card.function]

    def _candidates(self, player: Player, name: Name) -> Sequence[PokemonCard]:
        cards = self._rules.cards
        named = cards.by_name.get(name.key, ())
        if (exact := card_with_id(cards, name.live_id)) and exact in named:
            return cards.distinct([exact])
        listed = [card for card in self._listed[player] if fold(card.name) == name.key]
        recent = [card for card in named if card.marks and max(card.marks) >= self._oldest]
        different = cards.distinct(reversed(listed or recent or named))
        if len(different) < 2 or not different[0].is_pokemon:
            return different[:1]
        used = self._used[player, name.key]
        if missed := set(used).difference(*map(moves_of, different)):
            different += cards.distinct(card for card in named if missed & moves_of(card))
        in_print = {card.function for card in recent if min(card.marks) <= self._newest}

        sets = self._sets_in_use[player]
        anyones = {move for (user, _), moves in self._used.items() if user == player for move in moves}

        def unlikeliness(card: PokemonCard) -> tuple[int, bool, bool, bool, bool]:
            moves = moves_of(card)
            has_idle_ability = any(fold(each.name) not in used for each in card.stats.abilities)
            is_stranger = sets.isdisjoint(each.set for each in cards.printings(card))
            is_later = card.function not in in_print
            return (
                -sum(each in moves for each in used),
                is_later,
                moves.isdisjoint(anyones - {_SOME_ABILITY}),
                is_stranger,
                has_idle_ability,
            )

        return sorted(different, key=unlikeliness)

    def _era(self, keys: Iterable[str], is_numbered: bool) -> tuple[str, str]:
        """The oldest regulation mark that the format may have allowed, and the newest that it needs."""
        by_name = self._rules.cards.by_name
        spans = [marks for key in keys if (marks := "".join(card.marks for card in by_name.get(key, ())))]
        newest = max([*(min(marks) for marks in spans), _MARK_BY_THEN[is_numbered]])
        oldest = min((max(marks) for marks in spans), default=newest)
        return min(oldest, chr(ord(newest) - _MARKS_IN_A_FORMAT + 1)), newest if is_numbered else "Z"


def _list_of(played: set[str], lists: Sequence[Sequence[PokemonCard]]) -> list[PokemonCard]:
    """A player's list is the one that holds what they played. In a mirror match, both may."""
    shares = [len(played & {fold(card.name) for card in each}) for each in lists]
    needed = max([*shares, _LIST_OVERLAP * len(played)])
    return [card for each, share in zip(lists, shares, strict=True) if share >= needed for card in each]
