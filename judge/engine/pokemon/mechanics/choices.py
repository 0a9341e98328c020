"""Asking what a player chose, and how the coins fell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say, sentences
from judge.engine.kernel.questions import Option, Question, how_many, only_legal, yes_or_no
from judge.engine.kernel.sayings import NO_MORE, NONE, led_by
from judge.engine.kernel.steps import Breach, Player
from judge.engine.pokemon.mechanics import zones
from judge.engine.pokemon.state.board import Cards, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.vocabulary.filters import ANY
from judge.engine.pokemon.vocabulary.terms import Filter

_SIDES = (Option("heads", True, say("Heads")), Option("tails", False, say("Tails")))
_PARTIAL = "pokemon:rules:attack.partial"
UP_TO = "pokemon:ruling:2301"


def agrees(scene: Scene, deed: object) -> bool:
    prompt = say(
        "{effect} has an optional effect: {deed}. Does Player {player} use it?",
        effect=scene.name,
        deed=scene.words(deed),
        player=scene.actor,
    )
    return scene.game.ask(yes_or_no(f"{scene.name} optional", prompt, scene.source))


def number(scene: Scene, what: str, least: int, most: int) -> int:
    question = how_many(
        f"{scene.name} number",
        say("{effect}: how many {what}?", effect=scene.name, what=what),
        scene.source,
        (least, most),
    )
    return scene.game.ask(question)


def up_to(scene: Scene, what: str, most: int) -> int:
    """Only an attack may choose none."""
    bounds = (min(most, int(not scene.attack)), most)
    question = how_many(
        f"{scene.name} number",
        say("{effect}: how many {what}?", effect=scene.name, what=what),
        scene.source,
        bounds,
    )
    none = Option("0", 0, barred=at_least_one(scene) if bounds[0] else None)
    return scene.game.ask(
        replace(question, read_entry=lambda text: none if text == "0" else question.interpret(text))
    )


def at_least_one(scene: Scene) -> Breach:
    return Breach(say("{effect} must choose at least one here.", effect=scene.name), UP_TO)


def coin(game: Game, name: str, source: str) -> bool:
    heads = game.ask(
        Question(f"{name} coin", say("{name}: how did the coin land?", name=name), source, _SIDES)
    )
    game.note(led_by(name, say("the coin is heads.") if heads else say("the coin is tails.")), source)
    return heads


def word(scene: Scene, noun: str, words: Sequence[str]) -> str:
    options = [Option(each, each) for each in dict.fromkeys(words)]
    prompt = say(
        "{effect}: which {noun} does Player {player} choose?",
        effect=scene.name,
        noun=noun,
        player=scene.actor,
    )
    return scene.game.ask(
        Question(f"{scene.name} {noun}", prompt, scene.source, options, presumed=only_legal(options))
    )


def pokemon(
    game: Game,
    key: str,
    prompt: str,
    source: str,
    legal: Sequence[Pokemon],
    *,
    barred: Mapping[str, Breach] | None = None,
    optional: bool = False,
    if_none: Breach | None = None,
    forced: bool = False,
    newcomer: tuple[Player, Callable[[Pokemon], bool]] | None = None,
) -> Pokemon | None:
    """`newcomer` lets the judge name a Benched Pokémon that was not entered. `forced` leaves no choice."""
    options: list[Option[Pokemon | PokemonCard | None]] = [each.option for each in legal]
    options += [
        each.option._replace(barred=barred[each.id])
        for each in game.board.pokemon
        if barred and each.id in barred
    ]
    if optional or (newcomer and not legal):
        options.append(Option("none", None, NONE))
    elif if_none:
        options.append(Option("none", None, NONE, barred=if_none))

    def not_entered(text: str) -> Option[Pokemon | PokemonCard | None]:
        assert newcomer
        card = game.read_pokemon(text)
        fits = newcomer[1](Pokemon("", card, newcomer[0]))
        return Option(
            text,
            card,
            barred=None if fits else Breach(say("{card} cannot be chosen here.", card=card.name), source),
        )

    presumed = options[0] if forced else only_legal(options) if not newcomer else None
    question = Question(
        key,
        prompt,
        source,
        options,
        "card" if newcomer else "",
        not_entered if newcomer else None,
        presumed=presumed,
        owner=newcomer[0] if newcomer else None,
    )
    chosen = game.ask(question)
    return (
        game.enter(chosen, newcomer[0])
        if isinstance(chosen, PokemonCard) and newcomer
        else (chosen if isinstance(chosen, Pokemon) else None)
    )


def card(
    scene: Scene,
    pools: Mapping[Spot, Cards],
    wanted: Filter | str,
    fits: Callable[[Located], bool],
    landing: str,
    *,
    needed: int,
    if_none: Breach | None = None,
    must_name: bool = False,
) -> Located | None:
    """One card out of these piles. `needed` is how many more must be taken if they can be."""
    game, board = scene.game, scene.board
    kind = scene.words(wanted)
    unfit = Breach(say("{effect} can take only {kind} here.", effect=scene.name, kind=kind), scene.source)
    hidden = next((spot for spot, pile in pools.items() if pile.hides_cards), None)
    options: list[Option[Located | None]] = []
    eligible = 0
    for spot, pile in pools.items():
        for each in dict.fromkeys(pile.known):
            legal = fits(Located(spot, each))
            eligible += legal * pile.cards.count(each)
            options.append(_card_option(game, Located(spot, each), len(pools) > 1, None if legal else unfit))
    if not eligible and not hidden:
        return None
    if hidden and not must_name:
        options.append(Option("unknown", Located(hidden, None), say("A card that was not seen")))
    must = needed > 0 and (eligible > 0 or wanted == ANY)
    too_few = if_none or Breach(
        say("{effect} must take as many cards as it can here.", effect=scene.name), _PARTIAL
    )
    options.append(Option("none", None, NO_MORE, barred=too_few if must else None))

    def named(text: str) -> Option[Located | None]:
        found = game.rules.find_card(text)
        spot = next((spot for spot, pile in pools.items() if pile.may_hold(found)), None)
        if spot is None:
            spot = next(iter(pools))
            absent = Breach(
                say("{found} is not in {place}.", found=found.name, place=zones.place_name(board, spot)),
                "pokemon:rules:zones",
            )
            return Option(text, Located(spot, found), barred=absent)
        same = (each for each in pools[spot].known if each.function == found.function)
        located = Located(spot, next(same, found))
        return Option(text, located, barred=None if fits(located) else unfit)

    legal_options = [each for each in options if not each.barred]
    takes_all = must and not hidden and eligible <= needed
    is_forced = len(legal_options) == 1 and not (must_name and hidden)
    where = zones.place_name(board, next(iter(pools))) if len(pools) == 1 else say("the cards in play")
    prompt = say(
        "Which card does Player {player} take from {where}, for {effect}?",
        player=scene.actor,
        where=where,
        effect=scene.name,
    )
    return game.ask(
        Question(
            f"{scene.name} card",
            prompt if wanted == ANY else sentences(prompt, say("It must be {kind}.", kind=kind)),
            scene.source,
            options,
            "card",
            named,
            presumed=legal_options[0] if takes_all or is_forced else None,
            owner=next(iter(pools)).player,
            topic=zones.Picking(tuple(pools), landing),
        )
    )


def _card_option(game: Game, at: Located, say_where: bool, barred: Breach | None) -> Option[Located | None]:
    assert at.card
    written, name = game.rules.write_card(at.card), at.card.name
    aliases = (name, at.card.code, *[name.removesuffix(" Energy")] * at.card.is_basic_energy)
    if not say_where:
        return Option(written, at, name, aliases, barred)
    placed = tuple(f"{alias} on {at.spot.holder}" for alias in aliases)
    label = say("{name} on {place}", name=name, place=zones.place_name(game.board, at.spot))
    return Option(f"{written} on {at.spot.holder}", at, label, (*aliases, *placed), barred)


def same_name(one: str, other: str) -> bool:
    return one == other or fold(one) == fold(other)
