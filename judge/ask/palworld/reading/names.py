"""Which cards a question names: in full, by main name, by part of a name or by number."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cards.catalogue.games import PALWORLD
from cards.catalogue.index import CardIndex
from cards.catalogue.palworld import NAME_SEPARATOR, PalworldCard
from judge.ask.linking import Mention, Names, key_of
from judge.ask.palworld.reading.wording import VERBS, respelt, reworded, without_symbols
from judge.ask.palworld.staging.ways import has_part, ways_of
from judge.ask.question import Question, Word, split_words
from judge.rulings.library import synonyms

PARTS = (
    "ondeploy|onattack|onassign|ondeath|eot|act|auto|interrupt|retaliate|nocturnal|taunt|stealth|assault|"
    "breakthrough|vigilance|brave|serious|legendary|quick"
)
_NOT_A_NICKNAME = re.compile(
    r"\b(the|an?|of|from|found|begins|legends|spirit|small)\b|^no |^(pals?|noct|lux|box|mill)$"
)
_ALSO_WORDS = {"mine", "mill"}
_BEFORE_A_NAME = ("the", "my", "their", "does", "can", "with", "to", "and", "play", "use")
_COLOURS = ("red", "blue", "green", "purple")


class Meaning(NamedTuple):
    card: PalworldCard
    is_exact: bool


class Named(NamedTuple):
    text: str
    """In the reading's own vocabulary, with `@0` for the first card."""
    cards: list[list[PalworldCard]]
    """What each may be, the likeliest first."""


