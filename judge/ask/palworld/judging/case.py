"""One reading of a question: its cards, the state of the game, and the means to play it out."""

from collections.abc import Mapping, Sequence

from cards.catalogue.palworld import PalworldCard
from judge.ask.palworld.judging.stating import read_state
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.reading.clauses import read_clauses
from judge.ask.palworld.reading.phrases import Cast
from judge.ask.palworld.reading.wording import HARMLESS
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import Actor, Deed, Setting, blank
from judge.ask.palworld.staging.sides import Tie, perform_on_sides
from judge.ask.palworld.staging.ways import says
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import Player, as_player

_TIMES = ("myturn", "theirturn", "defending", "ownbattle", "inbattle", "nobattle", "responding")
_SPANS = ("nextturn", "turnend", "atonce", "fresh")


class UnclearError(Exception):
    """The question cannot be put on a board."""


class ImpossibleError(Exception):
    """What the question says has happened is against the rules."""

    def __init__(self, run: Performance) -> None:
        self.run = run


class OutsideBattleError(Exception):
    """Interrupt or a Quick card, against something that is not the opponent's attack."""

    def __init__(self, holder: Actor, victim: Actor | None) -> None:
        self.holder = holder
        self.victim = victim


class Case:
    def __init__(
        self, rules: AnyRules, text: str, cards: Sequence[PalworldCard], assuming: Mapping[str, str]
    ) -> None:
        self.rules = rules
        self.assuming = assuming
        cast = Cast(rules, text, cards)
        self.text = cast.text
        self.premises, self.asked = read_clauses(cast)
        self.attacker = cast.attacker
        """Where the question speaks of an attacker that it does not name."""
        self.setting = Setting(cast.actors)
        self.named = list(cast.actors)
        self.ties: list[Tie] = []
        self.times = {word for clause in self.clauses for word in _TIMES + _SPANS if clause.take(word)}
        self.is_doubtful = False
        """Something that could matter had to be guessed, so there can be no verdict."""
        self.is_moot = False
        """The card has nothing to do with what was asked, so another of its name may be meant."""
        for clause in self.clauses:
            read_state(self.setting, clause, is_asked=clause is self.asked)
        if (
            self.asked
            and self.asked.verb in ("interrupt", "use")
            and any("A " in key for key in self.setting.entries)
        ):
            self.asked.player = self.asked.player or "A"
        if self.asked and self.asked.says("can") and self.asked.verb in ("kill", "cost"):
            self.setting.answers.setdefault("X", "9")
        self._apply_chips()
        self.is_night_said = "night" in self.setting.entries

    @property
    def clauses(self) -> list[Clause]:
        return [*self.premises, self.asked] if self.asked else self.premises

    @property
    def unread(self) -> list[str]:
        return [word for clause in self.clauses for word in clause.words if word not in HARMLESS]

    @property
    def is_sure(self) -> bool:
        return not (self.is_doubtful or self.unread or any(clause.is_doubtful for clause in self.clauses))

    def extra(self, name: str, side: Player | None = None) -> Actor:
        return self.setting.add(Actor(self.rules.find_card(name), side, is_extra=True))

    def blank(self, side: Player | None = None, **traits: object) -> Actor:
        return self.setting.add(blank(side, **traits))

    def gear_of(self, pal: Actor | None) -> Actor | None:
        """The named gear that gives this Pal an ability."""
        return next(
            (each for each in self.named for way in each.ways() if pal and way.bearer == pal.name), None
        )

    def oppose(self, first: Actor, second: Actor) -> None:
        self.ties.append(Tie(first, second, is_friendly=False))

    def defeating(self, setting: Setting, pal: Actor) -> Setting:
        if not pal.has("ondeath") or not pal.is_pal:
            raise UnclearError
        killer = self.extra("Strike from the Darkness")
        return setting.then(Deed("play", killer, pal, killer.ways()[0]))

    def suppose_night(self, *actors: Actor) -> None:
        """A question about what a card does by night is taken to mean by night."""
        is_settled = any(says(e.card, "night for as long") and e.rested is not None for e in self.named)
        is_for_night = any(says(each.card, "(at|it is) night,") for each in actors)
        if is_for_night and not self.is_night_said and not is_settled:
            self.setting.entries["night"] = "next turn"

    def take_printed_figures(self, clause: Clause) -> None:
        """A figure that one of the cards itself gives only says which effect is meant."""
        for word in list(clause.words):
            figure = word.removeprefix("damage").removeprefix("power")
            cards = [each.card for each in self.named] if figure.isdigit() and len(figure) > 2 else []
            if any(says(card, rf"(?<!\d){figure}\b") or str(card.power) == figure for card in cards):
                clause.take(word, "plus", "minus", "damage", "power")

    def run(self, setting: Setting) -> Performance:
        return perform_on_sides(self.rules, setting, self.ties)

    def play(self, setting: Setting) -> Performance:
        """For deeds that are not themselves in question."""
        run = self.run(setting)
        if run.stop:
            raise ImpossibleError(run)
        return run

    def _apply_chips(self) -> None:
        if self.assuming.get("night") in ("yes", "no"):
            self.setting.entries["night"] = "next turn" if self.assuming["night"] == "yes" else "no"
        if self.assuming.get("X") in ("1", "2", "3", "4"):
            self.setting.answers["X"] = self.assuming["X"]
        for number, actor in enumerate(self.named):
            if self.assuming.get(f"side{number}") in ("A", "B"):
                actor.side = as_player(self.assuming[f"side{number}"])
            if self.assuming.get(f"rested{number}") in ("yes", "no"):
                actor.rested = self.assuming[f"rested{number}"] == "yes"
