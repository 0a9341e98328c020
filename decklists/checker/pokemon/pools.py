"""Which Pokémon cards a format allows on a date."""

import re
from calendar import FRIDAY
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cached_property

from cards.catalogue.corrections import corrections
from cards.catalogue.games import POKEMON
from cards.catalogue.pokemon import PokemonCard, PokemonSet
from cards.catalogue.pokemon_index import PokemonIndex
from decklists.checker.game import Problem
from decklists.checker.report import Severity
from decklists.checker.seasons import season_data
from foundation.languages.dates import spoken_date
from foundation.languages.marking import one_of, say, sentences, term

# Every card printed since has a regulation mark, so one that is missing is a gap in the data.
_ALWAYS_MARKED_SINCE = date(2023, 3, 1)
# A series' first promos can be dated a little after its first set.
_SERIES_OVERLAP = timedelta(days=30)

Membership = bool | str
"""Whether a printing belongs to the pool by its mark or era, or why that cannot be told."""


class Pool:
    """Every card ever released, once its set is legal."""

    name: str = term("format", "Unlimited")
    date_source = "pokemon:tcg:4.2.1"

    def __init__(self, cards: PokemonIndex, day: date) -> None:
        self.cards = cards
        self.day = day
        self.data = season_data(POKEMON)

    def problem(self, card: PokemonCard, names_printing: bool) -> Problem | None:
        if card.is_basic_energy:
            return None
        printings = [each for each in self.cards.printings(card) if self.membership(each)]
        current = [each for each in printings if self.legal_from(each) <= self.day]
        may_come_early = current and self.day >= self.data["reprints"]["before-release-from"]
        if names_printing and self._is_unreleased(card) and not may_come_early:
            return self._not_yet(card, card)
        if not current and (card in printings or (printings and not names_printing)):
            return self._not_yet(card, min(printings, key=self.legal_from))
        if not current:
            return self.outside(card)
        if doubt := self._doubt(card, names_printing, current):
            message = say(
                "{card} cannot be verified for {format}: {doubt}.",
                card=_named(card),
                format=self.name,
                doubt=doubt,
            )
            return Problem("disputed-card", Severity.UNVERIFIED, message, "pokemon:tcg:4.1.1")
        return None

    def note(self, printing: PokemonCard) -> Problem | None:
        """Why a printing that a judge might take for illegal is not."""
        if printing.is_basic_energy:
            return None
        if self._is_unreleased(printing):
            message: str = say(
                "{card} is from a set that is not out yet, but reprints a legal card, "
                "so even a Prerelease copy may be played (September 2026 handbook, second-hand).",
                card=_named(printing),
            )
            return Problem("early-reprint", Severity.NOTE, message, "pokemon:tcg:4.1.3")
        if printing.name in corrections().errata and not self.cards.is_modern(printing):
            message = say("{card} plays by today's text, whatever is printed on it.", card=_named(printing))
            if printing.id in corrections().disputed_errata:
                message = sentences(
                    message, say("One report says that the erratum leaves this printing out.")
                )
            return Problem("erratum", Severity.NOTE, message, "pokemon:tcg:4.1.3")
        return None

    def membership(self, printing: PokemonCard) -> Membership:
        return True

    def outside(self, card: PokemonCard) -> Problem:
        return self._not_yet(card, card)

    def legal_from(self, printing: PokemonCard) -> date:
        card_set = self.cards.sets[printing.set_id]
        if card_set.is_promo:
            first_dates = self.data["first-legal"]["marks"]
            return max(card_set.released, first_dates.get(printing.marks[:1], date.min))
        first_friday = card_set.released + timedelta(days=(FRIDAY - card_set.released.weekday() - 1) % 7 + 1)
        legal_from: date = self.data["sets"]["legal-from"].get(
            card_set.code, first_friday + timedelta(weeks=1)
        )
        return legal_from

    def unconfirmed(self, printing: PokemonCard) -> str:
        return ""

    def _is_unreleased(self, printing: PokemonCard) -> bool:
        return self.cards.sets[printing.set_id].released > self.day

    def _doubt(self, card: PokemonCard, names_printing: bool, current: Sequence[PokemonCard]) -> str:
        if names_printing and self.cards.sets[card.set_id].is_classic_collection and self.unconfirmed(card):
            return self.unconfirmed(card)
        doubts = [self._doubt_about(printing) for printing in current]
        return doubts[0] if all(doubts) else ""

    def _doubt_about(self, printing: PokemonCard) -> str:
        membership = self.membership(printing)
        if isinstance(membership, str):
            return membership
        if expansion := self._previewed_by(printing):
            return say(
                "promo {code} may be a preview of {set}, which is not yet legal",
                code=printing.code,
                set=expansion.name,
            )
        return self.unconfirmed(printing)

    def _previewed_by(self, printing: PokemonCard) -> PokemonSet | None:
        """A promo's own date is not known, and many are copies of a card in a later set of their series."""
        promos = self.cards.sets[printing.set_id]
        if not promos.is_promo or self.data["promos"]["legal-by"].get(printing.id, date.max) <= self.day:
            return None
        next_series = (each.released for each in self.cards.sets.values() if each.is_promo)
        series_ends = min((start for start in next_series if start > promos.released), default=date.max)
        for twin in self.cards.printings(printing):
            expansion = self.cards.sets[twin.set_id]
            is_later = not expansion.is_promo and self.legal_from(twin) > self.day
            if is_later and expansion.released < series_ends - _SERIES_OVERLAP:
                return expansion
        return None

    def _not_yet(self, card: PokemonCard, first: PokemonCard) -> Problem:
        day = spoken_date(self.legal_from(first))
        message = say("{card} is not legal until {date}.", card=f"{card.name} ({first.code})", date=day)
        return Problem("not-yet-legal", Severity.ERROR, message, self.date_source)


