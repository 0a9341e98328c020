"""The board as a judge enters it, what is assumed about the rest, and what is wrong with it."""

from collections import Counter
from collections.abc import Callable, Iterator

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.sheet import TURN, Field, Layout, Listed, Sheet
from judge.engine.kernel.steps import PLAYERS, Breach, Player, opponent
from judge.engine.palworld.abilities import LEGENDARY
from judge.engine.palworld.board import PAL_LIMIT, SOUL_LIMIT, Board, Lasting, Piece, Side
from judge.engine.palworld.game import Game
from judge.engine.palworld.vocabulary.keywords import NAMED_KEYWORDS
from judge.engine.palworld.vocabulary.lasting import CANNOT_STAND, STAYS_RESTED, change_of

EARLIER = say("an earlier effect")
NIGHTS = {"no": 0, "this turn": 1, "next turn": 2}


def _is(*kinds: str) -> Callable[[PalworldCard], bool]:
    return lambda card: card.kind in kinds


_PAL, _STRUCTURE, _FIGHTER = _is("Pal"), _is("Structure"), _is("Pal", "Structure")
_DETAILS = (
    Field("rested", "Rested", "flag", common=True),
    Field("damage", "Damage", "number", (0, 99_999), common=True, hint="0", suits=_FIGHTER),
    Field("power", "Power change this turn", "number", (-99_999, 99_999), hint="0", suits=_FIGHTER),
    Field("strike", "Strike change this turn", "number", (-99, 99), hint="0", suits=_PAL),
    Field("has", "Keyword gained this turn", "choice", choices=tuple(NAMED_KEYWORDS), suits=_PAL),
    Field("assigned", "Was assigned this turn", "flag", suits=_PAL),
    Field("used", "Has used its once-a-turn abilities", "flag", suits=_FIGHTER),
    Field("frozen", "Will not stand in its next stand phase", "flag"),
    Field("held by", "Held down by (that card's id)", "id", suits=_PAL),
    Field("underneath", "Cards underneath", "pile", suits=_STRUCTURE),
    Field("exiled own", "Its owner's Pals that it exiled", "pile", suits=_STRUCTURE),
    Field("exiled opposing", "The opponent's Pals that it exiled", "pile", suits=_STRUCTURE),
)
LAYOUT = Layout(
    shared=(
        TURN,
        Field("night", "Night by an effect, until the end of", "choice", choices=tuple(NIGHTS)),
        Field("earlier this turn", "Earlier this turn", "choice", choices=("nothing else",)),
    ),
    each_player=(
        Field("base", "Base", "pieces", details=_DETAILS, common=True),
        Field("life", "Life", "number", (-99, 99), common=True),
        Field("standing souls", "Standing souls", "number", (0, SOUL_LIMIT), common=True),
        Field("souls", "Souls in all", "number", (0, SOUL_LIMIT)),
        Field("material", "Material", "number"),
        Field("ingredient", "Ingredient", "number"),
        Field("hand", "Hand", "pile"),
        Field("deck", "Deck, top card first", "pile"),
        Field("graveyard", "Graveyard", "pile"),
        Field("exile", "Exile", "pile"),
        Field("has played", "Has played a card this game", "choice", choices=("yes", "no")),
        Field("rest of base", "Cards not entered in the base", "choice", choices=("may matter",)),
    ),
)


def build_board(sheet: Sheet[PalworldCard]) -> Board:
    facts = [f"{listed.id} assigned" for listed in sheet.pieces if "assigned" in listed.details.words]
    facts += [f"{each.id} used {n}" for each in sheet.pieces if "used" in each.details.words for n in (1, 2)]
    board = Board(
        sheet.turn,
        _side(sheet, "A"),
        _side(sheet, "B"),
        tuple(map(_piece, sheet.pieces)),
        night_turn_ends=NIGHTS.get(sheet.words.get("night", "")),
        this_turn=tuple((fact, True) for fact in facts),
        whole_turn_known="earlier this turn" in sheet.words,
        last_number=max((int(listed.id[1:]) for listed in sheet.pieces), default=0),
    )
    for piece in board.pieces:
        for owner, card in piece.exiled:
            board = board.adding(owner, "exile", card)
    return board


