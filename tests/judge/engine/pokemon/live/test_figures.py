"""What is a fault, what is only unchecked, and how the log's silences are read."""

import pytest

from tests.judge.engine.pokemon.live.logs import MADE_UP, alterations, findings, line_of, short_log, trace

ANN_ATTACHES = "Ann attached Basic {} Energy to {} in the Active Spot."
STAB = """Bo attached Basic Fighting Energy to Riolu in the Active Spot.
    Bo's Riolu used Accelerating Stab on Ann's {} for 30 damage."""


def test_every_changed_figure_is_a_fault_on_its_line_alone():
    altered = list(alterations(MADE_UP))
    assert len({each.line for each in altered}) == 8
    for line, text in altered:
        assert findings(trace(text))[0] == [line]


def test_a_knock_out_that_the_damage_does_not_explain_is_a_fault():
    text = short_log(
        "Munkidori, Budew",
        "Riolu",
        "",
        STAB.format("Munkidori").replace("30 damage", "0 damage")
        + "\nAnn's Munkidori was Knocked Out!\nBo took a Prize card.\nAnn's Budew is now in the Active Spot.",
    )
    played = trace(text)
    assert findings(played) == ([line_of(text, "Knocked Out")], [])
    assert played.board.active("A").card.name == "Budew"


def test_a_missing_knock_out_is_one_fault():
    text = short_log("Budew, Dreepy", "Riolu", "", STAB.format("Budew"), "", "")
    (fault,) = trace(text).faults
    assert (fault.line, fault.source) == (line_of(text, "Stab"), "pokemon:rules:knock-out")


def test_a_second_supporter_is_a_fault_and_play_goes_on():
    boss = "Bo played Boss's Orders.\n- Ann's {} was switched with Ann's {} to become the Active Pokémon.\n"
    text = short_log(
        "Budew, Dreepy", "Riolu", "", boss.format("Dreepy", "Budew") + boss.format("Budew", "Dreepy")
    )
    played = trace(text)
    assert (played.outcome, findings(played)) == ("done", ([line_of(text, "Ann's Budew was") - 1], []))


def test_a_later_line_tells_twins_apart():
    text = short_log(
        "Budew, Dreepy, Dreepy",
        "Riolu",
        "Ann attached Basic Psychic Energy to Dreepy on the Bench.",
        "",
        "Ann evolved Dreepy to Drakloak on the Bench.",
        "",
        """Ann retreated Budew to the Bench.
        Ann's Dreepy is now in the Active Spot.
        Ann's Dreepy used Petty Grudge on Bo's Riolu for 10 damage.""",
    )
    played = trace(text)
    assert findings(played) == ([], [])
    assert {each.card.name: len(each.attached) for each in played.board.pokemon if each.player == "A"} == {
        "Budew": 0,
        "Dreepy": 1,
        "Drakloak": 0,
    }


@pytest.mark.parametrize(("card", "faults"), [("Abra", 0), ("(me1_54) Abra", 1)])
def test_a_knock_out_may_identify_a_printing_unless_the_log_has_given_it(card, faults):
    """Abra TWM 80 has 40 HP, and Abra MEG 54 has 50."""
    text = short_log(
        "Dreepy",
        f"{card}, Riolu",
        ANN_ATTACHES.format("Fire", "Dreepy"),
        "",
        f"""{ANN_ATTACHES.format("Psychic", "Dreepy")}
        Ann's Dreepy used Bite on Bo's {card} for 40 damage.
        Bo's {card} was Knocked Out!
        Ann took a Prize card.
        Bo's Riolu is now in the Active Spot.""",
    )
    assert findings(trace(text)) == ([line_of(text, "Knocked Out")] * faults, [])


@pytest.mark.parametrize(
    ("coin", "damage", "is_fault"),
    [("heads", 30, False), ("tails", 30, True), ("", 30, False), ("", 20, True)],
)
def test_a_coin_that_the_log_leaves_out_excuses_only_what_it_could_give(coin, damage, is_fault):
    attack = f"""Bo attached Basic Fighting Energy to Riolu in the Active Spot.
        Bo's Riolu used Quick Attack on Ann's Dreepy for {damage} damage."""
    text = short_log(
        "Dreepy", "Riolu", "", attack + f"\n- Bo flipped a coin and it landed on {coin}." * bool(coin)
    )
    assert findings(trace(text))[0] == [line_of(text, "Quick Attack")] * is_fault


@pytest.mark.parametrize(("second", "is_fault"), [(40, False), (80, True)])
def test_a_second_hit_is_real_damage(second, is_fault):
    text = short_log(
        "Applin, Budew, Dreepy",
        "Fezandipiti ex",
        ANN_ATTACHES.format("Grass", "Applin"),
        "",
        f"""Ann evolved Applin to Dipplin in the Active Spot.
        Ann played Festival Grounds to the Stadium spot.
        Ann's Dipplin used Do the Wave on Bo's Fezandipiti ex for 40 damage.
        Ann's Dipplin used Festival Lead.
        - Ann chose Do the Wave
        - Ann's Dipplin used Do the Wave on Bo's Fezandipiti ex for {second} damage.""",
    )
    played = trace(text)
    assert findings(played) == ([line_of(text, "chose") + 1] * is_fault, [])
    assert played.board.active("B").damage == 80


