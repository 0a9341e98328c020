"""Pokémon arriving, moving, evolving and leaving."""

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import one_of, say
from judge.engine.kernel.questions import Option, Question, which_player, yes_or_no
from judge.engine.kernel.sayings import led_by
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics import standing, triggers, zones
from judge.engine.pokemon.state.board import Board, Pokemon, Stadium
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Located, Spot
from judge.engine.pokemon.vocabulary.traits import KeepsCondition

_STADIUM = "pokemon:rules:trainers.stadium"


def bench(game: Game, spot: Spot, card: PokemonCard, cause: str) -> Pokemon:
    board = zones.remove(game.board, spot, card).adding(card, spot.player)
    new = board.pokemon[-1]
    game.run.change(
        board,
        led_by(cause, say("{new} goes on Player {player}'s Bench.", new=new, player=new.player)),
        "pokemon:rules:bench",
    )
    game.record(new.player, "entered play", new)
    triggers.announce(game, "is put on the Bench", Happening(new))
    return new


def attach(game: Game, located: Located, target: Pokemon, cause: str, source: str) -> None:
    spot, card = located
    origin = zones.place_name(game.board, spot)
    board = zones.remove(game.board, spot, card)
    holder = board.get(target.id) or target
    if card and card.category != "Energy":
        holder = holder._replace(tools=(*holder.tools, card))
    else:
        holder = holder._replace(
            energy=holder.energy.on_top(card)._replace(cards=(*holder.energy.cards, card))
        )
    text = led_by(
        cause,
        say(
            "{card} from {origin} is attached to {holder}.",
            card=zones.names([card]),
            origin=origin,
            holder=holder,
        ),
    )
    game.run.change(board.with_pokemon(holder), text, source)
    if spot.zone == "hand" and (card is None or card.category == "Energy"):
        triggers.announce(game, "gets Energy from the hand", Happening(holder, card=card))


def make_active(game: Game, newcomer: Pokemon, text: str, source: str) -> None:
    """The Active Pokémon, if there is one, goes to the Bench."""
    leaver, stamp = game.board.active(newcomer.player), game.board.next_stamp
    board = game.board.with_pokemon(game.now(newcomer)._replace(active=True, stamp=stamp))
    if leaver:
        board = board.with_pokemon(leaver._replace(active=False, stamp=stamp))
    game.run.change(board, text, source)
    game.record(newcomer.player, "became Active", game.now(newcomer))
    if leaver:
        _clear(game, leaver, say("going to the Bench"), "pokemon:rules:retreat.effects")
        triggers.announce(game, "moves to the Bench", Happening(game.now(leaver)))
    triggers.announce(game, "moves to the Active Spot", Happening(game.now(newcomer)))


def is_new(game: Game, pokemon: Pokemon) -> bool:
    """Whether it came into play, or evolved, this turn."""
    deeds = game.deeds("entered play") + game.deeds("evolved")
    prompt = say("Did {pokemon} come into play or evolve this turn?", pokemon=pokemon)
    seen = any(deed.pokemon and deed.pokemon.id == pokemon.id for deed in deeds)
    return seen or bool(game.recall(yes_or_no(f"{pokemon.id} is new", prompt, "pokemon:rules:evolution")))


def evolve(game: Game, spot: Spot, card: PokemonCard, target: Pokemon, cause: str) -> Pokemon:
    old, kept = game.now(target), _kept_conditions(game, target)
    new = old._replace(card=card, underneath=(old.card, *old.underneath), stamp=game.board.next_stamp)
    board = zones.remove(game.board, spot, card).with_pokemon(new)
    source = "pokemon:rules:evolution.by-effect" if cause else "pokemon:rules:evolution"
    game.run.change(board, led_by(cause, say("{old} evolves into {card}.", old=old, card=card.name)), source)
    _clear(game, new, say("evolving"), "pokemon:rules:evolution.effects", kept)
    _forget_uses(game, new)
    game.record(new.player, "evolved", new, old.card)
    if spot.zone == "hand":
        triggers.announce(game, "evolves from the hand", Happening(game.now(new), card=card))
    return game.now(new)


