"""Sections that September 2026 renumbered, and rules that it changed."""

from datetime import date

import pytest

from cards.catalogue.shipped import shipped_cards
from judge.ask.asking import ask
from judge.ask.question import Question
from judge.rulings.library import citation
from judge.rulings.lookup import find, number_note

AUGUST, SEPTEMBER = date(2026, 8, 31), date(2026, 9, 1)
EXTENSIONS, DEVIATIONS = "pokemon:penalty:4.4", "pokemon:penalty:4.2"


def found(query):
    return [entry.sources for entry in find("pokemon", query, shipped_cards("pokemon")).entries]


def asked(text, day):
    return ask(Question(text, "pokemon", shipped_cards("pokemon"), day))


@pytest.mark.parametrize(
    ("source", "label"),
    [
        (EXTENSIONS, "Penalty Guidelines 4.4 (4.6 since Sep 2026, second-hand)"),
        (
            "pokemon:tournament:5.5.1",
            "Tournament Handbook 5.5.1 (5.5.2 since Sep 2026, inferred second-hand)",
        ),
        ("pokemon:tournament:5.5.3", "Tournament Handbook 5.5.3 (number unknown since Sep 2026)"),
        ("pokemon:penalty:5.5.1", "Penalty Guidelines 5.5.1"),
    ],
)
def test_a_citation_gives_both_numbers(source, label):
    assert citation(source).label == label


def test_either_number_finds_a_section_and_a_month_picks_the_edition():
    assert found("PG 4.6")[0][0] == EXTENSIONS
    assert [sources[0] for sources in found("PG 4.4")[:2]] == [EXTENSIONS, DEVIATIONS]
    assert all(DEVIATIONS in sources for sources in found("September PG 4.4"))
    assert found("PG 4.4 jan") == found("pokemon:penalty:4.4") == found("PG 4.6")
    assert "depends on the edition" in number_note("pokemon", "PG 4.4")
    assert not number_note("pokemon", "PG 5.5.1")


@pytest.mark.parametrize(("day", "source"), [(AUGUST, EXTENSIONS), (SEPTEMBER, DEVIATIONS)])
def test_ask_reads_a_number_in_the_edition_of_the_day(day, source):
    given = asked("PG 4.4", day)
    assert given.sources[0] == source
    assert "depends on the edition" in given.cautions[0]


@pytest.mark.parametrize(
    ("question", "before", "after"),
    [
        ("how early must I sanction a League Cup", "14 days", "7 days"),
        ("who writes the disqualification report", "7 days", "14 days"),
        ("who goes first in the first game of the finals", "coin flip", "higher seed"),
    ],
)
def test_ask_leads_with_the_rule_of_the_day(question, before, after):
    assert before in asked(question, AUGUST).text.partition(". ")[0]
    assert after in asked(question, SEPTEMBER).text.partition(". ")[0]
