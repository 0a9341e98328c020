"""The names that players use for cards, attacks and Abilities."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.games import POKEMON
from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard
from judge.ask.linking import Mention, Names, is_everyday_word, key_of
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading.understanding import is_ordinary
from judge.ask.question import Word, split_words
from judge.rulings.library import synonyms
from judge.rulings.search.words import FILLER

WELL_KNOWN = 200
_EVENTS = ("league challenge", "leader challenge")
_A_FOSSIL = "Antique Armor Fossil"
_SUFFIX = re.compile(r" (?:ex|V|VMAX|VSTAR|Energy|3\.0)$")
_PREFIX = re.compile(r"^(?:.+'s|Mega|Radiant|Alolan|Galarian|Hisuian|Paldean|Bloodmoon|\w+ Mask) ")
_RULE_WORDS = (
    "attach|evolution|poison|burn|retreat|draw|search|knock out|double draw|energy|team rocket|team rocket's|"
    "rocket's|rocket|team|special|ball|mega|dark|prize|basic|tool|counter|ability|first|tera"
)
_TERMS_OF_THE_GAME = frozenset(map(key_of, (*ENERGY_SYMBOLS.values(), *_RULE_WORDS.split("|"))))
_BEFORE_A_CARD = {
    "play",
    "plays",
    "played",
    "playing",
    "use",
    "used",
    "uses",
    "using",
    "does",
    "with",
    "after",
    "stop",
    "block",
    "prevent",
}
_ONLY_NAMES = re.compile(r"(?:\w+ \d+ )?(?:and|against)(?: \w+ \d+)?")
"""What may stand between two bare names: a word to join them, and the number of each."""
_SHORTENED = {"Technical Machine:": ["TM"], "Team Rocket's": ["TR", "Rocket's", "TR's"], "Maximum": ["Max"]}
_FORM = re.compile(r"(\w+) Mask (\w+) ex")


class Meaning(NamedTuple):
    name: str
    """Of the card."""
    part: str = ""
    is_short: bool = False


def _short_names(name: str) -> Iterator[str]:
    stem = _SUFFIX.sub("", name.replace("’", "'"))
    yield stem
    while (shorter := _PREFIX.sub("", stem)) != stem:
        yield from (shorter, *[shorter + name[-3:]] * (name.endswith(" ex") and not stem.startswith("Mega")))
        stem = shorter
    for long, shorts in _SHORTENED.items():
        yield from (name.replace(long, short) for short in shorts if name.startswith(long))
    if form := _FORM.fullmatch(name):
        yield from (f"{form[1]}{rest}" for rest in (f" {form[2]}", f" {form[2]} ex", " Mask", ""))


def _fragments(card: PokemonCard) -> Iterator[str]:
    """A well-known card goes by either end of its name, as in "poffin", "lillie's" and "area zero"."""
    words = _SUFFIX.sub("", card.name).removeprefix("Team Rocket's ").split()
    if any(word.islower() for word in words):
        words = [words[0], "", words[-1]]
    for length in range(1, 2 if "" in words else len(words)) if not card.is_pokemon else ():
        for fragment in (words[:length], words[-length:]):
            if len(fragment) > 1 or not all(is_everyday_word(word.text) for word in split_words(fragment[0])):
                yield from (" ".join(fragment), " ".join(fragment).removesuffix("'s"))


def _named(cards: Pool) -> Iterator[tuple[str, Meaning]]:
    for printings in cards.cards.by_name.values():
        name = printings[-1].name
        yield from ((each, Meaning(name)) for each in (name, name.replace("'s ", " ")))
    for card in cards.marked:
        yield from ((move, Meaning(card.name, move)) for move in moves_of(card))
        if not card.is_basic_energy:
            yield from (
                (name, Meaning(card.name, is_short=True))
                for name in _short_names(card.name)
                if name != card.name
            )
    yield from (
        (name, Meaning(_A_FOSSIL, is_short=True))
        for name in ("Fossil", "Fossil card", "Fossil Item", "Fossil Item card")
    )
    for card in cards.much_played[:WELL_KNOWN]:
        yield from ((name, Meaning(card.name, is_short=True)) for name in _fragments(card))


@lru_cache(maxsize=4)
def names_of(cards: Pool) -> Names[Meaning]:
    named = [(name, meaning) for name, meaning in _named(cards) if key_of(name) not in _TERMS_OF_THE_GAME]
    return Names([*named, *_nicknamed(named)])


def _nicknamed(named: list[tuple[str, Meaning]]) -> Iterator[tuple[str, Meaning]]:
    """From the digest's synonyms. Those of one ordinary word, such as "switch", are about the word."""
    nicknames = {key_of(group[0]): group[1:] for group in synonyms(POKEMON)}
    for name, meaning in named:
        for nickname in () if meaning.part else nicknames.get(key_of(name), ()):
            if (" " in name or not is_everyday_word(name)) and key_of(nickname) not in _TERMS_OF_THE_GAME:
                short = meaning._replace(is_short=True)
                yield from ((each, short) for each in (nickname, f"{nickname} ex", f"{nickname}ed"))


