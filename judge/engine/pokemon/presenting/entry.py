"""The board as a judge enters it."""

from collections.abc import Iterator

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.sayings import joined_by_or
from judge.engine.kernel.sheet import TURN, Field, Layout, Listed, Sheet
from judge.engine.kernel.steps import PLAYERS, Player, opponent
from judge.engine.pokemon.mechanics.earlier_effects import is_in_doubt
from judge.engine.pokemon.state.board import (
    CONDITIONS,
    LAST_TURN,
    Board,
    Cards,
    Deed,
    Mark,
    Origin,
    Pokemon,
    Side,
    Stadium,
)
from judge.engine.pokemon.state.game import Reference
from judge.engine.pokemon.state.text import Rule
from judge.engine.pokemon.vocabulary.forms import Aura, Trigger, terms_in
from judge.engine.pokemon.vocabulary.groups import The
from judge.engine.pokemon.vocabulary.lasting import Lasting

_NOTHING_ELSE = ("nothing else",)
_DETAILS = (
    Field("damage", "Damage on it", "number", (0, 9990), common=True, hint="0"),
    Field("energy", "Energy attached", "pile", common=True, hint="Like 2 Fire"),
    Field("tool", "Tool attached", "pile", common=True, hint="Name"),
    *(Field(condition.lower(), condition, "flag") for condition in CONDITIONS),
    Field("poison counters", "Counters from its Poison, if not 1", "number", (1, 99)),
    Field("underneath", "Evolved from", "pile", hint="Names, with commas"),
    Field("new", "Played or evolved this turn", "flag"),
    Field("under", "Effect left on it by", "text", hint="An attack's or Trainer's name"),
)
_BENCH_DETAILS = tuple(each._replace(common=each.key in ("damage", "energy")) for each in _DETAILS)
LAYOUT = Layout(
    shared=(
        TURN,
        Field("first turn", "First turn of the game", "choice", choices=("no", "yes")),
        Field("turn number", "Turn of the game, counting both players'", "number", (1, 200)),
        Field("stadium", "Stadium", "pile", common=True, hint="Name"),
        Field("stadium owner", "Who played the Stadium", "choice", choices=PLAYERS),
        Field("earlier this turn", "Earlier this turn", "choice", choices=_NOTHING_ELSE),
        Field("earlier turns", "In earlier turns, that cards ask about", "choice", choices=_NOTHING_ELSE),
        Field("kind of game", "Kind of game", "choice", choices=("six Prizes", "four Prizes", "tiebreaker")),
    ),
    each_player=(
        Field("active", "Active Spot", "pieces", details=_DETAILS, common=True, most=1),
        Field("bench", "Bench", "pieces", details=_BENCH_DETAILS, common=True),
        Field("rest of bench", "Other Benched Pokémon", "choice", choices=("none",)),
        Field("prizes", "Prizes left", "number", (1, 6), common=True),
        Field(
            "played", "Trainers played in their latest turn", "pile", common=True, hint="Names, with commas"
        ),
        Field("under", "Effect on the player, left by", "text", hint="An attack's name"),
        Field("hand", "Hand", "pile"),
        Field("deck", "Deck, top card first", "pile"),
        Field("deck order", "Order of the deck", "choice", choices=("unknown",)),
        Field("discard", "Discard pile", "pile"),
        Field("lost zone", "Lost Zone", "pile"),
        Field("prize cards", "Which cards are Prizes", "pile"),
        Field("prizes waived", "Fewer Prizes needed, for a penalty", "number", (0, 6)),
    ),
)


def assumptions(board: Board) -> list[str]:
    open_benches = [
        say("Player {player}'s", player=player) for player in PLAYERS if not board.side(player).whole_bench
    ]
    benches = joined_by_or(open_benches)
    unseen = say(
        "Beyond those entered, no Pokémon fills {benches} Bench or has an Ability that matters.",
        benches=benches,
    )
    said: list[str] = [unseen] * bool(open_benches)
    said += [say("No Tool, Stadium, Special Condition or lasting effect applies, beyond those entered.")]
    said += [say("Energy that was not entered has no effect of its own.")] * any(
        each.energy.hides_cards for each in board.pokemon
    )
    return said + [say("A deck of unknown size does not run out.")] * (board.a.deck.more or board.b.deck.more)


def build_board(rules: Reference, sheet: Sheet[PokemonCard]) -> Board:
    pokemon = tuple(_pokemon(rules, each) for each in sheet.pieces)
    kind = sheet.words.get("kind of game")
    watched_from = (
        1 if "earlier this turn" not in sheet.words else -2 if "earlier turns" in sheet.words else 0
    )
    board = Board(
        sheet.turn,
        _side(sheet, "A"),
        _side(sheet, "B"),
        pokemon,
        _stadium(sheet),
        opening=_opening(sheet),
        watched_from=watched_from,
        serial=max((int(each.id[1:]) for each in pokemon), default=0),
        prize_total=4 if kind == "four Prizes" else 6,
        tiebreaker=kind == "tiebreaker",
    )
    return board._replace(marks=tuple(_marks(rules, sheet)), past=tuple(_deeds(sheet, board)))


