"""The text in force on a board. Whether an Ability or a Tool is working is decided here and nowhere else."""

from collections.abc import Iterator
from typing import TypeVar

from foundation.languages.marking import say
from judge.engine.kernel.questions import Question
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.state.board import Mark, Origin, Pokemon
from judge.engine.pokemon.state.game import Game
from judge.engine.pokemon.state.in_force import Index
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.forms import Aura, PlayerRule, Trait
from judge.engine.pokemon.vocabulary.traits import Cannot, EffectShield, May, NoAbilities

TraitT = TypeVar("TraitT", bound=Trait)
_Chain = frozenset[tuple[str, str]]


def on_table(game: Game, topic: object) -> list[Mark]:
    index, board = game.index, game.run.board
    if index is None or not (index.board is board or index.is_of(board)):
        index = game.index = Index(board, game.rules.library.script)
    index.board = board
    return index.marks.get(topic, [])


def scene_of(game: Game, mark: Mark) -> Scene:
    return Scene(game, mark.origin, it=[mark.on or mark.origin.holder])


def is_working(game: Game, mark: Mark) -> bool:
    """An effect that was left behind goes on, whatever becomes of its source."""
    origin = mark.origin
    if (
        not mark.is_printed
        or origin.kind not in ("Ability", "Tool")
        or not (holder := game.board.get(origin.holder))
    ):
        return True
    return not silencer(game, holder, origin.name) if origin.kind == "Ability" else tools_work(game, holder)


def traits(game: Game, pokemon: Pokemon, kind: type[TraitT]) -> Iterator[tuple[Scene, TraitT]]:
    counted = set()
    for mark in on_table(game, kind):
        rule, origin = mark.rule, mark.origin
        if not (isinstance(rule, Aura) and isinstance(rule.trait, kind)):
            continue
        scene = scene_of(game, mark)
        if not _covers(scene, mark, rule, pokemon) or not is_working(game, mark):
            continue
        if mark.is_printed and _is_warded(game, pokemon, origin):
            continue
        if (rule.when is None or rule.when.holds(scene)) and (rule.stacks or origin.name not in counted):
            counted.add(origin.name)
            game.run.applied.add((origin.name, origin.card.function))
            yield scene, rule.trait


def player_traits(game: Game, player: Player, kind: type[TraitT]) -> Iterator[tuple[Scene, TraitT]]:
    for mark in on_table(game, kind):
        rule, scene = mark.rule, scene_of(game, mark)
        if (
            isinstance(rule, PlayerRule)
            and isinstance(rule.trait, kind)
            and player in scene.players(rule.whose)
        ):
            scene.subject = player
            if is_working(game, mark) and (rule.when is None or rule.when.holds(scene)):
                game.run.applied.add((mark.origin.name, mark.origin.card.function))
                yield scene, rule.trait


def forbidder(game: Game, pokemon: Pokemon, wanted: Cannot) -> str:
    """The name of the text that stops this, if any does."""
    for scene, trait in traits(game, pokemon, Cannot):
        if trait.what == wanted.what and trait.attack in ("", wanted.attack):
            return scene.origin.title
    return ""


def permitter(game: Game, pokemon: Pokemon, wanted: May) -> str:
    return next((scene.name for scene, trait in traits(game, pokemon, May) if trait == wanted), "")


def tools_work(game: Game, pokemon: Pokemon) -> bool:
    for mark in on_table(game, Cannot):
        rule = mark.rule
        if isinstance(rule, Aura) and rule.trait == Cannot("use its Tools") and mark.origin.kind != "Tool":
            scene = scene_of(game, mark)
            if _covers(scene, mark, rule, pokemon) and is_working(game, mark):
                game.run.applied.add((mark.origin.name, mark.origin.card.function))
                if rule.when is None or rule.when.holds(scene):
                    return False
    return True


def abilities(game: Game, pokemon: Pokemon) -> list[Part]:
    printed = game.rules.library.script(pokemon.card).abilities
    return [part for part in printed if not silencer(game, pokemon, part.name)]


