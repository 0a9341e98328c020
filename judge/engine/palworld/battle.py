"""The five steps of a battle (9.3 to 9.7)."""

from functools import partial

from foundation.languages.marking import say
from judge.engine.kernel.steps import Breach, Player, opponent
from judge.engine.palworld import damage, gate, layers, moves, triggers
from judge.engine.palworld.abilities import ASSAULT, STEALTH
from judge.engine.palworld.attacks import Target, cannot_attack, cannot_target
from judge.engine.palworld.board import Battle, Event, Pending, Piece, target_name
from judge.engine.palworld.choices import choose_pieces
from judge.engine.palworld.game import Game
from judge.engine.palworld.quick_step import quick_step
from judge.engine.palworld.timing import check_timing


def battle(game: Game, player: Player, attacker: Piece, target: Target) -> None:
    game.run.require(cannot_attack(attacker, player))
    _read_unmodelled_text(game, attacker, target)
    attacker, target = game.current(attacker), _as_now(game, target)
    game.run.require(cannot_target(game, attacker, target))
    game.run.checked()
    defender = opponent(attacker.player)
    _declare(game, attacker, target)
    for step in (partial(_block, attacker=attacker), quick_step, _damage_step):
        if not _current(game).nullified:
            step(game, defender)
    _end(game, attacker)


def _as_now(game: Game, target: Target) -> Target:
    return game.current(target) if isinstance(target, Piece) else target


def _read_unmodelled_text(game: Game, attacker: Piece, target: Target) -> None:
    """Any card may have Taunt or change a power, and those in the battle may allow what looks illegal."""
    fighters = [piece for piece in (attacker, target) if isinstance(piece, Piece)]
    for piece in game.board.pieces:
        if piece not in fighters:
            moves.resolve_by_hand_if_unmodelled(game, piece)
    unmodelled = [piece for piece in fighters if game.rules.coverage(piece.card).status != "full"]
    if unmodelled and cannot_target(game, game.current(attacker), _as_now(game, target)):
        for piece in unmodelled:
            moves.resolve_by_hand_if_unmodelled(game, piece)


def _current(game: Game) -> Battle:
    assert game.board.battle is not None
    return game.board.battle


def _declare(game: Game, attacker: Piece, target: Target) -> None:
    attacked = target if isinstance(target, Piece) else None
    if attacked and attacked.is_pal and not attacked.rested and layers.has(game, attacker, ASSAULT):
        game.applied(attacker, ASSAULT)
        game.run.note(
            say("{attacker} has Assault, so it may attack a standing Pal.", attacker=attacker),
            "palworld:cr:12.15.2",
        )
    game.run.board = game.board._replace(battle=Battle(attacker.id, attacked.id if attacked else str(target)))
    text = say("{attacker} rests and attacks {target}.", attacker=attacker, target=target_name(target))
    game.run.change(game.board.with_piece(attacker._replace(rested=True)), text, "palworld:cr:9.3.2")
    triggers.emit(game, Event("attacks", game.current(attacker), attacked))
    for piece in filter(None, (attacker, attacked)):
        moves.resolve_by_hand_if_unmodelled(game, piece)
    check_timing(game)


