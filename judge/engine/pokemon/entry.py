"""The board as a judge enters it, and what is wrong with it."""

from collections.abc import Iterator

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.sheet import TURN, Field, Layout, Listed, Sheet
from judge.engine.kernel.steps import PLAYERS, Breach
from judge.engine.pokemon.board import BENCH_SIZE, Board, Pokemon, Side

_DETAILS = (
    Field("damage", "Damage on it", "number", (0, 9990), common=True, hint="0"),
    Field("energy", "Energy attached", "pile", common=True, hint="Like 2 Fire"),
    Field("tool", "Tool attached", "pile", hint="Name"),
    Field("underneath", "Evolved from", "pile", hint="Names, with commas"),
)
LAYOUT = Layout(
    shared=(
        TURN,
        Field("first turn", "First turn of the game", "choice", choices=("no", "yes"), common=True),
        Field("stadium", "Stadium", "pile", hint="Name"),
    ),
    each_player=(
        Field("active", "Active Spot", "pieces", details=_DETAILS, common=True, most=1),
        Field("bench", "Bench", "pieces", details=_DETAILS, common=True),
        Field("prizes", "Prizes left", "number", (1, 6), common=True),
        Field("discard", "Discard pile", "pile"),
    ),
)
ASSUMPTIONS = [
    "No Pokémon, Tool or Stadium that was not entered has any effect.",
    "No Special Condition applies, and no effect from an earlier attack or Trainer.",
    "Neither deck runs out.",
]


def build_board(sheet: Sheet[PokemonCard]) -> Board:
    a, b = (Side(sheet.numbers.get(f"{p} prizes"), sheet.pile(f"{p} discard")) for p in PLAYERS)
    stadiums = sheet.pile("stadium").known
    if len(stadiums) > 1:
        raise UnreadableError("Only one Stadium can be entered.", sheet.lines["stadium"])
    first_turn = {"yes": True, "no": False}.get(sheet.words.get("first turn", ""))
    pokemon = tuple(map(_pokemon, sheet.pieces))
    return Board(sheet.turn, a, b, pokemon, stadiums[0] if stadiums else None, first_turn)


def _pokemon(listed: Listed[PokemonCard]) -> Pokemon:
    if not listed.card.stats.hp:
        raise UnreadableError(f"{listed.card.name} has no HP, so it cannot be in play.", listed.entry.line)
    details = listed.details
    return Pokemon(
        listed.id,
        listed.card,
        listed.player,
        listed.zone == "active",
        details.numbers.get("damage", 0),
        details.pile("energy"),
        tuple(details.pile("tool").known),
        tuple(details.pile("underneath").known),
    )


def board_faults(board: Board) -> Iterator[tuple[str, Breach]]:
    for each in board.pokemon:
        if each.damage >= each.hp:
            message = f"{each} has {each.damage} damage and {each.hp} HP, so it should be Knocked Out."
            if not board.unmodelled():
                yield each.id, Breach(message, "pokemon:rules:knock-out")
        if each.damage % 10:
            yield (
                each.id,
                Breach(f"The damage on {each} is not a multiple of 10.", "pokemon:rules:damage.counters"),
            )
        for card in each.energy.known:
            if card.category != "Energy":
                yield each.id, Breach(f"{card.name} is not an Energy card.", "pokemon:rules:energy")
    for player in PLAYERS:
        bench = board.bench(player)
        if len(bench) > BENCH_SIZE and not board.unmodelled():
            message = f"Player {player} has {len(bench)} Benched Pokémon, and the limit is {BENCH_SIZE}."
            yield bench[-1].id, Breach(message, "pokemon:rules:bench.full")
