"""What a question says of the size of a Bench, a hand, a deck, a discard pile or the Prizes."""

from judge.ask.pokemon.reading.sentence import Sentence, owner_in, owner_near
from judge.ask.pokemon.reading.words import CARD, Match, says
from judge.engine.kernel.steps import PLAYERS, opponent
from judge.engine.pokemon.state.board import BENCH_SIZE

WHO = r"(?:(?:i|they|it) )?"
HAVE = (
    rf"{WHO}(?:would |will )?(?:only )?"
    r"(?:(?:have|has|had|got|having|with|there (?:is|are)|am at|are at|at) )?"
)
NONE = r"(?:no|0|nobody|nothing|no 1|empty|(?:do|does|did) not have(?: any)?|without(?: any)?|not any)"
_WHOSE = r"(?:(?:my|their) )?"
_EXACTLY = rf"{HAVE}(?:(?:only|just|exactly) )?"
_SO_MANY_CARDS = rf"{_EXACTLY}(?P<n>\d{{1,2}})(?: (?:other|more))?(?: cards?)?(?: left| remaining)?"
_IN = rf"(?: left| remaining)? (?:in|on) {_WHOSE}"
_ANY_KIND = r"(?: (?:cards?|energy|pokemon|basic|or))*"
_EACH = r"(?: on each side| each)?"
_AFTER_THE_COST = r"(?: after (?:discard|discarding|paying|cost))?"
# A zone, its size where the words give no number, and the words.
_SIZES = (
    ("bench", 0, rf"{HAVE}{NONE}(?: other)?(?: pokemon)?{_IN}bench|{HAVE}{NONE} bench(?:ed)?(?: pokemon)?"),
    ("bench", 0, rf"{_WHOSE}bench is empty|(?:is )?{_WHOSE}(?:only|last) pokemon(?: in play)?"),
    ("bench", BENCH_SIZE, rf"{_WHOSE}bench is (?:already )?full|{HAVE}full bench"),
    ("bench", None, rf"{_EXACTLY}(?P<n>[1-5])(?:(?: pokemon)?{_IN}bench| benched(?: pokemon)?){_EACH}"),
    ("hand", 1, rf"(?:(?:is|as) )?{_WHOSE}(?:only|last) card(?: in {_WHOSE}hand)?(?! in {_WHOSE}deck)"),
    ("hand", 1, rf"{HAVE}no other cards?{_IN}hand"),
    ("hand", None, rf"{_SO_MANY_CARDS}{_IN}hand{_AFTER_THE_COST}"),
    ("hand", None, rf"{_EXACTLY}(?P<n>\d{{1,2}}) card hand"),
    ("hand", 0, rf"{HAVE}{NONE}(?: cards?)?{_IN}hand|{HAVE}(?:no|empty) hand|{_WHOSE}hand is empty"),
    ("deck", None, rf"{_SO_MANY_CARDS}{_IN}deck"),
    ("deck", 0, rf"{HAVE}{NONE}(?: cards?)?{_IN}deck|{HAVE}(?:no|empty) deck|{_WHOSE}deck is empty"),
    ("discard", 0, rf"{HAVE}{NONE}{_ANY_KIND}{_IN}discard|{HAVE}(?:no|empty) discard"),
    ("discard", 0, rf"{_WHOSE}discard is empty"),
    ("prizes", None, rf"{_EXACTLY}(?P<n>[1-6]) prizes(?: left| remaining| to go)(?: each)?"),
    ("prizes", None, rf"{WHO}(?:have|has|am at|are at|are on|am on|with) (?P<n>[1-6]) prizes"),
)
_PRIZES_UNSAID = rf"{WHO}(?:have|has|am at|are at|are on|am on|with) ([1-6])(?= [,.?]| and|$)"
_PRIZES_TAKEN = rf"{WHO}(?:(?:have|has|had) )?(?:already )?(?:taken|took) ([1-5]|no) prizes"
_PRIZE_RACE = (
    r"prizes (?:are|count is) (?:tied|even|equal)"
    r"|(?:both players|i both|i) have (?:same|equal) (?:number of )?prizes(?: remaining| left)?(?: as they)?"
    rf"|{WHO}(?:am |are |is )?(tied|ahead|behind)(?: on| in)? prizes"
)
_PRIZES, _LEVEL = 6, 4


def read_sizes(sentence: Sentence) -> None:
    story = sentence.story
    for zone, fixed, pattern in _SIZES:
        for found in sentence.remove(pattern):
            size = int(found["n"]) + (zone == "hand" and "other" in found[0]) if fixed is None else fixed
            players = PLAYERS if says("both|each", found[0]) else (owner_near(found),)
            story.sizes |= {(player, zone): size for player in players}
            if zone == "hand" and "after" in found[0]:
                story.hand_after_cost = size
    _read_prizes(sentence)


def _read_prizes(sentence: Sentence) -> None:
    sizes = sentence.story.sizes
    for found in sentence.remove(_PRIZES_UNSAID) if any(zone == "prizes" for _, zone in sizes) else ():
        sizes[owner_near(found), "prizes"] = int(found[1])
    for found in sentence.remove(_PRIZES_TAKEN):
        sizes[owner_near(found), "prizes"] = _PRIZES - (0 if found[1] == "no" else int(found[1]))
    for found in sentence.remove(_PRIZE_RACE):
        player, lead = owner_in(found[0]) or "A", {"ahead": -1, "behind": 1}.get(found[1], 0)
        sizes |= {(player, "prizes"): _LEVEL + lead, (opponent(player), "prizes"): _LEVEL}


def read_company(sentence: Sentence) -> None:
    """How many of a kind of Pokémon a player has, and which cards are not in play at all."""
    story = sentence.story

    def so_many(found: Match) -> str | None:
        if not (kind := sentence.subject(found[2])).blank:
            return found[0]
        story.fillers[owner_near(found)] = kind.blank
        story.sizes[owner_near(found), "bench"] = int(found[1]) - 1
        sentence.forgotten.append(kind)
        return None

    def absent(found: Match) -> str | None:
        missing = sentence.subject(found[1])
        is_named_again = found.string.split().count(found[1]) > 1
        if missing.is_plain or is_named_again or not (missing.is_pokemon or missing.card.kind == "Stadium"):
            return found[0]
        story.absent.append(missing.card)
        sentence.forgotten.append(missing)
        return None

    for found in sentence.remove(rf"{HAVE}{NONE} ({CARD})(?: cards?)?{_IN}discard"):
        story.sizes[owner_near(found), "discard"] = 0
        sentence.forgotten.append(sentence.subject(found[1]))
    sentence.take(rf"{_EXACTLY}([1-6]) ({CARD}) in play", so_many)
    sentence.take(rf"{HAVE}{NONE} ({CARD})(?: in play| out| on {_WHOSE}bench)?(?! in | on )", absent)
    sentence.take(rf"({CARD}) is not (?:in play|out)", absent)
