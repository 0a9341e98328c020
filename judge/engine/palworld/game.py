"""What every rule works with: the run, the cards, and facts that are asked for only when read."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, how_many, yes_or_no
from judge.engine.kernel.rules import Referee
from judge.engine.kernel.run import Finished, NoAnswers, Run, Stopped
from judge.engine.kernel.steps import Player
from judge.engine.palworld.board import SOUL_LIMIT, Board, Event, Piece, Resource, Side
from judge.engine.palworld.script import Ability, Script

T = TypeVar("T")
_NIGHTS = (
    Option("no", 0, say("No")),
    Option("this turn", 1, say("Yes, until this turn ends")),
    Option("next turn", 2, say("Yes, until the next turn ends")),
)


class Reference(Referee[Board, PalworldCard], Protocol):
    """What the mechanics need of the rules that run them."""

    @property
    def scripts(self) -> Mapping[str, Script]: ...


class Held(NamedTuple):
    """An ability in force."""

    ability: Ability
    holder: Piece
    origin: str
    """The card that it comes from."""


class Game:
    def __init__(self, run: Run[Board], rules: Reference) -> None:
        self.run = run
        self.rules = rules
        self.scripts: Mapping[str, Script] = rules.scripts
        self.in_force: tuple[object, object, dict[type, list[Held]]] = (None, None, {})
        """The abilities in force by kind, with the pieces and player effects that they were read from."""

    @property
    def board(self) -> Board:
        return self.run.board

    def printed(self, card: PalworldCard) -> tuple[Ability, ...]:
        script = self.scripts.get(card.function)
        return script.abilities if script else ()

    def current(self, piece: Piece) -> Piece:
        """The piece as it is now, or as it was last known (10.12.1)."""
        return self.board.piece(piece.id) or piece

    def applied(self, holder: Piece, ability: Ability) -> None:
        self.run.applied.add((holder.card.function, ability))

    def if_known(self, read: Callable[["Game"], T]) -> T | Question[object]:
        """Reads the board without asking anything. Gives the question, where one would be needed."""
        aside = Game(Run(self.board, NoAnswers(), self.rules.loop_source), self.rules)
        aside.in_force = self.in_force
        try:
            return read(aside)
        except Stopped as stopped:
            return stopped.stop.question or Question("", stopped.stop.message, stopped.stop.source)

    def set_side(self, player: Player, side: Side, text: str, source: str, seen: str = "") -> None:
        self.run.change(self.board.with_side(player, side), text, source, seen=seen)

    def end(self, result: str, text: str, source: str) -> None:
        self.run.change(self.board._replace(result=result, battle=None, pending=()), text, source)
        raise Finished

    def life(self, player: Player) -> int:
        life = self.board.side(player).life
        if life is None:
            prompt = say("How much life does Player {player} have at this point?", player=player)
            life = self._ask_number(player, "life", prompt, "palworld:cr:3.2.1", (1, 99))
            self._learn(player, self.board.side(player)._replace(life=life))
        return life

    def souls(self, player: Player) -> int:
        side = self.board.side(player)
        if side.souls is not None:
            return side.souls
        bounds = (side.standing_souls or 0, SOUL_LIMIT)
        prompt = say(
            "How many souls, standing or rested, does Player {player} have at this point?", player=player
        )
        souls = self._ask_number(player, "souls", prompt, "palworld:cr:4.9.1", bounds)
        self._learn(player, side._replace(souls=souls))
        return souls

    def standing_souls(self, player: Player) -> int:
        side = self.board.side(player)
        if side.standing_souls is not None:
            return side.standing_souls
        bounds = (0, SOUL_LIMIT if side.souls is None else side.souls)
        prompt = say("How many standing souls does Player {player} have at this point?", player=player)
        standing = self._ask_number(player, "standing souls", prompt, "palworld:cr:10.4.3", bounds)
        self._learn(player, side._replace(standing_souls=standing))
        return standing

    def resource(self, player: Player, name: Resource) -> int:
        side = self.board.side(player)
        amount = side.resource(name)
        if amount is None:
            prompt = say("How much {name} does Player {player} have at this point?", name=name, player=player)
            amount = self._ask_number(player, name, prompt, "palworld:cr:3.3.1", (0, 99))
            self._learn(player, side.with_resource(name, amount))
        return amount

    def hand_size(self, player: Player) -> int:
        side = self.board.side(player)
        if side.hand.more:
            bounds = (len(side.hand.cards), max(50, len(side.hand.cards)))
            prompt = say("How many cards in hand does Player {player} have at this point?", player=player)
            size = self._ask_number(player, "hand size", prompt, "palworld:cr:4.1.2.2", bounds)
            self._learn(player, side._replace(hand=side.hand.counted(size)))
        return len(self.board.side(player).hand.cards)

    def hand_has(self, player: Player, cards: int) -> bool:
        return len(self.board.side(player).hand.cards) >= cards or self.hand_size(player) >= cards

    def has_played(self, player: Player) -> bool:
        played = self.board.side(player).has_played
        if played is None:
            prompt = say("Has Player {player} played any other card in this game?", player=player)
            played = self.run.ask(yes_or_no(f"{player} has played", prompt, "palworld:qa:96"))
        return played

    def night_by_effect(self) -> bool:
        if self.board.night_turn_ends is None:
            prompt = say("Has an effect made it night?")
            turn_ends = self.run.ask(Question("night", prompt, "palworld:cr:5.3.4", _NIGHTS))
            self.run.board = self.board._replace(night_turn_ends=turn_ends)
        return bool(self.board.night_turn_ends)

    def happened(self, fact: str, key: str, prompt: str, source: str, about: Piece | None = None) -> bool:
        """Whether something has happened this turn. Asks only about the part of it that was not replayed."""
        known = dict(self.board.this_turn).get(fact)
        if known is None:
            if self.board.whole_turn_known or (about and about.arrival):
                return False
            known = self.run.ask(yes_or_no(key, prompt, source))
            self.remember(fact, known)
        return known

    def judged(self, card: PalworldCard, claim: str) -> bool:
        """Something about a card that the engine has not been told. It is asked once a turn."""
        fact = f"{card.name} {claim}"
        known = dict(self.board.this_turn).get(fact)
        if known is None:
            key, prompt = (
                f"{card.main_name} {claim}",
                say("Read the card. Is it true that {fact}?", fact=fact),
            )
            known = self.run.ask(yes_or_no(key, prompt, "palworld:cr:2.17.1", manual=True))
            self.remember(fact, known)
        return known

    def remember(self, fact: str, happened: bool = True) -> None:
        self.run.board = self.board._replace(this_turn=(*self.board.this_turn, (fact, happened)))

    def _ask_number(self, player: Player, key: str, prompt: str, source: str, bounds: tuple[int, int]) -> int:
        return self.run.ask(how_many(f"{player} {key}", prompt, source, bounds))

    def _learn(self, player: Player, side: Side) -> None:
        self.run.board = self.board.with_side(player, side)


class Scene:
    """One ability at work: whose it is, what set it off, and what it has paid and chosen so far."""

    __slots__ = ("chosen", "done", "event", "game", "name", "paid", "player", "this", "x")

    def __init__(
        self, game: Game, this: Piece, event: Event | None = None, x: int = 0, name: str = ""
    ) -> None:
        self.game = game
        self.this: Piece = this
        self.player = this.player
        self.event = event
        self.x = x
        self.name = name
        self.paid: list[Piece] = []
        self.chosen: list[Piece] = []
        self.done = 0
        """How many cards the last instruction dealt with, for a later condition to read."""

    @property
    def origin(self) -> str:
        return f"{self.this}: {self.name}" if self.name else str(self.this)

    def key(self, kind: str) -> str:
        return f"{self.this.card.main_name} {kind}"
