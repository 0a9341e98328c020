import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.catalogue.shipped import shipped_cards
from judge.rulings.lookup import as_results, find
from tests.judge.rulings.questions import labelled_questions, score
from tests.served import FLOORJUDGE, laptop_environment
from tests.shared_data import needs_shared_data


def found(game, query, **options):
    return find(game, query, shipped_cards(game), **options)


@pytest.mark.parametrize(
    ("game", "query", "source"),
    [
        ("palworld", "9.2.3", "palworld:cr:9.2.3"),
        ("palworld", " CR 6.1.1.3. ", "palworld:cr:6.1.1.3"),
        ("palworld", "Q&A #17", "palworld:qa:17"),
        ("palworld", "P3.5.4", "palworld:penalty:3.5.4"),
        ("palworld", "floor rules a.7", "palworld:floor:A.7"),
        ("pokemon", "what does 7.4.3 say?", "pokemon:tcg:7.4.3"),
        ("pokemon", "mill", "pokemon:rules:winning.deck-out"),
        ("pokemon", "2301", "pokemon:ruling:2301"),
        ("pokemon", "pokemon:rules:damage.weakness", "pokemon:rules:damage.weakness"),
        ("palworld", "retaliate", "palworld:cr:12.12"),
        ("palworld", "trample", "palworld:cr:12.14"),
        ("palworld", "vigil", "palworld:cr:12.9"),
        ("pokemon", "DPL", "pokemon:penalty:3.3"),
        ("pokemon", "paralysys", "pokemon:rules:conditions.paralyzed"),
        ("pokemon", "weekness on the bnech", "pokemon:rules:damage.bench"),
        ("pokemon", "munki battle cage", "pokemon:ruling:2257"),
    ],
)
def test_the_first_result(game, query, source):
    first = found(game, query).entries[0]
    assert any(f"{each}.".startswith(f"{source}.") for each in (*first.sources, *first.covers))


@pytest.mark.parametrize("query", ["", "   ", "9.9.9", "ruling 1", "where is the car park", "🃏", "AND OR ("])
def test_nothing_fits(query):
    assert as_results(found("pokemon", query)) == []


def test_the_nearest_entries_are_there_when_asked_for():
    query = "iridescent sleeves"
    assert not found("pokemon", query).entries
    assert "leeves" in found("pokemon", query, loosely=True).entries[0].title


@pytest.mark.parametrize(
    ("game", "query", "names"),
    [
        ("pokemon", "meg 131", ["Ultra Ball"]),
        ("pokemon", "zard", ["Charizard"]),
        ("pokemon", "Dusknoir vs battle cage", ["Dusknoir", "Battle Cage"]),
        ("pokemon", "can the judge switch Iono?", ["Iono"]),
        ("palworld", "bp01-040, wooden wall", ["Antique Dresser", "Wooden Wall"]),
    ],
)
def test_the_cards_that_a_query_names(game, query, names):
    assert [meant[0].name for meant in found(game, query).mentions.cards] == names


def test_a_ruling_on_both_cards_leads_and_a_shared_word_is_not_enough():
    assert set(found("pokemon", "Dusknoir, Battle Cage").entries[0].cards) >= {"Dusknoir", "Battle Cage"}
    assert not any("Dream Ball" in entry.title for entry in found("pokemon", "Ultra Ball").entries)


@given(st.text(st.characters(), max_size=60) | st.text('"*:^~()[]{}+-/\\ .0129qAND', max_size=30))
def test_no_query_raises(query):
    for game in ("palworld", "pokemon"):
        assert len(as_results(found(game, query))) <= 10


def test_a_huge_query_is_cut_short():
    assert found("pokemon", "mulligan " * 1200).entries == found("pokemon", "mulligan " * 3).entries


@needs_shared_data
@pytest.mark.parametrize("held_out", [False, True])
def test_the_labelled_questions(held_out):
    result = score(
        labelled_questions(held_out=held_out), lambda *asked: [r.sources for r in as_results(found(*asked))]
    )
    assert result.in_three >= 0.85 * result.asked
    assert result.first >= 0.70 * result.asked
    assert result.silent > result.off_topic / 2


def test_the_command_answers_each_line_and_stores_nothing(tmp_path):
    printed = subprocess.run(
        [*FLOORJUDGE, "lookup", "--game", "palworld", "--json", "-"],
        input="q17\r\n\r\nwifi password\r\n".encode("utf-16"),
        env=laptop_environment(tmp_path / "data"),
        capture_output=True,
        check=True,
    )
    lines = [json.loads(line) for line in printed.stdout.splitlines()]
    assert [(line["query"], bool(line["results"])) for line in lines] == [
        ("q17", True),
        ("", False),
        ("wifi password", False),
    ]
    assert lines[0]["results"][0]["sources"][0] == "palworld:qa:17"
    assert not (tmp_path / "data").exists()
