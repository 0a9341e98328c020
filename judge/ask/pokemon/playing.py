"""Plays a staged board through the engine, and keeps the dispute that replays it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from cards.catalogue.games import POKEMON
from judge.ask.pokemon.observing import ATTACK_ENDS, Fact, Facts, happenings, standings
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.prompting import Prompter
from judge.ask.pokemon.staging.building import staged
from judge.ask.pokemon.staging.casting import Plan
from judge.ask.pokemon.staging.deeds import terms_of
from judge.ask.pokemon.staging.stage import Cue, ImpossibleError, Stage
from judge.ask.pokemon.story import Story, Subject
from judge.engine.kernel.dispute import Action, Branch, Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.rules import Resolution
from judge.engine.kernel.run import Run
from judge.engine.kernel.steps import Breach, Step, opponent
from judge.engine.pokemon.state.board import Board
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.vocabulary.harm import Counters, Heal, KnockOut
from judge.engine.pokemon.vocabulary.history import Earlier

_MODIFIERS = {"pokemon:rules:damage.weakness": "weak", "pokemon:rules:damage.resistance": "resisted"}
_TOLD_BY = {"play": {"played"}, "attack": {"attacked", "was damaged"}, "evolve": {"evolved"}}


@dataclass
class Played:
    """The last action of a plan. Those before it were all legal."""

    stage: Stage
    dispute: Dispute
    start: Board
    resolution: Resolution[Board]
    prompter: Prompter
    earlier_steps: Sequence[Step[Board]]

    @property
    def breach(self) -> Breach | None:
        stop = self.resolution.stop
        return Breach(stop.message, stop.source) if stop else None

    @property
    def has_earlier_coin(self) -> bool:
        earlier = self.dispute.branches[0].actions[:-1]
        return any(answer.key.endswith("coin") for action in earlier for answer in action.answers)

    @cached_property
    def steps(self) -> list[Step[Board]]:
        """What follows an attack, such as Pokémon Checkup, is no part of it."""
        return list(takewhile(lambda step: step.source != ATTACK_ENDS, self.resolution.steps))

    @cached_property
    def _happenings(self) -> tuple[Facts, dict[Fact, Step[Board]]]:
        return ({}, {}) if self.breach else happenings(self.start, self.steps)

    @cached_property
    def facts(self) -> Facts:
        cue, rules = self.stage.cues[-1], self.stage.cards.rules
        is_arrival = cue.deed.verb in ("play", "attach", "evolve") and not self.breach
        board = self.resolution.board if is_arrival else self.start
        game = Game(Run(board, Prompter(self.stage.story, cue, True, ()), rules.loop_source), rules)
        attack = cue.deed.part.name if cue.deed.verb == "attack" and cue.deed.part else ""
        ids = dict.fromkeys(piece.id for piece in self.stage.holders.values())
        return self._happenings[0] | standings(game, ids, attack) | dict(self._asides())

    def _asides(self) -> Iterator[tuple[Fact, int]]:
        """What left no mark on the board."""
        board, player = self.resolution.board, self.stage.plan.player
        if self.breach:
            return
        for subject in self.stage.story.subjects:
            if subject.is_taken and self.prompter.was_chosen:
                yield Fact("taken", player, subject.card.name), 1
        if board.turn != self.start.turn:
            yield Fact("turn ends", player), 1
        attacks = [deed for deed in board.past if deed.what == "attacked" and deed.turn == self.start.clock]
        if attacks and attacks[0].pokemon:
            yield Fact("attacks", attacks[0].pokemon.id), len(attacks)
        for step in self.steps:
            if (
                step.source in _MODIFIERS
                and " becomes " in step.text
                and (hit := self.start.active(opponent(player)))
            ):
                yield Fact(_MODIFIERS[step.source], hit.id), 1

    def step_of(self, fact: Fact) -> Step[Board] | None:
        return self._happenings[1].get(fact)


def play(cards: Pool, story: Story, plan: Plan, without: Collection[Subject] = ()) -> Played | None:
    """None where the plan cannot be played as far as its last action, or that action needs a judge."""
    try:
        stage = staged(cards, story, plan, without)
        entries = stage.table.entries()
        board = cards.board_of(entries)
    except (ImpossibleError, UnreadableError):
        return None
    taken: list[Action] = []
    steps: list[Step[Board]] = []
    for cue in stage.cues:
        resolution, prompter = _resolve(stage, board, cue)
        taken.append(Action(cue.text, tuple(prompter.given.values())))
        if cue is stage.cues[-1] and resolution.outcome in ("done", "illegal"):
            dispute = Dispute(POKEMON, board=entries, branches=(Branch(actions=tuple(taken)),))
            return Played(stage, dispute, board, resolution, prompter, steps)
        if resolution.stop or resolution.board.result:
            break
        board, steps = resolution.board, [*steps, *resolution.steps]
    return None


def _resolve(stage: Stage, board: Board, cue: Cue) -> tuple[Resolution[Board], Prompter]:
    rules, is_last = stage.cards.rules, cue is stage.cues[-1]
    attacker = cue.subject if cue.deed.verb == "attack" else None
    aimed_at = (each for each in stage.holders if each.is_target and each is not attacker and is_last)
    targets = [stage.holders[each].id for each in aimed_at]
    command, history = rules.read_action(cue.text), _is_history_granted(stage, cue)
    prompter = Prompter(stage.story, cue, history, targets)
    resolution = rules.resolve(board, command, prompter)
    if is_last and prompter.was_barred and not (prompter.was_chosen or _is_hit(board, cue, targets)):
        prompter = Prompter(stage.story, cue, history, targets, insists=True)
        resolution = rules.resolve(board, command, prompter)
    return resolution, prompter


def _is_hit(board: Board, cue: Cue, targets: Collection[str]) -> bool:
    """An attack's printed damage lands on the Active Pokémon without its being chosen."""
    name, defender = cue.deed.part and cue.deed.part.name, board.active(opponent(cue.player))
    attacks = cue.subject.card.stats.attacks if cue.subject and defender and defender.id in targets else ()
    return any(attack.damage and attack.name == name for attack in attacks)


def _is_history_granted(stage: Stage, cue: Cue) -> bool:
    """What a text asks about earlier play is taken as so, unless the question tells of that very thing."""
    story, plan = stage.story, stage.plan
    if story.history is not None or cue.subject is not plan.actor:
        return story.history is not False
    earlier = [
        role.deed for subject, role in plan.roles.items() if role.deed and subject.card != plan.actor.card
    ]
    told = {what for deed in earlier for what in _TOLD_BY.get(deed.verb, ())}
    if earlier and (
        any(each.falls for each in story.subjects)
        or any(deed.has(KnockOut, Counters, Heal) for deed in earlier)
    ):
        told |= {"was Knocked Out", "fell to damage", "was healed"}
    asked = (
        term.what for term in (terms_of(cue.deed.part) if cue.deed.part else ()) if isinstance(term, Earlier)
    )
    return told.isdisjoint(asked)
