"""Giving the engine the log's figures, and deciding whether a disagreement is a fault."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import quoted
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.position import Position, is_named, named
from judge.engine.pokemon.live.printings import modifier_between
from judge.engine.pokemon.mechanics.testimony import Claim, Figure
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.game import Game


class Disagreement(NamedTuple):
    figure: Figure
    claim: Claim
    doubt: str
    """Why it is no fault, if it is none."""
    is_settled: bool
    """Whether no other reading is worth looking for."""
    is_expected: bool
    """Whether an unmodelled card is attached to a Pokémon that the figure is about."""


def _sum(events: Iterable[Event]) -> int:
    return sum(each.number for each in events)


class Comparer:
    def __init__(self, context: Context, beat: Beat, position: Position, chooser: Chooser) -> None:
        self._context, self._beat, self._position, self._chooser = context, beat, position, chooser
        self._evidence = chooser.evidence
        self.doubts: dict[str, str] = {}
        """What else clouds this beat, by the kind of figure that it clouds."""
        self.disagreements: list[Disagreement] = []
        self.landed: list[tuple[Pokemon, int]] = []
        self.settled: set[str] = set()
        """Pokémon whose Knock Out, or survival, has been matched to the log."""
        self.spared: set[str] = set()
        self.is_by_hand = False
        self.varies = False
        """Whether the attack's own text shapes its damage."""

    def claim(self, figure: Figure) -> Claim | None:
        find = {"damage": self._damage, "Knock Outs": self._knock_out, "Prizes": self._prizes}[figure.kind]
        claim = find(figure)
        if claim and claim.figure != figure.computed and not claim.stance:
            is_backed = self._log_backs_the_engine(figure, claim)
            doubt = "" if is_backed else self._doubt(figure, claim)
            stance = "on trust" if doubt else "" if is_backed else self._after_a_fault(figure)
            is_expected = bool(self._unmodelled_at_hand(figure)) and self._modifier_agrees(figure)
            is_settled = is_backed or (is_expected and figure.kind == "damage" and not self.varies)
            claim = claim._replace(stance=stance)
            self.disagreements.append(Disagreement(figure, claim, doubt, is_settled, is_expected))
        if claim and figure.kind == "damage" and figure.pokemon:
            self.landed.append((figure.pokemon, claim.figure if claim.stance else figure.computed))
        return claim

    def also_fallen(self, game: Game) -> str | None:
        """A Knock Out that is due by now, so that its Prizes are counted with the others."""
        evidence = self._evidence
        if not evidence.knock_outs or self.is_by_hand:
            return None
        event = evidence.knock_outs[0]
        still_to_come = (
            evidence.hits + evidence.prizes + self._beat.of("end", "checkup") * (not game.between_turns)
        )
        twins = named(game.board, event.owner, event.target)
        if not twins or any(each.line < event.line for each in still_to_come):
            return None
        hit = [
            each for each in twins if each.damage > getattr(self._position.board.get(each.id), "damage", 0)
        ]
        return self._chooser.one_of(hit or twins, event.kind).id

    def _modifier_agrees(self, figure: Figure) -> bool:
        attacker, target = self._chooser.board.active(self._beat.player), figure.pokemon
        if not (attacker and target and target.active and figure.kind == "damage"):
            return True
        return modifier_between(attacker.card, target.card) == self._beat.head.modifier

    def _after_a_fault(self, figure: Figure) -> str:
        """Play follows whichever damage the Knock Outs bear out."""
        if figure.kind == "damage":
            return self._chooser.picks.among(("", "followed"))
        return "followed" if figure.kind == "Knock Outs" else ""

    def _damage(self, figure: Figure) -> Claim | None:
        target = figure.pokemon
        assert target
        hits = [each for each in self._evidence.hits if is_named(target, each.target)]
        hits = [each for each in hits if each.owner == target.player or not each.is_hit]
        hits = [each for each in hits if each.is_hit == target.active] or hits
        if hits and not hits[0].is_hit:
            hits.sort(key=lambda each: each.number != figure.computed)
        if not hits or (not figure.computed and not hits[0].is_hit):
            return None
        self._evidence.hits.remove(hits[0])
        return Claim(hits[0].number, hits[0].line)

    def _knock_out(self, figure: Figure) -> Claim | None:
        pokemon = figure.pokemon
        assert pokemon
        for event in self._evidence.knock_outs if pokemon.id not in self.settled else ():
            if event.owner == pokemon.player and is_named(pokemon, event.target):
                self._evidence.knock_outs.remove(event)
                self.settled.add(pokemon.id)
                return Claim(1, event.line)
        if pokemon.id in self.settled or self._beat.is_cut or self._beat.is_last:
            return None
        is_old_news = pokemon.id in self._position.spared or pokemon.id in self.spared
        self.spared.add(pokemon.id)
        return Claim(0, self._beat.head.line, "on trust" if is_old_news else "")

    def _prizes(self, figure: Figure) -> Claim | None:
        lines = [each for each in self._evidence.prizes if each.player == figure.player]
        if not lines:
            fallen = self._beat.of("knocked out")
            is_left_out = self._beat.is_cut or self._beat.is_last or not fallen
            return None if is_left_out else Claim(0, fallen[-1].line)
        # Live may give the Prizes for one round of Knock Outs over several lines.
        breaks = [
            each.line for each in self._evidence.hits + self._beat.of("checkup") if each.line > lines[0].line
        ]
        taken: list[Event] = []
        for event in lines:
            if event.line < min(breaks, default=event.line + 1) and (
                not taken or _sum(taken) < figure.computed
            ):
                taken.append(event)
                self._evidence.prizes.remove(event)
        odd = (each for each in taken if _sum(self._added_after(each.line)) not in (0, each.number))
        return Claim(_sum(taken), next(odd, taken[0]).line)

    def _added_after(self, line: int) -> list[Event]:
        later = (each for each in self._beat.events if each.line > line)
        return list(takewhile(lambda each: each.kind == "added", later))

    def _breakdown(self, line: int) -> list[Event]:
        later = (each for each in self._beat.events if each.line > line)
        return list(takewhile(lambda each: each.kind in ("modifier", "total"), later))

    def _doubt(self, figure: Figure, claim: Claim) -> str:

        if self._beat.is_cut:
            return "the log breaks off here"
        if doubt := self.doubts.get(figure.kind) or self.doubts.get(""):
            return doubt
        if (
            figure.kind == "damage"
            and (parts := self._breakdown(claim.line))[1:]
            and parts[-1].number == claim.figure
        ):
            return f"the log's breakdown has {quoted(parts[0].text)}, which the engine's board may not show"
        if figure.kind == "Prizes" and self._context.is_tiebreaker and claim.figure == 1:
            return "Live may have set only one Prize card for its tiebreaker game"
        if figure.kind == "Prizes" and self._knock_outs_differ(claim):
            return "the engine and the log differ on what was Knocked Out"
        if figure.kind == "Knock Outs" and figure.pokemon:
            if self.disagreements:
                return "the engine's damage or its other Knock Outs here are in doubt"
            if not claim.figure and self._beat.of("prizes"):
                return "Live sometimes leaves a Knock Out's line out"
            if line := {**self._position.guessed, **self._position.loose}.get(figure.pokemon.id):
                return f"the damage on {figure.pokemon} has been uncertain since line {line}"
        board = self._chooser.board
        lingering = [reason for clock, reason in self._position.lingering if clock >= board.clock - 1]
        in_play = [each.card for each in board.pokemon] + ([board.stadium.card] if board.stadium else [])
        return next(iter(self._unmodelled_at_hand(figure) + lingering + self._unmodelled(in_play)), "")

    def _knock_outs_differ(self, claim: Claim) -> bool:
        is_unmatched = any(each.line < claim.line for each in self._evidence.knock_outs)
        return is_unmatched or (not claim.figure and any(each.doubt for each in self.disagreements))

    def _log_backs_the_engine(self, figure: Figure, claim: Claim) -> bool:
        """Where the lines under a figure add up to the engine's, the log contradicts itself."""
        if figure.kind == "damage":
            return any(
                (each.kind, each.number) == ("total", figure.computed) for each in self._breakdown(claim.line)
            )
        added = _sum(self._added_after(claim.line)) if figure.kind == "Prizes" and claim.figure else 0
        return not self._beat.is_cut and 0 < added == figure.computed

    def _unmodelled_at_hand(self, figure: Figure) -> list[str]:
        """What is attached to the Pokémon that the figure is about."""
        about = [each for each in self._chooser.board.pokemon if each.active] + [figure.pokemon]
        return self._unmodelled(card for each in about if each for card in each.attached if card)

    def _unmodelled(self, cards: Iterable[PokemonCard]) -> list[str]:
        parts = (part for card in cards for part in self._context.script(card).unmodelled_in_play)
        movers = self._context.card_movers
        names = dict.fromkeys(part.name for part in parts if fold(part.name) not in movers)
        return [f"the engine does not model {' or '.join(list(names)[:3])}"] if names else []
