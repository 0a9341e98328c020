"""One action's view of the board. What the judge left unknown is asked for here, when a rule reads it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say, sentences
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Option, Question, how_many, yes_or_no
from judge.engine.kernel.rules import Referee
from judge.engine.kernel.run import Run, Stopped
from judge.engine.kernel.sayings import NO_MORE, NONE
from judge.engine.kernel.sheet import read_pile
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.state.board import NO_CARDS, Board, Cards, Deed, DeedKind, Pokemon, ZoneName
from judge.engine.pokemon.state.in_force import Fired, Index
from judge.engine.pokemon.state.script import Part, Script

T = TypeVar("T")
_ZONES = "pokemon:rules:zones"
_LARGEST_BENCH = 8
ZONE_NAMES: dict[ZoneName, str] = {
    "hand": say("hand"),
    "deck": say("deck"),
    "discard": say("discard pile"),
    "lost": say("Lost Zone"),
    "prizes": say("Prize cards"),
    "aside": say("cards set aside"),
    "playing": say("played cards"),
}


class Scripts(Protocol):
    def script(self, card: PokemonCard) -> Script: ...

    def knocks_out_its_user(self, card: PokemonCard, ability: str) -> bool: ...


class Reference(Referee[Board, PokemonCard], Protocol):
    """What the mechanics need of the rules that run them."""

    @property
    def library(self) -> Scripts: ...

    def parts_named(self, text: str) -> Iterator[tuple[PokemonCard, Part]]: ...


class Blow(NamedTuple):
    """An attack's damage to one Pokémon. Both Pokémon are as they stood just before it."""

    attacker: Pokemon
    target: Pokemon
    amount: int
    lethal: bool


