import pytest

from events.swiss.records import Pairing
from events.swiss.tables import EVERY_TABLE, LAST_TABLE, TableError, number_tables, parse_table_ranges

ROUND = [Pairing(1, "A", "B"), Pairing(2, "C", "D"), Pairing(3, "E", "F"), Pairing(None, "G", None)]


@pytest.mark.parametrize(
    ("options", "tables"),
    [
        ({"ranges": [range(10, 12), range(5, 9)]}, [10, 11, 5]),
        ({"taken": {1, 3}}, [2, 4, 5]),
        ({"fixed": {"F": 1}}, [2, 3, 1]),
        ({"fixed": {"A": 90}, "ranges": [range(1, 3)]}, [90, 1, 2]),
        ({"fixed": {"G": 1}}, [1, 2, 3]),
        ({"fixed": {"A": 7, "B": 7}}, [7, 1, 2]),
    ],
)
def test_numbering_changes_only_the_tables(options, tables):
    expected = [Pairing(n, each.first, each.second) for n, each in zip([*tables, None], ROUND, strict=True)]
    assert number_tables(ROUND, **options) == expected


def test_a_fixed_table_that_cannot_be_kept_is_flagged():
    first, second, third, _ = number_tables(ROUND, fixed={"A": 7, "B": 8, "C": 7, "E": 7})
    assert (first.table, second.table, third.table) == (8, 7, 1)
    assert second.note == ""
    assert first.note == third.note == "Check the seating: a player's fixed table is 7."


def test_too_few_tables_says_how_many_more():
    with pytest.raises(TableError, match="needs 2 more tables"):
        number_tables(ROUND, ranges=[range(1, 2)])


@pytest.mark.parametrize("text", ["1-20,25,31+", " 1 – 20; 25\n31 + ", "1 to 20, 25, 31-", "１-２０，25 31+"])
def test_ranges_as_people_type_them(text):
    assert parse_table_ranges(text) == (range(1, 21), range(25, 26), range(31, LAST_TABLE + 1))


def test_no_ranges_means_every_table():
    assert parse_table_ranges(" ") == EVERY_TABLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ten", "'ten' is not a range"),
        ("9-3", "must run upwards"),
        ("0-3", "between 1 and 99,999"),
        ("1-5, 5-9", "'5-9' overlaps"),
        ("1," * 101, "at most 100"),
    ],
)
def test_bad_ranges_are_named(text, message):
    with pytest.raises(TableError, match=message):
        parse_table_ranges(text)
