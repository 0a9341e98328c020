"""Shapes the stand-ins so that a text has something to work on. What the question settles is left alone."""

from judge.ask.pokemon.staging.deeds import terms_of
from judge.ask.pokemon.staging.shaping import atoms, card_fitting, meeting, names_a_card, shaped
from judge.ask.pokemon.staging.sizing import fit_sizes, players_meant
from judge.ask.pokemon.staging.table import USUAL_SIZES, Piece, Table
from judge.ask.pokemon.story import Story
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.state.board import BENCH_SIZE
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.text import Term
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary import filters as f
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.amounts import Count
from judge.engine.pokemon.vocabulary.attacks import Copy, CopySupporter
from judge.engine.pokemon.vocabulary.forms import Replaces
from judge.engine.pokemon.vocabulary.groups import InPlay, The, pool
from judge.engine.pokemon.vocabulary.harm import Cure, Heal, MoveCounters
from judge.engine.pokemon.vocabulary.places import AttachedTo, OnShow, Unseen, Zone
from judge.engine.pokemon.vocabulary.positions import Devolve, DiscardStadium
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import Filter, Group

_SOME_DAMAGE = 30


class Fitter:
    """For one text, as held by one player."""

    def __init__(self, table: Table, story: Story, part: Part, you: Player, holder: Piece | None) -> None:
        self.table, self.story, self.part, self.you, self.holder = table, story, part, you, holder

    def fit(self) -> None:
        for term in terms_of(self.part):
            self._fit_pokemon(term)
            self._fit_condition(term)
            self._fit_cards(term)
            self._fit_game(term)

    def _fit_pokemon(self, term: Term) -> None:
        match term:
            case InPlay(only=Filter() as wanted) | The(only=Filter() as wanted):
                self._make(term, wanted)
            case c.Is(group, wanted):
                self._make(group, wanted)
            case c.Was(wanted) | t.CarriedOnlyBy(wanted):
                self._make(The("this"), wanted)
            case c.ByAttack(Filter() as by, False):
                self._make(InPlay("you", "Active"), by)
            case t.Takes(by=Filter() as by) | t.DamageShield(Filter() as by) | c.ByAttack(Filter() as by):
                self._make(The("attacking"), by)
            case t.EffectShield(by=Filter() as by):
                self._make(The("attacking"), by)

    def _fit_condition(self, term: Term) -> None:
        match term:
            case Devolve(group):
                self._make(group, f.Kind("evolved"))
            case Heal(group) | MoveCounters(group):
                self._make(group, f.Measures(f.Stat("damage counters"), ">=", _SOME_DAMAGE // 10))
            case Cure(group):
                self._make(group, f.Affected("Poisoned"))
            case c.Compare(Count(InPlay(whose) as group), ">=", int(number)):
                self._fill_bench(players_meant(whose, self.you)[0], number - 1)
                self._make(group, group.only or f.ANY)

    def _fit_cards(self, term: Term) -> None:
        match term:
            case Take(AttachedTo(group), wanted):
                for some in wanted:
                    number = some.count if isinstance(some.count, int) else 1
                    self._make(group, f.Measures(f.Carrying(some.cards), ">=", number))
            case Take(Zone() | Unseen() | OnShow() as place, wanted):
                for some in wanted:
                    self._stock(place, some.cards)
            case Copy(Zone() | OnShow() as place, Filter() as wanted) | CopySupporter(place, wanted):
                self._stock(place, wanted)

    def _fit_game(self, term: Term) -> None:
        match term:
            case c.StadiumIs(wanted):
                self._put_stadium(f.all_of(f.Kind("Stadium"), wanted))
            case DiscardStadium():
                self._put_stadium(f.Kind("Stadium"))
            case Replaces(name):
                self._put_stadium(f.Named(name))
            case c.Compare():
                fit_sizes(self.table, self.story, self.part, self.you, term)
            case c.FirstTurn(going) if self.story.turn is None and c.Unless(term) not in terms_of(self.part):
                self.table.turn_number = 2 if going or self.part.kind == "attack" else 1

    def _pieces(self, group: Term) -> list[Piece]:
        match pool(group) if isinstance(group, Group) else group:
            case InPlay(whose, where):
                placed = (
                    each for player in players_meant(whose, self.you) for each in self.table.side(player)
                )
                return [each for each in placed if where != ("Benched" if each.active else "Active")]
            case The("defending" | "attacking"):
                return [self.table.active(opponent(self.you))]
            case The("this") | The("it") if self.holder:
                return [self.holder]
            case The("it" | "chosen"):
                return self.table.side(self.you)
        return []

    def _make(self, group: Term, wanted: Filter) -> None:
        pieces = [] if self._is_absent(wanted) else self._pieces(group)
        for piece in pieces:
            if not piece.named:
                settled = piece.subject.settled if piece.subject else set()
                piece.blank = shaped(piece.blank, wanted, settled)
            for atom in atoms(wanted):
                self._equip(piece, atom)
        if particular := next(filter(names_a_card, atoms(wanted)), None):
            spare = [each for each in pieces if not (each.named or each.subject)]
            told = [each.card for each in self.story.named if each.is_pokemon and each.spot]
            cards = (*(each.card for each in pieces), *told)
            if spare and not any(self.table.pool.fits(particular, card) for card in cards):
                spare[-1].named = self.table.pool.card_for(f.all_of(f.Kind("Pokémon"), particular))

    def _is_absent(self, wanted: Filter) -> bool:
        return any(self.table.pool.fits(wanted, card) for card in self.story.absent)

    def _equip(self, piece: Piece, atom: Filter) -> None:
        told = piece.subject
        may_suffer = piece.active and not (piece.conditions or (told and told.is_unaffected))
        match atom:
            case f.Affected(condition) if may_suffer:
                piece.conditions.append(condition)
            case f.Measures(f.Stat("Special Conditions"), ">=") if may_suffer:
                piece.conditions.append("Poisoned")
            case f.Measures(f.Stat("damage counters"), ">=" | "=" as comparison, number):
                is_fragile = 10 * number >= self.table.pool.script(piece.card).hp
                if not (told and told.damage is not None) and not is_fragile:
                    piece.damage = max(piece.damage, 10 * meeting(comparison, number))
            case f.Measures(f.Stat("HP left"), "<=" | "=", number) if piece.hp_left is None:
                piece.hp_left = None if told and told.damage is not None else number
            case f.Measures(f.Carrying(wanted), ">=" | "=" | ">" as comparison, number):
                self._attach(piece, wanted, meeting(comparison, number))

    def _attach(self, piece: Piece, wanted: Filter, number: int) -> None:
        cards = self.table.pool
        card = card_fitting(cards, wanted if wanted != f.ANY else f.Kind("Basic Energy"))
        held = sum(cards.fits(wanted, each) for each in (*piece.energy, *piece.tools))
        if (
            card
            and card.kind == "Tool"
            and not (piece.tools or (piece.subject and piece.subject.has_no_tool))
        ):
            piece.tools.append(card)
        elif card and piece.subject and set(card.types) & set(piece.subject.lacks):
            return
        elif card and card.category == "Energy" and not self._is_energy_in_question(piece):
            piece.energy += [card] * (number - held)

    def _is_energy_in_question(self, piece: Piece) -> bool:
        """More would hide whether the Energy that the question names is enough."""
        named = [each.card for each in self.story.subjects if each.card.category == "Energy"]
        return piece.is_energy_settled or any(card in named for card in piece.energy)

    def _fill_bench(self, player: Player, size: int) -> None:
        while (player, "bench") not in self.story.sizes and len(self.table.bench(player)) < min(
            size, BENCH_SIZE
        ):
            self.table.seat(player, active=False)

    def _stock(self, place: Term, wanted: Filter) -> None:
        if wanted == f.ANY or any(isinstance(term, f.Like) for term in wanted.walk()):
            return
        if isinstance(place, OnShow):
            place = next(
                (each for each in terms_of(self.part) if isinstance(each, Unseen | Zone)),
                Zone("opponent", "hand"),
            )
        assert isinstance(place, Zone | Unseen)
        zone = place.zone if isinstance(place, Zone) else "deck"
        for player in players_meant(place.whose, self.you) if zone in ("hand", "deck", "discard") else ():
            pile, cards = self.table.pile(player, zone), self.table.pool
            has_room = self.table.sizes.get((player, zone), USUAL_SIZES["hand"]) > len(pile)
            if (
                has_room
                and not any(cards.fits(wanted, each) for each in pile)
                and (card := card_fitting(cards, wanted))
            ):
                pile.append(card)

    def _put_stadium(self, wanted: Filter) -> None:
        is_told = self.story.has_no_stadium or any(
            each.card.kind == "Stadium" for each in self.story.subjects
        )
        if not (self.table.stadium or is_told or self._is_absent(wanted)):
            self.table.stadium = card_fitting(self.table.pool, wanted)