def devolve(game: Game, target: Pokemon, landing: zones.Landing, cause: str) -> None:
    old, kept, source = game.now(target), _kept_conditions(game, target), "pokemon:rules:evolution.devolve"
    new = old._replace(card=old.underneath[0], underneath=old.underneath[1:], stamp=game.board.next_stamp)
    board = zones.put(game.board.with_pokemon(new), old.player, landing, [old.card])
    text = say(
        "{old} devolves into {stage}, and {card} goes {where}.",
        old=old,
        stage=new.card.name,
        card=old.card.name,
        where=zones.LANDINGS[landing],
    )
    game.run.change(board, led_by(cause, text), source)
    _clear(game, new, say("devolving"), source, kept)
    _forget_uses(game, new)
    game.record(new.player, "entered play", new)


def stages_beneath(game: Game, pokemon: Pokemon) -> int:
    while not (lowest := (pokemon.card, *pokemon.underneath)[-1]).is_basic_pokemon and lowest.is_pokemon:
        if pokemon.underneath and pokemon.stamp:
            break
        question = Question(
            f"{pokemon.id} underneath",
            say("Which card lies under {lowest} on {pokemon}?", lowest=lowest.name, pokemon=pokemon),
            "pokemon:rules:evolution.devolve",
            entry="card",
            read_entry=lambda text: Option(text, game.read_pokemon(text)),
            owner=pokemon.player,
        )
        pokemon = pokemon._replace(underneath=(*pokemon.underneath, game.ask(question)))
        game.learn(game.board.with_pokemon(pokemon))
    return len(pokemon.underneath)


def leaving(board: Board, gone: Pokemon, landing: zones.Landing, attached_to: zones.Landing) -> Board:
    board = zones.put(board, gone.player, attached_to, gone.attached) if gone.attached else board
    board = zones.put(board, gone.player, landing, (gone.card, *gone.underneath))
    return board._replace(
        pokemon=tuple(each for each in board.pokemon if each.id != gone.id),
        marks=tuple(mark for mark in board.marks if mark.on != gone.id),
    )


def stadium_owner(game: Game) -> Player:
    stadium = game.board.stadium
    assert stadium
    if stadium.owner:
        return stadium.owner
    owner = game.ask(
        which_player("Stadium owner", say("Who played {card}?", card=stadium.card.name), _STADIUM)
    )
    game.learn(game.board._replace(stadium=stadium._replace(owner=owner)))
    return owner


def stadium_source(stadium: Stadium) -> str:
    return _STADIUM if len(stadium.cards) == 1 else "pokemon:rules:trainers.two-part-stadium"


def discard_stadium(game: Game, cause: str) -> None:
    if stadium := game.board.stadium:
        owner = stadium_owner(game)
        board = zones.put(game.board, owner, "discard", stadium.cards)._replace(stadium=None)
        text = say("{card} goes to Player {owner}'s discard pile.", card=stadium.card.name, owner=owner)
        game.run.change(board, led_by(cause, text), stadium_source(stadium))
        game.last_stadium_owner = owner


def _kept_conditions(game: Game, pokemon: Pokemon) -> set[str]:
    return {trait.condition for _, trait in standing.traits(game, game.now(pokemon), KeepsCondition)}


def _forget_uses(game: Game, pokemon: Pokemon) -> None:
    """A new stage has not used its Ability, though a limit on the Ability's name still counts the use."""
    past = tuple(
        deed._replace(pokemon=None)
        if deed.what == "used" and deed.pokemon and deed.pokemon.id == pokemon.id
        else deed
        for deed in game.board.past
    )
    game.learn(game.board._replace(past=past))


def _clear(game: Game, pokemon: Pokemon, cause: str, source: str, kept: set[str] | None = None) -> None:
    pokemon = game.now(pokemon)
    ended = [mark for mark in game.board.marks if mark.on == pokemon.id and mark.origin.kind == "attack"]
    cured = [each for each in pokemon.conditions if each not in (kept or ())]
    if ended or cured:
        left = tuple(each for each in pokemon.conditions if each not in cured)
        board = game.board._replace(marks=tuple(mark for mark in game.board.marks if mark not in ended))
        what = one_of(
            [*cured, *dict.fromkeys(say("affected by {effect}", effect=mark.origin.name) for mark in ended)]
        )
        game.run.change(
            board.with_pokemon(pokemon._replace(conditions=left)),
            say("After {cause}, {pokemon} is no longer {what}.", cause=cause, pokemon=pokemon, what=what),
            source,
        )
