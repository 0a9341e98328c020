"""The wording compiler, on sentences that no card has."""

import pytest

from judge.engine.pokemon.library import READINGS, UNREAD
from judge.engine.pokemon.vocabulary.storage import read_reading, write_reading
from judge.engine.pokemon.wording.compiler import MAX_WORDS, compile_text
from judge.engine.pokemon.wording.parser import MAX_STEPS, Parser, TangledError
from judge.engine.pokemon.wording.phrases import PHRASES
from tests.judge.engine.pokemon.printed import lexicon

CONDITIONS = {
    "you have 17 or more cards in your hand": "Compare(CardsIn(Zone('you', 'hand')), '>=', 17)",
    "there are exactly 11 cards in your deck": "Compare(CardsIn(Zone('you', 'deck')), '=', 11)",
    "this Pokémon is Paralyzed": "Is(The('this'), Affected('Paralyzed'))",
    "you don't have Dreepy on your Bench": "Unless(Is(InPlay('you', 'Benched', Named('Dreepy'))))",
}
TARGETS = {
    "this Pokémon": "The('this')",
    "each of your opponent's Benched Metal Pokémon": "InPlay('opponent', 'Benched', OfType('Metal'))",
    "up to 4 of your Stage 1 Pokémon": "Pick(InPlay('you', '', Kind('Stage 1')), 4, True)",
}
DEEDS = {
    "heal 170 damage from {}": "Heal({}, 170)",
    "put 11 damage counters on {}": "Counters({}, 11)",
    "draw 9 cards and then heal all damage from {}": "Steps((Draw(9), Heal({})))",
}
SENTENCE = "If there are exactly 11 cards in your deck, put 11 damage counters on this Pokémon."


def read(text, kind="attack"):
    return compile_text(text, kind, lexicon()).reading


def problem(text, kind="attack"):
    compiled = compile_text(text, kind, lexicon())
    assert (compiled.reading, compiled.clauses) == (None, frozenset())
    return compiled.problem


@pytest.mark.parametrize("condition", CONDITIONS)
@pytest.mark.parametrize("deed", DEEDS)
@pytest.mark.parametrize("target", TARGETS)
def test_any_condition_deed_and_target_go_together(condition, deed, target):
    effect = f"If({CONDITIONS[condition]}, {DEEDS[deed].format(TARGETS[target])})"
    assert read(f"If {condition}, {deed.format(target)}.") == read_reading(f"(Does({effect}),)")


@pytest.mark.parametrize(
    ("kind", "text", "written"),
    [
        (
            "attack",
            "Flip 7 coins. If all of them are tails, draw 9 cards.",
            "(Does(Steps((Flip(7), If(Compare(Result('heads'), '=', 0), Draw(9))))),)",
        ),
        (
            "attack",
            "During your next turn, the Defending Pokémon can't be healed.",
            "(Does(Lasting('own coming turn', (Aura(The('defending'), Cannot('be healed')),))),)",
        ),
        (
            "Ability",
            "Your Burned Pokémon get +70 HP.",
            "(Aura(InPlay('you', '', Affected('Burned')), ExtraHp(70)),)",
        ),
        (
            "Ability",
            "As often as you like " + PHRASES["OWN_TURN"] + ", you may draw 9 cards.",
            "(Usable(True), Does(Draw(9)))",
        ),
    ],
)
def test_sentences_join_into_the_form_that_their_card_needs(kind, text, written):
    assert read(text, kind) == read_reading(written)


def test_the_clauses_used_are_named():
    used = compile_text("Take 5 Prize cards.", "Item", lexicon()).clauses
    assert sorted(name.partition(":")[0] for name in used) == ["A_NUMBER", "CLAUSES", "EFFECT", "SENTENCE"]
    assert "EFFECT: take~ <A_NUMBER> Prize card~" in used


def test_a_source_may_spell_symbols_quotes_and_commas_its_own_way():
    plain = "Heal 170 damage from each of your opponent's Metal Pokémon."
    spelled = ["Heal 170 damage, from each of your opponent’s {M} Pokemon", plain.replace("Metal", "[M]")]
    assert read(plain) is not None
    assert [read(each) for each in spelled] == [read(plain)] * 2


