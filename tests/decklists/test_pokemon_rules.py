import pytest

from tests.decklists.checking import check, faults, pokemon_deck

OLD_BASIC = "1 Ralts SIT 67"  # mark F


@pytest.mark.parametrize(
    ("deck", "code", "source"),
    [
        (pokemon_deck(size=59), "deck-size", "pokemon:tcg:4"),
        (pokemon_deck(size=61), "deck-size", "pokemon:tcg:4"),
        (pokemon_deck("4 Drakloak TWM 129", basic=None), "no-basic", "pokemon:rules:deck.basic"),
        (pokemon_deck("1 Antique Root Fossil SCR 130", basic=None), "no-basic", "pokemon:rules:deck.basic"),
        (pokemon_deck("5 Ultra Ball MEG 131"), "copy-limit", "pokemon:tcg:4"),
        (pokemon_deck("4 Ultra Ball MEG 131", "1 Ultra Ball SUM 135"), "copy-limit", "pokemon:tcg:4"),
        (pokemon_deck("4 Boss's Orders", "1 Boss’s Orders (Ghetsis) PAL 172"), "copy-limit", "pokemon:tcg:4"),
        (pokemon_deck("3 Applin TWM 17", "2 Applin SCR 12"), "copy-limit", "pokemon:tcg:4"),
        (pokemon_deck("5 Telepathic {P} Energy POR 88"), "copy-limit", "pokemon:tcg:4"),
        (pokemon_deck("2 Prime Catcher TEF 157"), "ace-spec", "pokemon:rules:deck.ace-spec"),
        (pokemon_deck("1 Master Ball PLB 94", "1 Legacy Energy"), "ace-spec", "pokemon:rules:deck.ace-spec"),
        (pokemon_deck("1 Iono PAL 185"), "rotated", "pokemon:tcg:4.1.1"),
        (pokemon_deck("1 Reversal Energy PAR 266"), "rotated", "pokemon:tcg:4.1.1"),
    ],
)
def test_a_deck_that_breaks_one_rule_gets_that_finding_alone(deck, code, source):
    report = check(deck)
    assert report.verdict == "illegal"
    assert [(each.code, each.source) for each in report.findings] == [(code, source)]