def _opening(sheet: Sheet[PokemonCard]) -> tuple[int, int]:
    if number := sheet.numbers.get("turn number"):
        return number, number
    return {"yes": (1, 1), "no": (2, LAST_TURN)}.get(sheet.words.get("first turn", ""), (1, LAST_TURN))


def _stadium(sheet: Sheet[PokemonCard]) -> Stadium | None:
    cards = sheet.pile("stadium").known
    if len({card.name for card in cards}) > 1 or any(card.kind != "Stadium" for card in cards):
        raise UnreadableError(say("Enter one Stadium, and nothing else."), sheet.lines["stadium"])
    owner = next((player for player in PLAYERS if player == sheet.words.get("stadium owner")), None)
    return Stadium(tuple(cards), owner) if cards else None


def _side(sheet: Sheet[PokemonCard], player: Player) -> Side:
    deck, prizes = sheet.pile(f"{player} deck"), sheet.pile(f"{player} prize cards")
    if (left := sheet.numbers.get(f"{player} prizes")) is not None:
        if len(prizes.cards) > left:
            raise UnreadableError(
                say("More Prize cards are named than the {left} left.", left=left),
                sheet.lines[f"{player} prize cards"],
            )
        prizes = Cards(prizes.cards).counted(left)
    return Side(
        sheet.pile(f"{player} hand"),
        deck,
        sheet.pile(f"{player} discard"),
        sheet.pile(f"{player} lost zone"),
        prizes,
        ordered=0 if f"{player} deck order" in sheet.words else len(deck.cards),
        whole_bench=f"{player} rest of bench" in sheet.words,
        prizes_waived=sheet.numbers.get(f"{player} prizes waived", 0),
    )


def _pokemon(rules: Reference, listed: Listed[PokemonCard]) -> Pokemon:
    if not rules.library.script(listed.card).hp:
        raise UnreadableError(
            say("{card} has no HP, so it cannot be in play.", card=listed.card.name), listed.entry.line
        )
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
        tuple(condition for condition in CONDITIONS if condition.lower() in details.words),
        details.numbers.get("poison counters", 1),
    )


def _deeds(sheet: Sheet[PokemonCard], board: Board) -> Iterator[Deed]:
    for player in PLAYERS:
        yield from (
            Deed(-(player != board.turn), player, "played", card=card)
            for card in sheet.pile(f"{player} played").known
        )
    for listed, pokemon in zip(sheet.pieces, board.pokemon, strict=True):
        if "new" in listed.details.words:
            earlier = pokemon.underneath[0] if pokemon.underneath else None
            yield Deed(0, pokemon.player, "evolved" if earlier else "entered play", pokemon, earlier)


def _marks(rules: Reference, sheet: Sheet[PokemonCard]) -> Iterator[Mark]:
    """An effect that was entered is taken to be in force now, and to end with this turn."""
    for player in PLAYERS:
        span = "this turn" if player == sheet.turn else "the opponent's coming turn"
        for card in sheet.pile(f"{player} played").known:
            part = rules.library.script(card).own
            lasting = [each for each in terms_in(part, Lasting) if each.span == span]
            origin = Origin(card.name, part.kind, player, card)
            yield from (
                Mark(origin, rule, last=0, in_doubt=is_in_doubt(each, part))
                for each in lasting
                for rule in each.rules
                if not _subject(rule)
            )
        yield from _left_by(
            rules, sheet.words.get(f"{player} under", ""), player, "", sheet.lines.get(f"{player} under")
        )
    for listed in sheet.pieces:
        yield from _left_by(
            rules, listed.details.words.get("under", ""), listed.player, listed.id, listed.entry.line
        )


def _left_by(rules: Reference, names: str, player: Player, holder: str, line: int | None) -> Iterator[Mark]:
    for name in filter(None, map(str.strip, names.split(","))):
        found = {
            left: (card, part)
            for card, part in rules.parts_named(name)
            if (
                left := tuple(
                    rule
                    for each in terms_in(part, Lasting)
                    for rule in each.rules
                    if bool(_subject(rule)) == bool(holder)
                )
            )
        }
        if len(found) != 1:
            cards = "; ".join(f"{name} of {rules.write_card(card)}" for card, _ in found.values())
            if found:
                problem = say(
                    "“{name}” differs between cards. Write one of: {cards}.", name=name, cards=cards
                )
            elif holder:
                problem = say("“{name}” is not known to leave an effect on a Pokémon.", name=name)
            else:
                problem = say("“{name}” is not known to leave an effect on a player.", name=name)
            raise UnreadableError(problem, line)
        ((left, (card, part)),) = found.items()
        for rule in left:
            is_own = (
                _subject(rule) == "this"
                or (part.kind != "attack" and bool(holder))
                or getattr(getattr(rule, "who", rule), "whose", "") == "you"
            )
            origin = Origin(
                part.name, part.kind, player if is_own else opponent(player), card, holder * is_own
            )
            yield Mark(origin, rule, holder, last=0)


def _subject(rule: Rule) -> str:
    """Which one Pokémon the rule is about, if it is about one."""
    who = rule.who if isinstance(rule, Aura | Trigger) else None
    return who.which if isinstance(who, The) else ""
