import pytest

from events.swiss import notes
from foundation.languages.marking import Message, term, translate


class Bracketing:
    def gettext(self, message):
        return message if message == "{first} {then}" else f"[{message}]"


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("", ""),
        ("Masters Top 12 play-in", "[Masters] [Top 12 play-in]"),
        (
            "Bye on 1 point: the number of players is odd, and this is the lowest score.",
            "[Bye on [1 point]: the number of players is odd, and this is the lowest score.]",
        ),
        (
            "Changed by hand. Ann B. and {Bo} C. have already played each other. "
            "Check the seating: a player's fixed table is 1024.",
            "[Changed by hand.] [Ann B. and {Bo} C. have already played each other.] "
            "[Check the seating: a player's fixed table is 1024.]",
        ),
        (
            "Changed by hand. Final has already had a bye.",
            "[Changed by hand.] [Final has already had a bye.]",
        ),
        ("Changed by hand. And then some.", "Changed by hand. And then some."),
    ],
)
def test_a_stored_note_is_recognised_whole_or_not_at_all(stored, shown):
    found = notes.translatable(stored)
    assert found == stored
    assert translate(found, Bracketing()) == shown


def test_a_term_with_no_translation_is_its_english_word():
    class Empty:
        def gettext(self, message):
            return message

    assert isinstance(term("card", "Events"), Message)
    assert translate(term("card", "Events"), Empty()) == "Events"
