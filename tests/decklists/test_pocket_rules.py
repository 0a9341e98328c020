import json
from datetime import date

import pytest

from cards.catalogue.shipped import shipped_cards
from decklists.checker import Terms, check_list, checker_for
from tests.builders import EVENT_DATE, sample_list
from tests.decklists.checking import faults

TRAINERS = ["Potion P-A 1", "X Speed P-A 2", "Poké Ball P-A 5", "Red Card P-A 6", "Erika A1 219"]
TRAINERS += ["Misty A1 220", "Blaine A1 221", "Koga A1 222", "Giovanni A1 223", "Brock A1 224"]


def deck(*lines, basic="1 Mankey A1 141", size=20):
    lines = [*lines, basic] if basic else lines
    room = size - sum(int(line[0]) for line in lines if line[0].isdigit())
    return "\n".join([*(f"1 {TRAINERS[n // 2]}" for n in range(room)), *lines])


def check(text, on=EVENT_DATE):
    return check_list(text, Terms("pocket", "standard", on))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (deck(), []),
        (deck(size=19), ["deck-size"]),
        (deck(size=21), ["deck-size"]),
        (deck("2 Pikachu ex A1 96", "1 Pikachu ex A2b 22"), ["copy-limit"]),
        (deck("2 Pikachu ex A1 96", "2 Pikachu A1 94"), []),
        (deck("2 Meowscarada ex B2a 3", "2 Meowscarada A2b 7"), []),
        (deck("2 Raichu A1 95", "1 Helix Fossil A1 216", basic=None), ["no-basic"]),
        (deck("1 Mega Sceptile ex B3 8", basic=None), ["no-basic"]),
        (deck(basic="1 Treecko B3 5"), []),
        (deck(basic="1 Newmon C1 12"), ["unknown-card?"]),
        (deck("1 Volbeat B4a 1"), ["unknown-card?"]),
        (deck("3 Newmon C1 12"), ["unknown-card?", "copy-limit"]),
        (deck("2 Pikachu A1 94", "1 Pikachu C1 7"), ["unknown-card?", "copy-limit"]),
        (deck("1 Pikachu A1 95"), ["name-mismatch?"]),
        (deck("1 Pikachu"), ["ambiguous-card?"]),
        (deck("1 Fire Energy"), ["unknown-card?"]),
        (deck("Energy: Dragon"), ["energy-type"]),
        (deck("Energy: Fire, Colorless"), ["energy-type"]),
        (deck("Energy: Fyre"), ["energy-type?"]),
        (deck("Energy: Fire, Water, Grass, Metal"), ["energy-type?"]),
    ],
)
def test_each_rule(text, expected):
    report = check(text)
    assert faults(report) == expected
    assert all(finding.source.startswith("pocket:rules:") for finding in report.findings)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("2 A1 096", "A1 96"),
        ("2 Pikachu ex (A1-096)", "A1 96"),
        ("2 pikachu ex a1 #96", "A1 96"),
        ("2 Mew ex A1A 32", "A1a 32"),
        ("2 Professor’s Research PROMO-A 007", "P-A 7"),
        ("2 Recherches Professorales PA 7", "P-A 7"),
        ("2 Porygon2 A2 128", "A2 128"),
        ("2 Origin Forme Palkia A2a 23", "A2a 23"),
        ("2 Sabrina", ""),
    ],
)
def test_the_ways_to_name_a_card(line, code):
    report = check(deck(line))
    assert (faults(report), code in [row.code for row in report.rows]) == ([], True)


@pytest.mark.parametrize("line", ["Energy: Fire, Water", "energy : fire and water", "Energy: {R} {W}"])
def test_the_energy_line_may_come_first_or_last_and_is_exported(line):
    for text in (f"{line}\n{deck()}", f"{deck()}\n\n{line}"):
        report = check(text)
        assert (report.verdict, [each.message for each in report.findings]) == (
            "legal",
            ["Energy: Fire, Water."],
        )
    checker = checker_for(Terms("pocket", "standard", EVENT_DATE), shipped_cards("pocket"))
    assert check(checker.export(report)) == report


def test_limitlesss_json_declares_its_energy():
    card = {"count": 2, "name": "Mankey", "set": "A1", "number": "141"}
    report = check(json.dumps({"pokemon": [card], "trainer": [], "energy": ["Dragon"]}))
    assert faults(report) == ["deck-size", "energy-type"]


def test_a_card_waits_for_its_set():
    assert faults(check(deck("1 Treecko B3 5"), date(2026, 4, 27))) == ["not-yet-legal"]
    assert faults(check(deck("1 Treecko B3 5"), date(2026, 4, 28))) == []


def test_the_samples_and_a_paper_list():
    assert check(sample_list("pocket")).verdict == "legal"
    assert faults(check(sample_list("pocket", "flawed"))) == ["copy-limit", "unknown-card?"]
    assert faults(check(sample_list("pokemon"))) == ["wrong-game"]
    assert faults(check_list(sample_list("pocket"), Terms("palworld", "constructed", EVENT_DATE))) == [
        "wrong-game"
    ]
