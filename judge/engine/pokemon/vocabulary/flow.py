"""Sequence, choice, chance and repetition."""

from dataclasses import replace
from itertools import pairwise

from foundation.languages.marking import say, say_n
from judge.engine.kernel.questions import Option, Question, how_many, yes_or_no
from judge.engine.pokemon.mechanics import choices, standing
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Located, Scene, Whose
from judge.engine.pokemon.vocabulary.amounts import HEADS, TAILS
from judge.engine.pokemon.vocabulary.conditions import (
    ANY_HEADS,
    ANY_TAILS,
    IT_WORKED,
    Able,
    Unless,
    is_foreseeable,
)
from judge.engine.pokemon.vocabulary.destinations import OntoBench
from judge.engine.pokemon.vocabulary.groups import IT, Pick
from judge.engine.pokemon.vocabulary.harm import Cure, Heal
from judge.engine.pokemon.vocabulary.places import OnShow, Unseen, Zone
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import Condition, Effect, Group, Number, value
from judge.engine.pokemon.vocabulary.traits import May

_MOST_HEADS = 60


class Steps(Effect):
    steps: tuple[Effect, ...]

    def run(self, scene: Scene) -> None:
        for step in self.steps:
            step.run(scene)

    def can_act(self, scene: Scene) -> bool:
        """What follows from an earlier step does not count, since that step may be the one that fails."""
        if self._only_looks_to_fill_a_full_bench(scene):
            return False
        trial = replace(scene)
        for step in self.steps:
            if isinstance(step, Select):
                if not step.group.offers(trial):
                    return False
                if step.group.is_incomplete(trial):
                    return True
                trial.it = trial.chosen = [each.id for each in step.group.entered(trial)]
            elif isinstance(step, Pay):
                trial.about_to_pay += step.cards_from_hand
            elif step.can_act(trial):
                return True
        return False

    def _only_looks_to_fill_a_full_bench(self, scene: Scene) -> bool:
        match self.steps:
            case (Take(place=Unseen() as deck), Take(place=OnShow(), to=OntoBench() as bench), *_):
                return not bench.room(scene, deck.spot(scene).player)
        return False

    def can_pay(self, scene: Scene) -> bool:
        return all(step.can_pay(scene) for step in self.steps)


def steps(*effects: Effect | None) -> Effect:
    flat = [
        each
        for effect in effects
        if effect
        for each in (effect.steps if isinstance(effect, Steps) else (effect,))
    ]
    for place, (step, following) in enumerate(pairwise(flat)):
        if isinstance(step, Heal) and isinstance(following, Cure):
            flat[place] = replace(step, before_cure=True)
    return flat[0] if len(flat) == 1 else Steps(tuple(flat))


class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None

    def run(self, scene: Scene) -> None:
        holds = self.condition.holds(scene)
        branch = self.then if holds else self.otherwise
        is_plain = self.condition in (IT_WORKED, ANY_HEADS, ANY_TAILS) or self.condition.is_said_aloud
        if not (is_plain or isinstance(self.condition, Able)):
            fact = scene.words(self.condition if holds else Unless(self.condition))
            scene.note(
                say("{fact}.", fact=fact)
                if branch
                else say("{fact}, so that part of its text does not apply.", fact=fact)
            )
        if branch:
            branch.run(scene)
        else:
            scene.did = 0

    def can_act(self, scene: Scene) -> bool:
        if is_foreseeable(self.condition):
            branch = self.then if self.condition.holds(scene) else self.otherwise
            return branch is not None and branch.can_act(scene)
        by_chance = any(term in (HEADS, TAILS) or term.is_said_aloud for term in self.condition.walk())
        return by_chance and any(branch and branch.can_act(scene) for branch in (self.then, self.otherwise))


class Optionally(Effect):
    effect: Effect

    def run(self, scene: Scene) -> None:
        scene.did = 0
        if self.effect.can_act(scene) and choices.agrees(scene, self.effect):
            scene.did = 1
            self.effect.run(scene)

    def can_act(self, scene: Scene) -> bool:
        return self.effect.can_act(scene)


class OneOf(Effect):
    options: tuple[Effect, ...]

    def run(self, scene: Scene) -> None:
        options = [
            Option(str(place), each, scene.words(each)) for place, each in enumerate(self.options, start=1)
        ]
        useful = [each for each in options if each.meaning.can_act(scene)]
        presumed = useful[0] if len(useful) == 1 else None
        prompt = say("{effect}: which does Player {player} choose?", effect=scene.name, player=scene.actor)
        scene.game.ask(Question(f"{scene.name} mode", prompt, scene.source, options, presumed=presumed)).run(
            scene
        )

    def can_act(self, scene: Scene) -> bool:
        return any(each.can_act(scene) for each in self.options)


