"""Finding Pokémon cards by the many spellings of their names, sets and numbers."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache

from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold, fold_number
from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard, PokemonSet

Translations = Mapping[str, Sequence[str]]
"""English names by folded foreign name."""

_SYMBOL = re.compile(r"[{\[(]([GRWLPFDMYNC])[}\])]", re.IGNORECASE)
_BARE_SYMBOLS = re.compile(r"(?<![\w'])[GRWLPFDMYNC]{1,4}\b", re.IGNORECASE)
_NAMED_FOR_A_TYPE = re.compile("energy|charm|memory", re.IGNORECASE)
_BASIC_BY_LETTER = re.compile(r"(?<=^Basic )[GRWLPFDMY](?= Energy)", re.IGNORECASE)
_RK9_SUFFIXES = re.compile(r"(\s+-\s+(ACE ?SPEC|Basic|Special))+$", re.IGNORECASE)
_BASIC_ENERGY = re.compile(r"(?:Basic\s+)?(\w+)\s+Energy(?:\s+Basic)?", re.IGNORECASE)
_ENERGY_WORDS = r"(?:[\s-]|[eé]nerg(?:ie|[ií]a)|b[aá]s(?:is|e|ica|ic)|de)*"
_TRANSLATED_BASIC_ENERGY = re.compile(rf"{_ENERGY_WORDS}{{([GRWLPFDMY])}}{_ENERGY_WORDS}", re.IGNORECASE)
_SUBTITLE = re.compile(
    r"(?<=Orders)\s*[-–(\[].*|(?<=Research)\s*[-–(\[].*|\s*\((?:Rocket's Secret Machine|ACE SPEC)\)$",
    re.IGNORECASE,
)
_WORD_FOR_BASIC = re.compile(r"^basis[- ]?|\s(?:de\s)?(?:base|b[aá]sica)$", re.IGNORECASE)
_TABLE_WORDS_FOR_ENERGY = {"dark": "Darkness", "steel": "Metal", "electric": "Lightning"}
_PROMO_PREFIX = re.compile(r"^(?:SWSH|SM|XY|BW|DP|HGSS|SVP?|MEP)+(?=\d)")
_SUBSET_IN_CODE = re.compile(r"(\w{3})[-: ]?(TG|GG|CC|SV|RC)")
_POINT_IN_AN_ID = re.compile(r"(?<=\d)(?:PT|\.)(?=\d)")
_FIRST_MARKS = date(2020, 2, 7)
# The client numbers a Shiny Vault on from its main set.
_VAULT_OFFSETS = {"HIF": 69, "SHF": 73}


@lru_cache(maxsize=8192)
def plain_name(written: str) -> str:
    """Undoes what clients and sites add to a name: symbols, `Basic`, RK9's suffixes, a subtitle."""
    name = _RK9_SUFFIXES.sub("", written.replace("{*}", "◇").replace("’", "'"))
    name = _BASIC_BY_LETTER.sub(r"{\g<0>}", name)
    if translated := _TRANSLATED_BASIC_ENERGY.fullmatch(name):
        return f"{ENERGY_SYMBOLS[translated[1].upper()]} Energy"
    if not name.casefold().startswith("unown"):
        name = _SYMBOL.sub(lambda symbol: ENERGY_SYMBOLS[symbol[1].upper()], name)
    if energy := _BASIC_ENERGY.fullmatch(name):
        return f"{_TABLE_WORDS_FOR_ENERGY.get(energy[1].casefold(), energy[1])} Energy"
    return _SUBTITLE.sub("", name)


def spelled_out(written: str) -> str:
    """`Unit Energy LPM` or `Speed L Energy`, with each letter as its type. Empty where there is none."""
    if not (_NAMED_FOR_A_TYPE.search(written) and _BARE_SYMBOLS.search(written)):
        return ""
    return plain_name(_BARE_SYMBOLS.sub(lambda run: "".join(f"{{{each}}}" for each in run[0]), written))


@lru_cache(maxsize=4096)
def _code_key(code: str) -> str:
    """TCGdex's `sv03.5`, pokemontcg.io's `sv3pt5` and a shop's `SV3.5` are one."""
    return _POINT_IN_AN_ID.sub("", fold_number(code))


