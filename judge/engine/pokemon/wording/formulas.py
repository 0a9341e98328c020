"""Set sentences with no part that varies, known by a hash so that the project holds no printed text.

To add one: `Formula.of(tokens(sentence))`.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple


class Formula(NamedTuple):
    length: int
    fingerprint: str

    @classmethod
    def of(cls, words: Sequence[str]) -> "Formula":
        return cls(len(words), hashlib.sha256(" ".join(words).casefold().encode()).hexdigest()[:12])


FORMULAS = {
    "HEAL_AS_MUCH_AS_DEALT": Formula(17, "95ecfbb6b620"),
    "FALLS_TO_THE_HAND": Formula(18, "4a297b355470"),
    "RETREAT_FAILS": Formula(13, "ce630f5e3a36"),
    "REPEAT_PICKS_ALLOWED": Formula(19, "066916e95baf"),
    "AS_MUCH_AS_TAKEN": Formula(21, "d6563ddf549f"),
    "LASTS_ONE_TURN": Formula(18, "ca78a0d050a4"),
    "FOSSIL_RULE": Formula(40, "c0df70217017"),
    "NOT_PLAYED_ALONE": Formula(13, "9787b971df24"),
    "STAYS_DISCARDED": Formula(14, "2f0b2be0fe70"),
    "ALL_ON_IT_STAYS": Formula(19, "0d6e2fadcc56"),
    "OLD_CARD_TO_THE_DECK": Formula(14, "60df7df7011f"),
    "WORKS_ON_NEW_POKEMON": Formula(29, "aaf33155042c"),
}