def mentions_in(cards: Pool, words: Sequence[Word]) -> list[Mention[Meaning]]:
    found = [
        each
        for each in names_of(cards).find(words)
        if not (_is_a_false_slip(each, words) or _is_part_of_a_phrase(each, words))
    ]
    marked = [mention for mention in found if not _is_plain(mention, words)]
    sure = {each.name for mention in marked for each in mention.meanings if not each.part}
    named = {at for mention in found for at in range(mention.start, mention.end)}
    rest = [word.text for at, word in enumerate(words) if at not in named and word.text.isalnum()]
    if len(found) == 2 and _ONLY_NAMES.fullmatch(" ".join(rest)):
        return found
    return [mention for mention in found if mention in marked or _is_meant(cards, mention, words, sure)]


def _is_a_false_slip(mention: Mention[Meaning], words: Sequence[Word]) -> bool:
    """ "Grass" is no slip for "Glass", nor "Energy card" for Energy Ark."""
    span = words[mention.start : mention.end]
    return mention.is_misspelt and all(is_ordinary(word.text) for word in span)


def _is_part_of_a_phrase(mention: Mention[Meaning], words: Sequence[Word]) -> bool:
    """A League Challenge is not the card Challenge!, nor "be at" the attack Beat."""
    texts = [word.text for word in words[max(0, mention.start - 1) : mention.end]]
    span = [word.text for word in words[mention.start : mention.end]]
    is_run_together = len(span) > 1 and FILLER.issuperset(span)
    return is_run_together or " ".join(texts) in _EVENTS


def _is_plain(mention: Mention[Meaning], words: Sequence[Word]) -> bool:
    return all(
        is_everyday_word(each.text) or is_ordinary(each.text) for each in words[mention.start : mention.end]
    )


def _is_meant(cards: Pool, mention: Mention[Meaning], words: Sequence[Word], sure: set[str]) -> bool:
    """Ordinary words are a name if they are capitalised or used as one, or stand beside their card."""
    span = words[mention.start : mention.end]
    if mention.meanings[0].name == _A_FOSSIL:
        return True
    is_used = mention.start > 0 and words[mention.start - 1].text in _BEFORE_A_CARD
    known = {card.name for card in cards.much_played}
    is_known = any(each.name in known for each in mention.meanings)
    if any(each.part and each.name in sure for each in mention.meanings):
        return len(span) > 1 or is_used or span[0].is_capitalised or words[mention.start - 1].text == "s"
    if len(span) > 1:
        return (
            is_known
            or span[-1].text == "energy"
            or all(word.is_capitalised or len(word.text) < 4 for word in span[1:])
        )
    is_card = any(not each.part for each in mention.meanings)
    return (span[0].is_capitalised and (is_used or is_card)) or (
        is_known and (is_used or len(words) < 4 if is_card else _is_ability_used(mention, words))
    )


def _is_ability_used(mention: Mention[Meaning], words: Sequence[Word]) -> bool:
    return words[mention.start - 1].text in ("use", "uses") and not is_ordinary(words[mention.start].text)


def moves_of(card: PokemonCard) -> list[str]:
    return [move.name for move in card.stats.abilities] + [move.name for move in card.stats.attacks]
