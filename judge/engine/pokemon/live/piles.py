"""Keeping hands, Prizes and discard piles in step with the log, or else giving up the count."""

from collections import Counter
from collections.abc import Iterator

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.state.board import Board, ZoneName


def gained(before: Board, after: Board, player: Player, zone: ZoneName) -> list[PokemonCard | None]:
    entries = after.side(player).pile(zone).ledger[len(before.side(player).pile(zone).ledger) :]
    return [card for card, change in entries if change > 0]


def hands_agree(beat: Beat, before: Board, after: Board) -> bool:
    shown = sum(each.number for each in beat.of("moved") if each.place == "hand")
    shown += sum(len(before.side(each).prizes.cards) - len(after.side(each).prizes.cards) for each in PLAYERS)
    return shown == sum(len(gained(before, after, player, "hand")) for player in PLAYERS)


def leaves_cards_behind(beat: Beat, before: Board, after: Board) -> bool:
    """Whether the log puts more cards in a deck or a discard pile than the engine did."""
    zones: tuple[ZoneName, ...] = ("deck", "discard", "lost")
    return any(
        sum(each.number for each in beat.of("moved") if each.place == zone)
        > sum(len(gained(before, after, player, zone)) for player in PLAYERS)
        for zone in zones
        if any(each.place == zone for each in beat.events)
    )


def forget(board: Board, player: Player, *zones: ZoneName) -> Iterator[str]:
    for zone in zones:
        if not (pile := board.side(player).pile(zone)).more or pile.cards:
            yield f"forget {player} {zone}"


def hands_by_the_log(context: Context, beat: Beat, board: Board) -> Iterator[str]:
    """For unmodelled text. Only plain draws, and hands that are replaced whole, can be counted."""
    moves, emptied = beat.of("moved", "attached", "evolved"), {each.player for each in beat.of("mixed")}
    moves = [each for each in moves if each is not beat.head and not (emptied and each.place == "deck")]
    for player in PLAYERS if moves or emptied or beat.of("benched") else ():
        yield from forget(board, player, "deck")
    if any(each.place != "hand" or each.owner for each in moves):
        for player in {beat.player, *emptied}:
            yield from forget(board, player, "hand")
        return
    yield from (f"empty {player} hand" for player in sorted(emptied))
    for draw in moves:
        player = next(iter(emptied)) if len(emptied) == 1 else draw.player
        if len(emptied) == 2 and context.exporter:
            player = context.exporter if draw.cards else opponent(context.exporter)
        yield f"judge moves top {max(1, draw.number)} from {player} deck to hand"


def name_discards(context: Context, beat: Beat, before: Board, after: Board) -> Iterator[str]:
    """A hidden hand that is discarded whole is listed by the log, though the engine asks for no names."""
    arrivals = {player: gained(before, after, player, "discard") for player in PLAYERS}
    known = Counter(fold(card.name) for cards in arrivals.values() for card in cards if card)
    unnamed = [player for player, cards in arrivals.items() for card in cards if card is None]
    for event in beat.of("moved") if len(set(unnamed)) == 1 else ():
        for name in event.cards if event.place == "discard" else ():
            known[name.key] -= 1
            if known[name.key] < 0 and unnamed:
                player = unnamed.pop()
                yield f"name {context.write(player, name)} in {player} discard"


def prizes_owed(beat: Beat, before: Board, after: Board, player: Player) -> int:
    """How many more Prizes the log has this player take than the engine did."""
    shown = sum(each.number for each in beat.of("prizes") if each.player == player)
    taken = len(before.side(player).prizes.cards) - len(after.side(player).prizes.cards)
    return shown and shown - taken
