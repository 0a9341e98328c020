"""Whether a question is a story of something gone wrong, and of what."""

from judge.ask.stories.situations import Casebook, Situation


def is_only_about_the_rules(plain: str, book: Casebook) -> bool:
    """Most questions are, and are then spared the search for cards' names."""
    signs = _signs(plain, book)
    return "asks_about_the_rules" in signs and not signs & {"admits_a_fault", "asks_for_a_call"}


def is_a_report(story: str, book: Casebook) -> bool:
    """It asks for the penalty, or tells of something that happened and asks nothing about the rules."""
    signs = _signs(story, book)
    is_told = "tells_of_the_past" in signs and "asks_about_the_rules" not in signs
    return "asks_about_penalties_in_general" not in signs and (is_told or "asks_for_the_penalty" in signs)


def situation_in(story: str, book: Casebook) -> Situation | None:
    """A question of what is allowed, or of what a card does, is no story unless it owns up to a mistake."""
    signs = _signs(story, book)
    is_fault = "admits_a_fault" in signs
    wants_a_call = "asks_for_a_call" in signs or (is_fault and "asks_for_a_ruling" in signs)
    is_statement = "asks_about_the_rules" not in signs
    if "asks_about_penalties_in_general" in signs or ("asks_if_allowed" in signs and not wants_a_call):
        return None
    if not (is_fault or wants_a_call or (is_statement and not _is_a_bare_card_question(signs))):
        return None
    is_owned = is_fault or wants_a_call or ("tells_of_the_past" in signs and "may_be_legal" not in signs)
    is_plainly_wrong = "asks_for_the_penalty" in signs or (is_fault and (wants_a_call or is_statement))
    usual = [each for each in book.situations if not each.is_last_resort]
    tries = [
        *((each, each.cues) for each in usual if is_owned or not each.needs_a_fault),
        *((each, each.hints) for each in usual if is_owned),
        *((each, each.cues) for each in book.situations if each.is_last_resort and is_plainly_wrong),
    ]
    fitting = (each for each, patterns in tries if True in patterns.stances(story, with_guesses=True))
    return next((each for each in fitting if not each.unless.occur_in(story)), None)


def _signs(story: str, book: Casebook) -> set[str]:
    return {name for name, patterns in book.signs.items() if patterns.occur_in(story)}


def _is_a_bare_card_question(signs: set[str]) -> bool:
    """Such as a card's name and "draw an extra card", where nobody is said to have done anything."""
    return "opens_with_a_card" in signs and "tells_of_the_past" not in signs
