"""Playing Pokémon and attaching cards from the hand."""

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Reading, yes_or_no
from judge.engine.kernel.sayings import not_in_hand
from judge.engine.kernel.steps import Breach, Player
from judge.engine.pokemon.mechanics import choices, figures, moves, standing, triggers, zones
from judge.engine.pokemon.state.board import DeedKind, Origin, Pokemon, ZoneName
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.forms import Aura

_EVOLUTION = "pokemon:rules:evolution"
_ENERGY = "pokemon:rules:energy"
_STILL_TO_PLAY = Reading(
    "Trainer discarded unused",
    say("No ruling says whether a Supporter or Stadium that is discarded unused was the turn's one."),
    say("it was not played, so another may be."),
    say("it counts as the turn's one."),
    "pokemon:rules:trainers",
)


def from_hand(game: Game, player: Player, card: PokemonCard, *, to_evolve: bool = False) -> PokemonCard:
    """Checks that it is there and that nothing bars it, and gives the printing that is in the hand."""
    hand = game.board.side(player).hand
    if not hand.may_hold(card):
        game.run.breach(not_in_hand(card.name, player), "pokemon:rules:zones")
    for scene, lock in standing.player_traits(game, player, t.CannotPlay):
        if (to_evolve or not lock.to_evolve) and lock.cards.fits(scene, card):
            is_fossil = game.rules.library.script(card).is_fossil
            source = "pokemon:ruling:2325" if is_fossil else "pokemon:rules:trainers.lock"
            game.run.breach(
                say(
                    "{effect} keeps Player {player} from playing {card}.",
                    effect=scene.origin.title,
                    player=player,
                    card=card.name,
                ),
                source,
            )
            break
    return (
        card
        if card in hand.cards
        else next((each for each in hand.known if each.function == card.function), card)
    )


def own(game: Game, player: Player, text: str) -> Pokemon:
    pokemon = game.board.find(text, player)
    if pokemon.player != player:
        raise UnreadableError(
            say("{pokemon} is not Player {player}'s Pokémon.", pokemon=pokemon, player=player)
        )
    return pokemon


def once_a_turn(game: Game, player: Player, what: DeedKind, prompt: str, breach: Breach) -> None:
    question = yes_or_no(f"{player} {what}", prompt, breach.source)
    is_spent = any(each.player == player for each in game.deeds(what)) or game.recall(question)
    again = say("Player {player} do it again", player=player)
    if is_spent and not unmodelled_text_allows(game, again, breach.source):
        game.run.breach(*breach)


def unmodelled_text_allows(game: Game, deed: str, source: str) -> bool:
    doubts = "; ".join(standing.unmodelled(game))
    prompt = say("The engine does not model {doubts}. Does any of that let {deed}?", doubts=doubts, deed=deed)
    return bool(doubts) and game.ask(yes_or_no("other text allows", prompt, source, manual=True))


def bench_from_hand(game: Game, player: Player, card: PokemonCard) -> None:
    script = game.rules.library.script(card)
    if not (card.is_basic_pokemon or script.is_fossil):
        game.run.breach(
            say("{card} is not a Basic Pokémon, so it cannot be benched.", card=card.name),
            "pokemon:rules:bench",
        )
    if not figures.bench_room(game, player):
        if not unmodelled_text_allows(game, say("the Bench be larger"), "pokemon:rules:bench.full"):
            game.run.breach(
                say("Player {player}'s Bench is full.", player=player), "pokemon:rules:bench.full"
            )
        game.overfull.add(player)
    game.run.checked()
    if card.is_pokemon:
        game.record(player, "played", card=card)
    elif is_thwarted(game, player, card):
        return
    new = moves.bench(game, Spot(player, "hand"), card, "")
    game.run.applied.add((card.name, card.function))
    triggers.announce(game, "is benched from the hand", Happening(new))
    _on_arrival_by_hand(game, new)


def evolves_into(game: Game, target: Pokemon, card: PokemonCard) -> bool:
    counts_as = [target.card.name]
    counts_as += [
        trait.name
        for scene, trait in standing.traits(game, target, t.EvolvesAs)
        if trait.into.fits(scene, card)
    ]
    return any(choices.same_name(name, card.stats.evolves_from) for name in counts_as)