@pytest.mark.parametrize(
    ("line", "on", "expected"),
    [
        # Rotation
        ("1 Iono PAL 185", "2026-04-09", []),
        ("1 Iono PAL 185", "2026-04-10", ["rotated"]),
        ("1 Lumineon V BRS 40", "2025-04-10", []),
        ("1 Lumineon V BRS 40", "2025-04-11", ["rotated"]),
        ("1 Dark Patch ASR 139", "2024-08-16", []),
        ("1 Battle VIP Pass FST 225", "2024-08-16", ["rotated"]),
        ("1 Professor's Research", "2026-12-26", ["rotated"]),
        # New sets, with the exception of Ascended Heroes and the second-Friday rule for Surging Sparks
        ("1 Voltorb ex ASC 58", "2026-03-05", ["not-yet-legal"]),
        ("1 Voltorb ex ASC 58", "2026-03-06", []),
        ("1 Mega Dragonite ex ASC 152", "2026-03-05", ["disputed-card?"]),  # also a promo, of unknown date
        ("1 Latias ex SSP 76", "2024-11-21", ["not-yet-legal"]),
        ("1 Latias ex SSP 76", "2024-11-22", []),
        ("1 Adventure Lantern DLR 90", "2026-11-19", ["not-yet-legal"]),
        ("1 Adventure Lantern DLR 90", "2026-11-20", []),
        ("1 Adventure Lantern", "2026-11-19", ["not-yet-legal"]),
        # An old printing of a current card, and a new printing of one
        ("1 Pokégear 3.0 SVI 186", "2026-12-26", []),
        ("1 Switch BS 95", "2026-12-26", []),
        ("1 Ultra Ball 30C 128", "2026-09-16", []),
        ("1 Air Balloon BLK 79", "2025-07-31", ["not-yet-legal"]),
        ("1 Mega Zeraora ex MEP 89", "2026-04-20", ["disputed-card?"]),
        ("1 Ultra Ball 30C 128", "2026-08-31", ["not-yet-legal"]),
        ("1 Ultra Ball 30C 128", "2026-09-01", []),
        ("1 Adventure Lantern DLR 90", "2026-11-01", ["not-yet-legal"]),
        ("1 Tool Scrapper RCL 168", "2025-07-31", ["rotated"]),
        ("1 Tool Scrapper RCL 168", "2025-08-01", []),
        # The same name on another card
        ("1 Master Ball G2 116", "2026-12-26", ["rotated"]),
        ("1 Great Ball RG 92", "2026-12-26", ["rotated"]),  # today's has rotated too
        ("1 Darkness Energy N1 104", "2026-12-26", ["rotated"]),
        ("1 Emolga DRX 45", "2026-12-26", ["rotated"]),
        # Basic Energy never rotates
        ("9 Fire Energy BS 98", "2026-12-26", []),
        # Sources that disagree matter only where they decide
        ("1 Raifort TWM 161", "2026-04-09", []),
        ("1 Raifort TWM 161", "2026-04-10", ["disputed-card?"]),
        ("1 Jet Energy SSP 252", "2026-04-10", ["rotated"]),
        ("1 Pokémon RUN Pikachu MEP 131", "2026-12-26", ["disputed-card?"]),
        ("1 Charizard 30C 4", "2026-12-26", ["rotated"]),
    ],
)
def test_standard_is_judged_on_the_events_date(line, on, expected):
    assert faults(check(pokemon_deck(line), on=on)) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["4 Zoroark-GX SLG 53", "4 N NVI 92"], []),
        (["1 Duskull CEC 83"], ["banned"]),
        (["1 Duskull SFA 18"], []),
        (["1 Hex Maniac AOR 75a"], ["banned"]),
        (["1 Scoop Up Net"], ["banned"]),
        (["1 Bellelba & Brycen-Man CEC 186"], []),
        (["1 Uxie LA 43"], ["rotated"]),
        (["1 Copycat TRR 83"], []),
        (["1 Rainbow Energy TR 17"], ["rotated"]),
        (["1 VS Seeker RG 100"], ["disputed-card?"]),
        (["1 Tapu Lele-GX CEL-CC 25"], []),
        (["1 Charizard CEL CC2"], ["rotated"]),
        (["1 N 30C CC18"], ["disputed-card?"]),
        (["1 Tapu Koko PR-SM SM30"], ["disputed-card?"]),
        (["1 Computer Search BCR 137", "1 Dowsing Machine PLS 128"], ["ace-spec"]),
        (["1 Radiant Greninja ASR 46", "1 Radiant Charizard CRZ 20"], ["radiant"]),
        (["1 Ditto {*} LOT 154", "1 Tapu Koko Prism Star TEU 51"], []),
        (["2 Ditto ◇ LOT 154"], ["prism-star"]),
        (["1 Boss's Orders", "1 Lysandre FLF 90"], ["name-exclusion"]),
        (["1 Boss's Orders", "1 Lysandre ◇ FLI 110"], []),
        (["1 Professor Juniper", "1 Professor's Research"], ["name-exclusion"]),
        (["4 Mewtwo-EX NXD 54", "4 Mewtwo ex PAR 58"], []),
    ],
)
def test_expanded(lines, expected):
    assert faults(check(pokemon_deck(*lines), format="expanded")) == expected


@pytest.mark.parametrize(
    ("line", "format", "on", "note"),
    [
        ("4 Rare Candy UL 82", "standard", "2026-12-26", "erratum"),
        ("1 Potion BS 94", "standard", "2026-12-26", "erratum"),
        ("1 Energy Retrieval BS 81", "standard", "2026-12-26", "erratum"),
        ("1 Great Ball RG 92", "standard", "2025-06-01", "erratum"),
        ("1 Super Rod N1 103", "expanded", "2026-12-26", "erratum"),
        ("1 Leftovers GE 99", "expanded", "2026-12-26", "erratum"),
        ("1 Quick Ball MT 114", "expanded", "2026-12-26", "erratum"),
        ("2 Pokémon Catcher DLR 129", "standard", "2026-11-01", "early-reprint"),
    ],
)
def test_a_printing_that_looks_illegal_and_is_not_gets_a_note(line, format, on, note):
    report = check(pokemon_deck(line), format=format, on=on)
    assert report.verdict == "legal"
    assert [(each.code, each.source) for each in report.findings] == [(note, "pokemon:tcg:4.1.3")]


def test_an_old_super_potion_has_no_erratum():
    assert faults(check(pokemon_deck("1 Super Potion BS 90"), format="expanded")) == ["rotated"]


