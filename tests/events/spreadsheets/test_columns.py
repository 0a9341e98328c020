import pytest

from events.spreadsheets.cells import SheetError
from events.spreadsheets.roster import read_roster
from tests.shared_data import SHARED_DATA, needs_shared_data


def read(text):
    return [entry[1:4] for entry in read_roster(text.encode(), 2026)]


@pytest.mark.parametrize(
    "text",
    [
        "ID,Start time,Name,Player name,Player ID Number,Player date of birth\n"
        "1,9:00,,Ann Lee,1234567,3/14/2015",
        "Name,Pokémon Player ID,Player DOB\nAnn Lee,1234567,2015-03-14",
        "Name,Bushi Navi User ID,Birth year\nAnn Lee,1234567,2015",
        "Nombre,Apellidos,ID de jugador,Fecha de nacimiento\nAnn,Lee,1234567,14/03/2015",
        "Nom,Prénom,POP ID,Date de naissance\nLee,Ann,1234567,14/03/2015",
        "Name,Vorname,Spieler-ID,Geburtsjahr\nLee,Ann,1234567,2015",
        "First name,Last name,Player name,Player ID,Born\nPat,Lee,Ann Lee,1234567,2015",
        "Name,Child's first name,Child's last name,Player ID,DOB\nPat Lee,Ann,Lee,1234567,2015",
        "Parent name,Name,Parent's date of birth,DOB,Order ID,ID\nPat Lee,Ann Lee,1980,2015,7654321,1234567",
        "What is your name?,Your Play! Pokémon ID,Year of birth (YYYY)\nAnn Lee,1234567,2015",
        "Name (parent),Name (not the parent),POP ID,DOB (ask a parent)\nPat Lee,Ann Lee,1234567,2015",
        "Full name,Last name,Player ID,Born\nAnn Lee,Lee,1234567,2015",
        "氏名,ブシナビID,生年月日\nAnn Lee,1234567,2015/3/14",
        "プレイヤー名前,プレイヤーID,生年月日\nAnn Lee,1234567,2015/3/14",
    ],
)
def test_the_players_own_columns_are_found(text):
    assert read(text) == [("Ann Lee", "1234567", 2015)]


def test_a_forms_row_counter_is_no_id_and_two_surnames_are_one_name():
    assert read("ID,Start time,Name\n1,9:00,Ann\n3,9:05,Bo") == [("Ann", "", None), ("Bo", "", None)]
    assert read("Nombre,Primer apellido,Segundo apellido\nAna,Gil,Ruiz") == [("Ana Gil Ruiz", "", None)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ID,Name\n1,Ann\n2,Bo", "“ID” may only count the rows"),
        ("Name,League card\nAnn,1234567", "“League card” may hold the player's ID"),
        ("Name,When were you born?\nAnn,2015", "may hold the year of birth"),
        ("First name,Last name,Player name\nAnn,Lee,xX_ann_Xx", "Either “Player name” or “First name”"),
        ("First name,Last name,Player name\nPat,Lee,Ann Lee\nBo,Park,", "Either “Player name”"),
        ("First name,Last name,Name\nPat,Lee,Ann Lee", "Either “Name” or “First name”"),
    ],
)
def test_a_doubt_is_named_and_not_settled(text, words):
    with pytest.raises(SheetError, match=words):
        read(text)


@needs_shared_data
def test_the_reported_sign_up_form():
    entries = read((SHARED_DATA / "failing/sign-up-form.csv").read_text("utf-8"))
    assert [each[1:] for each in entries] == [("1234567", 2015), ("2345678", 1999)]