class AnyCard(Pool):
    """Limited play, which may come before a set's release."""

    def problem(self, card: PokemonCard, names_printing: bool) -> Problem | None:
        return None

    def _is_unreleased(self, printing: PokemonCard) -> bool:
        return False


class Expanded(Pool):
    name: str = term("format", "Expanded")
    date_source = "pokemon:tcg:4.1.2"
    ban_list, ban_source = "expanded", "pokemon:tcg:4.1.4"

    def problem(self, card: PokemonCard, names_printing: bool) -> Problem | None:
        if card.function in self._banned:
            message = say("{card} is banned in {format}.", card=_named(card), format=self.name)
            return Problem("banned", Severity.ERROR, message, self.ban_source)
        return super().problem(card, names_printing)

    def membership(self, printing: PokemonCard) -> Membership:
        card_set = self.cards.sets[printing.set_id]
        return card_set.released >= self.data["expanded"]["sets-from"] and not card_set.is_classic_collection

    def unconfirmed(self, printing: PokemonCard) -> str:
        return next((reason for matches, reason in self._unconfirmed if matches(printing.id)), "")

    def outside(self, card: PokemonCard) -> Problem:
        namesakes = [] if card.is_pokemon else self.cards.distinct(self.cards.named(card.name))
        today = next((each for each in namesakes if "." not in each.function), None)
        if card.kind == "Special" and today and today.is_basic_energy:
            today = None
        if today is None or today.function == card.function or self.problem(today, False):
            return Problem("rotated", Severity.ERROR, self.why_outside(card), "pokemon:tcg:4.1.1")
        if corrections().unlike_modern & {card.name, card.id}:
            message = say(
                "{card} does not work as today's ({code}) does, so it does not count as reprinted. "
                "We know of no erratum for it.",
                card=_named(card),
                code=today.code,
            )
            return Problem("rotated", Severity.ERROR, message, "pokemon:tcg:4.1.3")
        message = say(
            "{card} is legal only if it works as {code} does. Compare the two.",
            card=_named(card),
            code=today.code,
        )
        return Problem("disputed-card", Severity.UNVERIFIED, message, "pokemon:tcg:4.1.3")

    def why_outside(self, card: PokemonCard) -> str:
        return say("{card} is from before Black & White, and has no legal reprint.", card=_named(card))

    @cached_property
    def _banned(self) -> frozenset[str]:
        return frozenset(
            card.function
            for ban in self.data["bans"].get(self.ban_list, ())
            if ban.get("from", date.min) <= self.day
            for code in ban["prints"]
            for card in self.cards.with_code(code)
            if card.name == ban["name"]
        )

    @cached_property
    def _unconfirmed(self) -> list[tuple[Callable[[str], object], str]]:
        return [
            (re.compile(entry["ids"]).fullmatch, say(entry["reason"])) for entry in self.data["unconfirmed"]
        ]


class GymLeaderChallenge(Expanded):
    name = "Gym Leader Challenge"
    ban_list, ban_source = "glc", "pokemon:glc:bans"

    def problem(self, card: PokemonCard, names_printing: bool) -> Problem | None:
        if "ACE SPEC" in card.tags:
            message = say(
                "{card} is an ACE SPEC, and {format} allows none.", card=card.name, format=self.name
            )
            return Problem("ace-spec", Severity.ERROR, message, "pokemon:glc:rules")
        if card.has_rule_box:
            message = say(
                "{card} has a Rule Box, and {format} allows none.", card=card.name, format=self.name
            )
            return Problem("rule-box", Severity.ERROR, message, "pokemon:glc:rules")
        return super().problem(card, names_printing)


class Standard(Expanded):
    name: str = term("format", "Standard")
    ban_list = "standard"

    @cached_property
    def oldest_mark(self) -> str | None:
        """None before the first season on record."""
        starts = self.data["rotation"]["oldest-mark"]
        return max((mark for mark, start in starts.items() if start <= self.day), default=None)

    def membership(self, printing: PokemonCard) -> Membership:
        card_set = self.cards.sets[printing.set_id]
        if card_set.is_classic_collection:
            return False
        if self.oldest_mark is None:
            return say("the rotation on that date is not on record")
        if not printing.marks:
            # An unmarked reprint adds nothing to what its marked printings say, unless it is this season's.
            is_new = card_set.released >= max(self.data["rotation"]["oldest-mark"].values())
            is_gap = is_new or not any(other.marks for other in self.cards.printings(printing))
            return is_gap and card_set.released >= _ALWAYS_MARKED_SINCE and say("no source gives its mark")
        current = [mark >= self.oldest_mark for mark in printing.marks]
        if any(current) and not all(current):
            return say(
                "the sources give its regulation mark as {marks}; look at the card",
                marks=one_of(printing.marks),
            )
        return current[0]

    def why_outside(self, card: PokemonCard) -> str:
        places = {"card": _named(card), "mark": card.marks[-1:], "oldest": self.oldest_mark}
        if card.marks:
            return say(
                "{card} has regulation mark {mark} where Standard needs {oldest} or later, "
                "and has no legal reprint.",
                **places,
            )
        return say(
            "{card} has no regulation mark where Standard needs {oldest} or later, and has no legal reprint.",
            **places,
        )


def _named(card: PokemonCard) -> str:
    return f"{card.name} ({card.code})"
