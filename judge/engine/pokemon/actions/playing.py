"""Playing Pokémon and attaching cards from the hand, and retreating."""

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import Reading, yes_or_no
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics import choices, figures, health, moves, standing, triggers, zones
from judge.engine.pokemon.state.board import Cards, DeedKind, Origin, Pokemon, ZoneName
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.forms import Aura

_EVOLUTION = "pokemon:rules:evolution"
_RETREAT = "pokemon:rules:retreat"
_ENERGY = "pokemon:rules:energy"
_FOSSILS = "pokemon:rules:trainers.fossils"
_STILL_TO_PLAY = Reading(
    "Trainer discarded unused",
    "No ruling says whether a Supporter or Stadium that is discarded unused was the turn's one.",
    "it was not played, so another may be.",
    "it counts as the turn's one.",
    "pokemon:rules:trainers",
)


def from_hand(game: Game, player: Player, card: PokemonCard, *, to_evolve: bool = False) -> PokemonCard:
    """Checks that it is there and that nothing bars it, and gives the printing that is in the hand."""
    hand = game.board.side(player).hand
    if not hand.may_hold(card):
        game.run.breach(f"{card.name} is not in Player {player}'s hand.", "pokemon:rules:zones")
    for scene, lock in standing.player_traits(game, player, t.CannotPlay):
        if (to_evolve or not lock.to_evolve) and lock.cards.fits(scene, card):
            is_fossil = game.rules.library.script(card).is_fossil
            source = "pokemon:ruling:2325" if is_fossil else "pokemon:rules:trainers.lock"
            game.run.breach(f"{scene.origin.title} keeps Player {player} from playing {card.name}.", source)
            break
    return (
        card
        if card in hand.cards
        else next((each for each in hand.known if each.function == card.function), card)
    )


def own(game: Game, player: Player, text: str) -> Pokemon:
    pokemon = game.board.find(text, player)
    if pokemon.player != player:
        raise UnreadableError(f"{pokemon} is not Player {player}'s Pokémon.")
    return pokemon


def once_a_turn(game: Game, player: Player, what: DeedKind, deed: str, source: str) -> None:
    question = yes_or_no(f"{player} {what}", f"Has Player {player} already {deed} this turn?", source)
    is_spent = any(each.player == player for each in game.deeds(what)) or game.recall(question)
    if is_spent and not unmodelled_text_allows(game, f"Player {player} do it again", source):
        game.run.breach(f"Player {player} has already {deed} this turn.", source)


def unmodelled_text_allows(game: Game, deed: str, source: str) -> bool:
    doubts = "; ".join(standing.unmodelled(game))
    prompt = f"The engine does not model {doubts}. Does any of that let {deed}?"
    return bool(doubts) and game.ask(yes_or_no("other text allows", prompt, source, manual=True))


def bench_from_hand(game: Game, player: Player, card: PokemonCard) -> None:
    script = game.rules.library.script(card)
    if not (card.is_basic_pokemon or script.is_fossil):
        game.run.breach(
            f"{card.name} is not a Basic Pokémon, so it cannot be benched.", "pokemon:rules:bench"
        )
    if not figures.bench_room(game, player):
        if not unmodelled_text_allows(game, "the Bench be larger", "pokemon:rules:bench.full"):
            game.run.breach(f"Player {player}'s Bench is full.", "pokemon:rules:bench.full")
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
        raise UnreadableError(f"{card.name} is not a Pokémon.")
    card = from_hand(game, player, card, to_evolve=True)
    if not evolves_into(game, target, card) and not _judge_allows_evolution(game, target, card):
        game.run.breach(
            f"{card.name} does not evolve from {target.card.name}.", "pokemon:rules:evolution.names"
        )
    for part in game.rules.library.script(card).abilities:
        if part.has("enters play only by an effect"):
            game.run.applied.add((part.name, card.function))
            game.run.breach(f"{card.name} can be put into play only by the effect that it names.", _EVOLUTION)
    early = [
        trait
        for scene, trait in standing.traits(game, target, t.EvolvesEarly)
        if not trait.into or trait.into.fits(scene, card)
    ]
    source = "pokemon:rules:evolution.first-turn"
    problem = ""
    if not any(trait.first_turn for trait in early) and game.within_turn(2):
        problem = f"Player {player} cannot evolve a Pokémon on their first turn."
    elif not early and moves.is_new(game, target):
        problem = f"{target} came into play or evolved this turn, so it cannot evolve yet."
        source = _EVOLUTION
    if problem and not unmodelled_text_allows(game, f"{target} evolve now", source):
        game.run.breach(problem, source)
    game.run.checked()
    _on_arrival_by_hand(game, moves.evolve(game, Spot(player, "hand"), card, target, ""))


def _judge_allows_evolution(game: Game, target: Pokemon, card: PokemonCard) -> bool:
    if card.stats.evolves_from or card.is_basic_pokemon:
        return unmodelled_text_allows(game, f"{target} evolve into {card.name}", _EVOLUTION)
    prompt = f"The catalogue lacks what {card.name} evolves from. Is it {target.card.name}?"
    return game.ask(yes_or_no("evolves from it", prompt, _EVOLUTION, manual=True))


