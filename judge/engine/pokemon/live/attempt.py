"""One reading of one beat: the engine plays it, and what the engine did not account for is taken on trust."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import LOG_LINE, UNCHECKED, Action, Answer
from judge.engine.kernel.steps import PLAYERS, Breach, Player
from judge.engine.pokemon.board import Board
from judge.engine.pokemon.live import facts, heads
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.changes import IMPLIES, SAYS
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.comparing import Comparer
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.evidence import is_of_a_fallen
from judge.engine.pokemon.live.position import Picks, Position, named
from judge.engine.pokemon.live.trusting import Truster
from judge.engine.pokemon.live.witness import Witness


class Plan(NamedTuple):
    repair: tuple[str, ...] = ()
    """Changes to make first, because an earlier line turns out to have meant something else."""
    repair_line: int = 0
    """That earlier line, or 0 where a printing is only being identified."""
    doubts: tuple[tuple[str, str], ...] = ()
    """Kinds of figure that cannot be faulted here, each with the reason."""
    refusal: str = ""
    """Why the engine cannot play the beat at all."""


class Misfit(NamedTuple):
    """How badly a reading fits its beat, worst kind first."""

    unexplained: int = 0
    damage: int = 0
    knock_outs: int = 0
    prizes: int = 0
    stray_cards: int = 0
    unshown: int = 0
    """What the engine did and the log does not show. Live does leave some things out."""

    @property
    def is_conflict(self) -> bool:
        return any(self[:-1])


class StuckError(Exception):
    """The engine stopped at something that the log cannot answer."""


class Attempt:
    def __init__(self, context: Context, beat: Beat, start: Position, plan: Plan, picks: Picks) -> None:
        self.context, self.beat, self.start, self.plan = context, beat, start, plan
        self.chooser = Chooser(context, beat, start.board, picks)
        self.comparer = Comparer(context, beat, start, self.chooser)
        self.comparer.doubts.update(plan.doubts)
        self.truster = Truster(context, beat, self.chooser)
        self.board = start.board
        self.actions: list[Action] = []
        self.objections: list[Breach] = []
        self.unexplained: list[Event] = []
        self.stray_cards = 0
        self.head = heads.Head()
        self.unmodelled = ""
        """Why lines of this beat are expected to go unexplained."""
        self.facts: Counter[facts.Fact] = Counter()
        self._remarks: dict[int, str] = {}
        self._guesses: list[str] = []

    def play(self) -> None:
        beat, plan = self.beat, self.plan
        if plan.repair:
            self._imply("that an earlier line meant otherwise.", plan.repair)
            if plan.repair_line:
                self._remark(plan.repair_line, f"This was read again, to fit line {beat.head.line}.")
        self._imply(
            "a board that differs from the engine's.",
            heads.premises(self.context, beat, self.chooser, self.truster),
        )
        self.facts.clear()
        clock = self.board.clock
        self.head = heads.read(self.context, beat, self.chooser)
        self.unmodelled = (
            plan.refusal or self.head.unmodelled or heads.unmodelled_follower(self.context, beat, self.board)
        )
        if self.unmodelled:
            self.comparer.doubts.setdefault("", self.unmodelled)
        if self.head.text and not plan.refusal:
            self._act(self.head.text, beat.head.line)
        if self.head.unmodelled or plan.refusal:
            self._remark(beat.head.line, f"{self.unmodelled}, so what it did is taken from the log.")
        events = list(beat.events)
        if beat.ends_turn and self.board.clock == clock and not self.board.result:
            closing = next((each.line for each in beat.of("end", "checkup")), events[-1].line + 1)
            self._reconcile([each for each in events if each.line < closing])
            events = [each for each in events if each.line >= closing]
            if (events or not (beat.is_last or beat.is_cut)) and not self.board.result:
                self._act(f"{self.board.turn} ends the turn", min(closing, beat.events[-1].line))
        self._reconcile(events)
        self._imply("more than the engine did.", self._loose_ends())
        self._write_remarks()

    @property
    def misfit(self) -> Misfit:
        kinds = Counter(each.figure.kind for each in self.comparer.disagreements)
        unexplained = len(self.objections) + (0 if self.unmodelled else len(self.unexplained))
        unshown = sum(
            what in ("hurt", "healed", "got", "entered", "became", "lost") for what, _, _ in +self.facts
        )
        return Misfit(
            unexplained + bool(self.plan.refusal),
            kinds["damage"],
            kinds["Knock Outs"],
            kinds["Prizes"],
            self.stray_cards,
            unshown,
        )

    def _act(self, text: str, line: int, changes: Iterable[str] = ()) -> None:
        rules = self.context.rules
        witness = Witness(self.beat, self.chooser, self.comparer, line, iter(changes))
        resolution = rules.resolve(self.board, rules.read_action(text), witness)
        if resolution.stop:
            raise StuckError(resolution.stop.problem or resolution.stop.message)
        for step in resolution.steps:
            facts.add_changes(self.facts, self.board, step.board)
            self.board = step.board
        self.board = self.chooser.board = resolution.board
        self.actions.append(Action(text, (Answer(LOG_LINE, 1, str(line), line), *witness.answers), line))
        self.objections += witness.objections
        self._guesses += witness.guesses

    def _imply(self, text: str, changes: Iterable[str]) -> None:
        pending = iter(changes)
        if first := next(pending, None):
            self._act(IMPLIES.write(text=text), self.beat.head.line, _chained(first, pending))

    def _reconcile(self, events: Sequence[Event]) -> None:
        self._discount_hits()
        missing = [rest for event in events if (rest := self._unaccounted(event))]
        to_do = [each for each in missing if not is_of_a_fallen(self.beat, each)]
        if to_do:
            self.unexplained += [each for each in to_do if each.kind not in ("moved", "knocked out")]
            for event in to_do if not (self.head.unmodelled or self.plan.refusal) else ():
                why = self.unmodelled or "The engine's play of the cards does not account for this"
                if event.kind != "knocked out":
                    self._remark(event.line, f"{why}, so it is taken from the log.")
            self._act(SAYS.write(text=f"“{to_do[0].text[:300]}”"), to_do[0].line, self.truster.changes(to_do))
            for event in to_do:
                self.facts -= facts.shown_by(event)
        for event in (each for each in missing if is_of_a_fallen(self.beat, each)):
            self.stray_cards += (facts.shown_by(event) - self.facts).total()
            self.facts -= facts.shown_by(event)

    def _discount_hits(self) -> None:
        while self.comparer.landed:
            pokemon, amount = self.comparer.landed.pop()
            self.facts["hurt", fold(pokemon.card.name), ""] -= amount

    def _unaccounted(self, event: Event) -> Event | None:
        """The event, or as much of it as the engine has not done."""
        evidence = self.chooser.evidence
        if (event.is_hit or event.kind == "took") and event not in evidence.hits:
            return None
        if event.kind in ("afflicted", "cured"):
            holders = named(self.board, None, event.target, "active")
            is_so = any(event.word in each.conditions for each in holders)
            is_undone = any(each.line > event.line for each in self.beat.of("afflicted", "cured", "switched"))
            return event if holders and is_so != (event.kind == "afflicted") and not is_undone else None
        if event.kind == "moved" or (event.kind == "placed" and event.place == "stadium"):
            is_by_hand = bool(self.head.unmodelled or self.plan.refusal)
            is_done = event.kind == "placed" and not self.plan.refusal
            return event if is_by_hand and not is_done else None
        if event.kind == "unread":
            self._remark(event.line, "This line is not in a form that is known.")
        shown = +facts.shown_by(event)
        if not (lacking := shown - self.facts):
            self.facts -= shown
            return None
        if event.kind in ("counters", "took", "healed"):
            self.facts -= shown
            return event._replace(number=lacking.total() // (10 if event.kind == "counters" else 1))
        if event.kind == "benched" and lacking != shown:
            self.facts -= shown
            names = {name.key: name for name in event.cards}
            return event._replace(cards=tuple(names[key] for _, key, _ in lacking.elements()))
        return event

    def _loose_ends(self) -> Iterator[str]:
        beat, evidence = self.beat, self.chooser.evidence
        last = {each.owner: each for each in beat.of("active")}
        wrong = [each for each in last.values() if not named(self.board, each.owner, each.target, "active")]
        for event in [] if self.board.result and beat.is_last else [*wrong, *evidence.prizes]:
            self.unexplained.append(event)
            if not self.head.unmodelled:
                self._remark(event.line, "The engine does not account for this, so it is taken from the log.")
            yield from self.truster.changes([event])
        goes_on = self.board.result and not (beat.is_last or beat.is_cut)
        if goes_on:
            self.objections.append(Breach("By the engine's count the game ends here.", ""))
            yield "resume"
        if goes_on or self._has_lost_count():
            sides = ((player, zone) for player in PLAYERS for zone in ("hand", "deck"))
            yield from (
                f"forget {player} {zone}"
                for player, zone in sides
                if not self.board.side(player).pile(zone).more
            )

    def _has_lost_count(self) -> bool:
        beat = self.beat
        if self.unmodelled or self.unexplained or any(key.endswith(" size") for key in self._guesses):
            return bool(beat.of("moved", "attached", "benched", "evolved", "played"))
        shown = sum(each.number for each in beat.of("moved") if each.place == "hand")
        shown += sum(each.number for each in beat.of("added"))
        return shown != sum(_cards_gained(self.start.board, self.board, player) for player in PLAYERS)

    def _remark(self, line: int, reason: str) -> None:
        self._remarks.setdefault(line, reason)

    def _write_remarks(self) -> None:
        line = self.beat.head.line
        for figure, claim, doubt in self.comparer.disagreements:
            if doubt:
                self._remark(claim.line, f"The log's {figure.kind} and the engine's differ, but {doubt}.")
        for objection in self.objections:
            self._remark(line, f"The engine would object, but its board may be wrong: {objection.message}")
        if self.beat.is_attack and self._guesses and self.beat.head.is_hit:
            self._remark(line, f"The log does not give “{self._guesses[0]}”, so a value that fits was taken.")
        if self._remarks and not self.actions:
            self._act(IMPLIES.write(text="nothing that the engine can check."), line)
        if self._remarks:
            remarks = [
                Answer(UNCHECKED, place, f"Log line {number}: {reason}", number)
                for place, (number, reason) in enumerate(sorted(self._remarks.items()), start=1)
            ]
            last = self.actions[-1]
            self.actions[-1] = Action(last.text, (*last.answers, *remarks), last.line)

    @property
    def position(self) -> Position:
        start, beat, line = self.start, self.beat, self.beat.head.line
        guessed = {**dict.fromkeys((each.id for each in self.chooser.rivals), line), **start.guessed}
        loose = {**start.loose, **self.truster.loosened}
        unshown = {name for what, name, _ in +self.facts if what in ("hurt", "healed", "got", "lost")}
        loose |= {each.id: line for each in self.board.pokemon if fold(each.card.name) in unshown}
        for figure, claim, _ in self.comparer.disagreements:
            loose[figure.pokemon.id if figure.pokemon else f"{figure.player} prizes"] = claim.line
        lingering = start.lingering
        if unread := beat.of("unread"):
            everything = [each.id for each in self.board.pokemon]
            loose |= dict.fromkeys(
                everything
                + [f"{each} {zone}" for each in PLAYERS for zone in ("discard", "bench", "prizes")],
                unread[0].line,
            )
            lingering += ((start.board.clock, f"line {unread[0].line} could not be read"),)
        elif (self.head.unmodelled or self.plan.refusal) and (
            beat.is_attack or not beat.of("moved", "benched", "attached", "switched")
        ):
            lingering += ((start.board.clock, self.unmodelled),)
        seen = start.moves_seen
        if (user := self.head.user) and beat.head.kind == "used":
            seen |= {(user.id, user.card.name, fold(beat.head.word))}
        return Position(self.board, guessed, loose, lingering[-8:], start.spared | self.comparer.spared, seen)


def _chained(first: str, rest: Iterator[str]) -> Iterator[str]:
    yield first
    yield from rest


def _cards_gained(before: Board, after: Board, player: Player) -> int:
    entries = after.side(player).hand.ledger[len(before.side(player).hand.ledger) :]
    return sum(change > 0 for _, change in entries)
