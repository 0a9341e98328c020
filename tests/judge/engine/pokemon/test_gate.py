"""Every kind of effect against every kind of shield. A new kind of either fails here until it is decided."""

import re
from pathlib import Path

import pytest

from judge.engine.kernel.run import NoAnswers, Run
from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.library import READINGS
from judge.engine.pokemon.mechanics import changing, gate
from judge.engine.pokemon.state.board import Mark, Origin
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.state.text import KNOWN_TERMS
from judge.engine.pokemon.vocabulary.destinations import Destination
from judge.engine.pokemon.vocabulary.forms import Aura
from judge.engine.pokemon.vocabulary.groups import THIS
from judge.engine.pokemon.vocabulary.places import Place
from judge.engine.pokemon.vocabulary.storage import read_reading
from judge.engine.pokemon.vocabulary.terms import Effect
from judge.engine.pokemon.vocabulary.traits import EffectShield
from tests.judge.engine.pokemon.scenario import rules
from tests.judge.engine.replaying import trace_of

ACTIVE, BENCHED = "InPlay('opponent', 'Active')", "InPlay('opponent', 'Benched')"
DISCARD = "Zone('opponent', 'discard')"
ON_A_POKEMON = {
    "Counters": (f"Counters({ACTIVE}, 2)", "getting 2 damage counters"),
    "MoveCounters": (f"MoveCounters({ACTIVE}, Pick(InPlay('you')))", "having its damage counters moved"),
    "Heal": (f"Heal({ACTIVE}, 10)", "being healed"),
    "Inflict": (f"Inflict({ACTIVE}, ('Burned', 'Confused'))", "being Burned and Confused"),
    "Cure": (f"Cure({ACTIVE})", "recovering from a Special Condition"),
    "KnockOut": (f"KnockOut({ACTIVE})", "being Knocked Out"),
    "Lasting": ("Lasting('this turn', (Aura(The('defending'), Cannot('retreat')),))", "being left with"),
    "Switch": (f"Switch({ACTIVE}, Pick({BENCHED}))", "being switched out"),
    "Switch, aimed at the Bench": (f"Switch({ACTIVE}, Pick({BENCHED}), True)", "being switched in"),
    "Remove": (f"Remove({BENCHED}, 'deck')", "going into the deck"),
    "Devolve": (f"Devolve({ACTIVE}, 'hand')", "being devolved"),
    "Survive": ("Survive(10)", "being saved"),
    "FallsTo": ("FallsTo('lost')", "going to the Lost Zone"),
    "AttachedTo": (f"Take(AttachedTo({ACTIVE}), (Some(),), To('discard'))", "losing an attached card"),
    "Those": ("Take(Those(), (Some(),), To('discard'))", "losing an attached card"),
    "Onto": (f"Take({DISCARD}, (Some(Kind('Energy')),), Onto({ACTIVE}))", "having Water Energy attached"),
    "Evolving": (
        f"Take({DISCARD}, (Some(Kind('Stage 2')),), Evolving(Like('evolving from', {ACTIVE})))",
        "evolving",
    ),
    "InPlaceOf": (f"Take({DISCARD}, (Some(Kind('Stage 2')),), InPlaceOf({ACTIVE}))", "being replaced"),
}
"""Each with an instance aimed at Player B, and what the step says that it was kept from."""
NOT_ON_A_POKEMON = {
    "only runs other effects": "Steps If Optionally OneOf Repeat ForEach As Pay First Staged Take Copy"
    " CopySupporter",
    "is attack damage, which has shields of its own": "Bonus Base Hit Recoil Ignoring Fails Soften",
    "only chooses": "Select ChooseAttack Flip",
    "is done to a player or to the game": "EndTurn Win DiscardStadium Draw DrawUpTo Shuffle ShowHand"
    " TakePrizes SeePrize Prizes Cancel PlayPrize SwapForPrize",
    "is no Pokémon in play": "Zone Unseen OnShow To Shown OntoBench",
    "is the card's own doing": "ThisCard",
}
KINDS = ("attack", "Ability", "Item", "Supporter", "Stadium", "Tool", "Energy")
SHIELDS = {
    "EffectShield(('attack',))": {"attack"},
    "EffectShield(('attack',), opposing=False)": {"attack"},
    "EffectShield(('attack',), Tagged('ex'))": {"attack"},
    "EffectShield(('attack',), Tagged('Tera'))": set(),
    "EffectShield(('attack',), Measures(Carrying(Kind('Special Energy'), units=True), '>=', 1))": set(),
    "EffectShield(('Ability',))": {"Ability"},
    "EffectShield(('attack', 'Ability'))": {"attack", "Ability"},
    "EffectShield(('attack', 'Ability'), counters_only=True)": {"attack", "Ability"},
    "EffectShield(('Item',))": {"Item"},
    "EffectShield(('Supporter',))": {"Supporter"},
    "EffectShield(('Item', 'Supporter'))": {"Item", "Supporter"},
}
"""What each stops, coming from a Pokémon ex that is not Tera and has no Energy."""
BOARD = """turn: A
A active: a1 Plain ex; energy none
B active: b1 Drakloak TWM 129; damage 30; Poisoned; energy Fire; underneath Dreepy TWM 128
B bench: b2 Plain; energy none
A rest of bench: none
B rest of bench: none
B discard: Water, Dragapult ex TWM 130"""