def test_a_ban_starts_on_its_date():
    deck = pokemon_deck("1 Medicham V EVS 83")
    assert faults(check(deck, format="expanded", on="2026-04-09")) == []
    assert faults(check(deck, format="expanded", on="2026-04-10")) == ["banned"]


def test_a_gx_whose_stage_tcgdex_lacks_counts_as_basic():
    assert faults(check(pokemon_deck(basic="1 Lapras-GX SUM 35"), format="expanded")) == []


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["1 Kirlia SIT 68", "1 Ultra Ball", "1 Scoop Up Net"], []),
        (["2 Ultra Ball"], ["copy-limit"]),
        (["1 Kirlia SIT 68", "1 Applin SCR 12"], ["one-type"]),
        (["1 Gardevoir ex SVI 86"], ["rule-box"]),
        (["1 Radiant Gardevoir LOR 69"], ["rule-box"]),
        (["1 Prime Catcher"], ["ace-spec"]),
        (["1 Double Colorless Energy SUM 136"], ["banned"]),
    ],
)
def test_gym_leader_challenge(lines, expected):
    assert faults(check(pokemon_deck(*lines, basic=OLD_BASIC), format="glc")) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["4 Charizard BS 4", "4 Master Ball G2 116", "1 Duskull CEC 83"], []),
        (["9 Arceus AR AR1"], []),
        (["5 Arceus XYP 83"], ["copy-limit"]),
        (["5 Darkness Energy N1 104"], ["copy-limit"]),
        (["2 Shining Gyarados N3 65"], ["card-limit"]),
        (["4 Shining Mew SLG 40"], []),
        (["1 Mudkip ☆ TRR 107", "1 Treecko Star TRR 109"], ["card-limit"]),
        (["3 Torterra DP 17", "2 Torterra LV.X DP 122"], ["copy-limit"]),
    ],
)
def test_unlimited(lines, expected):
    assert faults(check(pokemon_deck(*lines), format="unlimited")) == expected


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (pokemon_deck("7 Adventure Lantern DLR 90", size=40), []),
        (pokemon_deck(), ["deck-size"]),
        (pokemon_deck("2 Prime Catcher", size=40), ["ace-spec"]),
        (pokemon_deck(size=40, basic=None), ["no-basic"]),
    ],
)
def test_a_prerelease_deck_has_40_cards_and_no_copy_limit(deck, expected):
    assert faults(check(deck, format="prerelease", on="2026-10-25")) == expected


def test_the_halves_of_a_legendary_stadium_share_one_limit_and_stay_apart():
    report = check(pokemon_deck("3 Legendary Summit DLR 96", "2 Legendary Summit DLR 97"))
    assert faults(report) == ["copy-limit"]
    assert [row.number for row in report.rows if row.group == "Stadiums"] == ["96", "97"]


def test_a_date_outside_the_seasons_on_record_says_so():
    assert set(faults(check(pokemon_deck(basic="1 Bidoof BRS 120"), on="2023-01-01"))) == {"disputed-card?"}
    assert [each.code for each in check(pokemon_deck(), on="2027-06-01").findings] == ["season-unknown"]


def test_an_unidentified_line_still_counts_where_its_name_is_sure():
    assert faults(check(pokemon_deck("4 Dreepy"))) == ["ambiguous-card?", "copy-limit"]


def test_an_unidentified_line_might_be_the_basic_pokemon():
    assert faults(check(pokemon_deck(basic="1 Newmon XYZ 1"))) == ["unknown-card?"]


def test_a_rotated_name_under_an_unknown_printing_may_be_a_new_reprint():
    assert faults(check(pokemon_deck("4 Iono XYZ 12"))) == ["unknown-card?"]


def test_an_organisers_ban_by_name_takes_every_card_and_by_number_takes_one():
    deck = pokemon_deck("1 Applin TWM 17", "1 Applin SCR 12")
    assert faults(check(deck, banned=("applin",))) == ["banned", "banned"]
    assert faults(check(deck, banned=("SCR 12",))) == ["banned"]


def test_a_set_restriction_allows_other_printings_and_basic_energy():
    report = check(pokemon_deck("1 Ultra Ball SUM 135", "1 Applin SCR 12"), sets=frozenset({"MEG", "TWM"}))
    assert [(each.code, each.line) for each in report.findings] == [("set-restricted", 2)]
