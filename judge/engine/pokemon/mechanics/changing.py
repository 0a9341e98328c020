"""All that card text can do to a Pokémon in play, attack damage aside. Each way is behind the gate.

The vocabulary has no other means of changing a Pokémon, and a test keeps it so.
"""

from collections.abc import Callable, Sequence

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import all_of, say, say_n
from judge.engine.kernel.sayings import led_by
from judge.engine.pokemon.mechanics import choices, figures, health, moves, standing, zones
from judge.engine.pokemon.mechanics.gate import gated
from judge.engine.pokemon.state.board import CONDITIONS, Mark, Pokemon, SpecialCondition, ZoneName
from judge.engine.pokemon.state.scene import Happening, Located, Scene, Spot
from judge.engine.pokemon.vocabulary.traits import Cannot


@gated(
    lambda number: say_n("getting {count} damage counter", "getting {count} damage counters", number),
    counters=True,
)
def place_counters(scene: Scene, target: Pokemon, number: int) -> int:
    health.add_counters(scene.game, target, number, scene.name, health.COUNTERS)
    return number


@gated(say("having its damage counters moved"))
def lift_counters(scene: Scene, target: Pokemon, number: int) -> bool:
    text = say_n(
        "{target} loses {count} damage counter, which is not healing.",
        "{target} loses {count} damage counters, which is not healing.",
        number,
        target=target,
    )
    scene.game.update(
        target._replace(damage=target.damage - 10 * number), led_by(scene.name, text), "pokemon:ruling:2254"
    )
    return True


@gated(say("being healed"))
def heal(scene: Scene, target: Pokemon, amount: int | None) -> int:
    return health.heal(scene, target, amount)


@gated(lambda conditions, counters: say("being {conditions}", conditions=all_of(conditions)))
def inflict(scene: Scene, target: Pokemon, conditions: Sequence[SpecialCondition], counters: int) -> int:
    return sum(health.inflict(scene, target, condition, counters) for condition in conditions)


@gated(say("recovering from a Special Condition"))
def cure(scene: Scene, target: Pokemon, *, only_one: bool) -> None:
    conditions = [each for each in CONDITIONS if each in target.conditions]
    chosen = choices.word(scene, say("condition"), conditions) if only_one else ""
    for condition in conditions:
        if chosen in ("", condition):
            health.cure(scene.game, target, condition, scene.name)


@gated(say("being Knocked Out"))
def knock_out(scene: Scene, target: Pokemon) -> bool:
    scene.game.doomed.add(target.id)
    scene.note(say("{target} will be Knocked Out by this effect, not by damage.", target=target))
    return True


@gated(say("being saved from the Knock Out"))
def rescue(scene: Scene, target: Pokemon, fall: Happening, hp: int) -> None:
    fall.cancelled = True
    saved = target._replace(damage=figures.hp(scene.game, target) - hp)
    scene.game.update(
        saved,
        say("{effect}: {target} hangs on with {hp} HP.", effect=scene.name, target=target, hp=hp),
        "pokemon:rules:knock-out.hp",
    )


@gated(lambda fall, zone: say("going {where}", where=zones.LANDINGS[zone]))
def divert(scene: Scene, target: Pokemon, fall: Happening, zone: ZoneName) -> None:
    if not (zone == "hand" and is_kept_in_play(scene, target)):
        fall.goes_to = zone


@gated(say("being switched out"))
def switch_out(scene: Scene, target: Pokemon, find_newcomer: Callable[[], Pokemon | None]) -> Pokemon | None:
    """The newcomer is chosen only once the Active Pokémon is known to go."""
    newcomer = find_newcomer()
    return newcomer and _make_active(scene, newcomer)


@gated(say("being switched in"))
def switch_in(scene: Scene, target: Pokemon) -> Pokemon:
    return _make_active(scene, target)


