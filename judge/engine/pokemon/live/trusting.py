"""The changes that carry out a line which the engine did not account for."""

from collections.abc import Iterator, Sequence

from cards.catalogue.names import fold
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event, Name
from judge.engine.pokemon.live.evidence import is_of_a_fallen
from judge.engine.pokemon.live.position import named
from judge.engine.pokemon.state.board import Board, Pokemon

_MOST_IN_PLAY = 12
_MOST_DAMAGE = 9990
_WAYS_OUT = ("hand", "deck", "discard", "lost")


class Truster:
    """Each change is made before the next is worked out, so the board is always current."""

    def __init__(self, context: Context, beat: Beat, chooser: Chooser) -> None:
        self._context, self._beat, self._chooser = context, beat, chooser
        self.loosened: dict[str, int] = {}
        self._doomed: set[str] = set()
        self._hurt: set[str] = set()

    @property
    def _board(self) -> Board:
        return self._chooser.board

    def changes(self, events: Sequence[Event]) -> Iterator[str]:
        for event in events:
            yield from self._carry_out(event)

    def _carry_out(self, event: Event) -> Iterator[str]:
        kind = event.kind
        if kind == "moved":
            yield from self._move(event)
        elif kind == "benched" or (kind == "placed" and event.place != "stadium"):
            for name in event.cards:
                yield from self.bench(event.owner or self._beat.player, name)
        elif kind == "placed":
            stadium = self._context.write(event.player, event.cards[0], "Stadium")
            yield f"judge sets {event.player} stadium to {stadium}"
        elif kind in ("switched", "active"):
            yield from self.make_active(event.owner or event.player, event.target, anew=kind == "switched")
        elif kind == "prizes":
            yield f"judge moves top {max(1, event.number)} from {event.player} prizes to hand"
        elif kind == "shifted":
            if giver := self._find(event, event.subject, (self._beat.player, opponent(self._beat.player))):
                yield self._add_damage(giver, -10 * event.number)
            yield from self._affect(event)
        elif not is_of_a_fallen(self._beat, event):
            yield from self._affect(event)

    def bench(self, player: Player, name: Name) -> Iterator[str]:
        if len(self._board.bench(player)) < _MOST_IN_PLAY:
            yield f"judge benches {self._context.write(player, name, 'Pokémon')} for {player}"

    def make_active(self, player: Player, name: Name, *, anew: bool = False) -> Iterator[str]:
        if not anew and named(self._board, player, name, "active"):
            return
        if not named(self._board, player, name):
            yield from self.bench(player, name)
            self.loosened[self._board.pokemon[-1].id] = self._beat.head.line
        if twins := named(self._board, player, name, "bench"):
            yield f"judge makes {self._chooser.one_of(twins, 'active').id} active"

    def _affect(self, event: Event) -> Iterator[str]:
        pokemon = self._find(event, event.target, self._sides(event))
        if pokemon is None:
            return
        kind, piece = event.kind, pokemon.id
        if kind == "knocked out":
            self._doomed.add(piece)
            yield f"knock out {piece}"
        elif kind in ("counters", "shifted", "took", "used", "healed"):
            factor = {"counters": 10, "shifted": 10, "healed": -1}.get(kind, 1)
            self._hurt.add(piece)
            yield self._add_damage(pokemon, factor * event.number)
        elif kind == "afflicted":
            yield f"judge makes {piece} {event.word}"
        elif kind == "cured":
            yield from (f"cure {piece} of {each}" for each in pokemon.conditions if event.word in ("", each))
        for name in event.cards:
            what = "Pokémon" if kind in ("evolved", "devolved") else "Energy"
            card = self._context.write(pokemon.player, name, what)
            if kind == "attached":
                self._may_have_come_from(pokemon.player, name, event)
                yield f"judge attaches {card} to {piece}"
            elif kind == "detached":
                yield f"judge discards {card} from {piece}"
            else:
                yield f"{'judge evolves' if kind == 'evolved' else 'devolve'} {piece} into {card}"

    def _sides(self, event: Event) -> Sequence[Player]:
        """Live often gives the acting player as the owner of a Pokémon that gets counters."""
        actor, stated = self._beat.player, event.owner or event.player
        aims_away = event.kind in ("counters", "shifted") and event.player == stated == actor
        if aims_away and not event.word and not self._beat.of("attached"):
            return opponent(actor), actor
        return (stated,) if event.kind == "knocked out" else (stated, opponent(stated))

    def _find(self, event: Event, name: Name, sides: Sequence[Player]) -> Pokemon | None:
        is_active = event.is_hit or event.kind in ("afflicted", "cured") or bool(event.word)
        place = "active" if is_active else event.place
        found = [
            twins
            for player in sides
            for everyone in [named(self._board, player, name, place) or named(self._board, player, name)]
            if (twins := [each for each in everyone if each.id not in self._doomed])
        ]
        if not found:
            return None
        twins = found[0]
        if event.kind == "detached":
            holding = (
                [
                    each
                    for each in twins
                    if any(card and fold(card.name) == event.cards[0].key for card in each.attached)
                ]
                if event.cards
                else []
            )
            twins = holding or twins
        elif event.kind in ("counters", "took") and not self._beat.of("attached"):
            twins = [each for each in twins if each.id not in self._hurt] or twins
        elif event.kind == "knocked out":
            twins = [each for each in twins if each.id in self._hurt] or twins
        if len(found) > 1 and event.kind in ("counters", "shifted"):
            self.loosened.update({each.id: event.line for side in found for each in side})
        return self._chooser.one_of(twins, event.kind)

    def _add_damage(self, pokemon: Pokemon, amount: int) -> str:
        return f"judge sets damage of {pokemon.id} to {min(_MOST_DAMAGE, max(0, pokemon.damage + amount))}"

    def _may_have_come_from(self, player: Player, name: Name, event: Event) -> None:
        """The log never says where an attached card came from."""
        self.loosened[f"{player} discard"] = event.line
        for pokemon in self._board.pokemon:
            if pokemon.player == player and any(
                card and fold(card.name) == name.key for card in pokemon.attached
            ):
                self.loosened[pokemon.id] = event.line

    def _move(self, event: Event) -> Iterator[str]:
        stated, board = event.owner or event.player, self._board

        keys = [name.key for name in event.cards]
        if event.place == "hand" and event.owner is None:
            return
        self.loosened[f"{stated} discard"] = event.line
        if board.stadium and keys == [fold(board.stadium.card.name)] and event.place != "hand":
            yield "judge ends the Stadium"
            return
        for player in (stated, opponent(stated)):
            if leaver := self._leaver(player, event):
                yield f"judge removes {leaver.id} to {event.place}"
                return
        holders = [
            each for each in board.pokemon if any(card and fold(card.name) in keys for card in each.attached)
        ]
        self.loosened.update({each.id: event.line for each in holders})
        if len(keys) == 1 and holders and event is self._beat.of("moved")[-1] and event.place != "hand":
            card = self._context.printings.card(stated, event.cards[0])
            if card.kind == "Tool":
                holder = self._chooser.one_of(
                    [each for each in holders if each.player != self._beat.player] or holders, ""
                )
                yield f"take {self._context.rules.write_card(card)} off {holder.id}"
        for name in event.cards if event.place == "discard" else ():
            if self._context.printings.candidates(stated, name):
                yield f"name {self._context.write(stated, name)} in {stated} discard"

    def _leaver(self, player: Player, event: Event) -> Pokemon | None:
        """A Pokémon that went to the hand or the deck may have come from play, or from the discard pile."""
        keys = {name.key for name in event.cards}
        twins = [
            each for each in self._board.pokemon if each.player == player and fold(each.card.name) in keys
        ]
        twins = [
            each
            for each in twins
            if each.id not in self._doomed and {fold(card.name) for card in each.underneath} <= keys
        ]
        if not twins or event.place not in _WAYS_OUT or self._beat.of("knocked out", "devolved"):
            return None
        is_replaced = any(each.owner == player for each in self._chooser.evidence.promotions)
        if actives := [each for each in twins if each.active and is_replaced]:
            return actives[0]
        twins = [each for each in twins if not each.active]
        sheds = any(each.target.key in keys for each in self._beat.of("detached"))
        is_likely = sheds or self._beat.head.place == "stadium" or any(each.underneath for each in twins)
        self._chooser.rivals += twins
        self.loosened[f"{player} bench"] = event.line
        if not twins:
            return None
        has_left: bool = self._chooser.picks.among((is_likely, not is_likely), 2)
        return self._chooser.one_of(twins, "healed") if has_left else None
