"""Dealing damage: replacement effects first, then to a card, or to a player by a Damage Check."""

from cards.catalogue.palworld import PalworldCard
from judge.engine.kernel.questions import Option, Question, only_legal
from judge.engine.kernel.steps import Player
from judge.engine.palworld import layers, zones
from judge.engine.palworld.abilities import DamageChange
from judge.engine.palworld.board import Piece
from judge.engine.palworld.game import Game, Scene

Turned = tuple[PalworldCard | None, bool]
_UNNAMED: tuple[Option[Turned], ...] = (
    Option("not lucky", (None, False), "No lucky icon"),
    Option("lucky", (None, True), "Lucky icon"),
)


def deal(game: Game, dealer: Piece, target: Piece | Player, amount: int, *, battle_rule: str = "") -> None:
    """`battle_rule` is the rule that deals it, where it is battle damage."""
    name = target if isinstance(target, Piece) else f"Player {target}"
    if amount <= 0:
        game.run.note(f"{dealer} deals no damage to {name}: the amount is {amount}.", "palworld:cr:1.3.2.2")
        return
    amount = _replaced(game, dealer, target, amount, battle=bool(battle_rule))
    text = f"{dealer} deals {amount} damage to {name}"
    if isinstance(target, Piece):
        hit = game.current(target)
        total = f", which now has {hit.damage + amount}" if hit.damage else ""
        board = game.board.with_piece(hit._replace(damage=hit.damage + amount))
        game.run.change(board, f"{text}{total}.", battle_rule or "palworld:cr:5.14.1")
    else:
        game.run.note(f"{text}, who makes a Damage Check.", battle_rule or "palworld:cr:5.14.2")
        _damage_check(game, target, amount)


def _replaced(game: Game, dealer: Piece, target: Piece | Player, amount: int, *, battle: bool) -> int:
    to_pal = isinstance(target, Piece) and target.is_pal
    waiting = [
        (change, holder)
        for change, holder, _ in layers.in_force(game, DamageChange)
        if change.battle == battle
        and (to_pal or not change.only_to_pals)
        and change.dealer.test(Scene(game, holder), dealer)
    ]
    while waiting:
        different = {change: (change, holder) for change, holder in reversed(waiting)}.values()
        options = [Option(holder.card.name, (change, holder), change.name) for change, holder in different]
        prompt = "Which replacement effect does the player taking the damage apply first?"
        question = Question(
            "replacement", prompt, "palworld:cr:10.11.2", options, presumed=only_legal(options)
        )
        change, holder = game.run.ask(question)
        waiting.remove((change, holder))
        game.applied(holder, change)
        before, amount = amount, change.change(amount)
        game.run.note(f"{holder} replaces {before} damage with {amount}.", "palworld:cr:10.11.1")
    return amount


def _damage_check(game: Game, player: Player, amount: int) -> None:
    for turned in range(1, amount + 1):
        if game.board.side(player).deck.is_empty:
            game.run.note(f"Player {player}'s deck has run out, so the check stops.", "palworld:cr:11.2.2.3")
            break
        if _turn_over(game, player, turned, amount):
            text = f"The lucky icon cancels all {amount} damage: Player {player} loses no life."
            game.run.note(text, "palworld:cr:11.2.2.2")
            return
    life = game.life(player) - amount
    text = f"No lucky icon appeared, so Player {player} loses {amount} life, leaving {life}."
    game.set_side(player, game.board.side(player)._replace(life=life), text, "palworld:cr:11.2.2.3")


def _turn_over(game: Game, player: Player, turned: int, amount: int) -> bool:
    zones.count_out(game, player, 1)
    deck = game.board.side(player).deck
    card = deck.cards[0]

    def named(text: str) -> Option[Turned]:
        found = game.rules.find_card(text)
        return Option(found.name, (found, found.lucky))

    if card:
        lucky = card.lucky
    else:
        prompt = f"Damage Check, card {turned} of {amount}: what does Player {player} turn over?"
        question = Question(
            "damage check", prompt, "palworld:cr:11.2.2.1", _UNNAMED, "card", named, owner=player
        )
        card, lucky = game.run.ask(question)
        deck = deck.naming(card) if card else deck
    board = game.board.with_pile(player, "deck", deck.without(card))
    text = (
        f"Damage Check {turned} of {amount}: Player {player} puts {zones.name_of(card)} into the graveyard, "
        f"{'with a' if lucky else 'with no'} lucky icon."
    )
    seen = f"Both players saw cards from Player {player}'s deck in a Damage Check."
    game.run.change(board.adding(player, "graveyard", card), text, "palworld:cr:11.2.2.1", seen=seen)
    return lucky
