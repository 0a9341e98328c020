"""A question of policy gets its entry, a yes or no only where sure, and silence where nothing fits."""

import re
from datetime import date

import pytest

from cards.catalogue.shipped import shipped_cards
from judge.ask.policy.answering import answer
from judge.ask.policy.claims import written_claims
from judge.ask.policy.shelf import shelf_of
from judge.ask.question import Question
from judge.rulings.library import entries

GAMES = ("pokemon", "palworld")


def asked(text, game="pokemon"):
    return answer(Question(text, game, shipped_cards(game), date(2026, 12, 1)))


def verdict(text, game="pokemon"):
    given = asked(text, game)
    return given and given.verdict


@pytest.mark.parametrize(
    ("game", "question", "source"),
    [
        ("pokemon", "when can a store post the top 8 lists", "pokemon:tournament:2.3.1"),
        ("pokemon", "how many rounds for 24 players at a cup", "pokemon:tournament:5.5.4.1"),
        ("pokemon", "what happens if time runs out in top cut", "pokemon:tcg:7.4.4.3"),
        ("pokemon", "PG 4.6", "pokemon:penalty:4.4"),
        ("palworld", "how long is a round", "palworld:floor:4.2"),
    ],
)
def test_an_open_question_gets_its_entry_and_no_verdict(game, question, source):
    given = asked(question, game)
    assert (given.kind, given.verdict) == ("rule", None)
    assert source in given.sources


@pytest.mark.parametrize(
    ("game", "yes", "no"),
    [
        ("pokemon", "Are oversleeves allowed?", "Are oversleeves banned?"),
        ("pokemon", "Does evolving cure poison?", "Does poison stay after evolving?"),
        ("pokemon", "Does paralysis stop a Pokémon from retreating?", "Can a paralyzed Pokémon retreat?"),
        ("pokemon", "Is Weakness applied before Resistance?", "Is Weakness applied after Resistance?"),
        ("pokemon", "Can I attack on turn 1 going second?", "Can I attack on turn 1 going first?"),
        ("pokemon", "Are sleeves optional?", "Do I have to use sleeves?"),
        ("palworld", "Can a rested Pal be attacked?", "Can a rested Pal attack?"),
        ("palworld", "Can I attack a structure?", "Can a structure attack?"),
        ("palworld", "Is it illegal to take notes?", "Can I take notes?"),
    ],
)
def test_a_question_and_its_opposite(game, yes, no):
    assert (verdict(yes, game), verdict(no, game)) == ("yes", "no")


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("pokemon", "Can I not take notes?"),
        ("pokemon", "Can't a confused Pokémon retreat?"),
        ("pokemon", "Is Weakness applied before or after Resistance?"),
        ("pokemon", "Can I attack on my first turn?"),
        ("pokemon", "Can I attack after attaching?"),
        ("pokemon", "Can a judge use a phone?"),
        ("pokemon", "Can I use my phone between rounds?"),
        ("pokemon", "Can a judge enter results?"),
        ("pokemon", "I went first and it's turn 3. Can I attack?"),
        ("pokemon", "My Active is Asleep. Can I retreat with a full Bench?"),
        ("pokemon", "Can we intentionally draw in top cut?"),
        ("pokemon", "Can I fail a search for any card?"),
        ("palworld", "Can I concede if we go to time?"),
        ("pokemon", "My opponent refuses to let me look at his discard pile. Is that allowed?"),
        ("pokemon", "Can I attach two Energy with an Ability?"),
        ("pokemon", "Can I concede after the match?"),
        ("palworld", "Can I attack with a standing Pal?"),
    ],
)
def test_a_near_miss_never_borrows_a_claims_verdict(game, question):
    assert verdict(question, game) is None


@pytest.mark.parametrize("game", GAMES)
def test_no_claim_of_what_is_allowed_gets_the_same_verdict_both_ways(game):
    """Each is asked as "is it allowed" and "is it illegal", and must also agree with itself."""
    shelf, answered = shelf_of(game, shipped_cards(game)), 0
    for claim in shelf.claims:
        if deed := re.match(
            r"A player can(?:not)? (.*)\.", claim.sentence([], shelf.lexicon).split(" unless")[0]
        ):
            allowed, illegal = (
                verdict(f"Is it {word} to {deed[1]}?", game) for word in ("allowed", "illegal")
            )
            expected = ("yes", "no") if claim.is_affirmed else ("no", "yes")
            assert (allowed, illegal) in (expected, (None, None)), claim.written
            answered += allowed is not None
    assert answered > 30


@pytest.mark.parametrize("game", GAMES)
def test_every_claim_belongs_to_an_entry(game):
    assert set(written_claims(game)) <= {entry.id for entry in entries(game)}


def test_a_verdict_opens_with_the_words_that_were_asked_about():
    assert asked("can a burned pokemon retreat").text.startswith("A Burned Active Pokémon can retreat.")


@pytest.mark.parametrize(
    "question",
    [
        "Does Battle Cage stop Phantom Dive?",
        "Can I play Secret Box with only one card left in my deck?",
        "Can I play Prime Catcher with nobody on my Bench?",
        "Does Mist Energy stop Mind Bend?",
        "what's the wifi password",
        "how much is my Charizard worth",
        "does deathtouch work with trample",
        "hello",
    ],
)
def test_no_entry_on_something_else_is_offered_as_the_answer(question):
    assert asked(question) is None


def test_a_ruling_on_just_the_cards_asked_about_is_an_answer():
    assert "Battle Cage" in asked("Where do Munkidori's counters go with Battle Cage out?").text
