"""A whole log as a dispute: the board after set-up, then an action for each thing that a player did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cards.catalogue.games import POKEMON
from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.dispute import LOG_LINE, UNCHECKED, Action, Answer, Branch, Dispute, Entry
from judge.engine.kernel.errors import quoted
from judge.engine.kernel.notation import MAX_ACTIONS
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.actions import CONCEDE
from judge.engine.pokemon.board import BENCH_SIZE
from judge.engine.pokemon.live.attempt import StuckError
from judge.engine.pokemon.live.beats import Beat, beats_of, first_player, split_turns
from judge.engine.pokemon.live.changes import IMPLIES, STOPS
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.parsing import Log, parse
from judge.engine.pokemon.live.position import Position
from judge.engine.pokemon.live.search import Search

if TYPE_CHECKING:
    from judge.engine.pokemon.rules import PokemonRules

MAX_BEATS = 800
_DECK, _PRIZES = 60, 6
_ACTIONS_IN_RESERVE = 20


def read_log(rules: "PokemonRules", text: str, lists: Sequence[Sequence[PokemonCard]] = ()) -> Dispute:
    @cache
    def key_of(name: str) -> str:
        return fold(next((card.name for card in rules.cards.named(name)), name))

    log = parse(text, key_of)
    ending = log.events[-1] if log.events and log.events[-1].kind == "ending" else None
    context = Context(rules, log.events, lists)
    set_up, turns = split_turns(log.events[:-1] if ending else log.events)
    first = turns[0][0] if turns else first_player(set_up)
    if turns and len(opening := turns[0][1]) > 1 and opening[1].place == "hand":
        set_up.append(opening.pop(1))
    board = tuple(_entries(context, set_up, first))
    beats = [beat for player, turn in turns for beat in beats_of(rules, context.printings, player, turn)]
    if beats:
        beats[-1] = beats[-1]._replace(is_last=bool(ending), is_cut=not ending)
    search = Search(context, beats, Position(rules.build_board(rules.read_sheet(board))))
    stop = _follow(search, beats) or (None if ending else _where_it_stops(log))
    actions = [action for read in search.trail for action in read.actions]
    if stop:
        actions.append(_logged(STOPS.write(text=f"at line {stop[0]}: {stop[1]}"), stop[0], stop[1]))
    elif ending:
        actions += _ending(ending, search.position.board.result)
    if log.after_the_end and not stop:
        reason = "Play goes on after the game has ended, with no set-up, and is not read."
        actions.append(_logged(IMPLIES.write(text="another game."), log.after_the_end, reason))
    title = f"{log.handles[0]} against {log.handles[1]}, in Pokémon TCG Live"
    return Dispute(POKEMON, title, log.handles, board, (Branch(actions=tuple(actions)),))


def _follow(search: Search, beats: Sequence[Beat]) -> tuple[int, str] | None:
    for count, beat in enumerate(beats):
        if (
            count == MAX_BEATS
            or sum(len(each.actions) for each in search.trail) > MAX_ACTIONS - _ACTIONS_IN_RESERVE
        ):
            return beat.head.line, "It has more plays than a replay can hold."
        try:
            search.advance()
        except StuckError:
            return beat.head.line, "What happens here does not fit the game so far."
    return None


def _where_it_stops(log: Log) -> tuple[int, str]:
    if log.garbled:
        return log.garbled.line, f"{quoted(log.garbled.text)} cannot be read."
    return log.last_line, "It is cut off before the game ends."


def _logged(text: str, line: int, unchecked: str = "", change: str = "") -> Action:
    answers = {
        LOG_LINE: str(line),
        "change": change,
        UNCHECKED: unchecked and f"Log line {line}: {unchecked}",
    }
    return Action(text, tuple(Answer(key, 1, value, line) for key, value in answers.items() if value), line)


def _ending(event: Event, result: str) -> Iterator[Action]:
    winner, said = event.owner, IMPLIES.write(text=f"that the game is over: {quoted(event.text)}")
    if winner is None:
        yield _logged(said, event.line, "The tiebreaker game is not replayed.")
    elif not result and "conceded" in event.word:
        yield _logged(CONCEDE.write(player=opponent(winner)), event.line)
    elif result != f"Player {winner} wins":
        yield _logged(said, event.line, "The result is taken from the log.", f"{winner} wins")


def _entries(context: Context, set_up: Sequence[Event], first: Player) -> Iterator[Entry]:
    """The first turn's draw is already in the hand."""
    yield Entry("turn", first)
    yield Entry("turn number", "1")
    yield Entry("earlier this turn", "nothing else")
    yield Entry("earlier turns", "nothing else")
    for player in PLAYERS:
        own = [each for each in set_up if each.player == player]
        placed = [each for each in own if each.kind == "placed" and each.place != "stadium"]
        active = [each for each in placed if each.place == "active"][:1]
        placed = active + [each for each in placed if each.place == "bench"][:BENCH_SIZE]
        for event in placed:
            yield Entry(
                f"{player} {event.place}",
                f"{context.write(player, event.cards[0], 'Pokémon')}; energy none",
                event.line,
            )
        yield Entry(f"{player} rest of bench", "none")
        yield Entry(f"{player} discard", "none")
        yield Entry(f"{player} lost zone", "none")
        yield Entry(f"{player} prizes", str(_PRIZES))
        draws = [each for each in own if each.kind == "opening hand"][:1]
        draws += [each for each in own if each.kind == "moved" and not each.nested]
        drawn = sum(each.number for each in draws)
        if len(placed) <= drawn <= _DECK - _PRIZES:
            yield Entry(f"{player} hand", _hand(context, player, own, placed, drawn - len(placed)))
            yield Entry(f"{player} deck", f"{_DECK - _PRIZES - drawn} unknown")


def _hand(context: Context, player: Player, own: Sequence[Event], placed: Sequence[Event], size: int) -> str:
    """After a mulligan the hand that the log lists may be one that was shuffled back."""
    names = Counter(name for each in own if each.kind in ("opening hand", "moved") for name in each.cards)
    names.subtract(each.cards[0] for each in placed)
    opening = {name for each in own if each.kind == "opening hand" for name in each.cards}
    is_kept = not opening or (placed and placed[0].cards[0] in opening)
    is_known = is_kept and min(names.values(), default=0) >= 0 and names.total() <= size
    listed = [name for name in names.elements() if is_known and context.printings.candidates(player, name)]
    written = [text for name in listed if "," not in (text := context.write(player, name))]
    return ", ".join([*written, *[f"{size - len(written)} unknown"] * (size > len(written))]) or "none"
