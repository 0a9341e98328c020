"""Palworld's deck rules."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from cards.catalogue.games import PALWORLD
from cards.catalogue.names import fold
from cards.catalogue.palworld import COLORLESS, PalworldCard
from cards.catalogue.palworld_index import NUMBER, PalworldIndex, printed_number
from cards.catalogue.terms import card_term
from decklists.checker.deck_log import DeckLogLink
from decklists.checker.game import (
    Format,
    GameRules,
    Identity,
    PhysicalCheck,
    Problem,
    over_limit,
)
from decklists.checker.report import Entry, Finding, Row, Severity
from decklists.checker.seasons import season_data
from foundation.languages.dates import spoken_date
from foundation.languages.marking import commas, one_of, say, sentences, term

COPY_LIMIT = 4
LUCKY_LIMIT = 8
COLOR_LIMIT = 2
SOULS = 10

_SOUL = re.compile(r"(?:basic)?souls?(?:cards?)?(?:e?[a-z]{2}\d\d)?|ソウル(?:カード)?")
_RARITY = re.compile(r"(?<![^\s(\[])(?:C|U|R|RR|S|SR|OSR|SP|SSP|TD|TSR|TSP|PR)(?![^\s)\]])")
_GROUP_OF_KIND = {
    "Pal": "Pals",
    "Structure": "Structures",
    "Gear": "Gear",
    "Event": "Events",
    "Soul": "Souls",
}

Entries = Sequence[Entry[PalworldCard]]


class PalworldRules(GameRules[PalworldCard]):
    formats = {"constructed": Format(term("format", "Constructed"), 50, "palworld:cr:6.1.1.1")}
    groups = tuple(map(card_term, _GROUP_OF_KIND.values()))
    physical_checks = (
        PhysicalCheck(
            "Sleeves are opaque, alike and unmarked", "palworld:floor:2.1.1", "palworld:penalty:3.1.3.1"
        ),
        PhysicalCheck(
            "Soul deck of 10, in different sleeves", "palworld:floor:2.3.10", "palworld:penalty:3.1.3.1"
        ),
        PhysicalCheck(
            "Life counter, Material and Ingredient markers", "palworld:floor:2.3.10", "palworld:penalty:3.1.2"
        ),
        PhysicalCheck(
            "Card language is one this event allows", "palworld:floor:3.3", "palworld:penalty:3.1.1.3"
        ),
        PhysicalCheck(
            "No proxies, but those a judge issued", "palworld:floor:2.1.1", "palworld:penalty:3.1.1.3"
        ),
    )
    waivable = {
        "color-limit": "Allow more than two colours (the limit is in Q&A 17, not the Comprehensive Rules)"
    }
    list_source = "palworld:penalty:3.1.1.2"
    house_rule_source = "palworld:floor:3.3"
    cards: PalworldIndex

    def identify(self, text: str) -> Identity[PalworldCard]:
        match = NUMBER.search(text)
        if not match:
            return self._by_name(text)
        number = printed_number(match[0]) or ""
        name = _RARITY.sub("", f"{text[: match.start()]} {text[match.end() :]}").strip(" ()[]:–-")
        numbered = self.cards.with_code(number)
        says_soul = _SOUL.fullmatch(fold(name)) or (number.startswith("ESOUL") and not name)
        if says_soul and all(card.is_soul for card in numbered):
            # More souls exist than any source lists, and all are the same card.
            return Identity(numbered[0], True) if numbered else self._by_name("Soul")
        named = self.cards.named(name)
        if not numbered:
            message = say(
                "{code} is not in the catalogue. It may be mistyped, or from a newer set.", code=number
            )
            return Identity(problem=self.unverified("unknown-card", message), suggestions=self.best_of(named))
        card = numbered[0]
        name_cannot_be_compared = not card.name_ja and not named and not re.search("[A-Za-z]{3}", name)
        if not fold(name) or name_cannot_be_compared or any(card.name == other.name for other in named):
            return Identity(card, True) if not name.isdecimal() else self.mismatch(name, card, ())
        return self.mismatch(name, card, named)

    def _by_name(self, name: str) -> Identity[PalworldCard]:
        named = self.cards.distinct(self.cards.named("Soul" if _SOUL.fullmatch(fold(name)) else name))
        if len(named) > 1:
            return self.ambiguous(name, named)
        if named:
            return Identity(named[0])
        unknown = self.unknown_name(name, name)
        main_name = re.split(r"\s[–—-]\s", name)[0]
        close = [*unknown.suggestions, *self.cards.named(main_name)]
        return unknown._replace(suggestions=self.best_of(close))

    def card_problem(self, card: PalworldCard, names_printing: bool) -> Problem | None:
        sets = season_data(PALWORLD)["sets"]
        set_code = card.function.partition("-")[0]
        released = self.release_dates().get(set_code)
        if card.is_soul or released is None or released <= self.terms.date:
            return None
        message: str = say(
            "{card} is legal from {date}, when {set} is released.",
            card=card.name,
            date=spoken_date(released),
            set=set_code,
        )
        in_japan = sets["released-earlier-in-japan"].get(set_code, released)
        if in_japan <= self.terms.date:
            message = sentences(
                message, say("In Japan it has been legal since {date}.", date=spoken_date(in_japan))
            )
            return Problem("not-yet-legal", Severity.UNVERIFIED, message, "palworld:floor:3.3")
        return Problem("not-yet-legal", Severity.ERROR, message, "palworld:floor:3.3")

    def release_dates(self) -> dict[str, date]:
        """Bushiroad's own, where they have been fetched, outrank ours."""
        return {**season_data(PALWORLD)["sets"]["released"], **self.cards.release_dates}

    def link_problem(self, text: str) -> Finding | None:
        link = DeckLogLink.in_text(text)
        return link.finding(self.list_source) if link else super().link_problem(text)

    def deck_findings(self, entries: Entries, complete: bool) -> Iterator[Finding]:
        yield from _copies(entries)
        for _, total, line in over_limit(entries, lambda card: card.lucky or None, lambda _: LUCKY_LIMIT):
            message = say(
                "The deck has {total} cards with the lucky icon. The limit is {limit}.",
                total=total,
                limit=LUCKY_LIMIT,
            )
            yield Finding("lucky-limit", Severity.ERROR, message, "palworld:cr:6.1.1.3", line)
        yield from _colors(entries)
        yield from _disputes(entries)
        yield from _souls(entries)

    def in_main_deck(self, card: PalworldCard) -> bool:
        return not card.is_soul

    def in_every_set(self, card: PalworldCard) -> bool:
        return card.is_soul

    def row(self, card: PalworldCard, count: int, names_printing: bool) -> Row:
        remark = "" if card.is_soul else f"cost {card.cost}{', lucky' if card.lucky else ''}"
        code = "" if card.is_soul and not names_printing else card.code
        group = _GROUP_OF_KIND[card.kind]
        return Row(group, count, card.name, card.set, card.number, code, card.id, card.tone, remark)

    def written(self, card: PalworldCard) -> str:
        return f"{card.number} {card.name}"

    def export_lines(self, piles: Sequence[tuple[int, PalworldCard]]) -> Iterator[str]:
        for heading, is_soul in (("# main", False), ("# soul", True)):
            lines = [f"{count} {self.written(card)}" for count, card in piles if card.is_soul == is_soul]
            yield from [heading, *lines] if lines else []