def _block(game: Game, defender: Player, attacker: Piece) -> None:
    stealthy = bool(game.board.piece(attacker.id)) and layers.has(game, attacker, STEALTH)
    if stealthy:
        game.applied(attacker, STEALTH)
        game.run.note(
            say("{attacker} has Stealth, so it cannot be blocked.", attacker=attacker), "palworld:cr:12.11.2"
        )

    def objection(pal: Piece) -> Breach | None:
        if stealthy:
            return Breach(
                say("{pal} cannot block, as {attacker} has Stealth.", pal=pal, attacker=attacker),
                "palworld:cr:12.11.2",
            )
        if pal.id == _current(game).target:
            return Breach(
                say("{pal} is already the target, so it cannot block.", pal=pal), "palworld:cr:9.4.2"
            )
        if pal.rested:
            return Breach(
                say("{pal} is rested, and only a standing Pal can block.", pal=pal), "palworld:cr:9.4.2"
            )
        return gate.barrier(game, "block", pal)

    prompt, pals = (
        say("Which Pal does Player {defender} block with", defender=defender),
        game.board.pals(defender),
    )
    blockers = choose_pieces(game, "block", prompt, "palworld:cr:9.4.2", pals, objection, 1, optional=True)
    for blocker in blockers:
        board = game.board.with_piece(blocker._replace(rested=True))
        board = board._replace(battle=_current(game)._replace(target=blocker.id))
        game.run.change(
            board,
            say("{blocker} rests to block, and becomes the target.", blocker=blocker),
            "palworld:cr:9.4.2.1",
        )
        moves.resolve_by_hand_if_unmodelled(game, blocker)
    if not blockers:
        game.run.note(say("Player {defender} does not block.", defender=defender), "palworld:cr:9.4.2")
    target = game.board.piece(_current(game).target)
    if target and target.is_pal and game.board.piece(attacker.id):
        board = game.board._replace(battle=_current(game)._replace(engaged=True))
        game.run.change(
            board,
            say("{attacker} and {target} are now battle opponents.", attacker=attacker, target=target),
            "palworld:cr:9.4.3",
        )
    check_timing(game)


def _damage_step(game: Game, defender: Player) -> None:
    fight = _current(game)
    attacker, target = game.board.piece(fight.attacker), game.board.piece(fight.target)
    at_player = fight.target in ("A", "B")
    if not attacker or not (target or at_player):
        text = (
            say("The target has left the base, so no battle damage is dealt.")
            if attacker
            else say("The attacker has left the base, so no battle damage is dealt.")
        )
        game.run.note(text, "palworld:cr:9.6.2")
    elif not target:
        _strike(game, attacker, defender if fight.target == defender else attacker.player)
    else:
        _trade_blows(game, attacker, target)
    check_timing(game)


def _strike(game: Game, attacker: Piece, player: Player) -> None:
    strike = layers.explained_value(game, attacker, "strike")
    if strike <= 0:
        game.run.note(
            say("{attacker} has {strike} strike, so it deals no damage.", attacker=attacker, strike=strike),
            "palworld:cr:9.6.3.3.1",
        )
    else:
        damage.deal(game, attacker, player, strike, battle_rule="palworld:cr:9.6.3.3.2")


def _trade_blows(game: Game, attacker: Piece, target: Piece) -> None:
    power, resistance = (layers.explained_value(game, piece, "power") for piece in (attacker, target))
    if target.is_pal:
        damage.deal(game, attacker, target, power, battle_rule="palworld:cr:9.6.3.1")
        damage.deal(game, target, attacker, resistance, battle_rule="palworld:cr:9.6.3.1")
    else:
        damage.deal(game, attacker, target, power, battle_rule="palworld:cr:9.6.3.2")
        game.run.note(
            say("{target} is not a Pal, so it deals no damage back.", target=target), "palworld:cr:9.6.3.2.1"
        )
    for piece, limit in ((game.current(attacker), power), (game.current(target), resistance)):
        if 0 < piece.damage < limit:
            stat = layers.stat_name(piece, "power")
            text = say(
                "{piece} is not defeated: {damage} damage is less than its {limit} {stat}.",
                piece=piece,
                damage=piece.damage,
                limit=limit,
                stat=stat,
            )
            game.run.note(text, "palworld:cr:11.4.1")


def _end(game: Game, attacker: Piece) -> None:
    event = Event("battle ends", attacker)
    triggered: list[Pending] = []
    due = triggers.newly_due(game, event, triggered)
    while True:
        triggers.announce(game, due)
        triggered += [pending for pending, _ in due]
        check_timing(game)
        if not (due := triggers.newly_due(game, event, triggered)):
            break
    game.run.change(game.board._replace(battle=None), say("The battle ends."), "palworld:cr:9.7.4")