def _side(sheet: Sheet[PalworldCard], player: Player) -> Side:
    played = sheet.words.get(f"{player} has played")
    return Side(
        life=sheet.numbers.get(f"{player} life"),
        souls=sheet.numbers.get(f"{player} souls"),
        standing_souls=sheet.numbers.get(f"{player} standing souls"),
        material=sheet.numbers.get(f"{player} material"),
        ingredient=sheet.numbers.get(f"{player} ingredient"),
        has_played=None if played is None else played == "yes",
        hand=sheet.pile(f"{player} hand"),
        deck=sheet.pile(f"{player} deck"),
        graveyard=sheet.pile(f"{player} graveyard"),
        exile=sheet.pile(f"{player} exile"),
        unentered_base=f"{player} rest of base" in sheet.words,
    )


def _piece(listed: Listed[PalworldCard]) -> Piece:
    details, player = listed.details, listed.player
    effects = [
        Lasting(change_of(stat, details.numbers[stat]), EARLIER, turn_ends=1)
        for stat in ("power", "strike")
        if stat in details.numbers
    ]
    if "has" in details.words:
        effects.append(Lasting(NAMED_KEYWORDS[details.words["has"]], EARLIER, turn_ends=1))
    if "frozen" in details.words:
        effects.append(Lasting(STAYS_RESTED, EARLIER, stand_phase_of=player))
    if "held by" in details.words:
        effects.append(Lasting(CANNOT_STAND, EARLIER, while_in_base=details.words["held by"]))
    exiled = [(player, card) for card in details.pile("exiled own").known]
    exiled += [(opponent(player), card) for card in details.pile("exiled opposing").known]
    return Piece(
        listed.card,
        player,
        id=listed.id,
        rested="rested" in details.words,
        damage=details.numbers.get("damage", 0),
        effects=tuple(effects),
        underneath=details.piles.get("underneath", Pile()).cards,
        exiled=tuple(exiled),
    )


def assumptions(board: Board) -> list[str]:
    assumed: list[str] = [say("No effect made earlier still applies, beyond what is entered.")]
    for player in PLAYERS:
        side = board.side(player)
        if not side.unentered_base:
            assumed.append(
                say("Nothing in Player {player}'s base matters beyond what is entered.", player=player)
            )
        if side.deck.more:
            assumed.append(say("Player {player}'s deck does not run out.", player=player))
    return assumed


def board_faults(game: Game) -> Iterator[tuple[str, Breach]]:
    for piece in game.board.pieces:
        if piece.card.kind in ("Event", "Soul"):
            message = say("{piece} is in a base, where only Pals, structures and gear belong.", piece=piece)
            yield piece.id, Breach(message, "palworld:cr:4.4.1")
        elif piece.damage and piece.card.kind == "Gear":
            yield (
                piece.id,
                Breach(say("{piece} is gear, which takes no damage.", piece=piece), "palworld:cr:4.4.4"),
            )
    for player in PLAYERS:
        yield from _side_faults(game, player)


def _side_faults(game: Game, player: Player) -> Iterator[tuple[str, Breach]]:
    side, pals = game.board.side(player), game.board.pals(player)
    if len(pals) > PAL_LIMIT:
        message = say(
            "Player {player} has {number} Pals, and the limit is {most}.",
            player=player,
            number=len(pals),
            most=PAL_LIMIT,
        )
        yield pals[-1].id, Breach(message, "palworld:cr:4.4.5.1")
    if side.souls is not None and (side.standing_souls or 0) > side.souls:
        message = say("Player {player} has more standing souls than souls.", player=player)
        yield f"{player} standing souls", Breach(message, "palworld:cr:4.9.2")
    legendaries: Counter[str] = Counter()
    for pal in pals:
        legendaries[pal.card.name] += LEGENDARY in game.printed(pal.card)
        if legendaries[pal.card.name] == 2:
            yield (
                pal.id,
                Breach(
                    say(
                        "Player {player} has two of the Legendary {card}.", player=player, card=pal.card.name
                    ),
                    "palworld:cr:11.7.1",
                ),
            )
