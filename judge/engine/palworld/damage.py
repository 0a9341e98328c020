"""Dealing damage: replacement effects first, then to a card, or to a player by a Damage Check."""

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, only_legal
from judge.engine.kernel.steps import Player
from judge.engine.palworld import layers, zones
from judge.engine.palworld.abilities import DamageChange
from judge.engine.palworld.board import Piece, target_name
from judge.engine.palworld.game import Game, Scene

Turned = tuple[PalworldCard | None, bool]
_UNNAMED: tuple[Option[Turned], ...] = (
    Option("not lucky", (None, False), say("No lucky icon")),
    Option("lucky", (None, True), say("Lucky icon")),
)


def deal(game: Game, dealer: Piece, target: Piece | Player, amount: int, *, battle_rule: str = "") -> None:
    """`battle_rule` is the rule that deals it, where it is battle damage."""
    if amount <= 0:
        game.run.note(
            say(
                "{dealer} deals no damage to {target}: the amount is {amount}.",
                dealer=dealer,
                target=target_name(target),
                amount=amount,
            ),
            "palworld:cr:1.3.2.2",
        )
        return
    amount = _replaced(game, dealer, target, amount, battle=bool(battle_rule))
    if isinstance(target, Piece):
        hit = game.current(target)
        total = hit.damage + amount
        text = (
            say(
                "{dealer} deals {amount} damage to {target}, which now has {total}.",
                dealer=dealer,
                amount=amount,
                target=target,
                total=total,
            )
            if hit.damage
            else say(
                "{dealer} deals {amount} damage to {target}.", dealer=dealer, amount=amount, target=target
            )
        )
        board = game.board.with_piece(hit._replace(damage=total))
        game.run.change(board, text, battle_rule or "palworld:cr:5.14.1")
    else:
        game.run.note(
            say(
                "{dealer} deals {amount} damage to Player {target}, who makes a Damage Check.",
                dealer=dealer,
                amount=amount,
                target=target,
            ),
            battle_rule or "palworld:cr:5.14.2",
        )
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
        prompt = say("Which replacement effect does the player taking the damage apply first?")
        question = Question(
            "replacement", prompt, "palworld:cr:10.11.2", options, presumed=only_legal(options)
        )
        change, holder = game.run.ask(question)
        waiting.remove((change, holder))
        game.applied(holder, change)
        before, amount = amount, change.change(amount)
        game.run.note(
            say(
                "{holder} replaces {before} damage with {amount}.",
                holder=holder,
                before=before,
                amount=amount,
            ),
            "palworld:cr:10.11.1",
        )
    return amount


def _damage_check(game: Game, player: Player, amount: int) -> None:
    for turned in range(1, amount + 1):
        if game.board.side(player).deck.is_empty:
            game.run.note(
                say("Player {player}'s deck has run out, so the check stops.", player=player),
                "palworld:cr:11.2.2.3",
            )
            break
        if _turn_over(game, player, turned, amount):
            text = say(
                "The lucky icon cancels all {amount} damage: Player {player} loses no life.",
                amount=amount,
                player=player,
            )
            game.run.note(text, "palworld:cr:11.2.2.2")
            return
    life = game.life(player) - amount
    text = say(
        "No lucky icon appeared, so Player {player} loses {amount} life, leaving {life}.",
        player=player,
        amount=amount,
        life=life,
    )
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
        prompt = say(
            "Damage Check, card {turned} of {amount}: what does Player {player} turn over?",
            turned=turned,
            amount=amount,
            player=player,
        )
        question = Question(
            "damage check", prompt, "palworld:cr:11.2.2.1", _UNNAMED, "card", named, owner=player
        )
        card, lucky = game.run.ask(question)
        deck = deck.naming(card) if card else deck
    board = game.board.with_pile(player, "deck", deck.without(card))
    text = (
        say(
            "Damage Check {turned} of {amount}: Player {player} puts {card} into the graveyard, with "
            "a lucky icon.",
            turned=turned,
            amount=amount,
            player=player,
            card=zones.name_of(card),
        )
        if lucky
        else say(
            "Damage Check {turned} of {amount}: Player {player} puts {card} into the graveyard, with "
            "no lucky icon.",
            turned=turned,
            amount=amount,
            player=player,
            card=zones.name_of(card),
        )
    )
    seen = say("Both players saw cards from Player {player}'s deck in a Damage Check.", player=player)
    game.run.change(board.adding(player, "graveyard", card), text, "palworld:cr:11.2.2.1", seen=seen)
    return lucky
