"""Splits a Pokémon line into the card's name and the printing that it refers to."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from cards.catalogue.pokemon_index import PokemonIndex

# The client's foil flag, or the regulation mark that the official sheet asks for.
_AFTER_NUMBER = re.compile(
    r"(?<=\d)(?:/[A-Za-z]{0,2}\d{1,3})?[)\]]?(?:\s+(?:PH|RH|MPH|[(\[]?[D-K][)\]]?))*$", re.I
)
_BRACKETED_SET = re.compile(r"[(\[](?=[\w.-]{2,14}[)\]]?\s?#?\w*\d\w?$|(?:[A-Z0-9/]{2,3}|[A-Z]+\d\d?)[)\]]$)")
# The card databases' `sv6-128` and `cel25c-4_A`.
_DATABASE_ID = re.compile(r"([\w.:-]+)[-_/]([A-Za-z]{0,4}\d{1,3}[a-z]?)(?:_[A-Z]\d?)?")
_JOINED = re.compile(r"([A-Za-z0-9]{2,3}?)[-#]?((?:[A-Za-z]{2})?\d{1,3}[ab]?)")
_NUMBER = re.compile(r"[A-Za-z]{0,8}\d{1,3}[a-zA-Z]?|[A-Z!?]")
_PRINTED_NUMBER = re.compile(r"(\d{1,3})(?:/\d{1,3})?")
_CODE_WORD = re.compile(r"[A-Z0-9:-]{1,8}|[A-Za-z-]*\d+[A-Za-z]?|(?i:energy|n/?a)")
# What exporters put after a basic Energy, which often has no set or number.
_PLACEHOLDER = re.compile(
    r"[^a-z]{0,7}|.*\d.*|[a-z]|(?i:\w*energ(?:y|ies)|basic|none|null|nan|undefined|unknown|promo|n/?a"
    f"|{'|'.join(ENERGY_SYMBOLS.values())})"
)
_LONGEST_PLACEHOLDER = 3
_NO_SET = frozenset({"NA", "N/A"})
_BETWEEN_SET_AND_NUMBER = frozenset({"-", "EN", "DE", "FR", "ES", "IT", "PT"})
_LONGEST_SET_NAME = 5


class Reference(NamedTuple):
    name: str
    set: str = ""
    number: str = ""

    @property
    def code(self) -> str:
        return f"{self.set} {self.number}".strip()

    @property
    def is_old_printing(self) -> bool:
        """The official sheet's `NA`: some earlier printing of a card that has been reprinted."""
        return self.set.upper() in _NO_SET


def split_reference(text: str, cards: PokemonIndex) -> Reference:
    """Names hold colons, digits and words that are also set codes, so the catalogue settles the split."""
    text = _AFTER_NUMBER.sub("", text)
    if bracket := _BRACKETED_SET.search(text):
        text = text[: bracket.start()] + " " + re.sub(r"[)\]#]", " ", text[bracket.end() :])
    words = [word for word in re.sub(r"#(?=\d+$)", "", text).split() if word not in ("–", "—")]
    words = _without_dashes_around_the_set(words, cards)
    splits = []
    for split in _splits(words, cards):
        is_known_name = bool(cards.named(split.name)) or (not split.name and bool(split.number))
        if is_known_name and (not split.code or cards.with_code(split.code)):
            return split
        splits.append((is_known_name, split))
    # No split gives a known name and printing, so take a known name, or else whatever looks like a printing.
    known_names = (split for is_known_name, split in splits if is_known_name)
    printings = (split for _, split in splits if split.number and split.set)
    return next(chain(known_names, printings), Reference(" ".join(words)))


def _without_dashes_around_the_set(words: list[str], cards: PokemonIndex) -> list[str]:
    """`Name - TWM - 128`, and `Name TWM EN 128` as the card itself prints it."""
    if len(words) > 2 and words[-2].upper() in _BETWEEN_SET_AND_NUMBER and cards.is_set_code(words[-3]):
        return [*words[:-2], words[-1]]
    return words


def _splits(words: list[str], cards: PokemonIndex) -> Iterator[Reference]:
    """Every way to read the words, the commonest first."""
    ends_in_number = len(words) > 1 and bool(_NUMBER.fullmatch(words[-1]))
    if ends_in_number and len(words) > 2 and cards.is_set_code(subset := "-".join(words[-3:-1])):
        yield Reference(_name(words[:-3]), subset, words[-1])
    # `Mew 11` is a card called Mew, though MEW is also a set.
    is_name_and_number = len(words) == 2 and not words[0].isupper() and cards.named(words[0])
    ends_in_code = cards.is_set_code(words[-2]) if ends_in_number else cards.with_code(" ".join(words[-2:]))
    if ends_in_code and not is_name_and_number:
        yield Reference(_name(words[:-2]), words[-2], words[-1])
    yield Reference(" ".join(words))
    if words and (joined := _JOINED.fullmatch(words[-1])) and cards.is_set_code(joined[1]):
        yield Reference(_name(words[:-1]), joined[1], joined[2])
    for word, name in ((words[-1], words[:-1]), (words[0], words[1:])) if words else ():
        if (found := _DATABASE_ID.fullmatch(word)) and cards.is_set_code(found[1]):
            yield Reference(_name(name), found[1], found[2])
    if len(words) > 2 and cards.is_set_code(words[0]) and _NUMBER.fullmatch(words[1]):
        yield Reference(" ".join(words[2:]), words[0], words[1])
    if len(words) > 2 and cards.is_set_code(words[-1]) and (number := _PRINTED_NUMBER.fullmatch(words[-2])):
        yield Reference(_name(words[:-2]), words[-1], number[1])
    if len(words) > 1 and (cards.is_set_code(words[-1]) or words[-1].upper() in _NO_SET):
        yield Reference(_name(words[:-1]), words[-1])
    if ends_in_number:
        yield from _splits_with_no_known_code(words[:-1], words[-1], cards)
    yield from _basic_energy_before_a_placeholder(words, cards)


def _basic_energy_before_a_placeholder(words: list[str], cards: PokemonIndex) -> Iterator[Reference]:
    for length in range(1, min(_LONGEST_PLACEHOLDER, len(words) - 1) + 1):
        name, last = _name(words[:-length]), words[-length].strip("()[]")
        if not _PLACEHOLDER.fullmatch(last) or last == "SPECIAL":
            return
        if any(card.is_basic_energy for card in cards.named(name)[-1:]):
            yield Reference(name)


def _splits_with_no_known_code(words: list[str], number: str, cards: PokemonIndex) -> Iterator[Reference]:
    for length in range(1, min(_LONGEST_SET_NAME, len(words) - 1) + 1):
        if code := cards.code_of_set(" ".join(words[-length:])):
            yield Reference(_name(words[:-length]), code, number)
    if number.isdecimal():
        yield Reference(_name(words), "", number)
    for length in range(1, min(2, len(words) - 1) + 1):
        if all(_CODE_WORD.fullmatch(word) for word in words[-length:]):
            yield Reference(_name(words[:-length]), " ".join(words[-length:]), number)


def _name(words: list[str]) -> str:
    return " ".join(words).rstrip(" -")
