"""The names that a text may use. A capitalised word that is none of these stops the compiler."""

from collections.abc import Iterable, Iterator, Sequence

from cards.catalogue.pokemon import BASIC_ENERGY_NAMES, PokemonCard
from judge.engine.pokemon.wording.tokens import tokens

_LONGEST_NAME = 8
Names = dict[tuple[str, ...], str]


class Lexicon:
    def __init__(self, cards: Iterable[PokemonCard]) -> None:
        spelled: dict[str, set[str]] = {
            kind: set() for kind in ("Pokémon", "Trainer", "Energy", "move", "owner")
        }
        for card in cards:
            name = card.name.replace("’", "'")
            if card.marks and name not in BASIC_ENERGY_NAMES:
                spelled[card.category].add(name)
                spelled["move"].update(each.name for each in card.stats.attacks)
                spelled["move"].update(each.name for each in card.stats.abilities)
                if card.is_pokemon and "'s " in name:
                    spelled["owner"].add(name[: name.index("'s ") + 2])
        self._names: dict[str, Names] = {
            kind: {tuple(word.casefold() for word in tokens(name)): name for name in sorted(names)}
            for kind, names in spelled.items()
        }

    def find(self, kind: str, words: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
        if not words[start][0].islower():
            for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
                if name := self._names[kind].get(tuple(word.casefold() for word in words[start:end])):
                    yield end, name