class PokemonIndex(CardIndex[PokemonCard]):
    def __init__(
        self,
        cards: Iterable[PokemonCard],
        sets: Iterable[PokemonSet],
        translations: Callable[[], Translations] = dict,
        generation: int = 0,
    ) -> None:
        super().__init__(cards, generation)
        self.sets = {card_set.id: card_set for card_set in sets}
        self.translations = translations
        self.wordings: Mapping[str, str] = {}
        """By printing id, text that this installation has loaded and the shipped catalogue did not know."""
        self._numbers_in_set: dict[str, dict[str, list[PokemonCard]]] = {}

    def is_modern(self, card: PokemonCard) -> bool:
        """Whether it is from the time of regulation marks, even if no source gives it one."""
        card_set = self.sets[card.set_id]
        return bool(card.marks) or (card_set.released >= _FIRST_MARKS and not card_set.is_classic_collection)

    def is_set_code(self, code: str) -> bool:
        return self._split_subset(code)[0] in self._sets_by_code

    def code_of_set(self, name: str) -> str | None:
        return self._codes_by_set_name.get(fold(name))

    def sets_with_code(self, code: str) -> Sequence[PokemonSet]:
        return self._sets_by_code.get(self._split_subset(code)[0], ())

    def in_set(self, card: PokemonCard, code: str) -> bool:
        return self.sets[card.set_id] in self.sets_with_code(code)

    def with_code(self, code: str) -> Sequence[PokemonCard]:
        written_set, _, number = code.strip().rpartition(" ")
        set_code, subset = self._split_subset(written_set)
        number = fold_number(number)
        if not number.startswith(subset):
            number = subset + number
        found: list[PokemonCard] = []
        for card_set in self._sets_by_code.get(set_code, ()):
            key = _PROMO_PREFIX.sub("", number) if card_set.is_promo else number
            found += self._numbers(card_set).get(key, ())
        return found

    def named(self, name: str) -> Sequence[PokemonCard]:
        """By English name, else by its name in another client language."""
        plain = plain_name(name)
        for printed in (plain, f"{plain} Team Flare Gear", f"{plain} Team Flare Hyper Gear"):
            if cards := super().named(printed):
                return cards
        return super().named(spelled_out(name)) or self.translated(name)

    def translated(self, name: str) -> Sequence[PokemonCard]:
        known = self.translations()
        english_names = known.get(fold(name)) or known.get(fold(_WORD_FOR_BASIC.sub("", name)), ())
        return [card for english in english_names for card in self.by_name.get(fold(english), ())]

    def _usual_printing(self, function: str) -> PokemonCard:
        """The first printing in the newest expansion that has one: the copy most players own."""
        printings = self._by_function[function]
        ordinary = [
            card
            for card in printings
            if not (self.sets[card.set_id].is_promo or self.sets[card.set_id].is_classic_collection)
        ] or printings
        return next(card for card in ordinary if card.set_id == ordinary[-1].set_id)

    def _split_subset(self, written_set: str) -> tuple[str, str]:
        """`CRZ-GG` is the set CRZ, with numbers that start with GG."""
        code = _code_key(written_set)
        if code not in self._sets_by_code and (match := _SUBSET_IN_CODE.fullmatch(code)):
            return match[1], match[2]
        return code, ""

    def _numbers(self, card_set: PokemonSet) -> Mapping[str, Sequence[PokemonCard]]:
        if card_set.id not in self._numbers_in_set:
            numbers = defaultdict(list)
            for card in self._cards_by_set.get(card_set.id, ()):
                for number in self._spellings(card, card_set):
                    numbers[number].append(card)
            self._numbers_in_set[card_set.id] = dict(numbers)
        return self._numbers_in_set[card_set.id]

    def _spellings(self, card: PokemonCard, card_set: PokemonSet) -> set[str]:
        own = {fold_number(card.number), fold_number(card.id.rpartition("-")[2])}
        if card_set.is_promo:
            return {_PROMO_PREFIX.sub("", number) for number in own}
        if card_set.is_classic_collection:
            printed = {fold_number(original.number) for original in self.printings(card)}
            return {*printed, *(f"CC{number}" for number in printed | own)}
        if card.set in _VAULT_OFFSETS and card.number.startswith("SV"):
            return {*own, str(int(card.number[2:]) + _VAULT_OFFSETS[card.set])}
        return own

    @cached_property
    def _cards_by_set(self) -> Mapping[str, Sequence[PokemonCard]]:
        grouped = defaultdict(list)
        for card in self:
            grouped[card.set_id].append(card)
        return dict(grouped)

    @cached_property
    def _codes_by_set_name(self) -> Mapping[str, str]:
        return {fold(card_set.name): card_set.code for card_set in self.sets.values()}

    @cached_property
    def _sets_by_code(self) -> Mapping[str, Sequence[PokemonSet]]:
        grouped = defaultdict(list)
        for card_set in self.sets.values():
            grouped[_code_key(card_set.code)].append(card_set)
        for card_set in self.sets.values():
            for key in {*map(_code_key, (*card_set.aliases, card_set.id))} - {_code_key(card_set.code)}:
                grouped[key].append(card_set)
        return dict(grouped)
