"""One reading of one beat: the engine plays it, and what the engine did not account for is taken on trust."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import LOG_LINE, Action, Answer
from judge.engine.kernel.phrases import END
from judge.engine.kernel.steps import PLAYERS, Breach
from judge.engine.pokemon.live import heads, piles
from judge.engine.pokemon.live.accounting import Account
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.changes import IMPLIES, SAYS
from judge.engine.pokemon.live.choosing import Chooser
from judge.engine.pokemon.live.comparing import Comparer
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.events import Event
from judge.engine.pokemon.live.evidence import is_of_a_fallen
from judge.engine.pokemon.live.plans import Misfit, Plan
from judge.engine.pokemon.live.position import Picks, Position, named
from judge.engine.pokemon.live.trusting import Truster
from judge.engine.pokemon.live.witness import Guess, Witness

_ZONES = "pokemon:rules:zones"


class StuckError(Exception):
    """The engine stopped at something that the log cannot answer."""


class Attempt:
    def __init__(self, context: Context, beat: Beat, start: Position, plan: Plan, picks: Picks) -> None:
        beat = beat.using(picks.among(beat.head.maybe)) if beat.head.maybe else beat
        self.context, self.beat, self.start, self.plan = context, beat, start, plan
        self.chooser = Chooser(context, beat, start.board, picks)
        self.comparer = Comparer(context, beat, start, self.chooser)
        self.comparer.doubts.update(plan.doubts)
        self.truster = Truster(context, beat, self.chooser)
        self.account = Account(beat)
        self.board = start.board
        self.actions: list[Action] = []
        self.objections: list[Breach] = []
        self.guesses: list[Guess] = []
        self.unexplained: list[Event] = []
        """Lines that the engine did not account for, or as much of each as it did not."""
        self.strays: list[Event] = []
        self.head = heads.Head()
        self.by_hand = ""
        """Why the player's own action is taken from the log, if it is."""
        self.unmodelled = ""
        """Why any line of the beat is expected to go unexplained."""

    def play(self) -> None:
        context, beat = self.context, self.beat
        self._imply("that an earlier line meant otherwise.", self.plan.repair)
        self._imply("a different board.", heads.premises(context, beat, self.chooser, self.truster))
        self.account.surplus.clear()
        clock = self.board.clock
        self.head = heads.read(context, beat, self.chooser)
        self.comparer.varies, self.chooser.copies = self.head.varies, self.head.copies
        self.by_hand = self.plan.refusal or self.head.unmodelled
        self.unmodelled = self.by_hand or heads.unmodelled_follower(context, beat)
        self.comparer.is_by_hand = bool(self.unmodelled)
        if self.unmodelled:
            self.comparer.doubts.setdefault("", self.unmodelled)
        if self.head.text and not self.plan.refusal:
            self._act(self.head.text, beat.head.line)
        events = list(beat.events)
        if beat.ends_turn and self.board.clock == clock and not self.board.result:
            closing = next((each.line for each in beat.of("end", "checkup")), events[-1].line + 1)
            self._reconcile([each for each in events if each.line < closing])
            events = [each for each in events if each.line >= closing]
            if (events or not (beat.is_last or beat.is_cut)) and not self.board.result:
                self._act(END.write(player=self.board.turn), min(closing, beat.events[-1].line))
        self._reconcile(events)
        self._imply("more than the engine did.", chain(self._loose_ends(), self._piles()))

    @cached_property
    def misfit(self) -> Misfit:
        kinds = Counter(each.figure.kind for each in self.comparer.disagreements if not each.is_settled)
        objections = sum(each.source != _ZONES for each in self.objections)
        lines = [each for each in self.unexplained if not self.unmodelled and each.kind != "knocked out"]
        unshown = self.account.unshown
        fallen = {each.target.key for each in self.beat.of("knocked out") if not self.beat.is_cut}
        unlisted = sum(what == "lost" and name in fallen for what, name, _ in unshown if not self.unmodelled)
        return Misfit(
            objections + len(lines) + bool(self.plan.refusal),
            kinds["damage"],
            kinds["Knock Outs"],
            sum(len(each.cards) for each in self.strays) + unlisted,
            kinds["Prizes"],
            len(unshown),
        )

    def _act(self, text: str, line: int, changes: Iterable[str] = ()) -> None:
        rules = self.context.rules
        witness = Witness(self.beat, self.chooser, self.comparer, line, iter(changes))
        try:
            resolution = rules.resolve(self.board, rules.read_action(text), witness)
        except (AssertionError, LookupError) as error:  # a garbled log can reach boards that no game does
            raise StuckError("it is not a possible position") from error
        if resolution.stop:
            raise StuckError(resolution.stop.problem or resolution.stop.message)
        self.account.enter((step.board for step in resolution.steps), self.board)
        self.board = self.chooser.board = resolution.board
        self.actions.append(Action(text, (Answer(LOG_LINE, 1, str(line), line), *witness.answers), line))
        self.objections += witness.objections
        self.guesses += witness.guesses

    def _imply(self, text: str, changes: Iterable[str]) -> None:
        pending = iter(changes)
        if first := next(pending, None):
            self._act(IMPLIES.write(text=text), self.beat.head.line, chain([first], pending))

    def _reconcile(self, events: Sequence[Event]) -> None:
        while self.comparer.landed:
            self.account.strike_hit(*self.comparer.landed.pop())
        lists = [each for each in events if is_of_a_fallen(self.beat, each)]
        to_do = [rest for each in events if each not in lists and (rest := self._remainder(each))]
        if to_do:
            self.unexplained += to_do
            self._act(SAYS.write(text=f"“{to_do[0].text[:300]}”"), to_do[0].line, self.truster.changes(to_do))
            for event in to_do:
                self.account.strike(event)
        self.strays += [rest for each in lists if (rest := self.account.remainder(each, self.board))]

    def _remainder(self, event: Event) -> Event | None:
        if (event.is_hit or event.kind == "took") and event not in self.chooser.evidence.hits:
            return None
        if event.kind == "moved":
            return event if self.by_hand and not self.account.is_old_stadium(event) else None
        if event.kind == "placed" and event.place == "stadium":
            is_there = self.board.stadium and fold(self.board.stadium.card.name) == event.cards[0].key
            return event if self.plan.refusal or not (is_there or event is self.beat.head) else None
        return self.account.remainder(event, self.board)

    def _loose_ends(self) -> Iterator[str]:
        beat = self.beat
        if self.board.result and (beat.is_last or beat.is_cut):
            return
        last = {each.owner: each for each in beat.of("active")}
        left = [each for each in last.values() if not named(self.board, each.owner, each.target, "active")]
        disputed = {
            each.figure.player for each in self.comparer.disagreements if each.figure.kind == "Prizes"
        }
        for event in {each.player: each for each in self.chooser.evidence.prizes}.values():
            owed = piles.prizes_owed(beat, self.start.board, self.board, event.player)
            if owed and event.number != owed and not beat.of("knocked out"):
                yield f"count {event.number - owed} prizes for {event.player}"
            elif owed > 0 and event.player not in disputed:
                left.append(event._replace(number=owed))
        self.unexplained += left
        yield from self.truster.changes(left)
        if self.board.result:
            self.objections.append(Breach("By its count the game ends here.", ""))
            yield "resume"

    def _piles(self) -> Iterator[str]:
        before = self.start.board
        yield from piles.name_discards(self.context, self.beat, before, self.board)
        if self.by_hand:
            yield from piles.hands_by_the_log(self.context, self.beat, self.board)
        is_adrift = not self.by_hand and not piles.hands_agree(self.beat, before, self.board)
        has_erred = any(each.source in (_ZONES, "") for each in self.objections)
        moves_cards = not self.by_hand and any(each.cards for each in self.unexplained)
        for player in PLAYERS:
            was_guessed = any(each.key.startswith(f"{player} ") for each in self.guesses)
            if is_adrift or has_erred or was_guessed or (moves_cards and player == self.beat.player):
                yield from piles.forget(self.board, player, "hand", "deck")
