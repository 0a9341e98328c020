"""A log's set-up: the rules that it must keep, and the board that it leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.engine.kernel.dispute import Entry
from judge.engine.kernel.steps import PLAYERS, Breach, Player, count_of, opponent
from judge.engine.pokemon.live.beats import first_player
from judge.engine.pokemon.live.changes import COIN_FLIP, MULLIGAN, SET_UP
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event, Name
from judge.engine.pokemon.state.board import BENCH_SIZE

_DECK, _PRIZES, _HAND = 60, 6, 7


class Flaw(NamedTuple):
    line: int
    breach: Breach


def flaws(context: Context, set_up: Sequence[Event], first: Player) -> list[Flaw]:
    found = [*_mulligans(context, set_up)]
    for player in PLAYERS:
        found += _placing(context, player, [each for each in set_up if each.player == player])
    for event in set_up:
        if event.kind == "opening hand" and event.number != _HAND:
            text = f"Player {event.player} draws {event.number} cards for the opening hand, and not {_HAND}."
            found.append(Flaw(event.line, Breach(text, SET_UP)))
        elif event.kind == "goes first" and (chosen := first_player([event])) != first:
            text = f"Player {chosen} is to go first, but Player {first} takes the first turn."
            found.append(Flaw(event.line, Breach(text, COIN_FLIP)))
    return sorted(found)


def gaps(set_up: Sequence[Event], first_turn: int) -> Iterator[tuple[int, str]]:
    """Lines that cannot be checked. Whatever comes before the first of Live's own is the reader's note."""
    start = next((each.line for each in set_up if each.kind != "unread"), 0)
    for event in set_up:
        if event.kind == "unread" and event.line > start:
            yield event.line, "This line is not in a known form."
    for player in PLAYERS if first_turn else ():
        if not any((each.kind, each.player, each.place) == ("placed", player, "active") for each in set_up):
            yield first_turn, f"The set-up shows no Active Pokémon for Player {player}."


def _mulligans(context: Context, set_up: Sequence[Event]) -> Iterator[Flaw]:
    """Each of Live's lines gives a player's total so far."""
    taken, player = dict.fromkeys(PLAYERS, 0), None
    for event in set_up:
        if event.kind == "mulligan":
            player, taken[event.player] = event.player, max(event.number, taken[event.player] + 1)
        elif event.kind == "mulligan hand" and player:
            for name in [each for each in event.cards if _is_basic(context, player, each)][:1]:
                text = f"Player {player} takes a mulligan with {name.text}, a Basic Pokémon, in the hand."
                yield Flaw(event.line, Breach(text, MULLIGAN))
    is_whole = not any(each.kind == "unread" and each.line > set_up[0].line for each in set_up)
    for event in (each for each in set_up if is_whole and each.kind == "moved" and each.word):
        allowed = max(0, taken[opponent(event.player)] - taken[event.player])
        if event.number > allowed:
            drawn = count_of(event.number, "extra card")
            text = f"Player {event.player} draws {drawn}, where the mulligans allow {allowed}."
            yield Flaw(event.line, Breach(text, MULLIGAN))


def _is_basic(context: Context, player: Player, name: Name) -> bool:
    cards = context.printings.candidates(player, name)
    return bool(cards) and all(card.is_basic_pokemon for card in cards)


def _placing(context: Context, player: Player, own: Sequence[Event]) -> Iterator[Flaw]:
    draws = [each for each in own if each.kind == "opening hand" or (each.kind == "moved" and not each.word)]
    is_shown = all(each.cards for each in draws) and not any(each.kind == "mulligan" for each in own)
    hand = Counter(name.key for each in draws for name in each.cards)
    room = {"active": 1, "bench": BENCH_SIZE}
    for event in (each for each in own if each.kind == "placed" and each.place in room):
        name = event.cards[0]
        room[event.place] -= 1
        hand[name.key] -= 1
        if not _may_start(context, player, name, event.place):
            text = f"{name.text} is not a Basic Pokémon, so it cannot start in play."
        elif room[event.place] < 0:
            text = (
                f"Player {player}'s {'Bench' if event.place == 'bench' else 'Active Spot'} is already full."
            )
        elif is_shown and hand[name.key] < 0:
            text = f"{name.text} is not in Player {player}'s opening hand."
        else:
            continue
        yield Flaw(event.line, Breach(text, SET_UP))


def _may_start(context: Context, player: Player, name: Name, place: str) -> bool:
    """Any printing will do, since only an id shows which it is."""
    cards = context.printings.candidates(player, name)
    scripts = [context.script(card) for card in cards if card.is_pokemon and place == "active"]
    by_text = any(each.has("may start as the Active Pokémon") or each.unmodelled_in_play for each in scripts)
    return not cards or by_text or any(card.is_basic_pokemon for card in cards)


def entries(context: Context, set_up: Sequence[Event], first: Player) -> Iterator[Entry]:
    """The first turn's draw is already in the hand."""
    yield Entry("turn", first)
    yield Entry("turn number", "1")
    yield Entry("earlier this turn", "nothing else")
    yield Entry("earlier turns", "nothing else")
    if context.is_tiebreaker:
        yield Entry("kind of game", "tiebreaker")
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