def silencer(game: Game, pokemon: Pokemon, ability: str, chain: _Chain = frozenset()) -> str:
    """The name of the text that takes this Ability away, if any does."""
    for mark in on_table(game, NoAbilities):
        rule, origin, scene = mark.rule, mark.origin, scene_of(game, mark)
        if not (isinstance(rule, Aura) and isinstance(rule.trait, NoAbilities)):
            continue
        if ability == rule.trait.spared or (origin.holder, origin.name) == (pokemon.id, ability):
            continue
        if rule.trait.self_knock_out_only and not game.rules.library.knocks_out_its_user(
            pokemon.card, ability
        ):
            continue
        if not _covers(scene, mark, rule, pokemon) or (rule.when and not rule.when.holds(scene)):
            continue
        if _lock_holds(game, mark, pokemon, chain | {(pokemon.id, ability)}):
            game.run.applied.add((origin.name, origin.card.function))
            return origin.title
    return ""


def _lock_holds(game: Game, lock: Mark, pokemon: Pokemon, chain: _Chain) -> bool:
    origin = lock.origin
    source = game.board.get(origin.holder)
    if origin.kind != "Ability" or not lock.is_printed or source is None:
        return True
    if any(origin.player != pokemon.player for _ in _ability_wards(game, pokemon)):
        return False
    if (source.id, origin.name) in chain:
        return _came_first(game, source, pokemon)
    return not silencer(game, source, origin.name, chain)


def _came_first(game: Game, one: Pokemon, other: Pokemon) -> bool:
    """Of two Abilities that would turn each other off, the one that was already working stays."""
    if one.stamp != other.stamp:
        return one.stamp < other.stamp
    pair = sorted((one, other), key=lambda each: each.id)
    prompt = say(
        "{one} and {other} would turn off each other's Ability. Which was working first?",
        one=pair[0],
        other=pair[1],
    )
    question = Question(
        "working first", prompt, "pokemon:rules:abilities.lock-order", [each.option for each in pair]
    )
    return game.once((question.key, pair[0].id, pair[1].id), lambda: game.ask(question)).id == one.id


def _is_warded(game: Game, pokemon: Pokemon, origin: Origin) -> bool:
    if origin.kind != "Ability" or origin.player == pokemon.player:
        return False
    return any(is_working(game, mark) for mark in _ability_wards(game, pokemon))


def _ability_wards(game: Game, pokemon: Pokemon) -> Iterator[Mark]:
    for mark in on_table(game, EffectShield):
        rule, scene = mark.rule, scene_of(game, mark)
        if isinstance(rule, Aura) and isinstance(shield := rule.trait, EffectShield):
            is_ward = "Ability" in shield.kinds and not shield.counters_only and not shield.by
            if is_ward and _covers(scene, mark, rule, pokemon) and (not rule.when or rule.when.holds(scene)):
                yield mark


def locks_warded_off(game: Game, pokemon: Pokemon) -> Iterator[str]:
    for mark in on_table(game, NoAbilities):
        rule, scene = mark.rule, scene_of(game, mark)
        if isinstance(rule, Aura) and _is_warded(game, pokemon, mark.origin):
            is_whole = isinstance(rule.trait, NoAbilities) and not rule.trait.self_knock_out_only
            if is_whole and _covers(scene, mark, rule, pokemon) and (not rule.when or rule.when.holds(scene)):
                yield mark.origin.title


def _covers(scene: Scene, mark: Mark, rule: Aura, pokemon: Pokemon) -> bool:
    return mark.on == pokemon.id if mark.on else rule.who.includes(scene, pokemon)


def unmodelled(game: Game) -> list[str]:
    """The text in play that the engine cannot take into account."""
    board, script = game.board, game.rules.library.script
    names = [part.name for part in script(board.stadium.card).unmodelled_in_play] if board.stadium else []
    for pokemon in board.pokemon:
        cards = [pokemon.card, *filter(None, pokemon.attached)]
        texts = dict.fromkeys(part.name for card in cards for part in script(card).unmodelled_in_play)
        names += [say("{text} on {pokemon}", text=text, pokemon=pokemon) for text in texts]
    return names