def evolve_from_hand(game: Game, player: Player, target: Pokemon, card: PokemonCard) -> None:
    if not card.is_pokemon:
        raise UnreadableError(say("{card} is not a Pokémon.", card=card.name))
    card = from_hand(game, player, card, to_evolve=True)
    if not evolves_into(game, target, card) and not _judge_allows_evolution(game, target, card):
        game.run.breach(
            say("{card} does not evolve from {target}.", card=card.name, target=target.card.name),
            "pokemon:rules:evolution.names",
        )
    for part in game.rules.library.script(card).abilities:
        if part.has("enters play only by an effect"):
            game.run.applied.add((part.name, card.function))
            game.run.breach(
                say("{card} can be put into play only by the effect that it names.", card=card.name),
                _EVOLUTION,
            )
    early = [
        trait
        for scene, trait in standing.traits(game, target, t.EvolvesEarly)
        if not trait.into or trait.into.fits(scene, card)
    ]
    source = "pokemon:rules:evolution.first-turn"
    problem = ""
    if not any(trait.first_turn for trait in early) and game.within_turn(2):
        problem = say("Player {player} cannot evolve a Pokémon on their first turn.", player=player)
    elif not early and moves.is_new(game, target):
        problem = say("{target} came into play or evolved this turn, so it cannot evolve yet.", target=target)
        source = _EVOLUTION
    if problem and not unmodelled_text_allows(game, say("{target} evolve now", target=target), source):
        game.run.breach(problem, source)
    game.run.checked()
    _on_arrival_by_hand(game, moves.evolve(game, Spot(player, "hand"), card, target, ""))


def _judge_allows_evolution(game: Game, target: Pokemon, card: PokemonCard) -> bool:
    if card.stats.evolves_from or card.is_basic_pokemon:
        return unmodelled_text_allows(
            game, say("{target} evolve into {card}", target=target, card=card.name), _EVOLUTION
        )
    prompt = say(
        "The catalogue lacks what {card} evolves from. Is it {target}?",
        card=card.name,
        target=target.card.name,
    )
    return game.ask(yes_or_no("evolves from it", prompt, _EVOLUTION, manual=True))


def _on_arrival_by_hand(game: Game, pokemon: Pokemon) -> None:
    for part in game.rules.library.script(pokemon.card).abilities:
        if part.reading is None:
            prompt = say(
                "{name} is not modelled. Did it change anything as {pokemon} was played?",
                name=part.name,
                pokemon=pokemon,
            )
            game.rules.by_hand(game.run, part.name, prompt, "pokemon:rules:abilities.on-play")


def attach_from_hand(game: Game, player: Player, card: PokemonCard, target: Pokemon) -> None:
    if card.category != "Energy" and card.kind != "Tool":
        raise UnreadableError(
            say("{card} is neither Energy nor a Tool, so it cannot be attached.", card=card.name)
        )
    card = from_hand(game, player, card)
    source = _ENERGY if card.category == "Energy" else "pokemon:rules:trainers.tool"
    own_text = game.rules.library.script(card).own
    if card.category == "Energy":
        prompt = say("Has Player {player} already made the usual Energy attachment this turn?", player=player)
        spent = say("Player {player} has already made the usual Energy attachment this turn.", player=player)
        once_a_turn(game, player, "attached", prompt, Breach(spent, source))
        if cause := standing.forbidder(game, target, t.Cannot("get Energy from the hand")):
            game.run.breach(
                say("{cause} keeps Energy from the hand off {target}.", cause=cause, target=target), source
            )
        scene = Scene(game, Origin(card.name, "Energy", player, card, target.id))
        for rule in own_text.forms(Aura):
            if isinstance(rule.trait, t.CarriedOnlyBy) and not rule.trait.holder.fits_pokemon(scene, target):
                game.run.breach(
                    say("{card} cannot be attached to {target}.", card=card.name, target=target), scene.source
                )
        game.run.checked()
        game.record(player, "attached", target, card)
    else:
        is_full = len(target.tools) >= figures.tool_limit(game, target)
        if is_full and not unmodelled_text_allows(
            game, say("{target} hold another Tool", target=target), source
        ):
            game.run.breach(say("{target} has no room for another Tool.", target=target), source)
        game.run.checked()
        if is_thwarted(game, player, card):
            return
    moves.attach(game, Located(Spot(player, "hand"), card), target, "", source)


def is_thwarted(game: Game, player: Player, card: PokemonCard, zone: ZoneName = "hand") -> bool:
    """Whether an effect has a Trainer discarded as it is played."""
    if not triggers.interrupt(game, "a Trainer is played", Happening(card=card)).cancelled:
        game.record(player, "played", card=card)
        return False
    board = zones.moved(game.board, [Located(Spot(player, zone), card)], "discard")
    game.run.change(
        board, say("{card} is discarded without being used.", card=card.name), "pokemon:rules:trainers.lock"
    )
    if card.kind in ("Supporter", "Stadium") and not game.run.takes_usual(_STILL_TO_PLAY):
        game.record(player, "played", card=card)
    return True
