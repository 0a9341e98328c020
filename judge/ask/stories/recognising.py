"""Whether a question is a story of something gone wrong, and of what."""

import re

from judge.ask.stories.situations import Casebook, Situation

_PAST = re.compile(
    r"\b(?:\w{3,}ed|drew|took|saw|put|had|was|were|did|went|got|paid|told|said|left|set|has)\b"
)


def is_a_report(story: str, book: Casebook) -> bool:
    """It asks for the penalty, or tells of something that happened and asks nothing about the rules."""
    if book.signs["asks_about_penalties_in_general"].occur_in(story):
        return False
    if book.signs["asks_for_the_penalty"].occur_in(story):
        return True
    return bool(_PAST.search(story)) and not book.signs["asks_about_the_rules"].occur_in(story)


def situation_in(story: str, book: Casebook) -> Situation | None:
    """A question of what is allowed, or of what a card does, is no story unless it owns up to a mistake."""
    signs = {name for name, patterns in book.signs.items() if patterns.occur_in(story)}
    if "asks_about_penalties_in_general" in signs:
        return None
    is_fault = "admits_a_fault" in signs
    wants_a_call = "asks_for_a_call" in signs or (is_fault and "asks_for_a_ruling" in signs)
    is_report = "asks_about_the_rules" not in signs
    if not (is_fault or wants_a_call or is_report):
        return None
    is_owned = is_fault or wants_a_call or bool(_PAST.search(story) and "asks_what_follows" not in signs)
    is_plainly_wrong = "asks_for_the_penalty" in signs or (is_fault and (wants_a_call or is_report))
    for situation in book.situations:
        if (situation.needs_a_fault and not is_owned) or (situation.is_last_resort and not is_plainly_wrong):
            continue
        if True in situation.cues.stances(story, with_guesses=True) and not situation.unless.occur_in(story):
            return situation
    return None
