"""What a match's note can say. Notes are stored in English, and recognised again for their readers."""

from collections.abc import Iterable

from foundation.languages.marking import sayable
from foundation.languages.recognising import recognised

REMATCH = sayable("Rematch: the round cannot be paired with fewer rematches.")
ODD_ONE_OUT = sayable(
    "Paired down from {points} to {number}: an odd number of the players being paired have {same} or more."
)
PAIRED_DOWN = sayable(
    "Paired down from {points} to {number}: pairing everyone more closely would force a rematch."
)
ANOTHER_BYE = sayable("Another bye: the number of players is odd, and every one of them has had a bye.")
LOWEST_BYE = sayable("Bye on {points}: the number of players is odd, and this is the lowest score.")
NEXT_BYE = sayable(
    "Bye on {points}: the number of players is odd, and everyone on fewer points has had a bye."
)
FORCED_BYE = sayable(
    "Bye on {points}: the number of players is odd, "
    "and a bye on fewer points would force a rematch or a second bye."
)
FIXED_TABLE = sayable("Check the seating: a player's fixed table is {number}.")
BY_HAND = sayable("Changed by hand.")
HAD_A_BYE = sayable("{name} has already had a bye.")
HAVE_MET = sayable("{first} and {second} have already played each other.")

_LAST_STAGES = (sayable("Quarter-final"), sayable("Semi-final"), sayable("Final"))
_THIRD_PLACE = sayable("Third place")
_IN_A_CUT = (
    *(sayable("Masters"), sayable("Seniors"), sayable("Juniors")),
    *(sayable("Top {number} play-in"), sayable("Top {number}")),
    *(*_LAST_STAGES, _THIRD_PLACE),
)
_TEMPLATES = (
    *(REMATCH, ODD_ONE_OUT, PAIRED_DOWN, ANOTHER_BYE, LOWEST_BYE, NEXT_BYE, FORCED_BYE, FIXED_TABLE, BY_HAND),
    *(HAD_A_BYE, HAVE_MET),
    *_IN_A_CUT,
)
_POINTS = (sayable("1 point"), sayable("{number} points"))


def common_stage(notes: Iterable[str]) -> str:
    """Such as “Final”, if every division is there. A match for third place is played beside a final."""
    stages = {
        next((stage for stage in _LAST_STAGES if note.endswith(stage)), "")
        for note in notes
        if not note.endswith(_THIRD_PLACE)
    }
    return stages.pop() if len(stages) == 1 else ""


def translatable(note: str) -> str:
    return recognised(note, _TEMPLATES, _POINTS)
