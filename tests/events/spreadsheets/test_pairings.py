import pytest

from events.spreadsheets.cells import SheetError
from events.spreadsheets.pairings import read_pairings


@pytest.mark.parametrize(
    "text",
    [
        "1,Ann Lee,Bo Park\n12,Cy V. Day,Di\n,Ed,Bye",
        "Round 2 pairings\n\n1\tAnn Lee\tvs\tBo Park\r\n12\tCy V. Day\tvs\tDi\r\n13\tEd\tvs\tBYE",
        "1 Ann Lee vs Bo Park\n12. Cy V. Day v Di\nBye: Ed",
        "Table 1: Ann Lee vs. Bo Park\nTable 12 - Cy V. Day VS Di\nEd (bye)",
        "1, Ann Lee vs Bo Park\n12, Cy V. Day vs Di\nEd, bye",
        "Winter Open\nPlayer 1;Points;Player 2;Table\nAnn Lee;3;Bo Park;1\nCy V. Day;0;Di;12\nEd;0;;",
        "Table,Name,Opponent\n1,Ann Lee (1/0/0 (3) - MA),Bo Park (3 pts)\n"
        "1,Bo Park,Ann Lee\n12,Cy V. Day,Di\nBye,Ed,",
    ],
)
def test_pairings_read_the_same_however_they_are_written(text):
    assert [each[1:] for each in read_pairings(text.encode())] == [
        (1, "Ann Lee", "Bo Park"),
        (12, "Cy V. Day", "Di"),
        (None, "Ed", None),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,Ann,Bo\n1,Cy,Di", "Rows 1 and 2 put different players at table 1"),
        ("1,Ann,Bo\n2,Cy", "Row 2: it does not name two players"),
        ("1,Ann,Bo\n2,Cy,Di,Ed", "Row 2: it does not name two players"),
        ("1 Ann Bo\n2 Cy vs Di", "Row 1"),
        ("Ann,Bo\nCy,Di", "no tables"),
        ("Ann vs Bo", "Row 1: it has no table number"),
        ("", "no tables"),
    ],
)
def test_what_cannot_be_read_is_named(text, words):
    with pytest.raises(SheetError, match=words):
        read_pairings(text.encode())
