import pytest

from events.spreadsheets.cells import SheetError
from events.spreadsheets.names import read_names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("50 Cent", ["50 Cent"]),
        ("Al\n50 Cent\n21 Savage", ["Al", "50 Cent", "21 Savage"]),
        ("1 Al\n2 50 Cent\n3 Cy", ["Al", "50 Cent", "Cy"]),
        ("1. Al\n2) 50 Cent\n3.Cy\n- Di\n5\tEd", ["Al", "50 Cent", "Cy", "Di", "Ed"]),
        ("Al, Bea, Cy", ["Al", "Bea", "Cy"]),
        ("Al, Bea and Cy", ["Al", "Bea", "Cy"]),
        ("Al; Bea", ["Al", "Bea"]),
        ("Al, Bea, Cy,\nDi, Ed", ["Al", "Bea", "Cy", "Di", "Ed"]),
        ("Lee, Ann; Park, Bo", ["Lee, Ann", "Park, Bo"]),
        ("Lee, Ann\nde la Cruz, Ana María", ["Lee, Ann", "de la Cruz, Ana María"]),
        ("Sam Lee, Jr.\nAnn\tLee,", ["Sam Lee, Jr.", "Ann Lee"]),
    ],
)
def test_names_as_they_are_typed(text, names):
    assert read_names(text) == names


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Cy\nAnn Lee, Bo Park", "Line 2 may be one player or two"),
        ("Ann Lee\t1234567\t2015", "Line 1 has more than names"),
        ("A" * 81, "longer than 80"),
    ],
)
def test_a_line_that_reads_two_ways_is_refused(text, words):
    with pytest.raises(SheetError, match=words):
        read_names(text)
