"""Numbers, types, names and players."""

import re
from collections.abc import Iterator, Sequence

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from judge.engine.pokemon.state.board import CONDITIONS
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.parser import SCANNERS, Scanner, clause, constant

_NUMBER = re.compile(r"[1-9][0-9]{0,3}")


def _number(lexicon: Lexicon, words: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    if _NUMBER.fullmatch(words[start]):
        yield start + 1, int(words[start])


def _quoted(lexicon: Lexicon, words: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
    if len(words[start]) > 2 and words[start].startswith('"'):
        yield start + 1, words[start][1:-1]


def _one_of(spellings: Sequence[str]) -> Scanner:
    by_folded = {each.casefold(): each for each in spellings}
    return lambda lexicon, words, start: iter(
        [(start + 1, found)] if (found := by_folded.get(words[start].casefold())) else []
    )


def _name(kind: str) -> Scanner:
    return lambda lexicon, words, start: lexicon.find(kind, words, start)


SCANNERS.update(
    N=_number,
    QUOTED=_quoted,
    TYPE=_one_of(tuple(ENERGY_SYMBOLS.values())),
    STATUS=_one_of(CONDITIONS),
    POKEMON_NAME=_name("Pokémon"),
    TRAINER_NAME=_name("Trainer"),
    ENERGY_NAME=_name("Energy"),
    MOVE=_name("move"),
    OWNER=_name("owner"),
)

clause("SYMBOLS", "<TYPE> [<SYMBOLS>]", lambda one, rest: (one, *(rest or ())))
clause("TYPES", "<TYPE> [[or|and] <TYPES>]", lambda one, rest: (one, *(rest or ())))
clause("ALL_STATUSES", "<STATUS> [[and] <ALL_STATUSES>]", lambda one, rest: (one, *(rest or ())))
clause("ANY_STATUS", "<STATUS> [[or] <ANY_STATUS>]", lambda one, rest: (one, *(rest or ())))
clause("POKEMON_NAMES", "<POKEMON_NAME> [[and] <POKEMON_NAMES>]", lambda one, rest: (one, *(rest or ())))

clause("A_NUMBER", "(<N>|a|an)", lambda number: 1 if number is None else number)

clause("QUANTITY", "(<N> or more|at least <N>)", lambda one, other: (">=", one or other))
clause("QUANTITY", "<N> or (fewer|less)", lambda number: ("<=", number))
clause("QUANTITY", "exactly <N>", lambda number: ("=", number))
constant("QUANTITY", "(any|a|an)", (">=", 1))
constant("QUANTITY", "no", ("=", 0))

constant("WHOSE", "(your|the) opponent 's", "opponent")
constant("WHOSE", "your", "you")
constant("WHOSE", "their", "they")
constant("PLAYER", "your opponent", "opponent")
constant("PLAYER", "you", "you")
constant("PLAYER", "(they|that player)", "they")
constant("BOTH_SIDES", r"\( [both] yours (and|or) your opponent 's \)", True)

constant("BEFORE_WEAKNESS", r"\( before applying Weakness and Resistance \)", True)
constant("AFTER_WEAKNESS", r"\( after applying Weakness and Resistance \)", True)
clause("SIGN", "{more|less|fewer}", lambda word: 1 if word == "more" else -1)
constant("FREELY", "in any way (you|they) like", True)
