"""Effects that only an attack has."""

from typing import Literal

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.questions import Option, Question
from judge.engine.pokemon.mechanics import choices, damage, effects, striking
from judge.engine.pokemon.state.scene import Attacking, Scene
from judge.engine.pokemon.state.script import Move
from judge.engine.pokemon.vocabulary.destinations import Shown
from judge.engine.pokemon.vocabulary.flow import Pay, Steps
from judge.engine.pokemon.vocabulary.forms import effect_of
from judge.engine.pokemon.vocabulary.groups import Pick
from judge.engine.pokemon.vocabulary.harm import for_target
from judge.engine.pokemon.vocabulary.places import Place, Those, fitting, holds_some
from judge.engine.pokemon.vocabulary.taking import Some, Take
from judge.engine.pokemon.vocabulary.terms import Effect, Filter, Group, Number, value

_DAMAGE = "pokemon:rules:damage"
_COPY = "pokemon:rules:attack.copy"
Ignored = Literal["Weakness", "Resistance", "effects", "effects on the Active"]


class AttackEffect(Effect):
    shapes_damage = True

    def run(self, scene: Scene) -> None:
        assert scene.attack, "the compiler accepts these only in an attack"
        self.shape(scene, scene.attack)

    def shape(self, scene: Scene, attack: Attacking) -> None:
        raise NotImplementedError


class Bonus(AttackEffect):
    amount: Number

    def shape(self, scene: Scene, attack: Attacking) -> None:
        change = value(self.amount, scene)
        attack.base += change
        total = max(0, attack.base)
        text = (
            say("{change:+} damage, making {total}.", change=change, total=total)
            if isinstance(self.amount, int)
            else say(
                "{words}. That is {change:+} damage, making {total}.",
                words=scene.words(self),
                change=change,
                total=total,
            )
        )
        scene.note(text, _DAMAGE)


class Base(AttackEffect):
    amount: Number

    def shape(self, scene: Scene, attack: Attacking) -> None:
        attack.base = value(self.amount, scene)
        text = (
            say("the damage is {base}.", base=attack.base)
            if isinstance(self.amount, int)
            else say("{words}. That is {base}.", words=scene.words(self), base=attack.base)
        )
        scene.note(text, _DAMAGE)


class Hit(AttackEffect):
    group: Group
    amount: Number

    def shape(self, scene: Scene, attack: Attacking) -> None:
        for target in self.group.select(scene):
            attack.hits[target.id] = attack.hits.get(target.id, 0) + for_target(self.amount, scene, target)


class Recoil(Effect):
    amount: Number

    def run(self, scene: Scene) -> None:
        for attacker in scene.in_play([scene.origin.holder]):
            amount = for_target(self.amount, scene, attacker)
            scene.soon(lambda attacker=attacker, amount=amount: damage.deal(scene, attacker, amount))  # type: ignore[misc]


class Ignoring(AttackEffect):
    what: tuple[Ignored, ...]

    def shape(self, scene: Scene, attack: Attacking) -> None:
        attack.ignoring.update(self.what)


class Fails(AttackEffect):
    def shape(self, scene: Scene, attack: Attacking) -> None:
        attack.failed = True


class First(AttackEffect):
    effect: Effect

    def shape(self, scene: Scene, attack: Attacking) -> None:
        attack.early = True
        self.effect.run(scene)
        attack.early = False

    def can_act(self, scene: Scene) -> bool:
        return self.effect.can_act(scene)

    def can_pay(self, scene: Scene) -> bool:
        return self.effect.can_pay(scene)


class ChooseAttack(Effect):
    group: Group

    def run(self, scene: Scene) -> None:
        names = [each.name for pokemon in self.group.select(scene) for each in pokemon.card.stats.attacks]
        scene.named = choices.word(scene, say("attack"), names) if names else "nothing"


class Copy(AttackEffect):
    """Its cost is not paid, and `this` in it is the copier."""

    source: Group | Place
    cards: Filter | None = None

    def shape(self, scene: Scene, attack: Attacking) -> None:
        script = scene.game.rules.library.script
        moves = {each.attack.name: each for card in self._lenders(scene) for each in script(card).moves}
        moves.pop(attack.used.name, None)
        if not moves:
            scene.note(say("there is no attack to copy."), _COPY)
            return
        options = [Option(name, each) for name, each in moves.items()]
        presumed = options[0] if len(options) == 1 else None
        prompt = say("{effect}: which attack is copied?", effect=scene.name)
        move: Move = scene.game.ask(
            Question(f"{scene.name} attack", prompt, _COPY, options, presumed=presumed)
        )
        scene.note(say("it works as {attack}.", attack=move.attack.name), _COPY)
        attack.struck = True
        striking.perform(
            scene.game,
            scene.game.now(attack.attacker),
            move,
            judged=attack.judged,
            damage_only=attack.damage_only,
        )

    def can_act(self, scene: Scene) -> bool:
        if isinstance(self.source, Group):
            return self.source.offers(scene)
        return _has_card(scene, self.source, self.cards)

    def _lenders(self, scene: Scene) -> list[PokemonCard]:
        if isinstance(self.source, Group):
            group = self.source if isinstance(self.source, Pick) else Pick(self.source)
            return [each.card for each in group.select(scene)]
        return _named_card(scene, self.source, self.cards)


class CopySupporter(AttackEffect):
    """Its effect alone is used: neither its costs nor its conditions of play."""

    source: Place
    cards: Filter

    def shape(self, scene: Scene, attack: Attacking) -> None:
        attack.struck = True
        for card in _named_card(scene, self.source, self.cards):
            part = scene.game.rules.library.script(card).own
            scene.game.rely_on(card)
            scene.note(say("it works as {card}.", card=card.name), _COPY)
            if part.reading is None:
                scene.game.rules.by_hand(
                    scene.game.run, card.name, say("What did {card} change?", card=card.name), _COPY
                )
            effect = effect_of(part)
            steps = effect.steps if isinstance(effect, Steps) else (effect,) if effect else ()
            borrowed = Scene(scene.game, scene.origin._replace(name=card.name), attack)
            effects.resolve(borrowed, Steps(tuple(step for step in steps if not isinstance(step, Pay))))

    def can_act(self, scene: Scene) -> bool:
        return _has_card(scene, self.source, self.cards)


def _has_card(scene: Scene, place: Place, cards: Filter | None) -> bool:
    assert cards
    return holds_some(place.pools(scene), fitting(scene, cards))


def _named_card(scene: Scene, place: Place, cards: Filter | None) -> list[PokemonCard]:
    assert cards
    Take(place, (Some(cards),), Shown()).run(scene)
    return [card for pile in Those().pools(scene).values() for card in pile.known] if scene.did else []