@pytest.mark.parametrize(("damage", "is_fault"), [(120, False), (150, True)])
def test_a_count_of_attached_energy_is_computed(damage, is_fault):
    dance = """Ann's Teal Mask Ogerpon ex used Teal Dance.
        - Ann attached Basic Grass Energy to Teal Mask Ogerpon ex in the Active Spot.
        - Ann drew a card.
        """
    attach = ANN_ATTACHES.format("Grass", "Teal Mask Ogerpon ex")
    hit = f"Ann's Teal Mask Ogerpon ex used Myriad Leaf Shower on Bo's Fezandipiti ex for {damage} damage."
    text = short_log(
        "Teal Mask Ogerpon ex, Teal Mask Ogerpon ex", "Fezandipiti ex", dance + attach, "", dance + hit
    )
    assert findings(trace(text)) == ([line_of(text, "Myriad")] * is_fault, [])


@pytest.mark.parametrize(
    "shown",
    ["", "Risky Ruins was activated.\n- Bo put 2 damage counters on Bo's Budew."],
    ids=["silent", "shown"],
)
def test_counters_from_a_stadium_count_once_whether_or_not_the_log_shows_them(shown):
    text = short_log(
        "Dreepy",
        "Riolu",
        "Ann played Risky Ruins to the Stadium spot.",
        f"Bo played Budew to the Bench.\n{shown}",
    )
    played = trace(text)
    assert (findings(played), played.board.bench("B")[0].damage) == (([], []), 20)


def test_prizes_for_one_attack_may_come_on_two_lines():
    second = "Mika's Solrock was Knocked Out!\nRowan took a Prize card.\nOpponent conceded. Rowan wins."
    text = MADE_UP[: MADE_UP.index("Mika's Solrock is now")].replace("Solrock", "Budew") + second
    text = text.replace("Solrock", "Budew")
    assert findings(trace(text))[0] == []
    assert findings(trace(text.replace("took 3 Prize", "took 2 Prize")))[0] == [line_of(text, "took 3 Prize")]


def test_an_unknown_attacker_is_taken_on_trust_but_its_prizes_are_counted():
    turn = """Bo's Newmon used Zap on Ann's Fezandipiti ex for 500 damage.
        Ann's Fezandipiti ex was Knocked Out!
        Bo took 2 Prize cards.
        A card was added to Bo's hand.
        A card was added to Bo's hand.
        Ann's Budew is now in the Active Spot."""
    text = short_log("Fezandipiti ex, Budew", "Newmon", "", turn)
    assert findings(trace(text)) == ([], [line_of(text, "Zap")])
    assert findings(trace(text.replace("took 2 Prize", "took 3 Prize")))[0] == [line_of(text, "took 2")]


@pytest.mark.parametrize(("damage", "is_unchecked"), [(30, False), (60, True)])
def test_an_unknown_tool_turns_a_difference_into_a_doubt(damage, is_unchecked):
    turn = "Bo attached Odd Gadget to Riolu in the Active Spot.\n" + STAB.format("Dreepy")
    text = short_log("Dreepy", "Riolu", "", turn.replace("30", str(damage)))
    played = trace(text)
    assert (played.faults, played.board.active("A").damage) == ([], damage)
    assert (line_of(text, "Stab") in findings(played)[1]) == is_unchecked


@pytest.mark.parametrize(("taken", "is_fault"), [("a Prize card", False), ("2 Prize cards", True)])
def test_prizes_that_a_card_gives_are_counted_too(taken, is_fault):
    turn = f"Bo played Lt. Surge's Bargain.\nBo took {taken}.\nAnn took a Prize card."
    text = short_log("Dreepy", "Riolu", "", turn)
    played = trace(text)
    assert findings(played) == ([line_of(text, "Bo took")] * is_fault, [])
    assert len(played.board.b.prizes.cards) == 5


def test_twins_are_told_apart_by_an_attack_long_after_the_guess():
    """Only the Energy that it attacks with shows which Dreepy stayed unevolved."""
    waiting = ["", ""] * 20
    attack = """Ann retreated Budew to the Bench.
        Ann's Dreepy is now in the Active Spot.
        Ann's Dreepy used Petty Grudge on Bo's Riolu for 10 damage."""
    turns = ["Ann attached Basic Psychic Energy to Dreepy on the Bench.", ""]
    turns += ["Ann evolved Dreepy to Drakloak on the Bench.", "", *waiting, attack]
    assert findings(trace(short_log("Budew, Dreepy, Dreepy", "Riolu", *turns))) == ([], [])
