"""Instructions about the hand, the deck and the graveyard."""

from collections.abc import Sequence
from typing import Literal

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say, say_n
from judge.engine.kernel.steps import Player, opponent
from judge.engine.palworld import moves, zones
from judge.engine.palworld.abilities import Count, Effect, Match
from judge.engine.palworld.board import ZONE_NAMES, Piece, Zone
from judge.engine.palworld.choices import Search, choose_cards, may
from judge.engine.palworld.game import Scene
from judge.engine.palworld.vocabulary.matches import as_count, some

ANY_NUMBER = 200
Destination = Literal["hand", "base", "base, rested", "deck"]
Rest = Literal["shuffle", "graveyard", "bottom"]
_PURPOSES: dict[Destination, str] = {
    "hand": say("take into the hand"),
    "base": say("deploy"),
    "base, rested": say("deploy rested"),
    "deck": say("put on top of the deck"),
}
_SENDING: dict[Destination, str] = {
    "hand": "take {} into your hand",
    "base": "deploy {}",
    "base, rested": "deploy {}, rested",
    "deck": "put {} back on top of your deck",
}
_LEFT_OVER: dict[Rest, str] = {
    "shuffle": "are shuffled back",
    "graveyard": "go to the graveyard",
    "bottom": "go under the deck",
}


def draw(number: int | Count) -> Effect:
    cards = as_count(number)
    return Effect(f"draw {some(cards.text, None)}", lambda s: zones.draw(s.game, s.player, cards.value(s)))


def mill(cards: int) -> Effect:
    return Effect(
        f"send the top {cards} cards of your deck to the graveyard",
        lambda scene: zones.mill(scene.game, scene.player, cards),
    )


def pick(scene: Scene, player: Player, search: Search, purpose: str) -> list[PalworldCard | None]:
    cards = choose_cards(scene, player, search, purpose)
    scene.chosen = [Piece(card, player, search.zone) for card in cards if card]
    scene.done = len(cards)
    if not cards:
        scene.game.run.note(
            say("Player {player} has chosen no card to {purpose}.", player=player, purpose=purpose),
            "palworld:cr:10.6.3.1.3",
        )
    return cards


def send(scene: Scene, cards: Sequence[PalworldCard | None], origin: Zone, to: Destination) -> None:
    game, player = scene.game, scene.player
    if to in ("hand", "deck"):
        for card in cards:
            zones.move(game, player, card, origin, "hand" if to == "hand" else "deck", "palworld:cr:5.4.1")
    elif cards:
        if origin != "graveyard":
            seen = say(
                "Both players saw cards deployed from Player {player}'s {origin}.",
                player=player,
                origin=ZONE_NAMES[origin],
            )
            game.run.note(
                say("Player {player} shows what is to be deployed.", player=player),
                "palworld:cr:5.15.1",
                seen=seen,
            )
        pieces = [Piece(card, player, origin) for card in cards if card]
        moves.deploy(game, pieces, "palworld:cr:5.15.2", rested=to == "base, rested")


def fetch(
    zone: Zone,
    number: int | Count,
    match: Match | None,
    to: Destination,
    *,
    optional: bool = True,
    different_names: bool = False,
) -> Effect:
    """Takes cards from the hand or the graveyard, or from anywhere in the deck."""
    most = as_count(number)

    def perform(scene: Scene) -> None:
        if zone == "deck":
            seen = say("Player {player} saw their whole deck.", player=scene.player)
            scene.game.run.note(
                say("Player {player} looks through the deck.", player=scene.player),
                "palworld:cr:5.9.1",
                seen=seen,
            )
        search = Search(zone, match, most.value(scene), optional, different_names=different_names)
        send(scene, pick(scene, scene.player, search, _PURPOSES[to]), zone, to)
        if zone == "deck":
            zones.shuffle(scene.game, scene.player)

    amount = "any number of" if number == ANY_NUMBER else f"{'up to ' * optional}{most.text}"
    cards = f"{some(amount, match)}{', no two with one name,' * different_names} from your {zone}"
    return Effect(_SENDING[to].format(cards), perform)


def look(scene: Scene, depth: int, *, revealed: bool) -> int:
    """Returns how many cards there were to see."""
    player = scene.player
    found = zones.count_out(scene.game, player, depth, "palworld:qa:39" if revealed else "palworld:qa:38")
    cards = say_n("the top {count} card", "the top {count} cards", found)
    if revealed:
        text = say("Player {player} reveals {cards} of the deck.", player=player, cards=cards)
        seen = say("Both players saw {cards} of Player {player}'s deck.", cards=cards, player=player)
    else:
        text = say("Player {player} looks at {cards} of the deck.", player=player, cards=cards)
        seen = say("Player {player} saw {cards} of their deck.", player=player, cards=cards)
    scene.game.run.note(text, "palworld:cr:5.8.1", seen=seen)
    return found


