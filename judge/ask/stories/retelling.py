"""A story in the form that the patterns read: kinds for names, digits for numbers, typos mended."""

import re
from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.catalogue.games import PALWORLD, POKEMON
from judge.ask.linking import is_everyday_word
from judge.ask.named import Named, names_in
from judge.ask.question import Question
from judge.ask.stories.situations import casebook

# By name, so that a story imports an engine only to learn what a named card does.
_KINDS = {
    PALWORLD: "judge.ask.stories.retelling:printed_kind",
    POKEMON: "judge.ask.stories.pokemon_kinds:kind_and_effect",
}
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_DIGITS = {word: str(number) for number, word in enumerate(_COUNTING.split())} | {
    "twenty": "20",
    "sixty": "60",
}
_IN_PLACE_OF = re.compile(
    r"\b(\d+)((?: [^ .?!\d]+){0,10}? "
    r"(?:instead of|rather than|not|should (?:only )?have \w+|only \w+|supposed to \w+"
    r"|(?:having|have|had|has|allows?|allowed|entitled to) only)(?: the)?) (\d+)\b(?! turns| minutes)"
)
_OFTEN_MISTYPED = (
    "accidentally supporter attached attacked shuffled penalty minutes sleeves forgot revealed opponent "
    "energy realised realized noticed discard mandatory decklist searched prizes trigger"
)
_SHORTEST_MENDED = 5


def retold(question: Question) -> str:
    words = [_DIGITS.get(word.text, word.text) for word in question.words]
    for mention in reversed(names_in(question)):
        if mention.end - mention.start > 1 or not _is_story_word(question.game, words[mention.start]):
            kind_of: Callable[[Named, Question], str] = resolve_name(_KINDS[question.game])
            words[mention.start : mention.end] = [kind_of(mention.meanings[0], question)]
    story = _IN_PLACE_OF.sub(_compared, " ".join(map(_mended, words)))
    for old, new in casebook(question.game).rewrites:
        story = old.sub(new, story)
    return story


def printed_kind(named: Named, _question: Question) -> str:
    return str(getattr(named.card, "kind", "card")).lower()


@cache
def _story_words(game: str) -> frozenset[str]:
    written = (pattern for situation in casebook(game).situations for pattern in situation.cues.written)
    return frozenset(re.findall(r"[a-z]{6,}", " ".join(written)))


def _is_story_word(game: str, word: str) -> bool:
    """Such as "sandwich", which is also a card."""
    return word in _story_words(game)


def _mended(word: str) -> str:
    if len(word) < _SHORTEST_MENDED or not word.isalpha() or is_everyday_word(word):
        return word
    slips = 1 if len(word) < 9 else 2
    near = process.extractOne(word, _OFTEN_MISTYPED.split(), scorer=OSA.distance, score_cutoff=slips)
    return near[0] if near and near[0][0] == word[0] else word


def _compared(match: re.Match[str]) -> str:
    """Says whether the right number was more or fewer, which no pattern can work out."""
    done, due = int(match[1][:9]), int(match[3][:9])
    return (
        match[0] if done == due else f"{match[1]}{match[2]} {'_more' if due > done else '_fewer'} {match[3]}"
    )
