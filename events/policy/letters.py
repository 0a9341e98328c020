"""Sharing a list of names among screens, by their first letters."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from events.policy.finding import folded

_RANGE = re.compile(r"([^\W\d_]{1,3})(?:\s*[–-]\s*([^\W\d_]{0,3}))?")


class Letters(NamedTuple):
    """Both ends are included. So that no name is on no screen, A takes all before it, and Z all after."""

    first: str
    last: str
    """Empty for a range that begins after Z, in another script, and runs to the end."""

    def __str__(self) -> str:
        return "–".join(end.capitalize() for end in dict.fromkeys(self))

    @property
    def code(self) -> str:
        return str(self).replace("–", "-")

    def holds(self, folded_name: str) -> bool:
        return (self.first == "a" or folded_name >= self.first) and (
            self.last == "z" or folded_name[: len(self.last)] <= self.last
        )

    def holds_beyond_z(self, folded_name: str) -> bool:
        """Whether it has this name only because the alphabet ends at Z."""
        return self.last == "z" and folded_name[:1] > "z"


def read_letters(text: str) -> Letters | None:
    """From `A-F`, `Sa-Sm`, `M` or `S-`. None for anything else."""
    found = _RANGE.fullmatch(folded(text.strip()))
    if found is None:
        return None
    letters = Letters(found[1], found[1] if found[2] is None else found[2])
    is_in_order = letters.first[: len(letters.last)] <= letters.last or letters.last == "z"
    return letters if is_in_order else None


def share_out(folded_names: Iterable[str], screens: int) -> list[Letters]:
    """Ranges from A to Z with about as many names each. Fewer than asked, where there are few initials."""
    initials = Counter(max(name[:1], "a") for name in folded_names)
    alphabet = sorted(initials)
    possible_ends = [each for each in alphabet[:-1] if each.isalpha() and each != "z"]
    if not possible_ends:
        return [Letters("a", "z")]
    so_far = dict(zip(alphabet, accumulate(initials[each] for each in alphabet), strict=True))
    shares = [initials.total() * screen / screens for screen in range(1, screens)]
    ends = sorted({min(possible_ends, key=lambda end: abs(so_far[end] - share)) for share in shares})
    firsts = ["a", *map(_letter_after, ends)]
    return list(map(Letters, firsts, [*ends, "z" if firsts[-1].isascii() else ""]))


def _letter_after(letter: str) -> str:
    """The next that a folded name can begin with."""
    later = map(chr, range(ord(letter) + 1, sys.maxunicode))
    return next((each for each in later if each.isalpha() and folded(each) == each), letter)
