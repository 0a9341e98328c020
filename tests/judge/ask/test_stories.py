"""A story of something gone wrong gets the penalty that the guidelines give it, or the cases."""

from datetime import date

import pytest

from cards.catalogue.shipped import shipped_cards
from judge.ask.question import Question
from judge.ask.stories.answering import answer
from judge.ask.stories.situations import casebook
from judge.floor.policy.penalties import policy

GAMES = ("pokemon", "palworld")
SHUT_OFF = "He used Run Away Draw under Watchtower by mistake"


def told(text, game="pokemon", **assuming):
    return answer(Question(text, game, shipped_cards(game), date(2026, 12, 1), assuming))


@pytest.mark.parametrize(
    ("story", "row", "penalty"),
    [
        ("I forgot to take a Prize two turns ago", "gameplay.minor", "warning"),
        ("He never put his Prizes out and has searched his deck four times", "no-prizes.many", "game-loss"),
        ("no prizes were set, nobody has searched yet", "no-prizes.none", "warning"),
        ("drew 8 off Research instead of 7", "extra-draw.seen", "double-prize"),
        ("drew 6 off Research instead of 7", "gameplay.minor", "warning"),
        ("two stuck together, he hasn't looked and we know which", "extra-draw.unseen", "warning"),
        ("forgot to draw for my turn", "gameplay.minor", "warning"),
        ("he forgot to flip for sleep between turns", "gameplay.minor", "warning"),
        ("Played Carmine, then Boss's Orders in the same turn", "second-supporter.reversible", "warning"),
        ("Played Boss's Orders, then Carmine in the same turn", "second-supporter.drew", "double-prize"),
        ("She played Judge after already playing Hilda", "second-supporter.shuffled", "game-loss"),
        ("player sat down four mins after the round began", "late.minor", "warning"),
        ("player is 10 minutes late", "late.major", "game-loss"),
        ("player is over 10 minutes late", "late.severe", "match-loss"),
        ("sleeves are worn from shuffling, nothing stands out", "marked.wear", "warning"),
        ("only his Energy sleeves are longer", "marked.pattern", "game-loss"),
        ("He drew an extra card on purpose", "cheating", "disqualification"),
        ("He drew an extra card. I think it was on purpose", "extra-draw.seen", "double-prize"),
        ("accidentaly shufled my hand into my deck", "shuffled-in.lost", "game-loss"),
        ("She turns up 6 minutes late. What does she get?", "late.major", "game-loss"),
        ("He brought an illegal deck to our League Challenge. Penalty?", "deck.illegal", "game-loss"),
        (f"{SHUT_OFF}, and the game cannot be repaired", "gameplay.severe", "game-loss"),
    ],
)
def test_a_pokemon_story(story, row, penalty):
    given = told(story)
    assert (given.kind, given.infraction, given.penalty) == ("penalty", row, penalty)


@pytest.mark.parametrize(
    ("story", "row", "penalty"),
    [
        ("forgot to add my souls this turn", "illegal-state.minor", "caution"),
        ("He drew an extra card at our shop, and we know which", "extra-draw.repaired", "warning"),
        ("He drew an extra card at a level 3 event, and we know which", "extra-draw.repaired", "match-loss"),
        ("Player forgot a may ability", "missed-trigger.optional", None),
        ("Player did not resolve a mandatory On Deploy", "missed-trigger.compulsory", "caution"),
        ("showed up 5 min into the round", "late.severe", "match-loss"),
        ("3 minutes late at a qualifier", "late.common", "warning"),
    ],
)
def test_a_palworld_story(story, row, penalty):
    given = told(story, "palworld")
    assert (given.infraction, given.penalty) == (row, penalty)


@pytest.mark.parametrize(
    "question",
    [
        "Does Battle Cage stop Phantom Dive?",
        "Can I play Secret Box with only one card left in my deck?",
        "I already played Hilda. Can I play Boss's Orders?",
        "I attached two Energy with Crispin, can I still attach for turn",
        "I noticed Mist Energy was attached. Does Mind Bend still confuse?",
        "Lillie's Determination draw 8 instead of 6 with six prizes left",
        "I have 5 Ultra Ball in my deck, is that legal",
        "paralyzed pokemon retreat",
        "psyduck dusknoir",
        "gave a game loss between rounds, which game does it hit",
    ],
)
def test_another_kind_of_question_is_left_alone(question):
    assert told(question) is None


@pytest.mark.parametrize(
    ("story", "game", "heaviest"),
    [
        (f"{SHUT_OFF}, and neither player noticed for four turns", "pokemon", "Game Loss"),
        (f"{SHUT_OFF}, and it cannot be repaired", "pokemon", "Game Loss"),
        (f"{SHUT_OFF}, and irreversible plays followed across turns", "pokemon", "Game Loss"),
        ("She attached two Energy by mistake and they played on for a few turns", "pokemon", "Game Loss"),
        ("He wrongly discarded cards over many turns, and they cannot be identified", "pokemon", "Game Loss"),
        ("forgot to add my souls and we played on for several turns", "palworld", "Loss of Match"),
        ("He left the table mid-game without telling anyone. Penalty?", "pokemon", "Warning"),
        ("She was rude to her opponent. Penalty?", "pokemon", "Disqualification"),
    ],
)
def test_a_story_that_may_be_worse_than_usual_gets_the_cases(story, game, heaviest):
    given = told(story, game)
    assert given.penalty is None
    assert f"({heaviest})" in given.text


def test_an_unsettled_story_gives_each_case_and_one_tap_settles_it():
    open_case = told("My opponent was late")
    assert (open_case.penalty, open_case.infraction) == (None, "late")
    assert all(rank in open_case.text for rank in ("Warning", "Game Loss", "Match Loss"))
    (chip,) = open_case.assumed
    settled = [told("My opponent was late", **{chip.key: value}).penalty for value, _ in chip.others]
    assert settled == ["warning", "game-loss", "match-loss"]


def test_the_level_and_the_intent_are_shown_and_can_be_changed():
    story = "she saw an extra card during setup by accident"
    assert [chip.key for chip in told(story, "palworld").assumed] == ["case", "level", "intent"]
    assert "Caution to Warning at level 2" in told(story, "palworld", level="2").text
    assert told(story, "palworld", intent="deliberate").penalty == "disqualification"
    assert told(story, "palworld", case="nonsense", level="9").penalty == "caution"


def test_a_fix_says_when_it_is_our_reading():
    ours, theirs = (
        told("I forgot to take a Prize"),
        told("He played Boss's Orders, then Carmine, in one turn"),
    )
    assert "our reading" in ours.cautions[0]
    assert "Have the Prize taken now." in ours.steps
    assert theirs.steps
    assert not theirs.cautions


@pytest.mark.parametrize("game", GAMES)
def test_every_situation_names_real_rows_and_its_patterns_compile(game):
    for situation in casebook(game).situations:
        keys = [case.key for case in situation.cases]
        assert len(set(keys)) == len(keys), situation.name
        assert {case.row for case in situation.cases} - {""} <= set(policy(game).rows), situation.name
        assert not situation.usual or situation.usual in keys, situation.name
        assert not any(each.occur_in("") for each in (situation.cues, situation.hints, situation.unless))
        conditions = (each for case in situation.cases for all_of in case.when.choices for each in all_of)
        assert all(condition.fact.in_story("") is None for condition in conditions), situation.name
