import pytest

from events.spreadsheets.cells import SheetError
from events.spreadsheets.pairings import read_pairings
from tests.shared_data import SHARED_DATA, needs_shared_data

TOMS_PAGE = "\r\n".join(
    [
        "Pairings - Round 2",
        "Tournament: Winter Open",
        "All",
        "Table\tName\t\tOpponent",
        "1\tAnn Lee\xa0(1/0/0 (3) - MA)\xa0\tvs.\xa0\tBo Park *\xa0(0/1/0 (0) - MA)",
        "12\tCy V. Day (1/0/0 (3) - SR)\tvs.\tDi (1/0/0 (3) - MA)",
        "Bye\tEd (1/1/0 (3) - MA)\t\t",
        "* This player was late.",
        "Winter Open\tOrla Gane\t10/07/2025 19:41:24",
    ]
)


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
        "Table, Player 2, Player 1\n1,Bo Park,Ann Lee\n12,Di,Cy V. Day\n,,Ed",
        "Opponent,Table,Name\nBo Park,1,Ann Lee\nDi,12,Cy V. Day\nBye,,Ed",
        *(
            f"{title}\n1 Ann Lee vs Bo Park\n12 Cy V. Day vs Di\nBye: Ed"
            for title in ("30 December 2026", "2 Jan", "2026-12-30", "3/1/26 league", "151 Night\nRound 2")
        ),
        "Table,Player 1,Player 2\n1E+00,**Ann Lee**,Bo Park\n1.2E+01,Cy V. Day,Di\n,Ed,Bye",
        TOMS_PAGE,
        "<html><title>1 of 2</title><style>p {}</style><h3>Pairings - Round 2</h3><table><tr><td>"
        + TOMS_PAGE.replace("\t", "</td>\n<td>").replace("\r\n", "</td></tr>\n<tr><td>")
        + "</table>",
    ],
)
def test_pairings_read_the_same_however_they_are_written(text):
    assert [each[1:4] for each in read_pairings(text.encode())] == [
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
        ("1 Ann vs Bo\nCy\n2 Di vs Ed", "Row 2"),
        ("Table,Name,Opponent\n1,Ann,Bo\nl2,Cy,Di", "Row 3"),
    ],
)
def test_what_cannot_be_read_is_named(text, words):
    with pytest.raises(SheetError, match=words):
        read_pairings(text.encode())


@needs_shared_data
@pytest.mark.parametrize("number", [2, 3, 4])
def test_toms_own_pages_seat_the_whole_field(number):
    page = (SHARED_DATA / f"events/tom-html/challenge-pairings-r{number}.html").read_bytes()
    seated = [name for each in read_pairings(page) for name in (each.first, each.second) if name]
    assert len(set(seated)) == len(seated) == page.count(b'<td align="left" class="full">')
    assert all(len(name.split()) == 2 for name in seated)
