"""Using a card's text. Text that can do nothing is illegal; text that is blocked is not."""

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.sayings import joined_by_and, not_in_hand
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.mechanics import choices, effects, moves, standing, triggers
from judge.engine.pokemon.state.board import Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.flow import costs_of
from judge.engine.pokemon.vocabulary.forms import OnlyIf, Usable, effect_of
from judge.engine.pokemon.vocabulary.groups import InPlay
from judge.engine.pokemon.vocabulary.terms import Condition

_STADIUM = "pokemon:rules:trainers.stadium"
_ABILITIES = "pokemon:rules:abilities"
_IN_FULL = "pokemon:rules:trainers.partial"
_ONCE = "pokemon:rules:abilities.once-per-turn"


def use_ability(game: Game, player: Player, pokemon: Pokemon, name: str) -> None:
    part = _ability(game, pokemon.card, name)
    if cause := standing.silencer(game, pokemon, part.name):
        game.run.breach(
            say("{cause} turns off {name} on {pokemon}.", cause=cause, name=part.name, pokemon=pokemon),
            "pokemon:rules:abilities.lock",
        )
    if part.has("is used from the hand"):
        game.run.breach(say("{name} is used from the hand.", name=part.name), _ABILITIES)
    scene = Scene(game, Origin(part.name, "Ability", player, pokemon.card, pokemon.id), it=[pokemon.id])
    if any(not each.often for each in part.forms(Usable)):
        uses = (
            deed.pokemon and (deed.pokemon.id, deed.name) == (pokemon.id, part.name)
            for deed in game.deeds("used")
        )
        arrived = any(
            deed.pokemon and deed.pokemon.id == pokemon.id
            for deed in game.deeds("entered play") + game.deeds("evolved")
        )
        question = yes_or_no(
            f"{pokemon.id} used",
            say("Has {pokemon} already used {name} this turn?", pokemon=pokemon, name=part.name),
            _ONCE,
        )
        if any(uses) or (not arrived and game.recall(question)):
            game.run.breach(
                say("{pokemon} has already used {name} this turn.", pokemon=pokemon, name=part.name), _ONCE
            )
    if triggers.shared_limit_reached(game, scene.origin):
        game.run.breach(say("Only one {name} Ability can be used each turn.", name=part.name), _ONCE)
    game.note(say("{pokemon} uses {name}.", pokemon=pokemon, name=part.name), _ABILITIES)
    _use(scene, part, pokemon)


def use_from_hand(game: Game, player: Player, card: PokemonCard, name: str) -> None:
    part = _ability(game, card, name)
    if not game.board.side(player).hand.may_hold(card):
        game.run.breach(not_in_hand(card.name, player), "pokemon:rules:zones")
    if part.reading is not None and not part.has("is used from the hand"):
        game.run.breach(say("{name} works only in play.", name=part.name), _ABILITIES)
    game.note(say("{card} uses {name} from the hand.", card=card.name, name=part.name), _ABILITIES)
    _use(Scene(game, Origin(part.name, "Ability", player, card)), part, None)


def use_stadium(game: Game, player: Player) -> None:
    if game.board.stadium is None:
        raise UnreadableError(say("No Stadium is in play at this point."))
    card = game.board.stadium.card
    part = game.rules.library.script(card).own
    if part.reading is not None and not part.forms(Usable):
        game.run.breach(say("{card} works by itself, and is not something to use.", card=card.name), _STADIUM)
    question = yes_or_no(
        "Stadium used",
        say("Has Player {player} already used {card} this turn?", player=player, card=card.name),
        _STADIUM,
    )
    is_fresh = any(deed.card == card for deed in game.deeds("played"))
    if any(deed.card == card for deed in game.deeds("used")) or (not is_fresh and game.recall(question)):
        game.run.breach(
            say("Player {player} has already used {card} this turn.", player=player, card=card.name), _STADIUM
        )
    game.note(say("Player {player} uses {card}.", player=player, card=card.name), _STADIUM)
    _use(Scene(game, Origin(card.name, "Stadium", player, card), subject=player), part, None)


def discard_fossil(game: Game, pokemon: Pokemon) -> None:
    source = "pokemon:rules:trainers.fossils"
    if not game.rules.library.script(pokemon.card).is_fossil:
        game.run.breach(
            say("{pokemon} is not a Fossil, so it cannot simply be discarded.", pokemon=pokemon), source
        )
    game.run.checked()
    game.run.change(
        moves.leaving(game.board, pokemon, "discard", "discard"),
        say("{pokemon} is discarded from play.", pokemon=pokemon),
        source,
    )


def _ability(game: Game, card: PokemonCard, name: str) -> Part:
    abilities = game.rules.library.script(card).abilities
    part = next((each for each in abilities if choices.same_name(each.name, name)), None)
    if part is None:
        known = joined_by_and(each.name for each in abilities) or say("none")
        raise UnreadableError(
            say(
                "{card} has no Ability called {name}. It has {known}.", card=card.name, name=name, known=known
            )
        )
    if part.reading is not None and not part.forms(Usable):
        game.run.breach(
            say("{name} works by itself, and is not something to use.", name=part.name), _ABILITIES
        )
    return part


def _use(scene: Scene, part: Part, user: Pokemon | None) -> None:
    check_use(scene, part)
    scene.game.record(scene.you, "used", user, scene.origin.card, part.name)
    resolve(scene, part)


def check_use(scene: Scene, part: Part) -> None:
    run = scene.game.run
    scene.game.rely_on(scene.origin.card)
    for each in part.forms(OnlyIf):
        if not _is_met(scene, each.condition):
            run.breach(
                say(
                    "{name} can be used only when {condition}.",
                    name=part.name,
                    condition=scene.words(each.condition),
                ),
                _IN_FULL,
            )
    for cost in costs_of(effect_of(part)):
        if not cost.can_pay(scene):
            owed = scene.words(cost.effect)
            run.breach(
                say(
                    "Player {player} cannot pay the cost of {name}, which is to {owed}.",
                    player=scene.you,
                    name=part.name,
                    owed=owed,
                ),
                _IN_FULL,
            )
    if (effect := effect_of(part)) and not effect.can_act(scene):
        run.breach(
            say("{name} can do nothing here, so it cannot be used.", name=part.name),
            "pokemon:rules:trainers.no-effect",
        )
    run.checked()


def _is_met(scene: Scene, condition: Condition) -> bool:
    """The judge is asked where it turns on an Active Pokémon that was not entered."""
    if not any(isinstance(term, InPlay) and term.open_active_spots(scene) for term in condition.walk()):
        return condition.holds(scene)
    prompt = say(
        "{effect} can be used only when {condition}. Is that so?",
        effect=scene.name,
        condition=scene.words(condition),
    )
    return scene.game.ask(yes_or_no(f"{scene.name} usable", prompt, _IN_FULL))


def resolve(scene: Scene, part: Part) -> None:
    if part.reading is None:
        scene.game.rules.by_hand(
            scene.game.run,
            part.name,
            say("{name} is not modelled. What did it change?", name=part.name),
            scene.source,
        )
    else:
        effects.resolve(scene, effect_of(part))
