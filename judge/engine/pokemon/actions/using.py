"""Trainers, Abilities and the Stadium. One that can do nothing is illegal; one that is blocked is not."""

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.questions import yes_or_no
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.actions import playing
from judge.engine.pokemon.mechanics import choices, effects, moves, standing, triggers, zones
from judge.engine.pokemon.state.board import Board, Origin, Pokemon, Stadium
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.scene import Located, Scene, Spot
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.flow import costs_of
from judge.engine.pokemon.vocabulary.forms import OnlyIf, Replaces, Usable, effect_of
from judge.engine.pokemon.vocabulary.groups import InPlay
from judge.engine.pokemon.vocabulary.terms import Condition

_STADIUM = "pokemon:rules:trainers.stadium"
_SUPPORTER = "pokemon:rules:trainers.supporter"
_ABILITIES = "pokemon:rules:abilities"
_IN_FULL = "pokemon:rules:trainers.partial"
_ONCE = "pokemon:rules:abilities.once-per-turn"


def play(game: Game, player: Player, card: PokemonCard) -> None:
    if card.category == "Energy" or card.kind == "Tool":
        raise UnreadableError(
            f"{card.name} is attached, not played. Write “{player} attaches {card.name} to …”."
        )
    card = playing.from_hand(game, player, card)
    script = game.rules.library.script(card)
    if card.is_pokemon or script.hp:
        playing.bench_from_hand(game, player, card)
    elif card.kind == "Stadium":
        _play_stadium(game, player, card, script.own)
    else:
        _play_trainer(game, player, card, script.own)


def use_ability(game: Game, player: Player, pokemon: Pokemon, name: str) -> None:
    part = _ability(game, pokemon.card, name)
    if cause := standing.silencer(game, pokemon, part.name):
        game.run.breach(f"{cause} turns off {part.name} on {pokemon}.", "pokemon:rules:abilities.lock")
    if part.has("is used from the hand"):
        game.run.breach(f"{part.name} is used from the hand.", _ABILITIES)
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
            f"{pokemon.id} used", f"Has {pokemon} already used {part.name} this turn?", _ONCE
        )
        if any(uses) or (not arrived and game.recall(question)):
            game.run.breach(f"{pokemon} has already used {part.name} this turn.", _ONCE)
    if triggers.shared_limit_reached(game, scene.origin):
        game.run.breach(f"Only one {part.name} Ability can be used each turn.", _ONCE)
    game.note(f"{pokemon} uses {part.name}.", _ABILITIES)
    _use(scene, part, pokemon)


def use_from_hand(game: Game, player: Player, card: PokemonCard, name: str) -> None:
    part = _ability(game, card, name)
    if not game.board.side(player).hand.may_hold(card):
        game.run.breach(f"{card.name} is not in Player {player}'s hand.", "pokemon:rules:zones")
    if part.reading is not None and not part.has("is used from the hand"):
        game.run.breach(f"{part.name} works only in play.", _ABILITIES)
    game.note(f"{card.name} uses {part.name} from the hand.", _ABILITIES)
    _use(Scene(game, Origin(part.name, "Ability", player, card)), part, None)


def use_stadium(game: Game, player: Player) -> None:
    if game.board.stadium is None:
        raise UnreadableError("No Stadium is in play at this point.")
    card = game.board.stadium.card
    part = game.rules.library.script(card).own
    if part.reading is not None and not part.forms(Usable):
        game.run.breach(f"{card.name} works by itself, and is not something to use.", _STADIUM)
    question = yes_or_no("Stadium used", f"Has Player {player} already used {card.name} this turn?", _STADIUM)
    is_fresh = any(deed.card == card for deed in game.deeds("played"))
    if any(deed.card == card for deed in game.deeds("used")) or (not is_fresh and game.recall(question)):
        game.run.breach(f"Player {player} has already used {card.name} this turn.", _STADIUM)
    game.note(f"Player {player} uses {card.name}.", _STADIUM)
    _use(Scene(game, Origin(card.name, "Stadium", player, card), subject=player), part, None)


def discard_fossil(game: Game, pokemon: Pokemon) -> None:
    source = "pokemon:rules:trainers.fossils"
    if not game.rules.library.script(pokemon.card).is_fossil:
        game.run.breach(f"{pokemon} is not a Fossil, so it cannot simply be discarded.", source)
    game.run.checked()
    game.run.change(
        moves.leaving(game.board, pokemon, "discard", "discard"), f"{pokemon} is discarded from play.", source
    )


def _ability(game: Game, card: PokemonCard, name: str) -> Part:
    abilities = game.rules.library.script(card).abilities
    part = next((each for each in abilities if choices.same_name(each.name, name)), None)
    if part is None:
        known = " and ".join(each.name for each in abilities) or "none"
        raise UnreadableError(f"{card.name} has no Ability called {name}. It has {known}.")
    if part.reading is not None and not part.forms(Usable):
        game.run.breach(f"{part.name} works by itself, and is not something to use.", _ABILITIES)
    return part


def _use(scene: Scene, part: Part, user: Pokemon | None) -> None:
    _check_use(scene, part)
    scene.game.record(scene.you, "used", user, scene.origin.card, part.name)
    _resolve(scene, part)


