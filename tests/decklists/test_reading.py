"""However a list is typed or saved, it reads the same or says why not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalogue.shipped import shipped_cards
from decklists.checker import Terms, checker_for
from decklists.checker.files import UnreadableListError, text_of_file
from tests.builders import EVENT_DATE, sample_list
from tests.decklists.checking import check, faults, palworld_deck, pokemon_deck

CARDS = [
    (4, "Dreepy", "TWM", "128"),
    (3, "Dragapult ex", "TWM", "130"),
    (2, "Budew", "PRE", "4"),
    (4, "Pokégear 3.0", "SVI", "186"),
    (3, "Boss's Orders", "MEG", "114"),
    (2, "Xerosic's Machinations", "SFA", "64"),
    (1, "Technical Machine: Fluorite", "SSP", "188"),
    (41, "Psychic Energy", "MEE", "5"),
]
LAYOUTS = [
    "{n} {name} {set} {number}",
    "{n}x {name} {set} {number}",
    "{n} x {name} ({set} {number})",
    "x{n} {name} {set}-{number}",
    "* {n} {name} ({set}) {number}",
    "- {n}× {name} [{set} {number}]",
    "{name} {set} {number} x{n}",
    "{name} {set} {number} ({n})",
    "{name} {set} {number} {n}",
    "{n}\t{name}\t{set}\t{number}",
    "{n},{name},{set},{number}",
    '"{n}";"{name}";"{set}";"{number:0>3}";;',
    "{name},{set},{number},{n}",
    "  {n}  {name}\u00a0 {set} {number:0>3}  ",
    "{n} {name} {set} {number}/167 PH",
    "{n} {name} {set} {number} H",
    "{n} {name} {set} {number} // from my binder",
    "{n} {set} {number} {name}",
    "{n} {set} {number}",
    "{n} {name} {set}{number}",
    "{n} {name} {set} EN {number}",
    "{n} {name} - {set} - {number}",
    "{n} {name} {number}/167 {set}",
    "{name} x{n} {set} {number}",
    "`{n} {name} {set} {number}`",
    "- [x] **{n}** [{name}](https://example.org/card) {set} {number}.",
    "[10:32] Sam: {n} {name} {set} {number} (reverse holo) $1.20",
    "Trainer: {n} {name} {set} {number} 🔥",
    "{name},{n},{set},{number}.0",
    "Pokemon,{n},{name},{set},{number}",
    "17\t{n}\t{name}\t{set}\t{number}",
    "{n}\n{name}\n{set} {number}",
    "{n}\n{name}\n{set}\n{number}",
]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
STYLES = [
    str,
    str.lower,
    str.upper,
    lambda line: line.replace("é", "e"),
    lambda line: line.replace("é", "e\u0301"),
    lambda line: line.replace("é", "Ã©"),
    lambda line: line.replace("'", "’"),
    lambda line: line.translate(FULL_WIDTH),
]


def piles(report):
    return sorted((row.count, row.name, row.set, row.number) for row in report.rows)


def written(layout, card):
    return layout.format(**dict(zip(("n", "name", "set", "number"), card, strict=True)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_reads_the_same(layout):
    report = check("\n".join(written(layout, card) for card in CARDS))
    assert (report.findings, piles(report)) == ((), sorted(CARDS))


@settings(max_examples=150)
@given(
    layouts=st.lists(st.sampled_from(LAYOUTS), min_size=len(CARDS), max_size=len(CARDS)),
    style=st.sampled_from(STYLES),
    cards=st.permutations(CARDS),
    title=st.sampled_from(["", "My deck", "2026 Regionals", "Dragapult ex", "# Dragapult", "60 card deck"]),
    between=st.sampled_from(["\n", "\r\n", "\r", "\n\n", "\nTrainer: 12\n", "\nÉnergie : 3\n", "\n-----\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
)
def test_any_mix_of_habits_reads_the_same(layouts, style, cards, title, between, encoding):
    text = between.join([title, *(style(written(*pair)) for pair in zip(layouts, cards, strict=True))])
    try:
        saved = text.encode(encoding)
    except UnicodeEncodeError:
        saved = text.encode()
    report = check(text_of_file(saved))
    assert (faults(report), piles(report)) == ([], sorted(CARDS))


@settings(max_examples=150)
@given(
    game=st.sampled_from(["palworld", "pokemon"]),
    junk=st.text(max_size=40) | st.from_regex(r"\d{1,5}[ x,;]\S{0,9} [A-Z(\"]{0,4} ?\d{0,4}", fullmatch=True),
    position=st.integers(0, 30),
)
def test_no_line_crashes_the_reader_or_is_counted_without_showing(game, junk, position):
    lines = sample_list(game).split("\n")
    clean = check("\n".join(lines), game)
    report = check("\n".join([*lines[:position], junk, *lines[position:]]), game)
    assert report.verdict != "legal" or piles(report) == piles(clean)
    assert all(finding.source.startswith(f"{game}:") for finding in report.findings)


@given(st.binary(max_size=200))
def test_any_file_is_read_or_refused(content):
    try:
        assert check(text_of_file(content)).verdict != "legal"
    except UnreadableListError as error:
        assert "file" in str(error)  # noqa: PT017


@pytest.mark.parametrize(
    "table",
    [
        "Qty,Name,Set,Number\n{rows}",
        "sep=;\nMy deck;;;\n;;;\nCard Name;Set Code;Notes;Collector Number;Quantity\n{reordered}",
    ],
)
def test_a_spreadsheet_is_read_by_its_column_headings(table):
    rows = "\n".join(f"{n}.0,{name},{code},{number}" for n, name, code, number in CARDS)
    reordered = "\n".join(f'{name};{code};"shiny; 2 spare";{number};{n}' for n, name, code, number in CARDS)
    assert piles(check(table.format(rows=rows, reordered=reordered))) == sorted(CARDS)


@pytest.mark.parametrize(
    ("line", "name", "code"),
    [
        ("4 Basic {R} Energy SVE 10", "Fire Energy", "SVE 10"),
        ("4 Basic {R} Energy Energy 13", "Fire Energy", ""),
        ("4 Basic {L} Energy 48", "Lightning Energy", ""),
        ("4 Water Energy  12", "Water Energy", ""),
        ("4 Fire Energy - Basic CRZ 153", "Fire Energy", "CRZ 153"),
        ("4 Dark Energy", "Darkness Energy", ""),
        ("4 Énergie {W} de base MEE 3", "Water Energy", "MEE 3"),
        ("1 Prime Catcher - ACESPEC TEF 157", "Prime Catcher", "TEF 157"),
        ("4 Ultra Ball NA", "Ultra Ball", ""),
        ("4 Ultra Ball SWSHALT 22", "Ultra Ball", ""),
        ("4 Ultra Ball SV1 196", "Ultra Ball", "SVI 196"),
        ("4 Basis-Feuer-Energie", "Fire Energy", ""),
        ("4 Energía Fuego Básica", "Fire Energy", ""),
        ("4 Boss's Orders - Ghetsis PAL 172", "Boss's Orders", "PAL 172"),
        ("1 Pikachu at the Museum MEP Museum", "Pikachu at the Museum", "MEP MUSEUM"),
        ("4 Hyperball", "Ultra Ball", ""),
        ("4 Ordres du Boss MEG 114", "Boss's Orders", "MEG 114"),
        ("4 Grolldra TWM 128", "Dreepy", "TWM 128"),
        ("4 Dreepy Twilight Masquerade 128", "Dreepy", "TWM 128"),
        ("1 Mew CRZ-GG 10", "Mew", "CRZ GG10"),
        ("1 Judge SIT TG 25", "Judge", "SIT TG25"),
        ("1 Hisuian Basculegion PR-SW SWSH205", "Hisuian Basculegion", "SP 205"),
        ("1 Tapu Koko PR-SM SMSM31", "Tapu Koko", "SMP 31"),
        ("1 Charizard-GX HIF 118", "Charizard-GX", "HIF SV49"),
        ("1 Illumise 30C 4", "Illumise", "30C 4"),
        ("1 Charizard 30C 4", "Charizard", "30C CC2"),
        ("1 N FCO 105a", "N", "FCO 105a"),
        ("1 Battle Compressor PHF 92", "Battle Compressor Team Flare Gear", "PHF 92"),
        ("1 Nidoran F MEW 29", "Nidoran♀", "MEW 29"),
    ],
)
def test_the_spellings_of_clients_and_sites(line, name, code):
    report = check(pokemon_deck(line, basic="1 Budew PRE 4"), format="unlimited")
    assert faults(report) == []
    assert (name, code) in [(row.name, row.code) for row in report.rows]


def test_a_typo_is_offered_a_fix_and_never_corrected():
    deck = pokemon_deck("3 Nigth Strecher")
    report = check(deck)
    assert faults(report) == ["unknown-card?"]
    assert "Night Stretcher" not in [row.name for row in report.rows]
    mended = check(deck.replace("3 Nigth Strecher", report.findings[0].fixes[0].text))
    assert (mended.verdict, piles(mended)[1][:2]) == ("legal", (3, "Night Stretcher"))


def test_a_name_that_contradicts_its_number_is_a_finding():
    (finding,) = check(pokemon_deck("3 Night Stretcher SFA 63")).findings
    assert (finding.code, finding.severity, finding.line) == ("name-mismatch", "unverified", 1)
    assert [fix.text.rsplit(" ", 2)[0] for fix in finding.fixes] == ["3 Powerglass", "3 Night Stretcher"]


def test_a_card_with_no_count_is_reported_and_leaves_the_size_in_doubt():
    report = check("4 Dreepy TWM 128\nUltra Ball MEG 131\n52 Psychic Energy")
    assert (report.verdict, faults(report)) == ("unverified", ["deck-size?", "unreadable-line?"])


def test_a_title_does_not_hide_a_short_deck_and_an_unknown_card_is_not_a_title():
    assert faults(check("My deck\n" + pokemon_deck(size=59))) == ["deck-size"]
    assert faults(check("4 Zzyzx\n" + pokemon_deck())) == ["deck-size?", "unknown-card?"]
    assert faults(check("4 Zzyzx XYZ 12\n" + pokemon_deck())) == ["deck-size", "unknown-card?"]


def test_a_line_for_each_copy():
    assert check("Dreepy TWM 128\n" * 4 + "Psychic Energy\n" * 56).verdict == "legal"


@pytest.mark.parametrize(
    ("text", "game", "other"),
    [
        (sample_list("pokemon"), "palworld", "Pokémon, not Palworld"),
        (palworld_deck("4 EBP01-001"), "pokemon", "Palworld, not Pokémon"),
        ("2 Pikachu ex A1 96\n2 Zapdos ex A1 104\n2 Poké Ball P-A 5\n2 Dawn A2 154", "pokemon", "TCG Pocket"),
    ],
)
def test_a_list_for_another_game_is_told_so(text, game, other):
    report = check(text, game)
    assert (report.verdict, faults(report)) == ("unreadable", ["wrong-game"])
    assert other in report.findings[0].message


@pytest.mark.parametrize(
    ("text", "cause"), [("", "No cards"), ("1 N\n" * 2001, "2,000 lines"), ("é" * 131_073, "256 KB")], ids=len
)
def test_a_list_past_a_limit_is_refused_with_the_limit(text, cause):
    report = check(text)
    assert report.verdict == "unreadable"
    assert cause in report.findings[0].message


def test_a_list_on_the_line_limit_is_read():
    assert check("1 N\n" * 2000).total == 2000


@pytest.mark.parametrize("game", ["palworld", "pokemon"])
def test_an_export_reads_back_as_the_same_list(game):
    report = check(sample_list(game, "flawed"), game)
    format_ = {"palworld": "constructed", "pokemon": "standard"}[game]
    exported = checker_for(Terms(game, format_, EVENT_DATE), shipped_cards(game)).export(report)
    assert piles(check(exported, game)) == piles(report)


def test_an_export_uses_the_live_clients_spellings():
    report = check("2 Mew CRZ GG10\n1 Kangaskhan ex SVP 55\n9 Fire Energy SVE 2")
    exported = checker_for(Terms("pokemon", "standard", EVENT_DATE), shipped_cards("pokemon")).export(report)
    assert exported.split("\n") == [
        *("Pokémon: 2", "2 Mew CRZ-GG 10", "1 Kangaskhan ex PR-SV 55", ""),
        *("Trainer: 0", ""),
        *("Energy: 1", "9 Basic {R} Energy SVE 2", ""),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "ACE SPEC: Prime Catcher",
        "Prime Catcher (ACE SPEC)",
        "one Prime Catcher",
        "+1 Iono",
        "Trainer: 4 Iono PAL 185",
        "Newcard ZZZ 12",
        "7 Basic Energy",
        "Munkidori TWM 95",
        "#DIV/0!,Dreepy,TWM,128",
    ],
)
def test_what_might_be_a_card_below_the_list_is_never_passed_over(line):
    assert check(f"{pokemon_deck()}\n{line}").verdict != "legal"


@pytest.mark.parametrize("line", ["one Unfair Stamp", "Prime Cacher", "Judge POR 76", "Judge,POR,76,"])
def test_a_short_deck_is_not_illegal_while_a_line_may_hold_the_rest(line):
    assert faults(check(f"{pokemon_deck(size=59)}\n{line}")) == ["deck-size?", "unreadable-line?"]


@pytest.mark.parametrize(
    "title", ["Will Smith", "Dreepy", "My Psychic deck", "Round 3 list", "Regionals 2026"]
)
def test_a_title_is_only_noted(title):
    assert [finding.code for finding in check(f"{title}\n{pokemon_deck()}").findings] == ["ignored-line"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("7 Grass Energy POR 86", ["name-mismatch?"]),
        ("5 Darkness Energy - Special", ["rotated", "copy-limit"]),
        ("4 Potion (Base Set)", ["unknown-card?"]),
        ("4 Pokegear", ["ambiguous-card?"]),
    ],
)
def test_words_that_change_the_card_are_not_thrown_away(line, expected):
    assert faults(check(pokemon_deck(line))) == expected


def test_a_name_that_is_also_a_set_code_is_a_name():
    assert "Metapod" not in [row.name for row in check("1 Mew 11").rows]
    assert check("1 MEW 11").rows[0].name == "Metapod"


@pytest.mark.parametrize(
    "heading", ["Dresseurs (32)", "Stage 2 (3)", "ACE SPEC (1)", "60 Pokémon", "60 cards"]
)
def test_headings_with_figures_are_not_cards(heading):
    assert check(f"{heading}\n{pokemon_deck()}").findings == ()


@pytest.mark.parametrize(
    ("souls", "expected"),
    [
        ("Souls: 10\n10 Soul", []),
        ("ソウルデッキ 10枚\n10 ソウルカード\n合計 50枚", []),
        ("Soul\n10 TD03-025 Soul", []),
        ("Souls: 10", []),
        ("Soul: 9", ["soul-deck"]),
    ],
)
def test_souls_under_a_heading_or_as_one(souls, expected):
    report = check("# Colors: Green\nパル 50枚\n" + palworld_deck(souls=souls), "palworld")
    assert [finding.code for finding in report.findings] == expected


def test_a_sideboard_is_not_quietly_counted_in():
    assert faults(check(f"{pokemon_deck(size=58)}\n# sideboard\n2 Judge")) == ["unreadable-line?"]


@pytest.mark.parametrize(
    "text",
    [
        "Qty,Name,,Qty,Name\n4,Dreepy TWM 128,,56,Psychic Energy MEE 5",
        "#,Qty,Card,Set Name,Card #\n1,4,Dreepy,Twilight Masquerade,128\n2,56,Psychic Energy,MEE,5",
        "Qty,Name,Print,Note\n4,Dreepy,TWM 128,mine; Sam's\n56,Psychic Energy,MEE 5,",
        "4 Dreepy TWM 128, 56 Psychic Energy MEE 5",
        "Dreepy\nTWM 128\n4\nPsychic Energy\nMEE 5\n56",
    ],
)
def test_other_shapes_of_table(text):
    assert piles(check(text)) == [(4, "Dreepy", "TWM", "128"), (56, "Psychic Energy", "MEE", "5")]