@cache
def _much_played() -> list[str]:
    lines = Path(__file__).with_name("much-played.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def much_played(cards: CardIndex[PalworldCard]) -> list[PalworldCard]:
    return [card for number in _much_played() if (card := cards.get(number))]


def usual_card(cards: CardIndex[PalworldCard], main_name: str) -> PalworldCard:
    return next(card for card in (*much_played(cards), *cards) if card.main_name == main_name)


def named_in(question: Question) -> Named:
    words = split_words(without_symbols(question.text))
    tokens: list[str] = []
    meanings: list[list[Meaning]] = []
    position = 0
    for mention in _names(question.cards).find(words):
        if _is_a_name(mention, words):
            tokens += respelt([word.text for word in words[position : mention.start]])
            meant = list(mention.meanings)
            if (
                tokens
                and tokens[-1] in _COLOURS
                and (toned := [m for m in meant if m.card.tone == tokens[-1]])
            ):
                meant = toned
            tokens.append(f"@{_referent(meant, meanings, tokens)}")
            position = _end_of(mention, words)
    text = reworded(" ".join(tokens + respelt([word.text for word in words[position:]])), "before")
    if "@harness" in text:
        text = text.replace("@harness", f"@{len(meanings)}")
        meanings.append([Meaning(card, True) for card in question.cards.named("Foxparks' Harness")[:1]])
    text = re.sub(r"(@\d+)(?: ,)? \1(?: ,)?(?!\d)", r"\1", text)
    meanings = [[m for m in meant if m.card.function in question.listed] or meant for meant in meanings]
    return Named(text, [_likeliest(f"@{n}", each, text, meanings) for n, each in enumerate(meanings)])


def _is_a_name(mention: Mention[Meaning], words: Sequence[Word]) -> bool:
    first = words[mention.start]
    if mention.end - mention.start == 1 and first.text.removesuffix("s") in _ALSO_WORDS:
        return first.is_capitalised or (
            mention.start > 0 and words[mention.start - 1].text in ("my", "their")
        )
    if first.is_capitalised or any(each.is_exact or _is_played(each.card) for each in mention.meanings):
        return True
    # One word of a little-played card's name is a name only where a noun is due.
    is_led = mention.start == 0 or words[mention.start - 1].text in _BEFORE_A_NAME
    return not mention.is_everyday and (is_led or mention.end - mention.start > 1)


def _end_of(mention: Mention[Meaning], words: Sequence[Word]) -> int:
    """In "Suzaku pings" and "Shadowbeak's end", the last word is no slip for "Wings" or "Seed"."""
    *first, last = (word.text for word in words[mention.start : mention.end])
    if not first or any(last.removesuffix("s") in each.card.name.lower() for each in mention.meanings):
        return mention.end
    if first[-1] == "s" and not any("'" in each.card.name for each in mention.meanings):
        return mention.end - 2
    return mention.end - (reworded(last, "before") in VERBS)


def _referent(meant: list[Meaning], earlier: list[list[Meaning]], tokens: Sequence[str]) -> int:
    """A shorter name in a later clause goes back to a card already named."""
    clause = re.split(r"[,.?;] (?!the\b)|\b(?:if|when|do|does|can|after|and)\b", " ".join(tokens))[-1].split()
    for number, known in enumerate(earlier):
        shared = [each for each in known if each.card in {other.card for other in meant}]
        is_apposed = f"@{number}" in tokens[-3:] and tokens[-1] in (",", "the") and len(meant) == 1
        is_another = any(each.is_exact for each in meant) and "@" in "".join(clause) and meant != known
        is_longer = len(meant) < len(known) and not any(each.is_exact for each in shared)
        if shared and not is_longer and (is_apposed or not (f"@{number}" in clause and is_another)):
            earlier[number] = shared
            return number
    earlier.append(meant)
    return len(earlier) - 1


def _likeliest(
    token: str, meant: list[Meaning], text: str, everyone: list[list[Meaning]]
) -> list[PalworldCard]:
    others = {each.card.main_name for other in everyone if other is not meant for each in other}
    own_part = re.search(rf"{token} (?:s )?({PARTS})\b", text)
    if own_part:
        meant = [each for each in meant if has_part(each.card, own_part[1])] or meant
    meant = [each for each in meant if any(way.bearer in others for way in ways_of(each.card))] or meant
    likely = [each for each in meant if each.is_exact or _is_played(each.card)] or meant
    if any(each.is_exact and _is_played(each.card) for each in likely):
        likely = [each for each in likely if each.is_exact]
    for part in re.findall(rf"\b(?:{PARTS})\b", text) if not others else ():
        likely = [each for each in likely if has_part(each.card, part)] or likely
    if any(each.is_exact and _is_played(each.card) for each in likely) or not any(e.is_exact for e in likely):
        likely = [each for each in likely if _is_played(each.card)] or likely
    return list(dict.fromkeys(each.card for each in sorted(likely, key=_rank)))


def _is_played(card: PalworldCard) -> bool:
    return card.function in _much_played()


def _rank(meaning: Meaning) -> tuple[int, bool]:
    played = [*_much_played(), meaning.card.function]
    return played.index(meaning.card.function), not meaning.is_exact


@lru_cache(maxsize=4)
def _names(cards: CardIndex[PalworldCard]) -> Names[Meaning]:
    named = [pair for card in cards.distinct(cards) if not card.is_soul for pair in _spellings(card)]
    by_key = {key_of(name): meaning for name, meaning in named}
    for own, *others in synonyms(PALWORLD):
        if (meaning := by_key.get(key_of(own))) and meaning.is_exact:
            named += [(other, meaning) for other in others]
            named += [(f"{meaning.card.main_name} {other}", meaning) for other in others]
    return Names(named)


def _spellings(card: PalworldCard) -> Iterator[tuple[str, Meaning]]:
    exact, loose = Meaning(card, True), Meaning(card, False)
    main, _, epithet = card.name.partition(NAME_SEPARATOR)
    for name in (card.name, main, card.number, card.number[1:], f"{card.number[1:]} {card.name}"):
        yield name, exact
    parts, words = main.replace("-", " ").replace("(Small)", "").split(), epithet.split()
    if epithet:
        yield from ((name, exact) for name in (f"{epithet} {main}", *[epithet] * (len(words) > 1)))
        pieces = [words[:end] for end in range(1, len(words))] + [
            words[start:] for start in range(1, len(words))
        ]
        yield from ((f"{main} {' '.join(each)}", exact) for each in pieces if len(each[-1]) > 3)
        if len(parts) > 1:
            yield from ((part, loose) for part in parts if part != "Lux")
        return
    nicknames = [parts[start:] for start in range(len(parts))] + [parts[:2], [parts[0], parts[-1]]]
    yield " ".join(part for part in parts if part.lower() not in ("the", "an")), exact
    nicknames += [[parts[0].removesuffix("'s")]] * parts[0].endswith(
        ("Zoe's", "Axel's", "Victor's", "Lily's")
    )
    for nickname in (" ".join(each) for each in nicknames):
        if not _NOT_A_NICKNAME.search(nickname.lower()):
            yield nickname, loose