class Repeat(Effect):
    times: Number
    effect: Effect

    def run(self, scene: Scene) -> None:
        total = 0
        those: list[Located] = []
        for _ in range(value(self.times, scene)):
            self.effect.run(scene)
            total, those = total + scene.did, those + scene.those
        scene.did, scene.those = total, those

    def can_act(self, scene: Scene) -> bool:
        return self.effect.can_act(scene)


class Select(Effect):
    group: Group

    def run(self, scene: Scene) -> None:
        scene.chosen = [each.id for each in self.group.select(scene)]
        scene.did = len(scene.chosen)

    def can_act(self, scene: Scene) -> bool:
        return False


class ForEach(Effect):
    """Afterwards `it` stands for the Pokémon that something was done to."""

    group: Group
    effect: Effect

    def run(self, scene: Scene) -> None:
        affected = []
        for each in self._served(scene):
            scene.it, scene.did = [each.id], 0
            self.effect.run(scene)
            affected += [each.id] * bool(scene.did)
        scene.it, scene.did = affected, len(affected)

    def can_act(self, scene: Scene) -> bool:
        return self.group.offers(scene, lambda each: self.effect.can_act(replace(scene, it=[each.id])))

    def _served(self, scene: Scene) -> list[Pokemon]:
        """Where there are too few cards to go round, the player chooses who gets them."""
        members = self.group.select(scene)
        stock = self.effect.stock(scene) if isinstance(self.effect, Take) else None
        return Pick(IT, stock).select(scene) if stock and stock < len(members) else members


class As(Effect):
    """Another player carries it out, or each in turn."""

    whose: Whose
    effect: Effect
    opponent_first: bool = False

    def run(self, scene: Scene) -> None:
        subject, total = scene.subject, 0
        moved: list[Located] = []
        for player in scene.players(self.whose)[:: -1 if self.opponent_first else 1]:
            scene.subject, scene.did, earlier = player, 0, scene.those
            self.effect.run(scene)
            total += scene.did
            moved += scene.those if scene.those is not earlier else []
        scene.subject, scene.did, scene.those = subject, total, moved or scene.those

    def can_act(self, scene: Scene) -> bool:
        return any(
            self.effect.can_act(replace(scene, subject=player)) for player in scene.players(self.whose)
        )


class Pay(Effect):
    effect: Effect

    @property
    def cards_from_hand(self) -> int:
        taken = self.effect
        is_from_hand = (
            isinstance(taken, Take) and isinstance(taken.place, Zone) and taken.place.zone == "hand"
        )
        return (
            sum(some.count for some in getattr(taken, "wanted", ()) if isinstance(some.count, int))
            * is_from_hand
        )

    def run(self, scene: Scene) -> None:
        self.effect.run(scene)

    def can_act(self, scene: Scene) -> bool:
        return False

    def can_pay(self, scene: Scene) -> bool:
        return self.effect.can_pay(scene)


def costs_of(effect: Effect | None) -> list[Pay]:
    return [term for term in (effect.walk() if effect else ()) if isinstance(term, Pay)]


class Flip(Effect):
    coins: Number | None = 1
    """None for until the first tails."""

    def run(self, scene: Scene) -> None:
        coins = None if self.coins is None else value(self.coins, scene)
        self._flip(scene, coins)
        again = May("flip an attack's coins again, once a turn")
        attacker = (
            scene.game.now(scene.attack.attacker) if scene.attack and scene.actor == scene.you else None
        )
        cause = attacker and standing.permitter(scene.game, attacker, again)
        if cause and coins != 0 and not any(deed.name == cause for deed in scene.game.deeds("used")):
            prompt = say(
                "{cause}: does Player {player} throw those coins out and flip again?",
                cause=cause,
                player=scene.you,
            )
            if scene.game.ask(yes_or_no(f"{cause} optional", prompt, "pokemon:rules:trainers.tool")):
                scene.game.record(scene.you, "used", name=cause)
                scene.game.note(
                    say("{cause}: all of those coins are flipped again.", cause=cause), "pokemon:ruling:2416"
                )
                self._flip(scene, coins)

    def _flip(self, scene: Scene, coins: int | None) -> None:
        if coins == 1:
            scene.heads = int(choices.coin(scene.game, scene.name, scene.source))
        else:
            flipped = (
                say("before the first tails")
                if coins is None
                else say_n("from {count} coin", "from {count} coins", coins)
            )
            bounds = (0, _MOST_HEADS if coins is None else coins)
            prompt = say("{effect}: how many heads were there {flipped}?", effect=scene.name, flipped=flipped)
            scene.heads = scene.game.ask(how_many(f"{scene.name} heads", prompt, scene.source, bounds))
            scene.note(say("{heads} heads {flipped}.", heads=scene.heads, flipped=flipped))
        scene.tails = 1 if coins is None else coins - scene.heads

    def can_act(self, scene: Scene) -> bool:
        return False