def dig(
    depth: int,
    *wants: tuple[int, Match | None],
    to: Destination = "hand",
    rest: Rest = "shuffle",
    revealed: bool = False,
) -> Effect:
    """Takes from the top of the deck at most so many of each kind wanted, or exactly so many of any kind."""

    def perform(scene: Scene) -> None:
        left = look(scene, depth, revealed=revealed)
        for most, match in wants:
            cards = pick(
                scene, scene.player, Search("deck", match, most, match is not None, left), _PURPOSES[to]
            )
            if match and cards and to == "hand" and not revealed:
                scene.game.run.note(
                    say("Player {player} shows what was chosen.", player=scene.player), "palworld:cr:5.9.1.1"
                )
            send(scene, cards, "deck", to)
            left -= len(cards)
        _put_away(scene, left, rest)

    wanted = " and ".join(
        some("any number of" if most == ANY_NUMBER else f"{'up to ' * bool(match)}{most}", match)
        for most, match in wants
    )
    taking = _SENDING[to].format(wanted)
    looking = f"{'turn up' if revealed else 'look through'} your top {depth} cards"
    return Effect(f"{looking} and {taking} (the others {_LEFT_OVER[rest]})", perform)


def _put_away(scene: Scene, left: int, rest: Rest) -> None:
    game, player = scene.game, scene.player
    if rest == "shuffle":
        zones.shuffle(game, player)
    elif rest == "graveyard":
        zones.mill(game, player, left)
    else:
        for card in choose_cards(
            scene, player, Search("deck", None, left, depth=left, key="bottom"), say("put on the bottom next")
        ):
            zones.to_bottom(game, player, card)


def discard_from(scene: Scene, player: Player, search: Search) -> None:
    if search.match is None and not search.optional:
        scene.game.hand_has(player, search.most)
    for card in pick(scene, player, search._replace(key="discard"), say("discard")):
        zones.discard(scene.game, player, card)


def discard(match: Match | None = None, *, optional: bool = False) -> Effect:
    search = Search("hand", match, 1, optional)
    text = f"{'you may ' * optional}discard {some('1', match)}"
    return Effect(text, lambda scene: discard_from(scene, scene.player, search))


OPPONENT_DISCARDS = Effect(
    "the opponent discards a card of their choice",
    lambda scene: discard_from(scene, opponent(scene.player), Search("hand", None, 1)),
)


def refill_hand(size: int) -> Effect:
    return Effect(
        f"draw until you hold {size} cards",
        lambda s: zones.draw(s.game, s.player, size - s.game.hand_size(s.player)),
    )


def opponent_discards_to(size: int) -> Effect:
    def perform(scene: Scene) -> None:
        victim = opponent(scene.player)
        discard_from(scene, victim, Search("hand", None, max(0, scene.game.hand_size(victim) - size)))

    return Effect(f"the opponent discards down to {size} cards", perform)


def may_reveal(match: Match, cards: int = 1) -> Effect:
    def perform(scene: Scene) -> None:
        if shown := pick(scene, scene.player, Search("hand", match, cards, optional=True), say("reveal")):
            names = ", ".join(map(zones.name_of, shown))
            seen = say(
                "Both players saw {names} in Player {player}'s hand.", names=names, player=scene.player
            )
            scene.game.run.note(
                say("Player {player} reveals {names}.", player=scene.player, names=names),
                "palworld:cr:4.2.2",
                seen=seen,
            )

    return Effect(f"you may show {some(str(cards), match)} from your hand", perform)


def turn_up_top(match: Match, *, fitting: Literal["deploy", "hand"], otherwise: Zone) -> Effect:
    """Reveals the top card. Deploying one that fits is optional."""

    def perform(scene: Scene) -> None:
        game, player = scene.game, scene.player
        search = Search("deck", None, 1, depth=look(scene, 1, revealed=True), must_name=True)
        for card in filter(None, choose_cards(scene, player, search, say("reveal"))):
            fits = match.test(scene, Piece(card, player, "deck"))
            if fits and fitting == "deploy" and may(scene, say("deploy {card}", card=card.name)):
                moves.deploy(game, [Piece(card, player, "deck")], "palworld:cr:5.15.2")
            else:
                to: Zone = "hand" if fits else otherwise
                zones.move(game, player, card, "deck", to, "palworld:cr:5.4.1")

    fate = "you may deploy it" if fitting == "deploy" else "it goes to your hand"
    return Effect(
        f"turn up your top card: if it is {match.text}, {fate}; otherwise it goes to your {otherwise}",
        perform,
    )