def _check_use(scene: Scene, part: Part) -> None:
    run = scene.game.run
    scene.game.rely_on(scene.origin.card)
    for each in part.forms(OnlyIf):
        if not _is_met(scene, each.condition):
            run.breach(f"{part.name} can be used only when {scene.words(each.condition)}.", _IN_FULL)
    for cost in costs_of(effect_of(part)):
        if not cost.can_pay(scene):
            owed = scene.words(cost.effect)
            run.breach(
                f"Player {scene.you} cannot pay the cost of {part.name}, which is to {owed}.", _IN_FULL
            )
    if (effect := effect_of(part)) and not effect.can_act(scene):
        run.breach(
            f"{part.name} can do nothing here, so it cannot be used.", "pokemon:rules:trainers.no-effect"
        )
    run.checked()


def _is_met(scene: Scene, condition: Condition) -> bool:
    """The judge is asked where it turns on an Active Pokémon that was not entered."""
    if not any(isinstance(term, InPlay) and term.open_active_spots(scene) for term in condition.walk()):
        return condition.holds(scene)
    prompt = f"{scene.name} can be used only when {scene.words(condition)}. Is that so?"
    return scene.game.ask(yes_or_no(f"{scene.name} usable", prompt, _IN_FULL))


def _resolve(scene: Scene, part: Part) -> None:
    if part.reading is None:
        scene.game.rules.by_hand(
            scene.game.run, part.name, f"{part.name} is not modelled. What did it change?", scene.source
        )
    else:
        effects.resolve(scene, effect_of(part))


def _already_played(game: Game, player: Player, kind: str, source: str) -> bool:
    question = yes_or_no(
        f"{player} {kind}", f"Has Player {player} already played a {kind} this turn?", source
    )
    seen = any(
        deed.player == player and deed.card and deed.card.kind == kind for deed in game.deeds("played")
    )
    return (seen or bool(game.recall(question))) and not playing.unmodelled_text_allows(
        game, f"Player {player} play another {kind}", source
    )


def _play_trainer(game: Game, player: Player, card: PokemonCard, part: Part) -> None:
    if card.kind == "Supporter":
        if (
            not part.has("allowed on the first turn")
            and game.within_turn(1)
            and not _judge_allows_first_turn(game, part)
        ):
            game.run.breach(
                "The player who goes first cannot play a Supporter on the first turn.",
                "pokemon:rules:turn.first",
            )
        if _already_played(game, player, "Supporter", _SUPPORTER):
            game.run.breach(f"Player {player} has already played a Supporter this turn.", _SUPPORTER)
    scene = Scene(game, Origin(card.name, part.kind, player, card))
    cards = [card]
    if part.has("played in pairs"):
        cards.append(card)
        if not zones.without(game.board.side(player).hand, card).may_hold(card):
            game.run.breach(f"{card.name} is played two at a time.", "pokemon:ruling:2366")
    board = zones.moved(game.board, [Located(Spot(player, "hand"), each) for each in cards], "playing")
    game.run.change(board, f"Player {player} plays {zones.names(cards)}.", scene.source)
    _check_use(scene, part)
    if not playing.is_thwarted(game, player, card, "playing"):
        _resolve(scene, part)
    if left := game.board.side(player).playing.cards:
        board = zones.moved(game.board, [Located(Spot(player, "playing"), each) for each in left], "discard")
        game.run.change(board, f"{card.name} goes to the discard pile.", scene.source)


def _judge_allows_first_turn(game: Game, part: Part) -> bool:
    prompt = f"Does the text of {part.name} allow it on the first turn?"
    question = yes_or_no("first turn allowed", prompt, "pokemon:rules:turn.first", manual=True)
    return part.reading is None and game.ask(question)


def _play_stadium(game: Game, player: Player, card: PokemonCard, part: Part) -> None:
    current = game.board.stadium.card if game.board.stadium else None
    replaces = next((each.name for each in part.forms(Replaces)), "")
    if replaces and not (current and current.name == replaces):
        game.run.breach(f"{card.name} can be played only in place of {replaces}.", _STADIUM)
    if not replaces and _already_played(game, player, "Stadium", _STADIUM):
        game.run.breach(f"Player {player} has already played a Stadium this turn.", _STADIUM)
    if current and current.name == card.name:
        game.run.breach(f"{card.name} is already in play.", _STADIUM)
    cards = (card, *_other_half(game, player, card)) if part.has("comes in halves") else (card,)
    game.run.checked()
    if playing.is_thwarted(game, player, card):
        return
    moves.discard_stadium(game, "")
    board: Board = game.board
    for each in cards:
        board = zones.remove(board, Spot(player, "hand"), each)
    past = tuple(
        deed for deed in board.past if not (deed.what == "used" and deed.card and deed.card.kind == "Stadium")
    )
    stadium = Stadium(cards, player)
    text = f"Player {player} plays {card.name}."
    game.run.change(board._replace(stadium=stadium, past=past), text, moves.stadium_source(stadium))


def _other_half(game: Game, player: Player, card: PokemonCard) -> list[PokemonCard]:
    """The halves are numbered one after the other, so one is odd and one is even."""

    def side_of(half: PokemonCard) -> int:
        return int("0" + "".join(filter(str.isdigit, half.number))) % 2

    hand = zones.without(game.board.side(player).hand, card)
    possible = [*hand.known, *(game.rules.cards.named(card.name) if hand.hides_cards else ())]
    others = [each for each in possible if each.name == card.name and side_of(each) != side_of(card)]
    if not others:
        game.run.breach(
            f"{card.name} needs both of its halves in the hand.", "pokemon:rules:trainers.two-part-stadium"
        )
    return others[:1]
