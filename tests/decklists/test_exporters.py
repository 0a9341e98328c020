"""What deck builders, shops and card databases write, beyond the game's own client."""

import json

import pytest

from tests.decklists.checking import check, faults, pokemon_deck


def read(line):
    report = check(pokemon_deck(line, basic="1 Budew PRE 4"), format="unlimited")
    rows = [(row.name, row.code) for row in report.rows if row.name not in ("Budew", "Psychic Energy")]
    return faults(report), rows


@pytest.mark.parametrize(
    "line",
    [
        "Basic {R} Energy Energy",
        "{R} Energy Energy",
        "Basic Fire Energy Energy",
        "Fire Energy SMEnergy 2",
        "Fire Energy SWSHEnergy",
        "Fire Energy BRS R",
        "Fire Energy TEU fire",
        "Fire Energy SVE 0",
        "Fire Energy SVE 1",
        "Fire Energy SUM 1",
        "Fire Energy null null",
        "Fire Energy undefined",
        "Fire Energy (None) 0",
        "Fire Energy ??? 000",
        "Fire Energy N/A N/A",
        "Fire Energy energy-2",
        "Basic R Energy",
        "Basic (R) Energy Energy 10 PH",
    ],
)
def test_basic_energy_goes_by_name_whatever_placeholder_follows(line):
    assert read(f"9 {line}") == ([], [("Fire Energy", "")])


@pytest.mark.parametrize(
    "line", ["Darkness Energy SPECIAL", "Fire Energy Recycler", "Jet Energy Energy", "R Energy"]
)
def test_other_words_do_not_make_basic_energy(line):
    assert check(pokemon_deck(f"4 {line}")).verdict == "unverified"


@pytest.mark.parametrize(
    ("line", "name", "code"),
    [
        ("Unit Energy LPM UPR 138", "Unit Energy LightningPsychicMetal", "UPR 138"),
        ("Unit Energy GRW", "Unit Energy GrassFireWater", ""),
        ("Blend Energy WLFM DRX 118", "Blend Energy Water Lightning Fighting Metal", "DRX 118"),
        ("Speed L Energy RCL 173", "Speed Lightning Energy", "RCL 173"),
        ("Telepathic P Energy", "Telepathic Psychic Energy", ""),
        ("Fairy Charm L UNB 172", "Fairy Charm Lightning", "UNB 172"),
        ("W Energy", "Water Energy", ""),
        ("R Energy SVE 2", "Fire Energy", "SVE 2"),
        ("R Energy TRR 95", "R Energy", "TRR 95"),
        ("Holon Energy FF DS 104", "Holon Energy FF", "DS 104"),
        ("Dreepy sv6-128", "Dreepy", "TWM 128"),
        ("Dreepy (sv06-128)", "Dreepy", "TWM 128"),
        ("sv6-128", "Dreepy", "TWM 128"),
        ("sv6-128 Dreepy", "Dreepy", "TWM 128"),
        ("Dreepy SV6 128", "Dreepy", "TWM 128"),
        ("Dreepy TWM_128", "Dreepy", "TWM 128"),
        ("Dreepy - 128/167 [SV06]", "Dreepy", "TWM 128"),
        ("Night Stretcher sv6pt5-61", "Night Stretcher", "SFA 61"),
        ("Night Stretcher sv06.5-061", "Night Stretcher", "SFA 61"),
        ("Air Balloon zsv10pt5-79", "Air Balloon", "BLK 79"),
        ("Zorua sm35-52", "Zorua", "SLG 52"),
        ("Mew swsh12pt5gg-GG10", "Mew", "CRZ GG10"),
        ("Mew CRZGG 10", "Mew", "CRZ GG10"),
        ("Charizard cel25c-4_A", "Charizard", "CEL CC2"),
        ("g1-71", "Red Card", "GEN 71"),
        ("Zacian V swshp-SWSH018", "Zacian V", "SP 18"),
        ("Zacian V PR-SWSH 18", "Zacian V", "SP 18"),
        ("Zorua PR-BW BW12", "Zorua", "BWP 12"),
        ("Iono (Full Art) PAL 254", "Iono", "PAL 254"),
    ],
)
def test_types_as_letters_and_printings_as_ids(line, name, code):
    assert read(f"4 {line}") == ([], [(name, code)])


def test_an_id_that_contradicts_its_name_is_a_finding():
    assert read("4 Dreepy sv6-129")[0] == ["name-mismatch?"]


@pytest.mark.parametrize(
    "deck",
    [
        {
            "pokemon": [{"count": 4, "name": "Dreepy", "set": "TWM", "number": "128"}],
            "trainer": [],
            "energy": [{"count": 56, "name": "Psychic Energy", "set": "SVE", "number": "5"}],
        },
        {"cards": [{"id": "sv6-128", "name": "Dreepy", "count": 4}, {"id": "sve-5", "quantity": 56}]},
        {"cards": {"sv06-128": 4, "sve-5": 56}},
    ],
)
def test_a_pokemon_list_in_json(deck):
    report = check(json.dumps(deck))
    assert (report.verdict, [(row.count, row.code) for row in report.rows]) == (
        "legal",
        [(4, "TWM 128"), (56, "SVE 5")],
    )


@pytest.mark.parametrize("series", ["A1", "B2", "B4a", "C1", "E1", "P-C"])
def test_a_pocket_list_in_a_paper_event_is_named_whatever_its_series(series):
    pokemon = [f"2 {name} {series} {n}" for n, name in enumerate(["Toxel", "Riolu", "Ralts", "Eevee"], 1)]
    trainers = [f"2 {name}" for name in ("Poké Ball", "Potion", "Copycat", "Rare Candy", "Iono", "Red Card")]
    (finding,) = check("\n".join([*pokemon, *trainers])).findings
    assert (finding.code, "Pocket" in finding.message) == ("wrong-game", True)
