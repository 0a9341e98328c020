"""Text that answers an event. Whether it answers is fixed when the event happens, and it resolves later."""

from collections.abc import Iterable, Sequence

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question, yes_or_no
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.mechanics import choices, standing
from judge.engine.pokemon.mechanics.effects import resolve
from judge.engine.pokemon.state.board import Mark, Origin
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.in_force import Fired
from judge.engine.pokemon.state.scene import Happening, Scene
from judge.engine.pokemon.state.text import Event
from judge.engine.pokemon.vocabulary.forms import SharedLimit, Trigger
from judge.engine.pokemon.vocabulary.terms import Effect

_MOST_IN_A_ROW = 200
_TIMINGS: dict[Event, str] = {
    "is damaged by an attack": "pokemon:rules:attack.triggers",
    "would fall to attack damage": "pokemon:ruling:2287",
    "is Knocked Out": "pokemon:rules:knock-out.triggers",
    "is benched from the hand": "pokemon:rules:abilities.on-play",
    "evolves from the hand": "pokemon:rules:abilities.on-play",
    "tries to attack": "pokemon:ruling:2317",
    "a turn ends": "pokemon:rules:turn.end",
    "Pokémon Checkup comes": "pokemon:rules:conditions.checkup",
    "this card is taken as a Prize": "pokemon:ruling:2323",
}
"""The rule that says why a trigger resolves when it does."""


def answering(game: Game, event: Event, happening: Happening) -> list[Fired]:
    fired: list[Fired] = []
    subject = happening.subject
    for mark in standing.on_table(game, event):
        trigger, scene = mark.rule, standing.scene_of(game, mark)
        assert isinstance(trigger, Trigger)
        scene.happening = happening
        if trigger.who and subject and not _is_about(scene, mark, trigger, happening):
            continue
        if subject:
            scene.it = [subject.id]
        if not _is_live(game, mark, happening) or (trigger.when and not trigger.when.holds(scene)):
            continue
        if subject:
            scene.it = [subject.id]
        is_own_card = mark.origin.kind == "Energy" and mark.origin.card == happening.card
        if (trigger.stacks and not is_own_card) or all(
            _owner(each.origin) != _owner(mark.origin) for each in fired
        ):
            fired.append(_fired(scene, trigger))
    return fired


def announce(game: Game, event: Event, happening: Happening) -> None:
    """For triggers that wait until the effect under way has finished."""
    game.pending += answering(game, event, happening)


def announce_milled(cause: Scene, owner: Player, card: PokemonCard) -> None:
    if cause.board.turn != owner:
        _announce_out_of_play(cause.game, "this card is milled", owner, card)


def announce_prizes(game: Game, owner: Player, cards: Iterable[PokemonCard | None]) -> None:
    for card in filter(None, cards):
        _announce_out_of_play(game, "this card is taken as a Prize", owner, card)


def _announce_out_of_play(game: Game, event: Event, owner: Player, card: PokemonCard) -> None:
    for part, rule in game.rules.library.script(card).rules:
        if isinstance(rule, Trigger) and rule.event == event:
            game.pending.append(_fired(Scene(game, Origin(part.name, part.kind, owner, card)), rule))


def interrupt(game: Game, event: Event, happening: Happening) -> Happening:
    """For triggers that change the event itself."""
    for each in answering(game, event, happening):
        if not happening.cancelled:
            each.resolve()
    return happening


def resolve_pending(game: Game) -> None:
    for _ in range(_MOST_IN_A_ROW):
        if not game.pending:
            return
        game.pending.pop(_next_position(game)).resolve()
    game.run.give_up(say("Effects keep setting each other off"))


def _fired(scene: Scene, trigger: Trigger) -> Fired:
    return Fired(scene.origin, trigger.event, trigger.effect, lambda: _fire(scene, trigger))


