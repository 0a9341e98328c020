"""Rulings in question-and-answer form: Palworld's Q&A as JSON, and saved pages of the Pokémon Compendium."""

import contextlib
import html
import json
import re
from html.parser import HTMLParser
from typing import Any

from cards.catalogue.games import PALWORLD, POKEMON
from judge.rulings.official.text import Document, Section

_ID = re.compile(r"(?:official-(?:ja-)?)?(\d{1,6})")
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_KANA = re.compile("[\u3040-\u30ff]")
_RULING_CLASS = re.compile(r"(?:^|\s)ruling-(\d{1,6})(?:\s|$)")
_BLOCK_MARKS = {"dt": "\nQ: ", "dd": "\n", "p": "\n", "br": "\n", "li": "\n• ", "div": "\n"}


def palworld_questions(text: str) -> Document | None:
    """The publisher's reply holds `items`; a saved copy of it holds `rules`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    items = data.get("items", data.get("rules")) if isinstance(data, dict) else None
    if not isinstance(items, list):
        return None
    found = {section.anchor: section for item in items if (section := _question(item))}
    if not found:
        return None
    sections = tuple(found.values())
    if sum(bool(_KANA.search(section.text)) for section in sections) > len(sections) / 2:
        title = "Palworld official Q&A, in Japanese"
        return Document("palworld-qa-ja", PALWORLD, title, "", sections, holds_rulings=True, language="ja")
    return Document("palworld-qa", PALWORLD, "Palworld official Q&A", "", sections, holds_rulings=True)


def _question(item: Any) -> Section | None:
    if not isinstance(item, dict) or str(item.get("disp_flg")) in ("0", "False"):
        return None
    number, question, answer = _ID.fullmatch(str(item.get("id"))), item.get("question"), item.get("answer")
    if not (number and isinstance(question, str) and isinstance(answer, str) and question and answer):
        return None
    text = html.unescape(_LINE_BREAK.sub("\n", f"Q: {question}\nA: {answer}"))
    return Section(str(int(number[1])), f"palworld:qa:{int(number[1])}", "", _tidied(text))


def compendium_rulings(text: str) -> Document | None:
    if "ruling-" not in text:
        return None
    page = _CompendiumPage()
    with contextlib.suppress(AssertionError):  # how the parser stops at some broken markup
        page.feed(text)
    sections = tuple(page.rulings.values())
    title = "Pokémon Rulings Compendium"
    return Document("pokemon-ruling", POKEMON, title, "", sections, holds_rulings=True) if sections else None


def _tidied(text: str) -> str:
    storable = text.replace("\0", "").encode(errors="replace").decode()
    return "\n".join(" ".join(line.split()) for line in storable.splitlines() if line.strip())


class _CompendiumPage(HTMLParser):
    """A ruling is a `div.ruling-<id>` that holds its categories, then a `dl`, then its source."""

    def __init__(self) -> None:
        super().__init__()
        self.rulings: dict[str, Section] = {}
        self._number = ""
        self._open_divs: list[list[str]] = []
        """For each open div of the ruling, where its words go."""
        self._categories: list[str] = []
        self._has_answer = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = dict(attrs).get("class") or ""
        if tag == "div" and (ruling := _RULING_CLASS.search(classes)):
            self._number, self._categories, self._has_answer = str(int(ruling[1])), [], False
            self._open_divs = [[]]
        elif self._open_divs:
            if tag == "div":
                self._open_divs.append(
                    self._categories if "ruling-categories" in classes else self._open_divs[-1]
                )
            self._has_answer |= tag == "dd"
            self._open_divs[-1].append(_BLOCK_MARKS.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if self._open_divs:
            self._open_divs[-1].append(data.replace("\n", " ").replace("\r", " "))

    def handle_endtag(self, tag: str) -> None:
        if tag != "div" or not self._open_divs:
            return
        words = self._open_divs.pop()
        if not self._open_divs and self._has_answer:
            heading = " ".join(_tidied("".join(self._categories)).split())
            source = f"pokemon:ruling:{self._number}"
            self.rulings[self._number] = Section(self._number, source, heading, _tidied("".join(words)))
