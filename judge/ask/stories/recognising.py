"""Whether a question is a story of something gone wrong, and of what."""

from itertools import islice

from judge.ask.stories.patterns import Patterns
from judge.ask.stories.situations import Casebook, Situation

_NO_STORY = {"asks_about_penalties_in_general", "asks_what_a_card_does"}


def is_only_about_the_rules(plain: str, book: Casebook) -> bool:
    """Most questions are, and are then spared the search for cards' names."""
    signs = _signs(plain, book)
    return "asks_about_the_rules" in signs and not signs & {
        "admits_a_fault",
        "asks_for_a_call",
        "asks_for_a_ruling",
    }


def is_a_report(story: str, book: Casebook) -> bool:
    """It asks for the penalty, or tells of something that happened and asks nothing about the rules."""
    signs = _signs(story, book)
    is_told = "tells_of_the_past" in signs and "asks_about_the_rules" not in signs
    return not signs & _NO_STORY and (is_told or "asks_for_the_penalty" in signs)


def situations_in(story: str, book: Casebook) -> list[Situation]:
    """The one that fits best, then any other mistake that the story plainly tells of.

    A question of what is allowed, or of what a card does, is no story unless it owns up to a mistake.
    """
    signs = _signs(story, book)
    is_fault = "admits_a_fault" in signs
    wants_a_call = "asks_for_a_call" in signs or (is_fault and "asks_for_a_ruling" in signs)
    is_statement = "asks_about_the_rules" not in signs
    if signs & _NO_STORY or ("asks_if_allowed" in signs and not wants_a_call):
        return []
    is_told = is_statement and not _is_a_bare_card_question(signs)
    if not (is_fault or wants_a_call or is_told or "asks_for_a_ruling" in signs):
        return []
    is_owned = (
        is_fault or wants_a_call or (is_told and "tells_of_the_past" in signs and "may_be_legal" not in signs)
    )
    is_plainly_wrong = "asks_for_the_penalty" in signs or (is_fault and (wants_a_call or is_statement))
    usual = [each for each in book.situations if not each.is_last_resort]
    cued = [each for each in usual if (is_owned or not each.needs_a_fault) and _fits(each, each.cues, story)]
    looser = [
        *((each, each.hints) for each in usual if is_owned),
        *((each, each.cues) for each in book.situations if each.is_last_resort and is_plainly_wrong),
    ]
    return cued or list(islice((each for each, patterns in looser if _fits(each, patterns, story)), 1))


def _fits(situation: Situation, patterns: Patterns, story: str) -> bool:
    return True in patterns.stances(story, with_guesses=True) and not situation.unless.occur_in(story)


def _signs(story: str, book: Casebook) -> set[str]:
    return {name for name, patterns in book.signs.items() if patterns.occur_in(story)}


def _is_a_bare_card_question(signs: set[str]) -> bool:
    """Such as a card's name and "draw an extra card", where nobody is said to have done anything."""
    return "opens_with_a_card" in signs and "tells_of_the_past" not in signs
