"""Every way of reaching a card in the base, against every shield from being chosen."""

import pytest

from judge.engine.kernel.run import Run
from judge.engine.palworld.abilities import ASSAULT
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Scene
from judge.engine.palworld.vocabulary import flow, lasting, targets
from judge.engine.palworld.vocabulary.matches import THEIR_PAL
from tests.judge.engine.replaying import rules_of, trace_of

RULES = rules_of("palworld")
CHOICES = {
    "choose": flow.choose(1, THEIR_PAL),
    "up to": flow.up_to(2, THEIR_PAL),
    "all": flow.every(THEIR_PAL),
}
EFFECTS = {
    "damage": targets.deal(100),
    "stand": targets.STAND,
    "destroy": targets.DESTROY,
    "bounce": targets.BOUNCE,
    "exile": targets.IMPRISON,
    "pump": lasting.pump(-100, -1),
    "grant": lasting.gains(ASSAULT),
    "freeze": lasting.FREEZE,
    "hold": lasting.HOLD_DOWN,
}
_SPRING = "B base: Pyrin\nB base: High Quality Hot Spring\nearlier this turn: nothing else"
SHIELDS = {
    "own text": ("B base: Quivern Botan; rested", "", "Stone Pit", "Pyrin"),
    "gear": ("B base: Frostallion; rested\nB base: Frostallion Saddle", "", "Pyrin", "Stone Pit"),
    "lasting": (_SPRING, "B uses b2", "Pyrin", None),
}


class TakesWhatItMay:
    def to(self, question, occurrence):
        return next(option.value for option in question.options if not option.barred)


def is_changed(board, source, effect):
    this = Piece(RULES.find_card(source), "A", id="a9")
    game = Game(Run(board._replace(pieces=(*board.pieces, this)), TakesWhatItMay(), ""), RULES)
    effect.perform(Scene(game, this))
    return game.board.piece("b1") != board.piece("b1")


@pytest.mark.parametrize("shield", SHIELDS)
def test_a_shield_stops_every_effect_from_the_sources_it_names_and_none_from_others(shield):
    entered, play, stopped, let_through = SHIELDS[shield]
    board = trace_of("palworld", f"turn: B\n{entered}", play).board
    for choice in CHOICES:
        for name in EFFECTS:
            effect = flow.in_order(CHOICES[choice], EFFECTS[name])
            assert not is_changed(board, stopped, effect), (choice, name)
            assert not let_through or is_changed(board, let_through, effect), (choice, name)


def test_every_attack_on_a_wide_board_is_offered():
    board = "turn: A\n" + "A base: Pyrin\n" * 5 + "B base: Stone Pit\n" * 14
    offers = RULES.offers(trace_of("palworld", board, "").board)
    assert sum("attacks" in offer.text for offer in offers) == 5 * 15