def _copies(entries: Entries) -> Iterator[Finding]:
    own_limits = {e.card.name: e.card.copy_limit for e in entries if e.card and e.card.copy_limit}

    def limit(name: str) -> int:
        return own_limits.get(name, COPY_LIMIT)

    for name, total, line in over_limit(entries, lambda card: None if card.is_soul else card.name, limit):
        message = say(
            "The deck has {total} copies of {card}, over all its printings. The limit is {limit}.",
            total=total,
            card=name,
            limit=limit(name),
        )
        source = "palworld:cr:6.1.3" if name in own_limits else "palworld:cr:6.1.1.2"
        yield Finding("copy-limit", Severity.ERROR, message, source, line, name)


def _colors(entries: Entries) -> Iterator[Finding]:
    by_color: dict[str, list[Entry[PalworldCard]]] = {}
    for entry in entries:
        colors = {card.color for card in ([entry.card] if entry.card else entry.candidates)}
        if len(colors) == 1 and not colors & {COLORLESS, ""}:
            by_color.setdefault(colors.pop(), []).append(entry)
    if len(by_color) > COLOR_LIMIT:
        counts = {color: sum(entry.count for entry in lines) for color, lines in by_color.items()}
        ranked = sorted(counts, key=lambda color: -counts[color])
        spread = commas(
            say("{total} {color}", total=counts[color], color=card_term(color)) for color in ranked
        )
        message = say(
            "The deck has {total} colours ({spread}). The limit is two, plus colourless.",
            total=len(ranked),
            spread=spread,
        )
        yield Finding("color-limit", Severity.ERROR, message, "palworld:qa:17", by_color[ranked[-1]][0].line)


def _disputes(entries: Entries) -> Iterator[Finding]:
    """Where the sources disagree about a card, and the other reading would make the deck illegal."""
    cards = [(entry, entry.card) for entry in entries if entry.card]
    lucky = sum(entry.count for entry, card in cards if card.lucky or card.disputed_lucky)
    colors = {color for _, card in cards for color in (card.color, card.disputed_color)} - {COLORLESS, ""}
    for entry, card in cards:
        if card.disputed_lucky and lucky > LUCKY_LIMIT:
            message = say(
                "The sources do not settle whether {card} has the lucky icon. Look at the card.",
                card=card.name,
            )
            yield Finding(
                "lucky-limit", Severity.UNVERIFIED, message, "palworld:cr:6.1.1.3", entry.line, card.name
            )
        if card.disputed_color and len(colors) > COLOR_LIMIT:
            message = say(
                "The sources give {card} as {colors}. Look at the card.",
                card=card.name,
                colors=one_of(map(card_term, (card.color, card.disputed_color))),
            )
            yield Finding(
                "color-limit", Severity.UNVERIFIED, message, "palworld:qa:17", entry.line, card.name
            )


def _souls(entries: Entries) -> Iterator[Finding]:
    souls = [entry for entry in entries if entry.card and entry.card.is_soul]
    total = sum(entry.count for entry in souls)
    if not souls:
        message = say("The list names no souls. Bring a soul deck of {size}.", size=SOULS)
        yield Finding("soul-deck", Severity.NOTE, message, "palworld:cr:6.1.2")
    elif total != SOULS:
        message = say(
            "The soul deck has {total} cards. It must have exactly {size}.", total=total, size=SOULS
        )
        yield Finding("soul-deck", Severity.ERROR, message, "palworld:cr:6.1.2", souls[-1].line)
