"""Events grouped into beats: one thing that a player did, with all that followed from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.catalogue.names import fold
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.printings import Printings
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.vocabulary.forms import Usable

PLAYS = ("played", "placed", "attached", "evolved", "retreated")


class Turn(NamedTuple):
    player: Player
    events: list[Event]
    """The first is its heading."""


class Beat(NamedTuple):
    player: Player
    events: tuple[Event, ...]
    """The first is what the player did."""
    is_attack: bool = False
    ends_turn: bool = False
    is_last: bool = False
    """The game ends here, so Live leaves out what no longer matters."""
    is_cut: bool = False
    """The log breaks off here, so some of what followed may be missing."""

    @property
    def head(self) -> Event:
        return self.events[0]

    @property
    def side_line(self) -> int:
        """A line to hang a doubt on that is not about the attack's damage."""
        return next((each.line for each in self.events if not each.is_hit), self.head.line)

    def using(self, move: str) -> "Beat":
        return self._replace(events=(self.head._replace(word=move), *self.events[1:]))

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]


def split_turns(events: Sequence[Event]) -> tuple[list[Event], list[Turn]]:
    """The set-up, and each turn with its player. Some logs name nobody in a turn's heading."""
    groups: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "turn":
            groups.append([])
        groups[-1].append(event)
    set_up, turns = groups[0], list[Turn]()
    player = first_player(set_up)
    for heading, *rest in groups[1:]:
        acting = (event.player for event in rest if not event.nested and event.kind in ("moved", *PLAYS))
        player = heading.owner or next(acting, player)
        turns.append(Turn(player, [heading, *rest]))
        player = opponent(player)
    return set_up, turns


def first_player(set_up: Sequence[Event]) -> Player:
    choices = (event for event in set_up if event.kind == "goes first")
    return next((each.player if each.word == "first" else opponent(each.player) for each in choices), "A")


def beats_of(rules: PokemonRules, printings: Printings, player: Player, turn: list[Event]) -> Iterator[Beat]:
    """The heading starts the first beat, which holds the turn's draw. After an attack nothing new starts."""
    beat, is_attack, is_over, repeats = [turn[0]], False, False, False
    for place, event in enumerate(turn[1:], start=1):
        is_own = not (is_over or event.nested) and event.player == player
        use = _use(rules, printings, event, turn[place + 1 :]) if is_own and event.kind == "used" else ""
        if use or (is_own and event.kind in PLAYS):
            yield Beat(player, tuple(beat))
            beat, is_attack = [], use == "attack"
            repeats = use == "repeatable"
        elif (
            repeats
            and not is_over
            and len(beat) > 1
            and event.kind == beat[1].kind in ("attached", "shifted")
        ):
            yield Beat(player, tuple(beat))
            beat = [beat[0]._replace(line=event.line)]
        elif _is_an_unannounced_fall(beat, event, turn[place + 1 :]):
            beat.append(event._replace(kind="knocked out", cards=()))
        is_over = is_over or is_attack or event.kind in ("end", "checkup")
        if not _is_an_earlier_stage_falling(printings, beat, event):
            beat.append(event)
    yield Beat(player, tuple(beat), is_attack, ends_turn=True)


def _is_an_unannounced_fall(beat: Sequence[Event], event: Event, later: Sequence[Event]) -> bool:
    """Live sometimes gives a Pokémon's cards and its Prize, but no line for its Knock Out."""
    if event.kind != "detached" or event.nested or not later or later[0].kind != "prizes":
        return False
    return not any(each.kind == "knocked out" and each.target == event.target for each in beat)


def _is_an_earlier_stage_falling(printings: Printings, beat: Sequence[Event], event: Event) -> bool:
    """When a Knocked Out Pokémon goes to the Lost Zone, Live also Knocks Out the card beneath it."""
    if event.kind != "knocked out" or beat[-1].place != "lost" or len(beat[-1].cards) != 1:
        return False
    return fold(printings.card(event.owner or "A", beat[-1].cards[0]).stats.evolves_from) == event.target.key


def _use(rules: PokemonRules, printings: Printings, event: Event, later: Sequence[Event]) -> str:
    """`attack`, `Ability`, `repeatable` (Live names those only once), or nothing for a triggered Ability."""
    wanted = fold(event.word)
    for card in printings.candidates(event.player, event.subject):
        script = rules.library.script(card)
        for part in script.abilities:
            if fold(part.name) == wanted:
                uses = ["repeatable" if each.often else "Ability" for each in part.forms(Usable)]
                return "Ability" if part.reading is None else next(iter(uses), "")
        if any(fold(move.attack.name) == wanted for move in script.moves):
            return "attack"
    goes_on = any(
        not each.nested and each.player == event.player and each.kind in (*PLAYS, "used", "end")
        for each in later
    )
    return "Ability" if goes_on and not event.is_hit else "attack"
