"""Expected values come from the printed cards and the rulebook's order of damage."""

import pytest

from cards.catalogue.shipped import shipped_pokemon
from judge.engine.pokemon.mechanics.figures import prize_value
from tests.judge.engine.replaying import rules_of, sources, trace_of

METANG = "Metang JTG 62"  # Psychic, 100 HP, resists Fighting by 30; Zen Headbutt is 50 for two Psychic
PILOSWINE = (
    "Piloswine JTG 78"  # Fighting, 100 HP; Strength is 20 for any one, Impaling Tusk 50 for two Fighting
)
GALLADE = "Mega Gallade ex CRI 48"  # 350 HP, weak to Psychic
MAKUHITA = "Makuhita MEG 72"  # 80 HP, weak to Psychic
HEADBUTT = "A attacks with Zen Headbutt"


def attack(play=HEADBUTT, attacker=f"{METANG}; energy 2 Psychic", defender=PILOSWINE, rest="first turn: no"):
    return trace_of("pokemon", f"turn: A\nA active: {attacker}\nB active: {defender}\n{rest}", play)


def damage(trace):
    assert trace.outcome == "done", trace.stop
    return trace.board.find("b1").damage


def test_plain_damage_is_placed_and_the_turn_passes():
    trace = attack()
    assert (damage(trace), trace.board.turn, trace.faults, trace.unchecked) == (50, "B", [], [])


def test_weakness_doubles():
    assert damage(attack(defender=GALLADE)) == 100


@pytest.mark.parametrize(("name", "left"), [("Impaling Tusk", 20), ("Strength", 0)])
def test_resistance_subtracts_but_not_below_nothing(name, left):
    assert damage(attack(f"A attacks with {name}", f"{PILOSWINE}; energy 2 Fighting", METANG)) == left


def test_each_stage_is_a_cited_step_in_the_rulebooks_order():
    trace = attack(defender=f"{GALLADE}; damage 250", rest="first turn: no\nA prizes: 3")
    topics = ["attack", "attack.cost", "damage", "damage.modifiers", "damage.weakness", "damage.resistance"]
    topics += ["damage.modifiers", "damage", "knock-out", "knock-out", "knock-out.prizes", "winning"]
    assert sources(trace)[1:] == [f"pokemon:rules:{topic}" for topic in topics]
    assert trace.board.result == "Player A wins"


@pytest.mark.parametrize("energy", ["Psychic", "Psychic, Fire", "none"])
def test_an_attack_needs_its_energy(energy):
    trace = attack(attacker=f"{METANG}; energy {energy}")
    assert (trace.outcome, trace.stop.source) == ("illegal", "pokemon:rules:attack.cost")


def test_any_energy_pays_a_colourless_cost():
    assert damage(attack("A attacks with Strength", f"{PILOSWINE}; energy Water", GALLADE)) == 20


def test_unknown_energy_is_asked_about():
    assert attack(attacker=METANG).stop.question.key == "cost met"
    assert damage(attack(f"{HEADBUTT}\n- cost met: yes", METANG)) == 50
    assert attack(f"{HEADBUTT}\n- cost met: no", METANG).outcome == "illegal"


def test_no_attack_on_the_first_turn_which_is_asked_about_if_unknown():
    assert attack(rest="").stop.question.key == "first turn"
    assert attack(rest="first turn: yes").stop.source == "pokemon:rules:turn.first"


@pytest.mark.parametrize(
    ("play", "source"),
    [
        ("B attacks with Strength", "pokemon:rules:turn"),
        ("A attacks with Splash", "pokemon:rules:attack.printed"),
    ],
)
def test_other_illegal_attacks(play, source):
    trace = attack(play)
    assert (trace.outcome, trace.stop.source) == ("illegal", source)


def test_a_knock_out_discards_everything_and_asks_for_prizes_and_a_promotion():
    play = f"{HEADBUTT}\n- A prizes: 4\n- B promotes: Piloswine"
    trace = attack(
        play, defender=f"{MAKUHITA}; energy Fighting", rest=f"first turn: no\nB bench: {PILOSWINE}"
    )
    assert {card.name for card in trace.board.b.discard.known} == {"Makuhita", "Fighting Energy"}
    assert (len(trace.board.a.prizes.cards), trace.board.active("B").card.name) == (3, "Piloswine")


def test_an_empty_bench_is_asked_about_and_then_loses():
    board = {"defender": MAKUHITA, "rest": "first turn: no\nA prizes: 6"}
    assert attack(**board).stop.question.key == "B promotes"
    assert attack(f"{HEADBUTT}\n- B promotes: none", **board).board.result == "Player A wins"
    assert attack(f"{HEADBUTT}\n- B promotes: {GALLADE}", **board).board.active("B").card.stats.hp == 350


@pytest.mark.parametrize(("bench", "result"), [(PILOSWINE, "Player A wins"), ("none", "Tiebreaker game")])
def test_when_both_take_their_last_prize_more_ways_to_win_decide(bench, result):
    play = f"{HEADBUTT}\n- B promotes: none\n- A promotes: {bench}"
    trace = attack(
        play, f"{METANG}; energy 2 Psychic; damage 100", MAKUHITA, "first turn: no\nA prizes: 1\nB prizes: 1"
    )
    assert trace.board.result == result


@pytest.mark.parametrize(
    ("name", "prizes"),
    [
        ("Makuhita", 1),
        ("Dragapult ex", 2),
        ("Lugia VSTAR", 2),
        ("M Rayquaza-EX", 2),
        ("Mega Gallade ex", 3),
        ("Mew VMAX", 3),
        ("Pikachu & Zekrom-GX", 3),
    ],
)
def test_prizes_given(name, prizes):
    assert {prize_value(card) for card in shipped_pokemon().named(name)} == {prizes}


def test_overrides():
    play = """judge sets damage of b1 to 30
        judge sets A prizes to 2
        judge attaches Fire to b1
        judge makes b2 active
        judge sets turn to B"""
    board = attack(play, rest=f"B bench: {MAKUHITA}").board
    benched = board.find("b1")
    assert (benched.damage, benched.active, benched.energy.known[0].name) == (30, False, "Fire Energy")
    assert (len(board.a.prizes.cards), board.active("B").id, board.turn) == (2, "b2", "B")


def test_the_next_draw_counts_as_seen_only_once_that_turn_is_entered():
    illegal = "A attacks with Zen Headbutt\n- illegal: let stand"
    unpaid = f"{METANG}; energy none"
    assert attack(illegal, unpaid).faults[0].seen_since == ()
    assert attack(f"{illegal}\nB ends the turn", unpaid).faults[0].seen_since


def test_an_impossible_board_is_accepted_and_its_faults_listed():
    trace = attack("", defender=f"{MAKUHITA}; damage 95", rest=f"B bench: {METANG}\n" * 6)
    assert [(fault.line, fault.source.rpartition(":")[2]) for fault in trace.faults] == [
        (6, "damage.counters"),
        (6, "knock-out"),
        (12, "bench.full"),
    ]


def test_every_twentieth_card_is_written_so_that_it_reads_back():
    rules, cards = rules_of("pokemon"), shipped_pokemon()
    for card in cards.distinct(cards)[::20]:
        assert rules.find_card(rules.write_card(card)).function == card.function


def test_a_four_prize_game_cannot_have_five_left():
    trace = attack("", rest="kind of game: four Prizes\nA prizes: 5\nB prizes: 4")
    assert [fault.source for fault in trace.faults] == ["pokemon:tcg:5"]
