"""Real tournament lists and pastes, and seeded ways of spoiling them."""

import csv
import json
import random
import re
from collections import Counter, defaultdict

import pytest

from cards.catalogue.shipped import shipped_pokemon
from decklists.checker.files import text_of_file
from tests.decklists.checking import check, faults, pokemon_deck
from tests.decklists.real_lists import as_text, event_lists
from tests.shared_data import SHARED_DATA, needs_shared_data, read_json, read_jsonl

pytestmark = needs_shared_data

LINE_PROBLEMS = {"unknown-card", "ambiguous-card", "name-mismatch", "unreadable-line", "ignored-line"}


def test_the_palworld_tournament_decks_are_legal_as_recipes_and_as_text():
    decks = read_json("palworld/tournament-decks.json")
    assert len(decks) == 15
    for deck in decks:
        typed = "\n".join(f"{count} {number}" for number, count in deck["cards"].items())
        assert {check(text, "palworld", on=deck["date"]).verdict for text in (typed, json.dumps(deck))} == {
            "legal"
        }
    assert (
        check(
            (SHARED_DATA / "palworld/decklist-sample-sectioned.txt").read_text("utf-8"), "palworld"
        ).findings
        == ()
    )


def test_no_event_list_is_illegal_and_nearly_all_are_legal_outright():
    verdicts = Counter(
        (source, check(as_text(cards), on=day).verdict) for source, day, cards in event_lists()
    )
    assert verdicts.total() == 8128
    assert verdicts["standard-HIJ", "legal"] == 2098
    assert {verdict for _, verdict in verdicts} <= {"legal", "unverified"}
    assert sum(count for (_, verdict), count in verdicts.items() if verdict == "legal") >= 0.999 * 8128


@pytest.fixture(scope="module")
def prints():
    """The outside print table, so that mutations do not lean on our own catalogue."""
    return {row["code"]: row for row in read_jsonl("pokemon/cards/limitless-prints.jsonl")}


@pytest.fixture(scope="module")
def legal_lists():
    return [(day, cards) for _, day, cards in event_lists() if not faults(check(as_text(cards), on=day))]


def row_of(card, prints):
    return prints.get(f"{card[2]} {card[3].lstrip('0')}", {"subtypes": [], "supertype": ""})


def in_place_of_one(cards, added, rng, keep=lambda card: False):
    """Swaps one card of the list for another, so that it stays at 60."""
    out = rng.choice([card for card in cards if card[0] > 1 and not keep(card)])
    return [(card[0] - (card is out), *card[1:]) for card in cards] + [added]


def printed(row):
    return (1, row["name"], *row["code"].split())


def fifth_copy(cards, prints, groups, rng):
    for card in rng.sample(cards, len(cards)):
        row = row_of(card, prints)
        others = [other for other in groups.get(row.get("printGroup"), []) if other is not row]
        if card[0] == 4 and others and row["supertype"] != "Energy":
            return in_place_of_one(cards, printed(rng.choice(others)), rng, lambda each: each[1] == card[1])  # noqa: B023
    return None


def second_ace_spec(cards, prints, groups, rng):
    if any("ACE SPEC" in row_of(card, prints)["subtypes"] for card in cards):
        return in_place_of_one(cards, printed(rng.choice(groups["ACE SPEC"])), rng)
    return None


def rotated_card(cards, prints, groups, rng):
    return in_place_of_one(cards, printed(rng.choice(groups["rotated"])), rng)


def no_basic(cards, prints, groups, rng):
    def may_be_basic(card):
        row = row_of(card, prints)
        return not row["supertype"] or (row["supertype"] == "Pokémon" and "Basic" in row["subtypes"])

    return [(card[0], "Grass Energy", "SVE", "1") if may_be_basic(card) else card for card in cards]


def one_short(cards, prints, groups, rng):
    return in_place_of_one(cards, (0,), rng)


@pytest.mark.parametrize(
    ("mutate", "code"),
    [
        (fifth_copy, "copy-limit"),
        (second_ace_spec, "ace-spec"),
        (rotated_card, "rotated"),
        (no_basic, "no-basic"),
        (one_short, "deck-size"),
    ],
)
def test_every_mutation_is_caught(prints, legal_lists, mutate, code):
    groups = defaultdict(list)
    for row in prints.values():
        groups[row["printGroup"]].append(row)
    groups["rotated"] = [
        row
        for group in groups.values()
        if all(each.get("regulationMark") in ("D", "E") and each["supertype"] != "Energy" for each in group)
        for row in group
    ]
    groups["ACE SPEC"] = [row for row in prints.values() if "ACE SPEC" in row["subtypes"]]
    rng = random.Random(code)
    mutants = [(day, mutate(cards, prints, groups, rng)) for day, cards in legal_lists]
    mutants = [(day, cards) for day, cards in mutants if cards]
    assert len(mutants) > 7000
    assert [
        as_text(cards) for day, cards in mutants if code not in faults(check(as_text(cards), on=day))
    ] == []


def test_every_card_line_of_the_community_pastes_is_resolved_or_reported():
    pastes = read_jsonl("pokemon/pastes/community-pastes.jsonl")
    card_lines = resolved = 0
    for paste in pastes:
        report = check(paste["text"], format="unlimited")
        reported = {finding.line for finding in report.findings if finding.code in LINE_PROBLEMS}
        lines = enumerate(re.split(r"\r\n|\r|\n", paste["text"]), start=1)
        counts = {number: int(m[1]) for number, line in lines if (m := re.match(r"\s*(\d+) +\S", line))}
        identified = sum(row.count for row in report.rows if row.card_id)
        assert identified == sum(count for number, count in counts.items() if number not in reported), paste[
            "id"
        ]
        card_lines += len(counts)
        resolved += len(counts.keys() - reported)
    assert len(pastes) == 4977
    assert resolved / card_lines >= 0.995


def test_every_clients_export_is_read_whole():
    exports = [
        path for path in (SHARED_DATA / "pokemon/pastes/text").iterdir() if "community" not in path.name
    ]
    assert len(exports) == 34
    for path in exports:
        text = text_of_file(path.read_bytes())
        report = check(text, format="unlimited")
        assert report.total == sum(map(int, re.findall(r"(?m)^(?:\* )?(\d+) ", text))), path.name
        assert "unreadable-line?" not in faults(report), path.name


def test_the_bans_are_those_of_the_published_lists_and_no_others():
    with (SHARED_DATA / "pokemon/bans.csv").open(encoding="utf-8") as file:
        bans = list(csv.DictReader(file))
    for ban in bans:
        deck = pokemon_deck(f"1 {ban['name']} {ban['limitless_code']}", basic=None)
        assert "banned" in faults(check(deck, format=ban["format"])), ban
    listed = {ban["limitless_code"] for ban in bans if ban["format"] == "expanded"}
    names = {ban["name"] for ban in bans}
    for card in shipped_pokemon():
        if card.name in names and card.code not in listed:
            assert "banned" not in faults(check(f"1 {card.name} {card.code}", format="expanded")), card.code
