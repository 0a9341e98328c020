"""Builds the stage for a plan."""

from collections.abc import Collection
from dataclasses import replace

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.casting import Plan
from judge.ask.pokemon.staging.deeds import standing_parts, terms_of
from judge.ask.pokemon.staging.fitting import Fitter
from judge.ask.pokemon.staging.scripting import passed_over, script, with_turn_ends
from judge.ask.pokemon.staging.seating import put, seat_pokemon, take_out
from judge.ask.pokemon.staging.stage import ImpossibleError, Stage
from judge.ask.pokemon.staging.table import Piece, Table
from judge.ask.pokemon.story import Story, Subject
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.flow import costs_of
from judge.engine.pokemon.vocabulary.forms import effect_of

_A_LINE_OF_THREE = "Dragapult ex"
_OPENING_TURNS = 2


def staged(cards: Pool, story: Story, plan: Plan, without: Collection[Subject] = ()) -> Stage:
    """Fitted to the whole plan, and only then rid of `without`, so that nothing else differs."""
    table = Table(cards, sizes={key: size for key, size in story.sizes.items() if key[1] != "bench"})
    stage = Stage(cards, story, plan, table)
    seat_pokemon(stage)
    for subject, role in plan.roles.items():
        put(stage, subject, role)
    _fit(stage)
    _fit_modifier(stage)
    if story.hand_after_cost is not None and (part := plan.deed.part):
        spent = sum(cost.cards_from_hand for cost in costs_of(effect_of(part))) + (plan.deed.verb == "play")
        table.sizes[plan.player, "hand"] = story.hand_after_cost + spent
    _pay_costs(stage)
    if plan.actor in without:
        raise ImpossibleError
    cues = list(with_turn_ends(stage, script(stage)))
    for subject in without:
        take_out(stage, subject)
    stage.cues = [kept for cue in cues if (kept := passed_over(cue) if cue.subject in without else cue)]
    _set_the_clock(stage)
    return stage


def _set_the_clock(stage: Stage) -> None:
    """The turn that the story gives is that of the last action."""
    table = stage.table
    table.turn, table.turn_number = stage.cues[0].player, stage.story.turn or table.turn_number
    if table.turn_number <= _OPENING_TURNS:
        table.turn_number -= sum(cue.ends_turn for cue in stage.cues[:-1])
    # The engine asks what was done earlier in a turn only if it did not see the turn begin.
    is_done_lost = stage.story.done - {"used"} and any(cue.ends_turn for cue in stage.cues[:-1])
    if table.turn_number < 1 or is_done_lost:
        raise ImpossibleError


def _fit(stage: Stage) -> None:
    """The text that is asked about comes last, and so has the last word."""
    order = sorted(
        stage.plan.roles, key=lambda each: (each is stage.story.claim.cause, each is stage.plan.actor)
    )
    for subject in order:
        if stage.story.is_literal and subject is stage.plan.actor:
            continue
        role = stage.plan.roles[subject]
        parts = [role.deed.part] if role.deed and role.deed.part else []
        is_in_play = subject in stage.holders or subject.card.kind == "Stadium"
        for part in dict.fromkeys([*parts, *(standing_parts(stage.cards, subject) if is_in_play else ())]):
            you = stage.plan.player if subject.card.kind == "Stadium" else role.player
            Fitter(stage.table, stage.story, part, you, stage.holders.get(subject)).fit()
            for term in terms_of(part):
                if isinstance(term, Evolving):
                    _fit_line(stage, term, you)


def _fit_modifier(stage: Stage) -> None:
    """Whether Weakness applies can only be seen on a Pokémon that has one."""
    kinds, types = stage.story.claim.kinds, stage.table.active(stage.plan.player).card.types
    for piece in stage.table.side(opponent(stage.plan.player)) if types else ():
        if kinds == ("weak",) and not piece.blank.weak:
            piece.blank = replace(piece.blank, weak=types[0])
        elif kinds == ("resisted",) and not piece.blank.resists:
            piece.blank = replace(piece.blank, resists=types[0])


def _fit_line(stage: Stage, evolving: Evolving, player: Player) -> None:
    """A card that evolves a Pokémon needs both ends of a line."""
    own = stage.table.side(player)
    named = [each for each in stage.plan.roles if each.is_pokemon and not each.blank]
    stages = 2 if evolving.like.relation == "two stages above" else 1
    top = next((each.card for each in named if each not in stage.holders), None)
    base = next((each for each in own if each.subject and each.subject is not stage.plan.actor), own[0])
    if top is None:
        top = base.named
        for _ in range(stages):
            top = top and stage.cards.heir_of(top)
        top = top or stage.cards.named(_A_LINE_OF_THREE)
        assert top
        stage.table.pile(player, "hand").append(top)
        stage.table.pile(player, "deck").append(top)
    base.named = base.named or next(iter(stage.cards.stages_under(top)[stages - 1 :]), None)


def _pay_costs(stage: Stage) -> None:
    for subject, role in stage.plan.roles.items():
        piece, deed = stage.holders.get(subject), role.deed
        if piece and deed and not piece.is_energy_settled and deed.verb in ("attack", "retreat"):
            cost = ["Colorless"] * 5
            if deed.part:
                moves = stage.cards.script(subject.card).moves
                cost = next(list(move.attack.cost) for move in moves if move.part.name == deed.part.name)
            piece.energy += _energy_for(stage, cost, piece)


def _energy_for(stage: Stage, cost: list[str], piece: Piece) -> list[PokemonCard]:
    """What is attached already counts, so that a text which counts Energy finds no more than it must."""
    for card in piece.energy:
        if paid := next(
            (each for each in (*card.types[: card.is_basic_energy], "Colorless") if each in cost), None
        ):
            cost.remove(paid)
    filler = next(
        (each for each in (*cost, *piece.card.types) if each not in ("Colorless", "Dragon")), "Metal"
    )
    return [stage.cards.energy(filler if symbol == "Colorless" else symbol) for symbol in cost]
