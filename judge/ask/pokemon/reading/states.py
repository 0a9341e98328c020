"""What a question says of the game as it stands: the turn, the sizes of zones, and what has been done."""

import re
from collections.abc import Callable

from judge.ask.pokemon.reading.sentence import CARD, Match, Sentence, owner_in, owner_near
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.board import BENCH_SIZE

_WHO = r"(?:(?:i|they|it) )?"
_HAVE = (
    rf"{_WHO}(?:would |will )?(?:only )?(?:(?:have|has|had|got|having|with|there (?:is|are)|am at"
    r"|are at|at) )?"
)
_WHOSE = r"(?:(?:my|their) )?"
_JUST = r"(?:(?:only|just|exactly) )?"
_NONE = r"(?:no|0|nobody|nothing|no 1|empty|(?:do|does|did) not have(?: any)?|without(?: any)?|not any)"
_ORDINALS = {"first": 1, "1": 1, "second": 2, "2": 2, "third": 3, "3": 3}
_DONE = {
    "Supporter": r"(?:played|used) supporter",
    "Stadium": r"played stadium",
    "attached": r"attached(?: energy)?(?: (?:for|this) turn)?|(?:made|used) my (?:energy )?attachment",
    "retreated": r"retreated(?: once)?",
}


def read_turn(sentence: Sentence) -> None:
    story = sentence.story
    going: list[str] = []

    def own_turn(found: Match) -> None:
        word = found[1] or found[2]
        number = _ORDINALS.get(word) or int(word)
        is_of_the_game = "game" in found[0] or (found[2] and number > 2)
        story.turn = number if is_of_the_game else 2 * number - (going != ["second"])

    sentence.take(
        rf"{_WHO}(?:am |are |is )?(?:go|going|goes|went) (first|second)", lambda found: going.append(found[1])
    )
    sentence.take(
        rf"(?:(?:on|in|during|it is|is it) )?{_WHOSE}(?:very )?(?:(first|second|third) turn"
        rf"|turn (\d{{1,2}}))(?: of (?:game|mine))?",
        own_turn,
    )
    if story.turn in (1, 2) and not going:
        story.turn, story.is_turn_open = 1, True
    if story.turn is None and going:
        story.unread.append(f"going {going[0]}")


def read_sizes(sentence: Sentence) -> None:
    sizes = sentence.story.sizes

    def setting(zone: str, fixed: int | None = None) -> Callable[[Match], None]:
        def handle(found: Match) -> None:
            number = (
                fixed if fixed is not None else int(found["n"]) + ("other" in found[0] and zone == "hand")
            )
            both = re.search("each side|both|each", found[0])
            for player in PLAYERS if both else (owner_near(found),):
                sizes[player, zone] = number
            if zone == "hand" and "after" in found[0]:
                sentence.story.hand_after_cost = number

        return handle

    number, cards = r"(?P<n>\d{1,2})", r"(?: (?:other|more))?(?: cards?)?(?: left| remaining)?"
    in_zone = rf"(?: left)? (?:in|on) {_WHOSE}"
    for pattern, handle in (
        (
            rf"{_HAVE}{_NONE}(?: other)?(?: pokemon)?{in_zone}bench|{_HAVE}{_NONE} (?:bench"
            r"|benched)(?: pokemon)?",
            setting("bench", 0),
        ),
        (rf"{_WHOSE}bench is empty|(?:is )?{_WHOSE}(?:only|last) pokemon(?: in play)?", setting("bench", 0)),
        (rf"{_WHOSE}bench is (?:already )?full|{_HAVE}full bench", setting("bench", BENCH_SIZE)),
        (
            rf"{_HAVE}{_JUST}(?P<n>[1-5]) (?:(?:pokemon )?(?:on|in) {_WHOSE}bench"
            r"|benched(?: pokemon)?)(?: on each side| each)?",
            setting("bench"),
        ),
        (
            rf"(?:(?:is|as) )?{_WHOSE}(?:only|last) card(?: in {_WHOSE}hand)?(?! in {_WHOSE}deck)"
            rf"|{_HAVE}no other cards?{in_zone}hand",
            setting("hand", 1),
        ),
        (
            rf"{_HAVE}{_JUST}{number}{cards}{in_zone}hand(?: after (?:discard|discarding|paying|cost))?",
            setting("hand"),
        ),
        (rf"{_HAVE}{_JUST}{number} card hand", setting("hand")),
        (
            rf"{_HAVE}{_NONE}(?: cards?)?{in_zone}hand|{_HAVE}(?:no|empty) hand|{_WHOSE}hand is empty",
            setting("hand", 0),
        ),
        (rf"{_HAVE}{_JUST}{number}{cards}{in_zone}deck", setting("deck")),
        (
            rf"{_HAVE}{_NONE}(?: cards?)?{in_zone}deck|{_HAVE}(?:no|empty) deck|{_WHOSE}deck is empty",
            setting("deck", 0),
        ),
        (
            rf"{_HAVE}{_NONE}(?: cards?| energy| pokemon)?{in_zone}discard|{_HAVE}(?:no|empty) discard"
            rf"|{_WHOSE}discard is empty",
            setting("discard", 0),
        ),
        (rf"{_HAVE}{_JUST}(?P<n>[1-6]) prizes(?: left| remaining| to go)(?: each)?", setting("prizes")),
    ):
        sentence.take(pattern, handle)
    sentence.take(
        rf"{_WHO}(?:have|has|am at|are at|are on|am on|with) (?P<n>[1-6])(?: prizes|(?= [,.?]| and"
        r"| $))(?<!take )",
        lambda found: _prizes_left(sentence, found),
    )
    sentence.take(
        rf"{_WHO}(?:(?:have|has|had) )?(?:already )?(?:taken|took) ([1-5]|no) prizes",
        lambda found: _prizes_taken(sentence, found),
    )
    sentence.take(
        rf"prizes (?:are|count is) (?:tied|even|equal)|{_WHO}(?:am |are |is )?(tied|ahead"
        r"|behind)(?: on| in)? prizes",
        lambda found: _race(sentence, found),
    )
    sentence.take(rf"{_HAVE}{_JUST}([1-6]) ({CARD}) in play", lambda found: _in_play(sentence, found))


