"""What the engine did in a beat, set against what the log shows, and what is left over on each side."""

from collections import Counter
from collections.abc import Iterable

from cards.catalogue.names import fold
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.facts import Fact, add_changes, shown_by
from judge.engine.pokemon.live.position import named
from judge.engine.pokemon.state.board import Board, Pokemon

_ON_A_POKEMON = ("hurt", "healed", "got", "lost")


class Account:
    def __init__(self, beat: Beat) -> None:
        self._beat = beat
        self.surplus: Counter[Fact] = Counter()
        """What the engine has done that no line has yet accounted for."""

    def enter(self, boards: Iterable[Board], before: Board) -> None:
        for board in boards:
            add_changes(self.surplus, before, board)
            before = board

    def strike_hit(self, pokemon: Pokemon, amount: int) -> None:
        self.surplus["hurt", fold(pokemon.card.name), ""] -= amount

    def strike(self, event: Event) -> int:
        """Gives how much of the event the engine had not done."""
        lacking = 0
        for fact, amount in shown_by(event).items():
            lacking += max(0, amount - self.surplus[fact])
            self.surplus[fact] = max(0, self.surplus[fact] - amount)
        return lacking

    def remainder(self, event: Event, board: Board) -> Event | None:
        """The event, or as much of it as the engine has not done."""
        if event.kind in ("afflicted", "cured"):
            return event if self._condition_differs(event, board) else None
        shown = shown_by(event)
        if all(self.surplus[fact] >= amount for fact, amount in shown.items()):
            self.strike(event)
            return None
        if event.kind in ("counters", "took", "healed"):
            return event._replace(number=self.strike(event) // (10 if event.kind == "counters" else 1))
        if event.kind in ("benched", "detached"):
            lacking = (shown - self.surplus).elements()
            names = {name.key: name for name in event.cards}
            rest = event._replace(cards=tuple(names[card or pokemon] for _, pokemon, card in lacking))
            self.strike(event)
            return rest
        return event

    def is_old_stadium(self, event: Event) -> bool:
        return len(event.cards) == 1 and self.surplus["stadium", "", event.cards[0].key] > 0

    def _condition_differs(self, event: Event, board: Board) -> bool:
        holders = named(board, None, event.target, "active")
        is_so = any(event.word in ("", condition) for each in holders for condition in each.conditions)
        is_undone = any(each.line > event.line for each in self._beat.of("afflicted", "cured", "switched"))
        return bool(holders) and is_so != (event.kind == "afflicted") and not is_undone

    @property
    def unshown(self) -> list[Fact]:
        kinds = (*_ON_A_POKEMON, "entered", "became")
        return [fact for fact, amount in self.surplus.items() if amount > 0 and fact[0] in kinds]
