"""The engine's action for the line that starts a beat."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import PLAYERS, opponent
from judge.engine.pokemon.actions import phrases
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Name
from judge.engine.pokemon.live.position import named
from judge.engine.pokemon.live.printings import moves_of
from judge.engine.pokemon.live.trusting import Truster
from judge.engine.pokemon.state.board import Board, Pokemon
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.stand_ins import is_stand_in
from judge.engine.pokemon.vocabulary.attacks import Copy, CopySupporter
from judge.engine.pokemon.vocabulary.forms import terms_in


class Head(NamedTuple):
    text: str = ""
    """Empty where the engine has nothing to play."""
    unmodelled: str = ""
    user: Pokemon | None = None
    """The Pokémon that acts, or that is evolved or attached to."""
    varies: bool = False
    """Whether it is an attack whose own text shapes its damage."""
    copies: bool = False


def premises(context: Context, beat: Beat, chooser: Chooser, truster: Truster) -> Iterator[str]:
    """Changes that make true what the line takes for granted."""
    head, player = beat.head, beat.player
    if chooser.board.turn != player:
        yield f"judge sets turn to {player}"
    if beat.is_attack or head.kind == "retreated":
        yield from truster.make_active(player, head.subject)
    if head.is_hit and not named(chooser.board, opponent(player), head.target):
        yield from truster.make_active(opponent(player), head.target)
    if head.kind in ("attached", "evolved"):
        if head.place == "active":
            yield from truster.make_active(player, head.target)
        elif not named(chooser.board, player, head.target):
            yield from truster.bench(player, head.target)
    if head.kind == "used":
        yield from _user(context, beat, chooser, truster)
    # The engine asks nothing about a card that was put on top of a deck, even one that it cannot name.
    if beat.is_attack and any(
        each.cards and each.place in ("discard", "") for each in beat.of("moved", "revealed")
    ):
        yield from (
            f"forget the order of {each} deck" for each in PLAYERS if chooser.board.side(each).ordered
        )


def _user(context: Context, beat: Beat, chooser: Chooser, truster: Truster) -> Iterator[str]:
    """The Pokémon is in play, and is a printing that has the move."""
    head, player = beat.head, beat.player
    if not beat.is_attack and not named(chooser.board, player, head.subject):
        part = context.part(context.printings.pokemon(player, head.subject), head.word)
        if not (part and part.has("is used from the hand")):
            yield from truster.bench(player, head.subject)
    twins = named(chooser.board, player, head.subject, "active" * beat.is_attack)
    others = context.printings.candidates(player, head.subject)
    fitting = [each for each in others if fold(head.word) in moves_of(each)]
    if twins and fitting and not any(fold(head.word) in moves_of(each.card) for each in twins):
        yield f"read {chooser.one_of(twins, '').id} as {context.rules.write_card(fitting[0])}"


def read(context: Context, beat: Beat, chooser: Chooser) -> Head:
    head, player, board = beat.head, beat.player, chooser.board
    if head.kind == "turn":
        return Head(phrases.DRAW.write(player=player) if board.draw_due and beat.of("moved") else "")
    if head.kind == "used":
        return (
            _attack(context, beat, board)
            if beat.is_attack
            else _ability(context, beat, chooser, head.subject, head.word)
        )
    if head.kind == "retreated":
        coming = [
            twins for each in beat.of("active")[:1] if (twins := named(board, player, each.target, "bench"))
        ]
        if not coming:
            return Head("", "The log shows no Benched Pokémon coming up")
        return Head(
            phrases.RETREAT.write(player=player, piece=chooser.one_of(coming[0], "active").option.value)
        )
    if not head.cards:
        return Head("", "The log does not name the card")
    if head.kind in ("attached", "evolved"):
        twins = named(board, player, head.target, head.place) or named(board, player, head.target)
        if not twins:
            return Head("", f"No {head.target.text} is known to be in play")
        target = chooser.one_of(twins, head.kind)
        card = _from_hand(context, beat, board, "Energy" if head.kind == "attached" else "Pokémon")
        phrase = phrases.ATTACH if head.kind == "attached" else phrases.EVOLVE
        text = phrase.write(player=player, card=context.rules.write_card(card), piece=target.option.value)
        return Head(text, _unlisted(card) or _unmodelled_on_arrival(context, beat, card), target)
    return _play(context, beat, chooser)


def _play(context: Context, beat: Beat, chooser: Chooser) -> Head:
    head, player, board = beat.head, beat.player, chooser.board
    what = {"": "Item", "stadium": "Stadium"}.get(head.place, "Pokémon")
    card = _from_hand(context, beat, board, what)
    script = context.script(card)
    if head.kind == "played" and board.stadium and fold(board.stadium.card.name) == head.cards[0].key:
        return Head(phrases.STADIUM.write(player=player), _unmodelled(context.script(board.stadium.card).own))
    if head.kind == "played" and card.is_pokemon:
        return _ability(context, beat, chooser, head.cards[0], "")
    if head.kind == "played" and script.is_fossil and (fossils := named(board, player, head.cards[0])):
        return Head(phrases.FOSSIL.write(player=player, piece=chooser.one_of(fossils, "").option.value))
    text = phrases.PLAY.write(player=player, card=context.rules.write_card(card))
    unmodelled = (
        _unmodelled(script.own) if head.kind == "played" else _unmodelled_on_arrival(context, beat, card)
    )
    return Head(text, _unlisted(card) or unmodelled)


def _from_hand(context: Context, beat: Beat, board: Board, what: str) -> PokemonCard:
    name, printings = beat.head.cards[0], context.printings
    held = (card for card in board.side(beat.player).hand.known if fold(card.name) == name.key)
    usual = (
        printings.pokemon(beat.player, name) if what == "Pokémon" else printings.card(beat.player, name, what)
    )
    return usual if name.live_id or is_stand_in(usual) else next(held, usual)


def _attack(context: Context, beat: Beat, board: Board) -> Head:
    attacker, name = board.active(beat.player), beat.head.word
    cards = [attacker.card, *attacker.tools, *attacker.underneath] if attacker else []
    cards += [each.card for each in board.bench(beat.player)]
    moves = (
        move for card in cards for move in context.script(card).moves if fold(move.attack.name) == fold(name)
    )
    move = next(moves, None)
    if move is None or move.part.reading is None:
        return Head("", f"{name} is not modelled", attacker)
    text = phrases.ATTACK.write(player=beat.player, attack=move.attack.name)
    return Head(
        text, "", attacker, not move.attack.damage.isdigit(), bool(terms_in(move.part, Copy, CopySupporter))
    )


def _ability(context: Context, beat: Beat, chooser: Chooser, user: Name, name: str) -> Head:
    """Live gives no name for an Ability that takes its Pokémon out of play, or that works from the hand."""

    def part_of(card: PokemonCard) -> Part | None:
        return next(
            (each for each in context.script(card).abilities if fold(name) in ("", fold(each.name))), None
        )

    player = beat.player
    card = context.printings.pokemon(player, user)
    if (part := part_of(card)) and part.has("is used from the hand"):
        return Head(
            phrases.FROM_HAND.write(player=player, card=context.rules.write_card(card), ability=part.name)
        )
    twins = [each for each in named(chooser.board, player, user) if part_of(each.card)]
    if not twins:
        return Head("", f"{name or user.text} is not modelled")
    spent = {
        deed.pokemon.id
        for deed in chooser.board.past
        if deed.pokemon and (deed.turn, deed.what) == (chooser.board.clock, "used")
    }
    pokemon = chooser.one_of([each for each in twins if each.id not in spent] or twins, "")
    part = part_of(pokemon.card)
    assert part
    if part.reading is None:
        return Head("", _unmodelled(part), pokemon)
    return Head(
        phrases.ABILITY.write(player=player, piece=pokemon.option.value, ability=part.name), "", pokemon
    )


def unmodelled_follower(context: Context, beat: Beat) -> str:
    """Unmodelled text that the log says took effect in this beat."""
    for event in beat.events[1:]:
        if event.kind == "unread":
            return f"line {event.line} could not be read"
        if (
            event.kind == "activated"
            and context.script(context.printings.card(beat.player, event.cards[0])).unmodelled_in_play
        ):
            return f"{event.cards[0].text} is not modelled"
        if event.maybe:
            return f"the Ability on line {event.line} could be any of several"
        if event.kind == "used":
            part = context.part(context.printings.pokemon(event.player, event.subject), event.word)
            if part is None or part.reading is None:
                return f"{event.word} is not modelled"
    return ""


def _unmodelled(part: Part) -> str:
    return f"{part.name} is not modelled" if part.reading is None else ""


def _unmodelled_on_arrival(context: Context, beat: Beat, card: PokemonCard) -> str:
    closing = min((each.line for each in beat.of("end", "checkup")), default=beat.events[-1].line + 1)
    results = [each for each in beat.events if each.nested and each.line < closing]
    of_stadiums = [
        each
        for each in results
        if each.cards and context.printings.card("A", each.cards[0]).kind == "Stadium"
    ]
    return _unmodelled(context.script(card).own) if len(results) > len(of_stadiums) else ""


def _unlisted(card: PokemonCard) -> str:
    return f"{card.name} is not in the catalogue" if is_stand_in(card) else ""
