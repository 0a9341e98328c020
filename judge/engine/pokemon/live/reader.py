"""A whole log as a dispute: the board after set-up, then an action for each thing that a player did."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from cards.catalogue.games import POKEMON
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex
from judge.engine.kernel.dispute import LOG_LINE, UNCHECKED, Action, Answer, Branch, Dispute
from judge.engine.kernel.errors import quoted
from judge.engine.kernel.notation import MAX_ACTIONS
from judge.engine.kernel.phrases import CONCEDE
from judge.engine.kernel.sayings import won_by
from judge.engine.kernel.steps import Breach, opponent
from judge.engine.pokemon.live import set_up
from judge.engine.pokemon.live.attempt import StuckError
from judge.engine.pokemon.live.beats import Beat, beats_of, first_player, split_turns
from judge.engine.pokemon.live.card_names import key_of
from judge.engine.pokemon.live.changes import BREAKS, IMPLIES, STOPS, WINNING
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.languages.english import ENGLISH
from judge.engine.pokemon.live.parsing import Log, parse
from judge.engine.pokemon.live.position import Position
from judge.engine.pokemon.live.printings import Printings
from judge.engine.pokemon.live.search import Search
from judge.engine.pokemon.live.spelling_out import Speller
from judge.engine.pokemon.rules import PokemonRules

MAX_BEATS = 800
_FROM_THE_LOG = "The result is taken from the log."
_MOST_IN_SET_UP = 20
_ACTIONS_IN_RESERVE = 20 + 2 * _MOST_IN_SET_UP


def read_log(rules: PokemonRules, text: str, lists: Sequence[Sequence[PokemonCard]] = ()) -> Dispute:
    assert isinstance(rules.cards, PokemonIndex)
    log = parse(text, partial(key_of, rules.cards))
    ending = log.ending
    before, turns = split_turns(log.events)
    turns = Speller(rules, Printings(rules, log.events, lists), turns).turns(
        is_english=log.language is ENGLISH
    )
    context = Context(rules, [*before, *(each for turn in turns for each in turn.events)], lists)
    first = turns[0].player if turns else first_player(before)
    actions = [_fault(*each) for each in set_up.flaws(context, before, first)[:_MOST_IN_SET_UP]]
    for line, reason in islice(set_up.gaps(before, turns[0].events[0].line if turns else 0), _MOST_IN_SET_UP):
        actions.append(_logged(IMPLIES.write(text="nothing to check."), line, reason))
    if turns and len(opening := turns[0].events) > 1 and opening[1].place == "hand":
        before.append(opening.pop(1))
    board = tuple(set_up.entries(context, before, first))
    beats = [beat for player, turn in turns for beat in beats_of(rules, context.printings, player, turn)]
    if beats:
        beats[-1] = beats[-1]._replace(is_last=bool(ending), is_cut=not ending)
    search = Search(context, beats, Position(rules.build_board(rules.read_sheet(board))))
    stop = _follow(search, beats) or (None if ending else _where_it_stops(log))
    actions += [action for read in search.trail for action in read.actions]
    if stop:
        actions.append(_logged(STOPS.write(text=f"at line {stop[0]}: {stop[1]}"), stop[0], stop[1]))
    elif ending:
        has_gaps = any(each.answer_to(UNCHECKED, 1) for each in actions)
        is_sure = not has_gaps and not any(each.misfit.is_conflict for each in search.trail)
        actions += _ending(log, ending, search.position.board.result, is_sure=is_sure)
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


def _fault(line: int, breach: Breach) -> Action:
    return _logged(BREAKS.write(rule=breach.source, text=f"Log line {line}: {breach.message}"), line)


def _ending(log: Log, event: Event, result: str, *, is_sure: bool) -> Iterator[Action]:
    """`is_sure` is whether every line so far was checked and fitted."""
    winner, said = event.owner, IMPLIES.write(text=f"that the game is over: {quoted(event.text)}")
    is_conceded = re.search(log.language.concession, event.word)
    if winner is None:
        if event.kind != "tiebreaker" or result != "Tiebreaker game":
            yield _logged(said, event.line, _FROM_THE_LOG)
    elif not result and is_conceded:
        yield _logged(CONCEDE.write(player=opponent(winner)), event.line)
    elif is_sure and not is_conceded and result == won_by(opponent(winner)):
        yield _fault(
            event.line, Breach(f"Player {winner} is given the game. By the cards, {result}.", WINNING)
        )
    elif result != won_by(winner):
        yield _logged(said, event.line, _FROM_THE_LOG, f"{winner} wins")