class Game:
    def __init__(self, run: Run[Board], rules: Reference) -> None:
        self.run = run
        self.rules = rules
        self.ask = run.ask
        self.note = run.note
        self.pending: list[Fired] = []
        self.blows: dict[str, Blow] = {}
        """By the id of the Pokémon hit, until Knock Outs have been settled."""
        self.dealt: list[Blow] = []
        """Every calculation of the action, in order, even those that came to nothing."""
        self.doomed: set[str] = set()
        """Pokémon that an effect Knocks Out, whatever their HP."""
        self.spared: set[str] = set()
        """Pokémon that the judge has ruled are not Knocked Out."""
        self.fallen: list[tuple[Pokemon, int]] = []
        """Every Knock Out of the action, with the Prizes that it gave."""
        self.extra_prizes: Counter[str] = Counter()
        self.last_stadium_owner: Player | None = None
        self.overfull: set[Player] = set()
        """Players whose Bench broke the limit and was left to stand."""
        self.turn_ends = False
        self.between_turns = False
        self.index: Index | None = None
        self._had_active = [each.player for each in run.board.pokemon if each.active]
        self._asked: dict[Hashable, Any] = {}

    @property
    def board(self) -> Board:
        return self.run.board

    def learn(self, board: Board) -> None:
        """Takes in what was already so, or bookkeeping, which needs no step."""
        self.run.board = board

    def rely_on(self, card: PokemonCard) -> None:
        """Keeps note of an unreviewed reading that is used, since its card may not stay in play."""
        if self.rules.library.script(card).unchecked and card not in self.board.unchecked:
            self.learn(self.board._replace(unchecked=(*self.board.unchecked, card)))

    def now(self, pokemon: Pokemon) -> Pokemon:
        """As it stands, or as last known if it has left play."""
        return self.board.get(pokemon.id) or pokemon

    def update(self, changed: Pokemon, text: str, source: str) -> None:
        self.run.change(self.board.with_pokemon(changed), text, source)

    def needs_active(self) -> list[Player]:
        """An Active Spot that was never entered is not an empty one."""
        return [player for player in self._had_active if not self.board.active(player)]

    def lacks_active(self, player: Player) -> bool:
        """Whether this player's Active Pokémon was never entered."""
        return player not in self._had_active and not self.board.active(player)

    def once(self, key: Hashable, asking: Callable[[], T]) -> T:
        """Asks no more than once an action."""
        if key not in self._asked:
            self._asked[key] = asking()
        answer: T = self._asked[key]
        return answer

    def if_known(self, reading: Callable[[], T]) -> T | None:
        try:
            return reading()
        except Stopped:
            return None

    def record(
        self,
        player: Player,
        what: DeedKind,
        pokemon: Pokemon | None = None,
        card: PokemonCard | None = None,
        name: str = "",
        amount: int = 0,
    ) -> None:
        if not self.between_turns:  # Pokémon Checkup is part of nobody's turn
            deed = Deed(self.board.clock, player, what, pokemon, card, name, amount)
            self.learn(self.board._replace(past=(*self.board.past, deed)))

    def deeds(self, what: DeedKind, ago: int = 0) -> list[Deed]:
        turn = self.board.clock - ago
        return [deed for deed in self.board.past if deed.what == what and deed.turn == turn]

    def recall(self, question: Question[Any], ago: int = 0) -> int:
        """What happened unwatched in a turn: 0 if it was watched whole, and else the judge's word."""
        board, turn = self.board, self.board.clock - ago
        if turn >= board.watched_from or board.opening[1] + turn < 1:
            return 0
        for when, key, answer in board.facts:
            if (when, key) == (turn, question.key):
                return answer
        answer = int(self.ask(question))
        self.learn(self.board._replace(facts=(*self.board.facts, (turn, question.key, answer))))
        return answer

    def within_turn(self, number: int) -> bool:
        """Whether the game is in its first turn (1), or in either player's first (2)."""
        (least, most), limit = self.board.opening, number - self.board.clock
        if least <= limit < most:
            key = "first turn" if number == 1 else "own first turn"
            prompt = (
                say("Is this the game's first turn?")
                if number == 1
                else say("Is this Player {player}'s first turn?", player=self.board.turn)
            )
            is_early = self.ask(yes_or_no(key, prompt, "pokemon:rules:turn.first"))
            self.learn(self.board._replace(opening=(least, limit) if is_early else (limit + 1, most)))
        return self.board.opening[1] <= limit

    def size(self, player: Player, zone: ZoneName) -> int:
        pile = self.board.side(player).pile(zone)
        if pile.more:
            if zone == "prizes":
                key, prompt = (
                    f"{player} prizes",
                    say("How many Prize cards does Player {player} have left?", player=player),
                )
                bounds = (max(1, len(pile.cards)), max(self.board.prize_total, len(pile.cards)))
            else:
                key = f"{player} {zone} size"
                prompt = say(
                    "How many cards are in Player {player}'s {zone} at this point?",
                    player=player,
                    zone=ZONE_NAMES[zone],
                )
                bounds = (len(pile.cards), max(60, len(pile.cards)))
            pile = pile.counted(self.ask(how_many(key, prompt, _ZONES, bounds)))
            self.learn(self.board.with_pile(player, zone, pile))
        return len(pile.cards)

    def energy(self, pokemon: Pokemon) -> Sequence[PokemonCard]:
        pokemon = self.now(pokemon)
        if not pokemon.energy.hides_cards:
            return pokemon.energy.known
        known = ", ".join(card.name for card in pokemon.energy.known)
        prompt = (
            say("What Energy is attached to {pokemon}, besides {known}?", pokemon=pokemon, known=known)
            if known
            else say("What Energy is attached to {pokemon}?", pokemon=pokemon)
        )
        question = Question(
            f"{pokemon.id} energy",
            sentences(prompt, say("Give it like “{example}”.", example="2 Fire, Mist Energy")),
            "pokemon:rules:energy",
            (Option("none", NO_CARDS, NONE),),
            "card",
            self._read_energy,
            owner=pokemon.player,
        )
        cards = (*pokemon.energy.known, *self.once(question.key, lambda: self.ask(question)).known)
        self.learn(self.board.with_pokemon(pokemon._replace(energy=NO_CARDS._replace(cards=cards))))
        return cards

    def complete_bench(self, player: Player) -> None:
        """A Bench is taken as entered until something counts it or affects all of it."""
        while not self.board.side(player).whole_bench:
            bench = self.board.bench(player)
            others = ", ".join(map(str, bench))
            done: Option[PokemonCard | None] = Option("none", None, NO_MORE)
            question = Question(
                f"{player} also has",
                say(
                    "Name a Pokémon on Player {player}'s Bench besides {others}.",
                    player=player,
                    others=others,
                )
                if others
                else say("Name a Pokémon on Player {player}'s Bench.", player=player),
                "pokemon:rules:bench",
                (done,),
                "card",
                lambda text: Option(text, self.read_pokemon(text)),
                presumed=done if len(bench) >= _LARGEST_BENCH else None,
                owner=player,
            )
            if card := self.ask(question):
                self.enter(card, player)
            else:
                self.learn(self.board.with_side(player, self.board.side(player)._replace(whole_bench=True)))

    def enter(self, card: PokemonCard, player: Player) -> Pokemon:
        """A Pokémon that was on the Bench all along."""
        board = self.board.adding(card, player, Cards())
        entered = board.pokemon[-1]._replace(stamp=0)
        text = say(
            "{entered} was on Player {player}'s Bench already, and is taken to be undamaged.",
            entered=entered,
            player=player,
        )
        self.run.change(board.with_pokemon(entered), text, _ZONES, "judge")
        return entered

    def read_pokemon(self, text: str) -> PokemonCard:
        card = self.rules.find_card(text)
        if not self.rules.library.script(card).hp:
            raise UnreadableError(say("{card} has no HP, so it cannot be in play.", card=card.name))
        return card

    def _read_energy(self, text: str) -> Option[Cards]:
        pile = read_pile(text, self.rules.find_card)
        if pile.hides_cards or any(card.category != "Energy" for card in pile.known):
            raise UnreadableError(say("Name each Energy card, and nothing else."))
        return Option(text, pile)