def _prizes_left(sentence: Sentence, found: Match) -> str | None:
    if "prizes" not in found[0] and not any(zone == "prizes" for _, zone in sentence.story.sizes):
        return found[0]
    sentence.story.sizes[owner_near(found), "prizes"] = int(found["n"])
    return None


def _prizes_taken(sentence: Sentence, found: Match) -> None:
    sentence.story.sizes[owner_near(found), "prizes"] = 6 - (0 if found[1] == "no" else int(found[1]))


def _race(sentence: Sentence, found: Match) -> None:
    player: Player = owner_in(found[0]) or "A"
    lead = {"ahead": -1, "behind": 1}.get(found[1], 0)
    sentence.story.sizes |= {(player, "prizes"): 4 + lead, (opponent(player), "prizes"): 4}


def _in_play(sentence: Sentence, found: Match) -> str | None:
    if not (blank := sentence.subject(found[2]).blank):
        return found[0]
    sentence.story.fillers[owner_near(found)] = blank
    sentence.forgotten.append(sentence.subject(found[2]))
    sentence.story.sizes[owner_near(found), "bench"] = int(found[1]) - 1
    return None


def read_deeds(sentence: Sentence) -> None:
    """What was done earlier with no card named."""
    story = sentence.story
    for topic, said in _DONE.items():
        pattern = (
            rf"{_WHO}(?:(?:have|has|had) )?(?:already (?:{said})|(?:{said}) already)(?: this turn)?"
            rf"|after (?:i )?(?:{said})"
        )
        sentence.take(pattern, lambda _, topic=topic: story.done.add(topic))  # type: ignore[misc]
    sentence.take(
        r"(?:and|after|plus) (?:i )?(?:attach|attaching)(?: energy)? for (?:my )?turn"
        r"|after attaching(?: energy)?",
        lambda _: story.done.add("attached"),
    )
    sentence.take(
        r"after retreating(?: once)?(?= [,.?]|$)",
        lambda found: story.done.add("retreated") if "retreat " in found.string else found[0],
    )
    sentence.take(
        rf"{_HAVE}(?:no|without) stadium(?: in play| out)?", lambda _: setattr(story, "has_no_stadium", True)
    )
    sentence.take(
        rf"{_HAVE}(?:nothing|no pokemon|none of my pokemon|nobody)(?: was| got"
        r"| were)? ko(?: last turn)?|(?:with no|without) ko(?: last turn)?",
        lambda _: setattr(story, "history", False),
    )
    sentence.take(
        rf"{_WHO}(?:(?:on|with|flips?|flipped|gets?|got) )?(\d) heads",
        lambda found: setattr(story, "count", int(found[1])),
    )
    sentence.take(
        rf"{_WHO}(?:on|flips?|flipped|gets?|got|coin is|is) (heads|tails)",
        lambda found: setattr(story, "coin", found[1] == "heads"),
    )
    away = (
        r"(?:(?:went|goes|go|going|moved|moves|moving|is moved|was moved|switched|switches|switch it"
        r"|retreated|retreats|retreat it|sent it) (?:back )?to (?:my |their )?bench|switch(?:ed|es"
        r"|ing)?(?: it)? out|retreat(?:ed|s|ing)?(?: it)?|benched it)"
    )
    sentence.take(
        rf"{_WHO}{away}(?: ,)? and (?:(?:came|comes|come|coming|brought it|bring it|switch|switched"
        r"|moved|is) )?back(?: (?:up|in|to active))?",
        lambda _: setattr(story, "interlude", "bench and back"),
    )
    sentence.take(
        r"(?:came|comes|moved|moves|switched|was promoted) (?:up|in|to active"
        r"|into active)?(?: ?from (?:my )?bench)?(?: to active)? this turn",
        lambda _: setattr(story, "interlude", "bench and back"),
    )
