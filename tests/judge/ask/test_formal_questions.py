"""Long, formal questions, as judges write them to one another. The expected answers are model-labelled."""

import pytest

from tests.judge.ask.scoring import asked


@pytest.mark.parametrize(
    ("story", "penalty"),
    [
        ("a player arrives at their table seven minutes after the round has started", "game-loss"),
        ("a player continues to play slowly after already receiving a Warning for it", "double-prize"),
        ("a player looks at the top eight cards instead of seven for Pokégear 3.0", "double-prize"),
        ("a player who has not set Prize cards has searched their deck twice", "double-prize"),
        ("a player takes three Prizes for a Pokémon only worth two, and mixes them in", "double-prize"),
        ("a player attached an extra Energy, and the game state cannot be repaired", "game-loss"),
    ],
)
def test_the_facts_that_decide_a_penalty_are_read(story, penalty):
    assert asked(f"What is the penalty if {story}?").penalty == penalty


@pytest.mark.parametrize(
    "story",
    [
        "a player forgets to use an optional Ability",
        "a player is accused of drawing an extra card",
        "a judge wrongly told a player that they could attach a second Energy",
        "a player is eight minutes late because of a medical emergency",
        "a player concedes and picks up their cards before the slip is signed",
        "a player shuffles their hand into their deck as instructed by Judge",
        "a player takes two Prize cards for Knocking Out a Pokémon ex",
        "a player attached a second Energy three turns ago and has taken a Knock Out with it",
        "a player forgot to draw for their turn and then played Professor's Research",
        "a player arrives two minutes late and their deck has 59 cards",
    ],
)
def test_no_penalty_is_named_where_the_story_leaves_it_in_doubt(story):
    assert asked(f"What is the penalty if {story}?").penalty is None


def test_what_has_happened_since_opens_the_heavier_case_and_one_tap_settles_it():
    story = "He attached a second Energy three turns ago and has taken a Knock Out with it. Penalty?"
    assert "Game Loss" in asked(story).text
    assert asked(story, case="gameplay.severe").penalty == "game-loss"
    assert asked(story, case="second-energy").penalty == "double-prize"


@pytest.mark.parametrize(
    ("scene", "yes", "no"),
    [
        (
            "In Swiss, if time is called during game 3",
            "is the match a tie",
            "does the player with fewer Prizes win",
        ),
        (
            "In top cut, if time is called during game 3",
            "does the player with fewer Prizes win",
            "is the match a tie",
        ),
        (
            "In top 8, if Prizes are tied after the extra turns",
            "do the players keep playing",
            "is a tiebreaker game played",
        ),
        (
            "If both players take their last Prize at the same time",
            "is a tiebreaker game played",
            "is the game a tie",
        ),
        (
            "In a Swiss match at 1-1, if both players get a Game Loss",
            "is the match a tie",
            "is a tiebreaker game played",
        ),
    ],
)
def test_how_a_match_ends(scene, yes, no):
    assert [asked(f"{scene}, {each}?").verdict for each in (yes, no)] == ["yes", "no"]


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Does a Pokémon that is Confused have to flip a coin in order to retreat?", "no"),
        ("May a competitor look through their opponent's discard pile at any point during a game?", "yes"),
        ("Does the higher seed choose who goes first in top cut?", "yes"),
        ("Can a player look at their Prize cards if they are face up?", None),
        ("Can a player use Japanese cards at a tournament in Japan?", None),
        ("Can a player retreat twice in a game?", None),
        ("In a side event with house rules, can a player use proxies?", None),
        ("If time is called during game 3, is the match a tie?", None),
        ("In Swiss, if time is called during game 3 and one player was late, is the match a tie?", None),
    ],
)
def test_formal_wording_gets_a_verdict_and_an_unknown_circumstance_gets_none(question, verdict):
    assert asked(question).verdict == verdict
