"""Automatic abilities being set off. They wait on the board until the next check timing."""

from collections.abc import Collection, Iterable, Sequence

from foundation.languages.marking import say
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import TWICE_AT_NIGHT, Auto, auto_of
from judge.engine.palworld.board import Event, Pending, Piece
from judge.engine.palworld.game import Game, Scene
from judge.engine.palworld.readings import LEAVING_TOGETHER

Triggered = tuple[Pending, Piece | None]
"""With the card that makes it trigger twice, if any."""


def emit(game: Game, *events: Event) -> None:
    announce(game, [found for event in events for found in set_off_by(game, event)])


def set_off_by(game: Game, event: Event, leaving: Collection[str] = ()) -> list[Triggered]:
    """For cards that leave the base, call this first: their abilities look back (10.8.4.1.2)."""
    watchers = [(auto, holder) for auto, holder, _ in layers.in_force(game, Auto) if auto.kind == event.kind]
    if event.subject and event.subject.zone != "base":
        printed = game.printed(event.subject.card)
        watchers = [(auto, event.subject) for auto in printed if isinstance(auto, Auto)]
    found = []
    for auto, holder in watchers:
        scene = Scene(game, holder, event)
        if auto.kind != event.kind or not auto.when.holds(scene):
            continue
        another_leaving = holder.id in leaving and event.subject and event.subject.id != holder.id
        if another_leaving and not game.run.takes_usual(LEAVING_TOGETHER):
            continue
        pending = Pending(auto, holder, event, auto.x.value(scene) if auto.x else 0)
        found.append((pending, None if auto.delayed else _doubler(game, holder)))
    return found


def announce(game: Game, triggered: Iterable[Triggered]) -> None:
    for pending, doubler in triggered:
        auto = auto_of(pending)
        if auto.delayed:
            _use_up(game, pending)
        _wait(
            game,
            pending,
            say("{holder} triggers: {ability}.", holder=pending.holder, ability=describe(auto)),
            auto.source,
        )
        if doubler:
            game.applied(doubler, TWICE_AT_NIGHT)
            _wait(
                game,
                pending,
                say("It is night, so {doubler} makes it trigger twice.", doubler=doubler),
                "palworld:cr:5.21.1",
            )


def describe(auto: Auto) -> str:
    return f"{auto.name} [{auto.effect.text}]"


def newly_due(game: Game, event: Event, already: Sequence[Pending]) -> list[Triggered]:
    """The end phase and the end of battle repeat, but each ability triggers only once in them."""
    done = {(pending.holder.id, pending.ability) for pending in already if not auto_of(pending).delayed}
    return [found for found in set_off_by(game, event) if (found[0].holder.id, found[0].ability) not in done]


def _wait(game: Game, pending: Pending, text: str, source: str) -> None:
    game.run.change(game.board._replace(pending=(*game.board.pending, pending)), text, source)


def _doubler(game: Game, holder: Piece) -> Piece | None:
    doublers = layers.holders(game, TWICE_AT_NIGHT, holder.player)
    applies = doublers and holder.is_pal and holder.zone == "base" and layers.is_night(game)
    return doublers[0] if applies else None


def _use_up(game: Game, pending: Pending) -> None:
    holder = game.current(pending.holder)
    effects = tuple(lasting for lasting in holder.effects if lasting.ability is not pending.ability)
    game.run.board = game.board.with_piece(holder._replace(effects=effects))
