"""What the builder adds to a list's cards: which are at fault, and the line that a tap would change."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.faces import face_of
from decklists.checker import Checker, Finding, Row
from decklists.checker.files import LINE_BREAK
from decklists.checker.lines import read_lines
from decklists.checker.palworld import COLOR_LIMIT
from decklists.checker.report import Severity

PileKey = tuple[str, str]
"""A row's name and code."""


class CountedLine(NamedTuple):
    """A line of the list that holds one pile and nothing else, so that its count can be changed alone."""

    text: str
    copies: int
    card: str
    """What follows the count once the line is written again."""


def counted_lines(checker: Checker, text: str, rows: Sequence[Row]) -> dict[PileKey, CountedLine]:
    """The last line of each pile. A pile that is written any other way, such as in JSON, has none."""
    found: dict[PileKey, list[CountedLine]] = defaultdict(list)
    for written in map(str.strip, LINE_BREAK.split(text) if rows else ()):
        read = list(read_lines(written))
        if len(read) != 1 or not (copies := read[0].count) or not read[0].text:
            continue
        key = (read[0].text, "")
        if (identity := checker.identify(read[0].text)).card:
            row = checker.rules.row(identity.card, copies, identity.names_printing)
            key = (row.name, row.code)
        # Where the count comes first, the rest stays as it was typed, with any comment.
        count, _, rest = written.partition(" ")
        is_plain = count == str(copies) and rest.startswith(read[0].text)
        found[key].append(CountedLine(written, copies, rest if is_plain else read[0].text))
    totals = {(row.name, row.code): row.count for row in rows}
    return {
        key: lines[-1]
        for key, lines in found.items()
        if sum(each.copies for each in lines) == totals.get(key)
    }


def faults(piles: Sequence[tuple[Row, Card | None]], findings: Iterable[Finding]) -> dict[PileKey, Severity]:
    """Every pile that counts towards a broken limit or has a finding of its own, with the worst severity."""
    standing = [each for each in findings if each.severity != Severity.NOTE]
    surplus = _surplus_colours(piles)
    return {
        (row.name, row.code): finding.severity
        for finding in sorted(standing, key=lambda each: each.severity == Severity.ERROR)
        for row, card in piles
        if _is_about(finding, row, card, surplus)
    }


def _is_about(finding: Finding, row: Row, card: Card | None, surplus_colours: set[str]) -> bool:
    if finding.subject:
        return finding.subject in (row.name, row.card_id, face_of(card).label if card else None)
    if card is None:
        return False
    return (
        (finding.code == "lucky-limit" and face_of(card).lucky)
        or (finding.code == "color-limit" and card.tone in surplus_colours)
        or (finding.code == "soul-deck" and face_of(card).kind == "Soul")
    )


def _surplus_colours(piles: Sequence[tuple[Row, Card | None]]) -> set[str]:
    """Those with the fewest cards, which are the quickest to take out. A tie marks both."""
    copies: Counter[str] = Counter()
    for row, card in piles:
        if card and card.tone != "colorless":
            copies[card.tone] += row.count
    beyond = copies.most_common()[COLOR_LIMIT:]
    return {colour for colour, count in copies.items() if beyond and count <= beyond[0][1]}