def _on_arrival_by_hand(game: Game, pokemon: Pokemon) -> None:
    for part in game.rules.library.script(pokemon.card).abilities:
        if part.reading is None:
            prompt = f"{part.name} is not modelled. Did it change anything as {pokemon} was played?"
            game.rules.by_hand(game.run, part.name, prompt, "pokemon:rules:abilities.on-play")


def attach_from_hand(game: Game, player: Player, card: PokemonCard, target: Pokemon) -> None:
    if card.category != "Energy" and card.kind != "Tool":
        raise UnreadableError(f"{card.name} is neither Energy nor a Tool, so it cannot be attached.")
    card = from_hand(game, player, card)
    source = _ENERGY if card.category == "Energy" else "pokemon:rules:trainers.tool"
    own_text = game.rules.library.script(card).own
    if card.category == "Energy":
        once_a_turn(game, player, "attached", "made the usual Energy attachment", source)
        if cause := standing.forbidder(game, target, t.Cannot("get Energy from the hand")):
            game.run.breach(f"{cause} keeps Energy from the hand off {target}.", source)
        scene = Scene(game, Origin(card.name, "Energy", player, card, target.id))
        for rule in own_text.forms(Aura):
            if isinstance(rule.trait, t.CarriedOnlyBy) and not rule.trait.holder.fits_pokemon(scene, target):
                game.run.breach(f"{card.name} cannot be attached to {target}.", scene.source)
        game.run.checked()
        game.record(player, "attached", target, card)
    else:
        is_full = len(target.tools) >= figures.tool_limit(game, target)
        if is_full and not unmodelled_text_allows(game, f"{target} hold another Tool", source):
            game.run.breach(f"{target} has no room for another Tool.", source)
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
    game.run.change(board, f"{card.name} is discarded without being used.", "pokemon:rules:trainers.lock")
    if card.kind in ("Supporter", "Stadium") and not game.run.takes_usual(_STILL_TO_PLAY):
        game.record(player, "played", card=card)
    return True


def retreat(game: Game, player: Player, newcomer: Pokemon) -> None:
    leaver = game.board.active(player)
    if leaver is None or newcomer.active:
        raise UnreadableError("A retreat needs an Active Pokémon, and a Benched one to take its place.")
    once_a_turn(game, player, "retreated", "retreated", _RETREAT)
    for condition in leaver.conditions:
        if condition in ("Asleep", "Paralyzed"):
            game.run.breach(
                f"{leaver} is {condition}, so it cannot retreat.", health.CONDITION_SOURCES[condition]
            )
    if not leaver.card.is_pokemon:
        game.run.breach(f"Its own text keeps {leaver} from retreating.", _FOSSILS)
    if cause := standing.forbidder(game, leaver, t.Cannot("retreat")):
        game.run.breach(f"{cause} keeps {leaver} from retreating.", "pokemon:rules:abilities.card-text")
    cost, source = figures.retreat_cost(game, leaver), "pokemon:rules:retreat.cost"
    changes = (*standing.traits(game, leaver, t.FreeRetreat), *standing.traits(game, leaver, t.RetreatChange))
    given = f", given {' and '.join(scene.name for scene, _ in changes)}" * bool(changes)
    game.note(f"The Retreat Cost of {leaver} is {cost}{given}.", source)
    held = sum(figures.supply(game, leaver, card).units for card in game.energy(leaver)) if cost else 0
    if held < cost and not unmodelled_text_allows(game, f"{leaver} retreat for less", source):
        game.run.breach(f"{leaver} has {held} Energy, and its Retreat Cost is {cost}.", source)
    game.run.checked()
    game.record(player, "retreated", leaver)
    if triggers.interrupt(game, "tries to retreat", Happening(leaver)).cancelled:
        game.note(f"Player {player}'s retreat for the turn is spent all the same.", "pokemon:ruling:2348")
        return
    _pay_to_retreat(game, game.now(leaver), cost)
    moves.make_active(game, newcomer, f"{leaver} retreats, and {newcomer} becomes Active.", _RETREAT)


def _pay_to_retreat(game: Game, leaver: Pokemon, cost: int) -> None:
    spot, pile = Spot(leaver.player, "attached", leaver.id), Cards(leaver.energy.cards, False)
    scene = Scene(game, Origin("retreat", "rule", leaver.player, leaver.card, leaver.id))
    paid: list[Located] = []
    units = 0
    while len(paid) < cost:
        # A card that provides two may count as one or as two, so the payment can stop early.
        owed = (
            min(cost - units, 1)
            if any(figures.supply(game, leaver, each).units > 1 for each in pile.known)
            else cost - units
        )
        chosen = choices.card(scene, {spot: pile}, "Energy", lambda each: True, "discard", needed=owed)
        if chosen is None or chosen.card is None:
            break
        paid.append(chosen)
        pile, units = (
            zones.without(pile, chosen.card),
            units + figures.supply(game, leaver, chosen.card).units,
        )
    if paid:
        text = f"To retreat, {leaver} discards {zones.names(card for _, card in paid)}."
        game.run.change(zones.moved(game.board, paid, "discard"), text, "pokemon:rules:retreat.cost")
