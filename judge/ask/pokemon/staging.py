"""A plan as a board and the actions to take on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.casting import Deed, Plan, Role, standing_parts
from judge.ask.pokemon.fitting import Fitter, terms_of
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.story import Story, Subject
from judge.ask.pokemon.table import Piece, Table
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon import actions
from judge.engine.pokemon.blanks import STAGES, TAGS, Blank
from judge.engine.pokemon.board import BENCH_SIZE
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.flow import costs_of

_USUAL_BENCH = 2
_A_LINE_OF_THREE = "Dragapult ex"


class ImpossibleError(Exception):
    """The plan asks for a board that cannot be, such as two Active Pokémon."""


class Cue(NamedTuple):
    """An action, and what its choices should fall on."""

    text: str
    player: Player
    deed: Deed
    subject: Subject | None = None
    aims: tuple[str, ...] = ()

    @property
    def ends_turn(self) -> bool:
        return self.deed.verb in ("attack", "end")


class Staging:
    """Fitted to the whole plan, and only then rid of `without`, so that nothing else differs."""

    def __init__(self, cards: Pool, story: Story, plan: Plan, without: Collection[Subject] = ()) -> None:
        self.cards, self.story, self.plan = cards, story, plan
        self.table = Table(cards, sizes={key: size for key, size in story.sizes.items() if key[1] != "bench"})
        self.holders: dict[Subject, Piece] = {}
        """The Pokémon that each card is, or is put on."""
        self._seat_pokemon()
        for subject, role in plan.roles.items():
            self._put(subject, role)
        self._fit()
        if story.hand_after_cost is not None and (part := plan.deed.part):
            spent = sum(cost.cards_from_hand for cost in costs_of(part.effect)) + (plan.deed.verb == "play")
            self.table.sizes[plan.player, "hand"] = story.hand_after_cost + spent
        self._pay_costs()
        cues = self._script()
        for subject in without:
            self._take_out(subject)
        self.cues = list(self._with_turn_ends([cue for cue in cues if cue.subject not in without]))
        self.table.turn = self.cues[0].player
        if story.turn:
            self.table.turn_number = story.turn
        if self.table.turn_number < 3:
            self.table.turn_number -= sum(cue.ends_turn for cue in self.cues[:-1])
        if self.table.turn_number < 1:
            raise ImpossibleError

    def _seat_pokemon(self) -> None:
        table, roles = self.table, self.plan.roles
        for subject, role in roles.items():
            is_evolving = role.deed and role.deed.verb == "evolve"
            if (
                subject.is_pokemon
                and role.spot in ("Active", "Bench")
                and not (is_evolving and subject.holder)
            ):
                self._seat(subject, role)
        for player in PLAYERS:
            if not any(each.active for each in table.side(player)):
                table.seat(player, active=True)
            usual = min(BENCH_SIZE, max(_USUAL_BENCH, len(table.bench(player)) + 1))
            size = self.story.sizes.get((player, "bench"), usual)
            if len(table.bench(player)) > size:
                raise ImpossibleError
            while len(table.bench(player)) < size:
                table.seat(player, active=False).blank = self.story.fillers.get(player, Blank())

    def _seat(self, subject: Subject, role: Role) -> None:
        if role.spot == "Active" and any(each.active for each in self.table.side(role.player)):
            raise ImpossibleError
        piece = self.holders[subject] = self.table.seat(role.player, active=role.spot == "Active")
        if role.deed and role.deed.verb == "evolve":
            piece.named = next(iter(self.cards.stages_under(subject.card)), None)
        else:
            piece.subject, piece.blank = subject, subject.blank or piece.blank
            piece.named = None if subject.blank else subject.card
        self._dress(piece, subject)

    def _dress(self, piece: Piece, told: Subject) -> None:
        piece.damage, piece.hp_left = told.damage or piece.damage, told.hp_left or piece.hp_left
        if told.falls and told.damage is None and told.hp_left is None:
            piece.hp_left = 10
        piece.conditions += told.conditions
        piece.is_new |= told.is_new
        if told.energy is not None:
            piece.energy, piece.is_energy_settled = [*piece.energy, *told.energy], True

    def _put(self, subject: Subject, role: Role) -> None:
        table, card = self.table, subject.card
        is_played = role.deed and role.deed.verb in ("play", "attach", "evolve")
        if subject not in self.holders and role.spot in ("Active", "Bench") and card.kind != "Stadium":
            self.holders[subject] = self._holder(subject, role)
            self._dress(self.holders[subject], subject)
        if card.kind == "Stadium" and not is_played and not subject.is_taken and not subject.spot:
            if table.stadium:
                raise ImpossibleError
            table.stadium, table.stadium_owner = card, role.player
        elif is_played or role.spot in ("hand", "deck", "discard"):
            copies = 2 if self.cards.script(card).has("played in pairs") else 1
            pile = table.pile(role.player, "hand" if is_played else role.spot)
            halves = (
                self.cards.cards.printings(card)[:2] if self.cards.script(card).has("comes in halves") else ()
            )
            pile += halves or [card] * copies
        elif card.kind == "Tool":
            self.holders[subject].tools.append(card)
        elif card.category == "Energy":
            self.holders[subject].energy.append(card)

    def _holder(self, subject: Subject, role: Role) -> Piece:
        if piece := self.holders.get(subject.holder or subject.original or subject):
            return piece
        if role.spot == "Active":
            return self.table.active(role.player)
        if not self.table.bench(role.player):
            raise ImpossibleError
        return self.table.bench(role.player)[0]

    def _fit(self) -> None:
        """The text that is asked about comes last, and so has the last word."""
        order = sorted(
            self.plan.roles, key=lambda each: (each is self.story.claim.cause, each is self.plan.actor)
        )
        for subject in order:
            if self.story.is_literal and subject is self.plan.actor:
                continue
            role = self.plan.roles[subject]
            parts = [role.deed.part] if role.deed and role.deed.part else []
            is_in_play = subject in self.holders or subject.card.kind == "Stadium"
            for part in dict.fromkeys([*parts, *(standing_parts(self.cards, subject) if is_in_play else ())]):
                you = self.plan.player if subject.card.kind == "Stadium" else role.player
                Fitter(self.table, self.story, part, you, self.holders.get(subject)).fit()
                for term in terms_of(part):
                    if isinstance(term, Evolving):
                        self._fit_line(term, you)

    def _fit_line(self, evolving: Evolving, player: Player) -> None:
        """A card that evolves a Pokémon needs both ends of a line."""
        own = self.table.side(player)
        named = [each for each in self.plan.roles if each.is_pokemon and not each.blank]
        stages = 2 if evolving.like.relation == "two stages above" else 1
        top = next((each.card for each in named if each not in self.holders), None)
        base = next((each for each in own if each.subject and each.subject is not self.plan.actor), own[0])
        if top is None:
            top = base.named
            for _ in range(stages):
                top = top and self.cards.heir_of(top)
            top = top or self.cards.named(_A_LINE_OF_THREE)
            assert top
            self.table.pile(player, "hand").append(top)
            self.table.pile(player, "deck").append(top)
        base.named = base.named or next(iter(self.cards.stages_under(top)[stages - 1 :]), None)

    def _pay_costs(self) -> None:
        for subject, role in self.plan.roles.items():
            piece, deed = self.holders.get(subject), role.deed
            if piece and deed and not piece.is_energy_settled and deed.verb in ("attack", "retreat"):
                cost = ["Colorless"] * 5
                if deed.part:
                    moves = self.cards.script(subject.card).moves
                    cost = next(list(move.attack.cost) for move in moves if move.part.name == deed.part.name)
                piece.energy += self._energy_for(cost, piece)

    def _energy_for(self, cost: list[str], piece: Piece) -> list[PokemonCard]:
        """What is attached already counts, so that a text which counts Energy finds no more than it must."""
        for card in piece.energy:
            if paid := next(
                (each for each in (*card.types[: card.is_basic_energy], "Colorless") if each in cost), None
            ):
                cost.remove(paid)
        filler = next(
            (each for each in (*cost, *piece.card.types) if each not in ("Colorless", "Dragon")), "Metal"
        )
        return [self.cards.energy(filler if symbol == "Colorless" else symbol) for symbol in cost]

    def _script(self) -> list[Cue]:
        plan = self.plan
        earlier = [
            self._cue(subject, role)
            for subject, role in plan.roles.items()
            if role.deed and subject is not plan.actor
        ]
        earlier.sort(key=lambda cue: self._moment(cue))
        return [*earlier, *self._interlude(), self._cue(plan.actor, plan.roles[plan.actor])]

    def _moment(self, cue: Cue) -> tuple[int, bool]:
        if cue.player != self.plan.player:
            return 1, cue.ends_turn
        return 0 if cue.ends_turn or (cue.subject and cue.subject.was_last_turn) else 2, cue.ends_turn

    def _with_turn_ends(self, cues: list[Cue]) -> Iterator[Cue]:
        turn, moment = cues[0].player, self._moment(cues[0])[0]
        for cue in cues:
            is_later_turn = (
                moment == 0 and turn == cue.player and (cue is cues[-1] or self._moment(cue)[0] == 2)
            )
            for _ in range(2 if is_later_turn and cue is not cues[0] else turn != cue.player):
                yield Cue(actions.END.write(player=turn), turn, Deed("end"))
                turn = opponent(turn)
            yield cue
            turn, moment = opponent(turn) if cue.ends_turn else turn, self._moment(cue)[0]

    def _interlude(self) -> Iterator[Cue]:
        player, interlude = self.plan.player, self.story.interlude
        mover, bench = self.table.active(player), self.table.bench(player)
        if interlude == "evolved":
            later = self.cards.heir_of(mover.card) or Blank("Stage 1", earlier=mover.card.name).card
            self.table.pile(player, "hand").append(later)
            written = self.cards.rules.write_card(later)
            yield Cue(
                actions.EVOLVE.write(player=player, piece=mover.id, card=written), player, Deed("evolve")
            )
        elif interlude and not bench:
            raise ImpossibleError
        elif interlude:
            for piece in (bench[-1], mover)[: 2 if interlude == "bench and back" else 1]:
                self.table.pile(player, "hand").append(self.cards.rules.find_card("Switch"))
                yield Cue(
                    actions.PLAY.write(player=player, card="Switch"), player, Deed("play"), aims=(piece.id,)
                )

    def _cue(self, subject: Subject, role: Role) -> Cue:
        deed, piece = role.deed, self.holders.get(subject)
        assert deed
        name, aims = deed.part.name if deed.part else "", self._aims(subject, role.player)
        words = {"player": role.player, "card": self.cards.rules.write_card(self._played_card(subject))}
        words |= {"attack": name, "ability": name, "piece": piece.id if piece else ""}
        if deed.verb == "retreat":
            if not (bench := self.table.bench(role.player)):
                raise ImpossibleError
            words["piece"] = bench[-1].id
        phrase = {
            "attack": actions.ATTACK,
            "ability": actions.ABILITY if piece else actions.FROM_HAND,
            "play": actions.PLAY,
            "attach": actions.ATTACH,
            "evolve": actions.EVOLVE,
            "stadium": actions.STADIUM,
            "retreat": actions.RETREAT,
            "end": actions.END,
        }[deed.verb]
        return Cue(
            phrase.write(**{slot.name: words[slot.name] for slot in phrase.slots}),
            role.player,
            deed,
            subject,
            aims,
        )

    def _played_card(self, subject: Subject) -> PokemonCard:
        """A stand-in that evolves from a fitted one takes after it."""
        role, base = self.plan.roles[subject], self.holders.get(subject)
        if not (subject.blank and base and role.deed and role.deed.verb == "evolve"):
            return subject.card
        kind = STAGES[min(STAGES.index(base.card.kind) + 1, 2)] if base.card.kind in STAGES else "Stage 1"
        return replace(subject.blank, kind=kind, type=base.card.types[0], earlier=base.card.name).card

    def _aims(self, user: Subject, player: Player) -> tuple[str, ...]:
        others = [each for each in self.holders if each is not user]
        drawing = [
            each
            for each in others
            if each.is_attached or each.is_target or not standing_parts(self.cards, each)
        ]
        drawing.sort(key=lambda each: not (each.falls or each.is_target))
        theirs = self.table.side(opponent(player))
        usual = theirs[::-1] if self.plan.aim == "Bench" else theirs
        return tuple(each.id for each in (*(self.holders[each] for each in drawing), *usual))

    def _take_out(self, subject: Subject) -> None:
        piece, table = self.holders.get(subject), self.table
        if piece and piece.subject is subject:
            piece.named, piece.blank = None, _twin(piece.card, self.cards.script(piece.card).hp)
            return
        for cards in (*((piece.energy, piece.tools) if piece else ()), *table.piles.values()):
            if subject.card in cards:
                # Where a card paid for something, a plain one takes its place.
                cards[cards.index(subject.card)] = _plain(subject.card)
                return
        if table.stadium == subject.card:
            table.stadium = None


def _plain(card: PokemonCard) -> PokemonCard:
    return Blank({"Energy": "Special Energy", "Pokémon": "Basic"}.get(card.category, card.kind)).card


def _twin(card: PokemonCard, hp: int) -> Blank:
    """The same figures, with no name and no text."""
    stats, (owner, mark, _) = card.stats, card.name.partition("'s ")
    return Blank(
        card.kind if card.kind in STAGES else "Basic",
        owner + mark.strip() if mark else "",
        card.types[0] if card.types else "Colorless",
        frozenset(card.tags).intersection(TAGS) - {"Tera"},
        hp,
        next((each.type for each in stats.weaknesses), ""),
        next((each.type for each in stats.resistances), ""),
        stats.retreat or 0,
    )
