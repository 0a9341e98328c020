"""Attacks that the headline does not name: copies, and those printed as the Pokémon being played."""

import pytest

from tests.judge.engine.pokemon.live.logs import findings, line_of, short_log, trace

ATTACH = "Ann attached Basic Psychic Energy to {} in the Active Spot.\n"
STACK_THE_DECK = "Ann played Ciphermaniac's Codebreaking.\n"


def slowking(attack, before=""):
    ready = ATTACH.format("Slowpoke") + "Ann evolved Slowpoke to Slowking in the Active Spot.\n"
    return short_log(
        "Slowpoke, Budew", "Latias ex, Dreepy", ATTACH.format("Slowpoke"), "", ready + before + attack
    )


@pytest.mark.parametrize("before", ["", STACK_THE_DECK], ids=["blind", "stacked"])
@pytest.mark.parametrize(("damage", "is_fault"), [(200, False), (70, True), (180, True)])
def test_a_copy_of_a_named_card_is_computed(before, damage, is_fault):
    """Metagross TEF 115 has Meteor Mash for 60 and Luster Blast for 200, and is not the newest Metagross."""
    attack = f"""Ann's Slowking used Seek Inspiration on Bo's Latias ex for {damage} damage.
        - Ann discarded Metagross.
        - Ann chose Luster Blast
        - 2 cards were discarded from Ann's Slowking.
        • Basic Psychic Energy, Basic Psychic Energy"""
    text = slowking(attack, before)
    assert findings(trace(text)) == ([line_of(text, "Seek")] * is_fault, [])


@pytest.mark.parametrize(
    "source",
    ["- Ann discarded Newmon.", "- Ann discarded a card.", "- Ann discarded Kyurem.\n- Ann chose Zap"],
)
def test_a_copy_that_cannot_be_identified_is_unchecked_and_no_fault(source):
    fall = "Bo's Latias ex was Knocked Out!\nAnn took 2 Prize cards.\nBo's Dreepy is now in the Active Spot."
    text = slowking(f"Ann's Slowking used Seek Inspiration.\n{source}\n{fall}\nPokémon Checkup")
    faults, unchecked = findings(trace(text))
    assert (faults, line_of(text, "Seek") in unchecked) == ([], True)


def test_an_attack_printed_as_played_does_its_damage():
    attack = """Ann played Meowth ex.
        - Ann moved Ann's 4 cards to their hand.
        • Meowth ex, Basic Psychic Energy, Basic Psychic Energy, Basic Psychic Energy
        Ann's Budew is now in the Active Spot.
        Pokémon Checkup"""
    turn = ATTACH.format("Meowth ex")
    played = trace(short_log("Meowth ex, Budew", "Latias ex", turn, "", turn, "", turn + attack))
    assert (findings(played), played.board.active("B").damage) == (([], []), 60)


def test_an_ability_printed_as_played_is_no_attack():
    turn = """Ann evolved Dunsparce to Dudunsparce on the Bench.
        Ann played Dudunsparce.
        - Ann drew 3 cards.
        - Ann shuffled 2 cards into their deck.
        • Dudunsparce, Dunsparce"""
    played = trace(short_log("Budew, Dunsparce", "Latias ex", "", "", turn))
    assert (findings(played), played.board.active("B").damage, len(played.board.bench("A"))) == (
        ([], []),
        0,
        0,
    )


def test_an_unknown_pokemon_that_may_have_attacked_excuses_a_later_knock_out():
    hit = """Ann's Budew used Itchy Pollen on Bo's Dreepy for 10 damage.
        Bo's Dreepy was Knocked Out!
        Ann took a Prize card.
        Bo's Riolu is now in the Active Spot."""
    leave = """Ann played Newmon.
        - Ann moved Ann's Newmon to their hand.
        Ann's Budew is now in the Active Spot.
        Pokémon Checkup"""
    text = short_log("Newmon, Budew", "Dreepy, Riolu", "", "", leave, "", "", "", hit)
    faults, unchecked = findings(trace(text))
    assert (faults, line_of(text, "played Newmon.") in unchecked) == ([], True)
