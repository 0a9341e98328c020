"""Whether a question is a story of something gone wrong, and of what."""

import re

from judge.ask.stories.situations import Casebook, Situation

_PAST = re.compile(r"\b(?:\w{3,}ed|drew|took|saw|put|had|was|were|did|went|got|paid|told|said|left|set)\b")


def situation_in(story: str, book: Casebook) -> Situation | None:
    """A question of what is allowed, or of what a card does, is no story unless it owns up to a mistake."""
    signs = {name for name, patterns in book.signs.items() if patterns.occur_in(story)}
    if "asks_about_penalties_in_general" in signs:
        return None
    is_fault, wants_a_call = "admits_a_fault" in signs, "asks_for_a_call" in signs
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
