"""Telling a code or link of Bushiroad's Deck Log from a list."""

import re
from typing import NamedTuple

from decklists.checker.report import Finding, Severity
from foundation.languages.marking import say, sentences

_HOW_TO_PASTE = say(
    "Open the deck in Deck Log, and write each card here with its count, such as “4 EBP01-025”."
)

_LONGEST_SHARE = 300
_LINK = re.compile(r"(?<![\w.-])decklog(-en)?\.bushiroad\.com(/\w\w)?/view/([A-Za-z0-9]{3,8})\b")
# Unlabelled, it needs capitals or a digit, or a card's name would be taken for one.
_CODE = re.compile(
    r"(?i:(?:deck ?(?:log)? ?(?:code)?|code|デッキコード) ?[:：#] ?([a-z0-9]{4,6}))"
    r"|([A-Z0-9]{4,6})|((?=.*\d)[a-z0-9]{5})"
)
_COUNTED_LINE = re.compile(r"^\d{1,2}x? ", re.MULTILINE)


class DeckLogLink(NamedTuple):
    code: str
    is_english: bool
    """One code means another deck on the Japanese site."""

    @classmethod
    def in_text(cls, text: str) -> "DeckLogLink | None":
        """Where the text is one code, or one link with no more around it than a share button adds."""
        text = text.strip()
        if len(text) > _LONGEST_SHARE or _COUNTED_LINE.search(text):
            return None
        if len(links := _LINK.findall(text)) == 1:
            english_host, other_language, code = links[0]
            return cls(code.upper(), bool(english_host) and not other_language)
        match = _CODE.fullmatch(text)
        return cls(match[match.lastindex or 0].upper(), True) if match else None

    def finding(self, source: str) -> Finding:
        """Its subject is the code, where the site can fetch that deck."""
        site = "Deck Log" if self.is_english else say("the Japanese Deck Log")
        problem = say(
            "{code} looks like a deck's code on {site}, and the cards are needed.", code=self.code, site=site
        )
        message = sentences(problem, _HOW_TO_PASTE)
        return Finding("unreadable-list", Severity.ERROR, message, source, None, self.code * self.is_english)