@pytest.mark.parametrize("place", range(len(SENTENCE.split())))
def test_one_word_added_dropped_or_unknown_is_refused(place):
    words = SENTENCE.split()
    assert read(SENTENCE) is not None
    for middle in ([], ["wombat"], ["not", words[place]], [words[place]] * 2):
        assert problem(" ".join([*words[:place], *middle, *words[place + 1 :]]))


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("Item", "Draw 9 cards. Hum a tune.", "Hum a tune"),
        ("Item", "Heal 170 damage from each of your Wombatchu.", "from “Wombatchu"),
        ("Item", "Draw 9 cards. (You win this game.)", "not understood"),
        ("Item", "Draw 9 cards. (This includes new ones. You win this game.)", "not understood"),
        ("Item", "Draw 9 cards (and win, as Pokémon ex have Rule Boxes.)", "not understood"),
        ("Item", "Discard the top 0 cards of your deck.", "not understood"),
        ("Item", "Draw 99999 cards.", "not understood"),
        ("Item", "If 3 of your Pokémon are Burned, draw 9 cards.", "not understood"),
        ("Item", "If tails, draw 9 cards.", "coins that it does not flip"),
        ("Item", "This attack does 170 more damage.", "not that of an Item"),
        (
            "Item",
            "If this Pokémon has at least 17 extra Energy attached, draw 9 cards.",
            "not that of an Item",
        ),
        ("Supporter", "Your Burned Pokémon get +70 HP.", "not that of a Supporter"),
        ("Ability", "Draw 9 cards.", "not that of an Ability"),
        ("attack", "Once during your turn, you may draw 9 cards.", "not that of an attack"),
        ("Ability", "The effect of Bite doesn't stack.", "not understood"),
        ("Item", "Discard 7 Energy from each of your Benched Pokémon.", "from each Pokémon"),
        (
            "attack",
            "Reveal the top 19 cards of your deck. This attack does 170 damage for each Item card you find"
            " there. Discard those cards.",
            "the cards moved or the cards counted",
        ),
        (
            "attack",
            f"Put 17 damage counters on 1 of your Pokémon. If you placed any damage counters {PHRASES['SO']},"
            " this attack does 170 more damage.",
            "placed only after the damage",
        ),
        ("attack", "Draw 9 cards. (Apply Weakness as ×7.)", "not understood"),
        ("Energy", "This effect of your Mist Energy can't be applied more than once per game.", "not und"),
    ],
)
def test_a_refusal_gives_its_cause(kind, text, cause):
    assert cause in problem(text, kind)


def test_a_long_text_is_refused_before_it_is_parsed():
    sentences = MAX_WORDS // 4
    assert read("Draw 9 cards. " * sentences) is not None
    assert problem("Draw 9 cards. " * sentences + "Go") == f"it has over {MAX_WORDS} words"


@pytest.mark.parametrize(
    ("opening", "again"),
    [
        ("Discard a", "Fire"),
        ("Search your deck for any number of", "Pokémon"),
        ("", "you may"),
        ("Heal 10 damage from each of your Pokémon", "that evolves from your Pokémon"),
    ],
)
def test_deep_nesting_is_refused_and_does_not_exhaust_the_stack(opening, again):
    assert problem(f"{opening} {f'{again} ' * (180 // len(again.split()))}") == "its wording is too tangled"


def test_the_work_on_any_text_is_bounded(monkeypatch):
    parser = Parser(["draw"], lexicon())
    for _ in range(MAX_STEPS):
        parser.step()
    with pytest.raises(TangledError):
        parser.phrases("SENTENCE", 0)
    monkeypatch.setattr("judge.engine.pokemon.wording.parser.MAX_STEPS", 50)
    assert problem(SENTENCE) == "its wording is too tangled"


def test_every_stored_reading_is_written_back_as_it_was():
    lines = [line for path in READINGS.glob("*.tsv") for line in path.read_text("utf-8").splitlines()]
    stored = {line.split("\t")[2] for line in lines} - {UNREAD}
    assert len(stored) > 1000
    assert [each for each in stored if write_reading(read_reading(each)) != each] == []


@pytest.mark.parametrize("written", ["(print('hello'),)", "(Draw(1 + 1),)", "(Draw.__init__(),)"])
def test_only_terms_and_plain_values_are_read_back(written):
    with pytest.raises((KeyError, ValueError)):
        read_reading(written)
