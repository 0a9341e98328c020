from collections import defaultdict

import pytest

from cards.catalogue.corrections import corrections
from cards.catalogue.shipped import shipped_cards, shipped_palworld, shipped_pokemon
from cards.importing.build import catalogue_files, read_folders
from cards.search import find_cards
from tests.shared_data import SHARED_DATA, needs_shared_data, read_json, read_jsonl

SOURCE_FILES = ["palworld", "pokemon/cards", "pokemon/pocket", "pokemon/delta-reign-trainer-names.json"]


def pokemon(code):
    return shipped_pokemon().with_code(code)[0]


def test_every_palworld_card_is_there():
    cards = shipped_palworld()
    assert len({card.function for card in cards if not card.is_soul}) == 253
    assert sum(card.lucky for card in cards.distinct(cards)) == 46


def test_faults_of_the_public_data_are_mended():
    assert pokemon("PAR 266").kind == "Special"
    assert pokemon("SUM 35").is_basic_pokemon
    assert pokemon("DR 89").kind == "Stage 2"
    assert pokemon("WHT 173").stats.weaknesses == (("Water", "×2"),)
    assert pokemon("ASR 139").marks == "F"
    assert pokemon("MEP 51").marks == "J"
    assert "ACE SPEC" in pokemon("BCR 137").tags
    assert "ex" in pokemon("PFL 13").tags
    assert pokemon("RCL 154").name == "Boss's Orders"
    assert pokemon("EPO 1").id == "bw2-1"


def test_every_correction_names_a_card_that_exists():
    fixes, cards = corrections(), shipped_pokemon()
    ids = {*fixes.facts, *fixes.same_cards, *fixes.same_cards.values(), *fixes.own_cards}
    assert [each for each in ids if not (cards.get(each) or shipped_palworld().get(each))] == []
    assert [
        each
        for each in fixes.same_as_modern | fixes.unlike_modern
        if not (cards.named(each) or cards.get(each))
    ] == []


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("pokemon", "ultra b", "Ultra Ball"),
        ("pokemon", "twm 130", "Dragapult ex"),
        ("pokemon", "pokegear 3", "Pokégear 3.0"),
        ("pokemon", "fezandipitti ex", "Fezandipiti ex"),
        ("palworld", "bp01-25", "Chillet – Dragon Whisperer"),
        ("palworld", "chillet whisper", "Chillet – Dragon Whisperer"),
    ],
)
def test_a_card_is_found_from_a_few_letters(game, query, first):
    assert find_cards(shipped_cards(game), query)[0].name == first


@needs_shared_data
def test_the_shipped_files_are_what_the_importer_makes_of_the_sources():
    files = list(catalogue_files(read_folders(SHARED_DATA / each for each in SOURCE_FILES)))
    assert len(files) > 200
    assert [path.name for path, content in files if path.read_text(encoding="utf-8") != content] == []


@needs_shared_data
def test_every_printing_of_the_sources_is_in_the_catalogue():
    folder = SHARED_DATA / "pokemon/cards"
    files = [*folder.glob("tcgdex/cards/*.json"), *folder.glob("late-sets/[!s]*.json")]
    ids = [card["id"] for path in files for card in read_json(path)]
    assert len(ids) == 21_066 + 372
    assert [each for each in ids if not shipped_pokemon().get(each)] == []
    for card in read_json("palworld/cards.json")["cards"]:
        assert {shipped_palworld().get(each["number"]).name for each in card["printings"]} == {card["name"]}


@needs_shared_data
def test_each_disagreement_with_the_outside_reprint_groups_that_touches_standard_is_settled():
    cards = shipped_pokemon()
    ours_in_theirs, theirs_in_ours = defaultdict(set), defaultdict(set)
    for row in read_jsonl("pokemon/cards/limitless-prints.jsonl"):
        if card := cards.get(row.get("tcgdexId", "")):
            ours_in_theirs[row["printGroup"]].add(card.function)
            theirs_in_ours[card.function].add(row["printGroup"])
    in_standard = {card.function: card.name for card in cards if card.marks >= "E"}

    split = {
        in_standard[f]
        for group in ours_in_theirs.values()
        if len(group) > 1
        for f in group & in_standard.keys()
    }
    joined = {name for function, name in in_standard.items() if len(theirs_in_ours[function]) > 1}

    assert split <= corrections().unlike_modern
    assert joined <= {cards.get(each).name for each in corrections().same_cards}
