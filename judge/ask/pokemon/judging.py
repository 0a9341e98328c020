"""One board, played with the cards of a question and without them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from judge.ask.pokemon.observing import FIGURES, Fact, Facts
from judge.ask.pokemon.playing import Played, play
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.casting import Plan
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Story, Subject

_BARRED = 0.5
"""A choice that the rules bar counts for less than one that they allow, on some other board."""
_DONE_BY_AN_ACTION = frozenset({"damage", "counters", "condition", "healed", "relieved", "cards", "switched"})
Difference = dict[Fact, tuple[int, int]]
"""Each fact that differs, as its amount without a card and its amount with it."""
ILLEGAL = Fact("illegal", "")


@dataclass
class Trial:
    cards: Pool
    story: Story
    plan: Plan
    played: Played
    _runs: dict[frozenset[Subject], Played | None] = field(default_factory=dict)

    def without(self, *subjects: Subject) -> Played | None:
        if (key := frozenset(subjects)) not in self._runs:
            self._runs[key] = play(self.cards, self.story, self.plan, key) if key else self.played
        return self._runs[key]

    def retold(self, story: Story) -> Played | None:
        return play(self.cards, story, self.plan)

    @property
    def others(self) -> list[Subject]:
        return [each for each in self.plan.roles if each is not self.plan.actor]

    def id_of(self, subject: Subject) -> str:
        piece = self.played.stage.holders.get(subject)
        return piece.id if piece else ""

    @cached_property
    def targets(self) -> set[str]:
        """Where the question names a Pokémon for the action to fall on, the rest do not count."""
        return {self.id_of(each) for each in self.others if each.is_target} - {""}

    def facts(self, played: Played | None) -> Facts:
        if played is None or played.breach:
            return {ILLEGAL: 1}
        if self.story.claim.is_about_a_figure:
            about = self.story.claim.about
            who = self.id_of(about) if isinstance(about, Subject) else about
            return {
                fact: n
                for fact, n in played.facts.items()
                if fact.kind in self.story.claim.kinds and who in (None, fact.who)
            }
        spared = None if self.plan.deed.verb == "end" else self.plan.player
        exposed = {each.id for each in played.start.pokemon if each.player != spared}
        ignored = exposed - self.targets if self.targets & exposed else set()
        return {fact: amount for fact, amount in played.facts.items() if fact.who not in ignored}

    def changed_by(self, subjects: Collection[Subject], lacking: Collection[Subject] = ()) -> Difference:
        """`lacking` are left out of both runs."""
        before, after = self.facts(self.without(*subjects, *lacking)), self.facts(self.without(*lacking))
        if ILLEGAL in before or ILLEGAL in after:
            before, after = ({ILLEGAL: int(ILLEGAL in each)} for each in (before, after))
        amounts = ((fact, (before.get(fact, 0), after.get(fact, 0))) for fact in before | after)
        # A Pokémon that is on only one of the two boards has no figures to compare.
        unmatched = {fact.who for fact in before.keys() ^ after.keys() if fact.kind == "hp"}
        amounts = (each for each in amounts if each[0].kind not in FIGURES or each[0].who not in unmatched)
        own_ids = {self.id_of(each) for each in subjects if each.is_pokemon}
        return {
            fact: pair
            for fact, pair in amounts
            if pair[0] != pair[1] and self._bears_on_the_action(fact, subjects, own_ids)
        }

    def _bears_on_the_action(self, fact: Fact, subjects: Collection[Subject], own_ids: set[str]) -> bool:
        """A card's figures count where they were asked about, or belong to another card of the question."""
        if fact.kind in ("stripped", "attached") and self._is_spent_energy(fact, subjects):
            return False
        if fact.kind in ("stripped", "attached", "taken", "benched", "stadium gone") and any(
            each.card.name == fact.detail or fact.detail.startswith("Stand-in") for each in subjects
        ):
            return fact.kind == "stripped" and fact.detail.startswith("Stand-in") and not self._took(fact)
        if fact.kind not in FIGURES or fact.kind == "cost" or fact.kind in self.story.claim.kinds:
            return True
        if fact.kind == "provides" and (
            fact.detail.startswith("Stand-in") or any(each.card.name in fact.detail for each in subjects)
        ):
            return False
        if self.plan.actor not in self.story.subjects:
            return True
        named = {self.id_of(each) for each in self.plan.roles if each.is_pokemon and each not in subjects}
        return (
            self.story.claim.ask in ("open", "works")
            and fact.who in named - own_ids
            and not self.plan.actor.part
        )

    def _is_spent_energy(self, fact: Fact, subjects: Collection[Subject]) -> bool:
        """Which cards pay for a deed differs when one of them is swapped out, and that is no effect."""
        is_own = fact.who.startswith(self.plan.player.lower())
        return is_own and any(each.card.category == "Energy" for each in subjects)

    def _took(self, fact: Fact) -> bool:
        """Whether the real card was taken off, as the plain one was in its place."""
        return any(each.kind == "stripped" and each.who == fact.who for each in self.played.facts)

    def takes_part(self, subject: Subject) -> float:
        """Whether a Pokémon holds one of the cards, or has something happen to it."""
        piece = self.id_of(subject)
        if self.story.claim.is_about_a_figure or (self.plan.deed.verb == "end" and self._is_checked(subject)):
            return True
        if self.played.breach and self._may_be_what_is_wrong(subject):
            return _BARRED
        if any(self.id_of(each) == piece for each in self.plan.roles if each is not subject):
            return (
                not subject.is_target
                or self._is_touched(piece)
                or self.plan.deed.verb in ("attach", "evolve")
            )
        return self._is_touched(piece)

    def _is_checked(self, subject: Subject) -> bool:
        """Every Pokémon goes through Checkup, so one that is spared has had its chance."""
        return subject.is_target and not subject.blank and self.story.claim.ask == "happens"

    def _may_be_what_is_wrong(self, subject: Subject) -> bool:
        if subject.is_target and self.played.prompter.was_barred:
            return True
        is_own = self.plan.roles[subject].player == self.plan.player
        return is_own and subject.has_a_state and self.plan.deed.verb in ("play", "ability")

    def _is_touched(self, piece: str) -> bool:
        named = [each for each in self.others if not each.blank]
        locks = [each for each in named if each.is_in_use and self.played.breach]
        runs = (self.without(*absent) for absent in ((), named, locks))
        return any(
            any(fact.who == piece and fact.kind not in FIGURES for fact in each.facts)
            for each in runs
            if each
        )

    def merit(self, causes: Collection[Subject]) -> tuple[float, ...]:
        """How many Pokémon take part that must, whether the cause matters, and how many other cards do."""
        needed = [
            each
            for each in self.others
            if each.is_pokemon and each not in causes and _needs_a_part(self.cards, each)
        ]
        rest = [each for each in self.others if each not in causes and each not in needed]
        return (
            sum(
                self.takes_part(each) or bool(not each.is_target and self.changed_by([each]))
                for each in needed
            )
            - len(needed)
            - (not self._is_at_stake(causes))
            - any(each.is_copied and not self.was_copied(each) for each in self.others),
            bool(causes and self._changes_what_is_asked(causes)) - bool(causes),
            sum(self._matters(each, causes) for each in rest) - len(rest),
        )

    def _changes_what_is_asked(self, causes: Collection[Subject]) -> bool:
        changed, ask = self.changed_by(causes), self.story.claim.ask
        if ILLEGAL in changed:
            return ask != "changes"
        if ask == "changes" and (direction := self.story.claim.direction):
            kinds = self.story.claim.kinds or ("damage", "hp")
            asked = (pair for fact, pair in changed.items() if fact.kind in kinds and pair[0])
            return any((after - before) * direction > 0 for before, after in asked)
        is_of_targets = ask == "stops" and self.targets
        return any(not is_of_targets or fact.kind != "prizes" for fact in changed)

    def _matters(self, subject: Subject, causes: Collection[Subject]) -> float:
        if subject.is_taken:
            return self.played.prompter.was_chosen or _BARRED
        is_changing = self.changed_by([subject]) or (causes and self.changed_by([subject], causes))
        return subject.is_copied or bool(is_changing)

    def was_copied(self, subject: Subject) -> bool:
        attacks = [subject.part.name] if subject.part else [each.name for each in subject.card.stats.attacks]
        return any(name in step.text for name in attacks for step in self.played.steps)

    def _is_at_stake(self, causes: Collection[Subject]) -> bool:
        """Whether the action has what the question asks about, such as damage counters."""
        kinds = _DONE_BY_AN_ACTION.intersection(self.story.claim.kinds)
        if "damage" in kinds and self.story.claim.direction:
            kinds |= {"counters"}
        walls = [each for each in self.others if standing_parts(self.cards, each) and not each.is_target]
        runs = (self.without(*absent) for absent in ((), causes, walls))
        return (
            not kinds
            or bool(self.story.absent)
            or (self.story.claim.ask == "happens" and self.story.claim.cause is not None)
            or any(fact.kind in kinds for run in runs for fact in self.facts(run))
            or self.played.prompter.was_barred
        )


def _needs_a_part(cards: Pool, subject: Subject) -> bool:
    is_bystander = (
        subject.is_taken or subject.is_copied or subject.verb or subject.spot in ("hand", "deck", "discard")
    )
    return (
        subject.is_target
        or subject.falls
        or not (is_bystander or subject.part or standing_parts(cards, subject))
    )
