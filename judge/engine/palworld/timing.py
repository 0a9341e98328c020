"""Check timing: rule actions until there are none, then one waiting ability, and round again (10.5.3)."""

from collections import Counter
from collections.abc import Iterator

from foundation.languages.marking import say, say_n, term
from judge.engine.kernel.questions import Option, Question, only_legal
from judge.engine.kernel.sayings import led_by, won_by
from judge.engine.kernel.steps import PLAYERS, Breach, Player, opponent
from judge.engine.palworld import layers, moves, triggers
from judge.engine.palworld.abilities import LEGENDARY, auto_of
from judge.engine.palworld.board import PAL_LIMIT, Board, Pending, Piece
from judge.engine.palworld.choices import choose_pieces
from judge.engine.palworld.game import Game, Scene
from judge.engine.palworld.moves import Departure
from judge.engine.palworld.readings import EQUAL_DAMAGE

_LONG_CHAIN = 20
_DRAW = term("result", "Draw")
_MISSED = Breach(
    say("A waiting automatic ability was missed. Only an optional part of one can be declined."),
    "palworld:cr:10.8.3.1",
)
_REMEMBERED = (
    Option("resolved", True, say("Yes")),
    Option("missed", False, say("It was missed"), barred=_MISSED),
)


def check_timing(game: Game) -> None:
    earlier: list[tuple[Board, int]] = []
    while True:
        while _rule_actions(game):
            pass
        if not game.board.pending:
            return
        earlier.append((game.board, sum(decision.recorded for decision in game.run.decisions)))
        if len(earlier) > _LONG_CHAIN and earlier[-1] in earlier[-_LONG_CHAIN:-1]:
            text = say(
                "The same position has come round with no choice for either player, so the game is a draw."
            )
            game.end(_DRAW, text, "palworld:cr:13.1.1.1")
        _resolve(game, _next_ability(game))


def _rule_actions(game: Game) -> bool:
    """Finds them all on one board, then performs them together (11.1.2.4). Returns whether there were any."""
    _losses(game)
    players = (game.board.turn, opponent(game.board.turn))
    departures = list(_lethal_damage(game))
    for player in players:
        departures += _overload(game, player)
        departures += _duplicate_legendaries(game, player)
    orphaned = [player for player in players if game.board.side(player).orphans]
    for player in orphaned:
        _orphans(game, player)
    if departures:
        moves.leave(game, departures)
    return bool(departures or orphaned)


def _losses(game: Game) -> None:
    losers = []
    for player in PLAYERS:
        side = game.board.side(player)
        if side.life is not None and side.life <= 0:
            game.run.note(
                say("Player {player} has no life left, and loses.", player=player), "palworld:cr:11.3.1"
            )
            losers.append(player)
        elif side.deck.is_empty:
            game.run.note(
                say("Player {player} has no cards in the deck, and loses.", player=player),
                "palworld:cr:11.3.2",
            )
            losers.append(player)
    if len(losers) == len(PLAYERS):
        game.end(_DRAW, say("Both players lose at once, so the game is a draw."), "palworld:cr:1.2.2")
    if losers:
        winner = opponent(losers[0])
        game.end(won_by(winner), say("Player {winner} wins the game.", winner=winner), "palworld:cr:1.2.1")


def _lethal_damage(game: Game) -> Iterator[Departure]:
    for piece in game.board.pieces:
        if piece.damage > 0 and piece.card.kind != "Gear":
            limit = layers.value(game, piece, "power")
            if piece.damage > limit or (piece.damage == limit and game.run.takes_usual(EQUAL_DAMAGE)):
                reason = say(
                    "it has {damage} damage and {limit} {stat}",
                    damage=piece.damage,
                    limit=limit,
                    stat=layers.stat_name(piece, "power"),
                )
                yield Departure(piece, "graveyard", "palworld:cr:11.4.1", reason)


def _overload(game: Game, player: Player) -> list[Departure]:
    pals = game.board.pals(player)
    if len(pals) <= PAL_LIMIT:
        return []
    newest = [pal for pal in pals if pal.arrival == pals[-1].arrival]
    older = [pal for pal in pals if pal.arrival != pals[-1].arrival]

    def objection(pal: Piece) -> Breach | None:
        if pal in newest and len(newest) <= PAL_LIMIT:
            return Breach(
                say("{pal} arrived last, so it stays and an older Pal goes.", pal=pal), "palworld:cr:11.5.1.1"
            )
        return None

    going, among = (older, newest) if len(newest) > PAL_LIMIT else ([], pals)
    prompt = say(
        "Player {player} has {number} Pals. Which goes to the graveyard", player=player, number=len(pals)
    )
    excess = len(among) - PAL_LIMIT
    going += choose_pieces(game, "pal limit", prompt, "palworld:cr:11.5.1", among, objection, excess)
    reason = say("a base holds only {most} Pals", most=PAL_LIMIT)
    return [Departure(pal, "graveyard", "palworld:cr:11.5.1.3", reason) for pal in going]