def _make_active(scene: Scene, newcomer: Pokemon) -> Pokemon:
    game, player = scene.game, newcomer.player
    leaver = game.board.active(player)
    if leaver is None:  # it was never entered, and is now on the Bench
        game.learn(game.board.with_side(player, game.board.side(player)._replace(whole_bench=False)))
    source = (
        "pokemon:rules:retreat.switching" if player == scene.you else "pokemon:rules:retreat.forced-switch"
    )
    text = (
        say(
            "{effect}: {newcomer} changes places with {leaver}.",
            effect=scene.name,
            newcomer=newcomer,
            leaver=leaver,
        )
        if leaver
        else say(
            "{effect}: {newcomer} changes places with the Active Pokémon.",
            effect=scene.name,
            newcomer=newcomer,
        )
    )
    moves.make_active(game, newcomer, text, source)
    return newcomer


@gated(lambda landing, attached_to: say("going {where}", where=zones.LANDINGS[landing]))
def remove(scene: Scene, target: Pokemon, landing: zones.Landing, attached_to: zones.Landing) -> bool:
    if landing == "hand" and is_kept_in_play(scene, target):
        return False
    where = zones.LANDINGS[landing]
    text = (
        say(
            "{effect}: {target} goes {where}, and so do its attached cards.",
            effect=scene.name,
            target=target,
            where=where,
        )
        if attached_to == landing
        else say(
            "{effect}: {target} goes {where}, and what was attached is discarded.",
            effect=scene.name,
            target=target,
            where=where,
        )
    )
    board = moves.leaving(scene.board, target, landing, attached_to)
    scene.game.run.change(board, text, "pokemon:rules:zones.leaving-play")
    return True


@gated(say("evolving"))
def evolve(scene: Scene, target: Pokemon, spot: Spot, card: PokemonCard) -> Pokemon:
    return moves.evolve(scene.game, spot, card, target, scene.name)


@gated(say("being devolved"))
def devolve(scene: Scene, target: Pokemon, landing: zones.Landing, *, any_number: bool) -> bool:
    if landing == "hand" and is_kept_in_play(scene, target):
        return False
    stages = moves.stages_beneath(scene.game, target)
    for _ in range(choices.number(scene, say("stages come off"), 1, stages) if any_number else 1):
        moves.devolve(scene.game, target, landing, scene.name)
    return True


@gated(say("being replaced"))
def replace_card(scene: Scene, target: Pokemon, spot: Spot, card: PokemonCard) -> bool:
    """The old card goes where the new one was."""
    board = zones.remove(scene.board, spot, card).with_pokemon(target._replace(card=card))
    board = zones.put(board, spot.player, "deck" if spot.zone == "deck" else "discard", [target.card])
    text = say(
        "{card} takes the place of {target}, which goes to {place}.",
        card=card.name,
        target=target,
        place=zones.place_name(board, spot),
    )
    scene.game.run.change(board, led_by(scene.name, text), scene.source)
    return True


@gated(lambda at: say("having {cards} attached", cards=zones.names([at.card])))
def attach(scene: Scene, target: Pokemon, at: Located) -> bool:
    source = scene.source if at.card and at.card.kind == "Tool" else "pokemon:rules:energy.effects"
    moves.attach(scene.game, at, target, scene.name, source)
    return True


@gated(say("losing an attached card"))
def may_lose_cards(scene: Scene, target: Pokemon) -> bool:
    """Asked by every place before it gives up attached cards, since none is chosen if none can go."""
    return True


@gated(lambda mark, words: say("being left with this effect: {words}", words=words))
def leave_mark(scene: Scene, target: Pokemon, mark: Mark, words: str) -> None:
    board = scene.board._replace(marks=(*scene.board.marks, mark._replace(on=target.id)))
    scene.game.run.change(
        board,
        say("{effect} leaves an effect on {target}: {words}.", effect=scene.name, target=target, words=words),
        scene.source,
    )


def is_kept_in_play(scene: Scene, pokemon: Pokemon) -> bool:
    if cause := standing.forbidder(scene.game, pokemon, Cannot("go back to the hand, nor can its cards")):
        scene.note(
            say("{cause} keeps {pokemon} and its cards from going to the hand.", cause=cause, pokemon=pokemon)
        )
    return bool(cause)
