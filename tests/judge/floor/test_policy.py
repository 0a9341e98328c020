import csv

import pytest

from cards.catalogue.games import GAME_NAMES
from judge.floor.finding import find_infractions
from judge.floor.policy.advice import Earlier, advise
from judge.floor.policy.penalties import policy
from judge.rulings.library import entry_named
from tests.shared_data import SHARED_DATA, needs_shared_data

C, W, DPC, QPC = "caution", "warning", "double-prize", "quadruple-prize"
GL, ML, DQ = "game-loss", "match-loss", "disqualification"

# From the Penalty Guidelines: each category's table, then its examples and stated deviations.
POKEMON_TABLE = {
    "Procedural Error": {"Minor": C, "Major": W, "Severe": GL},
    "Tardiness": {"Minor": W, "Major": GL, "Severe": ML},
    "Unsporting Conduct": {"Minor": W, "Major": ML, "Severe": DQ},
    "Cheating": {"Severe": DQ},
    "Gameplay Error": {"Minor": W, "Major": DPC, "Severe": GL},
    "Deck Legality": {"Minor": W, "Major": GL, "Severe": DQ},
    "Pace of Play": {"Minor": W, "Severe": DPC},
}
POKEMON_EXAMPLES = {
    (C,): "procedure.minor unsigned.at-once",
    (W,): "gameplay.minor extra-draw.unseen second-supporter.reversible no-energy.promptly no-prizes.none "
    "no-reveal shuffled-in.agreed missed-error deck.vague deck.rarity marked.wear late.minor slow.minor "
    "rushing procedure.major unsigned.delay markers unsporting.minor",
    (DPC,): "gameplay.major extra-draw.seen second-supporter.drew second-energy no-prizes.few wrong-prizes "
    "blocked-ability slow.severe",
    (DPC, QPC, GL): "no-energy.late",
    (GL,): "gameplay.severe second-supporter.shuffled no-prizes.many shuffled-in.lost packed-up deck.count "
    "deck.differs deck.illegal marked.pattern late.major procedure.severe unsigned.not-found "
    "unsporting.taunting",
    (ML,): "late.severe unsporting.major",
    (DQ,): "deck.advantage marked.repeated marked.deliberate unsporting.severe unsporting.bribery cheating",
}
POKEMON_DEVIATIONS = {"extra-draw.unseen", "shuffled-in.agreed", "no-energy.late", "unsporting.taunting"}

# What the Penalty Guide's remedies make of a row, at levels 1, 2 and 3.
PALWORLD_REMEDIES = {
    "illegal-state.major-repaired": [(W,), (W,), (ML,)],
    "extra-draw.repaired": [(W,), (W,), (ML,)],
    "no-reveal.repaired": [(W,), (W,), (ML,)],
    "missed-trigger.optional": [(), (), ()],
    "wrong-information.corrected": [(), (), ()],
    "marked.not-resleeved": [(ML,)] * 3,
    "score-sheet.reissued": [(W, ML)] * 3,
}
PALWORLD_LINES = 59


def advice(game, row_id, level="1", *history):
    return advise(policy(game), *policy(game).rows[row_id], level, [Earlier(*each) for each in history])


@pytest.mark.parametrize("row_id", policy("pokemon").rows)
def test_each_pokemon_row(row_id):
    (expected,) = [ranks for ranks, ids in POKEMON_EXAMPLES.items() if row_id in ids.split()]
    assert {advice("pokemon", row_id, level).default for level in ("league", "championship")} == {expected}
    infraction, row = policy("pokemon").rows[row_id]
    assert (expected == (POKEMON_TABLE[infraction.category][row.severity],)) != (row_id in POKEMON_DEVIATIONS)


def test_every_cell_of_the_pokemon_table_can_be_chosen():
    offered = {(infraction.category, row.severity) for infraction, row in policy("pokemon").rows.values()}
    assert offered == {(category, each) for category, cells in POKEMON_TABLE.items() for each in cells}