def term(written):
    return read_reading(f"({written},)")[0]


def outcome(effect, kind, shield):
    """Whether anything happened to Player B's Pokémon, and the steps."""
    board = trace_of("pokemon", BOARD, "", rules()).board
    user, target = board.get("a1"), board.get("b1")
    guard = Origin("Guard", "Ability", "B", target.card)
    board = board._replace(marks=tuple(Mark(guard, Aura(THIS, shield), each) for each in ("b1", "b2")))
    game, fall = Game(Run(board, NoAnswers(), ""), rules()), Happening(target)
    counted = [Located(Spot("B", "attached", "b1"), target.energy.known[0])]
    effect.run(Scene(game, Origin("Test", kind, "A", user.card, "a1"), happening=fall, counted=counted))
    after = (game.board.pokemon, game.board.marks, game.doomed, fall)
    return after != (board.pokemon, board.marks, set(), Happening(target)), game.run.steps


def test_every_kind_of_effect_has_been_decided():
    kinds = {
        name
        for name, kind in KNOWN_TERMS.items()
        if issubclass(kind, Effect | Place | Destination)
        and not kind.__subclasses__()
        and kind.__module__.startswith("judge.")
    }
    exempt = {name for names in NOT_ON_A_POKEMON.values() for name in names.split()}
    assert kinds == {name.partition(",")[0] for name in ON_A_POKEMON} | exempt


def test_every_kind_of_shield_is_tried():
    rows = (line for path in READINGS.glob("*.tsv") for line in path.read_text("utf-8").splitlines())
    readings = [read_reading(row.split("\t")[2]) for row in rows if "EffectShield" in row]
    forms = [
        form for reading in (*readings, *(each.reading for each in DECLARED.values())) for form in reading
    ]
    shields = {each for form in forms for each in form.walk() if isinstance(each, EffectShield)}
    assert shields == set(map(term, SHIELDS))


@pytest.mark.parametrize("name", ON_A_POKEMON)
def test_a_shield_stops_just_what_it_covers_and_the_step_says_so(name):
    written, kept_from = ON_A_POKEMON[name]
    for shield, covered in SHIELDS.items():
        for kind in KINDS:
            is_stopped = kind in covered and (name == "Counters" or "counters_only" not in shield)
            has_changed, steps = outcome(term(written), kind, term(shield))
            said = [step.text for step in steps if step.source in gate.STOPPED_SOURCES]
            assert (has_changed, len(said)) == (not is_stopped, is_stopped), (shield, kind)
            assert all(re.match(rf"Test: Drakloak's Guard keeps .+ from {kept_from}", text) for text in said)


def test_card_text_has_no_way_round_the_gate():
    folder = Path(changing.__file__).parent
    ungated = re.compile(
        r"\bhealth\.|\bmoves\.(attach|make_active|evolve|devolve|leaving)|with_pokemon|game\.update|\.doomed"
        r"|pokemon=|__wrapped__"
    )
    sources = [*folder.glob("vocabulary/*.py"), *folder.glob("declared/*.py")]
    assert [path.name for path in sources if ungated.search(path.read_text("utf-8"))] == []
    own = {
        name: each
        for name, each in vars(changing).items()
        if getattr(each, "__module__", "") == changing.__name__
    }
    bare = {name for name, each in own.items() if not (name.startswith("_") or hasattr(each, "__wrapped__"))}
    assert bare == {"is_kept_in_play"}


def test_mist_energy_keeps_hypno_from_curing_poison():
    board = "turn: A\nturn number: 5\nA active: Hypno EVS 62; energy 3 Psychic\n"
    board += "B active: b1 Plain; Poisoned; energy Mist Energy"
    trace = trace_of("pokemon", board, "A attacks with Wake-Up Slap", rules())
    assert trace.board.get("b1").conditions == ("Poisoned",)
    said = "Wake-Up Slap: Mist Energy keeps Plain (b1) from recovering from a Special Condition."
    assert said in [step.text for step in trace.steps]