def _duplicate_legendaries(game: Game, player: Player) -> Iterator[Departure]:
    names = [name for pal in game.board.pals(player) for name in pal.names]
    if len(set(names)) == len(names):
        return  # nearly always, and much cheaper than working out who is Legendary
    legendaries = list({piece.id: piece for piece in layers.holders(game, LEGENDARY, player)}.values())
    while len(legendaries) > 1:
        first = legendaries[0]
        namesakes = [piece for piece in legendaries if set(piece.names) & set(first.names)]
        legendaries = [piece for piece in legendaries if piece not in namesakes]
        if len(namesakes) > 1:
            game.applied(first, LEGENDARY)
            prompt = say("Player {player} has Legendary cards of one name. Which stays", player=player)
            kept = choose_pieces(
                game, "legendary", prompt, "palworld:cr:11.7.1", namesakes, lambda _: None, 1
            )
            for piece in namesakes:
                if piece not in kept:
                    yield Departure(
                        piece, "graveyard", "palworld:cr:11.7.1", say("only one such Legendary stays")
                    )


def _orphans(game: Game, player: Player) -> None:
    side = game.board.side(player)
    graveyard = side.graveyard.on_top(*side.orphans)
    text = say_n(
        "Player {player} puts {count} set card left alone into the graveyard.",
        "Player {player} puts {count} set cards left alone into the graveyard.",
        len(side.orphans),
        player=player,
    )
    seen = say("Both players saw Player {player}'s face-down set cards.", player=player)
    game.set_side(player, side._replace(orphans=(), graveyard=graveyard), text, "palworld:cr:11.6.1", seen)


def _next_ability(game: Game) -> Pending:
    turn_player_waits = any(pending.holder.player == game.board.turn for pending in game.board.pending)
    player = game.board.turn if turn_player_waits else opponent(game.board.turn)
    out_of_order = Breach(
        say("The turn player's waiting abilities all resolve first."), "palworld:cr:10.5.3.2"
    )
    options: list[Option[Pending]] = []
    repeats: Counter[str] = Counter()
    for pending in game.board.pending:
        if any(option.meaning == pending for option in options):
            continue
        holder, name, cause = pending.holder, pending.ability.name, pending.event.subject
        value = f"{holder.id} {holder.card.main_name} / {name}".strip()
        repeats[value] += 1
        ability = triggers.describe(auto_of(pending))
        options.append(
            Option(
                value if repeats[value] == 1 else f"{value} {repeats[value]}",
                pending,
                say("{holder}: {ability}, for {cause}", holder=holder, ability=ability, cause=cause)
                if cause and cause.id != holder.id
                else led_by(str(holder), ability),
                (holder.id, holder.card.main_name, name, f"{holder.card.main_name} / {name}"),
                None if holder.player == player else out_of_order,
            )
        )
    if len(options) == 1:
        return options[0].meaning
    prompt = say("Which waiting ability does Player {player} resolve next?", player=player)
    source = "palworld:cr:10.5.3.2" if turn_player_waits else "palworld:cr:10.5.3.3"
    return game.run.ask(Question("next ability", prompt, source, options, presumed=only_legal(options)))


def _resolve(game: Game, pending: Pending) -> None:
    waiting = list(game.board.pending)
    waiting.remove(pending)
    holder = game.current(pending.holder)
    source = "palworld:cr:10.5.3.2" if holder.player == game.board.turn else "palworld:cr:10.5.3.3"
    prompt = say("Was {holder}: {ability} resolved?", holder=holder, ability=pending.ability.name)
    key = f"{holder.card.main_name} trigger"
    if not game.run.ask(Question(key, prompt, "palworld:cr:10.8.3.1", _REMEMBERED, presumed=_REMEMBERED[0])):
        text = say("{holder}: {ability} is passed over.", holder=holder, ability=pending.ability.name)
        game.run.change(game.board._replace(pending=tuple(waiting)), text, "palworld:penalty:3.4")
        return
    text = say(
        "Player {player} resolves {holder}: {ability}.",
        player=holder.player,
        holder=holder,
        ability=pending.ability.name,
    )
    game.run.change(game.board._replace(pending=tuple(waiting)), text, source)
    game.applied(holder, pending.ability)
    auto_of(pending).effect.perform(Scene(game, holder, pending.event, pending.x, pending.ability.name))
