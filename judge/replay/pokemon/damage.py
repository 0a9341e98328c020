"""“How much damage does this attack do?” It is a dispute whose only action is `works out`."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cards.catalogue.games import POKEMON
from judge.engine.kernel.dispute import Action, Dispute
from judge.engine.kernel.steps import Step, opponent
from judge.engine.pokemon.actions.phrases import ATTACK, WORK_OUT
from judge.engine.pokemon.presenting.working_out import Damage, damage_done, moves_on_offer
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.board import Board
from judge.engine.pokemon.state.script import Move, Part
from judge.engine.pokemon.vocabulary.forms import terms_in
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.replay.replaying import Replayed

_STAGE = re.compile(r"Steps? ([1-6](?: and [1-6])?)[,:] ")


class Working(NamedTuple):
    stage: str
    """Its number among the rulebook's six, if it is one of them."""
    text: str
    step: Step[Any]


def is_damage_question(dispute: Dispute) -> bool:
    (first, *others) = dispute.branches
    is_short = dispute.game == POKEMON and not others and len(first.actions) <= 1
    return is_short and all(WORK_OUT.read(action.text) for action in first.actions)


def _attack_in(dispute: Dispute) -> str:
    words = (WORK_OUT.read(action.text) for action in dispute.branches[0].actions)
    return next((each["attack"] for each in words if each), "")


def _title(board: Board, attack: str) -> str:
    attacker, defender = board.active(board.turn), board.active(opponent(board.turn))
    return (
        f"{attacker.card.name}: {attack} on {defender.card.name}" if attacker and defender and attack else ""
    )


@dataclass(frozen=True)
class DamageQuestion:
    current: Replayed

    @property
    def rules(self) -> PokemonRules:
        assert isinstance(self.current.rules, PokemonRules)
        return self.current.rules

    @property
    def board(self) -> Board:
        entered: Board = self.current.trace().steps[0].board
        return entered

    @property
    def attack(self) -> str:
        return _attack_in(self.current.dispute)

    @cached_property
    def moves(self) -> list[Move]:
        return self.moves_on(self.board)

    @property
    def move(self) -> Move | None:
        return next(
            (each for each in self.moves if each.attack.name.casefold() == self.attack.casefold()), None
        )

    def moves_on(self, board: Board) -> list[Move]:
        return moves_on_offer(self.rules, board) if board.active(opponent(board.turn)) else []

    @property
    def is_answered(self) -> bool:
        trace = self.current.trace()
        by_turn_player = all(each.action.text[0].upper() == self.board.turn for each in trace.played)
        return bool(trace.played) and not trace.stop and by_turn_player

    @cached_property
    def damage(self) -> list[Damage]:
        return damage_done(self.rules, self.board, self.attack, self.current.trace().played[0].action)

    @property
    def working(self) -> list[Working]:
        found = ((_STAGE.match(step.text), step) for step in self.current.trace().steps[1:])
        return [
            Working(stage[1].replace(" and ", ", "), step.text[stage.end() :], step)
            if stage
            else Working("", step.text, step)
            for stage, step in found
        ]


def leaves_an_effect(part: Part) -> bool:
    return bool(terms_in(part, Lasting))


def settled(current: Replayed, changed: Dispute, attack: str = "") -> Dispute:
    """With no attack named, the earlier one stands for as long as the attacker has it."""
    question = DamageQuestion(current)
    board = question.rules.build_board(question.rules.read_sheet(changed.board))
    names = [move.attack.name for move in question.moves_on(board)]
    attack = next((name for name in names if name == (attack or question.attack)), "")
    text = WORK_OUT.write(player=board.turn, attack=attack)
    same = tuple(action for action in changed.branches[0].actions if action.text == text)
    if changed.title in ("", _title(question.board, question.attack)):
        changed = replace(changed, title=_title(board, attack))
    return changed.with_actions(0, (same or (Action(text),)) if attack else ())


def in_full(current: Replayed) -> Dispute:
    """The attack with its cost, its other effects and any Knock Out, keeping the answers given so far."""
    question = DamageQuestion(current)
    text = ATTACK.write(player=question.board.turn, attack=question.attack)
    actions = current.dispute.branches[0].actions
    return current.dispute.with_actions(0, tuple(replace(action, text=text) for action in actions))