@needs_shared_data
@pytest.mark.parametrize("position", range(PALWORLD_LINES))
def test_each_palworld_row(position):
    with (SHARED_DATA / "palworld/floor-rules-1.2.12-penalties.csv").open(encoding="utf-8") as file:
        lines = list(csv.DictReader(file))
    line, rules = lines[position], policy("palworld")
    rows = [
        row
        for _, row in rules.rows.values()
        if row.source == f"palworld:penalty:{line['section']}" and row.id not in PALWORLD_REMEDIES
    ]
    sharing_a_number = [each for each in lines if each["section"] == line["section"]]
    assert (len(lines), len(rows)) == (PALWORLD_LINES, len(sharing_a_number))
    names = {**rules.ranks, "barred": "Unable to participate"}
    for level, column in (("1", "level1"), ("2", "level2plus"), ("3", "level2plus")):
        default = advice("palworld", rows[sharing_a_number.index(line)].id, level).default
        assert (names[default[0]], names[default[-1]]) == (line[f"{column}_min"], line[f"{column}_max"])


@pytest.mark.parametrize("row_id", PALWORLD_REMEDIES)
def test_each_palworld_remedy_that_changes_the_penalty(row_id):
    assert [advice("palworld", row_id, level).default for level in "123"] == PALWORLD_REMEDIES[row_id]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_row_shows_an_entry_that_rests_on_its_section(game):
    for infraction, row in policy(game).rows.values():
        entry = entry_named(game, row.entry)
        assert any(f"{row.source}.".startswith(f"{each}.") for each in entry.sources), row.id
        assert bool(infraction.question) == bool(row.answer) == (len(infraction.rows) > 1)


def test_a_palworld_range_has_no_game_loss():
    assert advice("palworld", "deck.deck").default == (C, W, ML)


@pytest.mark.parametrize(
    ("row_id", "earlier", "supported"),
    [
        ("aid-items", [], (C,)),
        ("aid-items", [C], (C, W)),
        ("aid-items", [W], (C,)),
        ("aid-items", [C, W], (C, ML)),
        ("fiddling.other-match", [C], (W,)),
        ("fiddling.other-match", [W], (ML,)),
        ("missed-trigger.optional", [C, W], ()),
    ],
)
def test_palworld_upgrades_a_repeat_whatever_the_infractions(row_id, earlier, supported):
    assert advice("palworld", row_id, "1", *((rank, "Other") for rank in earlier)).supported == supported


def test_pokemon_points_out_a_repeat_and_escalates_nothing():
    again = advice("pokemon", "no-reveal", "cup", *[(W, "Gameplay Error")] * 3)
    assert (again.supported, [note.source for note in again.notes]) == ((W,), ["pokemon:penalty:4.2.2"])
    assert not advice("pokemon", "no-reveal", "cup", (W, "Tardiness")).notes


@pytest.mark.parametrize(
    ("game", "name", "infraction_id", "row_id"),
    [
        ("pokemon", "pokemon:penalty:5.6.1", "deck", None),
        ("pokemon", "pokemon:penalty:5.5.1", "gameplay", None),
        ("pokemon", "late.major", "late", "late.major"),
        ("palworld", "palworld:penalty:3.1.1.3", "deck", "deck.deck"),
        ("palworld", "palworld:penalty:3.3", "illegal-state", None),
        ("palworld", "palworld:penalty:3.1.3.2", "marked", "marked.pattern"),
        ("palworld", "pokemon:penalty:5.6.1", None, None),
    ],
)
def test_a_source_id_locates_its_infraction(game, name, infraction_id, row_id):
    assert [each and each.id for each in policy(game).locate(name)] == [infraction_id, row_id]


@pytest.mark.parametrize(
    ("game", "said", "infraction_id"),
    [
        ("pokemon", "attached twice", "second-energy"),
        ("pokemon", "no show", "late"),
        ("palworld", "texting mid game", "device"),
        ("palworld", "3.17", "notes"),
    ],
)
def test_infractions_are_found_in_a_judges_words(game, said, infraction_id):
    assert find_infractions(game, said)[0].id == infraction_id