def _fire(scene: Scene, trigger: Trigger) -> None:
    game, origin = scene.game, scene.origin
    if _is_used_up(scene, trigger):
        return
    if trigger.optional and not (trigger.effect.can_act(scene) and choices.agrees(scene, trigger.effect)):
        return
    holder = game.board.get(origin.holder)
    source = _TIMINGS.get(trigger.event, scene.source)
    text = (
        say("{effect} on {holder} takes effect.", effect=origin.name, holder=holder)
        if holder
        else say("{effect} takes effect.", effect=origin.name)
    )
    game.note(text, source)
    if trigger.limit == "game":
        side = game.board.side(origin.player)
        game.learn(game.board.with_side(origin.player, side._replace(spent=(*side.spent, origin.name))))
    elif origin.kind == "Ability":
        game.record(origin.player, "used", holder, origin.card, origin.name)
    resolve(scene, trigger.effect)


def shared_limit_reached(game: Game, origin: Origin) -> bool:
    for part in game.rules.library.script(origin.card).abilities:
        for limit in part.forms(SharedLimit) if part.name == origin.name else ():
            if any(deed.player == origin.player and limit.name in deed.name for deed in game.deeds("used")):
                return True
            prompt = say(
                "Has Player {player} already used {name} this turn?", player=origin.player, name=limit.name
            )
            return bool(
                game.recall(yes_or_no(f"{limit.name} used", prompt, "pokemon:rules:abilities.once-per-turn"))
            )
    return False


def _is_used_up(scene: Scene, trigger: Trigger) -> bool:
    game, origin = scene.game, scene.origin
    if trigger.limit == "game":
        prompt = say(
            "Has Player {player}'s {effect} already had its once-a-game effect?",
            player=origin.player,
            effect=origin.name,
        )
        used = origin.name in game.board.side(origin.player).spent
        used = used or bool(
            game.recall(yes_or_no(f"{origin.name} spent", prompt, scene.source), game.board.clock)
        )
    else:
        again = (
            deed.pokemon and (deed.pokemon.id, deed.name) == (origin.holder, origin.name)
            for deed in game.deeds("used")
        )
        used = (trigger.limit == "turn" and any(again)) or shared_limit_reached(game, origin)
    if used:
        scene.note(
            say("its limit has been reached, so it does nothing."), "pokemon:rules:abilities.once-per-turn"
        )
    return used


def _is_about(scene: Scene, mark: Mark, trigger: Trigger, happening: Happening) -> bool:
    assert trigger.who
    assert happening.subject
    return mark.on == happening.subject.id if mark.on else trigger.who.includes(scene, happening.subject)


def _is_live(game: Game, mark: Mark, happening: Happening) -> bool:
    if standing.is_working(game, mark):
        return True
    if happening.subject and happening.subject.id == mark.origin.holder:
        game.note(
            say("{effect} on {subject} is turned off.", effect=mark.origin.name, subject=happening.subject),
            "pokemon:rules:abilities.lock",
        )
    return False


def _owner(origin: Origin) -> tuple[str, str]:
    return origin.name, origin.player


def order_matters(waiting: Sequence[Fired]) -> bool:
    terms = (term for each in waiting for term in each.effect.walk())
    return any(isinstance(term, Effect) and term.minds_order for term in terms)


def _next_position(game: Game) -> int:
    """Where the order makes no difference, it is presumed to be that of the events."""
    first_by_name = {each.origin.name: place for place, each in reversed(list(enumerate(game.pending)))}
    if len(first_by_name) == 1:
        return 0
    options = [Option(name, place) for name, place in sorted(first_by_name.items(), key=lambda item: item[1])]
    chooser = opponent(game.board.turn) if game.between_turns else None
    if chooser:
        prompt = say("By Player {player}'s choice, which effect resolves next?", player=chooser)
        source = "pokemon:ruling:2302"
    else:
        prompt = say("By the players' choice, which effect resolves next?")
        source = _TIMINGS.get(game.pending[0].event, "pokemon:rules:attack.triggers")
    presumed = None if order_matters(game.pending) else options[0]
    place = game.ask(Question("next effect", prompt, source, options, presumed=presumed))
    if not presumed:
        game.note(_chosen_next(chooser, game.pending[place].origin.name), source)
    return place


def _chosen_next(chooser: Player | None, effect: str) -> str:
    if chooser:
        return say("By Player {player}'s choice, {effect} resolves next.", player=chooser, effect=effect)
    return say("By the players' choice, {effect} resolves next.", effect=effect)
