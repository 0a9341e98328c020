import pytest

from tests.decklists.checking import check, faults, palworld_deck

# EBP01-001 and 002 are red and lucky, 007 is red, 034 is blue, and ETD02-024 is colourless.
EIGHT_LUCKY = ("4 EBP01-001", "4 EBP01-002")
AXELS_GAMBIT, SWEE, OTHER_BEEGARDE = "EBP02-022", "EBP02-034", "EBP02-055"


def palworld(text, **terms):
    return check(text, "palworld", **terms)


@pytest.mark.parametrize(
    "deck",
    [
        palworld_deck(),
        palworld_deck(*EIGHT_LUCKY),
        palworld_deck("4 EBP01-007", "4 ETD02-024"),
        palworld_deck(f"8 {SWEE}"),
        palworld_deck(f"4 {OTHER_BEEGARDE}"),
        palworld_deck(souls="4 ESOUL-001\n6 SOUL-024 Soul"),
    ],
)
def test_decks_on_the_limits_are_legal(deck):
    report = palworld(deck)
    assert (report.verdict, report.total, report.findings) == ("legal", 50, ())


@pytest.mark.parametrize(
    ("deck", "code", "source", "line"),
    [
        (palworld_deck(size=49), "deck-size", "palworld:cr:6.1.1.1", None),
        (palworld_deck(size=51), "deck-size", "palworld:cr:6.1.1.1", None),
        (palworld_deck("5 EBP01-007"), "copy-limit", "palworld:cr:6.1.1.2", 1),
        (palworld_deck("2 EBP01-001", "2 EPR-010", "1 BP01-001SSP"), "copy-limit", "palworld:cr:6.1.1.2", 3),
        (palworld_deck(f"5 {OTHER_BEEGARDE}"), "copy-limit", "palworld:cr:6.1.1.2", 1),
        (palworld_deck(f"9 {SWEE}"), "copy-limit", "palworld:cr:6.1.3", 1),
        (palworld_deck(*EIGHT_LUCKY, f"1 {AXELS_GAMBIT}"), "lucky-limit", "palworld:cr:6.1.1.3", 3),
        (palworld_deck("4 EBP01-007", "1 EBP01-034"), "color-limit", "palworld:qa:17", 2),
        (palworld_deck(souls="9 Soul"), "soul-deck", "palworld:cr:6.1.2", 2),
        (palworld_deck(souls="11 Soul"), "soul-deck", "palworld:cr:6.1.2", 2),
    ],
)
def test_a_deck_that_breaks_one_rule_gets_that_finding_alone(deck, code, source, line):
    report = palworld(deck)
    assert report.verdict == "illegal"
    assert [(each.code, each.source, each.line) for each in report.findings] == [(code, source, line)]


def test_a_list_with_no_souls_is_legal_with_a_note():
    report = palworld(palworld_deck(souls=""))
    assert (report.verdict, [(each.code, each.severity) for each in report.findings]) == (
        "legal",
        [("soul-deck", "note")],
    )


def test_the_colour_limit_can_be_waived():
    report = palworld(palworld_deck("4 EBP01-007", "1 EBP01-034"), waived=frozenset({"color-limit"}))
    assert report.verdict == "legal"
    assert "waived" in report.findings[0].message


@pytest.mark.parametrize(
    ("line", "on", "expected"),
    [
        (f"1 {SWEE}", "2026-10-29", ["not-yet-legal"]),
        (f"1 {SWEE}", "2026-10-30", []),
        ("1 ESS01-001", "2026-10-01", ["not-yet-legal"]),
        ("1 ESS01-001", "2026-10-02", ["not-yet-legal?"]),
        ("1 ESS01-001", "2026-10-16", []),
    ],
)
def test_a_card_is_legal_from_its_release_day(line, on, expected):
    assert faults(palworld(palworld_deck(line), on=on)) == expected


def test_a_card_from_a_set_that_we_lack_is_not_illegal():
    report = palworld(palworld_deck("4 ETD03-001 Some New Pal"))
    assert (report.verdict, faults(report), report.total) == ("unverified", ["unknown-card?"], 50)


@pytest.mark.parametrize(
    "line",
    [
        "4 BP01-001 Jormuntide Ignis – Savage Lava Dragon",
        "4 Jormuntide Ignis - Savage Lava Dragon (BP01-001)",
        "4 jormuntide ignis savage lava dragon",
        "4 Jormuntide Ignis [EBP01-001OSR]",
        "4 ebp1-1",
        "4 EBP01001",
        "4 EBP01–001",
        "4 EPR-010",
        "4 荒ぶる溶岩竜 – アグニドラ",
        "４　ＢＰ０１－００１　アグニドラ",
        "4 EBP01-001 Jormuntide Ignis – Savage Lava Dragon RR",
    ],
)
def test_a_card_is_known_however_it_is_written(line):
    report = palworld(palworld_deck(line))
    assert faults(report) == []
    assert (report.rows[0].count, report.rows[0].name) == (4, "Jormuntide Ignis – Savage Lava Dragon")


def test_a_main_name_that_several_cards_share_asks_which():
    (finding,) = palworld(palworld_deck("4 Pengullet")).findings
    assert finding.code == "ambiguous-card"
    assert "4 EBP01-028 Pengullet – Yearning for the Sky" in [fix.text for fix in finding.fixes]


def test_a_name_that_contradicts_its_number_offers_both_cards():
    (finding,) = palworld(palworld_deck("4 EBP01-007 Suzaku – Hellfire Wings")).findings
    assert finding.code == "name-mismatch"
    assert [fix.text[:11] for fix in finding.fixes] == ["4 EBP01-007", "4 EBP01-002"]


def test_a_preview_name_is_offered_its_final_one():
    (finding,) = palworld(palworld_deck("4 Chillet – Finishing Ice Blade")).findings
    assert "4 ESS01-002 Chillet – Final Frostneedle" in [fix.text for fix in finding.fixes]


@pytest.mark.parametrize(
    "recipe",
    [
        '{"success": true, "deck": {}, "details": [{"card_number": "EBP01-061", "num": "46"},\n'
        ' {"card_number": "EBP01-007", "num": "4", "card_type": 1}]}',
        '{"game_title_id": 9, "list": [{"card_number": "EBP01-061", "num": 46}, {"card_number": "BP01-007", '
        '"num": 4}], "sub_list": [{"card_number": "ESOUL-001", "num": 10}], "p_list": []}',
        '\ufeff{ "cards": {"EBP01-061": 46, "EBP01-007": 4} }',
    ],
)
def test_recipes_in_json_are_read(recipe):
    report = palworld(recipe)
    assert (report.verdict, report.total) == ("legal", 50)


@pytest.mark.parametrize(
    "recipe",
    [
        '{"cards": [%s1]}' % ("1," * 2000),
        '{"game_title_id": 6}',
        '{"details": [{"card_number": "EBP',
        '{"success": false}',
        '{"a":' * 1500,
    ],
)
def test_json_that_is_no_recipe_is_unreadable(recipe):
    report = palworld(recipe)
    assert report.verdict == "unreadable"
    assert "JSON" in report.findings[0].message


def test_an_organiser_can_ban_a_card_and_restrict_sets():
    deck = palworld_deck("1 EPR-010", "1 ETD02-024")
    assert faults(palworld(deck, banned=("EBP01-001",))) == ["banned"]
    report = palworld(deck, sets=frozenset({"EBP01"}))
    assert [(each.code, each.line) for each in report.findings] == [("set-restricted", 2)]
