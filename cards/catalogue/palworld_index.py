"""Finding Palworld cards by number and by name."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.palworld import NAME_SEPARATOR, PalworldCard, PalworldSet

# Japanese cards and fan sites drop the leading E, and people drop the hyphen and the zeros.
NUMBER = re.compile(
    r"""(?<![A-Z0-9]) E?
    (?: (?P<series> BP | TD | SS | [A-Z]{2}(?=\d\d-\d{3}) )
        (?: (?P<set>\d\d?)[-–—−ー_ ] | (?P<packed_set>\d\d) )
      | (?P<unnumbered> PR | SOUL ) [-–—−ー_]? )
    (?P<card>\d{1,3}) (?P<suffix>[A-Z]{1,3})? (?![A-Z0-9])""",
    re.IGNORECASE | re.VERBOSE,
)


def printed_number(text: str) -> str | None:
    """`bp1-25` becomes `EBP01-025`."""
    match = NUMBER.fullmatch(text.strip())
    if not match:
        return None
    set_code = match["unnumbered"] or f"{match['series']}{int(match['set'] or match['packed_set']):02}"
    return f"E{set_code}-{int(match['card']):03}{match['suffix'] or ''}".upper()


def base_number(number: str) -> str:
    """Without a parallel's suffix."""
    return number.rstrip(string.ascii_uppercase)


class PalworldIndex(CardIndex[PalworldCard]):
    def __init__(
        self, cards: Iterable[PalworldCard], generation: int = 0, sets: Iterable[PalworldSet] = ()
    ) -> None:
        super().__init__(cards, generation)
        self.release_dates = {card_set.id: card_set.released for card_set in sets}
        """Those that this installation has fetched."""

    def with_code(self, code: str) -> Sequence[PalworldCard]:
        number = printed_number(code)
        if number is None:
            return ()
        # A parallel is its base number plus a suffix, so it is known even where no source lists it.
        card = self.get(number) or self.get(base_number(number))
        return (card,) if card else ()

    def named(self, name: str) -> Sequence[PalworldCard]:
        """By full name, else by Japanese name or by the main name that several cards may share."""
        return super().named(name) or self._by_other_name.get(fold(name), ())

    def _usual_printing(self, function: str) -> PalworldCard:
        return self.get(function) or super()._usual_printing(function)

    @cached_property
    def _by_other_name(self) -> Mapping[str, Sequence[PalworldCard]]:
        grouped = defaultdict(list)
        for card in self:
            # Japanese names put the epithet first.
            main_name_ja = card.name_ja.rpartition(NAME_SEPARATOR)[2]
            for name in {card.main_name, card.name_ja, main_name_ja} - {""}:
                grouped[fold(name)].append(card)
        return dict(grouped)
